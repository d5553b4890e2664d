"""Dates, times and calendar files: a player's diary ends up right, whatever has changed."""

import io
import re
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
import vobject
import yaml
from dateutil import tz


def events(path="out/fixtures.ics"):
    """As a reader that is not the library that wrote them has them."""
    return {event.uid.value: event for event in vobject.readOne(Path(path).read_text(encoding="utf-8")).vevent_list}


def version(event):
    return int(event.sequence.value), event.dtstamp.value


@pytest.mark.parametrize(
    ("times", "starts"),
    [
        ('["22:00", "23:15", "00:30"]', [(6, "22:00"), (6, "23:15"), (7, "00:30")]),
        ('["11:00", "12:00", "1:30"]', [(6, "11:00"), (6, "12:00"), (6, "13:30")]),
        ('["22:00", "23:30", "1:00"]', [(6, "22:00"), (6, "23:30"), (7, "01:00")]),
        ('[7pm, "8:15", "9.30"]', [(6, "19:00"), (6, "20:15"), (6, "21:30")]),
    ],
)
@pytest.mark.parametrize(
    "keys", [{"teams": "[A, B, C, D, E, F]", "pitches": 1, "days_between": 3}, {"days_between": 0}]
)
def test_times_run_forwards(club, times, starts, keys):
    club.edit(start="2027-01-06", times=times, **keys).build("share")
    assert sorted({(int(each["date"][-2:]), each["time"]) for each in club.ask("fixtures")})[:3] == starts
    assert sorted({(each.dtstart.value.day, f"{each.dtstart.value:%H:%M}") for each in events().values()})[:3] == starts


@pytest.mark.parametrize(
    ("cell", "other", "day"),
    [
        ("03/04/2027", "25/03/2027", "2027-04-03"),
        ("03/04/2027", "03/25/2027", "2027-03-04"),
        ("3.4.27", "25.3.27", "2027-04-03"),
        ("46480", "", "2027-04-03"),
        ("2027-04-03 00:00:00", "", "2027-04-03"),
    ],
)
def test_a_moved_date_as_a_spreadsheet_saves_it(club, cell, other, day):
    club.edit(start="2027-01-05").build()
    club.amend(0, date=other)
    club.amend(2, date=cell)
    assert (club.codes(), club.ask("fixtures")[2]["date"]) == ([], day)


@pytest.mark.parametrize(
    "cells", [{"date": "03/04/2027"}, {"date": "#REF!"}, {"time": "teatime"}, {"pitch": "by the door"}]
)
def test_a_move_that_cannot_be_read_is_an_error_until_the_match_is_played(club, cells):
    club.edit(start="2027-01-05").build()
    club.amend(0, **cells)
    assert "results.csv:2:7: error[bad-value]" in club.do("check", status=1)
    club.amend(0, home_rumps=10, away_rumps=4)
    assert "warning[bad-value]" in club.do("check")


@pytest.mark.parametrize("has_results", [True, False])
def test_a_changed_event_replaces_the_old_one_and_no_other_changes(club, has_results):
    def share(**keys):
        club.edit(start="2027-01-05", **keys)
        if not has_results:
            Path("club.yaml").write_text(Path("club.yaml").read_text().replace("results: results.csv", ""))
        club.build("share")
        return events()

    first, same, later, back = share(), share(), share(days_between=14), share(days_between=7)
    for uid, event in first.items():
        versions = [version(each[uid]) for each in (first, same, later, back)]
        if event.dtstart.value == date(2027, 1, 5):
            assert len(set(versions)) == 1
        else:
            assert [number for number, _ in versions] == [0, 0, 1, 2]
            assert versions[1][1] < versions[2][1] < versions[3][1]


def test_a_postponement_is_sent_even_from_a_new_folder(club):
    club.edit(start="2027-01-05").build("share")
    before = events()
    club.do("result", "A", "D", "postponed")
    club.do("build", "--only", "share", "-o", "elsewhere")
    [changed] = [each for uid, each in events("elsewhere/fixtures.ics").items() if version(each) > version(before[uid])]
    assert (changed.summary.value, changed.status.value) == ("A v D (postponed)", "TENTATIVE")


def test_a_fixture_that_is_dropped_is_sent_as_cancelled(club):
    club.edit(start="2027-01-05").build("share")
    before = events()
    club.edit(teams="[A, B, C]").build("share")
    off = {uid: each for uid, each in events().items() if each.status.value == "CANCELLED"}
    assert off.keys() == {uid for uid, each in before.items() if "D" in each.summary.value}
    assert all(version(each) > version(before[uid]) for uid, each in off.items())
    assert len(off.keys() & events("out/calendars/a.ics").keys()) == 1


@pytest.mark.parametrize("results", ["results: results.csv", ""])
def test_a_new_season_has_new_events(run, write, results):
    write(f"kind: league\nteams: [A, B]\nstart: 2027-01-05\n{results}", "last/club.yaml")
    run("build", "last/club.yaml", "--only", "share", "-o", "out")
    run("league", "new-season", "last/club.yaml", "next/club.yaml")
    write(Path("next/club.yaml").read_text() + "\nstart: 2028-01-04", "next/club.yaml")
    run("build", "next/club.yaml", "--only", "share", "-o", "new")
    assert len(events().keys() | events("new/fixtures.ics").keys()) == 2


