"""Pieces of terrain, and what they do. Each kind has its picture in `templates/art/terrain`."""

from enum import StrEnum
from typing import NamedTuple

from pigtickler.core.changes import Changes
from pigtickler.core.image_file import ImageFile
from pigtickler.core.language import N_
from pigtickler.core.problems import BUILT_IN, Source
from pigtickler.game.footprint import Footprint

_LONGEST_ROW = 60


class Effect(StrEnum):
    BLOCKS = "blocks"
    DAMAGE = "damage"
    COSTS_RUMP = "costs-rump"
    REPAIRS = "repairs"


class TerrainKind(NamedTuple):
    name: str
    size: float
    depth: float | None = None  # of an oblong
    picture_length: float | None = 1  # in depths: an oblong has a row of its picture, or with None has it stretched


TERRAIN_KINDS = {
    "aspidistra": TerrainKind(N_("Aspidistra"), 3),
    "bandstand": TerrainKind(N_("Bandstand"), 10),
    "barrels": TerrainKind(N_("Barrels"), 5),
    "beehives": TerrainKind(N_("Beehives"), 5),
    "building": TerrainKind(N_("Building"), 15, 10, None),
    "cannon": TerrainKind(N_("Cannon"), 5),
    "cart": TerrainKind(N_("Hay cart"), 7),
    "coal-heap": TerrainKind(N_("Coal heap"), 7),
    "fence": TerrainKind(N_("Fence"), 20, 1, 3),
    "flower-bed": TerrainKind(N_("Flower bed"), 7),
    "fountain": TerrainKind(N_("Fountain"), 8),
    "glasshouse": TerrainKind(N_("Glasshouse"), 10),
    "haystack": TerrainKind(N_("Haystack"), 6),
    "hedge": TerrainKind(N_("Hedge"), 7),
    "hustings": TerrainKind(N_("Hustings"), 9),
    "maypole": TerrainKind(N_("Maypole"), 6),
    "midden": TerrainKind(N_("Midden"), 7),
    "mud": TerrainKind(N_("Mud"), 10, picture_length=None),
    "oak": TerrainKind(N_("Oak"), 9),
    "picnic": TerrainKind(N_("Picnic"), 6),
    "pond": TerrainKind(N_("Pond"), 12, picture_length=None),
    "pump": TerrainKind(N_("Pump"), 3),
    "road": TerrainKind(N_("Road"), 40, 6, 2),
    "scrap-heap": TerrainKind(N_("Scrap heap"), 10),
    "sheep": TerrainKind(N_("Sheep"), 8),
    "smithy": TerrainKind(N_("Smithy"), 9),
    "statue": TerrainKind(N_("Statue"), 4),
    "stream": TerrainKind(N_("Stream"), 40, 4, 2.6),
    "tent": TerrainKind(N_("Tea tent"), 10),
    "vase": TerrainKind(N_("Vase"), 3),
    "wall": TerrainKind(N_("Wall"), 20, 2, 2),
    "water-tower": TerrainKind(N_("Water tower"), 6),
    "well": TerrainKind(N_("Well"), 4),
}
NO_KIND = TerrainKind("This piece", 5)
_LAYERS = {"stream": 0, "road": 1}  # these lie flat, in this order, under all the rest


class Terrain(NamedTuple):
    name: str
    x: float
    y: float
    size: float
    kind: str = ""
    effect: Effect | str = ""  # or the club's own sentence
    source: Source = BUILT_IN
    changes: Changes | None = None  # by the club's own sentence
    depth: float | None = None
    turn: float = 0
    image: ImageFile | None = None

    @property
    def footprint(self) -> Footprint:
        return Footprint(self.x, self.y, self.size, self.depth, self.turn)

    @property
    def is_plain(self) -> bool:
        """A plain piece is only placed: the owner has his own model of it, and his own rules."""
        return not (self.kind or self.effect or self.image)

    @property
    def has_own_effect(self) -> bool:
        return bool(self.effect) and not isinstance(self.effect, Effect)

    @property
    def is_hatched(self) -> bool:
        """Whether it has no picture at all."""
        return not (self.kind or self.image)

    @property
    def may_reach_the_edge(self) -> bool:
        return self.kind in _LAYERS and self.depth is not None

    @property
    def layer(self) -> int:
        return _LAYERS.get(self.kind, len(_LAYERS))

    @property
    def may_be_lain_on(self) -> bool:
        return self.kind == "road"

    @property
    def pictures_in_a_row(self) -> int:
        """How many times its kind's picture is drawn along it."""
        _, _, length, depth, _ = self.footprint.lengthways()
        each = TERRAIN_KINDS.get(self.kind, NO_KIND).picture_length
        return min(max(round(length / depth / each), 1), _LONGEST_ROW) if depth and each else 1
