"""A key that names a picture."""

from pigtickler.core.image_file import ImageFile
from pigtickler.formats.scalars import FILE
from pigtickler.formats.shapes import ValueType
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import Node, Scalar


def _read(node: Node, loader: Loader) -> ImageFile:
    from pigtickler.storage.images import open_image

    file = FILE.read(node, loader)
    return loader.once(file.path, lambda: open_image(file, loader))


PICTURE = ValueType(_read, FILE.schema)


def names_a_file(node: Node) -> bool:
    """Whether a value names a file, where the name of something built in could stand instead."""
    return isinstance(node, Scalar) and any(mark in node.text for mark in "./\\")
