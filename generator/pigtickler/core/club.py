"""What a club says once, for all its files."""

from pathlib import Path
from typing import NamedTuple

from pigtickler.core.image_file import ImageFile


class Club(NamedTuple):
    name: str = ""
    logo: ImageFile | None = None
    file: Path | None = None
    contact: str = ""
