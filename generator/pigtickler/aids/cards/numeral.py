"""The numeral theme: one great number on the team's colour, to read across a table."""

from pigtickler.aids.cards.face import FRAME, INSET, Face, require
from pigtickler.aids.components.art import band, emblem
from pigtickler.core.units import POINT
from pigtickler.press.sketch import Align, Sketch, box, stack

_SMALLEST_PANEL = 8


def numeral(face: Face) -> Sketch:
    blank = face.blank
    width, height = blank.framed
    card = Sketch(*blank.size).draw(box(FRAME, FRAME, width, height), stroke=face.colours.text, weight=0.5)
    bottom = blank.size.height - INSET + 0.6
    if width > 1.4 * height and width > 65:
        across = width * 0.45
        room = blank.inner.width - across
        foot = face.foot(room)
        free = bottom - foot.height - INSET
        words = _words(face, room, free * 0.6)
        require(words.height <= free)
        card.put(_panel(face, across, height - 0.8), FRAME, FRAME).put(foot, INSET + across, bottom, down=1)
        return card.put(words, INSET + across, INSET + free / 2, down=0.5)
    lower = stack([_words(face, blank.inner.width, 10.5 * blank.scale), face.foot(blank.inner.width)])
    panel = _panel(face, width, bottom - lower.height - 1.2 - FRAME)
    return card.put(lower, INSET, bottom, down=1).put(panel, FRAME, FRAME)


def _words(face: Face, width: float, height: float) -> Sketch:
    scale = face.blank.scale
    team = face.blank.house.bold(10 * scale, face.colours.text).fit(face.team, width, 6.5 * scale, Align.CENTRE)
    return stack([team, face.name(width, height, 18)])


def _panel(face: Face, width: float, height: float) -> Sketch:
    scale, colours = face.blank.scale, face.colours
    trim = 2.8 * scale
    field = height - trim
    require(field >= _SMALLEST_PANEL)
    panel = band(face.livery, colours, width, field, trim)
    badge = emblem(face.livery, min(8 * scale, field - 3), colours.reverse, colours.ground)
    corner = badge.width + 2.6
    panel.put(face.number(15 * scale, colours.reverse, badge.width), 1.8, 1.6 + badge.height / 2, down=0.5)
    panel.put(badge, width - 1.8, 1.6, Align.RIGHT)
    # The number is as large as it can be, either between the corner marks or below them.
    between = face.number((field - 5) / 0.72 / POINT, colours.reverse, width - 2 * corner)
    below = face.number((field - corner - 3) / 0.72 / POINT, colours.reverse, width - 5)
    if below.height > between.height:
        return panel.centre(below, width / 2, (field + corner - 1.5) / 2)
    return panel.centre(between, width / 2, field / 2)
