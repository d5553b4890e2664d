"""What a league's build writes and says, besides its PDFs."""

import os
from collections.abc import Collection

from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.app.delivery import Delivered, Delivery
from pigtickler.app.record_keeping import keep_record, news
from pigtickler.core.codes import Code
from pigtickler.core.file_kinds import record_path
from pigtickler.core.problems import Report
from pigtickler.core.words import counted, quoted
from pigtickler.file_io.csv_text import csv_text
from pigtickler.file_io.loader import Loader, stamp
from pigtickler.file_keys.fixtures_csv import fixtures_csv, results_csv, row_values, without_rows
from pigtickler.file_keys.open_league import OpenLeague
from pigtickler.league.recording import revision
from pigtickler.wording import season_news


def add_season_files(
    delivery: Delivery, league: OpenLeague, house: HouseStyle, wanted: Collection[str], report: Report
) -> None:
    if "fixtures" in wanted:
        delivery.add(delivery.folder / "fixtures.csv", fixtures_csv(league.season))
        delivery.list("fixtures.csv", "a spreadsheet, not for printing")
    if "share" in wanted:
        _add_shared(delivery, league, house)
    delivery.note(*news(league))
    _mind_results_file(delivery, league, report)


def record_printing(delivered: Delivered, league: OpenLeague, printed: Collection[int], loader: Loader) -> None:
    if league.results and not loader.has_unsaved and not loader.report.has(Code.SIMILAR_FILE):
        path = record_path(league.path)
        before = stamp(path)
        delivered.notes.extend(keep_record(league, printed, loader.report))
        if stamp(path) != before:
            delivered.paths.append(path)


def what_next(league: OpenLeague, printed: Collection[int]) -> str:
    if league.results is None and not league.season.champion:
        return "To keep the scores, add results: results.csv to the league file and build again."
    return season_news.next_step(league.season, league.path, printed)


def _add_shared(delivery: Delivery, league: OpenLeague, house: HouseStyle) -> None:
    from pigtickler.aids.season.table_picture import table_picture
    from pigtickler.aids.season.web_page import web_page

    season = league.season
    delivery.add(delivery.folder / "index.html", web_page(house, season))
    delivery.list("index.html", "a page for a phone or the club's site")
    delivery.add(delivery.folder / "standings.png", table_picture(house, season))
    delivery.list("standings.png", "the table, for a group chat")
    if any(round_.day or any(each.move.day for each in round_.fixtures) for round_ in season.rounds):
        from pigtickler.aids.season.diaries import diaries

        identities = {entry.team: (*entry.former_names, entry.team.name)[0] for entry in league.entries}
        files = dict(diaries(season, identities, league.record.calendar_id, revision(season, league.record)))
        for name, data in files.items():
            delivery.add(delivery.folder / name, data)
        if files:
            delivery.list("fixtures.ics", "for a calendar; each team's own is in calendars")
    delivery.mention_leftovers("fixtures.ics", "calendars/*.ics")


def _mind_results_file(delivery: Delivery, league: OpenLeague, report: Report) -> None:
    """A build creates a missing one, and never changes one that is there."""
    if league.results is None:
        return
    path, season = league.results.path, league.season
    if league.sheet or os.path.lexists(path):
        if missing := without_rows(season):
            update = f"pigtickler league update {quoted(league.path)}"
            delivery.note(f"To type scores into {path}, first add its {counted(len(missing), 'new row')}: {update}")
            paired = [match for match in missing if season.schedule.is_drawn_from_results(match.round)]
            delivery.note(
                *(f"  {row}" for row in csv_text(row_values(each.as_drawn()).values() for each in paired).splitlines())
            )
    elif report.has(Code.SIMILAR_FILE):
        delivery.note(f"{path} was not created, in case its name is mistyped.")
    elif path.suffix.lower() == ".csv":
        delivery.add(path, results_csv(season))
        delivery.note(f"Created {path}, with a row for each fixture.")
    else:
        delivery.note(
            f"There is no {path} yet: open fixtures.csv, delete its date and pitch, and save it under that name."
        )
