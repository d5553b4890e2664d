"""Pictures of PDF pages, so that a PNG always shows the very drawing that prints."""

import io
import threading
import zlib
from collections.abc import Iterator
from contextlib import closing

import pypdfium2
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from pigtickler.core.units import POINT
from pigtickler.storage.ownership import MAKER

_PDFIUM = threading.Lock()  # it allows one call at a time, even on different documents


def page_images(pdf: bytes, pixels_per_mm: float) -> Iterator[Image.Image]:
    # The renderer rounds sizes up; a hair less keeps 825.0001 pixels from becoming 826.
    scale = pixels_per_mm * POINT * (1 - 1e-5)
    with _PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
        pages = len(document)
    try:
        for index in range(pages):
            with (
                _PDFIUM,
                closing(document[index]) as page,
                closing(page.render(scale=scale, rev_byteorder=True)) as bitmap,
            ):
                image = bitmap.to_pil().convert("RGB")
            yield image
    finally:
        with _PDFIUM:
            document.close()


def png(image: Image.Image, dpi: float) -> bytes:
    """Flat colour packs as well by its runs alone, and sooner."""
    data = io.BytesIO()
    marks = PngInfo()
    marks.add_text("Software", MAKER)
    image.save(data, "PNG", dpi=(dpi, dpi), compress_level=1, compress_type=zlib.Z_RLE, pnginfo=marks)
    return data.getvalue()


def jpeg(image: Image.Image) -> bytes:
    """The screen gets a JPEG, which is made several times as fast as a PNG."""
    data = io.BytesIO()
    image.save(data, "JPEG", quality=92, subsampling=0)
    return data.getvalue()
