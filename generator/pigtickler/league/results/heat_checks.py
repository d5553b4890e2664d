"""Holds the rows of a league of heats against its draw. Each row is one lancer's ride."""

from collections.abc import Iterator, Sequence

from pigtickler.core.codes import Code
from pigtickler.core.problems import Place, Problem, Severity, warning
from pigtickler.core.words import listed
from pigtickler.game.team_checks import repeats
from pigtickler.game.teams import Team
from pigtickler.league.fixture import ABSENT, Fixture
from pigtickler.league.schedule import Schedule
from pigtickler.league.season import Season


def heat_row_problems(schedule: Schedule) -> Iterator[Problem]:
    heats, entered = _heat_of_each(schedule), {(row.round, row.home) for row in schedule.results.entered}
    for first, again in repeats(schedule.results.entered, lambda row: (row.round, row.home)):
        message = (
            f"{again.home.name} already has a result in round {again.round}, in row {_cell(first, 'lancer').line}."
        )
        yield Problem(Code.DUPLICATE_RESULT, _cell(again, "lancer"), message, "delete one of the two rows.")
    for row in schedule.results.entered:
        if (heat := heats.get((row.round, row.home))) is None:
            yield Problem(Code.UNSCHEDULED_RESULT, _cell(row, "round"), *not_riding(schedule, row.home, row.round))
        elif heat.heat != row.heat:
            message = f"{row.home.name} is in {heat} of round {row.round}, and not in heat {row.heat}."
            yield Problem(Code.UNSCHEDULED_RESULT, _cell(row, "heat"), message, "correct the heat or the name.")
        elif (place := row.finishes[0].place) and place > len(heat.teams):
            message = f"There is no place {place} in a heat of {len(heat.teams)}."
            yield Problem(Code.BAD_VALUE, _cell(row, "place"), message, "correct the place.")
    for heat in (each for heats in schedule.all_rounds for each in heats):
        yield from _heat_problems(
            heat, schedule, [team.name for team in heat.teams if (heat.round, team) not in entered]
        )
    if schedule.rebuilt:
        message = "The rows have another draw than this file gives, and no record explains it. They stand."
        key = schedule.league.source.at("results")
        yield warning(Code.RECORD_REBUILT, key, message, "if they are right, a build records them.")


def not_riding(schedule: Schedule, lancer: Team, number: int) -> tuple[str, str]:
    """Why he has no heat in that round, and what to do about it."""
    league, last = schedule.league, len(schedule.all_rounds)
    if number > last:
        return f"There is no round {number}: the last is round {last}.", "correct the round, or raise rounds."
    if not schedule.all_rounds[number - 1] and schedule.is_drawn_from_results(number):
        return "The final is not drawn yet.", "enter every heat before it first."
    if schedule.is_drawn_from_results(number):
        names = listed(team.name for team in schedule.all_rounds[-1][0].teams)
        return f"{lancer.name} is not in the final.", f"it is between {names}."
    key = "withdrawn" if league.has_left(lancer, number) else "joined"
    return f"{lancer.name} has no heat in round {number}.", f"correct the row, or his round under {key}."


def stale_heat_rows(schedule: Schedule) -> list[Fixture]:
    """Blank rows that are no longer in the draw."""
    heats = _heat_of_each(schedule)
    blank = (row for row in schedule.results.rows if row.blank)
    return [row for row in blank if row.heat != heats.get((row.round, row.home), row._replace(heat=0)).heat]


def heat_score_problems(season: Season) -> Iterator[Problem]:
    """A club's rule may take a score past the target, but hardly to twice that."""
    for round_ in season.rounds:
        game = round_.scenario
        target = None if Code.ODD_SCORE in game.allow else game.victory.rumps
        for _, rumps, _, row in (finish for heat in round_.fixtures for finish in heat.finishes):
            if rumps and rumps < 0 and not game.may_change_scores:
                yield Problem(
                    Code.BAD_VALUE, row.at("rumps"), f"No rule of {game.name} takes rumps away.", "correct it."
                )
            elif rumps and target and rumps > target * (2 if game.adds_to_scores else 1):
                message = f"{rumps} rumps is more than the {target} that win {game.name}."
                fix = "correct the score. If it is right, add allow: [odd-score] to the scenario."
                severity = Severity.ERROR if rumps > 2 * target and not game.may_add_to_scores else Severity.WARNING
                yield Problem(Code.ODD_SCORE, row.at("rumps"), message, fix, severity)


def _heat_problems(heat: Fixture, schedule: Schedule, missing: Sequence[str]) -> Iterator[Problem]:
    place = heat.source.place if heat.source else schedule.league.source.at("results")
    name = "The final" if schedule.is_drawn_from_results(heat.round) else f"Heat {heat.heat} of round {heat.round}"
    was_played = any(each.pairing == heat.pairing and each.played for each in schedule.record.fixtures(heat.round))
    if heat.pending and missing and (was_played or len(missing) < len(heat.teams)):
        message = f"{name} counts for nothing yet, since it has no rumps for {listed(missing)}."
        yield warning(Code.MISSING_RESULT, place, message, f"fill them in, or write {ABSENT}.")
    stated = {each.team: each for each in heat.finishes if each.place}
    shared = {rank for side in heat.sides() if side.team not in stated for rank in side.places[1:]}
    for finish in (each for each in stated.values() if each.place in shared):
        message = f"{finish.team.name} has place {finish.place}, which lancers who are level on rumps would share."
        yield Problem(Code.BAD_VALUE, finish.source.at("place"), message, "give everybody in the heat a place.")
    first = [side.team for side in heat.sides() if side.places.start == 1]
    if first[1:] and schedule.is_drawn_from_results(heat.round):
        row = next(each.source for each in heat.finishes if each.team is first[0])
        message = f"The final is level at the top, between {listed(team.name for team in first)}."
        fix = "put 1 under place for the winner; or, with league heat, give --order."
        yield Problem(Code.DRAWN_RESULT, row.at("place", "rumps"), message, fix, facts={"winner": "the winner"})


def _heat_of_each(schedule: Schedule) -> dict[tuple[int, Team], Fixture]:
    return {(heat.round, team): heat for heats in schedule.all_rounds for heat in heats for team in heat.teams}


def _cell(row: Fixture, column: str) -> Place:
    assert row.source
    return row.source.at(column)
