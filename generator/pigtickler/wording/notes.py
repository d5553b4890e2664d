"""An organiser's notes, in CommonMark with tables. HTML in them is only text."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

_MARKS = {"strong_open": "<b>", "strong_close": "</b>", "em_open": "<i>", "em_close": "</i>"}
_TIMES = re.compile(r"(?<=\d)\*+(?=\d)")
_TOP_HEADING = 2  # the page's own title is the only one above


class NoteTable(NamedTuple):
    rows: list[list[Markup]]  # the first has the headings
    alignments: list[str]  # left, center or right


class NoteBlock(NamedTuple):
    content: Markup | NoteTable | None  # none for a line across the page
    heading: int  # 1 for the notes' largest, and 0 if it is not one
    depth: int  # in lists and quotations
    markers: tuple[str, ...]  # the bullet or number of each item that it begins, from the outermost


def note_blocks(notes: str) -> Iterator[NoteBlock]:
    numbers: list[int | None] = []  # of the next item in each list or quotation that is open; none for bullets
    markers: list[str] = []
    heading, tokens = 0, iter(_parsed(notes))
    for token in tokens:
        is_an_empty_item = token.type == "list_item_close" and bool(markers)
        if token.tag in ("ol", "ul", "blockquote") and token.nesting > 0:
            numbers.append(int(token.attrs.get("start", 1)) if token.tag == "ol" else None)
        elif token.tag in ("ol", "ul", "blockquote"):
            numbers.pop()
        elif token.type == "list_item_open":
            markers.append("•" if (number := numbers[-1]) is None else f"{number}.")
            numbers[-1] = None if number is None else number + 1
        elif token.type == "table_open" or token.nesting == 0 or is_an_empty_item:
            content = _table(tokens) if token.tag == "table" else None if token.tag == "hr" else _text(token)
            yield NoteBlock(content, heading, len(numbers), tuple(markers))
            markers.clear()
        heading = int(token.tag[1]) - _TOP_HEADING + 1 if token.type == "heading_open" else 0


def notes_as_html(notes: str) -> Markup:
    return Markup(_markdown().renderer.render(_parsed(notes), _markdown().options, {}) if notes else "")


def _parsed(notes: str) -> Sequence["Token"]:
    tokens = _markdown().parse(notes) if notes else []
    headings = [token for token in tokens if token.type.startswith("heading")]
    used = sorted({token.tag for token in headings})
    for token in headings:
        token.tag = f"h{min(used.index(token.tag) + _TOP_HEADING, 6)}"
    for child in (child for token in tokens for child in token.children or () if child.type == "image"):
        child.type, child.children = "text", None  # its description: the page must not fetch anything
    return tokens


def _table(tokens: Iterator["Token"]) -> NoteTable:
    table = NoteTable([], [])
    while (token := next(tokens)).type != "table_close":
        if token.type == "tr_open":
            table.rows.append([])
        elif token.type == "th_open":
            table.alignments.append(str(token.attrs.get("style", "left")).removeprefix("text-align:"))
        elif token.type == "inline":
            table.rows[-1].append(_text(token))
    return table


def _text(token: "Token") -> Markup:
    """Paper cannot be clicked on, so a link's address follows its words."""
    pieces: list[str] = [] if token.children else [token.content.rstrip("\n")]
    address = ""
    for child in token.children or ():
        if child.type == "link_open":
            address = "" if child.markup == "autolink" else _markdown().normalizeLinkText(str(child.attrs["href"]))
        elif child.type == "link_close":
            pieces.append(f" ({address})" if address and address not in pieces[-1:] else "")
        elif child.type in _MARKS:
            pieces.append(Markup(_MARKS[child.type]))
        else:
            pieces.append("\n" if child.type.endswith("break") else child.content)
    return Markup().join(pieces)


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    markdown = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable("table")
    markdown.block.ruler.at("list", _list_without_plus, {"alt": ["paragraph", "reference", "blockquote"]})
    markdown.inline.ruler.before("emphasis", "times", _star_between_figures)
    return markdown


def _list_without_plus(state: "StateBlock", line: int, last: int, silent: bool) -> bool:
    """A plus begins no list, so that "+ 1 point" keeps its sign."""
    from markdown_it.rules_block import list_block

    is_plus = state.src.startswith("+", state.bMarks[line] + state.tShift[line])
    return not is_plus and list_block(state, line, last, silent)


def _star_between_figures(state: "StateInline", silent: bool) -> bool:
    if stars := _TIMES.match(state.src, state.pos):
        state.pending += "" if silent else stars[0]
        state.pos = stars.end()
    return bool(stars)
