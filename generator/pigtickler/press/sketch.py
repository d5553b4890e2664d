"""A drawing as plain data, composed once and then written to any number of PDFs.

Lengths are millimetres from the top left. Type sizes are points.
"""

from collections.abc import Iterable, Sequence
from enum import Enum
from typing import NamedTuple, Self

from pigtickler.core.colour import Colour
from pigtickler.core.image_file import ImageFile
from pigtickler.press.typeface import Cluster, Typeface

Point = tuple[float, float]

DASHED = (1.2, 0.9)
_ARC = 0.5523  # where a Bézier's handles go to draw a quarter circle


class Align(float, Enum):
    """A share of the way across or down."""

    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0
    TOP = LEFT
    MIDDLE = CENTRE
    BOTTOM = RIGHT


class TextRun(NamedTuple):
    x: float
    baseline: float
    clusters: tuple[Cluster, ...]  # from left to right
    face: Typeface
    size: float
    colour: Colour
    tracking: float
    backwards: bool  # it is read from the right


class Figure(NamedTuple):
    """`path` is in PDF's path operators, as the functions below write them."""

    path: str
    fill: Colour | None = None
    stroke: Colour | None = None
    weight: float = 0.25
    dashes: tuple[float, float] | None = None  # the length of each, and of the gap
    rounded: bool = False
    always_solid: bool = False  # even with the ink saver
    frame: tuple[float, float, float, float] | None = None  # for its own units: scale across and down, and origin
    repeats: tuple[int, float] = (1, 0)  # how many times it is drawn, and how much further right each time


class PlacedImage(NamedTuple):
    """A whole picture, of which `window` shows a part."""

    picture: ImageFile
    x: float
    y: float
    width: float
    window: str


class Placed(NamedTuple):
    """Another sketch with its middle at a point, turned clockwise."""

    sketch: "Sketch"
    x: float
    y: float
    turn: float


class Link(NamedTuple):
    """A click on this area, from the sketch's top left, goes to a page of the same file. Never shared or turned."""

    page: int  # from 1
    width: float
    height: float


Mark = TextRun | Figure | PlacedImage | Placed | Link


class Sketch:
    last_drawn: tuple[bool, object] = (False, None)  # kept by `drawing`, so that it goes when the sketch does
    zoom = 1.0  # how many times larger than they were drawn its marks are shown
    is_mirrored = False  # left to right

    def __init__(self, width: float, height: float) -> None:
        self.width = width
        self.height = height
        self.marks: list[Mark] = []
        self.is_shared = False
        self.window = ""  # a path outside which nothing of it shows
        self.picture_widths: dict[ImageFile, float] = {}  # the widest that each is drawn

    def shared(self) -> Self:
        """Marks art that is used again and again, so that a PDF stores it once. It can no longer be drawn on."""
        self.is_shared = True
        return self

    def add(self, mark: Mark) -> Self:
        if self.is_shared:
            raise RuntimeError("A shared sketch is in other pages too: put it on a new sketch, and draw on that.")
        self.marks.append(mark)
        return self

    def put(self, other: "Sketch", x: float = 0, y: float = 0, across: float = 0, down: float = 0) -> Self:
        """`across` and `down` say which point of the other goes at x, y: 0 its left or top, 1 its right or bottom."""
        x, y = x + (0.5 - across) * other.width, y + (0.5 - down) * other.height
        if self.is_shared or other.picture_widths:
            return self.centre(other, x, y)
        self.marks.append(Placed(other, x, y, 0))  # the commonest call of all
        return self

    def centre(self, other: "Sketch", x: float, y: float, turn: float = 0) -> Self:
        self.add(Placed(other, x, y, turn))
        if other.picture_widths:
            for picture, width in other.picture_widths.items():
                self._note(picture, width)
        return self

    def draw(self, path: str, fill: Colour | None = None, stroke: Colour | None = None, weight: float = 0.25) -> Self:
        return self.add(Figure(path, fill, stroke, weight))

    def line(self, start: Point, end: Point, colour: Colour, weight: float = 0.2, dashed: bool = False) -> Self:
        return self.add(Figure(polyline([start, end]), None, colour, weight, DASHED if dashed else None))

    def rule(self, y: float, colour: Colour, weight: float = 0.2) -> Self:
        """A line across the whole width."""
        return self.line((0, y), (self.width, y), colour, weight)

    def cover(self, picture: ImageFile, window: str | None = None, down: float = 0.5) -> Self:
        """Fills the sketch with a picture, cropped to it or to `window` and never stretched."""
        width = max(self.width, self.height * picture.width / picture.height)
        height = width * picture.height / picture.width
        window = window or box(0, 0, self.width, self.height)
        self.add(PlacedImage(picture, (self.width - width) / 2, (self.height - height) * down, width, window))
        self._note(picture, width)
        return self

    def _note(self, picture: ImageFile, width: float) -> None:
        self.picture_widths[picture] = max(width, self.picture_widths.get(picture, 0))


