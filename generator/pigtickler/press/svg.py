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


@lru_cache(maxsize=1024)
def drawing(file: Path, room: Size, colour: Colour, mirrored: bool, always_solid: bool = False) -> Sketch:
    """The art as large as fits the given box."""
    root = _parsed(file)
    _, _, full_width, full_height = map(float, root.attrib["viewBox"].split())
    scale = min(room.width / full_width, room.height / full_height)
    sketch = Sketch(full_width * scale, full_height * scale)

    def point(x: str, y: str) -> tuple[float, float]:
        return (full_width - float(x) if mirrored else float(x)) * scale, float(y) * scale

    def paint(value: str | None) -> Colour | None:
        return None if value is None else colour if value == "currentColor" else Colour.of(value)

    for element in root:
        if "d" in element.attrib:
            path = " ".join(
                "".join("{:.3f} {:.3f} ".format(*point(*pair)) for pair in re.findall(r"(\S+) (\S+)", numbers))
                + _OPERATORS[command]
                for command, numbers in re.findall(r"([MLCZ])([^MLCZ]*)", element.attrib["d"])
            )
        else:
            path = oval(*point(element.attrib["cx"], element.attrib["cy"]), float(element.attrib["r"]) * scale)
        weight = max(float(element.get("stroke-width", 1)) * scale, _THINNEST)
        sketch.add(
            Figure(
                path,
                paint(element.get("fill")),
                paint(element.get("stroke")),
                weight,
                rounded=True,
                always_solid=always_solid,
            )
        )
    return sketch.shared()


@cache
def _parsed(file: Path) -> ElementTree.Element:
    return ElementTree.parse(file).getroot()
