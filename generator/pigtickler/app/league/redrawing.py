"""Pairs afresh whatever has not been played."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from pigtickler.app.answers import season_news
from pigtickler.app.league.changing import changing_league
from pigtickler.app.league.opening import OpenLeague
from pigtickler.app.league.record_keeping import next_record, save_record
from pigtickler.app.league.results import Approval, Changed, anything, reopened, save_results, with_current_rows
from pigtickler.core.codes import Code
from pigtickler.core.file_kinds import record_path
from pigtickler.core.words import counted
from pigtickler.formats.league.record_writing import record_text
from pigtickler.league.draw.catch_up import redrawn
from pigtickler.league.fixture import Fixture
from pigtickler.league.record.changes import changes
from pigtickler.league.record.contents import Record
from pigtickler.league.rounds import Round
from pigtickler.storage.loader import FileReference, Loader
from pigtickler.storage.safe_saving import contents, save_all
from pigtickler.storage.spreadsheets.edits import Edits, edited
from pigtickler.storage.staging import as_output_error


def redraw(path: Path, loader: Loader, approve: Approval = anything) -> Changed:
    """Rounds that have begun are left alone. The record and the rows change together, or neither does."""
    with changing_league(path, loader) as (league, file):
        loader.require_no_errors()
        unsaved = {record_path(path): record_text(_redrawn_record(league))}
        if league.sheet and league.season.league.swiss:
            unsaved[file.path] = _without_unbegun_rows(league, file)
        after = reopened(league, loader, unsaved)
        moved = changes(league.season.rounds, after.season.rounds, after.season.league)
        if not moved:
            return Changed(league.season, ["Nothing changes: what is left to play cannot be paired any better."])
        moves = [*season_news.changed(moved), *season_news.stages_moved(league.season, after.season)]
        approve(moves)
        data, _ = with_current_rows(after, file)
        loader.report = loader.report.without(Code.STALE_ROWS)
        record = next_record(after._replace(record=league.record), printed=())
        notes = [f"The rows of {file.path} are up to date.", *_save_both(league, file, record, data)]
    saved = len(league.season.rounds) - len(after.season.rounds)
    summary = f"Redrawn, saving {counted(saved, 'night')}." if saved > 0 else "Redrawn."
    return Changed(after.season, [summary, *moves, *notes, season_news.next_step(after.season, path)])


def _redrawn_record(league: OpenLeague) -> Record:
    season, schedule = league.season, league.season.schedule
    record = next_record(league, printed=())
    if any(round_.stage and round_.begun for round_ in season.rounds):
        return record
    rounds = {number: round_ for number, round_ in record.rounds.items() if not round_.stage}
    if schedule.swiss:
        latest = max(schedule.results.begun, default=0)
        rounds = {number: round_ for number, round_ in rounds.items() if number <= latest}
        # A latecomer was waiting only for a round that had not been printed.
        waiting = {team: each for team, each in record.teams.items() if (each.first_round or 1) > latest + 1}
        record = replace(
            record,
            teams={**record.teams, **{team: each._replace(first_round=latest + 1) for team, each in waiting.items()}},
        )
    elif schedule.league.schedule.meetings and (drawn := redrawn(schedule.rounds, schedule.league)) != schedule.rounds:
        rounds = {
            round_.number: rounds[round_.number] if round_.begun else _refilled(round_, fixtures)
            for round_, fixtures in zip(season.rounds, drawn, strict=False)
        }
    else:
        return record
    return replace(record, rounds=rounds, seeds=())


def _refilled(round_: Round, fixtures: Iterable[Fixture]) -> Round:
    """A match that stays in its round keeps its sides."""
    firsts = {match.pairing: match.first_side for match in round_.matches}
    kept = tuple(each._replace(first_side=firsts.get(each.pairing)) for each in fixtures)
    return round_._replace(fixtures=kept, printed=False)


def _without_unbegun_rows(league: OpenLeague, file: FileReference) -> bytes:
    """In a Swiss league a row would stand against any new pairing. One with a date or a note in it still does."""
    assert league.sheet
    schedule = league.season.schedule
    unbegun = range(max(schedule.results.begun, default=0) + 1, len(schedule.rounds) + 1)
    blank = {row.source.place for row in schedule.results.rows if row.source and row.blank and row.round in unbegun}
    dropped = blank - league.sheet.annotated
    return edited(league.sheet, Edits(dropped=dropped), file) if dropped else league.sheet.data


def _save_both(league: OpenLeague, file: FileReference, record: Record, results: bytes) -> list[str]:
    with as_output_error(path := record_path(league.path)):
        before = contents([path])
    notes = save_record(league, record)
    try:
        return notes + save_results(league, file, results)
    except BaseException:
        save_all(before)
        raise
