"""Users' pictures: checked when they are read, then made upright, RGB, and no finer than a printer can use."""

import hashlib
import io
import threading
import warnings
from functools import lru_cache
from pathlib import Path

from PIL import ExifTags, Image, ImageOps

from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.colour import Colour
from pigtickler.core.printing import ImageFile
from pigtickler.core.problems import refusal
from pigtickler.core.units import INCH
from pigtickler.file_io.loader import FileReference, Loader

PRINT_DPI = 300
_FIRST_COPY = 1024  # pixels; enough for nearly every use, so a huge file is seldom decoded twice
# Naming the formats keeps Pillow from handing an EPS file to Ghostscript.
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP")
_SAMPLE = (256, 256)  # pixels; enough to judge colour and transparency
_ON_ITS_SIDE = (5, 6, 7, 8)  # EXIF orientations that swap width and height
_DECODING = threading.Lock()  # silencing warnings is not safe from several threads


def open_image(file: FileReference, loader: Loader) -> ImageFile:
    data = loader.read_bytes(file, limits.FILE_BYTES)
    try:
        with (
            _DECODING,
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(data), formats=_FORMATS) as image,
        ):
            width, height = image.size
            _check_size(width * height, file)
            if image.getexif().get(ExifTags.Base.Orientation) in _ON_ITS_SIDE:
                width, height = height, width
            image.draft(None, _SAMPLE)
            pixels = image.resize(_SAMPLE, Image.Resampling.NEAREST).convert("RGBA")
    except Image.DecompressionBombError:
        _check_size(limits.PIXELS + 1, file)
        raise
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        message = f"{file.path.name} is damaged, or is not a picture."
        raise refusal(Code.BAD_IMAGE, file.place, message, "save it again as PNG or JPEG.") from error
    transparent = any(pixels.getchannel("A").histogram()[:255])
    tone = Colour(*pixels.resize((1, 1), Image.Resampling.BOX).tobytes()[:3])
    return ImageFile(
        loader.unsaved(file.path) or file.path.resolve(),
        hashlib.sha256(data).digest(),
        width,
        height,
        transparent,
        tone,
    )


def _check_size(pixels: int, file: FileReference) -> None:
    fix = f"save a smaller copy of {file.path.name}; 2,000 pixels across is plenty."
    limits.enforce(pixels / 1e6, limits.PIXELS // 10**6, "megapixels", file.place, fix)


@lru_cache(maxsize=32)
def encoded(picture: ImageFile, width: float) -> bytes:
    """The picture for printing `width` millimetres wide. A JPEG stays one; all else is lossless."""
    scale = min(width / INCH * PRINT_DPI / picture.width, 1)
    size = (max(int(picture.width * scale), 1), max(int(picture.height * scale), 1))
    image, form = _upright(picture, max(*size, _FIRST_COPY))
    data = io.BytesIO()
    image.resize(size, Image.Resampling.LANCZOS).save(data, form, quality=92, compress_level=1)
    return data.getvalue()


@lru_cache(maxsize=4)
def _upright(picture: ImageFile, longest: int) -> tuple[Image.Image, str]:
    image: Image.Image
    stored = picture.stored if isinstance(picture.stored, Path) else io.BytesIO(picture.stored)
    with _DECODING, warnings.catch_warnings(action="ignore"), Image.open(stored) as image:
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
