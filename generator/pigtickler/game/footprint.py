"""The ground that a piece of terrain covers. Lengths are centimetres, x to the right and y up the map.

Deals have to be the same on every machine, so right angles are exact, and a square root stands in for `hypot`.
"""

import math
from typing import NamedTuple

Point = tuple[float, float]

_RIGHT_ANGLES: dict[float, Point] = {0: (1, 0), 90: (0, -1), 180: (-1, 0), 270: (0, 1)}


class Footprint(NamedTuple):
    """A disc that is `size` across; or, with a `depth`, an oblong that is `size` across the map before it is turned."""

    x: float
    y: float
    size: float = 0
    depth: float | None = None
    turn: float = 0  # degrees clockwise

    @property
    def reach(self) -> float:
        """How far its furthest point is from its centre."""
        return _length(self.size, self.depth or 0) / 2

    def lengthways(self) -> "Footprint":
        """The same ground, with `size` as its longer side."""
        if self.depth is None or self.depth <= self.size:
            return self
        return self._replace(size=self.depth, depth=self.size, turn=self.turn + 90)

    def point(self, across: float, up: float) -> Point:
        """Takes shares of the way from its centre to its sides."""
        (cos, sin), right, above = self._heading(), across * self.size / 2, up * (self.depth or self.size) / 2
        return self.x + right * cos - above * sin, self.y + right * sin + above * cos

    def corners(self) -> list[Point]:
        """A disc has none."""
        return [self.point(*each) for each in ((-1, 1), (1, 1), (1, -1), (-1, -1))] if self.depth else []

    def gap_to_point(self, x: float, y: float) -> float:
        """Less than 0 for a point inside it."""
        if self.depth is None:
            return _length(x - self.x, y - self.y) - self.size / 2
        across, up = self._as_it_sees(x, y)
        across, up = abs(across) - self.size / 2, abs(up) - self.depth / 2
        return _length(max(across, 0), max(up, 0)) + min(max(across, up), 0)

    def gap(self, other: "Footprint") -> float:
        """Less than 0 if they overlap. Between two oblongs that meet corner to corner, it may be too small."""
        if other.depth is None:
            return self.gap_to_point(other.x, other.y) - other.size / 2
        if self.depth is None:
            return other.gap(self)
        return max(self._clearance(other), other._clearance(self))

    def _clearance(self, other: "Footprint") -> float:
        """How far the whole of another oblong lies beyond one of this one's sides."""
        across, up = zip(*(self._as_it_sees(*corner) for corner in other.corners()), strict=True)
        sides = (across, self.size), (up, self.depth or 0)
        return float(max(max(min(spread), -max(spread)) - side / 2 for spread, side in sides))

    def _as_it_sees(self, x: float, y: float) -> Point:
        (cos, sin), right, above = self._heading(), x - self.x, y - self.y
        return right * cos + above * sin, above * cos - right * sin

    def _heading(self) -> Point:
        angle = math.radians(-self.turn)
        return _RIGHT_ANGLES.get(self.turn % 360) or (math.cos(angle), math.sin(angle))


def _length(across: float, up: float) -> float:
    return math.sqrt(across**2 + up**2)
