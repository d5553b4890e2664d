"""The fixtures as calendar files: one for the league, and one for each team."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, datetime, time, timedelta
from itertools import chain, count

from pigtickler.core.words import dotted, slug
from pigtickler.game.teams import Team
from pigtickler.league.rounds import Round
from pigtickler.league.season import Season
from pigtickler.storage.calendars import CalendarEvent, calendar_file, event_text
from pigtickler.storage.ownership import MAKER
from pigtickler.wording.fixtures import FixtureLine, FixtureList

_USUAL_LENGTH = timedelta(minutes=90)
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\w")


def calendar_files(
    season: Season, identities: Mapping[Team, str], calendar_id: str, revision: int
) -> Iterator[tuple[str, bytes]]:
    """Each file's name and contents; none if there are no dates. `identities` outlast a renaming."""
    lines = [line for line in FixtureList(season).lines if line.fixture.away]
    if not (days := [line.day for line in lines if line.day]):
        return
    events: dict[Team | None, list[bytes]] = defaultdict(list)
    meetings: Counter[tuple[str, ...]] = Counter()
    for line in lines:
        # Nothing that a move or a redraw can change is part of the identity.
        places = (line.round.stage, *sorted(identities[season.league.original(team)] for team in line.fixture.teams))
        meetings[places] += 1
        if line.day:
            uid = hashlib.sha256(repr((calendar_id, places, meetings[places])).encode()).hexdigest()[:32]
            text = event_text(_event(season, line, line.day, f"{uid}@{MAKER}"), revision, stamped=min(days))
            for owner in (None, *line.fixture.teams):
                events[owner].append(text)
    title = season.league.title
    yield "fixtures.ics", calendar_file(title, events[None])
    for team, name in _file_names(season.league.teams, identities).items():
        if events[team]:
            yield f"calendars/{name}.ics", calendar_file(f"{title}: {team.name}", events[team])


def _event(season: Season, line: FixtureLine, day: date, uid: str) -> CalendarEvent:
    fixture, start = line.fixture, line.at and line.at.time
    is_off = fixture.walkover or fixture.void
    is_unsure = fixture.postponed and not line.other_day
    state = "postponed" if is_unsure else "" if fixture.postponed else line.result
    return CalendarEvent(
        uid,
        f"{fixture} ({state})" if state else str(fixture),
        datetime.combine(day, start) if start else day,
        _length(season, line.round, start) if start else timedelta(days=1),
        ", ".join(filter(None, [season.league.venue, line.at and line.where])),
        dotted(season.league.title, line.round.name, line.round.scenario.name, line.sides),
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
