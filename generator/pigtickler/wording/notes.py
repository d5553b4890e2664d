"""An organiser's notes, in the part of Markdown that has headings, lists and emphasis. All else is only text."""

from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_MARKS = {"strong_open": "<b>", "strong_close": "</b>", "em_open": "<i>", "em_close": "</i>"}


class Paragraph(NamedTuple):
    text: Markup
    is_heading: bool
    depth: int  # in lists
    marker: str  # a bullet or a number, if it begins an item


def paragraphs(notes: str) -> Iterator[Paragraph]:
    numbers: list[int | None] = []  # of the next item in each list that is open; none for bullets
    marker, is_heading = "", False
    for token in _markdown().parse(notes) if notes else ():
        if token.type.endswith("list_open"):
            numbers.append(int(token.attrs.get("start", 1)) if token.tag == "ol" else None)
        elif token.type.endswith("list_close"):
            numbers.pop()
        elif token.type == "list_item_open":
            marker = "•" if (number := numbers[-1]) is None else f"{number}."
            numbers[-1] = None if number is None else number + 1
        elif token.type == "inline":
            yield Paragraph(Markup().join(map(_inline, token.children or ())), is_heading, len(numbers), marker)
            marker = ""
        is_heading = token.type == "heading_open"


def notes_as_html(notes: str) -> Markup:
    if not notes:
        return Markup()
    tokens = _markdown().parse(notes)
    for token in (each for each in tokens if each.type.startswith("heading")):
        token.tag = "h2"  # the page's title is the only one above
    return Markup(_markdown().renderer.render(tokens, _markdown().options, {}))


def _inline(token: "Token") -> str:
    return Markup(_MARKS[token.type]) if token.type in _MARKS else "\n" if "break" in token.type else token.content


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("zero", {"breaks": True}).enable(["heading", "list", "emphasis", "newline", "escape"])
