"""The trims that tell teams apart in black and white. Each is one tile, in a unit square, repeated along a strip."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pigtickler.core.colour import Colour
from pigtickler.press.sketch import Figure, Point, Sketch, polygon, polyline


class _Tile(NamedTuple):
    stretch: float  # its width, in heights
    solids: Sequence[Sequence[Point]] = ()
    lines: Sequence[Sequence[Point]] = ()


def _block(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _arc(x: float, y: float, across: float, down: float, turns: float = 1) -> list[Point]:
    angles = (math.tau * turns * step / 16 for step in range(17))
    return [(x + across * math.cos(angle), y + down * math.sin(angle)) for angle in angles]


_TILES = {
    "zigzag": _Tile(1.3, [[(0, 0), (1, 0), (0.5, 0.9)]]),
    "dots": _Tile(1.2, [_arc(0.5, 0.6, 0.28, 0.34)]),
    "battlements": _Tile(2.2, [_block(0.22, 0, 0.78, 0.8)]),
    "scallops": _Tile(2, [_arc(0.5, 0, 0.5, 0.9, 0.5)]),
    "chequers": _Tile(1, [_block(0, 0, 0.5, 0.5), _block(0.5, 0.5, 1, 1)]),
    "stripes": _Tile(1.2, [[(0.55, 0), (1, 0), (0.45, 1), (0, 1)]]),
    "diamonds": _Tile(1.7, [[(0.05, 0.6), (0.5, 0.2), (0.95, 0.6), (0.5, 1)]]),
    "waves": _Tile(2, lines=[[(step / 12, 0.6 + 0.28 * math.sin(math.tau * step / 12)) for step in range(13)]]),
    "chevrons": _Tile(0.9, lines=[[(0.25, 0.25), (0.7, 0.6), (0.25, 0.95)]]),
    "rings": _Tile(1.2, lines=[_arc(0.5, 0.62, 0.27, 0.32)]),
    "crosses": _Tile(1.3, lines=[[(0.2, 0.6), (0.8, 0.6)], [(0.5, 0.22), (0.5, 1)]]),
    "dashes": _Tile(3, [_block(0.15, 0.4, 0.85, 0.8)]),
    "ladder": _Tile(0.8, lines=[[(0.5, 0), (0.5, 0.9)], [(0, 0.9), (1, 0.9)]]),
    "bunting": _Tile(2, [[(0.12, 0), (0.88, 0), (0.88, 1), (0.5, 0.4), (0.12, 1)]]),
    "lattice": _Tile(1.1, lines=[[(0, 0.15), (1, 0.95)], [(0, 0.95), (1, 0.15)]]),
    "tramlines": _Tile(4, lines=[[(0, 0.4), (1, 0.4)], [(0, 0.85), (1, 0.85)]]),
}


@lru_cache(maxsize=512)
def pattern(name: str, width: float, height: float, colour: Colour) -> Sketch:
    tile = _TILES[name]
    repeats = max(round(width / height / tile.stretch), 1)
    step, draw = width / repeats, polygon if tile.solids else polyline
    path = " ".join(draw((x * step, y * height) for x, y in shape) for shape in tile.solids or tile.lines)
    one = Figure(path, colour) if tile.solids else Figure(path, None, colour, height * 0.16)
    return Sketch(width, height).add(one._replace(repeats=(repeats, step))).shared()
