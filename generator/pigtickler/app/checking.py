"""Reads a file with every check, for its own sake or for a use case that goes on with it."""

import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from pigtickler.app.printable import Printable, make_printable
from pigtickler.app.reading import Document, load
from pigtickler.core.file_kinds import RECORD_SUFFIX, YAML_SUFFIXES
from pigtickler.core.problems import Problem
from pigtickler.formats.printing import Options
from pigtickler.storage.loader import Loader


def check(paths: Iterable[Path], unsaved: Mapping[Path, bytes] | None = None) -> list[Problem]:
    """Every problem, once, even where two of the files share the one that it is in."""
    found: list[Problem] = []
    for path in paths:
        if _is_a_leagues_record(path):
            continue  # as in `check *.yaml`; it is checked with its league
        loader = Loader(unsaved)
        if document := load(path, loader, {}):
            make_printable(document, loader)
        found += loader.problems
    return list(dict.fromkeys(found))


def _is_a_leagues_record(path: Path) -> bool:
    stem = path.name.removesuffix(RECORD_SUFFIX)
    return stem != path.name and any(os.path.lexists(path.with_name(stem + suffix)) for suffix in YAML_SUFFIXES)


def checked_printable(
    path: Path, loader: Loader, options: Options, adjust: Callable[[Document], Document] = lambda document: document
) -> Printable:
    document = load(path, loader, options)
    printable = document and make_printable(adjust(document), loader)
    loader.require_no_errors()
    assert printable
    return printable
