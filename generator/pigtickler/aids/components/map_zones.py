"""Where the teams set up and where reinforcements enter, drawn round a map."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pigtickler.aids.components.house_style import ACCENT
from pigtickler.core.colour import WHITE, Colour
from pigtickler.game.field import Deployment, Field, Outline
from pigtickler.game.scenario import Scenario
from pigtickler.press.sketch import Figure, Point, Sketch, oval, polygon, polyline, seen_through

DEPTH = 4.2  # mm; of a zone
ARROW = 8
SIDE_COLOURS = (ACCENT, Colour.of("#1d3f73"))  # until the teams are known
_CORNER_SPREAD = math.radians(21)
_ARC_STEPS = 48
_PITCH = 2.1  # mm; of the hatching and the dots


class Zone(NamedTuple):
    """Hatched or dotted, so that two are told apart in black and white."""

    path: str
    colour: Colour
    dotted: bool


def zones(scenario: Scenario, scale: float, colours: Sequence[Colour]) -> list[Zone]:
    """The first side's is at the bottom, or else in the middle."""
    field, deployment = scenario.field, scenario.deployment
    whole = _band(field, scale, 0, math.tau)
    if deployment is Deployment.RING:
        return [] if scenario.solo else [Zone(whole, colours[0], dotted=False)]
    if deployment is Deployment.SURROUNDED:
        x, y, radius = field.pig[0] * scale, -field.pig[1] * scale, field.inner_ring * scale
        ring = Zone(f"{oval(x, y, radius + DEPTH / 2)} {oval(x, y, radius)}", colours[0], dotted=False)
        return [ring] if scenario.solo else [ring, Zone(whole, colours[1], dotted=True)]
    corner = math.pi / 3 if field.shape is Outline.HEXAGON else math.atan2(field.height, field.size)
    if deployment is Deployment.OPPOSITE_EDGES:
        spans = [(corner, math.pi - corner)]
    else:
        middles = [corner, math.pi - corner] if scenario.solo else [corner]
        spans = [(middle - _CORNER_SPREAD, middle + _CORNER_SPREAD) for middle in middles]
    return [
        Zone(_band(field, scale, start + turn, end + turn), colours[side], dotted=bool(side))
        for start, end in spans
        for side, turn in ((0, math.pi), (0 if scenario.solo else 1, 0))
    ]


def shaded(zone: Zone, across: float, up: float) -> Sketch:
    """`across` and `up` reach from the origin to beyond the zone."""
    if zone.dotted:
        rows = (
            polyline([(-across + n % 2 * _PITCH / 2, n * _PITCH * 0.66), (across, n * _PITCH * 0.66)])
            for n in _steps(up, _PITCH * 0.66)
        )
        filling = Figure(
            " ".join(rows), stroke=zone.colour, weight=0.6, rounded=True, dashes=(0, _PITCH), always_solid=True
        )
    else:
        slants = (polyline([(n * _PITCH - up, up), (n * _PITCH + up, -up)]) for n in _steps(across + up, _PITCH))
        filling = Figure(" ".join(slants), stroke=zone.colour, weight=0.3)
    return seen_through(zone.path, Sketch(0, 0).add(filling))


def entry_arrow(field: Field, scale: float, side: int, colour: Colour) -> Figure:
    """The first side enters from the left."""
    way = -1 if side else 1
    tip = -way * (field.width / 2 * scale - 2)
    half = [(0, 0), (4.6, 3.6), (4.6, 1.5), (ARROW + 2, 1.5)]
    points = [*half, *((x, -y) for x, y in reversed(half))]
    return Figure(polygon((tip - way * x, y) for x, y in points), colour, WHITE, 0.4, always_solid=True)


def _steps(reach: float, step: float) -> range:
    return range(-int(reach / step), int(reach / step) + 1)


def _band(field: Field, scale: float, start: float, end: float) -> str:
    def along(outline: Field) -> list[Point]:
        even = (start + (end - start) * step / _ARC_STEPS for step in range(_ARC_STEPS + 1))
        corners = (angle + lap for angle in outline.corner_angles() for lap in (0, math.tau))
        angles = sorted([*even, *(angle for angle in corners if start < angle < end)])
        return [(x * scale, -y * scale) for x, y in map(outline.edge, angles)]

    return polygon([*along(field), *reversed(along(field.widened(DEPTH / scale)))])
