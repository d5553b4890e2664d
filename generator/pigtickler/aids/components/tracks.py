"""Rows of spaces for a counter: rumps, turns, damage and wound points."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pigtickler.aids.components.blocks import tick_box
from pigtickler.aids.components.house_style import GREY, INK, HouseStyle, cached_drawing
from pigtickler.core.colour import WHITE, Colour
from pigtickler.game.scenario import Scenario
from pigtickler.game.tables import WRECKED
from pigtickler.press.sketch import Align, Sketch, beside, oval, polygon, polyline

TIMED_RUMPS = 10  # a timed game has no last rump, so its track is gone round again

_SPOKES = 15


class TrackSpace(NamedTuple):
    number: int
    caption: str = ""
    final: bool = False
    spokes: int = 0
    square: bool = False


def rump_spaces(scenario: Scenario, captioned: bool = False) -> list[TrackSpace]:
    last = TIMED_RUMPS if scenario.timed else scenario.victory.amount
    spaces = [TrackSpace(number, "RUMPS" if captioned and not number else "") for number in range(last + 1)]
    return spaces if scenario.timed else [*spaces[:-1], TrackSpace(last, "WINS", final=True)]


def lap_boxes(house: HouseStyle) -> list[Sketch]:
    """What to do when a timed game's score runs off its track: a note, then the boxes."""
    note = house.italic(8, GREY).line(f"past {TIMED_RUMPS}, tick and go round again")
    return [note, beside([tick_box(house, f"+{TIMED_RUMPS * lap}") for lap in (1, 2, 3)], 2.5)]


def turn_spaces(turns: int) -> list[TrackSpace]:
    return [
        *(TrackSpace(number, square=True) for number in range(1, turns)),
        TrackSpace(turns, "LAST", final=True, square=True),
    ]


def damage_spaces(scenario: Scenario, captioned: bool) -> list[TrackSpace]:
    """The wheel loses spokes as the damage mounts."""
    captions = {0: "DAMAGE" if captioned else ""} | (
        {scenario.starting_damage: "START"} if scenario.starting_damage else {}
    )
    spaces = [TrackSpace(n, captions.get(n, ""), spokes=_SPOKES * (WRECKED - n) // WRECKED) for n in range(WRECKED)]
    return [*spaces, TrackSpace(WRECKED, "RETIRE", final=True)]


def wound_spaces() -> list[TrackSpace]:
    spaces = [TrackSpace(number, "" if number else "WOUNDS", square=True) for number in range(WRECKED)]
    return [*spaces, TrackSpace(WRECKED, "RESIGN", final=True, square=True)]


def track_lines(
    house: HouseStyle, spaces: Sequence[TrackSpace], per_line: int, width: float, size: float, colour: Colour
) -> list[Sketch]:
    return [
        _line(house, tuple(spaces[start : start + per_line]), per_line, width, size, colour)
        for start in range(0, len(spaces), per_line)
    ]


@cached_drawing
def _line(
    house: HouseStyle, spaces: tuple[TrackSpace, ...], per_line: int, width: float, size: float, colour: Colour
) -> Sketch:
    pitch = (width - size) / (per_line - 1)
    sketch = Sketch(width, size).line((size / 2, size / 2), (size / 2 + pitch * (len(spaces) - 1), size / 2), INK, 0.35)
    for index, space in enumerate(spaces):
        sketch.centre(_space(house, space, size, colour), size / 2 + index * pitch, size / 2)
    return sketch


def _space(house: HouseStyle, space: TrackSpace, size: float, accent: Colour) -> Sketch:
    colour, middle = accent if space.final else INK, size / 2
    shape = _octagon if space.square else oval
    sketch = Sketch(size, size).draw(shape(middle, middle, middle), WHITE, colour, 0.8 if space.final else 0.45)
    sketch.draw(shape(middle, middle, middle - 1.1), stroke=colour, weight=0.15)
    if space.spokes and not space.caption:
        angles = (math.tau * (spoke / _SPOKES + 0.05) for spoke in range(space.spokes))
        ends = (middle - 1.1, middle - 3.3)
        spokes = (polyline((middle - r * math.sin(a), middle - r * math.cos(a)) for r in ends) for a in angles)
        sketch.draw(" ".join(spokes), stroke=GREY, weight=0.15)
    sketch.centre(
        house.numeral(size, colour).shrunk(str(space.number), size - 5), middle, middle - (1.5 if space.caption else 0)
    )
    return sketch.put(house.bold(7, accent).line(space.caption), middle, middle + 1.3, Align.CENTRE)


def _octagon(x: float, y: float, reach: float) -> str:
    cut = reach * 0.72
    quarter = [(cut, -reach), (reach, -cut), (reach, cut), (cut, reach)]
    return polygon((x + side * a, y + side * b) for side in (1, -1) for a, b in quarter)
