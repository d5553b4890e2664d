"""The columns that move a match: its date, time and pitch, as people type them and as spreadsheets save them."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from datetime import date, time, timedelta
from typing import TypeVar

from pigtickler.core.problems import ProblemError, warning
from pigtickler.formats.dates import DATE, days_meant
from pigtickler.formats.league.calendar import TIME, is_bare
from pigtickler.formats.scalars import whole
from pigtickler.league.fixture import Move
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import Pairs, Scalar, keyword

T = TypeVar("T")
MOVE_COLUMNS = ("date", "time", "pitch")
_SERIAL = re.compile(r"([3-7]\d{4}|0)([.,]\d+)?")  # days since the spreadsheet's epoch, and a share of one
_EPOCH = date(1899, 12, 30)
_SHORT_YEAR = re.compile(r"(\d\d?[-/. ](?:\d\d?|[^\W\d]{3,9})[-/. ])(\d\d)(?=$|[ T]\d\d?:)")
_FIGURES = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.]\d{4}")
_CLOCK = re.compile(r"[T ](\d\d?:\d\d.*)")
_PITCH_WORD = re.compile(r"^(pitch|table|p)\s*(?=\d)", re.IGNORECASE)


class Moves:
    """A date such as 03/04/2027 is read as the others in its column have to be."""

    def __init__(self, rows: Iterable[Pairs]) -> None:
        texts = (_with_century(cell.text) for row in rows if isinstance(cell := row.get("date"), Scalar))
        pairs = [
            (int(found[1]), int(found[2])) for text in texts if (found := _FIGURES.match(text)) and days_meant(text)
        ]
        self._day_first = {first > 12 for first, second in pairs if max(first, second) > 12}

    def of(self, cells: Mapping[str, Scalar], is_played: bool, loader: Loader) -> Move:
        """A mistake no longer matters once the match has been played."""

        def read(cell: Scalar | None, reader: Callable[[Scalar, Loader], T]) -> T | None:
            try:
                return reader(cell, loader) if cell and keyword(cell.text) else None
            except ProblemError as error:
                passed_over = (
                    warning(each.code, each.place, f"{each.message} It is passed over.", each.fix)
                    for each in error.problems
                )
                loader.report.add(passed_over if is_played else error.problems)
            return None

        day = read(cells.get("date"), self._date)
        start = _time_within(cells["date"], loader) if day and "time" not in cells else read(cells.get("time"), _time)
        may_be_evening = bool(start and start.hour < 12 and "time" in cells and is_bare(cells["time"].text))
        return Move(day, start, read(cells.get("pitch"), _pitch), may_be_evening)

    def _date(self, cell: Scalar, loader: Loader) -> date:
        if (serial := _SERIAL.fullmatch(cell.text)) and int(serial[1]):
            return _EPOCH + timedelta(int(serial[1]))
        text = _with_century(cell.text)
        if (found := _FIGURES.match(text)) and len(self._day_first) == 1 and len(days := days_meant(text)) > 1:
            return next(each for each in days if (each.day == int(found[1])) in self._day_first)
        return DATE.read(cell._replace(text=text), loader)


def _with_century(text: str) -> str:
    found = _SHORT_YEAR.match(text)
    return f"{found[1]}20{text[found.start(2) : 100]}" if found else text[:100]


def _time(cell: Scalar, loader: Loader) -> time:
    if (serial := _SERIAL.fullmatch(cell.text)) and not TIME.accepts(cell.text):
        minutes = round(float(f"0.{(serial[2] or '')[1:]}") * 24 * 60) % (24 * 60)
        return time(*divmod(minutes, 60))
    clock = _CLOCK.search(cell.text)
    return TIME.read(cell._replace(text=clock[1]) if clock else cell, loader)


def _time_within(cell: Scalar, loader: Loader) -> time | None:
    """A date's cell may have the time too. Midnight is how a spreadsheet says that it has none."""
    with suppress(ProblemError):
        return start if (start := _time(cell, loader)) != time() else None
    return None


def _pitch(cell: Scalar, loader: Loader) -> int:
    return whole(1).read(cell._replace(text=_PITCH_WORD.sub("", cell.text)), loader)
