"""Writes sketches as a PDF. The same pages always give the same bytes."""

import io
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple, cast

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import getFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from pigtickler.core.colour import Colour
from pigtickler.core.image_file import ImageFile, VectorShape
from pigtickler.core.units import POINT
from pigtickler.file_io.images import encoded
from pigtickler.file_io.ownership import MAKER
from pigtickler.press import ink_saver
from pigtickler.press.fonts import SANS, Fonts
from pigtickler.press.sketch import Figure, Placed, PlacedImage, Sketch, TextRun

rl_config.useA85 = 0  # binary streams are smaller, and much quicker to write

MM = 1 / POINT
_VERSION = (1, 6)  # the first with PrintScaling
_OVERHANG = 60  # points; how far shared art may reach beyond its own box


class Page(NamedTuple):
    sketch: Sketch
    bookmark: str = ""


def write_pdf(
    pages: Sequence[Page], title: str, *, fonts: Fonts, saver: bool, on_page: Callable[[], None] = lambda: None
) -> bytes:
    with fonts.in_reportlab():
        return _written(pages, title, saver, on_page)


def _written(pages: Sequence[Page], title: str, saver: bool, on_page: Callable[[], None]) -> bytes:
    # Left to itself, the canvas starts every page in Helvetica, which is not embedded.
    canvas = Canvas("", invariant=True, initialFontName=SANS, lang="en-GB", pdfVersion=_VERSION)  # type: ignore[arg-type]
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator(MAKER)
    canvas.setViewerPreference("PrintScaling", "None")
    painter = _Painter(canvas, saver)
    for number, (sketch, bookmark) in enumerate(pages):
        canvas.setPageSize((sketch.width * MM, sketch.height * MM))
        if bookmark:
            canvas.bookmarkPage(f"page{number}")
            canvas.addOutlineEntry(bookmark, f"page{number}")
        painter.paint(sketch, 0, -sketch.height)
        canvas.showPage()
        on_page()
    painter.define_forms([page.sketch for page in pages])
    return cast(bytes, canvas.getpdfdata())  # type: ignore[no-untyped-call]


class _Painter:
    """Shared art and pictures become forms, which are named as they are met and defined at the end."""

    def __init__(self, canvas: Canvas, saver: bool) -> None:
        self.canvas = canvas
        self.saver = saver
        self.names: dict[Sketch | ImageFile, str] = {}
        self.undefined: list[Sketch | ImageFile] = []

    def paint(self, sketch: Sketch, left: float, top: float) -> None:
        """`left` and `top` are millimetres right of and below the canvas's origin."""
        if sketch.window:
            back = f"{1 / MM:.8f} 0 0 {-1 / MM:.8f} {-left:.4f} {-top:.4f} cm"
            self.canvas.addLiteral(f"q {_in_millimetres(left, top)} {sketch.window} W* n {back}")
        for mark in sketch.marks:
            if isinstance(mark, Placed):
                self._placed(mark, left, top)
            elif isinstance(mark, TextRun):
                self._text(mark, left, top)
            elif isinstance(mark, PlacedImage):
                self._photo(mark, left, top)
            else:
                for figure in ink_saver.outlined(mark) if self.saver and not mark.always_solid else [mark]:
                    self.canvas.addLiteral(f"q {_in_millimetres(left, top)} {_operators(figure)} Q")
        if sketch.window:
            self.canvas.addLiteral("Q")

    def define_forms(self, pages: Sequence[Sketch]) -> None:
        everything = Sketch(0, 0)
        for page in pages:
            everything.put(page)
        while self.undefined:
            art = self.undefined.pop()
            if isinstance(art, Sketch):
                right, bottom = round(art.width * MM) + _OVERHANG, -round(art.height * MM) - _OVERHANG
                self.canvas.beginForm(self.names[art], -_OVERHANG, bottom, right, _OVERHANG)
                self.paint(art, 0, 0)
            elif art.shapes:
                self.canvas.beginForm(self.names[art], 0, 0, 1, 1)
                self.canvas.addLiteral(f"{1 / art.width:.8f} 0 0 {-1 / art.height:.8f} 0 1 cm")
                for shape in art.shapes:
                    self.canvas.addLiteral(f"q {_shape_operators(shape)} Q")
            else:
                self.canvas.beginForm(self.names[art], 0, 0, 1, 1)
                image = ImageReader(io.BytesIO(encoded(art, everything.picture_widths[art])))
                self.canvas.drawImage(image, 0, 0, 1, 1, mask="auto")
                vars(image).clear()  # it refers to itself, and would hold its pixels until the next collection
            self.canvas.endForm()

    def _use(self, art: Sketch | ImageFile) -> None:
        if art not in self.names:
            self.names[art] = f"art{len(self.names)}"
            self.undefined.append(art)
        self.canvas.doForm(self.names[art])

    def _placed(self, placed: Placed, left: float, top: float) -> None:
        sketch, x, y, turn = placed
        corner = (-sketch.width / 2, -sketch.height / 2)
        if not (turn or sketch.is_shared):
            self.paint(sketch, left + x + corner[0], top + y + corner[1])
            return
        cos, sin = ((1, 0), (0, -1), (-1, 0), (0, 1))[turn // 90 % 4]
        self.canvas.addLiteral(f"q {cos} {sin} {-sin} {cos} {(left + x) * MM:.3f} {-(top + y) * MM:.3f} cm")
        if sketch.is_shared:
            self.canvas.addLiteral(f"1 0 0 1 {corner[0] * MM:.3f} {-corner[1] * MM:.3f} cm")
            self._use(sketch)
        else:
            self.paint(sketch, *corner)
        self.canvas.addLiteral("Q")

    def _text(self, text: TextRun, left: float, top: float) -> None:
        x, y = (left + text.x) * MM, -(top + text.baseline) * MM
        state = f"{_rgb(text.colour)} rg {text.tracking:.2f} Tc"
        self.canvas.addLiteral(f"q {state} BT {x:.3f} {y:.3f} Td {self._glyphs(text)} ET Q")

    def _glyphs(self, text: TextRun) -> str:
        """The operators that show a run. ReportLab's text objects do the same, far more slowly."""
        font, document = cast(TTFont, getFont(text.font)), self.canvas._doc  # type: ignore[attr-defined]
        return " ".join(
            f"{font.getSubsetInternalName(subset, document)} {text.size:.4g} Tf <{codes.hex()}> Tj"
            for subset, codes in font.splitString(text.text, document)
        )

    def _photo(self, photo: PlacedImage, left: float, top: float) -> None:
        height = photo.width * photo.picture.height / photo.picture.width
        unit_square = f"{photo.width:.3f} 0 0 {-height:.3f} {photo.x:.3f} {photo.y + height:.3f} cm"
        self.canvas.addLiteral(f"q {_in_millimetres(left, top)} {photo.window} W n {unit_square}")
        self._use(photo.picture)
        self.canvas.addLiteral("Q")


def _in_millimetres(left: float, top: float) -> str:
    return f"{MM:.6f} 0 0 {-MM:.6f} {left * MM:.3f} {-top * MM:.3f} cm"


def _operators(figure: Figure) -> str:
    state = f"{_rgb(figure.fill)} rg " if figure.fill else ""
    if figure.stroke:
        state += f"{_rgb(figure.stroke)} RG {figure.weight:.3f} w "
        if figure.rounded:
            state += "1 J 1 j "
        if figure.dashes:
            state += "[{:g} {:g}] 0 d ".format(*figure.dashes)
    paint = ("B*" if figure.stroke else "f*") if figure.fill else ("S" if figure.stroke else "n")
    return f"{state}{figure.path} {paint}"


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
