"""The rule checks on a scenario, which need no teams."""

import math
from collections.abc import Iterator
from itertools import groupby, permutations

from pigtickler.core.codes import Code
from pigtickler.core.problems import Problem, warning
from pigtickler.core.units import as_given
from pigtickler.core.words import counted, listed
from pigtickler.game.field import Deployment, Field
from pigtickler.game.scenario import Scenario
from pigtickler.game.tables import WRECKED, DiceRow, DiceTable, span
from pigtickler.game.terrain import Effect, Terrain

TEAM_OPTIONS = ("regulation", "substitute_for_repairs", "star_players", "forfeit", "squad", "sides")


def scenario_problems(scenario: Scenario) -> Iterator[Problem]:
    if scenario.solo:
        yield from _team_options(scenario)
    elif scenario.forfeit and not scenario.regulation and not _in_doubt(scenario, "regulation"):
        message = "Forfeit is a regulation rule, and this scenario is not regulation."
        fix = "add regulation: true, or play on: a team then forfeits below its own number of starters."
        yield warning(Code.FORFEIT_OUTSIDE_REGULATION, scenario.source.at("forfeit"), message, fix)
    yield from _starting_damage(scenario)
    yield from _terrain(scenario)
    yield from _overlaps(scenario.field)
    yield from _missing_options(scenario)
    yield from _after_the_end(scenario)
    yield from _head_starts(scenario)
    for table in scenario.tables:
        yield from _coverage(table)
        yield from _wounds(table, scenario)


def _in_doubt(scenario: Scenario, key: str) -> bool:
    return bool(scenario.unreadable & {key, "based_on"})


def _team_options(scenario: Scenario) -> Iterator[Problem]:
    used = [key for key in TEAM_OPTIONS if getattr(scenario, key)]
    if scenario.alternating:
        used.append("activation")
    if scenario.victory.scorers:
        message = "A win by different scorers needs teams, and this scenario is solo."
        yield Problem(Code.OPTION_NEEDS_TEAMS, scenario.source.at("victory"), message, "use rumps or lead.")
    for key in used:
        option = "alternating activation" if key == "activation" else key
        message = f"The option {option} needs teams, and this scenario is solo."
        fix = f"remove {key}, or the based_on that brings it, or use mode: teams."
        yield Problem(Code.OPTION_NEEDS_TEAMS, scenario.source.at(key), message, fix, facts={"key": option})


def _starting_damage(scenario: Scenario) -> Iterator[Problem]:
    given = [(side.starting_damage or 0, side.source) for side in scenario.sides]
    for damage, source in [(scenario.starting_damage, scenario.source), *given]:
        place = source.at("starting_damage")
        if damage >= WRECKED:
            message = f"With {damage} damage every lancer would retire before the start."
            yield Problem(Code.STARTING_DAMAGE, place, message, f"use {WRECKED - 1} or less.")
        elif damage and not scenario.unicycle_damage and not _in_doubt(scenario, "unicycle_damage"):
            message = "There is starting damage, but unicycle damage is off."
            fix = "add unicycle_damage: true, or remove starting_damage."
            yield Problem(Code.STARTING_DAMAGE, place, message, fix, facts={"needs": "unicycle_damage"})


def _terrain(scenario: Scenario) -> Iterator[Problem]:
    field = scenario.field
    size = f"{as_given(field.size)} by {as_given(field.depth)}" if field.depth else f"{as_given(field.size)} across"
    for piece in field.terrain:
        if not field.holds(piece):
            message = f"{piece.name} is not wholly on the field, a {field.shape} {size}."
            yield Problem(Code.BAD_VALUE, piece.source.place, message, "bring x and y nearer to 0, or make it smaller.")
    room = field.inner_ring if scenario.deployment is Deployment.SURROUNDED else 0
    if field.margin(*field.pig) <= room:
        what = "The ring round the pig, where the surrounded team sets up," if room else "The pig"
        message = f"{what} is not on the field, a {field.shape} {size}."
        yield Problem(Code.BAD_VALUE, scenario.source.at("field"), message, "bring the pig's x and y nearer to 0.")


def _overlaps(field: Field) -> Iterator[Problem]:
    """A sweep along a slant, so that only neighbours are compared, even in rows and columns."""

    def along(piece: Terrain) -> float:
        return 0.6 * piece.x + 0.8 * piece.y

    near: list[Terrain] = []
    pieces = (each for each in field.terrain if not each.may_be_lain_on)
    for piece in sorted(pieces, key=lambda each: along(each) - each.footprint.reach):
        ground = piece.footprint
        near = [other for other in near if along(other) + other.footprint.reach > along(piece) - ground.reach]
        if ground.gap_to_point(*field.pig) < 0:
            message = f"{piece.name} lies where the pig starts."
            yield warning(Code.TERRAIN_OVERLAP, piece.source.place, message, "move it, or the pig.")
        if under := next((other for other in near if ground.gap(other.footprint) < -1e-9), None):
            earlier, later = sorted((piece, under), key=lambda each: each.source.place)
            message = f"{later.name} lies on {earlier.name}."
            yield warning(Code.TERRAIN_OVERLAP, later.source.place, message, "move one, or make it smaller.")
        else:
            near.append(piece)


def _missing_options(scenario: Scenario) -> Iterator[Problem]:
    if not scenario.unicycle_damage and not _in_doubt(scenario, "unicycle_damage"):
        for piece in scenario.field.terrain:
            if piece.effect in (Effect.DAMAGE, Effect.REPAIRS):
                message = f"{piece.name} has the effect {piece.effect}, but unicycle damage is off."
                fix = "add unicycle_damage: true, or choose another effect."
                yield Problem(
                    Code.NEEDS_OPTION, piece.source.at("effect"), message, fix, facts={"needs": "unicycle_damage"}
                )
    if scenario.cards and not scenario.uses_deck and not _in_doubt(scenario, "activation"):
        message = "There are event cards, but no deck to shuffle them into."
        fix = "use activation: cards, or remove them."
        yield Problem(Code.NEEDS_OPTION, scenario.source.at("cards"), message, fix, facts={"order": "the cards"})


def _after_the_end(scenario: Scenario) -> Iterator[Problem]:
    planned = [("This happens", event.turn, event.source.at("turn")) for event in scenario.timeline]
    for side in scenario.sides:
        what, place = f"A reinforcement of {side.name} comes in", side.source.at("reinforcements")
        planned += [(what, turn, place) for turn in side.reinforcements]
    for what, turn, place in planned:
        if (last := scenario.victory.turns) and turn > last:
            message = f"{what} on turn {turn}, but the game ends after turn {last}."
            yield Problem(Code.AFTER_THE_END, place, message, "choose an earlier turn, or play for longer.")


def _head_starts(scenario: Scenario) -> Iterator[Problem]:
    victory = scenario.victory
    for side, other in permutations(scenario.sides, 2):
        if side.rumps >= (victory.rumps or math.inf) or side.rumps - other.rumps >= (victory.lead or math.inf):
            message = f"With {counted(side.rumps, 'rump')}, {side.name} has won before the start."
            yield Problem(Code.BAD_VALUE, side.source.at("rumps"), message, "give it fewer, or ask for more to win.")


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
                yield Problem(Code.BAD_VALUE, row.source.at("wounds"), message, fix, facts={"needs": "wound_points"})


def _spans(rolls: list[int]) -> str:
    runs = ([roll for _, roll in run] for _, run in groupby(enumerate(rolls), lambda pair: pair[1] - pair[0]))
    return listed(span(run[0], run[-1]) for run in runs)
