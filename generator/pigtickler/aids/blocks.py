"""The pieces that sheets are built from: headings, lists, prose and lines to write on."""

from collections.abc import Sequence

from pigtickler.aids.art import art
from pigtickler.aids.look import ACCENT, FAINT, GREY, INK, Look
from pigtickler.aids.wording import Passage, star_bonus
from pigtickler.basics.colour import WHITE, Colour
from pigtickler.press.flow import Block, height_of
from pigtickler.press.sketch import Sketch, beside, box, oval, stack
from pigtickler.press.text import CENTRE, LEFT, RIGHT, Style

HEADING_SCALE = 1.36

_KEPT_WHOLE = 100  # mm; a taller section may run on into the next column
_LINES_KEPT_WHOLE = 6


def heading(look: Look, title: str, width: float, aside: str = "", size: float = 13) -> Sketch:
    """A title over a rule, with a remark at the right, or below if there is no room."""
    main, note = look.serif(size), look.italic(size * 0.66, GREY)
    spare = width - 3.1 - main.line(title).width
    if spare > 0 and note.line(aside).width > spare:
        note = note.sized(note.size * spare / note.line(aside).width)
    if main.line(title).width + note.line(aside).width + 3 <= width:
        sketch = Sketch(width, main.line_height).put(main.line(title))
        sketch.put(note.line(aside), width, main.line_height / 2 + size * 0.04, RIGHT, 0.5)
    else:
        sketch = stack([main.fit(title, width, main.line_height * 1.7), note.block(aside, width)])
    sketch.height += 0.8
    return sketch.rule(sketch.height - 0.2, INK, 0.35)


def label(look: Look, text: str, width: float, colour: Colour = ACCENT, aside: str = "") -> Sketch:
    """A lesser heading, in capitals."""
    sketch = Sketch(width, 4.8).put(look.caps(8.5, colour).line(text.upper())).rule(4.6, colour, 0.4)
    return sketch.put(look.italic(8, GREY).line(aside), width, 0.2, RIGHT)


def section(head: Sketch, body: Sequence[Block], gap: float = 4.2, give: float = 6) -> list[Block]:
    """A heading that stays with its body. With no body there is no section."""
    if not body:
        return []
    whole = height_of(body) < _KEPT_WHOLE
    kept = [block._replace(keep=whole or block.keep) for block in body[:-1]]
    return [Block(head, gap, keep=True, give=give), *kept, body[-1]._replace(keep=False)]


def prose(style: Style, text: str, width: float, gap: float = 0, align: float = LEFT) -> list[Block]:
    return [Block(line, 0 if index else gap) for index, line in enumerate(style.lines(text, width, align))]


def bullets(look: Look, items: Sequence[str], width: float, size: float, numbered: bool = False) -> list[Block]:
    indent = size * 0.45
    blocks = []
    for number, item in enumerate(items, 1):
        lines = look.sans(size).lines(item, width - indent)
        for index, line in enumerate(lines):
            row = Sketch(width, line.height).put(line, indent)
            if index == 0 and numbered:
                row.put(look.serif(size, ACCENT).line(str(number)), 0, line.height / 2, down=0.5)
            elif index == 0:
                row.draw(oval(0.8, line.height / 2, 0.45), ACCENT)
            keep = index < len(lines) - 1 and (index == 0 or len(lines) <= _LINES_KEPT_WHOLE)
            blocks.append(Block(row, 0 if index else size * 0.11, keep, give=0 if index else 0.5))
    return blocks


def titled(look: Look, title: str, aside: str, body: Sequence[Block], width: float, size: float) -> list[Block]:
    """A section whose heading and gap are in proportion to the `size` of its type."""
    return section(heading(look, title, width, aside, size * HEADING_SCALE), body, gap=size * 0.38)


def passage_section(look: Look, passage: Passage, width: float, size: float) -> list[Block]:
    body = bullets(look, passage.items, width, size, passage.numbered)
    return titled(look, passage.title, passage.aside, body, width, size)


def write_in(look: Look, caption: str, width: float, height: float = 6, size: float = 8) -> Sketch:
    """A caption, then a line to write on."""
    text = look.sans(size, GREY).line(caption)
    sketch = Sketch(width, height).put(text, 0, height, down=1)
    return sketch.line((text.width + bool(caption), height - 0.7), (width, height - 0.7), FAINT, 0.25)


def tick_box(look: Look, caption: str, size: float = 8.5) -> Sketch:
    return beside([Sketch(3.4, 3.4).draw(box(0, 0, 3.4, 3.4), WHITE, INK), look.sans(size).line(caption)], 1.2)


def star_line(look: Look, star: str, size: float, colour: Colour, width: float, align: float = LEFT) -> Sketch:
    mark = art("star", max(size, 7) * 0.33, colour=colour)
    style, room = look.italic(size), width - mark.width - 1
    text = style.shrunk(star_bonus(star), room)
    line = beside([mark, text if text.width <= room + 0.01 else style.fit(star_bonus(star), room, 0)], 1)
    return Sketch(width, line.height).put(line, width * align, 0, align)


def centred(sketch: Sketch, width: float) -> Sketch:
    return Sketch(width, sketch.height).put(sketch, width / 2, 0, CENTRE)


def double_frame(sketch: Sketch, inset: float, colour: Colour = INK, weight: float = 0.5) -> Sketch:
    for step, line in ((inset, weight), (inset + weight * 1.7, weight * 0.35)):
        sketch.draw(box(step, step, sketch.width - 2 * step, sketch.height - 2 * step), stroke=colour, weight=line)
    return sketch
