"""A league's round on the screen, and each match's form: the score, where and when, and what each lancer did."""

import re
from collections.abc import Mapping
from pathlib import Path

from pigtickler.app.league.changing import changing_league
from pigtickler.app.league.heats import with_finishes
from pigtickler.app.league.lancer_cells import tally_cells
from pigtickler.app.league.opening import OpenLeague
from pigtickler.app.league.results import Approval, save_row
from pigtickler.app.studio.file_list import day_of
from pigtickler.core.codes import Code
from pigtickler.core.digests import digest
from pigtickler.core.problems import Place, refusal
from pigtickler.core.words import clock, long_date, shortened
from pigtickler.formats.league.lancer_columns import Tally, name_in_a_cell, strangers
from pigtickler.formats.league.results import ResultRow
from pigtickler.formats.sheets.results import RESULT_COLUMNS, TALLY_COLUMNS
from pigtickler.game.teams import Team
from pigtickler.league.fixture import ABSENT, Finish, Fixture, Outcome
from pigtickler.league.rounds import Round
from pigtickler.league.season import Season
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import Pairs, Scalar
from pigtickler.storage.spreadsheets.csv_text import as_cell

_FORM = Place.option("score")
_NUMBER = r"[0-9]{1,6}"
_MOVES = {"date": r"\d{4}-\d\d-\d\d", "time": r"\d\d:\d\d", "pitch": _NUMBER}

_Entries = Mapping[tuple[Team, Tally], list[str]]


def round_in_view(season: Season, asked: int) -> Round:
    """The one asked for, else the one that is being played. A manual league begins with none."""
    if 0 < asked <= len(season.rounds):
        return season.rounds[asked - 1]
    drawn = (each for each in reversed(season.rounds) if each.fixtures)
    return season.next_round or next(drawn, Round(1, None, season.scenarios[0], ()))


def save_result(path: Path, changed: Mapping[str, str], loader: Loader, approve: Approval) -> None:
    """`changed` names the match, and has only the boxes that were changed. In a manual league it may be a new one."""
    with changing_league(path, loader) as (league, file):
        named = _fixture({name: changed.get(name, "") for name in ("round", "home", "away")}, league)
        meetings = (match for round_ in league.season.rounds for match in round_.matches)
        before = next((each for each in meetings if (each.round, each.pairing) == (named.round, named.pairing)), named)
        before = before if before.home is named.home else before.swapped()
        form = result_form(before) | dict(changed)
        if changed.get("outcome") == Outcome.POSTPONED:
            form |= {"home_rumps": "", "away_rumps": ""}
        kept = _unrecognised(before, league)
        was, now = _details(before, result_form(before), kept), _details(before, form, kept)
        details = {name: value for name, value in now.items() if value != was[name]}
        save_row(league, file, _fixture(form, league), details, loader, approve)


def save_heat(path: Path, changed: Mapping[str, str], loader: Loader, approve: Approval) -> None:
    """`changed` names the heat, and has only the boxes that were changed. With no rumps at all, it is cleared."""
    with changing_league(path, loader) as (league, file):
        heats = (heat for round_ in league.season.rounds for heat in round_.matches)
        before = next((each for each in heats if _which_heat(each).items() <= changed.items()), None)
        if before is None:
            raise refusal(Code.UNSCHEDULED_RESULT, _FORM, "The heats have been drawn again.", "look at the new draw.")
        was = result_form(before)
        form, finishes = was | dict(changed), {}
        for seat, team in enumerate(before.teams):
            place = _typed(form[f"place_{seat}"], _NUMBER, f"The place of {team.name}")
            if typed := form[f"rumps_{seat}"].strip():
                is_absent = typed == "-" or ABSENT.startswith(typed.casefold())
                rumps = None if is_absent else int(_typed(typed, f"-?{_NUMBER}", f"The rumps of {team.name}"))
                finishes[team] = Finish(team, rumps, int(place) if place and not is_absent else None)
        heat = with_finishes(before, finishes, league) if finishes else before.as_drawn()
        moves = {name: value for name, value in _moves(form).items() if form[name] != was[name]}
        save_row(league, file, heat, moves, loader, approve)


def _which_heat(heat: Fixture) -> dict[str, str]:
    return {"round": str(heat.round), "heat": digest([heat.heat, *(team.name for team in heat.teams)])}


def result_form(match: Fixture) -> dict[str, str]:
    day, time, pitch, _ = match.move
    form = {"date": day.isoformat() if day else "", "time": clock(time) if time else "", "pitch": str(pitch or "")}
    if match.heat:
        for seat, finish in enumerate(match.finishes or [None] * len(match.teams)):
            form |= {f"rumps_{seat}": str(finish or ""), f"place_{seat}": str((finish and finish.place) or "")}
        return form | _which_heat(match)
    form["outcome"] = match.outcome or ""
    form["home_rumps"], form["away_rumps"] = map(str, match.rumps or ("", ""))
    for each in match.lancer_results:
        end = "home" if each.team is match.home else "away"
        for tally, amount in ((Tally.SCORERS, each.rumps), (Tally.DEAD, int(each.dead)), (Tally.DAMAGE, each.damage)):
            if amount:
                name = f"{end}_{tally}_{each.lancer.number}"
                form[name] = str(int(form.get(name, 0)) + amount)
    return form


def _fixture(form: Mapping[str, str], league: OpenLeague) -> Fixture:
    cells = Pairs([(Scalar(name, _FORM), Scalar(form.get(name, ""), _FORM)) for name in RESULT_COLUMNS], _FORM)
    row = ResultRow.read(cells, loader := Loader())
    if row.home_rumps is not None and row.outcome is Outcome.POSTPONED:
        del row.values["outcome"]
    fixture = row.fixture(league.entrants, loader)
    loader.require_no_errors()
    assert fixture
    return fixture


def _unrecognised(match: Fixture, league: OpenLeague) -> _Entries:
    """What its row says of lancers whom the form has no box for. Saving the form must not wipe it out."""
    own = tally_cells(league, [match.source.place] if match.source else [])
    return {(cell.team, cell.tally): strangers(cell.text, cell.team) for cell in own}


def _moves(form: Mapping[str, str]) -> dict[str, str]:
    cells = {name: _typed(form[name], pattern, f"The {name}") for name, pattern in _MOVES.items()}
    if day := day_of(cells["date"]):
        cells["date"] = long_date(day)  # in figures, a spreadsheet would save it again as its country writes them
    return cells


def _details(match: Fixture, form: Mapping[str, str], kept: _Entries) -> dict[str, str]:
    cells = _moves(form)
    for column, (end, tally) in TALLY_COLUMNS.items():
        team, named = match.teams[0 if end == "home" else 1], []
        for lancer in team.lancers:
            amount = _typed(form.get(f"{column}_{lancer.number}", ""), _NUMBER, f"The number for {lancer.label}")
            if int(amount or 0):
                named.append(name_in_a_cell(lancer, team) + ("" if tally is Tally.DEAD else f" {amount}"))
        cells[column] = as_cell(", ".join([*named, *kept.get((team, tally), ())]))
    return cells


def _typed(text: str, pattern: str, what: str) -> str:
    if text.strip() and not re.fullmatch(pattern, text.strip()):
        raise refusal(Code.BAD_VALUE, _FORM, f"Not saved yet. {what} cannot be {shortened(text)}.", "use figures only.")
    return text.strip()
