"""What we use of ReportLab and python-bidi that they do not document. Raise a version's cap only when these pass."""

import inspect
import io

from bidi import get_display
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.ttfonts import SUBSETN, TTFontFace
from reportlab.pdfgen.canvas import Canvas

from pigtickler.core.bundled import FONTS


def test_a_canvas_shows_its_page_size_and_its_document():
    canvas = Canvas(io.BytesIO(), pagesize=(100, 200))
    canvas.addLiteral("0 0 m")
    canvas.showPage()
    assert canvas._pagesize == (100, 200)
    [page] = canvas._doc.Pages.pages
    assert "0 0 m" in page.stream
    assert {"Resources", "Trans", "Rotate", "Contents"} <= set(page.__NoDefault__)


def test_a_document_numbers_a_form_under_its_object_name():
    class Form(pdfdoc.PDFObject):
        __RefOnly__ = True

    document = pdfdoc.PDFDocument()
    document.addForm("art", Form())
    number, _ = document.idToObjectNumberAndVersion[pdfdoc.xObjectName("art")]
    assert number > 0


def test_a_picture_is_named_by_its_pixels_and_its_alpha():
    source = inspect.getsource(Canvas.drawImage)
    assert "image.getRGBData()" in source and "image._dataA" in source
    assert callable(ImageReader.jpeg_fh)


def test_a_font_subset_is_filed_under_the_name_that_we_look_up():
    face, document = TTFontFace(str(next(FONTS.glob("*.ttf")))), pdfdoc.PDFDocument()
    name = f"{SUBSETN(0).decode()}+Face"
    face.addSubsetObjects(document, name, [0, 65])
    assert hasattr(document.idToObject[f"fontFile:{face.filename}({name})"], "filters")
    assert name == "AAAAAA+Face" and pdfdoc.PDFTrueTypeFont.Subtype == "TrueType"


def test_bidi_gives_a_level_for_each_byte_in_its_debug_output():
    account = str(get_display("aא", base_dir="L", debug=True))
    levels = account.rpartition("levels: [")[2].partition("]")[0]
    assert [each for each in levels if each.isdigit()] == ["0", "1", "1"]
