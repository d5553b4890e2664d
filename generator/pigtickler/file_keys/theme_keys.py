"""A theme: built in, in a file, or written in place; and what it takes over from the one that it is based on."""

from contextvars import ContextVar
from dataclasses import replace
from functools import cache
from pathlib import Path

from pigtickler.core import limits
from pigtickler.core.bundled import built_in_themes
from pigtickler.core.codes import Code
from pigtickler.core.colour import Colour
from pigtickler.core.file_kinds import FileKind
from pigtickler.core.matching import nearest, suggestion
from pigtickler.core.problems import BUILT_IN, Place, ProblemError, refusal
from pigtickler.core.themes import (
    FILL,
    FIT,
    HOLDERS,
    CardKind,
    CardPart,
    Extent,
    FontFile,
    Holding,
    Paint,
    Sizing,
    TeamColour,
    Theme,
)
from pigtickler.core.words import shortened
from pigtickler.file_io.loader import Loader
from pigtickler.file_io.nodes import Node, Pairs, Scalar, keyword
from pigtickler.file_io.yaml_reader import parse_yaml
from pigtickler.file_keys.file_shape import inline_or_file, is_yaml_path, kind_key, version_key
from pigtickler.file_keys.part_keys import PART, PartShape
from pigtickler.file_keys.pictures import names_a_file
from pigtickler.file_keys.scalars import COLOUR, FILE, NAME, choice
from pigtickler.file_keys.shapes import Key, Shape, ValueType, named, shown
from pigtickler.file_keys.theme_checks import unreadable_text

_TEAM_COLOURS = {keyword(each): each for each in TeamColour}
_BUNDLED_FONTS = ("sans", "bold", "serif", "italic")
_PAINTS = ("background", "line", "colour")
_TRIM = Extent(Sizing.MILLIMETRES, 2)
_bases: ContextVar[int] = ContextVar("bases", default=0)  # how many are being read, one within another


def _font(node: Node, loader: Loader) -> FontFile:
    return FontFile(loader.read_bytes(FILE.read(node, loader), limits.FONT_BYTES), node.place)


def _theme(node: Node, loader: Loader) -> "ThemeShape":
    if isinstance(node, Scalar) and not is_yaml_path(node):
        try:
            return _built_in(_BUILT_IN.read(node, loader))
        except ProblemError as error:
            raise ProblemError(
                *(replace(each, fix=f"{each.fix} A file's name ends in .yaml.") for each in error.problems)
            ) from None
    if _bases.get() >= limits.NESTING:
        message = f"These themes are based on each other in a ring, or more than {limits.NESTING} deep."
        raise refusal(Code.TOO_LARGE, node.place, message, "base one of them on a built-in, such as classic.")
    token = _bases.set(_bases.get() + 1)
    try:
        return _OWN.read(node, loader)
    finally:
        _bases.reset(token)


_BUILT_IN = choice(built_in_themes())


class ThemeShape(Shape):
    noun = "a theme"

    kind = kind_key(FileKind.THEME)
    version = version_key()
    name = Key(NAME, "What the theme is called.")
    based_on = Key(
        ValueType(_theme, {"anyOf": [_BUILT_IN.schema, FILE.schema]}),
        "The built-in or the .yaml file that gives whatever this one leaves out. Default: classic.",
    )
    fonts = Key(named(ValueType(_font, FILE.schema), "{serif: ours.otf}"), "Names of your own for TTF or OTF files.")
    colours = Key(named(COLOUR, '{accent: "#8b1a1a"}'), "Names of your own for colours.")
    parts = Key(named(PART, "{name: {size: 20}}"), "Names of your own for parts, for the cards to `use`.")
    lancer = Key(PART, "A lancer's card.")
    joker = Key(PART, "The Joker.")
    event = Key(PART, "An event card.")
    back = Key(PART, "The back of every card.")
    box = Key(PART, "The panel of the tuck box that says what is in it.")

    def theme(self, loader: Loader) -> Theme:
        theme = _Resolver(self, loader).theme()
        loader.report.add(unreadable_text(theme))
        return theme


def _in_its_file(node: Node, loader: Loader) -> ThemeShape:
    """Its `print` and `deck` are only for its sample cards."""
    if isinstance(node, Pairs):
        node = node._replace(pairs=[pair for pair in node.pairs if keyword(pair[0].text) not in ("print", "deck")])
    return ThemeShape.read(node, loader)


_OWN = inline_or_file(ThemeShape.value_type(), ValueType(_in_its_file, {}), FileKind.THEME)
THEME = ValueType(lambda node, loader: _theme(node, loader).theme(loader), {"anyOf": [_BUILT_IN.schema, _OWN.schema]})


@cache
def _built_in(path: Path) -> ThemeShape:
    loader = Loader()
    shape = ThemeShape.read(parse_yaml(path.read_text("utf-8"), path, loader.report, BUILT_IN.place), loader)
    loader.require_no_errors()
    return shape


@cache
def classic() -> Theme:
    return _built_in(built_in_themes()["classic"]).theme(Loader())


