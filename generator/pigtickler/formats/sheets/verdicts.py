"""Checks a column that is headed like a winner, forfeit, result or status against how we read each match."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from pigtickler.core.matching import team_key
from pigtickler.core.problems import BUILT_IN
from pigtickler.core.words import shortened
from pigtickler.formats.league.scores import OUTCOME, SCORE, Score
from pigtickler.formats.shapes import attempt
from pigtickler.league.fixture import FORFEITS, Outcome
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import Scalar, keyword
from pigtickler.storage.spreadsheets.columns import STATUS, Column, Doubt, word_set
from pigtickler.storage.spreadsheets.worksheet import is_broken

_HOME, _AWAY, _LEVEL = "home", "away", "level"
_WINNING = word_set("winner winners winning won victor result results ftr")
_LOSING = word_set("loser losers losing")
_GIVING_UP = word_set("forfeit forfeits forfeited walkover conceded default")
_IN_OTHER_TERMS = word_set("toss half ht time rumps goals points scorer bonus")  # as in "Toss winner"
_ENDS = {
    **dict.fromkeys(("h", "home", "homewin", "1"), _HOME),
    **dict.fromkeys(("a", "away", "awaywin", "2"), _AWAY),
    **dict.fromkeys(("d", "x", "draw", "drawn", "tie", "tied"), _LEVEL),
}
_NO = word_set("no n false 0 none n/a")
_POSTPONED = re.compile(r"(postponed|p-?p|ppd)\b", re.IGNORECASE)
_CALLED_OFF = re.compile(r"\b(cancell?ed|abandoned|void(ed)?|postponed|called off)\b", re.IGNORECASE)
_TO_COME = re.compile(r"scheduled|not (yet )?(played|started)|unplayed|upcoming|pending|to play|tb[cd]", re.IGNORECASE)
_PLAYED = re.compile(r"played|completed?|finished", re.IGNORECASE)
_GIVEN_UP = re.compile(r"\b(forfeit(ed)?|walkover|w/o|conced(ed|es)|awarded|no[ -]show)\b", re.IGNORECASE)


class RowAsRead(NamedTuple):
    """A row of results, with its teams' names as they are typed."""

    home: str
    away: str
    score: Score

    @property
    def winner(self) -> str | None:
        rumps, outcome = self.score
        if outcome in (Outcome.HOME_WIN, Outcome.AWAY_FORFEIT):
            return _HOME
        if outcome in (Outcome.AWAY_WIN, Outcome.HOME_FORFEIT):
            return _AWAY
        if outcome or not rumps:
            return None
        return _LEVEL if rumps[0] == rumps[1] else _HOME if rumps[0] > rumps[1] else _AWAY

    @property
    def is_scored(self) -> bool:
        return self.score.rumps is not None and self.score.outcome is not Outcome.POSTPONED

    def ends_named(self, text: str) -> set[str]:
        """There are two if it may be read in two ways, as A may where a team is called that."""
        said = re.sub(r"\s+(wins?|won)$", "", text, flags=re.IGNORECASE)
        teams = {_HOME: team_key(self.home), _AWAY: team_key(self.away)}
        named = {end for end, name in teams.items() if name == team_key(said)}
        by_word = {_ENDS[keyword(said)]} if keyword(said) in _ENDS else set()
        return named | by_word or {end for end, name in teams.items() if len(said) > 2 and team_key(said) in name}


def says_postponed(status: str) -> bool:
    return bool(_POSTPONED.match(status))


def says_not_played(status: str) -> bool:
    return says_postponed(status) or bool(_CALLED_OFF.search(status))


def disagreements(columns: Sequence[Column], readings: Mapping[int, RowAsRead | None]) -> Iterator[Doubt]:
    """`readings` go by the number of their row."""
    for column in columns:
        if check := _check_for(column):
            said = ((row, text, readings.get(row)) for row, text in column.cells.items() if not is_broken(text))
            if rows := [row for row, text, reading in said if reading and check(text, reading)]:
                home, away, score = reading = readings[rows[0]] or RowAsRead("", "", Score())
                match = f"{shortened(home)} v {shortened(away)}, {score if any(reading.score) else 'not played'}"
                cure = "correct that row, or give it an outcome such as away-win or home-forfeit"
                is_an_outcome = all(map(OUTCOME.accepts, set(column.cells.values())))
                why = f"disagrees with row {rows[0]}, which is read as {match}"
                yield Doubt(column, why, ["outcome"] if is_an_outcome else [], rows, cure)


def _check_for(column: Column) -> Callable[[str, RowAsRead], bool] | None:
    """What tells whether one of its cells disagrees."""
    words = set(column.words)
    if column.meaning == STATUS:
        return _status_differs
    if not (column.is_unexplained and words.isdisjoint(_IN_OTHER_TERMS)):
        return None
    if words & _GIVING_UP:
        return _forfeit_differs
    if words & _LOSING:
        return lambda text, reading: _winner_differs(text, reading._replace(home=reading.away, away=reading.home))
    if words & _WINNING or STATUS in words:
        return lambda text, reading: _winner_differs(text, reading) or _status_differs(text, reading)
    return _score_differs if words in ({"score"}, {"ft"}) else None


def _status_differs(text: str, reading: RowAsRead) -> bool:
    rumps, outcome = reading.score
    if _CALLED_OFF.search(text):
        return reading.is_scored
    if _GIVEN_UP.search(text):
        return outcome is None
    if _TO_COME.fullmatch(text):
        return rumps == (0, 0) and outcome is None
    return bool(_PLAYED.fullmatch(text)) and not any(reading.score)


def _forfeit_differs(text: str, reading: RowAsRead) -> bool:
    is_a_count = text.isdecimal() and text != "1"
    return not (is_a_count or keyword(text) in ("", *_NO) or reading.score.outcome in FORFEITS)


def _winner_differs(text: str, reading: RowAsRead) -> bool:
    if ends := reading.ends_named(text):
        is_a_formulas_guess = ends == {_LEVEL} and reading.winner is None
        return reading.winner not in ends and not is_a_formulas_guess
    return _score_differs(text, reading)


def _score_differs(text: str, reading: RowAsRead) -> bool:
    rumps, outcome = attempt(SCORE, Scalar(text, BUILT_IN.place), Loader()) or Score()
    return (rumps not in (None, (0, 0), reading.score.rumps)) or outcome not in (None, reading.score.outcome)
