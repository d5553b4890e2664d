"""A league's breaks and starting times, as people write them."""

import re
from collections.abc import Sequence
from datetime import time

from pigtickler.core import limits
from pigtickler.formats.dates import DATE, days_meant
from pigtickler.formats.scalars import scalar
from pigtickler.formats.shapes import list_of, mistake
from pigtickler.league.timetable.dates import Break
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import Scalar
from pigtickler.storage.text import bare

_RANGE = re.compile(r" (?:to|until|till|-|–|—) |(?<=\d{4})[–—]|(?<=-\d\d)–(?=\d{4})|\.\.", re.IGNORECASE)
_TIME = re.compile(r"(?P<hour>\d\d?)(?:[:.h](?P<minute>\d\d)(?::00)?)? ?(?:(?P<half>[ap])\.?m\.?)?")


@scalar("a date, or a range of dates", {"type": "string"})
def BREAK(node: Scalar, loader: Loader) -> Break:  # noqa: N802
    ends = _RANGE.split(bare(node.text), maxsplit=1)
    if not all(days_meant(end[:100]) for end in ends) and days_meant(node.text[:100]):
        ends = [node.text]  # one date, with a dash or a time in it
    first, last = (DATE.read(node._replace(text=end), loader) for end in (ends[0], ends[-1]))
    if last < first:
        raise mistake(node, "a range of dates", "put the earlier date first.")
    return Break(first, last, node.place)


@scalar("a time", {"type": "string"})
def TIME(node: Scalar, loader: Loader) -> time:  # noqa: N802
    if found := _TIME.fullmatch(bare(node.text).lower()):
        hour, minute, half = int(found["hour"]), int(found["minute"] or 0), found["half"]
        if half and 1 <= hour <= 12:
            hour = hour % 12 + (12 if half == "p" else 0)
        if (half or found["minute"]) and hour < 24 and minute < 60:
            return time(hour, minute)
    raise mistake(node, "a time", 'write it as "19:30" or 7.30pm.')


_EACH_TIME = list_of(
    scalar("a time", TIME.schema)(lambda node, loader: (TIME.read(node, loader), node.text)), (limits.ROUNDS, "times")
)


def is_bare(text: str) -> bool:
    return bool(re.fullmatch(r"[1-9][\d:.]*", bare(text)))


def _running_forwards(written: Sequence[tuple[time, str]]) -> tuple[time, ...]:
    """A bare 1:30 is the afternoon if that comes next. Any time that is still earlier than the last is the next day."""
    times: list[time] = []
    for start, text in written:
        afternoon = start.replace(hour=start.hour % 12 + 12)
        times.append(afternoon if is_bare(text) and times and start < times[-1] < afternoon else start)
    return tuple(times)


TIMES = _EACH_TIME.then(_running_forwards)
