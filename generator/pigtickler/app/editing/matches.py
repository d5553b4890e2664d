"""One match of a league, as its form has it: the score, where and when, and what each lancer did."""

import re
from collections.abc import Mapping
from pathlib import Path

from pigtickler.app.leagues import changing_league
from pigtickler.app.results import Approval, save_row
from pigtickler.core.matching import team_key
from pigtickler.core.problems import Place
from pigtickler.core.words import clock
from pigtickler.file_io.csv_text import as_cell
from pigtickler.file_io.loader import Loader
from pigtickler.file_io.nodes import Pairs, Scalar
from pigtickler.file_keys.exploit_cells import Tally
from pigtickler.file_keys.results_file import RESULT_COLUMNS, TALLY_COLUMNS, ResultRow
from pigtickler.game.teams import Lancer, Team
from pigtickler.league.fixture import Fixture, Outcome
from pigtickler.league.rounds import Round
from pigtickler.league.season import Season

_PLAIN_NAME = re.compile(r"[^,;&\d]+")


def round_in_view(season: Season, asked: int) -> Round:
    """The one asked for, else the one that is being played. A manual league begins with none."""
    if 0 < asked <= len(season.rounds):
        return season.rounds[asked - 1]
    drawn = (each for each in reversed(season.rounds) if each.fixtures)
    return season.next_round or next(drawn, Round(1, None, season.scenarios[0], ()))


def save_match(path: Path, form: Mapping[str, str], loader: Loader, approve: Approval) -> None:
    """Only the cells that the form has changed are written. In a manual league it may be a new fixture."""
    with changing_league(path, loader) as (league, file):
        row = ResultRow.read(_cells({name: form.get(name, "") for name in RESULT_COLUMNS}), trial := Loader())
        if row.home_rumps is not None and row.outcome is Outcome.POSTPONED:
            del row.values["outcome"]
        result = row.fixture(league.entrants, trial)
        trial.require_no_errors()
        assert result
        meetings = (match for round_ in league.season.rounds for match in round_.matches)
        before = next(
            (each for each in meetings if (each.round, each.pairing) == (result.round, result.pairing)), result
        )
        was, now = _details(before, match_form(before)), _details(before, form)
        save_row(
            league, file, result, {name: value for name, value in now.items() if value != was[name]}, loader, approve
        )


def match_form(match: Fixture) -> dict[str, str]:
    day, time, pitch = match.move
    form = {"date": day.isoformat() if day else "", "time": clock(time) if time else "", "pitch": str(pitch or "")}
    for each in match.exploits:
        end = "home" if each.team is match.home else "away"
        for tally, amount in ((Tally.SCORERS, each.rumps), (Tally.DEAD, int(each.dead)), (Tally.DAMAGE, each.damage)):
            if amount:
                name = f"{end}_{tally}_{each.lancer.number}"
                form[name] = str(int(form.get(name, 0)) + amount)
    return form


def _details(match: Fixture, form: Mapping[str, str]) -> dict[str, str]:
    cells = {name: "".join(re.findall(r"^\d[\d:-]*$", form.get(name, ""))) for name in ("date", "time", "pitch")}
    for column, (end, tally) in TALLY_COLUMNS.items():
        team = match.teams[0 if end == "home" else 1]
        amounts = ((lancer, form.get(f"{column}_{lancer.number}", "").strip()) for lancer in team.lancers)
        named = [
            _called(lancer, team) + ("" if tally is Tally.DEAD else f" {amount}")
            for lancer, amount in amounts
            if amount.isdecimal() and int(amount)
        ]
        cells[column] = as_cell(", ".join(named))
    return cells


def _called(lancer: Lancer, team: Team) -> str:
    """By his number, if his name could be misread in a list."""
    is_alone = sum(team_key(each.name) == team_key(lancer.name) for each in team.lancers) == 1
    is_plain = _PLAIN_NAME.fullmatch(lancer.name) and " and " not in lancer.name
    return lancer.name if is_alone and is_plain else f"No.{lancer.number}"


def _cells(values: Mapping[str, str]) -> Pairs:
    place = Place.option("score")
    return Pairs([(Scalar(name, place), Scalar(text, place)) for name, text in values.items()], place)
