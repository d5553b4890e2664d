"""The fixtures as calendar files: one for the league, and one for each team."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, date, datetime, time, timedelta
from itertools import chain, count
from typing import NamedTuple

from pigtickler.core.language import ENGLISH, Language
from pigtickler.core.sent_events import SentEvent
from pigtickler.core.words import dotted, slug
from pigtickler.formats.time_zones import local_timezone
from pigtickler.game.teams import Team
from pigtickler.league.draw.playoffs import Stage
from pigtickler.league.record.contents import Record
from pigtickler.league.rounds import Round
from pigtickler.league.season import Season
from pigtickler.storage.calendars import CalendarEvent, calendar_file, event_text, zone_text
from pigtickler.storage.ownership import MAKER
from pigtickler.wording.fixtures import FixtureLine, season_lines
from pigtickler.wording.league import fixture_name, group_title

_USUAL_LENGTH = timedelta(minutes=90)
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\w")


class Calendars(NamedTuple):
    files: dict[str, bytes]  # by name; none if there are no dates
    sent: list[SentEvent]


def calendars(
    language: Language, season: Season, identities: Mapping[Team, str], record: Record, in_folder: Sequence[SentEvent]
) -> Calendars:
    """`identities` outlast a renaming. `in_folder` is the calendar being replaced: perhaps another season's."""
    marks = {team: _digest(identity)[:6] for team, identity in identities.items()}
    events = dict(_events(language, season, identities, record.calendar_id))
    earlier = {each.uid: each for each in record.sent}
    if any(each.uid in events or each.uid in earlier for each in in_folder):
        earlier |= {each.uid: each for each in in_folder if each.sequence >= earlier.get(each.uid, each).sequence}
    for uid in sorted(earlier.keys() - events.keys()):
        events[uid] = CalendarEvent(uid, earlier[uid].title, earlier[uid].day), ()
    if not events:
        return Calendars({}, [])
    days = [_day(event.start) for event, _ in events.values()]
    # Those that an earlier release sent may have been numbered as high as the record's revision.
    first = SentEvent("", record.revision, datetime.combine(min(days), time(), UTC), "", min(days), "", ())
    sent: list[SentEvent] = []
    texts: dict[str | None, list[bytes]] = defaultdict(list)
    for (event, teams), day in zip(events.values(), days, strict=True):
        own = tuple(marks[team] for team in teams)
        now = first._replace(uid=event.uid, digest=event.digest, day=day, title=event.title, audience=own)
        sent.append(now := now.after(earlier[event.uid]) if event.uid in earlier else now)
        text = event_text(event, now)
        for mark in (None, *now.audience):  # a team that has been replaced is told that its match is off
            texts[mark].append(
                text if mark in (None, *own) or not own else event_text(event._replace(status="CANCELLED"), now)
            )
    zone, title = season.league.timezone, season.league.title
    opening = [zone_text(zone, min(days), max(days))] if zone else []
    is_unzoned = not zone and any(isinstance(each.start, datetime) for each, _ in events.values())
    here = local_timezone() if is_unzoned else None
    files = {"fixtures.ics": calendar_file(title, opening + texts[None], here)}
    for team, name in _file_names(season.league.teams, identities).items():
        if texts[marks[team]]:
            files[f"calendars/{name}.ics"] = calendar_file(
                language.labelled(title, team.name), opening + texts[marks[team]], here
            )
    return Calendars(files, sent)


def went_out_as(calendar_id: str, season: Season, identities: Mapping[Team, str], sent: Sequence[SentEvent]) -> bool:
    """Whether these are this very season's events, under that identity."""
    days = {uid: _day(event.start) for uid, (event, _) in _events(ENGLISH, season, identities, calendar_id)}
    return any(days.get(each.uid) == each.day == min(days.values()) for each in sent)


def _events(
    language: Language, season: Season, identities: Mapping[Team, str], calendar_id: str
) -> Iterator[tuple[str, tuple[CalendarEvent, tuple[Team, ...]]]]:
    """Yields each event's identifier, then the event and its teams."""
    meetings: Counter[tuple[str, ...]] = Counter()
    for line in (line for line in season_lines(language, season) if line.fixture.away):
        # Nothing that a move or a redraw can change is part of the identity.
        stage = _stage_in_a_uid(line.round.stage_of(line.fixture))
        places = (stage, *sorted(identities[season.league.original(team)] for team in line.fixture.teams))
        meetings[places] += 1
        if line.day:
            uid = f"{_digest(repr((calendar_id, places, meetings[places])))[:32]}@{MAKER}"
            yield uid, (_event(season, line, line.day, uid), line.fixture.teams)


def _stage_in_a_uid(stage: Stage | None) -> str:
    """Calendars that have gone out were keyed by these, so they never change, whatever a stage is called on paper."""
    named = {
        Stage.THIRD_PLACE: "Third place",
        Stage.FINAL: "Final",
        Stage.SEMI_FINAL: "Semi-finals",
        Stage.QUARTER_FINAL: "Quarter-finals",
    }
    return named.get(stage, f"Round of {stage.teams}") if stage else ""


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _day(start: date) -> date:
    return start.date() if isinstance(start, datetime) else start


def _event(season: Season, line: FixtureLine, day: date, uid: str) -> CalendarEvent:
    language, fixture, start = line.language, line.fixture, line.at and line.at.time
    is_off = fixture.walkover or fixture.void
    is_unsure = fixture.postponed and not line.other_day
    state = language._("postponed") if is_unsure else "" if fixture.postponed or fixture.heat else line.result
    name = (
        language.labelled(line.heading or line.name, fixture_name(language, fixture))
        if fixture.heat
        else fixture_name(language, fixture)
    )
    return CalendarEvent(
        uid,
        name + (f" ({state})" if state else ""),
        datetime.combine(day, start, season.league.timezone) if start else day,
        _length(season, line.round, start) if start else timedelta(days=1),
        ", ".join(filter(None, [season.league.venue, line.at and (line.pitch if start else line.where)])),
        dotted(season.league.title, line.name, group_title(language, line.group), line.round.scenario.name, line.sides),
        "CANCELLED" if is_off else "TENTATIVE" if is_unsure else "CONFIRMED",
    )


def _length(season: Season, round_: Round, start: time) -> timedelta:
    """The scenario's minutes if it is timed; otherwise the usual, or until the next sitting if that is sooner."""
    if minutes := round_.scenario.victory.minutes:
        return timedelta(minutes=minutes)
    gaps = (datetime.combine(date.min, each) - datetime.combine(date.min, start) for each in season.league.times)
    return min([_USUAL_LENGTH, *filter(None, (gap % timedelta(days=1) for gap in gaps))])


def _file_names(teams: Sequence[Team], identities: Mapping[Team, str]) -> dict[Team, str]:
    """Names that come to the same are told apart in an order that does not depend on the league file's."""
    names: dict[Team, str] = {}
    for team in sorted(teams, key=identities.__getitem__):
        stem = slug(team.name) or "team"
        tries = chain([] if _RESERVED_ON_WINDOWS.fullmatch(stem) else [stem], (f"{stem}-{n}" for n in count(2)))
        names[team] = next(name for name in tries if name not in names.values())
    return names
