"""The house style: a Victorian sporting programme, with the team's colour as the one accent."""

from functools import cache
from typing import NamedTuple

from pigtickler.basics.colour import BLACK, READABLE, WHITE, Colour
from pigtickler.basics.printing import Paper
from pigtickler.press.fonts import BOLD, ITALIC, SANS, SERIF, Fonts
from pigtickler.press.text import FLOOR, Style

INK = Colour.of("#1f1b16")
GREY = Colour.of("#5e574d")
FAINT = Colour.of("#b3aa9a")
TINT = Colour.of("#f3eee3")
ACCENT = Colour.of("#9b1c1c")


class Colours(NamedTuple):
    """A team's colour in the three forms that keep text readable."""

    fill: Colour
    text: Colour  # on paper or the tint
    reverse: Colour  # on the fill


class Look(NamedTuple):
    fonts: Fonts
    paper: Paper
    saver: bool

    def sans(self, size: float, colour: Colour = INK) -> Style:
        return Style(self.fonts, SANS, max(size, FLOOR), colour)

    def bold(self, size: float, colour: Colour = INK) -> Style:
        return Style(self.fonts, BOLD, max(size, FLOOR), colour)

    def serif(self, size: float, colour: Colour = INK) -> Style:
        return Style(self.fonts, SERIF, max(size, FLOOR), colour, leading=1.18)

    def italic(self, size: float, colour: Colour = INK) -> Style:
        return Style(self.fonts, ITALIC, max(size, FLOOR), colour, leading=1.28)

    def caps(self, size: float, colour: Colour = INK) -> Style:
        """For our own labels, written in capitals. Users' text keeps the case that they typed."""
        return self.bold(size, colour)._replace(tracking=0.08)

    def numeral(self, size: float, colour: Colour = INK) -> Style:
        """With no room above or below the figures."""
        return self.serif(size, colour)._replace(leading=0.72)

    def colours(self, fill: Colour) -> Colours:
        return _colours(fill, self.saver)


@cache
def _colours(fill: Colour, saver: bool) -> Colours:
    text = fill.readable_on(TINT)
    reverse = next(colour for colour in (WHITE, INK, BLACK) if colour.contrast(fill) >= READABLE)
    return Colours(fill, text, text if saver else reverse)
