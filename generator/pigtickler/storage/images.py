"""Users' pictures: upright, in sRGB, and no finer than a printer can use.

One is decoded in full when it is read, by the code that later prints it, so what passes the check does print.
"""

import hashlib
import io
import math
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, cast

from PIL import Image, ImageOps, UnidentifiedImageError

from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.colour import Colour
from pigtickler.core.image_file import ImageFile
from pigtickler.core.problems import Place, Problem, refusal
from pigtickler.core.units import INCH
from pigtickler.storage.decoding import decoding
from pigtickler.storage.loader import FileReference, Loader

PRINT_DPI, _DRAWING_DPI = 300, 600

# Naming the formats keeps Pillow from handing an EPS file to Ghostscript.
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP", "AVIF")
_FIRST_COPY = 1024  # pixels; enough for nearly every use, so a huge file is seldom decoded twice
_LONGEST_DRAWING = 3072  # pixels
_SAMPLE = (128, 128)  # enough to judge colour and transparency
_STRIP = 32  # pixels, once reduced
_TONES = 16


class _Decoded(NamedTuple):
    image: Image.Image
    full_size: tuple[int, int]
    lossy: bool


def open_image(file: FileReference, loader: Loader) -> ImageFile:
    data = loader.read_bytes(file, limits.FILE_BYTES)
    message = f"{file.path.name} is damaged, or is not a picture."
    failure = Problem(Code.BAD_IMAGE, file.place, message, "save it again as PNG or JPEG.")
    stored: Path | bytes = loader.unsaved(file.path) or file.path.resolve()
    is_drawing = data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")
    with decoding(failure):
        if is_drawing:
            from pigtickler.storage.svg_images import checked_svg

            stored = checked_svg(data, file.place)
        unmeasured = ImageFile(hashlib.sha256(data).digest(), stored, failure, is_drawing)
        return replace(_measured(unmeasured), stored=stored, failure=failure)


