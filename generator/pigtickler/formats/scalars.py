"""The types of value that are written as plain text: names, numbers, fixed words, colours and paths."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from typing import TypeVar

from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.colour import Colour
from pigtickler.core.language import Phrase
from pigtickler.core.matching import nearest, suggestion
from pigtickler.core.problems import refusal
from pigtickler.core.words import listed, shortened, without_blank_lines
from pigtickler.formats.shapes import Schema, ValueType, mistake
from pigtickler.storage.loader import FileReference, Loader
from pigtickler.storage.nodes import Node, Scalar, keyword
from pigtickler.storage.text import bare, tidy, tidy_indented, tidy_lines
from pigtickler.storage.yaml_reader import cut_by_comment

T = TypeVar("T")
Word = TypeVar("Word", bound=str)

ANY_TEXT: Schema = {"type": ["string", "number", "boolean"]}
# A comma before three digits could be thousands or decimals, so it is neither.
_NUMBER = re.compile(r"[+-]?(\d+([.,]\d{1,2}|\.\d{1,12})?|\.\d{1,12})", re.ASCII)


def scalar(expected: str, schema: Schema) -> Callable[[Callable[[Scalar, Loader], T]], ValueType[T]]:
    """Makes a value type of a function that reads plain text."""

    def decorate(read: Callable[[Scalar, Loader], T]) -> ValueType[T]:
        def read_node(node: Node, loader: Loader) -> T:
            if not isinstance(node, Scalar):
                raise mistake(node, expected, 'write one value; text with a colon or brackets goes in "quotes".')
            if node.broken:
                fix = "mend the formula and save the file in your spreadsheet program, or type the value in."
                raise refusal(
                    Code.BAD_VALUE, node.place, f"This cell holds {node.text}, where {expected} should be.", fix
                )
            return read(node, loader)

        return ValueType(read_node, schema)

    return decorate


@scalar("a name", ANY_TEXT)
def NAME(node: Scalar, loader: Loader) -> str:  # noqa: N802
    return _printed(tidy(node.text), node, loader, limits.NAME)


@scalar("text", ANY_TEXT)
def TEXT(node: Scalar, loader: Loader) -> str:  # noqa: N802
    return _printed(tidy_lines(node.text), node, loader, limits.TEXT)


@scalar("text", ANY_TEXT)
def MARKDOWN(node: Scalar, loader: Loader) -> str:  # noqa: N802
    return _printed(tidy_indented(node.text), node, loader, limits.TEXT)


def _printed(text: str, node: Scalar, loader: Loader, limit: int) -> str:
    limits.enforce(len(without_blank_lines(text)), limit, "characters", node.place)
    if not text:
        raise mistake(node, "some text", "type it again: there are only invisible characters.")
    if node.cut_off:
        loader.report.add([cut_by_comment(node)])
    loader.texts.append((text, node.place))
    return node.text if isinstance(node.text, Phrase) else text


def choice(words: Mapping[str, T], also: Mapping[str, T] | None = None) -> ValueType[T]:
    """A value that is one of some fixed words. `also` holds other spellings, which are understood but not suggested."""
    known = {keyword(word): value for word, value in {**words, **(also or {})}.items()}

    @scalar(listed(words, "or"), {"enum": list(words)})
    def read(node: Scalar, loader: Loader) -> T:
        if keyword(node.text) not in known:
            facts = {"meant": meant} if (meant := nearest(shortened(node.text), words)) else {}
            raise mistake(node, listed(words, "or"), suggestion(shortened(node.text), words), **facts)
        return known[keyword(node.text)]

    return read


def one_of(words: Iterable[Word]) -> ValueType[Word]:
    return choice({str(word): word for word in words})


SWITCH = ValueType(
    choice({"true": True, "false": False}, {"yes": True, "no": False, "on": True, "off": False}).read,
    {"type": "boolean"},
)


def number(low: float, high: int, unit: str = "") -> ValueType[Fraction]:
    """With a unit, `high` is one of the stated limits, and passing it is `too-large`."""

    @scalar("a number", {"type": "number", "minimum": low, "maximum": high})
    def read(node: Scalar, loader: Loader) -> Fraction:
        text = bare(node.text).replace("−", "-").replace("–", "-")
        if not _NUMBER.fullmatch(text):
            raise mistake(node, "a number", "write one number in figures, and nothing else.")
        value = Decimal(text.replace(",", "."))
        if unit:
            limits.enforce(float(value), high, unit, node.place)
        if not low <= value <= high:
            raise mistake(node, f"a number from {low:g} to {high:,}", "keep it in that range.")
        return Fraction(value)

    return read


def whole(low: int, high: int = limits.NUMBER, unit: str = "") -> ValueType[int]:
    any_number = number(low, high, unit)

    @scalar("a whole number", {**any_number.schema, "type": "integer"})
    def read(node: Scalar, loader: Loader) -> int:
        value = any_number.read(node, loader)
        if value.denominator != 1 or re.search(r"\.\d{3}", node.text):
            raise mistake(node, "a whole number", "write it with no point or comma.")
        return int(value)

    return read


@scalar("a colour", {"type": "string"})
def COLOUR(node: Scalar, loader: Loader) -> Colour:  # noqa: N802
    word = keyword(node.text)
    if re.fullmatch(r"#[0-9a-f]{3}", word):
        return Colour.of("".join(digit * 2 for digit in word[1:]))
    if re.fullmatch(r"#?[0-9a-f]{6}", word):
        return Colour.of(word)
    from PIL import ImageColor

    if word in ImageColor.colormap:
        return Colour(*ImageColor.getrgb(word)[:3])
    close = nearest(shortened(word), ImageColor.colormap)
    raise mistake(node, "a colour", f"did you mean {close}?" if close else 'use a name such as darkred, or "#8b1a1a".')


@scalar("the name of a file", {"type": "string"})
def FILE(node: Scalar, loader: Loader) -> FileReference:  # noqa: N802
    if "\0" in node.text:
        raise mistake(node, "the name of a file", "type it again.")
    folder = Path() if node.place.is_option else Path(node.place.file).parent
    typed = folder / node.text.strip().replace("\\", "/")
    # An accent may be stored composed in the file's name and decomposed in the text, or the other way about.
    spellings = [typed, *(Path(unicodedata.normalize(form, str(typed))) for form in ("NFC", "NFD"))]
    spellings.append(folder / bare(node.text).replace("\\", "/"))
    return FileReference(next(filter(os.path.exists, spellings), typed), node.place)
