"""Exact odds, in fractions, from the tables in force."""

from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from pigtickler.game.tables import WRECKED, Dice, DiceTable


class Repair(NamedTuple):
    """What comes of rolling until the unicycle is mended or wrecked. No `rolls`: it never ends."""

    damage: int
    repaired: Fraction
    rolls: Fraction | None


def row_chances(table: DiceTable) -> list[Fraction]:
    ways = _ways(table.dice)
    return [Fraction(sum(ways[row.low : row.high + 1]), sum(ways)) for row in table.rows]


@lru_cache(maxsize=64)
def _ways(dice: Dice) -> list[int]:
    """How many throws give each total, indexed by the total."""
    ways = [1]
    for _ in range(dice.number):
        below = [0, *accumulate(ways + [0] * dice.sides)]
        ways = [below[total] - below[max(total - dice.sides, 0)] for total in range(len(ways) + dice.sides)]
    return ways


def repair_odds(table: DiceTable) -> list[Repair]:
    """Solves the absorbing Markov chain whose states are the points of damage."""
    levels = range(1, WRECKED)
    # Any row that moves the counter can repeat until it reaches an end, so only a table with none goes on for ever.
    if not any(row.damage for row in table.rows):
        return [Repair(level, Fraction(0), None) for level in levels]
    chances = row_chances(table)
    equations = []
    for level in levels:
        after = [Fraction(0)] * (WRECKED + 1)
        for row, chance in zip(table.rows, chances, strict=True):
            after[0 if row.damage == "clear" else min(max(level + (row.damage or 0), 0), WRECKED)] += chance
        equations.append([*((other == level) - after[other] for other in levels), after[0], Fraction(1)])
    return [Repair(level, *solved[-2:]) for level, solved in zip(levels, _eliminate(equations), strict=True)]


def _eliminate(rows: list[list[Fraction]]) -> list[list[Fraction]]:
    """Gauss-Jordan elimination. An absorbing chain's matrix has no zero pivot."""
    for column in range(len(rows)):
        pivot = [value / rows[column][column] for value in rows[column]]
        rows = [[value - row[column] * by for value, by in zip(row, pivot, strict=True)] for row in rows]
        rows[column] = pivot
    return rows


def turn_lengths(lancers: int) -> list[Fraction]:
    """The long-run chance of a turn with 0, 1, 2... activations. Event cards in the deck do not change it."""
    return [Fraction(2 * (length + 1), (lancers + 1) * (lancers + 2)) for length in range(lancers + 1)]


def mean_activations(lancers: int) -> Fraction:
    return sum((length * chance for length, chance in enumerate(turn_lengths(lancers))), Fraction(0))


def percent(chance: Fraction, places: int = 0) -> str:
    """A percentage that never rounds a possibility to 0 or a risk to 100."""
    step = 10**-places
    shown = round(float(chance) * 100, places)
    if shown == 0 and chance > 0:
        return f"<{step:.{places}f}%"
    if shown == 100 and chance < 1:
        return f">{100 - step:.{places}f}%"
    return f"{shown:.{places}f}%"
