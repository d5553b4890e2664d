"""Turns solid areas into outlines, and lightens lines, beneath every aid alike."""

from collections.abc import Iterator

from pigtickler.core.colour import WHITE, Colour
from pigtickler.press.sketch import Figure

_OUTLINE = 0.14  # mm
_LINE = 0.22  # mm
_HEAVY = 0.9  # mm; a thicker stroke is a solid area too
_PALER = 0.4


def outlined(figure: Figure) -> Iterator[Figure]:
    fill, stroke = figure.fill, figure.stroke
    if fill and fill != WHITE:
        if not stroke and fill.contrast(WHITE) < 1.3:
            return  # a tint behind text is simply left out
        outline = _paler(fill if fill.contrast(WHITE) > 3 else stroke or fill)
        yield figure._replace(fill=WHITE, stroke=outline, weight=min(figure.weight, _LINE) if stroke else _OUTLINE)
    elif stroke is None:
        yield figure
    elif stroke != WHITE and figure.weight > _HEAVY:
        yield figure._replace(stroke=_paler(stroke))
        yield figure._replace(fill=None, stroke=WHITE, weight=figure.weight - 2 * _OUTLINE)
    elif stroke != WHITE:
        yield figure._replace(stroke=_paler(stroke), weight=min(figure.weight, _LINE))


def _paler(colour: Colour) -> Colour:
    return colour.mixed(WHITE, _PALER) if colour.contrast(WHITE) > 4 else colour
