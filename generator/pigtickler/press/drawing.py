"""Turns a sketch into PDF's operators. They depend on no file, so art and pages are drawn once for any number."""

import hashlib
import math
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from reportlab.pdfbase.pdfdoc import xObjectName

from pigtickler.core.colour import Colour
from pigtickler.core.image_file import ImageFile
from pigtickler.core.units import POINT
from pigtickler.press import ink_saver
from pigtickler.press.pdf_fonts import text_operators
from pigtickler.press.sketch import Figure, Link, Placed, PlacedImage, Sketch, TextRun
from pigtickler.press.typeface import Cluster, Typeface

MM = 1 / POINT
_MILLIMETRES = f"{MM:.6f} 0 0 {-MM:.6f}"
_WORTH_A_NAME = 400  # characters; shorter art is cheaper to repeat


class Drawing(NamedTuple):
    """A drawing is measured in points, with the origin at the top left."""

    operators: str
    width: float
    height: float
    art: dict[str, "Drawing | ImageFile"]  # the shared art and the pictures that it calls on by name, at any depth
    text: dict[Typeface, set[Cluster]]
    links: list[tuple[float, float, Link]]  # each after its left and top, in millimetres


def drawn(sketch: Sketch, saver: bool) -> Drawing:
    was_saver, drawing = sketch.last_drawn
    if not (isinstance(drawing, Drawing) and was_saver == saver):
        sketch.last_drawn = saver, (drawing := _Pen(saver).drawing(sketch))
    return drawing


class _Pen:
    def __init__(self, saver: bool) -> None:
        self.saver = saver
        self.operators: list[str] = []
        self.calls: dict[Sketch, str] = {}
        self.art: dict[str, Drawing | ImageFile] = {}
        self.text: dict[Typeface, set[Cluster]] = defaultdict(set)
        self.links: list[tuple[float, float, Link]] = []

    def drawing(self, sketch: Sketch) -> Drawing:
        self._draw(sketch, 0, 0)
        return Drawing(
            "\n".join(self.operators), sketch.width * MM, sketch.height * MM, self.art, self.text, self.links
        )

    def _draw(self, sketch: Sketch, left: float, top: float) -> None:
        """`left` and `top` are millimetres right of and below the origin."""
        write = self.operators.append
        if is_scaled := sketch.zoom != 1 or sketch.is_mirrored:
            across, origin = (-sketch.zoom, left + sketch.width) if sketch.is_mirrored else (sketch.zoom, left)
            write(f"q {across:g} 0 0 {sketch.zoom:g} {origin * MM:.3f} {-top * MM:.3f} cm")
            left = top = 0
        if sketch.window:
            back = f"{1 / MM:.8f} 0 0 {-1 / MM:.8f} {-left:.4f} {-top:.4f} cm"
            write(f"q {_in_millimetres(left, top)} {sketch.window} W* n {back}")
        for mark in sketch.marks:
            if isinstance(mark, Placed):
                inner, x, y, turn = mark
                if turn:
                    self._turned(inner, left + x, top + y, turn)
                elif inner.is_shared:
                    call = self.calls.get(inner) or self.calls.setdefault(inner, self._shared(inner))
                    x, y = left + x - inner.width / 2, top + y - inner.height / 2
                    write(f"q {_moved_to(x, y)} {call} Q")
                elif inner.marks:
                    self._draw(inner, left + x - inner.width / 2, top + y - inner.height / 2)
            elif isinstance(mark, TextRun):
                self.text[mark.face].update(mark.clusters)
                write(_text(mark, left, top))
            elif isinstance(mark, Figure):
                for figure in ink_saver.outlined(mark) if self.saver and not mark.always_solid else [mark]:
                    write(f"q {_in_millimetres(left, top)} {figure_operators(figure)} Q")
            elif isinstance(mark, PlacedImage):
                self._picture(mark, left, top)
            else:
                self.links.append((left, top, mark))
        if sketch.window:
            write("Q")
        if is_scaled:
            write("Q")

    def _turned(self, sketch: Sketch, x: float, y: float, turn: float) -> None:
        self.operators.append(f"q {_rotation(turn)} {x * MM:.3f} {-y * MM:.3f} cm")
        self._draw(Sketch(0, 0).centre(sketch, 0, 0), 0, 0)
        self.operators.append("Q")

    def _shared(self, sketch: Sketch) -> str:
        """Art is named by what it draws, so that a file is the same whether or not a cache had to draw it again."""
        art = drawn(sketch, self.saver)
        assert not art.links
        self.art |= art.art
        for face, clusters in art.text.items():
            self.text[face] |= clusters
        if len(art.operators) < _WORTH_A_NAME:
            return art.operators
        return self._call(art, _digest(art.operators, art.width, art.height))

    def _call(self, art: Drawing | ImageFile, digest: bytes) -> str:
        self.art[name := digest[:8].hex()] = art
        return f"/{xObjectName(name)} Do"

    def _picture(self, placed: PlacedImage, left: float, top: float) -> None:
        height = placed.width * placed.picture.height / placed.picture.width
        unit_square = f"{placed.width:.3f} 0 0 {-height:.3f} {placed.x:.3f} {placed.y + height:.3f} cm"
        call = self._call(placed.picture, placed.picture.digest)
        self.operators.append(f"q {_in_millimetres(left, top)} {placed.window} W n {unit_square} {call} Q")


