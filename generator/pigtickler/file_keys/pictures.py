"""A key that names a picture."""

from pigtickler.core.image_file import ImageFile
from pigtickler.file_io.loader import Loader
from pigtickler.file_io.nodes import Node
from pigtickler.file_keys.scalars import FILE
from pigtickler.file_keys.shapes import ValueType


def _read(node: Node, loader: Loader) -> ImageFile:
    from pigtickler.file_io.images import open_image

    file = FILE.read(node, loader)
    if file.path not in loader.pictures:
        loader.pictures[file.path] = open_image(file, loader)
    return loader.pictures[file.path]


PICTURE = ValueType(_read, FILE.schema)
