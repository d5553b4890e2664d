"""The cameo theme: a cigarette card, with the rider or portrait in an oval and the name on a ribbon."""

from pigtickler.aids.cards.face import FRAME, INSET, SMALLEST_PICTURE, Face, require
from pigtickler.aids.components.art import emblem
from pigtickler.aids.components.blocks import double_frame
from pigtickler.aids.components.house_style import TINT
from pigtickler.aids.components.patterns import pattern
from pigtickler.core.colour import WHITE
from pigtickler.press.sketch import Align, Sketch, oval, polygon, stack

_EDGE = INSET + 0.5  # clear of the double frame


def cameo(face: Face) -> Sketch:
    blank = face.blank
    width = blank.size.width - 2 * _EDGE
    top, foot = _top(face, width), face.foot(width)
    height = blank.size.height - 2 * _EDGE + 0.6 - top.height - foot.height
    body = Sketch(width, height)
    across = min(width * 0.38, height * 0.95)
    ribbon = _ribbon(face, width - across - 1.5, height * 0.5)
    if blank.wide and across >= SMALLEST_PICTURE and ribbon.height <= height - 0.5:
        body.put(_medallion(face, across, height - 1), 0, 0.7).put(ribbon, width, height / 2, Align.RIGHT, 0.5)
    else:
        ribbon = _ribbon(face, width, 7.5 * blank.scale)
        above = height - ribbon.height - 1
        require(above >= -0.5)
        tucked = above + 2.5 * blank.scale
        if above >= SMALLEST_PICTURE:
            body.put(_medallion(face, min(width * 0.86, tucked * 0.92), tucked - 1), width / 2, 1, Align.CENTRE)
        body.put(ribbon, 0, above + 0.5 if above >= SMALLEST_PICTURE else (above + 1) / 2)
    card = double_frame(Sketch(*blank.size), FRAME, face.colours.text)
    return card.put(stack([top, body, foot]), _EDGE, _EDGE)


def _top(face: Face, width: float) -> Sketch:
    scale, colour = face.blank.scale, face.colours.text
    badge, number = emblem(face.livery, 7 * scale, colour), face.number(24 * scale, colour, 11 * scale)
    room = width - 2 * (max(badge.width, number.width) + 1.2)
    require(room > 8)
    name = face.blank.house.italic(12 * scale).fit(face.team, room, 7.5 * scale, Align.CENTRE)
    height, trim = max(badge.height, name.height) + 0.6, max(1.8 * scale, 1.5)
    top = Sketch(width, height + trim).centre(name, width / 2, height / 2 - 0.3)
    top.put(number, 0, height / 2 - 0.3, down=0.5).put(badge, width, height / 2 - 0.3, Align.RIGHT, 0.5)
    return top.put(pattern(face.livery.pattern, width, trim, colour), 0, height).rule(height, colour, 0.3)


def _medallion(face: Face, width: float, height: float) -> Sketch:
    x, y, colour = width / 2, height / 2, face.colours.text
    window = oval(x, y, x - 1, y - 1)
    sketch = Sketch(width, height).draw(window, TINT)
    if face.lancer.portrait:
        sketch.put(face.picture(width, height, window))
    else:
        sketch.centre(face.picture(width * 0.8, height * 0.74), x, y - height * 0.02)
    return sketch.draw(oval(x, y, x - 0.2, y - 0.2), stroke=colour, weight=0.5).draw(window, stroke=colour, weight=0.18)


def _ribbon(face: Face, width: float, height: float) -> Sketch:
    """With no name the ribbon is left white, to write on."""
    house, scale, colours, lancer = face.blank.house, face.blank.scale, face.colours, face.lancer
    notch = 2.2 * scale
    name = house.serif(15 * scale, colours.reverse).fit(lancer.name, width - 2 * notch - 2, height, Align.CENTRE)
    depth = max(name.height + 1.2, 8.5 * scale)
    ends = [(0, 0), (width, 0), (width - notch, depth / 2), (width, depth), (0, depth), (notch, depth / 2)]
    ribbon = Sketch(width, depth).draw(polygon(ends), colours.fill if lancer.name else WHITE, colours.text, 0.3)
    return stack([ribbon.centre(name, width / 2, depth / 2), *face.star(width)], 0.4)
