"""Layout nodes: an aid says what is on the page, and these measure and place it.

A node is offered a width, and answers with a sketch as tall as it needs. One that `stretches` takes all of that width;
the others take only what they need. A finished sketch can stand wherever a node can.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from pathlib import Path
from typing import NamedTuple

from pigtickler.core.colour import BLACK, Colour
from pigtickler.core.image_file import ImageFile
from pigtickler.core.units import Size
from pigtickler.press import svg
from pigtickler.press.sketch import Align, Sketch, beside, box, mirror_image, rounded_box, stack, turned, whole_picture
from pigtickler.press.text import TextStyle


class Layout(ABC):
    @property
    def stretches(self) -> bool:
        return True

    @abstractmethod
    def sketch(self, width: float) -> Sketch: ...


Content = Layout | Sketch


def sketched(content: Content, width: float) -> Sketch:
    return content if isinstance(content, Sketch) else content.sketch(width)


def _stretches(content: Content) -> bool:
    return not isinstance(content, Sketch) and content.stretches


class Text(Layout):
    """Wraps. Given a `height`, it first shrinks towards the smallest type to fit that; it is never cut off."""

    def __init__(self, text: str, style: TextStyle, *, align: Align = Align.LEFT, height: float | None = None) -> None:
        self.text, self.style, self.align, self.height = text, style, align, height

    def sketch(self, width: float) -> Sketch:
        if self.height is None:
            return self.style.remembered(TextStyle.block, self.text, width, self.align)
        return self.style.remembered(TextStyle.fit, self.text, width, self.height, self.align)


class Line(Layout):
    """Text that shrinks and never wraps: numerals, and short labels of our own."""

    stretches = False

    def __init__(self, text: str, style: TextStyle) -> None:
        self.text, self.style = text, style

    def sketch(self, width: float) -> Sketch:
        return self.style.remembered(TextStyle.shrunk, self.text, width)


class Picture(Layout):
    """One of our SVG files in a colour, or a user's picture: whole, and as large as fits in `size`."""

    stretches = False

    def __init__(self, source: Path | ImageFile, size: Size, *, colour: Colour = BLACK, mirrored: bool = False) -> None:
        self.source, self.size, self.colour, self.mirrored = source, size, colour, mirrored

    def sketch(self, width: float) -> Sketch:
        room = Size(min(width, self.size.width), self.size.height)
        if isinstance(self.source, Path):
            art = svg.drawing(self.source, room, self.colour)
            return mirror_image(art) if self.mirrored else art
        return whole_picture(self.source, *room)


class Drawn(Layout):
    """Art that draws itself to whatever width it is given."""

    def __init__(self, draw: Callable[[float], Sketch]) -> None:
        self.draw = draw

    def sketch(self, width: float) -> Sketch:
        return self.draw(width)


class Rule(Layout):
    """A line across, which takes no height."""

    def __init__(self, colour: Colour, weight: float = 0.2) -> None:
        self.colour, self.weight = colour, weight

    def sketch(self, width: float) -> Sketch:
        return Sketch(width, 0).rule(0, self.colour, self.weight)


class Spacer(Layout):
    """Pushes its neighbours in a row apart."""

    def sketch(self, width: float) -> Sketch:
        return Sketch(width, 0)


class _Group(Layout):
    """A child that is None is left out, gap and all."""

    def __init__(self, children: Iterable[Content | None]) -> None:
        self.children = [child for child in children if child is not None]

    @property
    def stretches(self) -> bool:
        return any(map(_stretches, self.children))


class Row(_Group):
    """Left to right. Those that stretch share equally what the others leave."""

    def __init__(self, children: Iterable[Content | None], *, gap: float = 0, align: Align = Align.MIDDLE) -> None:
        super().__init__(children)
        self.gap, self.align = gap, align

    def sketch(self, width: float) -> Sketch:
        fixed = {index: sketched(child, width) for index, child in enumerate(self.children) if not _stretches(child)}
        spare = width - sum(sketch.width for sketch in fixed.values()) - self.gap * (len(self.children) - 1)
        share = spare / max(len(self.children) - len(fixed), 1)
        parts = [fixed.get(index) or sketched(child, share) for index, child in enumerate(self.children)]
        return beside(parts, self.gap, self.align)


class LevelRow(Layout):
    """Frames side by side, all made as tall as the tallest. Anything else stands between them, in the middle."""

    def __init__(self, children: Sequence[Content], *, gap: float = 0) -> None:
        self.children, self.gap = children, gap

    def sketch(self, width: float) -> Sketch:
        height = Row(self.children, gap=self.gap).sketch(width).height
        level = (replace(child, height=height) if isinstance(child, Frame) else child for child in self.children)
        return Row(level, gap=self.gap).sketch(width)


class Column(_Group):
    """Top to bottom. With `spread_over`, the gaps and the spaces left above and below in that height are equal."""

    def __init__(
        self, children: Iterable[Content | None], *, gap: float = 0, align: Align = Align.LEFT, spread_over: float = 0
    ) -> None:
        super().__init__(children)
        self.gap, self.align, self.spread_over = gap, align, spread_over

    def sketch(self, width: float) -> Sketch:
        parts = [sketched(child, width) for child in self.children]
        if not self.spread_over:
            return stack(parts, self.gap, self.align)
        gap = (self.spread_over - sum(part.height for part in parts)) / (len(parts) + 1)
        whole = stack(parts, gap, self.align)
        return Sketch(whole.width, self.spread_over).put(whole, 0, gap)


class Layers(_Group):
    """Children one over another, from the same top left corner."""

    def sketch(self, width: float) -> Sketch:
        parts = [sketched(child, width) for child in self.children]
        sketch = Sketch(max(part.width for part in parts), max(part.height for part in parts))
        for part in parts:
            sketch.put(part)
        return sketch


class Padding(NamedTuple):
    left: float = 0
    top: float = 0
    right: float = 0
    bottom: float = 0

    @classmethod
    def even(cls, across: float, down: float = 0) -> "Padding":
        return cls(across, down, across, down)


class Border(NamedTuple):
    colour: Colour
    weight: float = 0.25


@dataclass(eq=False)
class Frame(Layout):
    """A box round its content. It stretches unless it has a `width`, and is at least `height` tall."""

    content: Content | None = None
    _: KW_ONLY
    width: float | None = None
    height: float = 0
    padding: Padding = Padding()
    across: Align = Align.LEFT
    down: Align = Align.MIDDLE
    fill: Colour | None = None
    border: Border | None = None
    radius: float = 0

    @property
    def stretches(self) -> bool:
        return self.width is None

    def sketch(self, width: float) -> Sketch:
        left, top, right, bottom = self.padding
        width = width if self.width is None else self.width
        room = width - left - right
        inside = sketched(self.content, room) if self.content else Sketch(0, 0)
        frame = Sketch(width, max(self.height, top + inside.height + bottom))
        if self.fill or self.border:
            outline = rounded_box(width, frame.height, self.radius) if self.radius else box(0, 0, width, frame.height)
            frame.draw(outline, self.fill, *self.border or ())
        x = left + (room - inside.width) * self.across
        return frame.put(inside, x, top + (frame.height - top - bottom - inside.height) * self.down)


def badged(shape: Sketch, content: Content) -> Sketch:
    """Content in the middle of a shape."""
    inside = Frame(content, height=shape.height, across=Align.CENTRE)
    return Layers([shape, inside]).sketch(shape.width)


def on_end(sketch: Sketch) -> Sketch:
    """Turned to read upwards."""
    return turned(sketch, 270)
