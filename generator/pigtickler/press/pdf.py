"""Writes sketches as a PDF. The same pages always give the same bytes."""

import io
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from pydyf import Array, Dictionary, String

from pigtickler.core.colour import Colour
from pigtickler.core.image_file import ImageFile, VectorShape
from pigtickler.core.units import POINT
from pigtickler.file_io.ownership import MAKER
from pigtickler.press import ink_saver
from pigtickler.press.pdf_fonts import EmbeddedFont
from pigtickler.press.pdf_objects import Objects
from pigtickler.press.sketch import Figure, Placed, PlacedImage, Sketch, TextRun
from pigtickler.press.typeface import Typeface

MM = 1 / POINT

_VERSION = b"1.6"  # the first with PrintScaling and OpenType fonts
_OVERHANG = 60  # points; how far shared art may reach beyond its own box
_MILLIMETRES = f"{MM:.6f} 0 0 {-MM:.6f}"
_TURNS = ("1 0 0 1", "0 -1 1 0", "-1 0 0 -1", "0 1 -1 0")


class Page(NamedTuple):
    sketch: Sketch
    bookmark: str = ""


class _Form(NamedTuple):
    """A drawing that pages can call by name."""

    content: bytes
    box: tuple[float, float, float, float]


def write_pdf(pages: Sequence[Page], title: str, *, saver: bool, on_page: Callable[[], None] = lambda: None) -> bytes:
    objects = Objects()
    file, painter = objects.file, _Painter(objects, saver)
    bookmarks = []
    for sketch, bookmark in pages:
        page = Dictionary(
            {
                "Type": "/Page",
                "Parent": file.pages.reference,
                "MediaBox": Array([0, 0, round(sketch.width * MM, 4), round(sketch.height * MM, 4)]),
                **painter.page(sketch),
            }
        )
        file.add_page(page)
        if bookmark:
            bookmarks.append(Dictionary({"Title": String(bookmark), "Dest": Array([page.reference, "/Fit"])}))
        on_page()
    painter.finish([page.sketch for page in pages])
    file.info.update(Title=String(title), Creator=String(MAKER), Producer=String(MAKER))
    file.catalog.update(Lang=String("en-GB"), ViewerPreferences=Dictionary({"PrintScaling": "/None"}))
    if bookmarks:
        file.catalog["Outlines"] = _outline(objects, bookmarks)
    written = io.BytesIO()
    file.write(written, _VERSION)
    return written.getvalue()


def _outline(objects: Objects, bookmarks: Sequence[Dictionary]) -> bytes:
    links = [objects.adopt(bookmark) for bookmark in bookmarks]
    root = objects.add({"Type": "/Outlines", "First": links[0], "Last": links[-1], "Count": len(links)})
    for index, bookmark in enumerate(bookmarks):
        bookmark["Parent"] = root
        if index:
            bookmark["Prev"], bookmarks[index - 1]["Next"] = links[index - 1], links[index]
    return root


