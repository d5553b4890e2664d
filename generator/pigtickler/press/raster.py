"""Pictures of PDF pages, so that a PNG always shows the very drawing that prints."""

import io
from collections.abc import Iterator
from contextlib import closing

import pypdfium2
from PIL import Image

from pigtickler.press.sketch import POINT


def page_images(pdf: bytes, pixels_per_mm: float) -> Iterator[Image.Image]:
    scale = pixels_per_mm * POINT
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        for page in document:
            # The renderer rounds sizes up; a hair less keeps 825.0001 pixels from becoming 826.
            yield page.render(scale=scale * (1 - 1e-5)).to_pil().convert("RGB")
            page.close()


def png(image: Image.Image, dpi: float) -> bytes:
    data = io.BytesIO()
    image.save(data, "PNG", dpi=(dpi, dpi), compress_level=3)
    return data.getvalue()
