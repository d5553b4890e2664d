"""Users' pictures: upright, in sRGB, and no finer than a printer can use.

One is decoded in full when it is read, by the code that later prints it, so what passes the check does print.
"""

import hashlib
import io
import math
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import IO, TYPE_CHECKING, NamedTuple, cast

from PIL import Image, ImageOps, UnidentifiedImageError

from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.colour import Colour
from pigtickler.core.image_file import ImageFile
from pigtickler.core.problems import Place, Problem, refusal
from pigtickler.core.units import INCH
from pigtickler.storage.decoding import decoding
from pigtickler.storage.loader import FileReference, Loader

if TYPE_CHECKING:
    from pigtickler.storage.svg_images import Embedded

PRINT_DPI, _DRAWING_DPI = 300, 600

# Naming the formats keeps Pillow from handing an EPS file to Ghostscript.
_FORMATS = ("PNG", "GIF", "BMP", "TIFF", "WEBP", "AVIF")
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
    is_a_photograph = file.path.suffix.lower() in (".jpg", ".jpeg")
    data = loader.read_bytes(file, limits.JPEG_BYTES if is_a_photograph else limits.FILE_BYTES)
    message = f"{file.path.name} is damaged, or is not a picture."
    failure = Problem(Code.BAD_IMAGE, file.place, message, "save it again as PNG or JPEG.")
    picture = ImageFile(hashlib.sha256(data).digest(), loader.unsaved(file.path) or file.path.resolve(), failure)
    with decoding(failure):
        if _is_svg(data):
            drawing = _checked(data, failure)
            picture = replace(picture, stored=drawing.data, is_drawing=True, has_text=bool(drawing.text))
            loader.texts += [(drawing.text, file.place)] if drawing.text else []
        del data  # a large photograph is read again from its file, a piece at a time
        return replace(_measured(picture), stored=picture.stored, failure=failure)


def _is_svg(data: bytes) -> bool:
    return data[:4096].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")


def _checked(data: bytes, failure: Problem) -> "Embedded":
    """An SVG, or a picture within one."""
    from pigtickler.storage.svg_images import Embedded, checked_svg

    if _is_svg(data):
        return checked_svg(data, failure.place, lambda inner: _checked(inner, failure))
    picture = _measured(ImageFile(hashlib.sha256(data).digest(), data, failure))
    data = encoded(picture, _LONGEST_DRAWING / PRINT_DPI * INCH)
    return Embedded(data, media_type(data))


def media_type(data: bytes) -> str:
    """The type of a picture that `encoded` has made."""
    return "image/png" if data.startswith(b"\x89PNG") else "image/jpeg"


@lru_cache(maxsize=64)
def _measured(picture: ImageFile) -> ImageFile:
    image, (width, height), _ = _decoded(picture, _FIRST_COPY, ())
    if picture.is_drawing:
        width, height = (side * _LONGEST_DRAWING // _FIRST_COPY for side in (width, height))
    transparent = image.mode == "RGBA"
    return replace(
        picture, width=width, height=height, transparent=transparent, tones=_tones(image) if transparent else ()
    )


@lru_cache(maxsize=32)
def encoded(picture: ImageFile, width: float, fonts: tuple[bytes, ...] = ()) -> bytes:
    """The picture for printing `width` millimetres wide. A photograph stays a JPEG; all else is lossless.

    `fonts` are the user's own, for the text of a drawing.
    """
    scale = min(width / INCH * (_DRAWING_DPI if picture.is_drawing else PRINT_DPI) / picture.width, 1)
    size = (max(int(picture.width * scale), 1), max(int(picture.height * scale), 1))
    with decoding(picture.failure):
        image, _, lossy = _decoded(picture, max(*size, _FIRST_COPY), fonts if picture.has_text else ())
    data = io.BytesIO()
    form = "JPEG" if lossy and image.mode == "RGB" else "PNG"
    image.resize(size, Image.Resampling.LANCZOS).save(data, form, quality=92, compress_level=1)
    return data.getvalue()


@lru_cache(maxsize=2)
def _decoded(picture: ImageFile, longest: int, fonts: tuple[bytes, ...]) -> _Decoded:
    """The picture is at least `longest` pixels long, if it has as many."""
    image: Image.Image
    with _contents(picture, longest, fonts) as file, _opened(file, picture.failure.place) as image:
        lossy, sides = image.format in ("JPEG", "HEIF", "AVIF"), sorted(image.size)
        if image.width * image.height > limits.PIXELS:  # only a JPEG, which can be decoded at a quarter of its size
            longest = min(longest, sides[1] // 4)
        image.draft(None, (max(image.width * longest // sides[1], 1), max(image.height * longest // sides[1], 1)))
        image.load()
        with suppress(Exception):  # a damaged camera note is no reason to refuse the picture
            ImageOps.exif_transpose(image, in_place=True)
        profile = image.info.get("icc_profile")
        image = _in_srgb(_reduced(image, max(max(image.size) // longest, 1)), profile)
    image.info.clear()
    narrow, wide = sides
    return _Decoded(image, (wide, narrow) if image.width > image.height else (narrow, wide), lossy)


@contextmanager
def _contents(picture: ImageFile, longest: int, fonts: tuple[bytes, ...]) -> Iterator[IO[bytes]]:
    if isinstance(picture.stored, Path):
        with picture.stored.open("rb") as file:
            if hashlib.file_digest(file, "sha256").digest() != picture.digest:  # or the caches would mix the two up
                message = f"{picture.stored.name} was changed while it was being printed."
                raise refusal(Code.BAD_IMAGE, picture.failure.place, message, "print it again.")
            yield file
    elif picture.is_drawing:
        from pigtickler.storage.svg_images import svg_as_png

        yield io.BytesIO(svg_as_png(picture.stored, longest, fonts))
    else:
        yield io.BytesIO(picture.stored)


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


def _opened(file: IO[bytes], place: Place) -> Image.Image:
    file.seek(0)
    start = file.read(8)
    file.seek(0)
    image: Image.Image
    if start.startswith(b"\xff\xd8\xff"):
        from PIL.JpegImagePlugin import JpegImageFile

        image = JpegImageFile(file)  # `Image.open` has a lower limit of its own, which belongs to the whole process
        # A progressive one is held whole while it is decoded, at whatever scale.
        most = limits.PIXELS if "progressive" in image.info else limits.JPEG_PIXELS
        _check_pixels(image.width * image.height, most, place)
        return image
    try:
        image = Image.open(file, formats=_FORMATS)
    except Image.DecompressionBombError:
        _check_pixels(limits.PIXELS + 1, limits.PIXELS, place)
        raise
    except UnidentifiedImageError:
        if start[4:] != b"ftyp":
            raise
        from pillow_heif import HeifImageFile

        file.seek(0)
        image = HeifImageFile(file)  # type: ignore[no-untyped-call]
    _check_pixels(image.width * image.height, limits.PIXELS, place)
    return image


def _check_pixels(pixels: int, most: int, place: Place) -> None:
    fix = "save a smaller copy of the picture; 2,000 pixels across is plenty."
    limits.enforce(pixels / 1e6, most // 10**6, "megapixels", place, fix)


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """The picture in a mode that can be reduced, and given to a colour profile."""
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
