"""A key that names a picture."""

from pigtickler.core.image_file import ImageFile
from pigtickler.file_io.loader import Loader
from pigtickler.file_io.nodes import Node, Scalar
from pigtickler.file_keys.scalars import FILE
from pigtickler.file_keys.shapes import ValueType


def _read(node: Node, loader: Loader) -> ImageFile:
    from pigtickler.file_io.images import open_image

    file = FILE.read(node, loader)
    if file.path not in loader.pictures:
        loader.pictures[file.path] = open_image(file, loader)
    return loader.pictures[file.path]


PICTURE = ValueType(_read, FILE.schema)


def names_a_file(node: Node) -> bool:
    """Where the name of something built in could stand instead."""
    return isinstance(node, Scalar) and any(mark in node.text for mark in "./\\")
