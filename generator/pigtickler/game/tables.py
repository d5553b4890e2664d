"""Dice tables. The two of the Unicycle Damage rules are data here, for every aid and for the odds."""

from enum import StrEnum
from typing import Literal, NamedTuple

from pigtickler.core.language import N_
from pigtickler.core.problems import BUILT_IN, Source

WRECKED = 5  # points of damage at which a lancer retires

# Tables that we name but do not have: the published game's, and Collision from the Terrain house rules.
PUBLISHED = {
    "manoeuvre": N_("Manoeuvre"),
    "hit": N_("Hit Adjudication"),
    "recovery": N_("Recovery"),
    "hot-coals": N_("Hot Coals"),
    "collision": N_("Collision"),
}


class RowEffect(StrEnum):
    NOTHING = "nothing"
    SCORES = "scores"
    WOUNDED = "wounded"
    RESIGNS = "resigns"
    DIES = "dies"
    RECOVERS = "recovers"


class Dice(NamedTuple):
    number: int = 2
    sides: int = 6

    @property
    def rolls(self) -> range:
        return range(self.number, self.number * self.sides + 1)

    def __str__(self) -> str:
        return f"{self.number}D{self.sides}"


class DiceRow(NamedTuple):
    low: int
    high: int
    result: str
    text: str = ""
    damage: int | Literal["clear"] | None = None
    wounds: int = 0  # points, where a club's table gives a number of its own
    effect: RowEffect | None = None
    source: Source = BUILT_IN

    @property
    def roll(self) -> str:
        return span(self.low, self.high)

    @property
    def puts_out(self) -> bool:
        return self.effect in (RowEffect.RESIGNS, RowEffect.DIES)

    @property
    def is_a_wound(self) -> bool:
        return bool(self.wounds) or self.effect is RowEffect.WOUNDED


class DiceTable(NamedTuple):
    id: str
    title: str
    rows: tuple[DiceRow, ...]
    dice: Dice = Dice()
    club: bool = False  # typed in by the user
    source: Source = BUILT_IN

    @property
    def says_what_each_row_does(self) -> bool:
        return all(row.effect or row.wounds or row.damage is not None for row in self.rows)


def span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


MOLESTATION = DiceTable(
    "molestation",
    N_("Porcine Molestation"),
    (
        DiceRow(2, 3, N_("Utter Molestation"), effect=RowEffect.RESIGNS),
        DiceRow(4, 6, N_("Squeal Like a Pig"), effect=RowEffect.WOUNDED),
        DiceRow(7, 7, N_("Crash!"), damage=1),
        DiceRow(8, 10, N_("Oink!"), effect=RowEffect.NOTHING),
        DiceRow(11, 12, N_("They Don't Like It Up 'Em"), effect=RowEffect.SCORES),
    ),
)

REPAIR = DiceTable(
    "repair",
    N_("Unicycle Repair"),
    (
        DiceRow(2, 3, N_("Snap... Oops!"), damage=1),
        DiceRow(4, 5, N_("Where Are Those Spoons?"), damage=0),
        DiceRow(6, 10, N_("Patch & Rubber Cement"), damage=-1),
        DiceRow(11, 12, N_("Like New!"), damage="clear"),
    ),
)

OURS = {table.id: table for table in (MOLESTATION, REPAIR)}