def seen_through(window: str, sketch: Sketch) -> Sketch:
    cropped = Sketch(sketch.width, sketch.height).put(sketch)
    cropped.window = window
    return cropped


def magnified(sketch: Sketch, times: float) -> Sketch:
    larger = Sketch(sketch.width * times, sketch.height * times).put(sketch)
    larger.zoom = times
    larger.picture_widths = {picture: width * times for picture, width in sketch.picture_widths.items()}
    return larger


def mirror_image(sketch: Sketch) -> Sketch:
    mirrored = Sketch(sketch.width, sketch.height).put(sketch)
    mirrored.is_mirrored = True
    return mirrored


def linked(sketch: Sketch, page: int) -> Sketch:
    return Sketch(sketch.width, sketch.height).put(sketch).add(Link(page, sketch.width, sketch.height))


def turned(sketch: Sketch, turn: int) -> Sketch:
    width, height = (sketch.height, sketch.width) if turn % 180 else (sketch.width, sketch.height)
    return Sketch(width, height).centre(sketch, width / 2, height / 2, turn)


def whole_picture(picture: ImageFile, width: float, height: float) -> Sketch:
    scale = min(width / picture.width, height / picture.height)
    return Sketch(picture.width * scale, picture.height * scale).cover(picture)


def stack(parts: Sequence[Sketch], gap: float = 0, across: float = 0) -> Sketch:
    sketch, top = Sketch(max([part.width for part in parts], default=0), 0), 0.0
    for part in parts:
        sketch.put(part, across * sketch.width, top, across).height = top + part.height
        top = sketch.height + gap
    return sketch


def beside(parts: Sequence[Sketch], gap: float = 0, down: float = 0.5) -> Sketch:
    """Left to right."""
    sketch, left = Sketch(0, max([part.height for part in parts], default=0)), 0.0
    for part in parts:
        sketch.put(part, left, down * sketch.height, down=down).width = left + part.width
        left = sketch.width + gap
    return sketch


def polyline(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.3f} {y:.3f} {'l' if index else 'm'}" for index, (x, y) in enumerate(points))


def polygon(points: Iterable[Point]) -> str:
    return polyline(points) + " h"


def box(x: float, y: float, width: float, height: float) -> str:
    return f"{x:.3f} {y:.3f} {width:.3f} {height:.3f} re"


def rounded_box(width: float, height: float, radius: float) -> str:
    """The box begins at the origin."""
    corners = [(width, 0, -1, 0), (width, height, 0, -1), (0, height, 1, 0), (0, 0, 0, 1)]
    path = f"{radius:.3f} 0 m"
    for x, y, back_x, back_y in corners:
        reach = [(back_x, back_y, radius), (back_x, back_y, radius * (1 - _ARC))]
        reach += [(back_y, -back_x, radius * (1 - _ARC)), (back_y, -back_x, radius)]
        start, *curve = (f"{x + across * far:.3f} {y + down * far:.3f}" for across, down, far in reach)
        path += f" {start} l {' '.join(curve)} c"
    return path + " h"


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    """An ellipse by its centre and radii; with one radius, a circle."""
    down = across if down is None else down
    path = f"{x + across:.3f} {y:.3f} m"
    for cos, sin in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        quarter = ((1, _ARC), (_ARC, 1), (0, 1))
        points = ((x + across * (a * cos - b * sin), y + down * (a * sin + b * cos)) for a, b in quarter)
        path += "".join(f" {px:.3f} {py:.3f}" for px, py in points) + " c"
    return path + " h"