def test_a_time_zone_holds_across_the_change_of_the_clocks(club):
    club.edit(start="2027-03-23", times="['19:30']", timezone="europe/london", venue="The Hall").build("share")
    starts = sorted({each.dtstart.value.astimezone(UTC) for each in events().values()})
    assert starts[:2] == [datetime(2027, 3, 23, 19, 30, tzinfo=UTC), datetime(2027, 3, 30, 18, 30, tzinfo=UTC)]
    assert {each.location.value for each in events().values()} == {"The Hall, Pitch 1", "The Hall, Pitch 2"}
    assert b"BEGIN:VTIMEZONE" in Path("out/calendars/a.ics").read_bytes()
    assert "did you mean Europe/London?" in club.edit(timezone="Europe/Londn").do("check", status=1)


def test_times_with_no_zone_are_said_to_be_in_the_computers(spawn, write, tmp_path):
    league = write("kind: league\nteams: [A, B]\nstart: 2027-01-12\ntimes: ['19:30']")
    spawn("build", league, "--only", "share", "-o", "out", env={"TZ": "Europe/Paris"})
    calendar = (tmp_path / "out" / "fixtures.ics").read_text()
    assert "X-WR-TIMEZONE:Europe/Paris" in calendar and "DTSTART:20270112T193000\n" in calendar


def test_the_starter_has_the_computers_time_zone(spawn):
    spawn("init", "league", "ours.yaml", env={"TZ": "Pacific/Auckland"}, check=True)
    assert yaml.safe_load(Path("ours.yaml").read_text(encoding="utf-8"))["timezone"] == "Pacific/Auckland"


@pytest.mark.parametrize(("typed", "meant"), [("8:15", (5, "20:15")), ("08:15", (5, "08:15")), ("00:45", (6, "00:45"))])
def test_a_moved_time_is_read_in_the_light_of_the_leagues_own(club, typed, meant):
    club.edit(start="2027-01-05", times="['21:30']").build("fixtures")
    club.amend(0, time=typed)
    assert (int((moved := club.ask("fixtures")[0])["date"][-2:]), moved["time"]) == meant


@pytest.mark.parametrize(
    ("typed", "city"),
    [("GMT+1", "Europe/Paris"), ("UTC-5", "America/New_York"), ("+05:30", "Asia/Kolkata"), ("BST", "Europe/London")],
)
def test_an_offset_or_an_abbreviation_is_refused_and_the_fix_names_cities(club, typed, city):
    assert city in club.edit(timezone=f"'{typed}'").do("check", status=1)


@pytest.mark.parametrize(("zone", "hour"), [("UTC", 12), ("CET", 11), ("Etc/GMT+1", 13), ("paris", 11)])
def test_an_exact_name_stands(club, zone, hour):
    club.edit(start="2027-01-05", times="['12:00']", timezone=zone).build("share")
    assert {each.dtstart.value.astimezone(UTC).hour for each in events().values()} == {hour}


@pytest.mark.parametrize(
    ("zone", "start", "apart"),
    [
        ("Europe/London", "2027-03-27", 1),
        ("Europe/London", "2027-10-30", 1),
        ("America/New_York", "2027-03-13", 1),
        ("Australia/Lord_Howe", "2027-04-03", 1),
        ("Africa/Casablanca", "2026-01-20", 30),
    ],
)
@pytest.mark.parametrize("clock", ["00:30", "01:30", "02:30", "03:15"])
def test_every_event_is_at_the_right_instant_by_our_file_alone(club, zone, start, apart, clock):
    club.edit(start=start, days_between=apart, times=f"['{clock}']", timezone=zone).build("share")
    text = Path("out/fixtures.ics").read_text(encoding="utf-8")
    ours = tz.tzical(io.StringIO(text[text.index("BEGIN:VTIMEZONE") : text.index("BEGIN:VEVENT")])).get()

    def instants(key):
        found = re.findall(rf"^{key}(?:;TZID=.*)?:(\w{{15}})(Z?)$", text[text.index("BEGIN:VEVENT") :], re.MULTILINE)
        return {datetime.fromisoformat(at).replace(tzinfo=UTC if z else ours).astimezone(UTC) for at, z in found}

    first = datetime.fromisoformat(f"{start} {clock}").replace(tzinfo=ZoneInfo(zone))
    meant = {(first + timedelta(apart * number)).astimezone(UTC) for number in range(3)}
    assert (instants("DTSTART"), instants("DTEND")) == (meant, {each + timedelta(minutes=90) for each in meant})


def test_two_seasons_of_one_name_have_their_own_events(run, write):
    for year in (2027, 2028):
        file = write(f"kind: league\nteams: [A, B]\nstart: {year}-01-05\nresults: results.csv", f"{year}/league.yaml")
        run("build", file, "--only", "share", "-o", f"{year}/out")
    assert events("2027/out/fixtures.ics").keys().isdisjoint(events("2028/out/fixtures.ics"))


def test_events_stay_the_same_when_a_league_gains_results_and_then_moves(run, write):
    seen = set()
    for keys in ("start: 2027-01-05", "start: 2027-01-05\nresults: r.csv", "start: 2027-02-02\nresults: r.csv"):
        run("build", write(f"kind: league\nteams: [A, B]\n{keys}"), "--only", "share", "-o", "out")
        seen |= events().keys()
    assert len(seen) == 1


def test_each_starter_has_its_own_edition(run):
    for name in "ab":
        run("init", "league", f"{name}.yaml")
    assert len({yaml.safe_load(Path(f"{name}.yaml").read_text(encoding="utf-8"))["edition"] for name in "ab"}) == 2
