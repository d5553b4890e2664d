"""The organiser's spreadsheet of results."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from pigtickler.core import limits
from pigtickler.core.matching import team_key
from pigtickler.core.problems import Place
from pigtickler.file_io.header import Columns
from pigtickler.file_io.loader import FileReference, Loader
from pigtickler.file_io.nodes import Node, Scalar
from pigtickler.file_io.spreadsheet import Spreadsheet, read_spreadsheet
from pigtickler.file_keys.calendar_keys import TIME
from pigtickler.file_keys.dates import DATE
from pigtickler.file_keys.entrants import Entrants
from pigtickler.file_keys.exploit_cells import Tally, exploits
from pigtickler.file_keys.scalars import ANY_TEXT, one_of, scalar, whole
from pigtickler.file_keys.scores import SCORE, Score
from pigtickler.file_keys.shapes import Key, Shape, ValueType, leniently
from pigtickler.game.teams import Team
from pigtickler.league.fixture import Exploit, Fixture, Move, Outcome

T = TypeVar("T")

TEAM_NAME = scalar("a team's name", ANY_TEXT)(lambda node, loader: node)
_ROUND_NUMBER = whole(1, limits.ROUNDS, "rounds")
_ROUND_WORD = re.compile(r"^(round|match ?day|week|rd?)\.?\s*(?=\d)", re.IGNORECASE)
_PITCH_WORD = re.compile(r"^(pitch|table|p)\s*(?=\d)", re.IGNORECASE)
# As results are published by others.
_HEADINGS = {
    "round": ["round number", "round no", "rd", "matchday", "week", "wk"],
    "home": ["home team", "team 1", "team a"],
    "away": ["away team", "team 2", "team b", "visitor"],
    "home_rumps": ["home score", "score 1", "FTHG"],
    "away_rumps": ["away score", "score 2", "FTAG"],
    "score": ["FT", "result"],
}


@scalar("the number of a round", ANY_TEXT)
def _round(node: Scalar, loader: Loader) -> int:
    return _ROUND_NUMBER.read(node._replace(text=_ROUND_WORD.sub("", node.text)), loader)


@scalar("the number of a pitch", ANY_TEXT)
def _pitch(node: Scalar, loader: Loader) -> int:
    return whole(1).read(node._replace(text=_PITCH_WORD.sub("", node.text)), loader)


class ResultRow(Shape):
    noun = "a result"
    round = Key(_round, "The number of the round.", required=True)
    home = Key(TEAM_NAME, "The team listed first.", required=True)
    away = Key(TEAM_NAME, "Its opponent; a bye has no row.", required=True)
    home_rumps = Key(whole(0), "The first team's rumps.")
    away_rumps = Key(whole(0), "Its opponent's rumps.")
    outcome = Key(one_of(Outcome), "A forfeit, a win with fewer rumps, or postponed.")

    score = Key(SCORE, "Both teams' rumps, as 10-7, in a file with no columns for them.")

    @property
    def is_blank(self) -> bool:
        return not (any(map(self.has, ("home_rumps", "away_rumps", "outcome"))) or (self.score and any(self.score)))

    def fixture(self, entrants: Entrants, loader: Loader) -> Fixture | None:
        teams = []
        for name in filter(None, (self.home, self.away)):
            with loader.report.catching():
                teams.append(entrants.named(name))
        if self.score:
            self._spread(self.score)
        rumps = self._rumps(loader)
        if len(teams) == 2 and teams[0] is teams[1]:
            self.refuse("away", loader, f"{teams[0].name} cannot play itself.", "correct one of the teams.")
        if len(teams) < 2 or self.unreadable or self.round is None:
            return None
        return Fixture(self.round, teams[0], teams[1], rumps, self.outcome, self.source)

    def _spread(self, score: Score) -> None:
        """As if each part of it had a column of its own."""
        parts: dict[str, object] = dict(zip(("home_rumps", "away_rumps"), score.rumps or (), strict=False))
        if score.outcome and not self.has("outcome"):
            parts["outcome"] = score.outcome
        self.values.update(parts)
        self.places.update(dict.fromkeys(parts, self.places["score"]))

    def _rumps(self, loader: Loader) -> tuple[int, int] | None:
        if self.has("home_rumps") != self.has("away_rumps"):
            entered = "home_rumps" if self.has("home_rumps") else "away_rumps"
            self.refuse(entered, loader, "Only one of the two scores is filled in.", "enter both, or leave both blank.")
        if self.home_rumps is None or self.away_rumps is None:
            return None
        if self.outcome is not Outcome.POSTPONED:
            return self.home_rumps, self.away_rumps
        if self.home_rumps or self.away_rumps:
            message = "This match has a score, but is still marked as postponed."
            self.refuse("outcome", loader, message, "clear the outcome if it has been played, or else the score.")
        return None


RESULT_COLUMNS = ["round", "home", "away", "home_rumps", "away_rumps", "outcome"]
TALLY_COLUMNS = {f"{end}_{tally}": (end, tally) for tally in Tally for end in ("home", "away")}
_MOVES = ("date", "time", "pitch")
_COLUMNS = Columns(
    RESULT_COLUMNS,
    required=RESULT_COLUMNS[:-1],
    most=lambda _: (limits.SPREADSHEET_ROWS, "results"),
    also=_HEADINGS,
    lenient=[*_MOVES, *TALLY_COLUMNS],
    combined=("score", ["home_rumps", "away_rumps"]),
)


class ResultsFile(NamedTuple):
    sheet: Spreadsheet | None = None
    rows: Sequence[Fixture] = ()  # those that have no mistake
    strangers: Sequence[Place] = ()  # blank rows with a team that is not in the league
    renamed: tuple[str, Team] | None = None  # as the rows show it, where there is no record to

    @property
    def tallied(self) -> set[Tally]:
        columns = self.sheet.header.columns.values() if self.sheet else ()
        return {TALLY_COLUMNS[name][1] for name in columns if name in TALLY_COLUMNS}


def read_results(
    file: FileReference, entrants: Entrants, loader: Loader, drawn_by_us: bool, recorded: bool = True
) -> ResultsFile:
    """Until a result is in, blank rows that were `drawn_by_us` may name teams that have since been taken out."""
    sheet = read_spreadsheet(file, loader, _COLUMNS)
    shapes = [ResultRow.read(row.without(*_COLUMNS.lenient), loader) for row in sheet.rows]
    forgiving = drawn_by_us and all(shape.is_blank for shape in shapes)
    renamed = _renaming(shapes, entrants) if drawn_by_us and not (recorded or forgiving) else None
    if renamed:
        entrants.adopt(*renamed)
    rows, strangers = [], []
    for row, shape in zip(sheet.rows, shapes, strict=True):
        if forgiving and not all(entrants.find(name.text) for name in (shape.home, shape.away) if name):
            strangers.append(row.place)
        elif fixture := shape.fixture(entrants, loader):
            rows.append(_with_details(fixture, {name.text: cell for name, cell in row.pairs}, loader))
    return ResultsFile(sheet, rows, strangers, renamed)


def _renaming(shapes: Sequence[ResultRow], entrants: Entrants) -> tuple[str, Team] | None:
    """One unknown name, round after round, where just one team is always missing. A slip of the pen is not that."""
    cells = [(shape.round, name.text) for shape in shapes for name in (shape.home, shape.away) if name]
    unknown = {team_key(name): name for _, name in cells if not entrants.find(name)}
    if len(unknown) != 1:
        return None
    [(key, former)] = unknown.items()
    rounds = {number for number, name in cells if team_key(name) == key}
    missing = set(entrants.teams) - {entrants.find(name) for number, name in cells if number in rounds}
    is_clear = len(rounds) > 1 and len(missing) == 1 and len(former) <= limits.NAME
    return (former, missing.pop()) if is_clear else None


def _with_details(fixture: Fixture, cells: Mapping[str, Node], loader: Loader) -> Fixture:
    def read(column: str, value_type: ValueType[T]) -> T | None:
        return leniently(value_type, cells[column], loader) if column in cells else None

    feats: list[Exploit] = []
    for column, (end, tally) in TALLY_COLUMNS.items():
        team = fixture.home if end == "home" else fixture.teams[1]
        if isinstance(cell := cells.get(column), Scalar) and not team.unreadable:
            feats += exploits(cell, tally, team, loader.report)
    return fixture._replace(
        move=Move(read("date", DATE), read("time", TIME), read("pitch", _pitch)), exploits=tuple(feats)
    )
