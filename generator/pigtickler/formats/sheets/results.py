"""The columns of a league's results, as we write them and as others publish them."""

from collections.abc import Collection, Iterator, Sequence

from pigtickler.core import limits
from pigtickler.formats.league.lancer_columns import Tally
from pigtickler.formats.league.moves import MOVE_COLUMNS
from pigtickler.formats.league.scores import OUTCOME, PLACE, ROUND
from pigtickler.storage.spreadsheets.columns import STATUS, Column, Doubt, Vocabulary

RESULT_COLUMNS = ("round", "home", "away", "home_rumps", "away_rumps", "outcome")
HEAT_COLUMNS = ("round", "heat", "lancer", "rumps", "place")
TALLY_COLUMNS = {f"{end}_{tally}": (end, tally) for tally in Tally for end in ("home", "away")}
_RUMPS = ("home_rumps", "away_rumps")


class ResultColumns(Vocabulary):
    phrases = {  # noqa: RUF012
        "round": ["round number", "round no", "rd", "matchday", "week", "wk"],
        "home": ["home team", "team 1", "team a"],
        "away": ["away team", "team 2", "team b", "visitor"],
        "home_rumps": ["home score", "score 1", "FTHG"],
        "away_rumps": ["away score", "score 2", "FTAG"],
        "outcome": [],
        "score": ["FT", "result"],
        **{name: [] for name in (*MOVE_COLUMNS, *TALLY_COLUMNS)},
        **{f"{end}_dead": [f"{end} deaths", f"{end} killed", f"{end} died"] for end in ("home", "away")},
        STATUS: ["match status"],
    }
    yielding = ("matchday", "week", "wk", "result")
    details = (*MOVE_COLUMNS, *TALLY_COLUMNS, STATUS)
    required = RESULT_COLUMNS[:-1]
    titled = "round"
    leaves_out = False

    def provides(self, meanings: Collection[str]) -> Collection[str]:
        is_combined = "score" in meanings and not any(each in meanings for each in _RUMPS)
        return {*meanings, "score", *(_RUMPS if is_combined else ())}

    def title_as_cell(self, title: str, is_only_way: bool) -> str:
        return title if ROUND.accepts(title) else ""

    def most(self, meanings: Collection[str]) -> tuple[int, str]:
        return limits.SPREADSHEET_ROWS, "results"

    def fits(self, meaning: str, text: str) -> bool:
        return meaning in TALLY_COLUMNS or (meaning == "outcome" and OUTCOME.accepts(text))

    def review(self, columns: Sequence[Column]) -> None:
        """A column for each team's rumps beats one for the whole score, unless `columns` names that one."""
        is_stated = any(column.is_stated and column.meaning == "score" for column in columns)
        has_rumps = any(column.meaning in _RUMPS for column in columns)
        for column in columns:
            if column.meaning in (_RUMPS if is_stated else ["score"] if has_rumps else ()):
                column.claim = None

    def doubts(self, columns: Sequence[Column]) -> Iterator[Doubt]:
        """The columns alone raise none: a winner or a status is checked against each match, once that is read."""
        return iter(())


class HeatColumns(Vocabulary):
    phrases = {  # noqa: RUF012
        "round": ResultColumns.phrases["round"],
        "heat": ["heat number", "heat no"],
        "lancer": ["name", "lancer name", "rider", "player"],
        "rumps": ["score"],
        "place": ["position", "pos", "placing", "finish"],
        **{name: [] for name in MOVE_COLUMNS},
    }
    yielding = ResultColumns.yielding
    details = MOVE_COLUMNS
    required = HEAT_COLUMNS[:-1]
    titled = "round"
    leaves_out = False

    def title_as_cell(self, title: str, is_only_way: bool) -> str:
        return title if ROUND.accepts(title) else ""

    def most(self, meanings: Collection[str]) -> tuple[int, str]:
        return limits.TEAMS * (limits.ROUNDS + 1), "results"

    def doubts(self, columns: Sequence[Column]) -> Iterator[Doubt]:
        """With no column of places, one that reads as them may be overruling the rumps."""
        has_places = any(column.meaning == "place" for column in columns)
        for column in (each for each in columns if each.is_unexplained and not has_places):
            texts = set(column.cells.values())
            if all(map(PLACE.accepts, texts)) and not all(text.isdecimal() for text in texts):
                yield Doubt(column, "may give the lancers' places", ["place"])
