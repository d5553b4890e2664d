"""Prepares a user's picture for a PDF: upright, in RGB, and no finer than a printer can use."""

import io
import warnings
from functools import lru_cache

from PIL import Image, ImageOps

from pigtickler.basics.printing import INCH, Picture

DPI = 300
_FIRST_COPY = 1024  # pixels; enough for nearly every use, so a huge file is seldom decoded twice


@lru_cache(maxsize=32)
def encoded(picture: Picture, width: float) -> bytes:
    """The picture for printing `width` millimetres wide. A JPEG stays one; all else is lossless."""
    scale = min(width / INCH * DPI / picture.width, 1)
    size = (max(int(picture.width * scale), 1), max(int(picture.height * scale), 1))
    image, form = _upright(picture, max(*size, _FIRST_COPY))
    data = io.BytesIO()
    image.resize(size, Image.Resampling.LANCZOS).save(data, form, quality=92, compress_level=1)
    return data.getvalue()


@lru_cache(maxsize=4)
def _upright(picture: Picture, longest: int) -> tuple[Image.Image, str]:
    image: Image.Image
    with warnings.catch_warnings(action="ignore"), Image.open(picture.path) as image:
        form = "JPEG" if image.format in ("JPEG", "MPO") else "PNG"
        image.draft(None, (longest, longest))
        ImageOps.exif_transpose(image, in_place=True)
        if image.mode.startswith("I;16"):
            image = image.point(lambda level: level / 256)  # converting it as it is would clip it to white
        if image.mode != (mode := "RGBA" if picture.transparent else "RGB"):
            image = image.convert(mode)
        image = image.reduce(max(max(image.size) // longest, 1))
    image.info.clear()
    return image, form
