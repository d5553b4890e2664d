"""The house style: a Victorian sporting programme, with the team's colour as the one accent."""

from functools import lru_cache
from typing import NamedTuple

from pigtickler.core.club import Club
from pigtickler.core.colour import BLACK, READABLE, WHITE, Colour
from pigtickler.core.language import ENGLISH, Language
from pigtickler.core.printing import Paper
from pigtickler.press.fonts import BOLD, ITALIC, SANS, SERIF, Fonts
from pigtickler.press.measures import TypeSize
from pigtickler.press.table import TableStyle
from pigtickler.press.text import FIGURES_LEADING, FLOOR, ITALIC_LEADING, SERIF_LEADING, TextStyle

INK = Colour.of("#1f1b16")
GREY = Colour.of("#5e574d")
FAINT = Colour.of("#b3aa9a")
TINT = Colour.of("#f3eee3")
ACCENT = Colour.of("#9b1c1c")


class Colours(NamedTuple):
    """A team's colour in the forms that keep text readable."""

    fill: Colour
    text: Colour  # on paper or the tint
    reverse: Colour  # on the fill
    ground: Colour  # the fill as it prints


class HouseStyle(NamedTuple):
    fonts: Fonts
    paper: Paper
    saver: bool
    club: Club = Club()
    language: Language = ENGLISH

    def _(self, message: str, /, **values: object) -> str:
        return self.language._(message, **values)

    def sans(self, size: float, colour: Colour = INK) -> TextStyle:
        return TextStyle(self.fonts, SANS, max(size, FLOOR), colour)

    def bold(self, size: float, colour: Colour = INK) -> TextStyle:
        return TextStyle(self.fonts, BOLD, max(size, FLOOR), colour)

    def serif(self, size: float, colour: Colour = INK) -> TextStyle:
        return TextStyle(self.fonts, SERIF, max(size, FLOOR), colour, SERIF_LEADING)

    def italic(self, size: float, colour: Colour = INK) -> TextStyle:
        return TextStyle(self.fonts, ITALIC, max(size, FLOOR), colour, ITALIC_LEADING)

    def caps(self, size: float, colour: Colour = INK) -> TextStyle:
        """The style of our own labels, which are in capitals. Users' text keeps the case that they typed."""
        return self.bold(size, colour)._replace(tracking=0.08)

    def numeral(self, size: float, colour: Colour = INK) -> TextStyle:
        return self.serif(size, colour)._replace(leading=FIGURES_LEADING)

    def table(self, row_height: float, size: float = TypeSize.BODY) -> TableStyle:
        return TableStyle(self.sans(size), self.caps(TypeSize.FINE, GREY), FAINT, row_height)

    def colours(self, fill: Colour) -> Colours:
        return readable_colours(fill, self.saver)


@lru_cache(maxsize=512)
def readable_colours(fill: Colour, saver: bool) -> Colours:
    text = fill.readable_on(TINT)
    reverse = next(colour for colour in (WHITE, INK, BLACK) if colour.contrast(fill) >= READABLE)
    return Colours(fill, text, text if saver else reverse, WHITE if saver else fill)
