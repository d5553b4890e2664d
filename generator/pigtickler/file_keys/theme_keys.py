"""A theme: built in, in a file, or written in place."""

from contextvars import ContextVar
from dataclasses import replace
from functools import cache
from pathlib import Path

from pigtickler.core import limits
from pigtickler.core.bundled import built_in_themes
from pigtickler.core.codes import Code
from pigtickler.core.file_kinds import FileKind
from pigtickler.core.problems import BUILT_IN, ProblemError, refusal
from pigtickler.core.themes import FontFile, Theme
from pigtickler.file_io.loader import Loader
from pigtickler.file_io.nodes import Node, Pairs, Scalar, keyword
from pigtickler.file_io.yaml_reader import parse_yaml
from pigtickler.file_keys.file_shape import inline_or_file, is_yaml_path, kind_key, version_key
from pigtickler.file_keys.part_keys import PART
from pigtickler.file_keys.scalars import COLOUR, FILE, NAME, choice
from pigtickler.file_keys.shapes import Key, Shape, ValueType, named
from pigtickler.file_keys.theme_checks import unreadable_text
from pigtickler.file_keys.theme_resolving import Resolver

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
        theme = Resolver(self, _classic_shape(), loader).theme()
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


def _classic_shape() -> ThemeShape:
    return _built_in(built_in_themes()["classic"])


@cache
def classic() -> Theme:
    return _classic_shape().theme(Loader())
