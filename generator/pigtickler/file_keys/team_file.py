"""Teams and lancers, written inline, in a file of their own, or as a roster in a spreadsheet."""

from collections.abc import Sequence
from typing import ClassVar

from pigtickler.core import limits
from pigtickler.core.file_kinds import FileKind
from pigtickler.core.printing import ImageFile
from pigtickler.core.problems import Source
from pigtickler.file_io.loader import Loader
from pigtickler.file_io.nodes import Node, Scalar
from pigtickler.file_keys.file_shape import deck_key, inline_or_file, kind_key, print_key, version_key
from pigtickler.file_keys.pictures import PICTURE
from pigtickler.file_keys.scalars import COLOUR, FILE, NAME, choice, one_of, whole
from pigtickler.file_keys.shapes import Key, Shape, ValueType, each_of, mistake, text_or
from pigtickler.game.liveries import EMBLEMS, LiveryChoice, liveries
from pigtickler.game.match import scenario_for
from pigtickler.game.team_checks import team_problems, unwaived
from pigtickler.game.teams import REGULATION_SIDE, Lancer, Livery, Mount, Star, Team, numbered

_MOST_LANCERS = (limits.LANCERS, "lancers")
_SQUAD_KEYS = ("starters", "substitutes", "roster")


class LancerShape(Shape):
    noun = "a lancer"
    short_form = "name"
    name = Key(NAME, "The lancer's name. Left out, he gets a line to write it on.")
    number = Key(whole(0), "His number. Default: the lowest free.")
    star = Key(
        choice({star.value: star for star in Star}, {"hit adjudication": Star.HIT}),
        "manoeuvre, hit or recovery. Ignored unless the scenario has star players.",
    )
    mount = Key(one_of(Mount), "unicycle (default) or penny-farthing. It changes only the picture.")
    player = Key(NAME, "Who plays him.")
    portrait = Key(PICTURE, "A picture for his card.")


class RosterRow(LancerShape):
    role = Key(
        choice(
            {"starter": "starters", "substitute": "substitutes"},
            {"starters": "starters", "substitutes": "substitutes", "sub": "substitutes"},
        ),
        "starter or substitute.",
    )


def _headcount(node: Node, loader: Loader) -> list[LancerShape]:
    if isinstance(node, Scalar) and any(character.isalpha() for character in node.text):
        raise mistake(node, "a list of lancers or a number", "write [Ashby, Blythe], or a count such as 4.")
    return [LancerShape(node.place) for _ in range(whole(0, *_MOST_LANCERS).read(node, loader))]


def _listed(node: Node, loader: Loader) -> list[LancerShape]:
    return [shape or LancerShape(node.place) for shape in _EACH_LANCER.read(node, loader)]


def _roster(node: Node, loader: Loader) -> list[RosterRow]:
    from pigtickler.file_io.spreadsheet import read_rows

    rows = read_rows(FILE.read(node, loader), loader, list(RosterRow.keys), ["name"], _MOST_LANCERS)
    return [RosterRow.read(row, loader) for row in rows]


def _emblem(node: Node, loader: Loader) -> str | ImageFile:
    is_file = isinstance(node, Scalar) and any(mark in node.text for mark in "./\\")
    return PICTURE.read(node, loader) if is_file else _BUILT_IN_EMBLEM.read(node, loader)


_EACH_LANCER = each_of(LancerShape.value_type(), _MOST_LANCERS)
_BUILT_IN_EMBLEM = one_of(EMBLEMS)
LANCERS = text_or(ValueType(_headcount, whole(0, *_MOST_LANCERS).schema), ValueType(_listed, _EACH_LANCER.schema))


class TeamShape(Shape):
    noun = "a team"
    short_form: ClassVar[str | None] = "name"
    kind = kind_key(FileKind.TEAM)
    version = version_key()
    name = Key(NAME, "The team's name.", required=True)
    colour = Key(COLOUR, 'A CSS colour name, or "#8b1a1a" in quotes. Default: from the name, else a distinct one.')
    emblem = Key(
        ValueType(_emblem, {"anyOf": [_BUILT_IN_EMBLEM.schema, PICTURE.schema]}),
        "A built-in emblem's name, or a picture. Default: a distinct one.",
    )
    starters = Key(LANCERS, "The lancers who begin on the field: a list, or a count.")
    substitutes = Key(LANCERS, "The lancers who begin on the bench: a list, or a count.")
    roster = Key(ValueType(_roster, FILE.schema), "A CSV or XLSX file of lancers, instead of starters and substitutes.")

    def team(self, livery: Livery, loader: Loader) -> Team:
        bare = not any(self.has(key) for key in _SQUAD_KEYS)
        starters, substitutes = self._squad(loader)
        if bare:
            starters = substitutes = [LancerShape(self.source.place)] * REGULATION_SIDE
        size = len(starters) + len(substitutes)
        with loader.report.catching():
            limits.enforce(size, *_MOST_LANCERS, self.source.at("substitutes"))
        everyone = lancers_of([*starters, *substitutes])
        return Team(
            name=self.name or f"The team on line {self.source.place.line}",
            livery=livery,
            starters=everyone[: len(starters)],
            substitutes=everyone[len(starters) :],
            bare=bare,
            unreadable=size > limits.LANCERS or bool(self.unreadable.intersection(_SQUAD_KEYS)),
            source=Source(self.source.place, {key: at for key, at in self.places.items() if key in self.values}),
        )

    def _squad(self, loader: Loader) -> tuple[Sequence[LancerShape], Sequence[LancerShape]]:
        if self.roster is not None and (self.has("starters") or self.has("substitutes")):
            message = "This team has a roster, and lists starters or substitutes as well."
            self.refuse("roster", loader, message, "keep the roster or the lists.")
        if (rows := self.roster) is None:
            return self.starters or [], self.substitutes or []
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
    print = print_key()
    deck = deck_key()

    def subject(self, loader: Loader) -> Team:
        [team] = teams_of([self], loader)
        scenario = scenario_for(team)
        loader.report.add(unwaived(team_problems(team, scenario), scenario))
        return team


TEAM = inline_or_file(TeamShape.value_type(), ValueType[TeamShape](TeamFile.read, {}), FileKind.TEAM)
TEAMS = each_of(TEAM, (limits.TEAMS, "teams"))


def lancers_of(shapes: Sequence[LancerShape]) -> tuple[Lancer, ...]:
    numbers = numbered([shape.number for shape in shapes])
    return tuple(
        Lancer(number, **shape.given("name", "star", "mount", "player", "portrait"), source=shape.source)
        for number, shape in zip(numbers, shapes, strict=True)
    )


def teams_of(shapes: Sequence[TeamShape | None], loader: Loader) -> tuple[Team, ...]:
    """The teams that could be read, dressed so that they can be told apart."""
    readable = [shape for shape in shapes if shape]
    dressed = liveries([LiveryChoice(shape.name or "", shape.colour, shape.emblem) for shape in readable])
    return tuple(shape.team(livery, loader) for shape, livery in zip(readable, dressed, strict=True))
