"""The ground of a map: its colour, a scatter of tufts or stones, and the grid."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from pigtickler.core.colour import Colour
from pigtickler.core.units import CENTIMETRES_IN, Length, unit_of
from pigtickler.game.field import Field, Ground
from pigtickler.press.sketch import Figure, Point, Sketch, polyline, seen_through


class _Surface(NamedTuple):
    colour: Colour
    marks: Colour
    motif: list[list[Point]]  # strokes, in millimetres about a point
    spacing: float


def _stone(x: float, y: float) -> list[Point]:
    return [(x + 0.9 * math.cos(step * math.tau / 7), y + 0.55 * math.sin(step * math.tau / 7)) for step in range(8)]


_SURFACES = {
    Ground.GRASS: _Surface(
        Colour.of("#e9edd0"),
        Colour.of("#a3b184"),
        [[(-0.5, 0), (-0.9, -0.9)], [(0, 0), (0, -1.3)], [(0.5, 0), (0.9, -0.9)]],
        11,
    ),
    Ground.COBBLES: _Surface(
        Colour.of("#e9e6e1"), Colour.of("#b5afa6"), [_stone(-1, 0), _stone(1, 0.1), _stone(0, 1.2)], 12
    ),
    Ground.SAND: _Surface(
        Colour.of("#f6e8c4"),
        Colour.of("#cdb47c"),
        [[(-2, 0), (-1, -0.4), (0, 0), (1, 0.4), (2, 0)], [(-0.6, 1), (0.4, 1.4), (1.4, 1)]],
        13,
    ),
    Ground.SNOW: _Surface(
        Colour.of("#f1f6fa"),
        Colour.of("#aac2d6"),
        [[(-0.9, 0), (0.9, 0)], [(-0.45, -0.8), (0.45, 0.8)], [(0.45, -0.8), (-0.45, 0.8)]],
        11,
    ),
    Ground.CINDERS: _Surface(
        Colour.of("#dedad6"),
        Colour.of("#8f8983"),
        [[(0, 0), (0.4, 0.1)], [(1.3, 0.9), (1.6, 0.6)], [(-0.9, 1.1), (-0.6, 1.3)]],
        7,
    ),
    Ground.BOARDS: _Surface(
        Colour.of("#f0dec4"),
        Colour.of("#c9a679"),
        [[(-4, 0), (4, 0)], [(-2.5, 1.6), (5, 1.6)], [(0.8, 0), (0.8, 1.6)]],
        13,
    ),
}
_GRID_STEPS = {"cm": (5, 10, 20, 50, 100, 200, 500, 1000), "in": (3, 6, 12, 24, 60, 120, 600)}
_MOST_SQUARES = 13
_FEWEST_SQUARES = 4


def grid_step(field: Field) -> Length:
    unit = "cm" if unit_of(field.size) == "cm" else "in"
    longest = max(field.size, field.height) / CENTIMETRES_IN[unit]
    finest, *steps = _GRID_STEPS[unit]
    if longest / steps[0] < _FEWEST_SQUARES:
        return Length.of(finest, unit)
    return Length.of(next(step for step in steps if longest / step <= _MOST_SQUARES), unit)


def ground(field: Field, scale: float, outline: str, saver: bool) -> Sketch:
    """The ground is drawn about the origin, as `outline` is."""
    surface, sketch = _SURFACES[field.ground], Sketch(0, 0)
    across, up = field.width / 2 * scale, field.height / 2 * scale
    if not saver:
        sketch.draw(outline, surface.colour)
        strokes = (
            polyline((x + right, y + down) for right, down in stroke)
            for x, y in _scatter(across, up, surface.spacing)
            for stroke in surface.motif
        )
        sketch.add(Figure(" ".join(strokes), stroke=surface.marks, weight=0.18, rounded=True))
    step = grid_step(field) * scale
    lines = [[(n * step, -up), (n * step, up)] for n in range(-int(across / step), int(across / step) + 1)]
    lines += [[(-across, n * step), (across, n * step)] for n in range(-int(up / step), int(up / step) + 1)]
    sketch.draw(" ".join(map(polyline, lines)), stroke=surface.marks.mixed(surface.colour, 0.3), weight=0.15)
    return seen_through(outline, sketch)


def _scatter(across: float, up: float, spacing: float) -> Iterator[Point]:
    """Spreads points evenly but in no rows: each steps on by two irrational shares of the field."""
    for n in range(int(4 * across * up / spacing**2)):
        yield (n * 0.754878 % 1 * 2 - 1) * across, (n * 0.569840 % 1 * 2 - 1) * up
