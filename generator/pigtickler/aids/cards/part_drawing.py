"""Draws what one part of a card holds: its text, picture or pattern, its background and its line."""

import re
from collections.abc import Mapping
from contextlib import suppress
from itertools import product
from typing import Any, NamedTuple

from markupsafe import Markup

from pigtickler.aids.cards.outlines import outline
from pigtickler.aids.components.art import art, badge, emblem
from pigtickler.aids.components.house_style import INK, HouseStyle
from pigtickler.aids.components.patterns import pattern
from pigtickler.aids.components.riders import Rider
from pigtickler.core.colour import WHITE, Colour
from pigtickler.core.image_file import ImageFile
from pigtickler.core.problems import ProblemError
from pigtickler.core.themes import (
    BUNDLED_FONTS,
    PLACEHOLDER,
    CardPart,
    Holding,
    Paint,
    PartOutline,
    Subject,
    TeamColour,
    Theme,
)
from pigtickler.core.units import POINT, Size
from pigtickler.game.liveries import PATTERNS
from pigtickler.game.teams import Livery
from pigtickler.press.fonts import BOLD, ITALIC, SANS, SERIF
from pigtickler.press.sketch import Sketch, seen_through, stack
from pigtickler.press.text import FIGURES_LEADING, FLOOR, ITALIC_LEADING, SANS_LEADING, SERIF_LEADING, TextStyle
from pigtickler.press.typeface import Typeface
from pigtickler.press.users_fonts import users_typeface
from pigtickler.wording.cards import filled

Facts = Mapping[str, Any]  # what is known of one card, by the names that a theme uses

_FACES = dict(zip(BUNDLED_FONTS, (SANS, BOLD, SERIF, ITALIC), strict=True))
_LEADINGS = {"serif": SERIF_LEADING, "italic": ITALIC_LEADING}
_NUMBER = re.compile(r"\d{1,6}")  # a longer run of digits is somebody's name, and may wrap
_NARROWEST = 4  # mm of text
_SMALLEST = 1  # mm of picture
_PALE = 0.86
_TAG_OR_TEXT = re.compile(r"(</?b>|&[#\w]+;)|[^<&]+")


class Allowance(NamedTuple):
    """What a part's content may take, and whether the part takes all of that anyway."""

    width: float
    height: float
    is_wide: bool
    is_tall: bool


