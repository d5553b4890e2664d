"""Opens a league, to look at or to change."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pigtickler.app.league.opening import OpenLeague
from pigtickler.app.league.record_keeping import keep_record, next_record, save_record
from pigtickler.app.reading import Document, checked_document, load
from pigtickler.core.codes import Code
from pigtickler.core.problems import Place, ProblemError, refusal
from pigtickler.league.season import Season
from pigtickler.storage.loader import FileReference, Loader
from pigtickler.storage.safe_saving import locked


def read_season(path: Path, loader: Loader) -> Season:
    return league_of(checked_document(path, loader), path).season


def league_of(document: Document, path: Path) -> OpenLeague:
    if document.league:
        return document.league
    raise refusal(Code.BAD_VALUE, Place(str(path)), "This file is not a league.", "name one that says kind: league.")


def league_despite_row_errors(path: Path, loader: Loader) -> OpenLeague:
    """Mistakes in the results' rows are left in the loader, since the change in hand may be what mends them."""
    document = load(path, loader, {})
    results = document and document.league and document.league.sheet and document.league.results
    if document is None or any(
        not results or each.file != str(results.path) or each.code is Code.SYNTAX for each in loader.report.errors
    ):
        raise ProblemError(*loader.problems)
    return league_of(document, path)


@contextmanager
def changing_league(path: Path, loader: Loader) -> Iterator[tuple[OpenLeague, FileReference]]:
    """The league as it stands once no other command is changing it, and its results file."""
    league = league_despite_row_errors(path, loader)
    if league.results is None:
        place = league.season.league.source.place
        raise refusal(Code.MISSING_KEY, place, "This league has no results file.", "add results: results.csv to it.")
    with locked(league.results.path):
        if loader.is_outdated():
            loader.start_again()
            league = league_despite_row_errors(path, loader)
        assert league.results
        yield league, league.results


def fix_what_is_shown(path: Path, loader: Loader) -> None:
    """Pairings that players have seen on a screen stand, as printed ones do."""
    with changing_league(path, loader) as (league, _):
        if not loader.report.failed:
            shown = [each.number for each in league.season.rounds]
            keep_record(league, next_record(league, printed=(), shared=shown), loader.report)


def forget_results_taken_back(path: Path, loader: Loader) -> None:
    """After the results file alone has been put back as it was, so that the record does not miss them."""
    document = load(path, loader, {})
    if not (document and (league := document.league) and league.stored.keys):
        return
    entered = {(row.round, team) for row in league.season.schedule.results.rows if row.decided for team in row.teams}
    record = league.record
    for round_ in league.record.rounds.values():
        for fixture in (each for each in round_.fixtures if (each.round, each.home) not in entered):
            record = record.without_result(fixture)
    save_record(league, record)
