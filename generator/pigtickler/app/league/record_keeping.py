"""Keeps the record of what has been printed, and says what has changed since it was last written."""

import os
import shutil
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import count, pairwise

from pigtickler.app.answers import season_news
from pigtickler.app.answers.league import rematch_notes
from pigtickler.app.delivery import Delivered
from pigtickler.app.league.opening import OpenLeague
from pigtickler.core.codes import Code
from pigtickler.core.file_kinds import record_path
from pigtickler.core.language import Language
from pigtickler.core.problems import Place, Report
from pigtickler.formats.league.record_writing import record_text
from pigtickler.league.draw.catch_up import redrawn
from pigtickler.league.record.changes import Change, changes
from pigtickler.league.record.contents import Record
from pigtickler.league.record.recording import record_of
from pigtickler.league.results.rows import all_among
from pigtickler.storage.loader import Loader, stamp
from pigtickler.storage.safe_saving import save_whole
from pigtickler.storage.staging import OutputError, as_output_error
from pigtickler.wording.translated import wording_of


def next_record(
    league: OpenLeague, printed: Collection[int], shared: Collection[int] = (), languages: Sequence[Language] = ()
) -> Record:
    """Only a build gives `languages`, since no other command knows which a round's paper is wanted in."""
    wordings = cache(lambda scenario: [wording_of(each, scenario) for each in languages])
    return record_of(league.season, league.record, league.entrants.entries, wordings, printed, shared)


def save_record(league: OpenLeague, record: Record) -> list[str]:
    """Gives what there is to say about it. Raises `OutputError` if it cannot be written."""
    path, data, notes = record_path(league.path), record_text(record), []
    with as_output_error(path):
        if league.stored.path and league.stored.path != path and not os.path.lexists(path):
            shutil.move(league.stored.path, path)
            notes.append(f"This league's record was {league.stored.path}, and is now {path}.")
        elif league.stored.is_damaged:
            names = (path.with_name(f"{league.path.stem}.record.old-{number}.txt") for number in count(1))
            aside = next(name for name in names if not os.path.lexists(name))
            path.rename(aside)
            notes.append(f"The old record is now {aside}. To go back to it, rename it {path.name}.")
        elif not os.path.lexists(path):
            notes.append(f"{path} now records what has been printed, so that later edits leave it alone. Keep it.")
        elif path.read_bytes() == data:
            return []
    save_whole(path, data)
    return notes


def keep_record(league: OpenLeague, record: Record, report: Report) -> list[str]:
    """Saves the record, but only warns of a failure: the printing or the result matters more."""
    try:
        return save_record(league, record)
    except OutputError as error:
        message = f"What was printed could not be recorded, so a later edit may change it. {error}"
        report.warn(
            Code.BAD_RECORD, Place(str(record_path(league.path))), message, "build again once it can be written."
        )
    return []


def _moved_since_printed(league: OpenLeague) -> list[Change]:
    return changes(league.record.rounds.values(), league.season.rounds, league.season.league, only_printed=True)


def moves_in_words(league: OpenLeague) -> list[str]:
    return list(season_news.changed(_moved_since_printed(league)))


def news(league: OpenLeague) -> Iterator[str]:
    yield from what_changed(league)
    yield from season_news.about_the_play_offs(league.season)
    yield from season_news.moved_by_rows(league.season)
    yield from rematch_notes(league.season)
    yield from _redraw_advice(league)


def what_changed(league: OpenLeague) -> Iterator[str]:
    season = league.season
    for entry in league.entrants.entries:
        if entry.renamed_from:
            yield season_news.renamed(entry.renamed_from, entry.team)
        if entry.is_unannounced:
            yield season_news.joins(entry.team, season)
    moved = _moved_since_printed(league)
    if moved and season.schedule.results.entered:
        added = [new for old, new in moved if new and not old]
        in_playoffs = added and all(new.round.stage for new in added)
        yield (
            "The play-off places follow the results, and have changed:"
            if in_playoffs
            else "Changed since it was printed:"
        )
        yield from season_news.changed(moved)
    elif moved:
        yield "No result is in, so the fixtures follow the league file. They have changed: throw the old print away."


def _redraw_advice(league: OpenLeague) -> Iterator[str]:
    schedule = league.season.schedule
    if not schedule.results.entered:
        return
    yield from (season_news.redraw_differs(number, league.path) for number in rounds_to_pair_again(league))
    if saved := nights_a_redraw_saves(league):
        yield season_news.redraw_saves(saved, league.path)


def rounds_to_pair_again(league: OpenLeague) -> Iterator[int]:
    """Swiss rounds that have not begun, and were paired from results that have changed or gone since."""
    schedule = league.season.schedule
    for earlier, round_ in pairwise(league.season.league_rounds) if schedule.swiss else ():
        assert schedule.swiss
        is_fixed = round_.number in schedule.record.rounds or schedule.results.in_round(round_.number)
        if is_fixed and round_.fixtures and not round_.begun:
            is_early = any(not match.postponed for match in earlier.to_play)
            if is_early or not all_among(schedule.swiss.afresh(round_.number), round_.fixtures):
                yield round_.number


def nights_a_redraw_saves(league: OpenLeague) -> int:
    schedule, settings = league.season.schedule, league.season.league
    if not (schedule.results.entered and settings.schedule.meetings and (settings.joined or settings.withdrawn)):
        return 0
    return len(schedule.rounds) - len(redrawn(schedule.rounds, settings))


def record_printing(
    delivered: Delivered, league: OpenLeague, printed: Collection[int], loader: Loader, shared: Collection[int] = ()
) -> None:
    if league.results and not loader.has_unsaved and not loader.report.has(Code.SIMILAR_FILE):
        path = record_path(league.path)
        before = stamp(path)
        record = next_record(league, printed, shared, league.languages)
        delivered.notes.extend(keep_record(league, record, loader.report))
        if stamp(path) != before:
            delivered.paths.append(path)