class PartDrawer:
    """`scale` is the card's against a poker card; `type_share` makes the type smaller still."""

    def __init__(self, house: HouseStyle, theme: Theme, scale: float, type_share: float) -> None:
        self.house, self.theme, self.scale, self.type_share = house, theme, scale, type_share
        self._nobodys = Livery(theme.colours["accent"], "star", PATTERNS[0])
        self._styles: dict[tuple[CardPart, Colour, bool], TextStyle] = {}

    def content(self, part: CardPart, room: Allowance, facts: Facts) -> Sketch | None:
        if part.holds is Holding.TEXT:
            return self._text(part, room, facts)
        if not (part.picture or part.pattern) or min(room.width, room.height) < _SMALLEST:
            return Sketch(0, 0)
        if part.holds is Holding.PATTERN:
            name = self._livery(facts).pattern if part.pattern == "team" else part.pattern
            return pattern(name, room.width, room.height, self._mark(part.colour, facts))
        return self._tiled(part, room, facts) if part.tile else self._picture(part, room, facts)

    def card_background(self, card: Sketch, background: Paint | ImageFile | None, facts: Facts) -> None:
        """The background reaches the card's cut, or its bleed."""
        if isinstance(background, ImageFile):
            card.cover(background)
        elif background and not self.house.saver:
            card.draw(outline(PartOutline.BOX, card.width, card.height), self.fill(background, facts))

    def background(self, sketch: Sketch, part: CardPart, facts: Facts) -> None:
        if isinstance(part.background, ImageFile):
            sketch.cover(part.background, outline(part.shape, sketch.width, sketch.height))
        elif part.background:
            sketch.draw(outline(part.shape, sketch.width, sketch.height), self.fill(part.background, facts))

    def outlined(self, sketch: Sketch, part: CardPart, facts: Facts) -> Sketch:
        if part.line:
            path = outline(part.shape, sketch.width, sketch.height)
            sketch.draw(path, stroke=self._mark(part.line, facts), weight=part.line_width)
        return sketch

    def _livery(self, facts: Facts) -> Livery:
        return facts.get("livery") or self._nobodys

    def fill(self, paint: Paint, facts: Facts) -> Colour:
        if isinstance(paint, Colour):
            return paint
        colours = self.house.colours(self._livery(facts).colour)
        if paint is TeamColour.PALE:
            return colours.fill.mixed(WHITE, _PALE)
        return colours.fill if paint is TeamColour.OWN else colours.reverse

    def _mark(self, paint: Paint | None, facts: Facts) -> Colour:
        """The colour for text and lines.

        The ink saver leaves white paper behind them, so there a pale one turns dark.
        """
        if paint is TeamColour.OWN:
            return self.house.colours(self._livery(facts).colour).text
        colour = self.fill(paint or self.theme.colours["ink"], facts)
        return INK if self.house.saver and colour.contrast(WHITE) < 2 else colour

    def _text(self, part: CardPart, room: Allowance, facts: Facts) -> Sketch:
        text, width = _words(part, facts), max(room.width, _NARROWEST)
        is_number = bool(_NUMBER.fullmatch(text))
        style = self._style(part, self._mark(part.colour, facts), is_number or (part.size is None and text.isupper()))
        if part.size is None:
            style = style.sized(room.height / style.leading / POINT)

        if is_number or part.size is None or not room.is_wide:  # these shrink sooner than wrap
            line = style.shrunk(text, width)
            if is_number or (line.width <= width + 0.01 and "\n" not in text):
                return _aligned(line, width, part.align) if room.is_wide else line
        if not (room.is_wide or part.numbered):
            style = style if "\n" in text else style.sized(FLOOR)
            width = style.snug(text, width)

        height = min(room.height, style.line_height * part.lines) if part.lines else room.height
        if part.numbered:
            return self._list(text, style, width, height, facts)
        return style.fit(text, width, height, part.align)

    def _style(self, part: CardPart, colour: Colour, is_tight: bool) -> TextStyle:
        if (key := (part, colour, is_tight)) not in self._styles:
            size = max(round((part.size or 0) * self.scale * self.type_share, 1), FLOOR)
            leading = FIGURES_LEADING if is_tight else _LEADINGS.get(part.font, SANS_LEADING)
            face, bold = self.face(part.font), self.face("bold")
            self._styles[key] = TextStyle(self.house.fonts, face, size, colour, leading, part.spacing, bold)
        return self._styles[key]

    def face(self, name: str) -> Typeface:
        if name in self.theme.fonts:
            with suppress(ProblemError):  # which has been reported
                return users_typeface(self.theme.fonts[name])
        return _FACES.get(name, SANS)

    def _list(self, text: str, largest: TextStyle, width: float, height: float, facts: Facts) -> Sketch:
        for style in largest.smaller():
            numerals, indent = (
                style._replace(face=self.face("serif"), colour=self._mark(TeamColour.OWN, facts)),
                style.size * 0.45,
            )
            items = []
            for number, item in enumerate(text.split("\n"), 1):
                words = style.block(item, max(width - indent, _NARROWEST))
                items.append(
                    Sketch(indent + words.width, words.height).put(numerals.line(str(number))).put(words, indent)
                )
            sketch = stack(items, style.size * 0.11)
            if sketch.height <= height:
                break
        return sketch

    def _picture(self, part: CardPart, room: Allowance, facts: Facts) -> Sketch | None:
        size, source, livery = Size(room.width, room.height), part.picture, self._livery(facts)
        window = outline(part.shape, *size)
        if source in (Subject.RIDER, Subject.BUST, Subject.PORTRAIT):
            if portrait := facts.get("portrait"):
                return Sketch(*size).cover(portrait, window, down=0.25)  # heads are near the top
            rider: Rider = facts.get("rider") or Rider()
            if source is Subject.BUST:
                return seen_through(window, rider.bust(size, livery.colour))
            # Whole millimetres, so that cards with names of different lengths still share the art.
            return rider.whole(Size(*map(int, size)), livery.colour) if source is Subject.RIDER else None
        colour = self._mark(part.colour, facts)
        ground = self.house.colours(livery.colour).ground if part.colour is TeamColour.REVERSE else WHITE
        if source is Subject.EMBLEM:
            return emblem(livery, min(size), colour, ground)
        if source is Subject.TRACKER:
            return facts["tracker"].sketch(self.house, size, colour) if facts.get("tracker") else None
        if source is Subject.IMAGE or source is Subject.LOGO:
            source = facts.get(source.value) or ""
        if isinstance(source, ImageFile):
            is_cropped = part.crop and not source.transparent
            return Sketch(*size).cover(source, window) if is_cropped else badge(source, size, ground, colour)
        return art(source, *size, colour) if source else None

    def _tiled(self, part: CardPart, room: Allowance, facts: Facts) -> Sketch | None:
        """The pattern runs in staggered rows about the middle, so that it is the same upside down."""
        step = max(part.tile * self.scale, 2)
        tile = self._picture(part, Allowance(step * 0.84, step * 0.84, False, False), facts)
        if tile is None:
            return None
        columns, rows = int((room.width - tile.width) / 2 / step), int((room.height - tile.height) / 2 / step)
        sketch = Sketch(room.width, room.height)
        for column, row in product(range(-columns, columns + 1), range(-rows, rows + 1)):
            if (column + row) % 2 == 0:
                turn = 180 * ((row, column) > (0, 0))
                sketch.centre(tile, room.width / 2 + column * step, room.height / 2 + row * step, turn)
        return sketch


def _words(part: CardPart, facts: Facts) -> str:
    alone = PLACEHOLDER.fullmatch(part.text)
    text: str = facts.get(alone[1], "") if alone else filled(part.text, facts)
    return _in_capitals(text) if part.capitals else text


def _aligned(line: Sketch, width: float, align: float) -> Sketch:
    return Sketch(max(width, line.width), line.height).put(line, (width - line.width) * align)


def _in_capitals(text: str) -> str:
    if isinstance(text, Markup):
        return Markup(_TAG_OR_TEXT.sub(lambda piece: piece[1] or piece[0].upper(), str(text)))
    return text.upper()
