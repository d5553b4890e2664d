"""The field of play. Lengths are centimetres from the centre, x to the right and y up the map."""

import math
from enum import StrEnum
from typing import NamedTuple

from pigtickler.core.problems import BUILT_IN, Source


class Outline(StrEnum):
    SQUARE = "square"
    CIRCLE = "circle"
    HEXAGON = "hexagon"


_SIDES = {Outline.SQUARE: 4, Outline.CIRCLE: None, Outline.HEXAGON: 6}


class Terrain(NamedTuple):
    """A round footprint, `size` across. What it does in play is the owner's business."""

    name: str
    x: float
    y: float
    size: float
    source: Source = BUILT_IN


class Field(NamedTuple):
    """`size` is the diameter, or the distance between opposite sides. One side lies along the top of the map."""

    shape: Outline = Outline.SQUARE
    size: float = 60
    terrain: tuple[Terrain, ...] = ()

    def reach(self, x: float, y: float) -> float:
        """How far out a point lies, measured so that the edge is at half the size all the way round."""
        sides = _SIDES[self.shape]
        if sides is None:
            return math.hypot(x, y)
        normals = (math.tau * (side / sides + 1 / 4) for side in range(sides))
        return max(x * math.cos(angle) + y * math.sin(angle) for angle in normals)

    def holds(self, piece: Terrain) -> bool:
        return self.reach(piece.x, piece.y) + piece.size / 2 <= self.size / 2 + 1e-9

    def edge(self, angle: float) -> tuple[float, float]:
        """The point of the edge in a direction from the centre."""
        x, y = math.cos(angle), math.sin(angle)
        distance = self.size / 2 / self.reach(x, y)
        return x * distance, y * distance

    def corners(self) -> list[tuple[float, float]]:
        sides = _SIDES[self.shape] or 0
        return [self.edge(math.tau * ((side + 0.5) / sides + 1 / 4)) for side in range(sides)]