@lru_cache(maxsize=64)
def _measured(picture: ImageFile) -> ImageFile:
    image, (width, height), _ = _decoded(picture, _FIRST_COPY)
    if picture.is_drawing:
        width, height = (side * _LONGEST_DRAWING // _FIRST_COPY for side in (width, height))
    transparent = image.mode == "RGBA"
    return replace(
        picture, width=width, height=height, transparent=transparent, tones=_tones(image) if transparent else ()
    )


@lru_cache(maxsize=32)
def encoded(picture: ImageFile, width: float) -> bytes:
    """The picture for printing `width` millimetres wide. A photograph stays a JPEG; all else is lossless."""
    scale = min(width / INCH * (_DRAWING_DPI if picture.is_drawing else PRINT_DPI) / picture.width, 1)
    size = (max(int(picture.width * scale), 1), max(int(picture.height * scale), 1))
    with decoding(picture.failure):
        image, _, lossy = _decoded(picture, max(*size, _FIRST_COPY))
    data = io.BytesIO()
    form = "JPEG" if lossy and image.mode == "RGB" else "PNG"
    image.resize(size, Image.Resampling.LANCZOS).save(data, form, quality=92, compress_level=1)
    return data.getvalue()


@lru_cache(maxsize=2)
def _decoded(picture: ImageFile, longest: int) -> _Decoded:
    """At least `longest` pixels long, if the picture has as many."""
    image: Image.Image
    with _opened(_contents(picture, longest), picture.failure.place) as image:
        lossy, sides = image.format in ("JPEG", "MPO", "HEIF", "AVIF"), sorted(image.size)
        image.draft(None, (max(image.width * longest // sides[1], 1), max(image.height * longest // sides[1], 1)))
        image.load()
        with suppress(Exception):  # a damaged camera note is no reason to refuse the picture
            ImageOps.exif_transpose(image, in_place=True)
        profile = image.info.get("icc_profile")
        image = _in_srgb(_reduced(image, max(max(image.size) // longest, 1)), profile)
    image.info.clear()
    narrow, wide = sides
    return _Decoded(image, (wide, narrow) if image.width > image.height else (narrow, wide), lossy)


def _contents(picture: ImageFile, longest: int) -> bytes:
    if isinstance(picture.stored, bytes):
        if not picture.is_drawing:
            return picture.stored
        from pigtickler.storage.svg_images import svg_as_png

        return svg_as_png(picture.stored, longest)
    data = picture.stored.read_bytes()
    if hashlib.sha256(data).digest() != picture.digest:  # or the caches would give the new picture for the old
        message = f"{picture.stored.name} was changed while it was being printed."
        raise refusal(Code.BAD_IMAGE, picture.failure.place, message, "print it again.")
    return data


def _reduced(image: Image.Image, factor: int) -> Image.Image:
    """A strip at a time, since converting and reducing each make a copy of all that they are given."""
    if factor == 1 or image.mode.startswith(("I", "F")):  # a deep picture's white is judged from the whole of it
        return _in_eight_bits(image).reduce(factor)
    tall = factor * _STRIP
    boxes = ((0, top, image.width, min(top + tall, image.height)) for top in range(0, image.height, tall))
    strips = [_in_eight_bits(image.crop(box)).reduce(factor) for box in boxes]
    small = Image.new(strips[0].mode, (strips[0].width, sum(strip.height for strip in strips)))
    for index, strip in enumerate(strips):
        small.paste(strip, (0, index * _STRIP))
    return small


def _opened(data: bytes, place: Place) -> Image.Image:
    image: Image.Image
    try:
        image = Image.open(io.BytesIO(data), formats=_FORMATS)
    except Image.DecompressionBombError:
        _check_pixels(limits.PIXELS + 1, place)
        raise
    except UnidentifiedImageError:
        if data[4:8] != b"ftyp":
            raise
        from pillow_heif import HeifImageFile

        image = HeifImageFile(io.BytesIO(data))  # type: ignore[no-untyped-call]
    _check_pixels(image.width * image.height, place)
    return image


def _check_pixels(pixels: int, place: Place) -> None:
    fix = "save a smaller copy of the picture; 2,000 pixels across is plenty."
    limits.enforce(pixels / 1e6, limits.PIXELS // 10**6, "megapixels", place, fix)


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """In a mode that can be reduced, and given to a colour profile."""
    if image.mode.startswith(("I", "F")):
        # Converting these as they are would clip them to white.
        deep = image.convert("F" if image.mode == "F" else "I")
        brightest = cast(float, deep.getextrema()[1])
        white = (
            65536
            if image.mode.startswith("I;16")
            else next(top for top in (1, 256, 65536, 2**31, math.inf) if brightest <= top)
        )
        return deep.point(lambda level: level * (256 / white)).convert("L")
    if image.has_transparency_data:
        return image if image.mode in ("RGBA", "LA") else image.convert("RGBA")
    return image if image.mode in ("RGB", "L", "CMYK") else image.convert("RGB")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """RGBA only if some of it is clear."""
    alpha = image.getchannel("A") if image.mode.endswith("A") else None
    colours = image.convert(image.mode.removesuffix("A")) if alpha else image
    if profile:
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError, OSError, TypeError):  # a viewer, too, passes over a profile that is wrong
            srgb = ImageCms.createProfile("sRGB")
            colours = ImageCms.profileToProfile(colours, io.BytesIO(profile), srgb, outputMode="RGB") or colours
    colours = colours.convert("RGB")
    if alpha and any(alpha.histogram()[:255]):
        colours.putalpha(alpha)
    return colours


def _tones(image: Image.Image) -> tuple[tuple[Colour, float], ...]:
    sample = image.resize(_SAMPLE, Image.Resampling.NEAREST).tobytes()
    weights: Counter[Colour] = Counter()
    for start in range(0, len(sample), 4):
        weights[Colour(*(level // 16 * 17 for level in sample[start : start + 3]))] += sample[start + 3]
    main = weights.most_common(_TONES)
    return tuple((tone, weight / sum(weight for _, weight in main)) for tone, weight in main if weight)
