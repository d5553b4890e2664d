"""Reads a file with every check, for its own sake or for a use case that goes on with it."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from pigtickler.app.printable import Printable, make_printable
from pigtickler.core.problems import Problem
from pigtickler.file_io.loader import Loader
from pigtickler.file_keys.document import Document, Options, load


def check(paths: Iterable[Path], unsaved: Mapping[Path, bytes] | None = None) -> list[Problem]:
    """Every problem, once, even where two of the files share the one that it is in."""
    found: list[Problem] = []
    for path in paths:
        loader = Loader(unsaved)
        if document := load(path, loader, {}):
            make_printable(document, loader)
        found += loader.problems
    return list(dict.fromkeys(found))


def checked_printable(
    path: Path, loader: Loader, options: Options, adjust: Callable[[Document], Document] = lambda document: document
) -> Printable:
    document = load(path, loader, options)
    printable = document and make_printable(adjust(document), loader)
    loader.require_no_errors()
    assert printable
    return printable


def checked_document(path: Path, loader: Loader) -> Document:
    """For answers that are not on paper, and so need no check of fonts or cards."""
    document = load(path, loader, {})
    loader.require_no_errors()
    assert document
    return document
