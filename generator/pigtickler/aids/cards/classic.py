"""The classic theme: a band of the team's colour, and the rider beside his number."""

from pigtickler.aids.cards.face import FRAME, INSET, SMALLEST_PICTURE, Face, require
from pigtickler.aids.components.art import band, emblem
from pigtickler.aids.components.house_style import INK
from pigtickler.press.sketch import Align, Sketch, box, stack


def classic(face: Face) -> Sketch:
    blank = face.blank
    width = blank.inner.width
    top, foot = _top(face), face.foot(width)
    start = FRAME + top.height + 0.8
    height = blank.size.height - INSET + 0.6 - foot.height - start
    body = (_side_by_side if blank.wide else _upright)(face, width, height) or face.name(width, height)
    require(body.height <= height + 0.01)
    card = Sketch(*blank.size).draw(box(FRAME, FRAME, *blank.framed), stroke=face.colours.text, weight=0.5)
    card.put(top, FRAME, FRAME).put(body, INSET, start + height / 2, down=0.5)
    return card.put(foot, INSET, start + height)


def _top(face: Face) -> Sketch:
    blank, colours = face.blank, face.colours
    width, scale = blank.framed.width, blank.scale
    badge = emblem(face.livery, 6.6 * scale, colours.reverse, colours.ground)
    number = face.number(17 * scale, colours.reverse, 10 * scale)
    room = width - 2 * (max(badge.width, number.width) + 3)
    require(room > 8)
    name = blank.house.serif(11.5 * scale, colours.reverse).fit(face.team, room, 8.4 * scale, Align.CENTRE)
    height = max(10 * scale, name.height + 1.4)
    top = band(face.livery, colours, width, height, max(1.9 * scale, 1.5)).centre(name, width / 2, height / 2)
    return top.put(number, 2, height / 2, down=0.5).put(badge, width - 1.8, height / 2, Align.RIGHT, 0.5)


def _upright(face: Face, width: float, height: float) -> Sketch | None:
    scale = face.blank.scale
    name = face.name(width, 12 * scale)
    plinth = max(name.height + 1.5, 12 * scale)
    above = height - plinth
    if above < SMALLEST_PICTURE:
        return None
    body = Sketch(width, height).centre(name, width / 2, above + plinth / 2 + 0.3)
    if face.lancer.portrait:
        return body.put(face.picture(width, above - 0.8), 0, 0.8)
    rider = face.picture(width - 4 * scale, above - 1)
    body.put(rider, min(width / 2 + 4 * scale, width - rider.width / 2), above, Align.CENTRE, 1)
    # The numeral stands in the air above the butt of the lance.
    size = min(44 * scale + (above - rider.height) * 2, (above - rider.height * 0.64) * 3.2)
    body.put(face.number(size, face.colours.text, width * 0.42), 0.5, 2 * scale)
    return body.line((width * 0.08, above), (width * 0.92, above), INK, 0.25)


def _side_by_side(face: Face, width: float, height: float) -> Sketch | None:
    left = min(width * 0.42, height * (0.8 if face.lancer.portrait else 1.1))
    right = width - left - 1.5
    name = face.name(right, height * 0.55)
    if name.height > height or min(left, height) < SMALLEST_PICTURE:
        return None
    size = min((height - name.height - 3) * 3.6, 40 * face.blank.scale)
    words = stack([face.number(size, face.colours.text, right), name], 1, Align.CENTRE) if size > 14 else name
    body = Sketch(width, height).centre(face.picture(left, height - 0.5), left / 2, height / 2)
    return body.put(words, width, height / 2, Align.RIGHT, 0.5)
