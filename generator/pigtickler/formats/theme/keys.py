"""A theme: built in, in a file, or written in place."""

from collections.abc import Mapping, Sequence
from contextvars import ContextVar
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from pigtickler.core import limits
from pigtickler.core.bundled import built_in_data, built_in_themes
from pigtickler.core.codes import Code
from pigtickler.core.file_kinds import FileKind
from pigtickler.core.problems import BUILT_IN, ProblemError, refusal
from pigtickler.core.themes import FontFile, Theme
from pigtickler.formats.file_shape import built_in_named, inline_or_file, is_yaml_path, kind_key, version_key
from pigtickler.formats.own_words import as_nodes
from pigtickler.formats.scalars import COLOUR, FILE, NAME, choice
from pigtickler.formats.shapes import Key, Shape, ValueType, either, named
from pigtickler.formats.theme.contrast import unreadable_text
from pigtickler.formats.theme.parts import PART
from pigtickler.formats.theme.resolving import Resolver
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import Node, Pairs, Scalar, keyword

USUAL_THEME = "classic"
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
    base_key = "based_on"

    kind = kind_key(FileKind.THEME)
    version = version_key()
    name = Key(NAME, "What the theme is called.")
    based_on = Key(
        either(_theme, _BUILT_IN, FILE),
        "The built-in or the .yaml file that gives whatever this one leaves out. Default: classic.",
    )
    fonts = Key(named(ValueType(_font, FILE.schema), "{serif: ours.otf}"), "Names of your own for TTF or OTF files.")
    colours = Key(named(COLOUR, '{accent: "#8b1a1a"}'), "Names of your own for colours.", merges=True)
    parts = Key(named(PART, "{name: {size: 20}}"), "Names of your own for parts, for the cards to `use`.")
    lancer = Key(PART, "A lancer's card.")
    joker = Key(PART, "The Joker.")
    event = Key(PART, "An event card.")
    back = Key(PART, "The back of every card that is shuffled.")
    box = Key(PART, "The panel of the tuck box that says what is in it.")
    aid = Key(PART, "A rule, score, damage or blank card, which fills the deck.")
    aid_back = Key(PART, "The back of those.")

    @classmethod
    def implied(cls, own: Mapping[str, Any], bases: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
        built_ins = (
            built_in_named(name, built_in_themes()) for name in (USUAL_THEME, [own, *bases][-1].get("based_on"))
        )
        layers = (layer.get("colours") for layer in (*built_ins, *reversed(bases)))
        return {"colours": {name: colour for each in layers if isinstance(each, dict) for name, colour in each.items()}}

    def theme(self, loader: Loader) -> Theme:
        layers = [self]
        while layers[0] is not _classic_shape():
            layers.insert(0, layers[0].based_on or _classic_shape())
        theme = Resolver(layers, loader).theme()
        loader.report.add(unreadable_text(theme))
        return theme


def _in_its_file(node: Node, loader: Loader) -> ThemeShape:
    """A theme file's `print` and `deck` are only for its sample cards."""
    if isinstance(node, Pairs):
        node = node._replace(pairs=[pair for pair in node.pairs if keyword(pair[0].text) not in ("print", "deck")])
    return ThemeShape.read(node, loader)


_OWN = inline_or_file(ThemeShape.value_type(), ValueType(_in_its_file, {}), FileKind.THEME)
THEME = either(lambda node, loader: _theme(node, loader).theme(loader), _BUILT_IN, _OWN).in_full_with(
    short_form=ThemeShape.base_key
)


@cache
def _built_in(path: Path) -> ThemeShape:
    loader = Loader()
    shape = ThemeShape.read(as_nodes(built_in_data(path), BUILT_IN.place), loader)
    loader.require_no_errors()
    return shape


def _classic_shape() -> ThemeShape:
    return _built_in(built_in_themes()[USUAL_THEME])


@cache
def classic() -> Theme:
    return _classic_shape().theme(Loader())
