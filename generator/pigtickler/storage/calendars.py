"""iCalendar files. Times are local, with no zone, as they are on the hall's clock."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta
from typing import Literal, NamedTuple

import icalendar

from pigtickler.storage.ownership import MAKER


class CalendarEvent(NamedTuple):
    uid: str
    title: str
    start: date | datetime  # a date alone is the whole day
    length: timedelta
    location: str
    description: str
    status: Literal["CONFIRMED", "TENTATIVE", "CANCELLED"]


def event_text(event: CalendarEvent, revision: int, stamped: date) -> bytes:
    """The stamp is given and not taken from the clock, so that the same input gives the same bytes."""
    entry = icalendar.Event()
    entry.add("uid", event.uid)
    entry.add("dtstamp", datetime(stamped.year, stamped.month, stamped.day, tzinfo=UTC))
    entry.add("sequence", revision)
    entry.add("summary", event.title)
    entry.add("dtstart", event.start)
    entry.add("dtend", event.start + event.length)
    entry.add("status", event.status)
    entry.add("description", event.description)
    if event.location:
        entry.add("location", event.location)
    return bytes(entry.to_ical())


def calendar_file(name: str, events: Iterable[bytes]) -> bytes:
    """From events that are already text, since each is in the league's calendar and in those of both its teams."""
    calendar = icalendar.Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", f"-//{MAKER}//fixtures//EN")
    calendar.add("x-wr-calname", name)
    opening, ending, _ = calendar.to_ical().rpartition(b"END:VCALENDAR\r\n")
    return b"".join([opening, *events, ending])
