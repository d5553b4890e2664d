"""The shape of a tuck box, flat. Pure geometry, in millimetres from the top left."""

import math
from typing import NamedTuple

from pigtickler.core.units import Size
from pigtickler.press.sketch import Point

CARD_THICKNESS = 0.34  # of 300 g/m² card
SLEEVE_THICKNESS = 0.24  # of both its leaves
SLEEVE_MARGIN = 4  # a sleeve is this much wider and taller than its card
EASE = 1.5  # so that the deck slides out

_SHALLOWEST = 9  # a narrower side cannot be folded neatly
_TUCK = 14
_GLUE = 8
_DUST = 9
_TAPER = 2


class Panel(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2


class TuckBox(NamedTuple):
    """A box, measured inside. From the left the panels are a side, the front, a side, the back and the glued flap."""

    width: float
    height: float
    depth: float

    @classmethod
    def holding(cls, count: int, card: Size, *, sleeved: bool, folded: bool) -> "TuckBox":
        margin = EASE + (SLEEVE_MARGIN if sleeved else 0)
        thickness = CARD_THICKNESS * (2 if folded else 1) + (SLEEVE_THICKNESS if sleeved else 0)
        return cls(min(card) + margin, max(card) + margin, max(count * thickness + EASE, _SHALLOWEST))

    @property
    def flat(self) -> Size:
        return Size(2 * (self.width + self.depth) + _GLUE, self.height + 2 * (self.depth + _TUCK))

    @property
    def panels(self) -> dict[str, Panel]:
        width, height, depth = self
        top, back = _TUCK + depth, 2 * depth + width
        return {
            "left": Panel(0, top, depth, height),
            "front": Panel(depth, top, width, height),
            "right": Panel(depth + width, top, depth, height),
            "back": Panel(back, top, width, height),
            "glue": Panel(back + width, top, _GLUE, height),
            "lid": Panel(back, _TUCK, width, depth),
            "base": Panel(back, top + height, width, depth),
        }

    @property
    def cut(self) -> list[Point]:
        """Clockwise, all the way round. The lower half is the upper, turned over, without the notch for a thumb."""
        left, front, right, back, glue, *_ = self.panels.values()
        top, dust, radius = left.y, min(_DUST, self.width / 2), min(7, self.width / 4)

        def dust_flap(side: Panel) -> list[Point]:
            end = side.x + side.width
            tip = [(side.x + _TAPER / 2, top - dust), (end - _TAPER, top - dust)]
            return [(side.x, top), *tip, (end - 0.5, top), (end, top)]

        lid = [(back.x, _TUCK), *_arc(back.x + 0.5 + radius, radius, radius, 180, 270)]
        lid += [*_arc(glue.x - 0.5 - radius, radius, radius, 270, 360), (glue.x, _TUCK), (glue.x, top)]
        rest = [*dust_flap(right), *lid, (glue.x + glue.width, top + _TAPER)]
        notch = _arc(front.middle[0], top, radius, 180, 0)
        lower = [(x, self.flat.height - y) for x, y in reversed([*dust_flap(left), *rest])]
        return [*dust_flap(left), *notch, *rest, *lower]

    @property
    def folds(self) -> list[tuple[Point, Point]]:
        left, front, right, back, glue, lid, base = self.panels.values()
        top, bottom = left.y, left.y + left.height
        upright = [((panel.x, top), (panel.x, bottom)) for panel in (front, right, back, glue)]
        level = [(panel, y) for panel in (left, right, back) for y in (top, bottom)]
        level += [(lid, lid.y), (base, base.y + base.height)]
        return upright + [((panel.x, y), (panel.x + panel.width, y)) for panel, y in level]


def _arc(x: float, y: float, radius: float, start: float, end: float) -> list[Point]:
    angles = (math.radians(start + (end - start) * step / 16) for step in range(17))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]
