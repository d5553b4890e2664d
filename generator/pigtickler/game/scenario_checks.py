"""The rule checks on a scenario, which need no teams."""

from collections.abc import Iterator
from itertools import groupby

from pigtickler.core.codes import Code
from pigtickler.core.problems import Problem, warning
from pigtickler.core.words import listed
from pigtickler.game.scenario import Scenario
from pigtickler.game.tables import WRECKED, DiceRow, DiceTable, span

TEAM_OPTIONS = ("regulation", "substitute_for_repairs", "star_players", "two_stokers", "forfeit", "squad")


def scenario_problems(scenario: Scenario) -> Iterator[Problem]:
    if scenario.solo:
        yield from _team_options(scenario)
    elif scenario.forfeit and not scenario.regulation and not _in_doubt(scenario, "regulation"):
        message = "Forfeit is a regulation rule, and this scenario is not regulation."
        fix = "add regulation: true, or play on: a team then forfeits below its own number of starters."
        yield warning(Code.FORFEIT_OUTSIDE_REGULATION, scenario.source.at("forfeit"), message, fix)
    yield from _starting_damage(scenario)
    yield from _terrain(scenario)
    for table in scenario.tables:
        yield from _coverage(table)
        yield from _wounds(table, scenario)


def _in_doubt(scenario: Scenario, key: str) -> bool:
    return bool(scenario.unreadable & {key, "based_on"})


def _team_options(scenario: Scenario) -> Iterator[Problem]:
    used = [key for key in TEAM_OPTIONS if getattr(scenario, key)]
    if scenario.alternating:
        used.append("activation")
    for key in used:
        option = "alternating activation" if key == "activation" else key
        message = f"The option {option} needs teams, and this scenario is solo."
        fix = f"remove {key}, or the based_on that brings it, or use mode: teams."
        yield Problem(Code.OPTION_NEEDS_TEAMS, scenario.source.at(key), message, fix)


def _starting_damage(scenario: Scenario) -> Iterator[Problem]:
    place = scenario.source.at("starting_damage")
    if scenario.starting_damage >= WRECKED:
        message = f"With {scenario.starting_damage} damage every lancer would retire before the start."
        yield Problem(Code.STARTING_DAMAGE, place, message, f"use {WRECKED - 1} or less.")
    elif scenario.starting_damage and not scenario.unicycle_damage and not _in_doubt(scenario, "unicycle_damage"):
        message = "There is starting damage, but unicycle damage is off."
        yield Problem(Code.STARTING_DAMAGE, place, message, "add unicycle_damage: true, or remove starting_damage.")


def _terrain(scenario: Scenario) -> Iterator[Problem]:
    field = scenario.field
    for piece in field.terrain:
        if not field.holds(piece):
            message = f"{piece.name} is not wholly on the field, a {field.shape} {field.size:g} cm across."
            yield Problem(Code.BAD_VALUE, piece.source.place, message, "bring x and y nearer to 0, or make it smaller.")


def _coverage(table: DiceTable) -> Iterator[Problem]:
    possible = table.dice.rolls
    covered: dict[int, DiceRow] = {}
    for row in table.rows:
        place = row.source.at("roll")
        if row.low not in possible or row.high not in possible:
            message = f"{table.title} has a row for {row.roll}, but {table.dice} gives {possible[0]} to {possible[-1]}."
            yield Problem(Code.TABLE_RANGE, place, message, "change the roll, or the table's dice.")
        rolls = range(max(row.low, possible.start), min(row.high + 1, possible.stop))
        if twice := [roll for roll in rolls if roll in covered]:
            message = f"In {table.title}, both {covered[twice[0]].result} and {row.result} cover {_spans(twice)}."
            yield Problem(Code.TABLE_OVERLAP, place, message, "give each roll to one row only.")
        covered.update(dict.fromkeys(rolls, row))
    if missing := [roll for roll in possible if roll not in covered]:
        message = f"{table.title} says nothing for a roll of {_spans(missing)}."
        yield Problem(Code.TABLE_GAP, table.source.at("rows"), message, "add a row, or widen one.")


def _wounds(table: DiceTable, scenario: Scenario) -> Iterator[Problem]:
    if not scenario.wound_points and not _in_doubt(scenario, "wound_points"):
        for row in table.rows:
            if row.wounds:
                message = f"{row.result} gives wound points, but wound points are off."
                fix = "add wound_points: true, or remove wounds and describe the effect in text."
                yield Problem(Code.BAD_VALUE, row.source.at("wounds"), message, fix)


def _spans(rolls: list[int]) -> str:
    runs = ([roll for _, roll in run] for _, run in groupby(enumerate(rolls), lambda pair: pair[1] - pair[0]))
    return listed(span(run[0], run[-1]) for run in runs)
