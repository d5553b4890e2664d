"""The organiser's spreadsheet of results. It is only ever read."""

import re
from collections.abc import Sequence
from functools import cache

from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.matching import folded, nearest, team_key
from pigtickler.core.problems import refusal
from pigtickler.core.words import shortened
from pigtickler.file_io.header import Columns
from pigtickler.file_io.loader import FileReference, Loader
from pigtickler.file_io.nodes import Scalar
from pigtickler.file_io.spreadsheet import read_spreadsheet
from pigtickler.file_io.text import tidy
from pigtickler.file_keys.scalars import ANY_TEXT, one_of, scalar, whole
from pigtickler.file_keys.scores import SCORE, Score
from pigtickler.file_keys.shapes import Key, Shape, shown
from pigtickler.game.teams import Team
from pigtickler.league.league import Fixture, Outcome

_AS_TYPED = scalar("a team's name", ANY_TEXT)(lambda node, loader: node)
_ROUND_NUMBER = whole(1, limits.ROUNDS, "rounds")
_ROUND_WORD = re.compile(r"^(round|match ?day|week|rd?)\.?\s*(?=\d)", re.IGNORECASE)
# As results are published by others.
_HEADINGS = {
    "round": ["round number", "round no", "rd", "matchday", "week", "wk"],
    "home": ["home team", "team 1", "team a"],
    "away": ["away team", "team 2", "team b", "visitor"],
    "home_rumps": ["home score", "score 1", "FTHG"],
    "away_rumps": ["away score", "score 2", "FTAG"],
    "score": ["FT", "result"],
}


class Entrants:
    """Finds a league's team by its name, whatever the letter case, spacing or kind of apostrophe."""

    def __init__(self, teams: Sequence[Team]) -> None:
        self._exact = {folded(team.name): team for team in teams}
        self._loose = {team_key(team.name): team for team in teams}
        self._nearest = cache(lambda text: nearest(text, [team.name for team in teams]))

    def named(self, name: Scalar) -> Team:
        typed = folded(tidy(name.text))
        if team := self._exact.get(typed) or self._loose.get(team_key(typed)):
            return team
        close = self._nearest(shortened(name.text))
        fix = f"did you mean {close}?" if close else f"add {shown(name)} to teams in the league file, or correct it."
        if typed == "bye":
            fix = "delete this row: a bye has none."
        raise refusal(Code.UNKNOWN_TEAM, name.place, f"{shown(name)} is not a team of this league.", fix)


@scalar("the number of a round", ANY_TEXT)
def _round(node: Scalar, loader: Loader) -> int:
    return _ROUND_NUMBER.read(node._replace(text=_ROUND_WORD.sub("", node.text)), loader)


class ResultRow(Shape):
    noun = "a result"
    round = Key(_round, "The number of the round.", required=True)
    home = Key(_AS_TYPED, "The team listed first.", required=True)
    away = Key(_AS_TYPED, "Its opponent; a bye has no row.", required=True)
    home_rumps = Key(whole(0), "The first team's rumps.")
    away_rumps = Key(whole(0), "Its opponent's rumps.")
    outcome = Key(one_of(Outcome), "home-forfeit, away-forfeit, double-forfeit or postponed.")

    score = Key(SCORE, "Both teams' rumps, as 10-7, in a file with no columns for them.")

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
_COLUMNS = Columns(
    RESULT_COLUMNS,
    required=RESULT_COLUMNS[:-1],
    most=lambda _: (limits.SPREADSHEET_ROWS, "results"),
    also=_HEADINGS,
    combined=("score", ["home_rumps", "away_rumps"]),
)


def read_results(file: FileReference, entrants: Entrants, loader: Loader) -> list[Fixture]:
    """The fixtures of the rows that have no mistake."""
    rows = read_spreadsheet(file, loader, _COLUMNS).rows
    return [fixture for row in rows if (fixture := ResultRow.read(row, loader).fixture(entrants, loader))]
