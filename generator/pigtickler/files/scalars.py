"""The kinds of value that are written as plain text: names, numbers, fixed words, colours and paths."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from typing import TypeVar

from PIL import ImageColor

from pigtickler.basics import limits
from pigtickler.basics.colour import Colour
from pigtickler.basics.words import listed, nearest, suggestion
from pigtickler.files.nodes import Node, Scalar, keyword
from pigtickler.files.reading import Reading, Reference
from pigtickler.files.shapes import Kind, Schema, mistake, shortened

T = TypeVar("T")

ANY_TEXT: Schema = {"type": ["string", "number", "boolean"]}
# Zero-width marks and soft hyphens come along unseen when text is pasted from a web page.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
# A comma before three digits could be thousands or decimals, so it is neither.
_NUMBER = re.compile(r"[+-]?(\d+([.,]\d{1,2}|\.\d{1,12})?|\.\d{1,12})", re.ASCII)


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def scalar(expected: str, schema: Schema) -> Callable[[Callable[[Scalar, Reading], T]], Kind[T]]:
    """Makes a kind of a function that reads plain text."""

    def decorate(read: Callable[[Scalar, Reading], T]) -> Kind[T]:
        def read_node(node: Node, reading: Reading) -> T:
            if not isinstance(node, Scalar):
                raise mistake(node, expected, 'write one value; text with a colon or brackets goes in "quotes".')
            return read(node, reading)

        return Kind(read_node, schema)

    return decorate


@scalar("a name", ANY_TEXT)
def NAME(node: Scalar, reading: Reading) -> str:  # noqa: N802
    return _printed(tidy(node.text), node, reading, limits.NAME)


@scalar("text", ANY_TEXT)
def TEXT(node: Scalar, reading: Reading) -> str:  # noqa: N802
    paragraphs = filter(None, map(tidy, node.text.splitlines()))
    return _printed("\n".join(paragraphs), node, reading, limits.TEXT)


def _printed(text: str, node: Scalar, reading: Reading, limit: int) -> str:
    limits.enforce(len(text), limit, "characters", node.place)
    if not text:
        raise mistake(node, "some text", "type it again: there are only invisible characters.")
    reading.texts.append((text, node.place))
    return text


def meaning(words: Mapping[str, T], also: Mapping[str, T] | None = None) -> Kind[T]:
    """One of some fixed words. `also` holds other spellings, which are understood but not suggested."""
    known = {keyword(word): value for word, value in {**words, **(also or {})}.items()}

    @scalar(listed(words, "or"), {"enum": list(words)})
    def read(node: Scalar, reading: Reading) -> T:
        if keyword(node.text) not in known:
            raise mistake(node, listed(words, "or"), suggestion(shortened(node.text), words))
        return known[keyword(node.text)]

    return read


def one_of(words: Iterable[str]) -> Kind[str]:
    return meaning({word: word for word in words})


SWITCH = Kind(
    meaning({"true": True, "false": False}, {"yes": True, "no": False, "on": True, "off": False}).read,
    {"type": "boolean"},
)


def number(low: float, high: int, unit: str = "") -> Kind[Fraction]:
    """With a unit, `high` is one of the stated limits, and passing it is `too-large`."""

    @scalar("a number", {"type": "number", "minimum": low, "maximum": high})
    def read(node: Scalar, reading: Reading) -> Fraction:
        text = tidy(node.text).replace("−", "-").replace("–", "-")
        if not _NUMBER.fullmatch(text):
            raise mistake(node, "a number", "write one number in figures, and nothing else.")
        value = Decimal(text.replace(",", "."))
        if unit:
            limits.enforce(float(value), high, unit, node.place)
        if not low <= value <= high:
            raise mistake(node, f"a number from {low:g} to {high:,}", "keep it in that range.")
        return Fraction(value)

    return read


def whole(low: int, high: int = limits.NUMBER, unit: str = "") -> Kind[int]:
    any_number = number(low, high, unit)

    @scalar("a whole number", {**any_number.schema, "type": "integer"})
    def read(node: Scalar, reading: Reading) -> int:
        value = any_number.read(node, reading)
        if value.denominator != 1 or re.search(r"\.\d{3}", node.text):
            raise mistake(node, "a whole number", "write it with no point or comma.")
        return int(value)

    return read


@scalar("a colour", {"type": "string"})
def COLOUR(node: Scalar, reading: Reading) -> Colour:  # noqa: N802
    word = keyword(node.text)
    if word in ImageColor.colormap:
        return Colour(*ImageColor.getrgb(word)[:3])
    if re.fullmatch(r"#[0-9a-f]{3}|#?[0-9a-f]{6}", word):
        return Colour(*ImageColor.getrgb("#" + word.removeprefix("#"))[:3])
    close = nearest(shortened(word), ImageColor.colormap)
    raise mistake(node, "a colour", f"did you mean {close}?" if close else 'use a name such as darkred, or "#8b1a1a".')


@scalar("the name of a file", {"type": "string"})
def FILE(node: Scalar, reading: Reading) -> Reference:  # noqa: N802
    if "\0" in node.text:
        raise mistake(node, "the name of a file", "type it again.")
    folder = Path() if node.place.is_flag else Path(node.place.file).parent
    typed = folder / node.text.strip().replace("\\", "/")
    # An accent may be stored composed in the file's name and decomposed in the text, or the other way about.
    spellings = [typed, *(Path(unicodedata.normalize(form, str(typed))) for form in ("NFC", "NFD"))]
    return Reference(next(filter(os.path.exists, spellings), typed), node.place)
