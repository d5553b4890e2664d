"""Prints a league's pack, with its spreadsheets, web page and calendars, and records what was printed."""

import os
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial

from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.aids.printouts import Printout, composed_once
from pigtickler.aids.season.round_files import ROUNDS
from pigtickler.app.answers import season_news
from pigtickler.app.delivery import Delivered, Delivery, Progress, Rendered, pdf_of
from pigtickler.app.league.fixtures_csv import fixtures_csv, missing_rows, results_csv
from pigtickler.app.league.opening import OpenLeague
from pigtickler.app.league.print_list import PrintList
from pigtickler.app.league.record_keeping import news, record_printing
from pigtickler.app.print_run import BuildRequest, PrintRun
from pigtickler.app.printable import Printable
from pigtickler.app.second_core import helped_with
from pigtickler.core.codes import Code
from pigtickler.core.problems import Report
from pigtickler.core.words import counted, listed, quoted
from pigtickler.league.season import Season
from pigtickler.press.fingerprints import Looks
from pigtickler.storage.loader import Loader
from pigtickler.storage.spreadsheets.csv_text import csv_text

_STANDINGS = "standings.png"


def print_pack(
    request: BuildRequest, printable: Printable, league: OpenLeague, loader: Loader, progress: Progress
) -> Delivered:
    season, house = printable.document.subject, printable.house  # in the language of the paper
    assert isinstance(season, Season)
    print_list = PrintList(printable, league, request.round)
    if request.round is None:
        run = PrintRun(request, [*print_list.parts, *printable.box], others=["fixtures", "share"])
    else:
        run = PrintRun(request, print_list.parts)
    jobs: dict[str, Callable[[], tuple[Rendered, Looks]]] = {
        part.name: partial(_rendered, part, house, print_list) for part in run.parts
    }
    jobs |= {_STANDINGS: lambda: (_standings_picture(house, season), {})} if "share" in run.wanted else {}
    with request.delivering(loader, len(run.parts), progress) as delivery, helped_with(jobs) as done:
        for part in map(composed_once, run.parts):
            ready, looks = done(part.name) or (None, {})
            delivery.add_pdf(part, house, request.previews, ready)
            print_list.add(part, looks)
        delivery.credit(house.club)
        _mention_leftovers(run, delivery, season)
        if "fixtures" in run.wanted:
            delivery.add(
                delivery.folder / "fixtures.csv", fixtures_csv(league.season), if_changed=_where_scores_go(league)
            )
            delivery.list("fixtures.csv", "a spreadsheet, not for printing")
        if "share" in run.wanted:
            picture, _ = done(_STANDINGS) or jobs[_STANDINGS]()
            league = _add_shared(delivery, league, season, house, picture.data)
        delivery.note(*news(league))
        _mind_results_file(delivery, league, loader.report)
    printed = {number for part in run.parts for number in part.rounds}
    if request.for_keeps:
        shared = [each.number for each in league.season.rounds if "share" in run.wanted]
        league = league._replace(record=replace(league.record, paper=print_list.paper))
        record_printing(delivery.delivered, league, printed, loader, shared)
    delivery.note(*season_news.certificates_wait(season), _what_next(league, printed))
    if others := listed(dict.fromkeys(each.file for each in print_list.not_built(part.name for part in run.parts))):
        delivery.note(f"Also to print, but not in this build: {others}. Build again without --only.")
    elif run.parts and not print_list.lines:
        delivery.note("There is nothing new to print.")
    delivery.delivered.to_print.extend(print_list.lines)
    return delivery.delivered


def _rendered(part: Printout, house: HouseStyle, print_list: PrintList) -> tuple[Rendered, Looks]:
    part = composed_once(part)
    return pdf_of(part, house), print_list.looks(part)


def _mention_leftovers(run: PrintRun, delivery: Delivery, season: Season) -> None:
    played = {each.number for each in season.rounds if each.begun and not each.to_play}
    spent = [part.name for part in run.asked if part.group == ROUNDS and played.issuperset(part.rounds)]
    series = ["round-*"] if run.request.round is None and ROUNDS in run.wanted else []
    run.mention_leftovers(delivery, *series, spent=spent)


def _where_scores_go(league: OpenLeague) -> str:
    if league.results:
        return f"Scores go in {league.results.path}: copy any that you typed here to it, then delete this file."
    return "To keep scores, move it beside the league file as results.csv, and add results: results.csv to that."


def _what_next(league: OpenLeague, printed: Collection[int]) -> str:
    if league.results is None and not league.season.champions:
        return "To keep the scores, add results: results.csv to the league file and build again."
    return season_news.next_step(league.season, league.path, printed)


def _standings_picture(house: HouseStyle, season: Season) -> Rendered:
    from pigtickler.aids.season.table_picture import table_picture

    return Rendered(table_picture(house, season))


def _add_shared(
    delivery: Delivery, league: OpenLeague, season: Season, house: HouseStyle, picture: bytes
) -> OpenLeague:
    """Gives the league with its calendar events as they have now been sent."""
    from pigtickler.aids.season.web_page import web_page

    delivery.add(delivery.folder / "index.html", web_page(house, season))
    delivery.list("index.html", "a page for a phone or the club's site")
    delivery.add(delivery.folder / _STANDINGS, picture)
    delivery.list(_STANDINGS, "the table, for a group chat")
    sent, folder = league.record.sent, delivery.folder
    if sent or any(round_.day or any(each.move.day for each in round_.fixtures) for round_ in season.rounds):
        from pigtickler.aids.season.calendar_files import calendars, went_out_as
        from pigtickler.storage.calendars import sent_in

        identities = league.entrants.identities
        in_folder = sent_in(folder / "fixtures.ics")
        if in_folder and not sent and went_out_as(league.plain_calendar_id, season, identities, in_folder):
            league = league._replace(record=replace(league.record, calendar_id=league.plain_calendar_id))
        files, sent = calendars(house.language, season, identities, league.record, in_folder)
        for name, data in files.items():
            delivery.add(folder / name, data)
        if files:
            delivery.list("fixtures.ics", "for a calendar; everyone's own is in calendars")
    delivery.mention_leftovers("fixtures.ics", "calendars/*.ics")
    return league._replace(record=replace(league.record, sent=sent))


def _mind_results_file(delivery: Delivery, league: OpenLeague, report: Report) -> None:
    """A build creates a missing one, and never changes one that is there."""
    if league.results is None:
        return
    path, season = league.results.path, league.season
    if league.sheet or os.path.lexists(path):
        if missing := missing_rows(season):
            update = f"pigtickler league update {quoted(league.path)}"
            delivery.note(f"To type scores into {path}, first add its {counted(len(missing), 'new row')}: {update}")
            paired = (row.values() for row in missing if season.schedule.is_drawn_from_results(int(row["round"])))
            delivery.note(*(f"  {row}" for row in csv_text(paired).splitlines()))
    elif report.has(Code.SIMILAR_FILE):
        delivery.note(f"{path} was not created, in case its name is mistyped.")
    elif path.suffix.lower() == ".csv":
        delivery.add(path, results_csv(season), is_ours=False)
        delivery.note(f"Created {path}, with a row for each fixture.")
    else:
        delivery.note(
            f"There is no {path} yet: open fixtures.csv, delete its date and pitch, and save it under that name."
        )
