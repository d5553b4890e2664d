"""Reads our own art: SVG with only paths (absolute M, L, C and Z) and circles, and currentColor for the team's."""

import re
from functools import cache, lru_cache
from pathlib import Path
from xml.etree import ElementTree

from pigtickler.core.colour import Colour
from pigtickler.core.units import Size
from pigtickler.press.sketch import Figure, Sketch, oval

_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_THINNEST = 0.07  # mm; a printer drops finer lines


ViewBox = tuple[float, float, float, float]  # left, top, width and height


def drawing(file: Path, room: Size, colour: Colour, mirrored: bool, always_solid: bool = False) -> Sketch:
    """The art as large as fits the given box."""
    return layer(file, view_box(file), room, colour, mirrored, always_solid)


@cache
def view_box(file: Path) -> ViewBox:
    left, top, width, height = map(float, _parsed(file).attrib["viewBox"].split())
    return left, top, width, height


@lru_cache(maxsize=1024)
def layer(file: Path, view: ViewBox, room: Size, colour: Colour, mirrored: bool, always_solid: bool = False) -> Sketch:
    """The art in a frame that need not be its own, so that several files can make one picture."""
    left, top, width, height = view
    scale = min(room.width / width, room.height / height)
    sketch = Sketch(width * scale, height * scale)

    frame = (
        (-scale, scale, (left + width) * scale, -top * scale)
        if mirrored
        else (scale, scale, -left * scale, -top * scale)
    )

    def paint(value: str | None) -> Colour | None:
        return None if value is None else colour if value == "currentColor" else Colour.of(value)

    for path, attributes in _shapes(file):
        weight = max(float(attributes.get("stroke-width", 1)) * scale, _THINNEST)
        fill, stroke = paint(attributes.get("fill")), paint(attributes.get("stroke"))
        sketch.add(Figure(path, fill, stroke, weight, rounded=True, always_solid=always_solid, frame=frame))
    return sketch.shared()


@cache
def _shapes(file: Path) -> list[tuple[str, dict[str, str]]]:
    return [(_path(element.attrib), element.attrib) for element in _parsed(file)]


def _path(attributes: dict[str, str]) -> str:
    if "d" not in attributes:
        return oval(float(attributes["cx"]), float(attributes["cy"]), float(attributes["r"]))
    steps = re.findall(r"([MLCZ])([^MLCZ]*)", attributes["d"])
    return " ".join(f"{numbers.strip()} {_OPERATORS[command]}" for command, numbers in steps)


@cache
def _parsed(file: Path) -> ElementTree.Element:
    return ElementTree.parse(file).getroot()
