"""Pictures, fonts and spreadsheets that are brought into the folder."""

import os
import re
from enum import StrEnum
from pathlib import Path

from pigtickler.app.yaml_files.folder import Folder
from pigtickler.core import limits
from pigtickler.core.file_kinds import is_yaml
from pigtickler.core.problems import Place
from pigtickler.core.themes import FontFile
from pigtickler.core.words import slug
from pigtickler.press.users_fonts import users_typeface
from pigtickler.storage.images import encoded, open_image
from pigtickler.storage.loader import FileReference
from pigtickler.storage.safe_saving import contents, save_all

_THUMBNAIL_WIDTH = 14  # mm


class Upload(StrEnum):
    """A kind of upload, which is also the name of the folder that it goes to."""

    PICTURE = "pictures"
    FONT = "fonts"
    SPREADSHEET = "spreadsheets"

    @property
    def limit(self) -> int:
        return {Upload.FONT: limits.FONT_BYTES, Upload.PICTURE: limits.JPEG_BYTES}.get(self, limits.FILE_BYTES)


def take_in(folder: Folder, kind: Upload, name: str, data: bytes) -> Path:
    """Keeps it under a name of our making, if it is what it should be. Nothing is overwritten."""
    suffix = Path(name).suffix.lower()
    if is_yaml(suffix) or not re.fullmatch(r"\.[a-z0-9]{1,5}", suffix):
        suffix = ".data"
    paths = folder.numbered(Path(kind), slug(Path(name).stem) or "file", suffix)
    path = next(each for each in paths if not os.path.lexists(each) or contents([folder.path(each)])[each] == data)
    file, loader = FileReference(path, Place(name)), folder.loader({path: data})
    loader.read_bytes(file, kind.limit)
    if kind is Upload.PICTURE:
        open_image(file, loader)
    elif kind is Upload.FONT:
        users_typeface(FontFile(data, file.place))
    save_all({path: data})
    return path


def thumbnail(folder: Folder, name: str) -> bytes:
    """Drawn afresh as pixels, so that nothing in a user's SVG can ever run."""
    return encoded(open_image(FileReference(folder.path(name), Place(name)), folder.loader()), _THUMBNAIL_WIDTH)
