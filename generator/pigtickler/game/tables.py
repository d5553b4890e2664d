"""Dice tables. The two of the Unicycle Damage rules are data here, for every aid and for the odds."""

from typing import Literal, NamedTuple

from pigtickler.basics.problems import BUILT_IN, Source

WRECKED = 5  # points of damage at which a lancer retires

# The published game's tables, which we name but do not have.
PUBLISHED = {
    "manoeuvre": "Manoeuvre",
    "hit": "Hit Adjudication",
    "recovery": "Recovery",
    "hot-coals": "Hot Coals",
    "collision": "Collision",
}


class Dice(NamedTuple):
    number: int = 2
    sides: int = 6

    @property
    def rolls(self) -> range:
        return range(self.number, self.number * self.sides + 1)

    def __str__(self) -> str:
        return f"{self.number}D{self.sides}"


class Row(NamedTuple):
    low: int
    high: int
    result: str
    text: str = ""
    damage: int | Literal["clear"] | None = None
    wounds: int = 0
    source: Source = BUILT_IN

    @property
    def roll(self) -> str:
        return span(self.low, self.high)


class Table(NamedTuple):
    id: str
    title: str
    rows: tuple[Row, ...]
    dice: Dice = Dice()
    club: bool = False  # typed in by the user
    source: Source = BUILT_IN


def span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


MOLESTATION = Table(
    "molestation",
    "Porcine Molestation",
    (
        Row(2, 3, "Utter Molestation", "The lancer resigns."),
        Row(4, 6, "Squeal Like a Pig", wounds=1),
        Row(7, 7, "Crash!", damage=1),
        Row(8, 10, "Oink!", "Nothing happens."),
        Row(11, 12, "They Don't Like It Up 'Em", "Pig beaten off. Score a rump."),
    ),
)

REPAIR = Table(
    "repair",
    "Unicycle Repair",
    (
        Row(2, 3, "Snap... Oops!", damage=1),
        Row(4, 5, "Where Are Those Spoons?", "The go is lost; try next time.", damage=0),
        Row(6, 10, "Patch & Rubber Cement", damage=-1),
        Row(11, 12, "Like New!", damage="clear"),
    ),
)

OURS = {table.id: table for table in (MOLESTATION, REPAIR)}
