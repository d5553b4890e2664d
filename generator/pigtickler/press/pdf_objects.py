"""The numbered objects of a PDF file, and its pictures."""

import io
import zlib
from collections.abc import Mapping
from functools import lru_cache

import pydyf

from pigtickler.core.image_file import ImageFile

_EFFORT = 3  # of zlib's 9; more takes twice as long to save a tenth


class Objects:
    """Each method adds one, and gives the reference to it."""

    def __init__(self) -> None:
        self.file = pydyf.PDF()

    def add(self, keys: Mapping[str, object]) -> bytes:
        return self.adopt(pydyf.Dictionary(keys))

    def adopt(self, made: pydyf.Object) -> bytes:
        self.file.add_object(made)
        return bytes(made.reference)

    def stream(self, data: bytes, keys: Mapping[str, object] | None = None) -> bytes:
        return self._deflated(zlib.compress(data, _EFFORT), keys or {})

    def recurring_stream(self, data: bytes, keys: Mapping[str, object]) -> bytes:
        """For art and fonts, which the files of one build mostly have in common."""
        return self._deflated(_compressed_once(data), keys)

    def picture(self, picture: ImageFile, width: float) -> bytes:
        from PIL import Image

        from pigtickler.file_io.images import encoded

        data = encoded(picture, width)
        with Image.open(io.BytesIO(data)) as image:
            size = {"Height": image.height, "Width": image.width, "BitsPerComponent": 8, "Subtype": "/Image"}
            keys: dict[str, object] = {"ColorSpace": "/DeviceRGB", **size}
            if image.format == "JPEG":
                return self.adopt(pydyf.Stream([data], keys | {"Filter": "/DCTDecode"}))
            if image.mode == "RGBA":
                keys["SMask"] = self.stream(image.getchannel("A").tobytes(), {"ColorSpace": "/DeviceGray", **size})
            return self.stream(image.convert("RGB").tobytes(), keys)

    def _deflated(self, data: bytes, keys: Mapping[str, object]) -> bytes:
        return self.adopt(pydyf.Stream([data], {**keys, "Filter": "/FlateDecode"}))


@lru_cache(maxsize=1024)  # a round of 16 teams has about 300
def _compressed_once(data: bytes) -> bytes:
    return zlib.compress(data, _EFFORT)