@lru_cache(maxsize=1024)
def _digest(operators: str, width: float, height: float) -> bytes:
    return hashlib.sha256(f"{width} {height} {operators}".encode()).digest()


def _text(run: TextRun, left: float, top: float) -> str:
    x, baseline, clusters, face, size, colour, tracking, backwards = run
    glyphs = text_operators(face, clusters, size, backwards)
    return f"{_text_state(colour, tracking)} {(left + x) * MM:.2f} {-(top + baseline) * MM:.2f} Td {glyphs} ET"


@lru_cache(maxsize=256)
def _text_state(colour: Colour, tracking: float) -> str:
    return f"{_rgb(colour)} rg BT {round(tracking, 2):g} Tc"


@lru_cache(maxsize=64)
def _rotation(turn: float) -> str:
    cos, sin = (round(each(math.radians(turn)), 6) for each in (math.cos, math.sin))
    return " ".join(f"{each + 0.0:.6f}".rstrip("0").rstrip(".") for each in (cos, -sin, sin, cos))


@lru_cache(maxsize=1024)  # cards fall in the same places on every page
def _in_millimetres(left: float, top: float) -> str:
    return f"{_MILLIMETRES} {left * MM + 0.0:.3f} {0.0 - top * MM:.3f} cm"  # 0.0 and -0.0 are one key


@lru_cache(maxsize=4096)
def _moved_to(left: float, top: float) -> str:
    return f"1 0 0 1 {left * MM + 0.0:.3f} {0.0 - top * MM:.3f} cm"


@lru_cache(maxsize=4096)
def figure_operators(figure: Figure) -> str:
    state = f"{_rgb(figure.fill)} rg " if figure.fill else ""
    weight = figure.weight
    if figure.frame:
        state += "{:.5f} 0 0 {:.5f} {:.3f} {:.3f} cm ".format(*figure.frame)
        weight /= figure.frame[1]
    if figure.stroke:
        state += f"{_rgb(figure.stroke)} RG {weight:.3f} w "
        if figure.rounded:
            state += "1 J 1 j "
        if figure.dashes:
            state += "[{:g} {:g}] 0 d ".format(*figure.dashes)
    paint = ("B*" if figure.stroke else "f*") if figure.fill else ("S" if figure.stroke else "n")
    times, step = figure.repeats
    return state + f" 1 0 0 1 {step:.4f} 0 cm ".join([f"{figure.path} {paint}"] * times)


@lru_cache(maxsize=1024)
def _rgb(colour: Colour) -> str:
    return " ".join(f"{channel / 255:.4g}" for channel in colour)
