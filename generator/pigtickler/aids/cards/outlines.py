"""The shapes that a part of a card can have, as paths."""

from functools import lru_cache

from pigtickler.core.themes import PartOutline
from pigtickler.press.sketch import box, oval, polygon, polyline, rounded_box

_CORNER = 2.5
_NOTCH = 0.26  # of a ribbon's height
_HANDLE = 0.4477  # of a quarter circle's radius, from the corner


@lru_cache(maxsize=256)
def outline(shape: PartOutline, width: float, height: float) -> str:
    x, y = width / 2, height / 2
    match shape:
        case PartOutline.BOX:
            return box(0, 0, width, height)
        case PartOutline.ROUNDED:
            return rounded_box(width, height, min(_CORNER, x, y))
        case PartOutline.OVAL:
            return oval(x, y, x, y)
        case PartOutline.DIAMOND:
            return polygon([(x, 0), (width, y), (x, height), (0, y)])
        case PartOutline.RIBBON:
            notch = min(height * _NOTCH, _CORNER)
            return polygon([(0, 0), (width, 0), (width - notch, y), (width, height), (0, height), (notch, y)])
        case PartOutline.ARCH:
            rise = min(x, y)
            left = f"0 {rise * _HANDLE:.3f} {x * _HANDLE:.3f} 0 {x:.3f} 0 c"
            right = f"{width - x * _HANDLE:.3f} 0 {width:.3f} {rise * _HANDLE:.3f} {width:.3f} {rise:.3f} c"
            return f"{polyline([(width, height), (0, height), (0, rise)])} {left} {right} h"
