"""Reads our own art: SVG with only paths (absolute M, L, C and Z) and circles, and currentColor for the team's."""

import re
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from pigtickler.core.colour import Colour
from pigtickler.core.units import Size
from pigtickler.press.sketch import Figure, Sketch, oval

_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_CURRENT = "currentColor"
_THINNEST = 0.07  # mm; a printer drops finer lines


ViewBox = tuple[float, float, float, float]  # left, top, width and height
_Scaling = tuple[float, float, float, float]  # as a `Figure` has it for its frame


class _Shape(NamedTuple):
    path: str
    fill: Colour | str | None
    stroke: Colour | str | None
    weight: float


def drawing(file: Path, room: Size, colour: Colour, always_solid: bool = False) -> Sketch:
    """The art as large as fits the given box."""
    return layer(file, view_box(file), room, colour, always_solid)


@lru_cache(maxsize=256)
def stretched(file: Path, size: Size) -> Sketch:
    """The art in its own colours, made to fill the box."""
    left, top, width, height = view_box(file)
    across, down = size.width / width, size.height / height
    return _drawn(_shapes(file), (across, down, -left * across, -top * down), size, None, False)


@cache
def view_box(file: Path) -> ViewBox:
    left, top, width, height = map(float, _parsed(file).attrib["viewBox"].split())
    return left, top, width, height


def layer(file: Path, view: ViewBox, room: Size, colour: Colour, always_solid: bool = False) -> Sketch:
    """The art in a frame that need not be its own, so that several files can make one picture."""
    return _layer(file, view, room, colour if _takes_colour(file) else None, always_solid)


@lru_cache(maxsize=1024)
def _layer(file: Path, view: ViewBox, room: Size, colour: Colour | None, always_solid: bool) -> Sketch:
    """Shapes that do not take the team's colour are drawn once for all teams."""
    left, top, width, height = view
    scale = min(room.width / width, room.height / height)
    frame, size = (scale, scale, -left * scale, -top * scale), Size(width * scale, height * scale)
    sketch = Sketch(*size)
    for takes_colour, shapes in _runs(file):
        sketch.put(_drawn(shapes, frame, size, colour if takes_colour else None, always_solid))
    return sketch.shared()


@lru_cache(maxsize=2048)
def _drawn(
    shapes: tuple[_Shape, ...], frame: _Scaling, size: Size, colour: Colour | None, always_solid: bool
) -> Sketch:
    sketch = Sketch(*size)
    for shape in shapes:
        fill, stroke = (colour if isinstance(paint, str) else paint for paint in (shape.fill, shape.stroke))
        weight = max(shape.weight * frame[1], _THINNEST)
        sketch.add(Figure(shape.path, fill, stroke, weight, rounded=True, always_solid=always_solid, frame=frame))
    return sketch.shared()


@cache
def _runs(file: Path) -> list[tuple[bool, tuple[_Shape, ...]]]:
    runs = groupby(_shapes(file), lambda shape: _CURRENT in (shape.fill, shape.stroke))
    return [(takes_colour, tuple(shapes)) for takes_colour, shapes in runs]


@cache
def _takes_colour(file: Path) -> bool:
    return any(takes_colour for takes_colour, _ in _runs(file))


@cache
def _shapes(file: Path) -> tuple[_Shape, ...]:
    def paint(value: str | None) -> Colour | str | None:
        return Colour.of(value) if value and value != _CURRENT else value

    return tuple(
        _Shape(
            _path(each.attrib), paint(each.get("fill")), paint(each.get("stroke")), float(each.get("stroke-width", 1))
        )
        for each in _parsed(file)
    )


def _path(attributes: dict[str, str]) -> str:
    if "d" not in attributes:
        return oval(float(attributes["cx"]), float(attributes["cy"]), float(attributes["r"]))
    steps = re.findall(r"([MLCZ])([^MLCZ]*)", attributes["d"])
    return " ".join(f"{numbers.strip()} {_OPERATORS[command]}" for command, numbers in steps)


@cache
def _parsed(file: Path) -> ElementTree.Element:
    return ElementTree.parse(file).getroot()
