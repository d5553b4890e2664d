"""Changes a league's results file: one result, or the rows of its fixtures."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pigtickler.app.answers import season_news
from pigtickler.app.league.changing import changing_league, league_despite_row_errors
from pigtickler.app.league.fixtures_csv import missing_rows, results_csv, rows_of
from pigtickler.app.league.lancer_cells import tally_cells
from pigtickler.app.league.opening import OpenLeague
from pigtickler.app.league.record_keeping import keep_record, moves_in_words, news, next_record, what_changed
from pigtickler.core.codes import Code
from pigtickler.core.file_kinds import record_path
from pigtickler.core.language import ENGLISH
from pigtickler.core.problems import Place, Problem, ProblemError, Severity, refusal
from pigtickler.core.words import counted, listed, quoted
from pigtickler.formats.league.record_writing import record_text
from pigtickler.formats.league.results import ResultRow, read_results, sheet_for
from pigtickler.formats.league.scores import ROUND, SCORE, Score
from pigtickler.formats.shapes import attempt, mistake
from pigtickler.formats.sheets.verdicts import says_not_played
from pigtickler.league.entrants.as_written import TeamName
from pigtickler.league.fixture import FORFEITS, Fixture
from pigtickler.league.league import Format
from pigtickler.league.season import Season
from pigtickler.storage.loader import FileReference, Loader
from pigtickler.storage.nodes import Scalar
from pigtickler.storage.safe_saving import is_open_elsewhere, save_whole
from pigtickler.storage.spreadsheets.columns import STATUS
from pigtickler.storage.spreadsheets.edits import Edits, Values, edited
from pigtickler.storage.spreadsheets.rows import Sheet, Spreadsheet
from pigtickler.storage.staging import as_output_error
from pigtickler.storage.text import tidy
from pigtickler.wording.league import round_name

# Warnings that still have to be given after the change has removed their cause.
_ABOUT_THE_FILES = (Code.BAD_RECORD, Code.RECORD_REBUILT, Code.SIMILAR_FILE)


Approval = Callable[[Sequence[str]], None]  # is told what else a change would do, and raises to stop it


def anything(moves: Sequence[str]) -> None:
    """An `Approval` for callers that say afterwards what has moved."""


class Changed(NamedTuple):
    season: Season
    notes: list[str]


class ResultRequest(NamedTuple):
    home: str
    away: str
    score: str
    round: int | None = None
    replace: bool = False


def record_result(path: Path, request: ResultRequest, loader: Loader) -> Changed:
    with changing_league(path, loader) as (league, file):
        if league.season.league.heats:
            fix = f"use: pigtickler league heat {quoted(path)} NAME=RUMPS ..."
            raise refusal(Code.BAD_VALUE, Place(str(path)), "This is a league of heats.", fix)
        result = _as_typed(request, league, loader)
        fixture = _fixture_for(result, request, league)
        result = (result if result.home is fixture.home else result.swapped())._replace(round=fixture.round)
        after, notes = save_row(league, file, result, {}, loader)
    name = next(
        (round_name(ENGLISH, each, result) for each in league.season.rounds[result.round - 1 :]),
        f"Round {result.round}",
    )
    ends = FORFEITS.get(result.outcome, ()) if result.outcome else ()
    conceding = [team.name for team, gave_up in zip(result.teams, ends, strict=False) if gave_up]
    score = f"conceded by {listed(conceding)}" if conceding else Score(result.rumps, result.outcome)
    recorded = f"Recorded in {name}: {result}, {score}."
    return Changed(after.season, [recorded, *notes, season_news.next_step(after.season, path)])


def save_row(
    league: OpenLeague,
    file: FileReference,
    result: Fixture,
    details: Values,
    loader: Loader,
    approve: Approval = anything,
) -> tuple[OpenLeague, list[str]]:
    """`details` are the row's other cells. Gives the league as it then stands, and what there is to say."""
    if loader.report.has(Code.SIMILAR_FILE):
        raise ProblemError(
            *(replace(each, severity=Severity.ERROR) for each in loader.problems if each.code is Code.SIMILAR_FILE)
        )
    sheet = results_sheet(league, file)
    cleared = _tallies_of_lost_score(result, league)
    edits = _heat_edits if result.heat else _edits
    data = edited(sheet, edits(result, {**dict.fromkeys(cleared, ""), **details}, league, sheet), file)
    # The round is fixed as it stood, so that its first result cannot pair the rest of it differently.
    record = next_record(league, [result.round])
    record = record if result.decided else record.without_result(result)
    fixed = {} if loader.report.failed else {record_path(league.path): record_text(record)}
    try:
        after = reopened(league, loader, {file.path: data, **fixed})._replace(stored=league.stored)
    except ProblemError as error:
        raise ProblemError(*(_blaming_a_later_result(each, result, league) for each in error.problems)) from None
    clashes = [each.message for each in loader.problems if each.code is Code.DOUBLE_BOOKING]
    lost = [f"These would go with the score: {'; '.join(cleared.values())}."] if cleared else []
    if result.outcome and not result.rumps and (score := league.season.schedule.results.of(result).rumps):
        lost.insert(0, f"The score of {result}, {Score(score)}, would be erased.")
    approve([*lost, *moves_in_words(after), *clashes])
    notes = save_results(league, file, data)
    notes += [f"These went with the old score: {'; '.join(cleared.values())}."] if cleared else []
    notes += dict.fromkeys([*what_changed(league), *news(after)])
    if not loader.report.failed:
        notes += keep_record(after, next_record(after, ()), loader.report)
    return after, notes


