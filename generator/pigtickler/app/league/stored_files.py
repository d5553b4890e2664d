"""Finds a league's results and its record, and refuses those that are lost or are another league's."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pigtickler.app.league.neighbours import leagues_keeping, orphaned_records
from pigtickler.core.codes import Code
from pigtickler.core.file_kinds import record_path
from pigtickler.core.matching import team_key
from pigtickler.core.problems import Problem, warning
from pigtickler.core.words import listed, quoted
from pigtickler.formats.kinds import AnyFile, read_file
from pigtickler.formats.league.file import LeagueFile
from pigtickler.formats.league.record import RecordFile, read_record
from pigtickler.formats.league.results import ResultsFile, read_results
from pigtickler.storage.loader import FileReference, Loader

_COMPARED = 50  # results


class StoredRecord(NamedTuple):
    keys: RecordFile | None = None  # none if there is no file, or it is damaged
    path: Path | None = None  # not the usual one, if the league file has been renamed or moved

    @property
    def is_damaged(self) -> bool:
        return bool(self.path and not self.keys)


def read_as_recorded(file: AnyFile, path: Path, loader: Loader) -> AnyFile:
    """A league's record decides how its spreadsheets are read, so a file that has already read some is read again."""
    assert isinstance(file, LeagueFile)
    own, scratch = FileReference(record_path(path), file.source.place), loader.scratch()
    if file.results and scratch.exists(own):
        keys = read_record(own, scratch)
    elif file.results and any(orphaned_records(file.results.path, path, scratch)):
        keys = stored_files(file.over(LeagueFile(own.place)), path, scratch)[1].keys
    else:
        return file
    has_read_sheets = bool(keys and loader.headings)
    if has_read_sheets:
        loader.start_again()
    loader.season = keys.season if keys else None
    return read_file(path, loader) if has_read_sheets else file


def stored_files(file: LeagueFile, path: Path, loader: Loader) -> tuple[ResultsFile, StoredRecord]:
    if file.results is None:
        return ResultsFile(), StoredRecord()
    results = _results(file, file.results, path, loader)
    own = FileReference(record_path(path), file.source.at("results"))
    if loader.exists(own):
        record = StoredRecord(read_record(own, loader), own.path)
    else:
        record = _left_behind(file, file.results, results, path, loader)
    if others := [each.name for each in leagues_keeping(file.results.path, path, loader) if record_path(each).exists()]:
        message = f"{file.results.path.name} has the results of {listed(others)}."
        fix = f"give this league its own, as results: {path.stem}-results.csv."
        loader.report.error(Code.SHARED_RESULTS, own.place, message, fix)
        file.unreadable.add("results")
        return ResultsFile(), record
    had = len(record.keys.results) if record.keys and not file.unreadable & {"teams", "results"} else 0
    # One score alone that has been rubbed out of its row was a slip.
    if record.path and results.is_blank and had > bool(results.rows):
        loader.report.add([_vanished(own, path, record.path)])
    return results, record


def _results(file: LeagueFile, results: FileReference, path: Path, loader: Loader) -> ResultsFile:
    if "teams" in file.unreadable:
        return ResultsFile()
    if loader.exists(results):
        with loader.report.catching():
            return read_results(results, loader, file.is_of_heats)
        file.unreadable.add("results")
    elif near := loader.similar_spreadsheet(results.path, lambda each: not leagues_keeping(each, path, loader)):
        message = f"There is no {results.path.name}, so no results count; but {near.name} is beside it."
        fix = f"did you mean {near.name}? If this is a new season, pigtickler league update creates the file."
        loader.report.add([warning(Code.SIMILAR_FILE, results.place, message, fix, meant=near.name)])
    return ResultsFile()


def _left_behind(
    file: LeagueFile, reference: FileReference, results: ResultsFile, path: Path, loader: Loader
) -> StoredRecord:
    """A record with no league file is this league's if it has mostly these teams, and no other results."""
    names = [shape.name or "" for shape in file.teams or () if shape]
    names += [old.text for old in (file.renamed or {}).values()]
    teams, entered, found = set(map(team_key, names)), results.entered, []
    for orphan in orphaned_records(reference.path, path, loader):
        keys = read_record(FileReference(orphan, reference.place), Loader(within=loader.within))
        if keys and 2 * sum(team_key(each.name) in teams for each in keys.teams or ()) > len(keys.teams or ()):
            had = [(number, set(map(team_key, pair))) for number, pair in keys.results]
            if not (had and entered) or any(_is_among(each, entered) for each in had[:_COMPARED]):
                found.append(StoredRecord(keys, orphan))
    if found[1:]:
        message = f"{listed((each.path for each in found), 'or')} may be this league's record."
        fix = f"rename the right one {record_path(path).name}, and put it beside this file."
        loader.report.error(Code.BAD_RECORD, reference.place, message, fix)
    return found[0] if len(found) == 1 else StoredRecord()


def _is_among(result: tuple[int | None, set[str]], rows: Sequence[tuple[int | None, set[str]]]) -> bool:
    """A row has both teams of a match, or one lancer of a heat."""
    return any(number == result[0] and names and names <= result[1] for number, names in rows)


def _vanished(key: FileReference, path: Path, record: Path) -> Problem:
    fix = (
        f"put the results file back. For a new season, run: pigtickler league new-season {quoted(path)} next.yaml. "
        f"To begin this one again, delete {record}."
    )
    return Problem(Code.RESULTS_VANISHED, key.place, "This league had results, and now has none.", fix)
