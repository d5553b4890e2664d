"""Teams, written inline or in a file of their own."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar

from pigtickler.core import limits
from pigtickler.core.file_kinds import FileKind
from pigtickler.core.image_file import ImageFile
from pigtickler.core.problems import Source
from pigtickler.core.words import listed
from pigtickler.formats.file_shape import inline_or_file, kind_key, version_key
from pigtickler.formats.match.lancers import LANCERS, MOST_LANCERS, LancerShape, RosterRow, lancers_of
from pigtickler.formats.match.roster import ROSTER, Roster
from pigtickler.formats.pictures import PICTURE, names_a_file
from pigtickler.formats.printing import deck_key, print_key
from pigtickler.formats.scalars import COLOUR, FILE, NAME, one_of
from pigtickler.formats.shapes import Key, Shape, ValueType, each_of, either
from pigtickler.formats.sheets.stated import columns_key
from pigtickler.game.liveries import EMBLEMS, HEADGEAR, LiveryChoice, steady_liveries
from pigtickler.game.match import scenario_for
from pigtickler.game.team_checks import team_problems, unwaived
from pigtickler.game.teams import REGULATION_FOUR, Livery, Team
from pigtickler.storage.loader import Loader, is_spreadsheet
from pigtickler.storage.nodes import Node, Scalar
from pigtickler.storage.text import bare

_SQUAD_KEYS = ("starters", "substitutes", "roster")


def _emblem(node: Node, loader: Loader) -> str | ImageFile:
    return PICTURE.read(node, loader) if names_a_file(node) else _BUILT_IN_EMBLEM.read(node, loader)


_BUILT_IN_EMBLEM = one_of(EMBLEMS)


class TeamShape(Shape):
    noun = "a team"
    short_form: ClassVar[str | None] = "name"
    together = ("starters", "substitutes")
    kind = kind_key(FileKind.TEAM)
    version = version_key()
    name = Key(NAME, "The team's name.", required=True)
    colour = Key(COLOUR, 'A CSS colour name, or "#8b1a1a" in quotes. Default: from the name, else a distinct one.')
    emblem = Key(
        either(_emblem, _BUILT_IN_EMBLEM, PICTURE),
        "A built-in emblem's name, or a picture. Default: a distinct one.",
        also=["logo"],
    )
    headgear = Key(one_of(HEADGEAR), f"What its riders wear: {listed(HEADGEAR, 'or')}. Default: a distinct one.")
    starters = Key(LANCERS, "The lancers who begin on the field: a list, or a count.")
    substitutes = Key(LANCERS, "The lancers who begin on the bench: a list, or a count.")
    roster = Key(ROSTER, "A spreadsheet of lancers, instead of starters and substitutes.")
    sign_up: Roster | None = None  # the sheet that it comes from

    @classmethod
    def implied(cls, own: Mapping[str, Any], bases: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
        is_bare = all(own.get(key, "") == "" for key in _SQUAD_KEYS)
        return dict.fromkeys(cls.together if is_bare else (), str(REGULATION_FOUR))

    @property
    def livery_choice(self) -> LiveryChoice:
        return LiveryChoice(self.name or "", self.colour, self.emblem, headgear=self.headgear)

    def team(self, livery: Livery, loader: Loader, former_names: Sequence[str] = ()) -> Team:
        bare = not any(self.has(key) for key in _SQUAD_KEYS)
        starters, substitutes = self._squad(loader, former_names)
        if bare:
            starters = substitutes = [LancerShape(self.source.place)] * REGULATION_FOUR
        size = len(starters) + len(substitutes)
        with loader.report.catching():
            limits.enforce(size, *MOST_LANCERS, self.source.at("substitutes"))
        everyone = lancers_of([*starters, *substitutes])
        return Team(
            name=self.name or f"The team on line {self.source.place.line}",
            livery=livery,
            starters=everyone[: len(starters)],
            substitutes=everyone[len(starters) :],
            bare=bare,
            unreadable=size > limits.LANCERS or bool(self.unreadable.intersection(_SQUAD_KEYS)),
            source=Source(self.source.place, {key: at for key, at in self.key_places.items() if key in self.values}),
        )

    def _squad(
        self, loader: Loader, former_names: Sequence[str]
    ) -> tuple[Sequence[LancerShape], Sequence[LancerShape]]:
        if self.roster is not None and (self.has("starters") or self.has("substitutes")):
            message = "This team has a roster, and lists starters or substitutes as well."
            self.refuse("roster", loader, message, "keep the roster or the lists.")
        if self.roster is None:
            return self.starters or [], self.substitutes or []
        rows: list[RosterRow] = []
        self.unreadable.add("roster")
        with loader.report.catching():
            rows = self.roster.lancers([self.name or "", *former_names], loader)
            self.unreadable.remove("roster")
        if not any(row.has("role") for row in rows):
            half = (len(rows) + 1) // 2
            return rows[:half], rows[half:]
        for row in rows:
            if not row.has("role"):
                row.missing("role", loader)
            if not row.role:
                self.unreadable.add("roster")
        return [row for row in rows if row.role == "starters"], [row for row in rows if row.role != "starters"]


class TeamFile(TeamShape):
    short_form = None
    columns = columns_key()
    print = print_key()
    deck = deck_key()

    def subject(self, loader: Loader) -> Team:
        [team] = teams_of([self], loader)
        scenario = scenario_for(team)
        loader.report.add(unwaived(team_problems(team, scenario), scenario))
        return team


TEAM = inline_or_file(TeamShape.value_type(), ValueType[TeamShape](TeamFile.read, {}), FileKind.TEAM)
_EACH_TEAM = each_of(TEAM, (limits.TEAMS, "teams"))


def _signed_up(node: Node, loader: Loader) -> list[TeamShape | None]:
    """A team for each name in a spreadsheet's `team` column, in the order in which they first come."""
    roster = Roster(FILE.read(node, loader), loader, sign_up=True)
    limits.enforce(len(set(roster.by_team) - {""}), limits.TEAMS, "teams", node.place)
    shapes: list[TeamShape | None] = []
    for key, rows in roster.by_team.items():
        if key and (name := rows[0].get("team")):
            shapes.append(shape := TeamShape.read(name, loader))
            shape.sign_up = roster
            if any(row.without("team").pairs for row in rows):
                shape.values["roster"] = roster
    return shapes


def _teams(node: Node, loader: Loader) -> list[TeamShape | None]:
    is_sheet = isinstance(node, Scalar) and is_spreadsheet(Path(bare(node.text)))
    return _signed_up(node, loader) if is_sheet else _EACH_TEAM.read(node, loader)


TEAMS = either(_teams, _EACH_TEAM, FILE)


def teams_of(shapes: Sequence[TeamShape | None], loader: Loader) -> tuple[Team, ...]:
    """The teams that could be read, dressed so that they can be told apart."""
    readable = [shape for shape in shapes if shape]
    dressed = steady_liveries([shape.livery_choice for shape in readable])
    return tuple(shape.team(livery, loader) for shape, livery in zip(readable, dressed, strict=True))