class _Painter:
    """Shared art and pictures are stored once."""

    def __init__(self, objects: Objects, saver: bool) -> None:
        self.objects = objects
        self.saver = saver
        self.operators: list[str] = []
        self.fonts: dict[Typeface, EmbeddedFont] = {}
        self.names: dict[_Form | ImageFile, str] = {}
        self.calls: dict[Sketch, str] = {}
        self.resources = Dictionary()
        objects.adopt(self.resources)

    def page(self, sketch: Sketch) -> dict[str, bytes]:
        return {
            "Contents": self.objects.stream(self._painted(sketch, -sketch.height)),
            "Resources": self.resources.reference,
        }

    def finish(self, pages: Sequence[Sketch]) -> None:
        everything = Sketch(0, 0)
        for page in pages:
            everything.put(page)
        defined = Dictionary()
        for art, name in self.names.items():
            if isinstance(art, _Form):
                defined[name] = self._define(art)
            elif art.shapes:
                defined[name] = self._define(_vector_form(art))
            else:
                defined[name] = self.objects.picture(art, everything.picture_widths[art])
        fonts = Dictionary({font.name: font.embed(self.objects) for font in self.fonts.values()})
        self.resources.update(XObject=defined, Font=fonts)

    def _define(self, form: _Form) -> bytes:
        keys = {"Subtype": "/Form", "BBox": Array(form.box), "Resources": self.resources.reference}
        return self.objects.recurring_stream(form.content, keys)

    def _painted(self, sketch: Sketch, top: float) -> bytes:
        outer, self.operators = self.operators, []
        self._paint(sketch, 0, top)
        own, self.operators = self.operators, outer
        return "\n".join(own).encode()

    def _paint(self, sketch: Sketch, left: float, top: float) -> None:
        """`left` and `top` are millimetres right of and below the origin."""
        write = self.operators.append
        if sketch.window:
            back = f"{1 / MM:.8f} 0 0 {-1 / MM:.8f} {-left:.4f} {-top:.4f} cm"
            write(f"q {_in_millimetres(left, top)} {sketch.window} W* n {back}")
        for mark in sketch.marks:
            if isinstance(mark, Placed):
                inner, x, y, turn = mark
                if turn:
                    self._turned(inner, left + x, top + y, turn)
                elif inner.is_shared:
                    x, y = left + x - inner.width / 2, top + y - inner.height / 2
                    write(f"q 1 0 0 1 {x * MM:.3f} {-y * MM:.3f} cm {self._shared(inner)} Q")
                else:
                    self._paint(inner, left + x - inner.width / 2, top + y - inner.height / 2)
            elif isinstance(mark, TextRun):
                write(self._text(mark, left, top))
            elif isinstance(mark, PlacedImage):
                write(self._photo(mark, left, top))
            else:
                for figure in ink_saver.outlined(mark) if self.saver and not mark.always_solid else [mark]:
                    write(f"q {_in_millimetres(left, top)} {_operators(figure)} Q")
        if sketch.window:
            write("Q")

    def _shared(self, sketch: Sketch) -> str:
        """Known by what it draws, so that the file is the same whether or not a cache had to draw it again."""
        if sketch not in self.calls:
            right, bottom = round(sketch.width * MM) + _OVERHANG, -round(sketch.height * MM) - _OVERHANG
            self.calls[sketch] = self._use(_Form(self._painted(sketch, 0), (-_OVERHANG, bottom, right, _OVERHANG)))
        return self.calls[sketch]

    def _use(self, art: _Form | ImageFile) -> str:
        name = self.names.setdefault(art, f"A{len(self.names)}")
        return f"/{name} Do"

    def _turned(self, sketch: Sketch, x: float, y: float, turn: int) -> None:
        self.operators.append(f"q {_TURNS[turn // 90 % 4]} {x * MM:.3f} {-y * MM:.3f} cm")
        self._paint(Sketch(0, 0).centre(sketch, 0, 0), 0, 0)
        self.operators.append("Q")

    def _text(self, text: TextRun, left: float, top: float) -> str:
        if text.face not in self.fonts:
            self.fonts[text.face] = EmbeddedFont(text.face, f"F{len(self.fonts)}")
        x, y = (left + text.x) * MM, -(top + text.baseline) * MM
        spacing = f"{text.tracking:.2f}" if text.tracking else "0"
        return f"{_rgb(text.colour)} rg BT {spacing} Tc {x:.2f} {y:.2f} Td {self.fonts[text.face].show(text)} ET"

    def _photo(self, photo: PlacedImage, left: float, top: float) -> str:
        height = photo.width * photo.picture.height / photo.picture.width
        unit_square = f"{photo.width:.3f} 0 0 {-height:.3f} {photo.x:.3f} {photo.y + height:.3f} cm"
        return f"q {_in_millimetres(left, top)} {photo.window} W n {unit_square} {self._use(photo.picture)} Q"


def _in_millimetres(left: float, top: float) -> str:
    return f"{_MILLIMETRES} {left * MM:.3f} {-top * MM:.3f} cm"


@lru_cache(maxsize=4096)
def _operators(figure: Figure) -> str:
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
    return f"{state}{figure.path} {paint}"


def _vector_form(picture: ImageFile) -> _Form:
    shapes = "\n".join(f"q {_shape_operators(shape)} Q" for shape in picture.shapes)
    to_unit_square = f"{1 / picture.width:.8f} 0 0 {-1 / picture.height:.8f} 0 1 cm"
    return _Form(f"{to_unit_square} {shapes}".encode(), (0, 0, 1, 1))


def _shape_operators(shape: VectorShape) -> str:
    path = " ".join(f"{' '.join(f'{number:.2f}' for number in numbers)} {operator}" for operator, numbers in shape.path)
    state = f"{_rgb(shape.fill)} rg " if shape.fill else ""
    if shape.stroke:
        state += f"{_rgb(shape.stroke)} RG {shape.weight:.2f} w {shape.cap} J {shape.join} j 4 M "
    paint = ("B" if shape.stroke else "f") if shape.fill else "S"
    return f"{state}{path} {paint}{'*' if shape.fill and shape.even_odd else ''}"


@lru_cache(maxsize=1024)
def _rgb(colour: Colour) -> str:
    return " ".join(f"{channel / 255:.4g}" for channel in colour)
