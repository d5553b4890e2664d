"""Teams and lancers, written inline, in a file of their own, or as a roster in a spreadsheet."""

from collections.abc import Sequence
from typing import ClassVar

from pigtickler.basics import limits
from pigtickler.basics.printing import Picture
from pigtickler.basics.problems import Source
from pigtickler.files.file_shape import deck_key, inline_or_file, kind_key, print_key, version_key
from pigtickler.files.nodes import Node, Scalar
from pigtickler.files.pictures import PICTURE
from pigtickler.files.reading import Reading
from pigtickler.files.scalars import COLOUR, FILE, NAME, meaning, one_of, whole
from pigtickler.files.shapes import Key, Kind, Shape, each_of, mistake, text_or
from pigtickler.game.liveries import EMBLEMS, Wish, liveries
from pigtickler.game.match import scenario_for
from pigtickler.game.team_checks import team_problems, unwaived
from pigtickler.game.teams import MOUNTS, REGULATION_SIDE, STARS, Lancer, Livery, Team, numbered

_MOST_LANCERS = (limits.LANCERS, "lancers")
_SQUAD_KEYS = ("starters", "substitutes", "roster")


class LancerShape(Shape):
    noun = "a lancer"
    short_form = "name"
    name = Key(NAME, "The lancer's name. Left out, he gets a line to write it on.")
    number = Key(whole(0), "His number. Default: the lowest free.")
    star = Key(
        meaning({star: star for star in STARS}, {"hit adjudication": "hit"}),
        "manoeuvre, hit or recovery. Ignored unless the scenario has star players.",
    )
    mount = Key(one_of(MOUNTS), "unicycle (default) or penny-farthing. It changes only the picture.")
    player = Key(NAME, "Who plays him.")
    portrait = Key(PICTURE, "A picture for his card.")


class RosterRow(LancerShape):
    role = Key(
        meaning(
            {"starter": "starters", "substitute": "substitutes"},
            {"starters": "starters", "substitutes": "substitutes", "sub": "substitutes"},
        ),
        "starter or substitute.",
    )


def _headcount(node: Node, reading: Reading) -> list[LancerShape]:
    if isinstance(node, Scalar) and any(character.isalpha() for character in node.text):
        raise mistake(node, "a list of lancers or a number", "write [Ashby, Blythe], or a count such as 4.")
    return [LancerShape(node.place) for _ in range(whole(0, *_MOST_LANCERS).read(node, reading))]


def _listed(node: Node, reading: Reading) -> list[LancerShape]:
    return [shape or LancerShape(node.place) for shape in _EACH_LANCER.read(node, reading)]


def _roster(node: Node, reading: Reading) -> list[RosterRow]:
    from pigtickler.files.spreadsheet import read_rows

    rows = read_rows(FILE.read(node, reading), reading, list(RosterRow.keys), ["name"], _MOST_LANCERS)
    return [RosterRow.read(row, reading) for row in rows]


def _emblem(node: Node, reading: Reading) -> str | Picture:
    is_file = isinstance(node, Scalar) and any(mark in node.text for mark in "./\\")
    return PICTURE.read(node, reading) if is_file else _BUILT_IN_EMBLEM.read(node, reading)


_EACH_LANCER = each_of(LancerShape.as_kind(), _MOST_LANCERS)
_BUILT_IN_EMBLEM = one_of(EMBLEMS)
LANCERS = text_or(Kind(_headcount, whole(0, *_MOST_LANCERS).schema), Kind(_listed, _EACH_LANCER.schema))


class TeamShape(Shape):
    noun = "a team"
    short_form: ClassVar[str | None] = "name"
    kind = kind_key("team")
    version = version_key()
    name = Key(NAME, "The team's name.", required=True)
    colour = Key(COLOUR, 'A CSS colour name, or "#8b1a1a" in quotes. Default: from the name, else a distinct one.')
    emblem = Key(
        Kind(_emblem, {"anyOf": [_BUILT_IN_EMBLEM.schema, PICTURE.schema]}),
        "A built-in emblem's name, or a picture. Default: a distinct one.",
    )
    starters = Key(LANCERS, "The lancers who begin on the field: a list, or a count.")
    substitutes = Key(LANCERS, "The lancers who begin on the bench: a list, or a count.")
    roster = Key(Kind(_roster, FILE.schema), "A CSV or XLSX file of lancers, instead of starters and substitutes.")

    def team(self, livery: Livery, reading: Reading) -> Team:
        bare = not any(self.has(key) for key in _SQUAD_KEYS)
        starters, substitutes = self._squad(reading)
        if bare:
            starters = substitutes = [LancerShape(self.source.place)] * REGULATION_SIDE
        size = len(starters) + len(substitutes)
        with reading.report.catching():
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

    def _squad(self, reading: Reading) -> tuple[Sequence[LancerShape], Sequence[LancerShape]]:
        if self.roster is not None and (self.has("starters") or self.has("substitutes")):
            message = "This team has a roster, and lists starters or substitutes as well."
            self.refuse("roster", reading, message, "keep the roster or the lists.")
        if (rows := self.roster) is None:
            return self.starters or [], self.substitutes or []
        if not any(row.has("role") for row in rows):
            half = (len(rows) + 1) // 2
            return rows[:half], rows[half:]
        for row in rows:
            if not row.has("role"):
                row.missing("role", reading)
            if not row.role:
                self.unreadable.add("roster")
        return [row for row in rows if row.role == "starters"], [row for row in rows if row.role != "starters"]


class TeamFile(TeamShape):
    short_form = None
    print = print_key()
    deck = deck_key()

    def subject(self, reading: Reading) -> Team:
        [team] = teams_of([self], reading)
        scenario = scenario_for(team)
        reading.report.add(unwaived(team_problems(team, scenario), scenario))
        return team


TEAM = inline_or_file(TeamShape.as_kind(), Kind[TeamShape](TeamFile.read, {}), "team")
TEAMS = each_of(TEAM, (limits.TEAMS, "teams"))


def lancers_of(shapes: Sequence[LancerShape]) -> tuple[Lancer, ...]:
    numbers = numbered([shape.number for shape in shapes])
    return tuple(
        Lancer(number, **shape.given("name", "star", "mount", "player", "portrait"), source=shape.source)
        for number, shape in zip(numbers, shapes, strict=True)
    )


def teams_of(shapes: Sequence[TeamShape | None], reading: Reading) -> tuple[Team, ...]:
    """The teams that could be read, dressed so that they can be told apart."""
    readable = [shape for shape in shapes if shape]
    dressed = liveries([Wish(shape.name or "", shape.colour, shape.emblem) for shape in readable])
    return tuple(shape.team(livery, reading) for shape, livery in zip(readable, dressed, strict=True))
