"""Starts next year's league file from this year's, keeping its comments and the order of its keys."""

import os
from collections.abc import Collection, Iterator
from pathlib import Path

from pigtickler.app.league.changing import league_of, read_season
from pigtickler.app.league.fixtures_csv import results_csv
from pigtickler.app.league.opening import OpenLeague
from pigtickler.app.league.record_keeping import next_record
from pigtickler.app.reading import load
from pigtickler.app.yaml_files.settings import Setting
from pigtickler.app.yaml_files.team_names import change_lists_of_teams
from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.digests import digest
from pigtickler.core.file_kinds import is_yaml, record_path, usual_results_path
from pigtickler.core.problems import Place, ProblemError, refusal
from pigtickler.core.words import listed, quoted
from pigtickler.formats.league.record_writing import record_text
from pigtickler.league.entrants.resolving import calendar_id
from pigtickler.league.record.contents import Record, RecordedTeam
from pigtickler.league.record.paper import PrintHistory
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import keyword
from pigtickler.storage.staging import OutputError, staged
from pigtickler.storage.yaml_edits import Data, Route, UneditableError, YamlText

_SERVE_AGAIN = ("decks", "tokens", "table-cards", "feats")
_THIS_SEASONS = ("joined", "replaces", "withdrawn", "deductions", "start", "skip_dates", "edition")


def start_new_season(path: Path, new: Path, loader: Loader) -> list[str]:
    """Gives what there is to say about it."""
    document = load(path, loader, {})
    if document is None or any(each.code is not Code.RESULTS_VANISHED for each in loader.report.errors):
        raise ProblemError(*loader.problems)
    league, loader.report = league_of(document, path), loader.report.without(Code.RESULTS_VANISHED)
    if os.path.isdir(new):  # noqa: PTH112 - Path.is_dir raises on an over-long name
        new /= path.name
    elif not is_yaml(new):
        new = new.with_name(f"{new.name}.yaml")
    results = usual_results_path(new)
    for each in (new, results, record_path(new)):
        if os.path.lexists(each):
            raise OutputError(f"{each} is already there, and a new season never overwrites. Give another name.")
    edition = calendar_id(f"after {league.record.calendar_id} {new.stem}")  # or last year's events would be moved
    files = {new: _next_years(league, new, results, edition, loader)}
    if league.results:
        files[results] = results_csv(league.season, with_fixtures=False)
        kept = {
            team: RecordedTeam(each.name, each.look, each.former_names, lancers=each.lancers)
            for team, each in next_record(league, printed=()).teams.items()
            if team not in league.season.league.withdrawn
        }
        printed = league.record.paper.printed or {}
        cut_out = {key: held for key, held in printed.items() if key.name in map(digest, _SERVE_AGAIN)}
        files[record_path(new)] = record_text(Record(kept, calendar_id=edition, paper=PrintHistory(cut_out)))
    trial = Loader(files, loader.within)
    with staged(new.parent) as staging:
        with trial.report.catching():  # too few teams may be left, until the new ones are added
            season = read_season(new, trial)
            if league.results and not season.league.swiss:  # a Swiss row would stand even if the teams were changed
                files[results] = results_csv(season)
        for target, data in files.items():
            staging.add(target, data)
    return [*_advice(league, new, results), *(f"First put this right: {each.message}" for each in trial.report.errors)]


def _next_years(league: OpenLeague, new: Path, results: Path, edition: str, loader: Loader) -> bytes:
    path = league.path
    try:
        text = _without_leavers(league)
        for route, value in list(_carried_forward(text.data, (), path.parent, new.parent, loader.files)):
            text = text.without(route) if value is None else text.with_value(route, value)
        for name, value in list(text.data.items()):
            by_name = _is(name, "walkovers") and isinstance(value, dict)
            is_in_the_record = _is(name, "renamed") and league.results
            if by_name or is_in_the_record or any(_is(name, each) for each in _THIS_SEASONS):
                text = text.without((name,))
            elif _is(name, "results"):
                text = text.with_value((name,), results.name)
        if not league.results:
            text = text.with_value(("edition",), edition[:8])
    except UneditableError:
        raise refusal(
            Code.SYNTAX, Place(str(path)), "This file cannot be copied for you.", "copy it, and edit the copy."
        ) from None
    return text.text.encode()


def _without_leavers(league: OpenLeague) -> YamlText:
    """A replacement takes its team's place in a group too."""
    top, settings = Setting.of_file(league.path), league.season.league

    def staying(names: list[Data]) -> list[Data]:
        teams = (settings.holder(team, limits.ROUNDS) for team in map(league.entrants.find, names) if team)
        return list(dict.fromkeys(team.name for team in teams if team not in settings.withdrawn))

    for index, shape in reversed(list(enumerate(league.file.teams or ()))):
        if shape and not shape.sign_up and league.entrants.find(shape.name or "") in settings.withdrawn:
            top.again()[league.file.entrants_key][index].remove()
    change_lists_of_teams(top, staying)
    return top.drafts.text_of(league.path)


def _carried_forward(
    data: Data, route: Route, old: Path, new: Path, files: Collection[Path]
) -> Iterator[tuple[Route, str | None]]:
    """Paths are made to start from the new file's folder, and last year's recruits are there from the start."""
    if route and _is(route[-1], "first_round"):
        yield route, None
    elif not isinstance(data, str):
        for step, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _carried_forward(value, (*route, step), old, new, files)
    elif (named := old / data.strip().replace("\\", "/")) in files and old.resolve() != new.resolve():
        yield route, Path(os.path.relpath(named, new)).as_posix()


def _is(key: object, name: str) -> bool:
    return keyword(str(key)) == keyword(name)


def _advice(league: OpenLeague, new: Path, results: Path) -> Iterator[str]:
    settings = league.season.league
    yield f"Wrote {new}" + (f", with no results in {results.name}." if league.results else ".")
    if settings.calendar.start:
        yield "Last year's dates are left out: give it a start, and any skip_dates."
    if left := listed(team.name for team in settings.withdrawn):
        is_in_a_sheet = any(shape and shape.sign_up for shape in league.file.teams or ())
        yield f"{left} left last season: {'correct the sign-up sheet' if is_in_a_sheet else 'left out of teams'}."
    elsewhere = (
        lancer for team in settings.teams for lancer in team.lancers if lancer.source.place.file != str(league.path)
    )
    if recruits := [lancer.label for lancer in elsewhere if lancer.first_round > 1]:
        yield f"Remove first_round from {listed(recruits)}, in the team's own file."
    yield f"Check its title and teams, then run: pigtickler build {quoted(new)}"
