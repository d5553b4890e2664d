"""Writes pages as a PDF, on a ReportLab canvas. The same pages always give the same bytes."""

import io
import threading
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFDocument, PDFObject, xObjectName
from reportlab.pdfgen.canvas import Canvas

from pigtickler.core.image_file import ImageFile
from pigtickler.core.printing import Flip
from pigtickler.press.drawing import MM, Drawing, drawn
from pigtickler.press.pdf_fonts import embedded, opening_font
from pigtickler.press.sketch import Sketch, stack
from pigtickler.press.typeface import Cluster, Typeface
from pigtickler.storage.ownership import MAKER

_REPORTLAB = threading.Lock()  # its settings and its fonts belong to the whole process
_VERSION = (1, 7)  # the first with Duplex
_OVERHANG = 60  # points; how far shared art may reach beyond its own box
_EFFORT = 2  # of zlib's 9; more takes twice as long to save a tenth
_DUPLEX = {Flip.LONG: "DuplexFlipLongEdge", Flip.SHORT: "DuplexFlipShortEdge"}


class Page(NamedTuple):
    sketch: Sketch
    bookmark: str = ""
    bleed: float = 0  # how much of each edge a printer is to trim off
    cut_outs: Sequence[Sketch] = ()  # the cards on it, if it is to be cut up


def write_pdf(
    pages: Sequence[Page],
    title: str,
    *,
    saver: bool,
    fonts: tuple[bytes, ...] = (),
    flip: Flip | None = None,
    language: str | None = None,
    on_page: Callable[[], None] = lambda: None,
) -> bytes:
    """`flip` is for a file that is printed on both sides, and `fonts` for the text in a user's drawings."""
    drawings = []
    for page in pages:
        drawings.append(drawn(page.sketch, saver))
        on_page()
    pictures = _pictures(pages, fonts)  # slow, and so done before other threads are kept waiting
    with _new_canvas(language) as canvas:
        canvas.setTitle(title)
        canvas.setViewerPreference("PrintScaling", "None")
        if flip:
            canvas.setViewerPreference("Duplex", _DUPLEX[flip])
        for number, (page, drawing) in enumerate(zip(pages, drawings, strict=True), 1):
            _add_page(canvas, number, drawing, page, len(pages))
        _add_resources(canvas, drawings, pictures)
        return bytes(canvas.getpdfdata())


@contextmanager
def _new_canvas(language: str | None) -> Iterator[Canvas]:
    with _REPORTLAB:
        usual, rl_config.useA85 = rl_config.useA85, 0  # ASCII85 makes every stream a quarter larger
        try:
            canvas = Canvas("", invariant=True, pdfVersion=_VERSION, lang=language, initialFontName=opening_font())
            canvas.setCreator(MAKER)
            canvas.setProducer(f"{MAKER}, with ReportLab")
            canvas.setAuthor("")
            canvas.setSubject("")
            yield canvas
        finally:
            rl_config.useA85 = usual


def _add_page(canvas: Canvas, number: int, drawing: Drawing, page: Page, last: int) -> None:
    if canvas._pagesize != (drawing.width, drawing.height):  # setting it sets the opening font again, which is slow
        canvas.setPageSize((drawing.width, drawing.height))
    canvas.bookmarkPage(str(number))
    if page.bookmark:
        canvas.addOutlineEntry(page.bookmark, str(number))
    if bleed := page.bleed * MM:
        canvas.setBleedBox((0, 0, drawing.width, drawing.height))
        canvas.setTrimBox((bleed, bleed, drawing.width - bleed, drawing.height - bleed))
    canvas.translate(0, drawing.height)
    canvas.addLiteral(drawing.operators)
    for left, top, link in drawing.links:
        if link.page <= last:  # a preview has one page alone
            box = (left * MM, -(top + link.height) * MM, (left + link.width) * MM, -top * MM)
            canvas.linkRect("", str(link.page), box)
    canvas.showPage()


def _add_resources(canvas: Canvas, drawings: Sequence[Drawing], pictures: Mapping[ImageFile, bytes]) -> None:
    """Each font, picture and piece of art is stored once, in one list that serves every page."""
    document = canvas._doc
    art: dict[str, Drawing | ImageFile] = {}
    text: dict[Typeface, set[Cluster]] = defaultdict(set)
    for drawing in drawings:
        art |= drawing.art
        for face, clusters in drawing.text.items():
            text[face] |= clusters
    fonts = {name: font for face in text for name, font in embedded(face, text[face], document).items()}
    resources = document.Reference(PDFDictionary({"Font": PDFDictionary(fonts), "XObject": _Forms(art)}))
    for each in document.Pages.pages:
        each.Resources, each.Trans, each.Rotate = resources, None, None
        each.Contents = _Stream(b"", zlib.compress(each.stream.encode(), _EFFORT))
    form_keys = b"/Subtype /Form /BBox [%d %d %d %d] /Resources " + resources.format(document)
    for name, piece in art.items():
        if isinstance(piece, Drawing):
            box = (-_OVERHANG, -round(piece.height) - _OVERHANG, round(piece.width) + _OVERHANG, _OVERHANG)
            document.addForm(name, _Stream(form_keys % box, _compressed(piece.operators)))
        else:
            canvas.beginForm(name, 0, 0, 1, 1)
            canvas.drawImage(_Picture(io.BytesIO(pictures[piece])), 0, 0, 1, 1, mask="auto")
            canvas.endForm()


class _Picture(ImageReader):  # type: ignore[misc]
    """A JPEG is embedded as it is. ReportLab would decode it only to name it, and then keep the pixels."""

    _dataA = None  # noqa: N815

    def getRGBData(self) -> bytes:  # noqa: N802
        jpeg = self.jpeg_fh()
        return bytes(jpeg.getvalue() if jpeg else super().getRGBData())


class _Stream(PDFObject):  # type: ignore[misc]
    """A stream that is compressed already. ReportLab's own is several times as slow, and a season has thousands."""

    __RefOnly__ = True

    def __init__(self, keys: bytes, data: bytes) -> None:
        self._keys, self._data = keys, data

    def format(self, document: PDFDocument) -> bytes:
        return b"<< %b /Filter /FlateDecode /Length %d >>\nstream\n%b\nendstream\n" % (
            self._keys,
            len(self._data),
            self._data,
        )


class _Forms(PDFObject):  # type: ignore[misc]
    """The list of a file's art. Its names need none of ReportLab's escaping, which is slow."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = sorted(map(xObjectName, names))

    def format(self, document: PDFDocument) -> bytes:
        numbers = document.idToObjectNumberAndVersion
        return "\n".join(["<<", *(f"/{name} {numbers[name][0]} 0 R" for name in self._names), ">>"]).encode()


@lru_cache(maxsize=1024)  # a round of 16 teams has about 300
def _compressed(operators: str) -> bytes:
    return zlib.compress(operators.encode(), _EFFORT)


def _pictures(pages: Sequence[Page], fonts: tuple[bytes, ...]) -> dict[ImageFile, bytes]:
    """Each as fine as its widest use needs."""
    if not (widths := stack([page.sketch for page in pages]).picture_widths):
        return {}
    from pigtickler.storage.images import encoded

    return {picture: encoded(picture, width, fonts) for picture, width in widths.items()}
