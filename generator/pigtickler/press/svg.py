"""Reads our own art: SVG with only paths (absolute M, L, C and Z) and circles, and currentColor for the team's."""

import re
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from pigtickler.basics.colour import Colour
from pigtickler.press.sketch import Figure, Sketch, oval

_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_THINNEST = 0.07  # mm; a printer drops finer lines


def drawing(file: Path, width: float, height: float, colour: Colour, mirrored: bool = False) -> Sketch:
    """The art as large as fits the given box."""
    root = _parsed(file)
    _, _, full_width, full_height = map(float, root.attrib["viewBox"].split())
    scale = min(width / full_width, height / full_height)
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
        sketch.marks.append(
            Figure(path, paint(element.get("fill")), paint(element.get("stroke")), weight, rounded=True)
        )
    return sketch.shared()


@cache
def _parsed(file: Path) -> ElementTree.Element:
    return ElementTree.parse(file).getroot()
