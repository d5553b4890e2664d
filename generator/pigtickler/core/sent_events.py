"""What has gone out to players' calendars. A calendar program takes a changed event only if it is numbered higher."""

from datetime import date, datetime, timedelta
from typing import NamedTuple


class SentEvent(NamedTuple):
    uid: str
    sequence: int
    stamp: datetime  # never from the clock, so that the same files give the same bytes
    digest: str  # of all that it said
    day: date
    title: str
    audience: tuple[str, ...]  # a mark for each team whose calendar has ever had it

    def after(self, earlier: "SentEvent") -> "SentEvent":
        audience = tuple(dict.fromkeys([*earlier.audience, *self.audience]))
        if earlier.digest == self.digest:
            return earlier._replace(audience=audience)
        stamp = max(self.stamp, earlier.stamp + timedelta(seconds=1))
        return self._replace(sequence=earlier.sequence + 1, stamp=stamp, audience=audience)
