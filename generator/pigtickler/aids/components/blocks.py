"""The pieces that sheets are built from: headings, lists, prose and lines to write on."""

from collections.abc import Sequence
from itertools import count

from pigtickler.aids.components.caching import cached, cached_drawing
from pigtickler.aids.components.house_style import ACCENT, FAINT, GREY, INK, HouseStyle
from pigtickler.core.colour import WHITE, Colour
from pigtickler.press.flow import Block, height_of
from pigtickler.press.layout import Column, Frame, Layout, Line, Padding, Row, Rule, Spacer, Text
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.sketch import Align, Figure, Sketch, beside, box, oval
from pigtickler.press.text import TextStyle
from pigtickler.wording.rules import Copied, Passage, Ruling

HEADING_SCALE = 1.36

_ASIDE_SCALE = 0.66
_ASIDE_GAP = 3.1
_BULLET = Sketch(1.25, 0.9).add(Figure(oval(0.8, 0.45, 0.45), ACCENT, always_solid=True)).shared()
_COPY = Colour.of("#9db4cc")
_NARROW_TYPE = 8.4  # points; smaller than this is only set on cards, which have no room for a wide margin
_KEPT_WHOLE = 100  # mm; a taller section may run on into the next column
_LINES_KEPT_WHOLE = 6


@cached
def heading(house: HouseStyle, title: str, width: float, aside: str = "", size: float = TypeSize.HEADING) -> Sketch:
    """A title over a rule, with a remark at the right, or below if there is no room."""
    main, note = house.serif(size), house.italic(size * _ASIDE_SCALE, GREY)
    spare = width - main.line(title).width - _ASIDE_GAP
    remark = Line(aside, note).sketch(max(spare, Space.HAIR))
    words: Layout
    if remark.width <= spare + 0.1:
        on_the_baseline = Frame(remark, padding=Padding(top=size * 0.08), across=Align.RIGHT)
        words = Row([Line(title, main), on_the_baseline])
    else:
        words = Column([Text(title, main, height=main.line_height * 1.7), Text(aside, note)])
    return _underlined(words, Rule(INK, 0.35), above=0.6).sketch(width)


@cached
def label(house: HouseStyle, text: str, width: float, colour: Colour = ACCENT, aside: str = "") -> Sketch:
    """A lesser heading, in capitals."""
    remark = Frame(Line(aside, house.italic(TypeSize.CAPTION, GREY)), padding=Padding(top=0.3), across=Align.RIGHT)
    words = Row([Line(text.upper(), house.caps(TypeSize.NOTE, colour)), remark], align=Align.TOP)
    return _underlined(words, Rule(colour, 0.4), above=0.69).sketch(width)


@cached
def subheading(house: HouseStyle, title: str, width: float, aside: str, size: float) -> Sketch:
    """The title of a table that stands under a step's heading. The remark goes below if there is no room beside."""
    main, note = house.serif(size), house.italic(size * 0.8, GREY)
    if main.line(title).width + Space.NORMAL + note.line(aside).width <= width:
        return Row([main.line(title), Spacer(), note.line(aside)]).sketch(width)
    return Column([Text(title, main), Text(aside, note)], gap=-Space.HAIR).sketch(width)


def _underlined(words: Layout, rule: Rule, above: float) -> Layout:
    return Frame(Column([words, rule], gap=above), padding=Padding(bottom=0.2))


def section(head: Sketch, body: Sequence[Block], gap: float = 4.2, give: float = 6) -> list[Block]:
    """A heading that stays with its body. With no body there is no section."""
    if not body:
        return []
    whole = height_of(body) < _KEPT_WHOLE
    kept = [block._replace(keep=whole or block.keep) for block in body[:-1]]
    return [Block(head, gap, keep=True, give=give), *kept, body[-1]._replace(keep=False)]


def prose(style: TextStyle, text: str, width: float, gap: float = 0, align: Align = Align.LEFT) -> list[Block]:
    return [Block(line, 0 if index else gap) for index, line in enumerate(style.lines(text, width, align))]


def bullets(house: HouseStyle, items: Sequence[str], width: float, size: float, numbered: bool = False) -> list[Block]:
    """A block for each line, so that a long item can flow on.

    A ruling has a bar down its side for a bullet, and words from the club's copy have a broader, paler one.
    """
    style, indent, numbers = house.sans(size), size * (0.45 if numbered or size > _NARROW_TYPE else 0.36), count(1)
    blocks = []
    for item in items:
        lines, bar = style.lines(item, width - indent), _bar(item, style.line_height)
        bullet = Line(str(next(numbers)), house.serif(size, ACCENT)) if numbered and lines and not bar else _BULLET
        for index, line in enumerate(lines):
            row = Row([Frame(bar or (None if index else bullet), width=indent), line]).sketch(width)
            keep = index < len(lines) - 1 and (index == 0 or len(lines) <= _LINES_KEPT_WHOLE)
            blocks.append(Block(row, 0 if index else size * 0.11, keep, give=0 if index else Space.HAIR))
    return blocks


def _bar(item: str, height: float) -> Sketch | None:
    if not isinstance(item, Ruling | Copied):
        return None
    colour, weight = (ACCENT, 0.5) if isinstance(item, Ruling) else (_COPY, 1.2)
    return Sketch(Space.TIGHT, height).line((0.8, 0), (0.8, height), colour, weight)


def titled(house: HouseStyle, title: str, aside: str, body: Sequence[Block], width: float, size: float) -> list[Block]:
    """A section whose heading and gap are in proportion to the `size` of its type."""
    return section(heading(house, title, width, aside, size * HEADING_SCALE), body, gap=size * 0.38)


def passage_section(house: HouseStyle, passage: Passage, width: float, size: float) -> list[Block]:
    return list(_passage_blocks(house, passage, width, size))


@cached
def _passage_blocks(house: HouseStyle, passage: Passage, width: float, size: float) -> Sequence[Block]:
    body = bullets(house, passage.items, width, size, passage.numbered)
    return titled(house, passage.title, passage.aside, body, width, size)


@cached_drawing
def write_in(house: HouseStyle, caption: str, width: float, height: float = 6, size: float = 8) -> Sketch:
    """A caption, then a line to write on."""
    text = house.sans(size, GREY).line(caption)
    sketch = Sketch(width, height).put(text, 0, height, down=1)
    return sketch.line((text.width + (Space.TIGHT if caption else 0), height - 0.7), (width, height - 0.7), FAINT, 0.25)


@cached
def tick_box(house: HouseStyle, caption: str, size: float = 8.5) -> Sketch:
    return beside([Sketch(3.4, 3.4).draw(box(0, 0, 3.4, 3.4), WHITE, INK), house.sans(size).line(caption)], 1.2)


def double_frame(sketch: Sketch, inset: float, colour: Colour = INK, weight: float = 0.5) -> Sketch:
    for step, line in ((inset, weight), (inset + weight * 1.7, weight * 0.35)):
        sketch.draw(box(step, step, sketch.width - 2 * step, sketch.height - 2 * step), stroke=colour, weight=line)
    return sketch
