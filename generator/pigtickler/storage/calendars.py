"""iCalendar files (RFC 5545). With no time zone their times float, as they do on the hall's clock."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import icalendar

from pigtickler.core.sent_events import SentEvent
from pigtickler.storage.ownership import MAKER

_DAY = 24 * 60  # minutes
_AUDIENCE = f"x-{MAKER}-audience"


class CalendarEvent(NamedTuple):
    uid: str
    title: str
    start: date | datetime  # a date alone is the whole day
    length: timedelta = timedelta(days=1)
    location: str = ""
    description: str = ""
    status: str = "CANCELLED"

    @property
    def end(self) -> date:
        """A match is no longer or shorter on the night that the clocks change."""
        if isinstance(self.start, datetime) and self.start.tzinfo:
            return (self.start.astimezone(UTC) + self.length).astimezone(self.start.tzinfo)
        return self.start + self.length

    @property
    def digest(self) -> str:
        return hashlib.sha256(repr(tuple(map(str, self))).encode()).hexdigest()[:8]


def event_text(event: CalendarEvent, sent: SentEvent) -> bytes:
    entry = icalendar.Event()
    for name, value in {
        "uid": event.uid,
        "dtstamp": sent.stamp,
        "sequence": sent.sequence,
        "summary": event.title,
        "dtstart": _unmistakable(event.start),
        "dtend": _unmistakable(event.end),
        "status": event.status,
        "description": event.description,
        "location": event.location,
        _AUDIENCE: " ".join([sent.digest, *sent.audience]),
    }.items():
        if value != "":
            entry.add(name, value)
    return bytes(entry.to_ical())


def _unmistakable(moment: date) -> date:
    """A moment is given in UTC if its clock time comes twice or not at all on the night that the clocks change."""
    if isinstance(moment, datetime) and moment.replace(fold=0).utcoffset() != moment.replace(fold=1).utcoffset():
        return moment.astimezone(UTC)
    return moment


def zone_text(zone: tzinfo, first: date, last: date) -> bytes:
    """icalendar can write one itself, but puts each spring change an hour late and misses Morocco's."""
    year, component = timedelta(days=366), icalendar.Timezone()
    component.add("tzid", str(zone))
    start, end = (datetime.combine(day, time(), UTC) for day in (first - year, last + year))
    before = start.astimezone(zone).utcoffset() or timedelta()
    for moment in (start, *_clock_changes(zone, start, end)):
        local = moment.astimezone(zone)
        after = local.utcoffset() or timedelta()
        period = icalendar.TimezoneDaylight() if after > before else icalendar.TimezoneStandard()
        period.add("dtstart", (moment + before).replace(tzinfo=None))
        for name, value in {"tzname": local.tzname(), "tzoffsetfrom": before, "tzoffsetto": after}.items():
            period.add(name, value)
        component.add_component(period)
        before = after
    return bytes(component.to_ical())


def _clock_changes(zone: tzinfo, start: datetime, end: datetime) -> Iterator[datetime]:
    def offset(minute: int) -> timedelta | None:
        return (start + timedelta(minutes=minute)).astimezone(zone).utcoffset()

    for minute in range(0, (end - start).days * _DAY, _DAY):
        if offset(minute) != (new := offset(minute + _DAY)):
            yield start + timedelta(minutes=next(each for each in count(minute) if offset(each) == new))


def calendar_file(name: str, components: Iterable[bytes], usual_zone: str | None = None) -> bytes:
    """The events are already text, since each is in the league's calendar and in those of both its teams."""
    calendar = icalendar.Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", f"-//{MAKER}//fixtures//EN")
    calendar.add("x-wr-calname", name)
    if usual_zone and not usual_zone.endswith("UTC"):  # or Google Calendar takes a time with no zone for UTC
        calendar.add("x-wr-timezone", usual_zone)
    opening, ending, _ = calendar.to_ical().rpartition(b"END:VCALENDAR\r\n")
    return b"".join([opening, *components, ending])


def sent_in(path: Path) -> list[SentEvent]:
    """The events of a calendar that we wrote earlier, if there is one."""
    with suppress(OSError, ValueError, KeyError):
        return list(map(_as_sent, icalendar.Calendar.from_ical(path.read_bytes()).walk("VEVENT")))
    return []


def _as_sent(event: Any) -> SentEvent:
    digest, *audience = str(event.get(_AUDIENCE, "")).split(" ")
    start, title = event["dtstart"].dt, str(event["summary"])
    day = start.date() if isinstance(start, datetime) else start
    return SentEvent(
        str(event["uid"]), int(event["sequence"]), event["dtstamp"].dt, digest, day, title, tuple(audience)
    )
