"""Turns solid areas into outlines, beneath every aid alike."""

from collections.abc import Iterator

from pigtickler.basics.colour import WHITE
from pigtickler.press.sketch import Figure

OUTLINE = 0.14  # mm
_HEAVY = 0.9  # mm; a thicker stroke is a solid area too
_LINE = 0.3  # mm


def outlined(figure: Figure) -> Iterator[Figure]:
    fill, stroke = figure.fill, figure.stroke
    if fill and fill != WHITE:
        if not stroke and fill.contrast(WHITE) < 1.3:
            return  # a tint behind text is simply left out
        outline = fill if fill.contrast(WHITE) > 3 else stroke or fill
        yield figure._replace(fill=WHITE, stroke=outline, weight=min(figure.weight, _LINE) if stroke else OUTLINE)
    elif stroke and stroke != WHITE and figure.weight > _HEAVY:
        yield figure
        yield figure._replace(fill=None, stroke=WHITE, weight=figure.weight - 2 * OUTLINE)
    elif stroke != WHITE:
        yield figure._replace(weight=min(figure.weight, _LINE))