def _blaming_a_later_result(problem: Problem, result: Fixture, league: OpenLeague) -> Problem:
    """A correction can undo the pairing of a match that has been played since."""
    for round_ in league.season.rounds[result.round :] if problem.code is Code.UNSCHEDULED_RESULT else ():
        for match in round_.matches:
            rows = [match.source, *(each.source for each in match.finishes)]
            if problem.place.row in [row.place for row in rows if row]:
                played = f"{match} ({round_name(ENGLISH, round_, match)})"
                message = f"{played} was played because of this result, and would not stand."
                return replace(problem, message=message, fix="clear that match's score first.")
    return problem


def update_rows(path: Path, loader: Loader) -> Changed:
    with changing_league(path, loader) as (league, file):
        loader.require_no_errors()
        data, notes = with_current_rows(league, file)
        after = reopened(league, loader, {file.path: data})
        notes += save_results(league, file, data)
    return Changed(after.season, [*notes, season_news.next_step(after.season, path)])


def with_current_rows(league: OpenLeague, file: FileReference) -> tuple[bytes, list[str]]:
    """The results file with a row for every fixture and none that is stale, and what that took."""
    sheet = results_sheet(league, file)
    if league.sheet is None:
        return sheet.data, [f"Created {file.path}, with a row for each fixture."]
    stale = set(league.stale_rows)
    added = [_new_row(row, sheet) for row in missing_rows(league.season)]
    edits = Edits(dropped=stale - sheet.annotated, added=added)
    notes = [f"{file.path}: {counted(len(added), 'row')} added, {len(edits.dropped)} dropped."]
    if kept := sorted(stale & sheet.annotated):
        notes.append(f"Row {listed(place.line for place in kept)} is no longer a fixture, but has notes in it.")
    return (edited(sheet, edits, file) if added or edits.dropped else sheet.data), notes


def results_sheet(league: OpenLeague, file: FileReference) -> Spreadsheet:
    """The results file, or the one that a build would create."""
    if league.sheet:
        return league.sheet
    if file.path.suffix.lower() != ".csv":
        fix = "name a .csv file in results, or save fixtures.csv from a build under this name."
        raise refusal(
            Code.FILE_NOT_FOUND, file.place, f"There is no {file.path}, and only a CSV file can be created.", fix
        )
    sheet = read_results(file, Loader({file.path: results_csv(league.season)}), league.season.league.heats).sheet
    assert sheet
    return sheet


