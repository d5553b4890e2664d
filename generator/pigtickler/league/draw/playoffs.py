"""A knock-out: the play-offs after the league rounds, or a whole event."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from itertools import combinations
from typing import NamedTuple

from pigtickler.game.teams import Team
from pigtickler.league.draw.separation import separated
from pigtickler.league.fixture import Fixture
from pigtickler.league.league import League


class Stage(StrEnum):
    """The stages of a knock-out, from the last to the first."""

    FINAL = "final"
    SEMI_FINAL = "semi-final"
    QUARTER_FINAL = "quarter-final"
    ROUND_OF_16 = "round-of-16"
    ROUND_OF_32 = "round-of-32"
    ROUND_OF_64 = "round-of-64"
    ROUND_OF_128 = "round-of-128"
    THIRD_PLACE = "third-place"  # one match, in the final's round

    @property
    def teams(self) -> int:
        return 2 << list(Stage).index(self)


class Berth(NamedTuple):
    """A place in the bracket. One that is settled yet has no team was left empty by a withdrawal or double forfeit."""

    settled: bool
    team: Team | None = None
    seed: int | None = None


class Tie(NamedTuple):
    upper: Berth
    lower: Berth
    fixture: Fixture | None

    @property
    def winner(self) -> Berth:
        if not (self.upper.settled and self.lower.settled) or (self.fixture and self.fixture.pending):
            return Berth(settled=False)
        team = self.fixture and self.fixture.winner
        return next((berth for berth in (self.upper, self.lower) if team and berth.team is team), Berth(settled=True))

    @property
    def loser(self) -> Berth:
        """Nobody, after a bye or a double forfeit."""
        winner = self.winner
        return (self.lower if winner is self.upper else self.upper) if winner.team else winner


def stages_for(size: int) -> list[Stage]:
    return list(Stage)[: max(size.bit_length() - 1, 0)][::-1]


def bracket(
    league: League, size: int, seeds: Sequence[Team] | None, first_round: int, with_result: Callable[[Fixture], Fixture]
) -> list[list[Tie]]:
    """Each stage's ties, as far as they are known; any for third place follows the final.

    `seeds` is None until the table is final.
    """
    berths = [
        Berth(seeds is not None, seeds[seed - 1] if seeds and seed <= len(seeds) else None, seed)
        for seed in seed_order(size)
    ]
    stages: list[list[Tie]] = []
    for number, _ in enumerate(stages_for(size), first_round):
        ties = []
        if league.third_place and stages and len(berths) == 2:
            berths += [tie.loser for tie in stages[-1]]
        berths = [berth._replace(team=berth.team and league.holder(berth.team, number)) for berth in berths]
        for upper, lower in zip(berths[::2], berths[1::2], strict=True):
            fixture = _fixture(league, number, upper, lower)
            ties.append(Tie(upper, lower, fixture and with_result(fixture)))
        stages.append(ties)
        berths = [tie.winner for tie in ties]
    return stages


def seeded(teams: Sequence[Team], size: int, league: League, tier: Callable[[Team], object]) -> list[Team]:
    """Keeps this order, except that two of one group, or two that are kept apart, meet as late as can be."""
    entered, berths = teams[:size], {seed - 1: berth for berth, seed in enumerate(seed_order(size))}
    weights = dict.fromkeys(league.kept_apart, 1)
    for group in league.groups.values():
        weights |= dict.fromkeys(map(frozenset, combinations(set(group).intersection(entered), 2)), size)

    def closeness(one: int, other: int) -> int:
        """0 for two that can meet only in the final."""
        return (size >> (berths[one] ^ berths[other]).bit_length()) ** 2 - 1

    return [*separated(entered, weights, closeness, tier), *teams[size:]]


def group_places(league: League) -> list[tuple[str, int]]:
    """For each seed, the group and the place in it that earn it; none if that depends on who comes where."""
    places = {team: place for teams in league.groups.values() for place, team in enumerate(teams, 1)}
    stand_ins = [] if league.kept_apart else sorted(places, key=places.__getitem__)
    return [(league.group_of(team), places[team]) for team in seeded(stand_ins, league.playoffs, league, places.get)]


def seed_order(size: int) -> list[int]:
    """First against last, with the top two kept apart until the final: 1 8 4 5 2 7 3 6."""
    return [1] if size <= 1 else [seed for upper in seed_order(size // 2) for seed in (upper, size + 1 - upper)]


def _fixture(league: League, number: int, upper: Berth, lower: Berth) -> Fixture | None:
    teams = [berth.team for berth in sorted((upper, lower), key=lambda berth: berth.seed or 0) if berth.team]
    if not (upper.settled and lower.settled and teams):
        return None
    if len(teams) == 1:
        return None if league.has_left(teams[0], number) else Fixture(number, teams[0], None)
    return Fixture(number, teams[0], teams[1])
