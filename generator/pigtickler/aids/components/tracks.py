"""Rows of spaces for a counter: rumps, turns, damage and wound points."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pigtickler.aids.components.caching import cached_drawing
from pigtickler.aids.components.house_style import GREY, INK, HouseStyle
from pigtickler.core.colour import WHITE, Colour
from pigtickler.core.language import N_
from pigtickler.core.units import Size
from pigtickler.game.scenario import Scenario
from pigtickler.game.tables import WRECKED
from pigtickler.game.teams import Lancer
from pigtickler.press.flow import batches, even_batches
from pigtickler.press.layout import Column, badged
from pigtickler.press.measures import TypeSize
from pigtickler.press.sketch import Align, Sketch, oval, polyline, rounded_box

COUNTER = 13  # mm across; every space takes one

_A_LAP = 10  # a game with no last rump has a track of units and tens
_TENS = 4
USUAL_TURNS = 12
_SPOKES = 15
_START = N_("START")


class TrackSpace(NamedTuple):
    label: str
    caption: str = ""
    final: bool = False
    spokes: int = 0
    square: bool = False


def rump_spaces(scenario: Scenario, start: int = 0, captioned: bool = False) -> list[TrackSpace]:
    last = scenario.victory.rumps

    def caption(number: int) -> str:
        if start and number == (start if last else start % _A_LAP):
            return _START
        return "" if not captioned else N_("RUMP") if number == 1 else N_("RUMPS")

    spaces = [TrackSpace(str(number), caption(number)) for number in range(last or _A_LAP)]
    if last:
        return [*spaces, TrackSpace(str(last), N_("WINS"), final=True)]
    laps = range(1, _TENS + start // _A_LAP)
    return spaces + [
        TrackSpace(f"+{_A_LAP * lap}", _START if lap == start // _A_LAP else "", square=True) for lap in laps
    ]


def turn_spaces(scenario: Scenario) -> list[TrackSpace]:
    if (last := scenario.victory.turns) is None:
        return [TrackSpace(str(number), square=True) for number in range(1, USUAL_TURNS + 1)]
    spaces = [TrackSpace(str(number), square=True) for number in range(1, last)]
    return [*spaces, TrackSpace(str(last), N_("LAST"), final=True, square=True)]


def damage_spaces(start: int, captioned: bool) -> list[TrackSpace]:
    """The wheel loses spokes as the damage mounts."""
    captions = {0: N_("DMG") if captioned else ""} | ({start: _START} if start else {})
    spaces = [
        TrackSpace(str(n), captions.get(n, ""), spokes=_SPOKES * (WRECKED - n) // WRECKED) for n in range(WRECKED)
    ]
    return [*spaces, TrackSpace(str(WRECKED), N_("RETIRE"), final=True)]


def wound_spaces() -> list[TrackSpace]:
    spaces = [TrackSpace(str(number), "" if number else N_("WOUNDS"), square=True) for number in range(WRECKED)]
    ends = enumerate((N_("RESIGN"), N_("DEAD")), WRECKED)
    return spaces + [TrackSpace(str(number), caption, final=True, square=True) for number, caption in ends]


def lancer_tracks(scenario: Scenario, lancer: Lancer) -> list[list[TrackSpace]]:
    tracks = [rump_spaces(scenario, captioned=True)] if scenario.solo else []
    if scenario.unicycle_damage:
        tracks.append(damage_spaces(lancer.damage, captioned=scenario.solo))
    if scenario.wound_points:
        tracks.append(wound_spaces())
    return tracks


def track_lines(house: HouseStyle, spaces: Sequence[TrackSpace], room: Size, colour: Colour) -> list[Sketch]:
    """A track on as many lines as it takes, with spaces up to `room.height` across.

    They close up a little to save a line.
    """
    a_line = int(room.width / (COUNTER - 0.6))
    rows = even_batches(spaces, a_line) if len(spaces) <= 2 * a_line else batches(spaces, _A_LAP)
    size = min(room.height, room.width / len(rows[0]) - 0.2)
    pitch = min((room.width - size) / max(len(rows[0]) - 1, 1), size * 1.45)
    return [_line(house, tuple(row), pitch, Size(room.width, size), colour) for row in rows]


@cached_drawing
def _line(house: HouseStyle, spaces: tuple[TrackSpace, ...], pitch: float, room: Size, colour: Colour) -> Sketch:
    middle = room.height / 2
    sketch = Sketch(*room).line((middle, middle), (middle + pitch * (len(spaces) - 1), middle), INK, 0.35)
    for index, space in enumerate(spaces):
        accent = colour if space.final or space.caption else INK  # so that the plain ones serve every team
        sketch.centre(_space(house, space, room.height, accent), middle + index * pitch, middle)
    return sketch


@cached_drawing
def _space(house: HouseStyle, space: TrackSpace, size: float, accent: Colour) -> Sketch:
    colour, middle = accent if space.final else INK, size / 2
    outline = rounded_box(size, size, size / 7) if space.square else oval(middle, middle, middle)
    shape = Sketch(size, size).draw(outline, WHITE, colour, 0.7 if space.final else 0.4)
    if not (space.square or space.caption):
        shape.draw(oval(middle, middle, middle - 1), stroke=colour, weight=0.15)
    if space.spokes and not space.caption:
        angles = (math.tau * (spoke / _SPOKES + 0.05) for spoke in range(space.spokes))
        ends = (middle - 1, middle * 0.58)
        spokes = (polyline((middle - r * math.sin(a), middle - r * math.cos(a)) for r in ends) for a in angles)
        shape.draw(" ".join(spokes), stroke=GREY, weight=0.15)
    number = house.numeral(size, colour).shrunk(space.label, size * 0.7)
    caption = house.bold(TypeSize.FINE, accent).line(house.language.text(space.caption)) if space.caption else None
    return badged(shape, Column([number, caption], gap=0.3, align=Align.CENTRE))
