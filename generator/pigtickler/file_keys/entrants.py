"""A league's teams: those in its file, dressed as they were printed, and those that only the record remembers."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from pigtickler.core.codes import Code
from pigtickler.core.matching import folded, nearest, team_key
from pigtickler.core.problems import Place, refusal
from pigtickler.core.words import shortened
from pigtickler.file_io.loader import Loader
from pigtickler.file_io.nodes import Scalar, keyword
from pigtickler.file_io.text import tidy
from pigtickler.file_keys.shapes import shown
from pigtickler.file_keys.team_file import TeamShape
from pigtickler.game.liveries import LiveryChoice, liveries
from pigtickler.game.teams import Livery, Team
from pigtickler.league.identity import identify, unlisted_name
from pigtickler.league.record import RecordedTeam


class Entrants:
    """Finds a league's team by its name, whatever the letter case, spacing or kind of apostrophe."""

    def __init__(self, teams: Sequence[Team], former_names: Mapping[str, Team]) -> None:
        self.teams = teams
        self._exact = {folded(team.name): team for team in teams}
        self._loose = {team_key(name): team for name, team in former_names.items()}
        self._loose |= {team_key(team.name): team for team in teams}
        self._nearest = cache(self._most_like)

    def find(self, name: str) -> Team | None:
        return self._exact.get(folded(tidy(name))) or self._loose.get(team_key(tidy(name)))

    def adopt(self, former_name: str, team: Team) -> None:
        self._loose[team_key(tidy(former_name))] = team

    def _most_like(self, text: str) -> str | None:
        """Or the only one that has it as a part, as The Vicar's Own has vicar."""
        names = [team.name for team in self.teams]
        having = [name for name in names if len(text) > 2 and folded(text) in folded(name)]
        return having[0] if len(having) == 1 else nearest(text, names)

    def named(self, name: Scalar) -> Team:
        if team := self.find(name.text):
            return team
        close = self._nearest(shortened(name.text))
        fix = (
            f"did you mean {close}?"
            if close
            else f"add {shown(name)} to teams in the league file, or correct it here if it was renamed."
        )
        if keyword(name.text) == "bye":
            fix = "delete this row: a bye has none."
        raise refusal(Code.UNKNOWN_TEAM, name.place, f"{shown(name)} is not a team of this league.", fix)


class Entry(NamedTuple):
    team: Team
    recorded: RecordedTeam | None
    is_listed: bool

    @property
    def former_names(self) -> tuple[str, ...]:
        """Those that it had before its present one. Going back to one of them forgets the names since."""
        names = (*self.recorded.former_names, self.recorded.name) if self.recorded else ()
        return tuple(takewhile(lambda name: team_key(name) != team_key(self.team.name), names))

    @property
    def renamed_from(self) -> str | None:
        return self.recorded.name if self.recorded and self.recorded.name in self.former_names else None


class Mentions(NamedTuple):
    """The names under a league's other keys."""

    all: Sequence[str]
    latecomers: Sequence[str]
    replaced: Mapping[str, Scalar]  # by the team that takes over


def entries_of(
    shapes: Sequence[TeamShape], recorded: Sequence[RecordedTeam], mentions: Mentions, place: Place, loader: Loader
) -> list[Entry]:
    names = [shape.name or "" for shape in shapes]
    known, unlisted = identify(names, recorded, mentions.all, mentions.latecomers)
    entering = [_Entering(shape, team, is_listed=True) for shape, team in zip(shapes, known, strict=True)]
    for gone in unlisted:
        shape = TeamShape.read(Scalar(unlisted_name(gone, mentions.all), place), loader)
        entering.insert(recorded.index(gone), _Entering(shape, gone, is_listed=False))
    for new, old in mentions.replaced.items():
        keys = [team_key(each.shape.name or "") for each in entering]
        # With no record, a team that was replaced and then taken off the list stood where the new one does.
        if team_key(old.text) not in keys and team_key(new) in keys and not nearest(old.text, names, likeness=0.8):
            entering.insert(keys.index(team_key(new)), _Entering(TeamShape.read(old, loader), None, is_listed=False))
    entries = []
    for each, livery in zip(entering, _liveries(entering, mentions.latecomers), strict=True):
        team = each.shape.team(livery, loader)
        entries.append(Entry(team if each.is_listed else replace(team, unreadable=True), each.recorded, each.is_listed))
    return entries


class _Entering(NamedTuple):
    shape: TeamShape
    recorded: RecordedTeam | None
    is_listed: bool

    @property
    def choice(self) -> LiveryChoice:
        shape, printed = self.shape, self.recorded.look if self.recorded else LiveryChoice("")
        return LiveryChoice(
            shape.name or "",
            shape.colour or printed.colour,
            shape.emblem or printed.emblem,
            printed.pattern,
            shape.headgear or printed.headgear,
        )


def _liveries(entering: Sequence[_Entering], latecomers: Sequence[str]) -> list[Livery]:
    """Latecomers choose last, so that they change nobody's look even if there is no record of it."""
    late = set(map(team_key, latecomers))
    choices = [each.choice for each in entering]
    first = [index for index, each in enumerate(entering) if each.recorded or team_key(choices[index].name) not in late]
    for index, livery in zip(first, liveries([choices[index] for index in first]), strict=True):
        choices[index] = LiveryChoice(choices[index].name, *livery)
    return liveries(choices)
