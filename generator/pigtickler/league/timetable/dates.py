"""The dates on which rounds fall."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from pigtickler.core.problems import Place


class Break(NamedTuple):
    """One day or more with no round."""

    first: date
    last: date
    place: Place

    def covers(self, day: date) -> bool:
        return self.first <= day <= self.last


class Calendar(NamedTuple):
    start: date | None = None
    days_between: int = 7
    breaks: Sequence[Break] = ()

    @property
    def one_day(self) -> bool:
        return self.days_between == 0

    def dates(self, rounds: int) -> list[date | None]:
        """A round that would fall in a break moves to the next usual date."""
        if self.start is None or self.one_day:
            return [self.start] * rounds
        day, days = self.start, list[date | None]()
        while len(days) < rounds:
            if pause := next((each for each in self.breaks if each.covers(day)), None):
                day = self._usual_from(pause.last + timedelta(1))
            else:
                days.append(day)
                day += timedelta(self.days_between)
        return days

    def idle_breaks(self, rounds: int) -> list[Break]:
        """The breaks in which no round would have fallen."""
        last = (self.dates(rounds) or [None])[-1]
        if last is None or self.one_day:
            return list(self.breaks)
        return [each for each in self.breaks if self._usual_from(each.first) > min(each.last, last)]

    def _usual_from(self, day: date) -> date:
        """The first usual date that is not before this one."""
        assert self.start
        day = max(day, self.start)
        return day + timedelta((self.start - day).days % self.days_between)
