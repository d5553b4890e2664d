"""Pieces of terrain, and what they do. Each kind has its picture in `templates/art/terrain`."""

import math
from enum import StrEnum
from typing import NamedTuple

from pigtickler.core.problems import BUILT_IN, Source
from pigtickler.core.words import slug

_LONGEST_HAZARD = 90  # characters


class Effect(StrEnum):
    BLOCKS = "blocks"
    DAMAGE = "damage"
    COSTS_RUMP = "costs-rump"
    REPAIRS = "repairs"


class TerrainKind(NamedTuple):
    name: str
    size: float


TERRAIN_KINDS = {
    "aspidistra": TerrainKind("Aspidistra", 3),
    "bandstand": TerrainKind("Bandstand", 10),
    "barrels": TerrainKind("Barrels", 5),
    "beehives": TerrainKind("Beehives", 5),
    "cannon": TerrainKind("Cannon", 5),
    "cart": TerrainKind("Hay cart", 7),
    "coal-heap": TerrainKind("Coal heap", 7),
    "flower-bed": TerrainKind("Flower bed", 7),
    "fountain": TerrainKind("Fountain", 8),
    "glasshouse": TerrainKind("Glasshouse", 10),
    "haystack": TerrainKind("Haystack", 6),
    "hedge": TerrainKind("Hedge", 7),
    "hustings": TerrainKind("Hustings", 9),
    "maypole": TerrainKind("Maypole", 6),
    "midden": TerrainKind("Midden", 7),
    "mud": TerrainKind("Mud", 10),
    "oak": TerrainKind("Oak", 9),
    "picnic": TerrainKind("Picnic", 6),
    "pond": TerrainKind("Pond", 12),
    "pump": TerrainKind("Pump", 3),
    "scrap-heap": TerrainKind("Scrap heap", 10),
    "sheep": TerrainKind("Sheep", 8),
    "smithy": TerrainKind("Smithy", 9),
    "statue": TerrainKind("Statue", 4),
    "tent": TerrainKind("Tea tent", 10),
    "vase": TerrainKind("Vase", 3),
    "water-tower": TerrainKind("Water tower", 6),
    "well": TerrainKind("Well", 4),
}


def picture_for(kind: str, name: str) -> str:
    """A piece of no kind has the picture that its name suggests, or else a plain one."""
    words = f"-{slug(name)}-".replace("s-", "-")
    return kind or next((each for each in TERRAIN_KINDS if f"-{each.removesuffix('s')}-" in words), "marker")


class Terrain(NamedTuple):
    """A round footprint, `size` across."""

    name: str
    x: float
    y: float
    size: float
    kind: str = ""
    effect: Effect | str = ""  # or the club's own sentence
    source: Source = BUILT_IN

    @property
    def is_plain(self) -> bool:
        """Only placed: the owner has his own model of it, and his own rules."""
        return not (self.kind or self.effect)

    @property
    def has_a_long_rule(self) -> bool:
        """One that is a part of the game, and not only of the ground."""
        return len(self.effect) > _LONGEST_HAZARD

    @property
    def picture(self) -> str:
        return picture_for(self.kind, self.name)

    def gap(self, x: float, y: float, size: float = 0) -> float:
        """From its edge to that of another footprint. A square root is the same on every machine; `hypot` is not."""
        return math.sqrt((self.x - x) ** 2 + (self.y - y) ** 2) - (self.size + size) / 2
