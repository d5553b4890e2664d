"""The house style: a Victorian sporting programme, with the team's colour as the one accent."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from pigtickler.core.colour import BLACK, READABLE, WHITE, Colour
from pigtickler.core.printing import Paper
from pigtickler.press.fonts import BOLD, ITALIC, SANS, SERIF, Fonts
from pigtickler.press.measures import TypeSize
from pigtickler.press.sketch import Sketch
from pigtickler.press.table import TableStyle
from pigtickler.press.text import FLOOR, TextStyle

INK = Colour.of("#1f1b16")
GREY = Colour.of("#5e574d")
FAINT = Colour.of("#b3aa9a")
TINT = Colour.of("#f3eee3")
ACCENT = Colour.of("#9b1c1c")


_KEPT = 96  # of each thing: a round's worth, and few enough that the studio soon stops growing

P = ParamSpec("P")
T = TypeVar("T")


class Colours(NamedTuple):
    """A team's colour in the three forms that keep text readable."""

    fill: Colour
    text: Colour  # on paper or the tint
    reverse: Colour  # on the fill
    ground: Colour  # the fill as it prints


class HouseStyle(NamedTuple):
    fonts: Fonts
    paper: Paper
    saver: bool

    def sans(self, size: float, colour: Colour = INK) -> TextStyle:
        return TextStyle(self.fonts, SANS, max(size, FLOOR), colour)

    def bold(self, size: float, colour: Colour = INK) -> TextStyle:
        return TextStyle(self.fonts, BOLD, max(size, FLOOR), colour)

    def serif(self, size: float, colour: Colour = INK) -> TextStyle:
        return TextStyle(self.fonts, SERIF, max(size, FLOOR), colour, leading=1.18)

    def italic(self, size: float, colour: Colour = INK) -> TextStyle:
        return TextStyle(self.fonts, ITALIC, max(size, FLOOR), colour, leading=1.28)

    def caps(self, size: float, colour: Colour = INK) -> TextStyle:
        """For our own labels, written in capitals. Users' text keeps the case that they typed."""
        return self.bold(size, colour)._replace(tracking=0.08)

    def numeral(self, size: float, colour: Colour = INK) -> TextStyle:
        """With no room above or below the figures."""
        return self.serif(size, colour)._replace(leading=0.72)

    def table(self, row_height: float, size: float = TypeSize.BODY) -> TableStyle:
        return TableStyle(self.sans(size), self.caps(TypeSize.FINE, GREY), FAINT, row_height)

    def colours(self, fill: Colour) -> Colours:
        return readable_colours(fill, self.saver)


@lru_cache(maxsize=512)
def readable_colours(fill: Colour, saver: bool) -> Colours:
    text = fill.readable_on(TINT)
    reverse = next(colour for colour in (WHITE, INK, BLACK) if colour.contrast(fill) >= READABLE)
    return Colours(fill, text, text if saver else reverse, WHITE if saver else fill)


def cached(make: Callable[Concatenate[HouseStyle, P], T]) -> Callable[Concatenate[HouseStyle, P], T]:
    """For what is made again and again. It is kept with the fonts, so an old font of a user's is not held for ever."""

    @wraps(make)
    def made(house: HouseStyle, /, *arguments: P.args, **options: P.kwargs) -> T:
        caches = house.fonts.caches
        if make not in caches:
            caches[make] = lru_cache(maxsize=_KEPT)(make)
        result: T = caches[make](house, *arguments, **options)
        return result

    return made


def cached_drawing(draw: Callable[Concatenate[HouseStyle, P], Sketch]) -> Callable[Concatenate[HouseStyle, P], Sketch]:
    """Likewise, and a PDF stores it once."""

    @wraps(draw)
    def shared(house: HouseStyle, /, *arguments: P.args, **options: P.kwargs) -> Sketch:
        return draw(house, *arguments, **options).shared()

    return cached(shared)
