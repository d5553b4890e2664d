"""A league's teams: those in its file, dressed as they were printed, and those that only the record remembers."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import takewhile
from typing import NamedTuple, TypeVar

from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.matching import folded, nearest, team_key
from pigtickler.core.problems import Place, Report, Source, refusal
from pigtickler.core.words import shortened
from pigtickler.game.liveries import LiveryChoice, liveries
from pigtickler.game.teams import REGULATION_FOUR, UNDRESSED, Lancer, Livery, Team
from pigtickler.league.as_written import TeamName, WrittenLeague
from pigtickler.league.identity import identify, unlisted_name
from pigtickler.league.record import RecordedTeam

T = TypeVar("T")


class Entrant(NamedTuple):
    team: Team
    recorded: RecordedTeam | None
    is_listed: bool
    is_unannounced: bool = False  # a latecomer that the league file gives no first round

    @property
    def former_names(self) -> tuple[str, ...]:
        """Those that it had before its present one. Going back to one of them forgets the names since."""
        names = (*self.recorded.former_names, self.recorded.name) if self.recorded else ()
        return tuple(takewhile(lambda name: team_key(name) != team_key(self.team.name), names))

    @property
    def renamed_from(self) -> str | None:
        return self.recorded.name if self.recorded and self.recorded.name in self.former_names else None


class Entrants:
    """Finds a league's team by its name, whatever the letter case, spacing or kind of apostrophe."""

    def __init__(self, entries: Sequence[Entrant]) -> None:
        self.entries, self.teams = entries, [entry.team for entry in entries]
        self._exact = {folded(team.name): team for team in self.teams}
        self._loose = {team_key(name): entry.team for entry in entries for name in entry.former_names}
        self._loose |= {team_key(team.name): team for team in self.teams}
        self._nearest = cache(self._most_like)

    def find(self, name: str) -> Team | None:
        return self._exact.get(folded(name)) or self._loose.get(team_key(name))

    def named(self, name: TeamName) -> Team:
        if team := self.find(name.text):
            return team
        shown, close = f'"{shortened(name.text)}"', self._nearest(shortened(name.text))
        fix = f"add {shown} to teams in the league file, or correct it here if it was renamed."
        if folded(name.text) == "bye":
            fix = "delete this row: a bye has none."
        elif close:
            fix = f"did you mean {close}?"
        raise refusal(Code.UNKNOWN_TEAM, name.place, f"{shown} is not a team of this league.", fix)

    def by_team(self, values: Mapping[TeamName, T], report: Report) -> dict[Team, T]:
        found = {}
        for name, value in values.items():
            with report.catching():
                found[self.named(name)] = value
        return found

    def _most_like(self, text: str) -> str | None:
        """Or the only one that has it as a part, as The Vicar's Own has vicar."""
        names = [team.name for team in self.teams]
        having = [name for name in names if len(text) > 2 and folded(text) in folded(name)]
        return having[0] if len(having) == 1 else nearest(text, names)


def entrants_of(written: WrittenLeague, recorded: Sequence[RecordedTeam]) -> Entrants:
    names, place = [each.team.name for each in written.teams], written.settings.source.at("teams")
    known, unlisted = identify(names, recorded, written.mentioned, written.latecomers)
    entries = [Entrant(each.team, team, is_listed=True) for each, team in zip(written.teams, known, strict=True)]
    for gone in unlisted:
        entries.insert(recorded.index(gone), _unlisted(TeamName(unlisted_name(gone, written.mentioned), place), gone))
    for new, old in written.replaces.items():
        keys = [team_key(each.team.name) for each in entries]
        # With no record, a team that was replaced and then taken off the list stood where the new one does.
        if team_key(old.text) not in keys and team_key(new.text) in keys and not nearest(old.text, names, likeness=0.8):
            entries.insert(keys.index(team_key(new.text)), _unlisted(old, None))
    dressed = zip(entries, _liveries(entries, written), strict=True)
    return Entrants([entry._replace(team=replace(entry.team, livery=livery)) for entry, livery in dressed])


def _unlisted(name: TeamName, recorded: RecordedTeam | None) -> Entrant:
    source = Source(name.place, {})
    lancers = tuple(Lancer(number, source=source) for number in range(1, 2 * REGULATION_FOUR + 1))
    starters, substitutes = lancers[:REGULATION_FOUR], lancers[REGULATION_FOUR:]
    team = Team(name.text, UNDRESSED, starters, substitutes, bare=True, unreadable=True, source=source)
    return Entrant(team, recorded, is_listed=False)


def _liveries(entries: Sequence[Entrant], written: WrittenLeague) -> list[Livery]:
    """Latecomers choose last, so that they change nobody's look even if there is no record of it."""
    chosen, late = dict(written.teams), set(map(team_key, written.latecomers))

    def choice(entry: Entrant) -> LiveryChoice:
        own = chosen.get(entry.team, LiveryChoice(entry.team.name))
        printed = entry.recorded.look if entry.recorded else own
        return own._replace(**{part: getattr(own, part) or getattr(printed, part) for part in Livery._fields})

    choices = list(map(choice, entries))
    first = [index for index, each in enumerate(entries) if each.recorded or team_key(each.team.name) not in late]
    for index, livery in zip(first, liveries([choices[index] for index in first]), strict=True):
        choices[index] = LiveryChoice(choices[index].name, *livery)
    return liveries(choices)


def with_old_name(entrants: Entrants, rows: Sequence[tuple[int, str]], place: Place, report: Report) -> Entrants:
    """With no record: one unknown name, round after round, where just one team is always missing."""
    unknown = {team_key(name): name for _, name in rows if not entrants.find(name)}
    rounds = {number for number, name in rows if team_key(name) in unknown}
    missing = set(entrants.teams) - {entrants.find(name) for number, name in rows if number in rounds}
    if not (len(unknown) == len(missing) == 1 < len(rounds)) or len(former := min(unknown.values())) > limits.NAME:
        return entrants
    team, known = missing.pop(), RecordedTeam(former, LiveryChoice(""))
    message = f"The rows have {former}, which is not a team, in place of {team.name}."
    report.warn(Code.RECORD_REBUILT, place, message, "it is taken as its old name. If it is not, correct the rows.")
    return Entrants([each._replace(recorded=known) if each.team is team else each for each in entrants.entries])
