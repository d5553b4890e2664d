"""A key that names a picture."""

from pigtickler.config.scalars import FILE
from pigtickler.config.shapes import ValueType
from pigtickler.core.printing import ImageFile
from pigtickler.formats.loader import Loader
from pigtickler.formats.nodes import Node


def _read(node: Node, loader: Loader) -> ImageFile:
    from pigtickler.formats.images import open_image

    file = FILE.read(node, loader)
    if file.path not in loader.pictures:
        loader.pictures[file.path] = open_image(file, loader)
    return loader.pictures[file.path]


PICTURE = ValueType(_read, FILE.schema)
