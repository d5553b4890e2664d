"""The cards that belong to no team: the Joker and a club's event cards."""

from pigtickler.aids.cards.face import FRAME, INSET, SMALLEST_PICTURE, BlankCard, DoesNotFitError, require
from pigtickler.aids.components.art import art, badge
from pigtickler.aids.components.blocks import bullets, double_frame
from pigtickler.aids.components.house_style import ACCENT
from pigtickler.core.image_file import ImageFile
from pigtickler.core.printing import EventCard
from pigtickler.core.units import Size
from pigtickler.core.words import without_blank_lines
from pigtickler.press.flow import column
from pigtickler.press.sketch import Align, Sketch, beside, spaced_evenly, stack
from pigtickler.press.text import FLOOR
from pigtickler.wording.rules import Passage

_EDGE = INSET + 0.6  # clear of the double frame
_NARROWEST = 22


def joker(blank: BlankCard, checklist: Passage) -> Sketch:
    house, scale = blank.house, blank.scale
    width, height = _room(blank)
    side = width * 0.33 if width > 1.3 * height and width > 60 else 0
    title = house.serif(22 * scale)._replace(tracking=0.06).shrunk("JOKER", side or width)
    heading = stack([title, house.italic(10 * scale).line("The turn is over")], -0.6, Align.CENTRE)

    def steps(size: float) -> Sketch:
        across = width - side - (2 if side else 0)
        return column(bullets(house, checklist.items, across, size, numbered=True), across)

    allowed = height if side else height * 0.55
    sizes = [size / 2 for size in range(int(18 * scale), int(2 * FLOOR), -1)]
    words = next((each for each in map(steps, sizes) if each.height <= allowed), None) or steps(FLOOR)
    spare = height if side else height - words.height - 0.5
    if heading.height > spare:
        heading = house.serif(min(22 * scale, spare * 2.4)).line("JOKER")
    require(words.height <= height and heading.height <= spare + 0.01)
    if (tall := spare - heading.height - 3.5) >= SMALLEST_PICTURE:
        heading = stack([heading, art("pig", (side or width) * 0.9, tall)], 0.8, Align.CENTRE)
    return _framed(blank, beside([heading, words], 2) if side else spaced_evenly([heading, words], height))


def event(blank: BlankCard, card: EventCard) -> Sketch:
    """Blank lines are given up before the card is."""
    try:
        return _event(blank, card)
    except DoesNotFitError:
        return _event(blank, card._replace(text=without_blank_lines(card.text)))


def _event(blank: BlankCard, card: EventCard) -> Sketch:
    house, scale = blank.house, blank.scale
    width, height = _room(blank)
    kicker = house.caps(7.5 * scale, ACCENT).line("CLUB EVENT")
    heading = stack(
        [kicker, house.serif(17 * scale).fit(card.title, width, height * 0.25, Align.CENTRE)], 0.3, Align.CENTRE
    )
    room = height - heading.height - 1
    text = house.sans(11.5 * scale).fit(card.text, width, room * (0.45 if card.image else 0.8), Align.CENTRE)
    spare = room - text.height - 2
    require(spare >= (SMALLEST_PICTURE if card.image else -2))
    if card.image:
        middle = [_illustration(card.image, width, spare)]
    elif spare > 30 * scale:
        middle = [art("stoker-shovel", width, min(spare - 8 * scale, 32 * scale))]
    else:
        middle = [art("flourish", width * 0.7, colour=ACCENT)] if spare > width * 0.06 else []
    return _framed(blank, spaced_evenly([heading, *middle, text], height))


def _illustration(picture: ImageFile, width: float, height: float) -> Sketch:
    return badge(picture, Size(width, height)) if picture.transparent else Sketch(width, height).cover(picture)


def _room(blank: BlankCard) -> tuple[float, float]:
    width, height = blank.size.width - 2 * _EDGE, blank.size.height - 2 * _EDGE + 1
    require(width >= _NARROWEST)
    return width, height


def _framed(blank: BlankCard, content: Sketch) -> Sketch:
    return double_frame(Sketch(*blank.size), FRAME).centre(content, blank.size.width / 2, blank.size.height / 2)
