"""The cards that belong to no team: the Joker and a club's event cards."""

from pigtickler.aids.art import art
from pigtickler.aids.blocks import bullets, double_frame
from pigtickler.aids.cards.face import FRAME, INSET, SMALLEST_PICTURE, Blank, require
from pigtickler.aids.look import ACCENT
from pigtickler.aids.wording import Passage
from pigtickler.basics.printing import EventCard, Picture
from pigtickler.press.flow import column
from pigtickler.press.sketch import Sketch, beside, spread, stack, whole_picture
from pigtickler.press.text import CENTRE, FLOOR

_EDGE = INSET + 0.6  # clear of the double frame
_NARROWEST = 22


def joker(blank: Blank, checklist: Passage) -> Sketch:
    look, scale = blank.look, blank.scale
    width, height = _room(blank)
    side = width * 0.33 if width > 1.3 * height and width > 60 else 0
    title = look.serif(22 * scale)._replace(tracking=0.06).shrunk("JOKER", side or width)
    heading = stack([title, look.italic(10 * scale).line("The turn is over")], -0.6, CENTRE)

    def steps(size: float) -> Sketch:
        across = width - side - 2 * bool(side)
        return column(bullets(look, checklist.items, across, size, numbered=True), across)

    allowed = height if side else height * 0.55
    sizes = [size / 2 for size in range(int(18 * scale), int(2 * FLOOR), -1)]
    words = next((each for each in map(steps, sizes) if each.height <= allowed), None) or steps(FLOOR)
    spare = height if side else height - words.height - 0.5
    if heading.height > spare:
        heading = look.serif(min(22 * scale, spare * 2.4)).line("JOKER")
    require(words.height <= height and heading.height <= spare + 0.01)
    if (tall := spare - heading.height - 3.5) >= SMALLEST_PICTURE:
        heading = stack([heading, art("pig", (side or width) * 0.9, tall)], 0.8, CENTRE)
    return _framed(blank, beside([heading, words], 2) if side else spread([heading, words], height))


def event(blank: Blank, card: EventCard) -> Sketch:
    look, scale = blank.look, blank.scale
    width, height = _room(blank)
    kicker = look.caps(7.5 * scale, ACCENT).line("CLUB EVENT")
    heading = stack([kicker, look.serif(17 * scale).fit(card.title, width, height * 0.25, CENTRE)], 0.3, CENTRE)
    room = height - heading.height - 1
    text = look.sans(11.5 * scale).fit(card.text, width, room * (0.45 if card.image else 0.8), CENTRE)
    spare = room - text.height - 2
    require(spare >= (SMALLEST_PICTURE if card.image else -2))
    if card.image:
        middle = [_illustration(card.image, width, spare)]
    elif spare > 30 * scale:
        middle = [art("stoker-shovel", width, min(spare - 8 * scale, 32 * scale))]
    else:
        middle = [art("flourish", width * 0.7, colour=ACCENT)] * (spare > width * 0.06)
    return _framed(blank, spread([heading, *middle, text], height))


def _illustration(picture: Picture, width: float, height: float) -> Sketch:
    return whole_picture(picture, width, height) if picture.transparent else Sketch(width, height).cover(picture)


def _room(blank: Blank) -> tuple[float, float]:
    width, height = blank.size.width - 2 * _EDGE, blank.size.height - 2 * _EDGE + 1
    require(width >= _NARROWEST)
    return width, height


def _framed(blank: Blank, content: Sketch) -> Sketch:
    return double_frame(Sketch(*blank.size), FRAME).centre(content, blank.size.width / 2, blank.size.height / 2)
