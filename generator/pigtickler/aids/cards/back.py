"""The one back that every card shares. It is the same upside down, and has no frame to show a drift."""

from itertools import product

from pigtickler.aids.cards.face import BlankCard
from pigtickler.aids.components.art import art, badge
from pigtickler.aids.components.house_style import FAINT
from pigtickler.core.image_file import ImageFile
from pigtickler.core.units import Size
from pigtickler.press.sketch import Sketch, polygon

_CLEAR_OF_THE_CUT = 4


def back(blank: BlankCard, picture: ImageFile | None, bleed: float = 0) -> Sketch:
    """An opaque picture covers the back. A badge on a clear ground takes the place of the wheel."""
    width, height = blank.size
    sketch = Sketch(width + 2 * bleed, height + 2 * bleed)
    if picture and not picture.transparent:
        return sketch.cover(picture).shared()
    x, y, side = sketch.width / 2, sketch.height / 2, min(width, height)
    if picture:
        middle = badge(picture, Size(width * 0.66, height * 0.66))
    else:
        wheel = art("wheel", min(width * 0.46, height * 0.4))
        words = blank.house.serif(side * 0.16)._replace(tracking=0.06).line("PIG TICKLER")
        middle = Sketch(max(wheel.width, words.width), wheel.height + 2 * words.height + 2)
        middle.centre(wheel, middle.width / 2, middle.height / 2)
        middle.centre(words, middle.width / 2, words.height / 2)
        middle.centre(words, middle.width / 2, middle.height - words.height / 2, turn=180)
    if not blank.house.saver and (diamonds := _lattice(blank, middle, x, y)):
        sketch.draw(diamonds, FAINT)
    return sketch.centre(middle, x, y).shared()


def _lattice(blank: BlankCard, middle: Sketch, x: float, y: float) -> str:
    step = min(blank.size) / 15
    across, down = step * 0.26, step * 0.42
    columns = int((blank.size.width / 2 - _CLEAR_OF_THE_CUT - across) / step)
    rows = int((blank.size.height / 2 - _CLEAR_OF_THE_CUT - down) / step)
    diamonds = []
    for column, row in product(range(-columns, columns + 1), range(-rows, rows + 1)):
        a, b = column * step, row * step
        clear = abs(a) > middle.width / 2 + across + 0.6 or abs(b) > middle.height / 2 + down
        if (column + row) % 2 == 0 and clear:
            a, b = a + x, b + y
            diamonds.append(polygon([(a - across, b), (a, b - down), (a + across, b), (a, b + down)]))
    return " ".join(diamonds)
