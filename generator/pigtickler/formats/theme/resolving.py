"""Lays a theme over its bases, and turns each name in it into the thing that it names."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from pigtickler.core import limits, themes
from pigtickler.core.codes import Code
from pigtickler.core.colour import WHITE, Colour
from pigtickler.core.matching import nearest, suggestion
from pigtickler.core.problems import BUILT_IN, Place, ProblemError, refusal
from pigtickler.core.themes import FILL, FIT, CardPart, Extent, Holding
from pigtickler.core.words import listed, shortened
from pigtickler.formats.pictures import names_a_file
from pigtickler.formats.scalars import COLOUR
from pigtickler.formats.shapes import Shape, shown
from pigtickler.formats.theme.parts import PartShape
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import Scalar, keyword

_TEAM_COLOURS = {keyword(each): each for each in themes.TeamColour}
_PAINTS = ("background", "line", "colour")
_TRIM = Extent(themes.Sizing.MILLIMETRES, 2)


class Resolver:
    """`layers` are a theme's keys after those of its bases, of which the first is the classic one."""

    def __init__(self, layers: Sequence[Shape], loader: Loader) -> None:
        self.shape, self.classic, self.loader = layers[-1], layers[0], loader
        self.colours: dict[str, Colour] = {}
        self.fonts: dict[str, themes.FontFile] = {}
        self.parts: dict[str, PartShape] = {}
        self.cards: dict[themes.CardKind, PartShape] = {}
        self.count = 0
        self.used: set[str] = set()
        for layer in layers:
            self._take(layer.values)

    def theme(self) -> themes.Theme:
        limits.enforce(len(self.fonts), limits.FONTS, "fonts", self.shape.source.at("fonts"))
        cards = {kind: self._on_paper(self._part(shape, ())) for kind, shape in self.cards.items()}
        self._warn_of_misspelt_parts()
        return themes.Theme(
            self.shape.values.get("name", "Our theme"), cards, self.colours, self.fonts, self.shape.source
        )

    def _on_paper(self, card: CardPart) -> CardPart:
        paper = self.colours["paper"]
        return card if card.background or paper == WHITE else replace(card, background=paper)

    def _warn_of_misspelt_parts(self) -> None:
        for name, part in self.shape.values.get("parts", {}).items():
            is_ours = name in self.used or name in self.classic.values["parts"]
            if not is_ours and (meant := nearest(name[:80], self.used, likeness=0.7)):
                message = f"No card uses the part {shortened(name)}."
                self.loader.report.warn(Code.UNKNOWN_KEY, part.source.place, message, f"did you mean {meant}?")

    def _take(self, layer: Mapping[str, Any]) -> None:
        self.colours |= layer.get("colours", {})
        self.fonts |= layer.get("fonts", {})
        for name, part in layer.get("parts", {}).items():
            self.parts[name] = _changed(self.parts.get(name), part)
        for kind in themes.CardKind:
            if kind in layer:
                self.cards[kind] = _changed(self.cards.get(kind), layer[kind])

    def _part(self, shape: PartShape, within: tuple[str, ...]) -> CardPart:
        """`within` are the named parts that this one is inside."""
        self.count += 1
        limits.enforce(self.count, limits.THEME_PARTS, "parts", self.shape.source.place)
        limits.enforce(len(within), limits.NESTING, "levels of nesting", shape.source.place)
        while shape.use and (name := self._part_named(shape.use, within)):
            base, within = self.parts[name], (*within, name)
            shape = shape.over(base)
            shape.values["use"] = base.use
        holds, values = shape.holds, {key: value for key, value in shape.values.items() if key != "use"}
        if holds and holds in themes.HOLDERS:
            values["children"] = tuple(self._part(child, (*within, "")) for child in values.pop(holds))
        for key in _PAINTS:
            if isinstance(values.get(key), Scalar):
                values[key] = self._paint(values[key])
        if shape.font:
            values["font"] = self._font(shape.font)
        width, height = _usual_extents(shape)
        return CardPart(_users_place(shape), holds, values.pop("width", width), values.pop("height", height), **values)

    def _part_named(self, use: Scalar, within: tuple[str, ...]) -> str | None:
        name = keyword(use.text)
        if name in within:
            raise refusal(Code.BAD_VALUE, use.place, f"The part {shown(use)} uses itself.", "use another part here.")
        if name in self.parts:
            self.used.add(name)
            return name
        fix = suggestion(shortened(use.text), self.parts)
        self.loader.report.error(Code.BAD_VALUE, use.place, f"This theme has no part called {shown(use)}.", fix)
        return None

    def _paint(self, node: Scalar) -> themes.Paint | None:
        known: dict[str, themes.Paint | None] = {"none": None, **_TEAM_COLOURS, **self.colours}
        if keyword(node.text) in known:
            return known[keyword(node.text)]
        try:
            return COLOUR.read(node, self.loader)
        except ProblemError as error:
            close = nearest(shortened(node.text), [*themes.TeamColour, *self.colours])
            self.loader.report.add(
                replace(each, fix=f"did you mean {close}?") if close else each for each in error.problems
            )
        return None

    def _font(self, node: Scalar) -> str:
        known = dict.fromkeys([*themes.BUNDLED_FONTS, *self.fonts])
        if keyword(node.text) in known:
            return keyword(node.text)
        fix = f"{suggestion(shortened(node.text), known)} A font of your own goes under fonts, as a file."
        if names_a_file(node):
            fix = f"give the file a name, as fonts: {{ours: {shortened(node.text)}}}, and write font: ours here."
        if "fonts" not in self.shape.unreadable:
            message = f"This theme has no font called {shown(node)}."
            self.loader.report.error(Code.BAD_VALUE, node.place, message, fix, fonts=listed(known, "or"))
        return themes.BUNDLED_FONTS[0]


def _changed(old: PartShape | None, new: PartShape) -> PartShape:
    """A part that says what it holds is a new one. Any other changes some keys of the old."""
    return new if new.holds or new.use else new.over(old)


def _users_place(shape: PartShape) -> Place:
    """Where the user made this part, or else changed it."""
    places = (shape.source.place, *shape.key_places.values())
    return next((each for each in places if each != BUILT_IN.place), BUILT_IN.place)


def _usual_extents(shape: PartShape) -> tuple[Extent, Extent]:
    if shape.holds is Holding.PATTERN:
        return FILL, _TRIM
    if shape.holds is Holding.PICTURE and not shape.tile:
        has_width, has_height = (each not in (None, FIT, FILL) for each in (shape.width, shape.height))
        return FIT if has_height else FILL, FIT if has_width else FILL
    if shape.turn in (90, 270):
        return FIT, FILL
    is_as_large_as_fits = "size" in shape.values and shape.size is None
    return FILL, FILL if shape.holds in (None, Holding.PICTURE) or is_as_large_as_fits else FIT
