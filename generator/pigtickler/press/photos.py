"""Prepares a user's picture for a PDF: upright, in RGB, and no finer than a printer can use."""

import io
import warnings
from functools import lru_cache

from PIL import Image, ImageOps

from pigtickler.basics.printing import INCH, Picture

DPI = 300


@lru_cache(maxsize=32)
def encoded(picture: Picture, width: float) -> bytes:
    """The picture for printing `width` millimetres wide. A JPEG stays one; all else is lossless."""
    scale = min(width / INCH * DPI / picture.width, 1)
    size = (max(int(picture.width * scale), 1), max(int(picture.height * scale), 1))
    with warnings.catch_warnings(action="ignore"), Image.open(picture.path) as original:
        is_photograph = original.format in ("JPEG", "MPO")
        original.draft(None, (max(size), max(size)))
        ImageOps.exif_transpose(original, in_place=True)
        # Converting 16-bit grey would clip it to white, so it is scaled down first.
        image = original.point(lambda level: level / 256) if original.mode.startswith("I;16") else original
        image = image.convert("RGBA" if picture.transparent else "RGB").resize(size, Image.Resampling.LANCZOS)
    data = io.BytesIO()
    image.info.clear()
    image.save(data, "JPEG" if is_photograph else "PNG", quality=92, compress_level=1)
    return data.getvalue()