class _Resolver:
    """Lays a theme over its bases, and turns each name in it into the thing that it names."""

    def __init__(self, shape: ThemeShape, loader: Loader) -> None:
        self.shape, self.loader = shape, loader
        self.colours: dict[str, Colour] = {}
        self.fonts: dict[str, FontFile] = {}
        self.parts: dict[str, PartShape] = {}
        self.cards: dict[CardKind, PartShape] = {}
        self.count = 0
        self.used: set[str] = set()
        self._take(shape)

    def theme(self) -> Theme:
        limits.enforce(len(self.fonts), limits.FONTS, "fonts", self.shape.source.at("fonts"))
        cards = {kind: self._part(shape, ()) for kind, shape in self.cards.items()}
        self._warn_of_misspelt_parts()
        return Theme(self.shape.name or "Our theme", cards, self.colours, self.fonts, self.shape.source)

    def _warn_of_misspelt_parts(self) -> None:
        for name, part in (self.shape.parts or {}).items():
            is_ours = name in self.used or name in (_built_in(built_in_themes()["classic"]).parts or {})
            if not is_ours and (meant := nearest(name[:80], self.used, likeness=0.7)):
                message = f"No card uses the part {shortened(name)}."
                self.loader.report.warn(Code.UNKNOWN_KEY, part.source.place, message, f"did you mean {meant}?")

    def _take(self, shape: ThemeShape) -> None:
        last_resort = _built_in(built_in_themes()["classic"])
        if shape is not last_resort:
            self._take(shape.based_on or last_resort)
        self.colours |= shape.colours or {}
        self.fonts |= shape.fonts or {}
        for name, part in (shape.parts or {}).items():
            self.parts[name] = _changed(self.parts.get(name), part)
        for kind in CardKind:
            if kind in shape.values:
                self.cards[kind] = _changed(self.cards.get(kind), shape.values[kind])

    def _part(self, shape: PartShape, within: tuple[str, ...]) -> CardPart:
        """`within` are the named parts that this one is inside."""
        self.count += 1
        limits.enforce(self.count, limits.THEME_PARTS, "parts", self.shape.source.place)
        limits.enforce(len(within), limits.NESTING, "levels of nesting", shape.source.place)
        while shape.use and (name := self._part_named(shape.use, within)):
            base, within = self.parts[name], (*within, name)
            shape = shape.over(base)
            shape.values["use"] = base.use
        content, values = shape.content, {key: value for key, value in shape.values.items() if key != "use"}
        if content and content in HOLDERS:
            values["children"] = tuple(self._part(child, (*within, "")) for child in values.pop(content))
        for key in _PAINTS:
            if isinstance(values.get(key), Scalar):
                values[key] = self._paint(values[key])
        if shape.font:
            values["font"] = self._font(shape.font)
        width, height = _usual_extents(shape)
        return CardPart(
            _users_place(shape), content, values.pop("width", width), values.pop("height", height), **values
        )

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

    def _paint(self, node: Scalar) -> Paint | None:
        known: dict[str, Paint | None] = {"none": None, **_TEAM_COLOURS, **self.colours}
        if keyword(node.text) in known:
            return known[keyword(node.text)]
        try:
            return COLOUR.read(node, self.loader)
        except ProblemError as error:
            close = nearest(shortened(node.text), [*TeamColour, *self.colours])
            self.loader.report.add(
                replace(each, fix=f"did you mean {close}?") if close else each for each in error.problems
            )
        return None

    def _font(self, node: Scalar) -> str:
        known = dict.fromkeys([*_BUNDLED_FONTS, *self.fonts])
        if keyword(node.text) in known:
            return keyword(node.text)
        fix = f"{suggestion(shortened(node.text), known)} A font of your own goes under fonts, as a file."
        if names_a_file(node):
            fix = f"give the file a name, as fonts: {{ours: {shortened(node.text)}}}, and write font: ours here."
        if "fonts" not in self.shape.unreadable:
            self.loader.report.error(Code.BAD_VALUE, node.place, f"This theme has no font called {shown(node)}.", fix)
        return _BUNDLED_FONTS[0]


def _changed(old: PartShape | None, new: PartShape) -> PartShape:
    """A part that says what it holds is a new one. Any other changes some keys of the old."""
    return new if new.content or new.use else new.over(old)


def _users_place(shape: PartShape) -> Place:
    """Where the user made this part, or else changed it."""
    places = (shape.source.place, *shape.places.values())
    return next((each for each in places if each != BUILT_IN.place), BUILT_IN.place)


def _usual_extents(shape: PartShape) -> tuple[Extent, Extent]:
    if shape.content is Holding.PATTERN:
        return FILL, _TRIM
    if shape.content is Holding.PICTURE and not shape.tile:
        has_width, has_height = (each not in (None, FIT, FILL) for each in (shape.width, shape.height))
        return FIT if has_height else FILL, FIT if has_width else FILL
    if shape.turn in (90, 270):
        return FIT, FILL
    is_as_large_as_fits = "size" in shape.values and shape.size is None
    return FILL, FILL if shape.content in (None, Holding.PICTURE) or is_as_large_as_fits else FIT
