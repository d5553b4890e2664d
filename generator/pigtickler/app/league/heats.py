"""Records one heat of a league of individuals, whole or not at all."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pigtickler.app.answers import season_news
from pigtickler.app.league.changing import changing_league
from pigtickler.app.league.opening import OpenLeague
from pigtickler.app.league.results import Changed, save_row
from pigtickler.core.codes import Code
from pigtickler.core.language import ENGLISH
from pigtickler.core.problems import Place, refusal
from pigtickler.core.words import dotted, listed, quoted
from pigtickler.formats.league.scores import RUMPS_OR_ABSENT
from pigtickler.formats.shapes import mistake
from pigtickler.game.teams import Team
from pigtickler.league.entrants.as_written import TeamName
from pigtickler.league.entrants.teams import Entrants
from pigtickler.league.fixture import ABSENT, Finish, Fixture
from pigtickler.league.results.heat_checks import not_riding
from pigtickler.league.season import Season
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import Scalar
from pigtickler.storage.text import tidy
from pigtickler.wording.fixtures import fixture_line


class HeatRequest(NamedTuple):
    scores: Sequence[str]  # each as Ada=5
    order: str = ""  # the names from first place to last, with commas between
    round: int | None = None
    replace: bool = False


def record_heat(path: Path, request: HeatRequest, loader: Loader) -> Changed:
    with changing_league(path, loader) as (league, file):
        if not league.season.league.heats:
            fix = f"use: pigtickler league result {quoted(path)} HOME AWAY 10-7"
            raise refusal(Code.BAD_VALUE, Place(str(path)), "This is a league of teams.", fix)
        finishes = _as_typed(request, league.entrants, loader)
        heat = _heat_for(finishes, request, league)
        after, notes = save_row(league, file, with_finishes(heat, finishes, league), {}, loader)
    saved = next(each for each in after.season.rounds[heat.round - 1].fixtures if each.heat == heat.heat)
    line = fixture_line(ENGLISH, after.season.rounds[heat.round - 1], saved)
    recorded = f"Recorded in {dotted(line.name, line.heading)}: {line.result}."
    return Changed(after.season, [recorded, *notes, season_news.next_step(after.season, path)])


def with_finishes(heat: Fixture, finishes: Mapping[Team, Finish], league: OpenLeague) -> Fixture:
    """Only a lancer who has withdrawn may be left out."""
    has_left = partial(league.season.league.has_left, number=heat.round)
    if missing := [team.name for team in heat.teams if team not in finishes and not has_left(team)]:
        message = f"{listed(missing)} rode in {heat} too, and a heat is saved whole."
        raise refusal(Code.MISSING_KEY, Place.option("scores"), message, f"give his rumps, or {missing[0]}={ABSENT}.")
    return heat.as_drawn()._replace(finishes=tuple(finishes.get(team, Finish(team)) for team in heat.teams))


def _as_typed(request: HeatRequest, entrants: Entrants, loader: Loader) -> dict[Team, Finish]:
    place, finishes = Place.option("scores"), {}
    for typed in request.scores:
        name, _, amount = typed.rpartition("=")
        if not name.strip():
            raise mistake(Scalar(typed, place), "a name and his rumps", 'write it as Ada=5, or "Ada Byron=5".')
        team, rumps = (
            entrants.named(TeamName(tidy(name), place)),
            RUMPS_OR_ABSENT.read(Scalar(tidy(amount), place), loader),
        )
        if team in finishes:
            raise refusal(Code.DUPLICATE_RESULT, place, f"{team.name} is given twice.", "give each lancer once.")
        finishes[team] = Finish(team, None if isinstance(rumps, str) else rumps)
    return _in_order(finishes, request.order, entrants) if request.order else finishes


def _in_order(finishes: Mapping[Team, Finish], order: str, entrants: Entrants) -> dict[Team, Finish]:
    """Those who are not named follow by their rumps, and one who was absent has no place."""
    place = Place.option("order")
    names = entrants.rejoined([TeamName(tidy(name), place) for name in order.split(",") if name.strip()])
    teams = list(map(entrants.named, names))
    if len(set(teams)) < len(teams) or not finishes.keys() >= set(teams):
        fix = f"name each of {listed(team.name for team in finishes)} once, the winner first."
        raise refusal(Code.BAD_VALUE, place, "The order has a lancer twice, or one who has no rumps here.", fix)
    rode = enumerate((team for team in teams if finishes[team].rumps is not None), 1)
    return {**finishes, **{team: finishes[team]._replace(place=number) for number, team in rode}}


def _heat_for(finishes: Mapping[Team, Finish], request: HeatRequest, league: OpenLeague) -> Fixture:
    season, place = league.season, Place(str(league.path))
    heats = [heat for round_ in season.rounds for heat in round_.matches if request.round in (None, heat.round)]
    having = [heat for heat in heats if heat.pairing >= finishes.keys()]
    wanted = [heat for heat in having if heat.pairing == finishes.keys()] or having
    if not wanted:
        raise refusal(Code.UNSCHEDULED_RESULT, place, *_no_such_heat(list(finishes), request.round, season))
    played = [heat for heat in wanted if heat.played]
    waiting = [heat for heat in wanted if not heat.played]
    same = [heat for heat in played if _as_entered(heat.finishes) >= _as_entered(finishes.values())]
    if request.replace:
        choices = played or waiting
        is_sure = len(choices) == 1
    elif waiting:
        is_due = season.next_round is not None and season.next_round.number == waiting[0].round
        choices, is_sure = waiting, not same and (is_due or len(wanted) == 1)
    elif same:
        return same[0]
    else:
        row, message = played[-1].source, f"Round {played[-1].round} already has a result for {played[-1]}."
        raise refusal(Code.DUPLICATE_RESULT, row.place if row else place, message, "to correct it, add --replace.")
    if not is_sure:
        message = f"These lancers ride together in rounds {listed(heat.round for heat in wanted)}."
        raise refusal(Code.AMBIGUOUS_MATCH, place, message, f"say which, as with --round {choices[0].round}.")
    return choices[0]


def _as_entered(finishes: Iterable[Finish]) -> set[tuple[Team, int | None, int | None]]:
    return {(each.team, each.rumps, each.place) for each in finishes}


def _no_such_heat(lancers: Sequence[Team], number: int | None, season: Season) -> tuple[str, str]:
    """Points to the heat that has most of them."""
    rounds = [each for each in season.rounds if number in (None, each.number)]
    heats = [(round_, heat) for round_ in rounds for heat in round_.matches if heat.pairing.intersection(lancers)]
    if not heats:
        return not_riding(season.schedule, lancers[0], number or 1)
    round_, heat = max(heats, key=lambda each: (len(each[1].pairing.intersection(lancers)), each[1].pending))
    message = f"{listed(team.name for team in lancers)} are not in one heat{f' of round {number}' if number else ''}."
    return message, f"in {round_}, {heat} has {listed(team.name for team in heat.teams)}."
