"""Pieces of terrain, and what they do. Each kind has its picture in `templates/art/terrain`."""

import math
from enum import StrEnum
from typing import NamedTuple

from pigtickler.core.changes import Changes
from pigtickler.core.language import N_
from pigtickler.core.problems import BUILT_IN, Source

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
    "aspidistra": TerrainKind(N_("Aspidistra"), 3),
    "bandstand": TerrainKind(N_("Bandstand"), 10),
    "barrels": TerrainKind(N_("Barrels"), 5),
    "beehives": TerrainKind(N_("Beehives"), 5),
    "cannon": TerrainKind(N_("Cannon"), 5),
    "cart": TerrainKind(N_("Hay cart"), 7),
    "coal-heap": TerrainKind(N_("Coal heap"), 7),
    "flower-bed": TerrainKind(N_("Flower bed"), 7),
    "fountain": TerrainKind(N_("Fountain"), 8),
    "glasshouse": TerrainKind(N_("Glasshouse"), 10),
    "haystack": TerrainKind(N_("Haystack"), 6),
    "hedge": TerrainKind(N_("Hedge"), 7),
    "hustings": TerrainKind(N_("Hustings"), 9),
    "maypole": TerrainKind(N_("Maypole"), 6),
    "midden": TerrainKind(N_("Midden"), 7),
    "mud": TerrainKind(N_("Mud"), 10),
    "oak": TerrainKind(N_("Oak"), 9),
    "picnic": TerrainKind(N_("Picnic"), 6),
    "pond": TerrainKind(N_("Pond"), 12),
    "pump": TerrainKind(N_("Pump"), 3),
    "scrap-heap": TerrainKind(N_("Scrap heap"), 10),
    "sheep": TerrainKind(N_("Sheep"), 8),
    "smithy": TerrainKind(N_("Smithy"), 9),
    "statue": TerrainKind(N_("Statue"), 4),
    "tent": TerrainKind(N_("Tea tent"), 10),
    "vase": TerrainKind(N_("Vase"), 3),
    "water-tower": TerrainKind(N_("Water tower"), 6),
    "well": TerrainKind(N_("Well"), 4),
}


class Terrain(NamedTuple):
    """A round footprint, `size` across."""

    name: str
    x: float
    y: float
    size: float
    kind: str = ""
    effect: Effect | str = ""  # or the club's own sentence
    source: Source = BUILT_IN
    changes: Changes | None = None  # by the club's own sentence

    @property
    def is_plain(self) -> bool:
        """A plain piece is only placed: the owner has his own model of it, and his own rules."""
        return not (self.kind or self.effect)

    @property
    def has_own_effect(self) -> bool:
        return bool(self.effect) and not isinstance(self.effect, Effect)

    @property
    def has_a_long_rule(self) -> bool:
        """A long rule makes a piece a part of the game, and not only of the ground."""
        return len(self.effect) > _LONGEST_HAZARD

    @property
    def picture(self) -> str:
        return self.kind or "marker"

    def gap(self, x: float, y: float, size: float = 0) -> float:
        """The distance from its edge to that of another footprint.

        A square root is the same on every machine; `hypot` is not.
        """
        return math.sqrt((self.x - x) ** 2 + (self.y - y) ** 2) - (self.size + size) / 2