def reopened(league: OpenLeague, loader: Loader, unsaved: Mapping[Path, bytes]) -> OpenLeague:
    """The league as it would be with these files, unless that has a new error. Its problems become the loader's."""
    trial = Loader(unsaved, loader.within)
    after = league_despite_row_errors(league.path, trial)
    known = {(each.code, each.message) for each in loader.report.errors}
    if new := [each for each in trial.report.errors if (each.code, each.message) not in known]:
        raise ProblemError(*(replace(each, facts={**each.facts, "after_change": True}) for each in new))
    trial.report.add(each for each in loader.problems if each.code in _ABOUT_THE_FILES)
    loader.report = trial.report
    return after


def save_results(league: OpenLeague, file: FileReference, data: bytes) -> list[str]:
    before = league.sheet.data if league.sheet else None
    if data == before:
        return []
    with as_output_error(file.path):
        file.path.parent.mkdir(parents=True, exist_ok=True)
    save_whole(file.path, data, expected=before)
    if is_open_elsewhere(file.path):
        return [f"{file.path} is open in a spreadsheet program. Close it there without saving, or this will be undone."]
    return []


def _as_typed(request: ResultRequest, league: OpenLeague, loader: Loader) -> Fixture:
    home = league.entrants.named(TeamName(tidy(request.home), Place.option("home")))
    away = league.entrants.named(TeamName(tidy(request.away), Place.option("away")))
    if home is away:
        raise refusal(Code.BAD_VALUE, Place.option("away"), f"{home.name} cannot play itself.", "name its opponent.")
    typed = Scalar(request.score, Place.option("score"))
    rumps, outcome = SCORE.read(typed, loader)
    if rumps is None and outcome is None:
        raise mistake(typed, "a score", "write it as 10-7.")
    return Fixture(request.round or 0, home, away, rumps, outcome)


def _fixture_for(result: Fixture, request: ResultRequest, league: OpenLeague) -> Fixture:
    season, place = league.season, Place(str(league.path))
    meetings = [match for round_ in season.rounds for match in round_.matches if match.pairing == result.pairing]
    wanted = [match for match in meetings if request.round in (None, match.round)]
    if not wanted and season.league.schedule is Format.MANUAL and request.round:
        return result
    if not wanted:
        raise refusal(Code.UNSCHEDULED_RESULT, place, *_no_such_fixture(result, meetings, season))
    played = [match for match in wanted if match.played]
    choices = played if request.replace and played else [match for match in wanted if not match.played]
    same = [match for match in played if set(match.sides()) == set(result.sides())]
    if not choices and same:
        return same[0]
    if not choices:
        last = played[-1]
        message = f"{last} in round {last.round} already has a result: {Score(last.rumps, last.outcome)}."
        row = last.source.place if last.source else place
        raise refusal(Code.DUPLICATE_RESULT, row, message, "to correct it, add --replace.", round=last.round)
    in_order = season.league.schedule is Format.SERIES and not request.replace
    # A return match that is not yet due may have been meant as a correction of the first.
    is_early = played and season.next_round and choices[0].round > season.next_round.number
    if (len(choices) > 1 and not in_order) or ((same or is_early) and not request.replace):
        message = f"{result} meet in round {listed(match.round for match in wanted)}."
        fix = f"say which, as with --round {choices[0].round}{', or correct one with --replace' if played else ''}."
        raise refusal(Code.AMBIGUOUS_MATCH, place, message, fix, round=choices[0].round)
    return choices[0]


