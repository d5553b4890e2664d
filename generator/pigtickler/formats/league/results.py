"""The organiser's spreadsheet of results."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, TypeVar

from pigtickler.core import limits
from pigtickler.core.problems import Place
from pigtickler.formats.dates import DATE
from pigtickler.formats.league.calendar import TIME
from pigtickler.formats.league.lancer_columns import Tally, lancer_results
from pigtickler.formats.league.scores import SCORE, Score
from pigtickler.formats.scalars import ANY_TEXT, one_of, scalar, whole
from pigtickler.formats.shapes import Key, Shape, ValueType, leniently
from pigtickler.league.as_written import TeamName
from pigtickler.league.entrants import Entrants
from pigtickler.league.fixture import Fixture, LancerResult, Move, Outcome
from pigtickler.league.league import Carried
from pigtickler.storage.loader import FileReference, Loader
from pigtickler.storage.nodes import Node, Pairs, Scalar
from pigtickler.storage.spreadsheets.header import Columns
from pigtickler.storage.spreadsheets.rows import Spreadsheet, read_spreadsheet
from pigtickler.storage.text import tidy

T = TypeVar("T")

TEAM_NAME = scalar("a team's name", ANY_TEXT)(lambda node, loader: team_name(node))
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


def team_name(node: Scalar) -> TeamName:
    return TeamName(tidy(node.text), node.place)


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
    rows: Sequence[tuple[ResultRow, Pairs]] = ()  # each with its cells

    @property
    def is_blank(self) -> bool:
        return all(row.is_blank for row, _ in self.rows)

    @property
    def names(self) -> list[tuple[int, str]]:
        """Of teams, each after its round."""
        return [(row.round or 0, name.text) for row, _ in self.rows for name in (row.home, row.away) if name]

    def tallied(self, carried: Collection[Carried]) -> list[Tally]:
        """What it has columns for, or will need them for."""
        columns = self.sheet.header.columns.values() if self.sheet else ()
        wanted = {TALLY_COLUMNS[name][1] for name in columns if name in TALLY_COLUMNS}
        wanted |= {Tally.DEAD if each is Carried.DEATHS else Tally.DAMAGE for each in carried}
        return [tally for tally in Tally if tally in wanted]

    def fixtures(self, entrants: Entrants, loader: Loader, forgiving: bool) -> tuple[list[Fixture], list[Place]]:
        """The rows that have no mistake; and, if `forgiving`, those with an unknown team, which is then none."""
        fixtures, strangers = [], []
        for row, cells in self.rows:
            if forgiving and not all(entrants.find(name.text) for name in (row.home, row.away) if name):
                strangers.append(cells.place)
            elif fixture := row.fixture(entrants, loader):
                fixtures.append(_with_details(fixture, {name.text: cell for name, cell in cells.pairs}, loader))
        return fixtures, strangers


def read_results(file: FileReference, loader: Loader) -> ResultsFile:
    sheet = read_spreadsheet(file, loader, _COLUMNS)
    return ResultsFile(sheet, [(ResultRow.read(row.without(*_COLUMNS.lenient), loader), row) for row in sheet.rows])


def _with_details(fixture: Fixture, cells: Mapping[str, Node], loader: Loader) -> Fixture:
    def read(column: str, value_type: ValueType[T]) -> T | None:
        return leniently(value_type, cells[column], loader) if column in cells else None

    feats: list[LancerResult] = []
    for column, (end, tally) in TALLY_COLUMNS.items():
        team = fixture.home if end == "home" else fixture.teams[1]
        if isinstance(cell := cells.get(column), Scalar) and not team.unreadable:
            feats += lancer_results(cell, tally, team, loader.report)
    return fixture._replace(
        move=Move(read("date", DATE), read("time", TIME), read("pitch", _pitch)), lancer_results=tuple(feats)
    )
