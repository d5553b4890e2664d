"""Turns solid areas into outlines, and lightens lines, beneath every aid alike."""

from collections.abc import Iterator

from pigtickler.core.colour import WHITE, Colour
from pigtickler.press.sketch import Figure

_OUTLINE = 0.14  # mm
_LINE = 0.22  # mm
_HEAVY = 0.9  # mm; a thicker rule is a solid area too
_LIMB = 0.45  # mm; in the art, a thicker stroke is a part of a figure, and hides what is behind it
_PALER = 0.4


def outlined(figure: Figure) -> Iterator[Figure]:
    fill, stroke, is_art = figure.fill, figure.stroke, figure.rounded
    if fill and fill != WHITE:
        if not (stroke or is_art) and fill.contrast(WHITE) < 1.3:
            return  # a tint behind text is simply left out
        outline = _paler(fill if fill.contrast(WHITE) > 3 else stroke or fill)
        yield figure._replace(fill=WHITE, stroke=outline, weight=min(figure.weight, _LINE) if stroke else _OUTLINE)
    elif stroke is None or stroke == WHITE:
        yield figure
    elif figure.weight > (_LIMB if is_art else _HEAVY):
        yield figure._replace(stroke=_paler(stroke))
        yield figure._replace(fill=None, stroke=WHITE, weight=figure.weight - 2 * _OUTLINE)
    else:
        yield figure._replace(stroke=_paler(stroke), weight=min(figure.weight, _LINE))


def _paler(colour: Colour) -> Colour:
    return colour.mixed(WHITE, _PALER) if colour.contrast(WHITE) > 4 else colour
