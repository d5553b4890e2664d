"""Users' images, opened in full now so that a broken one is reported at its line and not halfway through a build."""

import io
import warnings

from PIL import ExifTags, Image

from pigtickler.basics import limits
from pigtickler.basics.colour import Colour
from pigtickler.basics.printing import Picture
from pigtickler.basics.problems import ProblemError
from pigtickler.files.nodes import Node
from pigtickler.files.reading import Reading, Reference
from pigtickler.files.scalars import FILE
from pigtickler.files.shapes import Kind

# Naming the formats keeps Pillow from handing an EPS file to Ghostscript.
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP")
_SAMPLE = (256, 256)  # pixels; enough to judge colour and transparency
_ON_ITS_SIDE = (5, 6, 7, 8)  # EXIF orientations that swap width and height


def _read(node: Node, reading: Reading) -> Picture:
    file = FILE.read(node, reading)
    if file.path not in reading.pictures:
        reading.pictures[file.path] = _opened(file, reading.read_bytes(file, limits.FILE_BYTES))
    return reading.pictures[file.path]


def _opened(file: Reference, data: bytes) -> Picture:
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=_FORMATS) as image:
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
        raise ProblemError("bad-image", file.place, message, "save it again as PNG or JPEG.") from error
    transparent = any(pixels.getchannel("A").histogram()[:255])
    tone = Colour(*pixels.resize((1, 1), Image.Resampling.BOX).tobytes()[:3])
    return Picture(file.path.resolve(), width, height, transparent, tone, file.path.stat().st_mtime_ns)


def _check_size(pixels: int, file: Reference) -> None:
    fix = f"save a smaller copy of {file.path.name}; 2,000 pixels across is plenty."
    limits.enforce(pixels / 1e6, limits.PIXELS // 10**6, "megapixels", file.place, fix)


PICTURE = Kind(_read, FILE.schema)
