"""What differs between the fixtures that were printed and today's."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from pigtickler.game.team_checks import repeats
from pigtickler.league.fixture import Fixture
from pigtickler.league.league import League
from pigtickler.league.rounds import Round
from pigtickler.league.season import Season


class Listing(NamedTuple):
    round: Round
    fixture: Fixture

    @property
    def terms(self) -> object:
        """All that a player would have written in his diary, but the scenario."""
        at = self.round.appointment(self.fixture)
        where = at and (at.day, at.pitch, at.time or at.sitting)
        return (
            self.round.number,
            {team.name for team in self.fixture.teams},
            where,
            self.fixture.first_side and self.fixture.first_side.name,
        )


class Change(NamedTuple):
    before: Listing | None
    after: Listing | None


def changes(
    before: Iterable[Round], after: Sequence[Round], league: League, only_printed: bool = False
) -> list[Change]:
    """Matches that have been played are left out, and so are those that have only now been paired."""
    # By name, since the two may come from different readings of the files.
    originals = {team.name: league.original(team).name for team in league.teams}

    def places(match: Fixture) -> frozenset[str]:
        return frozenset(originals.get(team.name, team.name) for team in match.teams)

    same_scenario: dict[tuple[int, int], bool] = {}

    def is_unchanged(old: Listing, new: Listing) -> bool:
        if (rounds := (old.round.number, new.round.number)) not in same_scenario:
            same_scenario[rounds] = old.round.scenario.without_sources() == new.round.scenario.without_sources()
        return same_scenario[rounds] and old.terms == new.terms

    earlier = {round_.number: round_ for round_ in before}
    now = {(each.number, places(match)): Listing(each, match) for each in after for match in each.matches}
    then = [Listing(each, match) for each in earlier.values() for match in each.matches]
    same_round = [now.pop((old.round.number, places(old.fixture)), None) for old in then]
    elsewhere = defaultdict(list)
    for (_, teams), listing in now.items():
        if not listing.fixture.played:
            elsewhere[teams].append(listing)
    found = []
    for old, new in zip(then, same_round, strict=True):
        if new is None and (others := elsewhere[places(old.fixture)]):
            new = others.pop(0)
        if new is None or not (new.fixture.played or not old.fixture.booking or is_unchanged(old, new)):
            found.append(Change(old, new))
    emptied = {old.round.number for old, new in found if old and not new}
    for new in chain(*elsewhere.values()):
        is_catch_up = bool(league.schedule.meetings and earlier)
        if new.round.number in emptied if new.round.stage else new.round.number in earlier or is_catch_up:
            found.append(Change(None, new))
    return [change for change in found if not only_printed or change.before is None or change.before.round.printed]


def rematches(season: Season) -> Iterator[Fixture]:
    """The rematches of a Swiss league that are still to be played."""
    matches = (match for round_ in season.league_rounds for match in round_.matches) if season.league.swiss else ()
    return (again for _, again in repeats(matches, lambda match: match.pairing) if again.pending)
