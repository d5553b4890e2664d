"""What every file has in common, and how one file refers to another."""

from typing import TypeVar

from pigtickler.basics.problems import ProblemError
from pigtickler.files.nodes import Node, Pairs, Scalar, is_empty, keyword
from pigtickler.files.print_keys import DeckShape, PrintShape
from pigtickler.files.reading import Reading
from pigtickler.files.scalars import FILE, one_of, whole
from pigtickler.files.shapes import Key, Kind, Shape, mistake
from pigtickler.files.yaml_reader import read_yaml

S = TypeVar("S", bound=Shape)

VERSION = 1
KINDS = ("match", "team", "scenario", "league")


def kind_key(name: str) -> Key[str]:
    return Key(one_of([name]), "What this file holds.")


def version_key() -> Key[int]:
    return Key(whole(1), f"The version of the file format: {VERSION}.")


def deck_key() -> Key[DeckShape]:
    return Key(DeckShape.as_kind(), "How the cards are printed.")


def print_key() -> Key[PrintShape]:
    return Key(PrintShape.as_kind(), "The paper, the ink and an extra font.")


def check_version(root: Node) -> None:
    """Comes before all else, since a newer format's keys would only give misleading errors."""
    version = root.get("version") if isinstance(root, Pairs) else None
    if isinstance(version, Scalar) and version.text.strip().isdecimal() and float(version.text) > VERSION:
        message = f"This file is in a newer format than version {VERSION}, which this pigtickler reads."
        raise ProblemError("newer-version", version.place, message, "install the latest pigtickler.")


def is_yaml_path(node: Node) -> bool:
    return isinstance(node, Scalar) and node.text.strip().lower().endswith((".yaml", ".yml"))


def inline_or_file(inline: Kind[S], in_file: Kind[S], name: str) -> Kind[S]:
    """A value that is written in place, or is the path of a file that holds it."""

    def read(node: Node, reading: Reading) -> S:
        if isinstance(node, Scalar) and node.text.lower().endswith((".csv", ".xlsx")):
            raise mistake(node, f"a {name}", f"a spreadsheet is a team's roster: {{name: Red, roster: {node.text}}}.")
        if not is_yaml_path(node):
            return inline.read(node, reading)
        file = FILE.read(node, reading)
        root = read_yaml(file, reading)
        check_version(root)
        kind = root.get("kind") if isinstance(root, Pairs) else None
        if isinstance(kind, Scalar) and not is_empty(kind) and keyword(kind.text) in set(KINDS) - {name}:
            message = f"{file.path.name} holds a {keyword(kind.text)}, and a {name} is needed here."
            raise ProblemError("bad-value", node.place, message, f"name a file that says kind: {name}.")
        return in_file.read(root, reading)

    return Kind(read, {"anyOf": [{"type": "string"}, inline.schema]})