def _no_such_fixture(result: Fixture, meetings: Sequence[Fixture], season: Season) -> tuple[str, str]:
    if meetings:
        return (
            f"{result} is no fixture of round {result.round}.",
            f"they meet in round {listed(each.round for each in meetings)}.",
        )
    if season.league.schedule is Format.MANUAL:
        return f"{result} has no row yet.", "say which round it was played in, with --round."
    waiting = [match for round_ in season.rounds for match in round_.to_play if match.pairing & result.pairing]
    fix = f"those teams have {listed(waiting[:4])} to play." if waiting else "enter every earlier result first."
    return f"{result} is not a fixture so far.", fix


def _tallies_of_lost_score(result: Fixture, league: OpenLeague) -> dict[str, str]:
    """What its row says of lancers, by the column as this result has the teams, if the score is being taken away."""
    before = result if result.heat else league.season.schedule.results.of(result)
    if result.rumps or not (before.rumps and before.source):
        return {}
    cells = tally_cells(league, [before.source.place])
    return {f"{'home' if cell.team is result.home else 'away'}_{cell.tally}": cell.text for cell in cells}


def _edits(result: Fixture, details: Values, league: OpenLeague, spreadsheet: Spreadsheet) -> Edits:
    """A match's row keeps its teams the way round that it has them."""
    for sheet, row in [(each, row) for each in spreadsheet.sheets for row in each.rows]:
        teams = [
            league.entrants.find(cell.text) for end in ("home", "away") if isinstance(cell := row.get(end), Scalar)
        ]
        if set(teams) == result.pairing and ResultRow.read(row, Loader()).round == result.round:
            if teams[0] is not result.home:
                result, details = result.swapped(), {_other_end(name): value for name, value in details.items()}
            stale = {STATUS: ""} if says_not_played(row.text(STATUS)) else {}
            values = _in_columns({**rows_of(result)[0], **details, **stale}, sheet)
            if row.place in spreadsheet.pasted:
                return Edits(dropped={row.place}, added=[(row.place, values)])
            return Edits({row.place: {name: values[name] for name in values if name not in ("round", "home", "away")}})
    return Edits(added=[_new_row({**rows_of(result)[0], **details}, spreadsheet)])


def _heat_edits(heat: Fixture, details: Values, league: OpenLeague, spreadsheet: Spreadsheet) -> Edits:
    """Each lancer has one row a round, whichever heat it was written for."""
    edits, places = Edits(), defaultdict(list)
    for row in spreadsheet.rows:
        if attempt(ROUND, row.get("round") or Scalar("", row.place), Loader()) == heat.round:
            places[league.entrants.find(row.text("lancer"))].append(row.place)
    for team, values in zip(heat.teams, rows_of(heat), strict=True):
        usable = [place for place in places[team] if place not in spreadsheet.pasted][:1]
        edits.dropped.update(set(places[team]) - set(usable))
        if usable:
            cells = {name: value for name, value in values.items() if name not in ("round", "lancer")}
            edits.changed[usable[0]] = {**cells, **details}
        else:
            edits.added.append(_new_row({**values, **details}, spreadsheet))
    return edits


def _new_row(values: Values, spreadsheet: Spreadsheet) -> tuple[Place, Values]:
    sheet = sheet_for(int(values["round"]), spreadsheet) if spreadsheet.sheets[0].name else spreadsheet.sheets[0]
    return sheet.place, _in_columns(values, sheet)


def _other_end(column: str) -> str:
    end, mark, rest = column.partition("_")
    return {"home": "away", "away": "home"}.get(end, end) + mark + rest


def _in_columns(values: Mapping[str, str | int], sheet: Sheet) -> dict[str, str | int]:
    """Writes a result for a file that has one column for the whole score."""
    placed = dict(values)
    if "score" in sheet.header.columns.values():
        rumps = [str(placed.pop(name)) for name in ("home_rumps", "away_rumps")]
        # With a hyphen, a spreadsheet would take it for a date, or a debt for a formula.
        placed["score"] = "–".join(rumps).replace("-", "−") if all(rumps) else ""
    return placed
