"""The field of play. Lengths are centimetres from the centre, x to the right and y up the map."""

import math
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from pigtickler.game.footprint import Footprint
from pigtickler.game.terrain import Terrain


class Outline(StrEnum):
    SQUARE = "square"
    CIRCLE = "circle"
    HEXAGON = "hexagon"
    RECTANGLE = "rectangle"


class Ground(StrEnum):
    GRASS = "grass"
    COBBLES = "cobbles"
    SAND = "sand"
    SNOW = "snow"
    CINDERS = "cinders"
    BOARDS = "boards"


class Deployment(StrEnum):
    RING = "ring"
    OPPOSITE_EDGES = "opposite-edges"
    CORNERS = "corners"
    SURROUNDED = "surrounded"


_SIDES = {Outline.SQUARE: 4, Outline.RECTANGLE: 4, Outline.CIRCLE: 0, Outline.HEXAGON: 6}


class Field(NamedTuple):
    """`size` is the diameter, or the distance between opposite sides. One side lies along the top of the map."""

    shape: Outline = Outline.SQUARE
    size: float = 60
    terrain: tuple[Terrain, ...] = ()
    depth: float | None = None  # of a rectangle, up the map; `size` is then its width
    pig: tuple[float, float] = (0, 0)
    ground: Ground = Ground.GRASS

    @property
    def height(self) -> float:
        return self.depth or self.size

    @property
    def width(self) -> float:
        return max([self.size, *(2 * x for x, _ in self.corners())])

    @property
    def inner_ring(self) -> float:
        """The radius of the ring about the pig on which a surrounded team sets up."""
        return round(min(self.size, self.height) / 6)

    def margin(self, x: float, y: float) -> float:
        """How far inside the edge a point lies."""
        if self.shape is Outline.CIRCLE:
            return self.size / 2 - math.hypot(x, y)
        return min(far - x * across - y * up for across, up, far in self._walls())

    def holds(self, piece: Terrain) -> bool:
        """A stream or a road may run to the edge at any angle, so the corners of its ends may stick out."""
        ground = piece.footprint.lengthways()
        if piece.may_reach_the_edge and ground.depth:
            ends = min(self.margin(*ground.point(way, 0)) for way in (1, -1))
            return min(ends + ground.depth / 2, *(self.margin(*ground.point(0, way)) for way in (1, -1))) >= -1e-9
        return self.clearance(ground) >= -1e-9

    def clearance(self, ground: Footprint) -> float:
        """How far inside the edge the whole of it lies."""
        corners = (self.margin(*corner) for corner in ground.corners())
        return min(corners, default=self.margin(ground.x, ground.y) - ground.size / 2)

    def edge(self, angle: float) -> tuple[float, float]:
        """The point of the edge in a direction from the centre."""
        x, y = math.cos(angle), math.sin(angle)
        nearness = max(((x * across + y * up) / far for across, up, far in self._walls()), default=2 / self.size)
        return x / nearness, y / nearness

    def corner_angles(self) -> list[float]:
        sides, first = _SIDES[self.shape], math.atan2(self.height, self.size)
        if sides == 4:
            return [first, math.pi - first, math.pi + first, math.tau - first]
        return [math.tau * side / sides for side in range(sides)]

    def corners(self) -> list[tuple[float, float]]:
        return list(map(self.edge, self.corner_angles()))

    def widened(self, by: float) -> "Field":
        return self._replace(size=self.size + 2 * by, depth=self.depth and self.depth + 2 * by)

    def _walls(self) -> Iterator[tuple[float, float, float]]:
        """The way that each side faces, and how far out it stands. The first is the top."""
        sides = _SIDES[self.shape]
        for side in range(sides):
            angle = math.tau * (side / sides + 1 / 4)
            yield math.cos(angle), math.sin(angle), (self.size if side % 2 else self.height) / 2
