"""What every file has in common, and how one file refers to another."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

from pigtickler.core.bundled import built_in_data
from pigtickler.core.codes import Code
from pigtickler.core.file_kinds import FileKind, is_yaml
from pigtickler.core.problems import refusal
from pigtickler.formats.scalars import FILE, one_of, whole
from pigtickler.formats.shapes import Key, Shape, ValueType, either, mistake
from pigtickler.storage.loader import Loader, is_spreadsheet
from pigtickler.storage.nodes import Node, Pairs, Scalar, is_empty, keyword
from pigtickler.storage.yaml_reader import read_yaml

S = TypeVar("S", bound=Shape)

VERSION = 1


def kind_key(name: FileKind) -> Key[FileKind]:
    return Key(one_of([name]), "What this file holds.")


def version_key() -> Key[int]:
    return Key(whole(1), f"The version of the file format: {VERSION}.")


def check_version(root: Node) -> None:
    """Comes before all else, since a newer format's keys would only give misleading errors."""
    version = root.get("version") if isinstance(root, Pairs) else None
    if isinstance(version, Scalar) and version.text.strip().isdecimal() and float(version.text) > VERSION:
        message = f"This file is in a newer format than version {VERSION}, which this pigtickler reads."
        raise refusal(Code.NEWER_VERSION, version.place, message, "install the latest pigtickler.")


def built_in_named(name: object, files: Mapping[str, Path]) -> dict[str, Any]:
    """A built-in's keys as they are written; none if there is no such built-in."""
    return next((built_in_data(path) for each, path in files.items() if keyword(each) == keyword(str(name))), {})


def is_yaml_path(node: Node) -> bool:
    return isinstance(node, Scalar) and is_yaml(node.text)


def inline_or_file(inline: ValueType[S], in_file: ValueType[S], name: FileKind) -> ValueType[S]:
    """A value that is written in place, or is the path of a file that holds it."""

    def read(node: Node, loader: Loader) -> S:
        if isinstance(node, Scalar) and is_spreadsheet(Path(node.text)):
            raise mistake(node, f"a {name}", f"a spreadsheet is a team's roster: {{name: Red, roster: {node.text}}}.")
        if not is_yaml_path(node):
            return inline.read(node, loader)
        file = FILE.read(node, loader)
        root = read_yaml(file, loader)
        check_version(root)
        kind = root.get("kind") if isinstance(root, Pairs) else None
        if isinstance(kind, Scalar) and not is_empty(kind) and keyword(kind.text) in set(FileKind) - {name}:
            message = f"{file.path.name} holds a {keyword(kind.text)}, and a {name} is needed here."
            raise refusal(Code.BAD_VALUE, node.place, message, f"name a file that says kind: {name}.", kind=name)
        return in_file.read(root, loader)

    return either(read, FILE, inline)
