"""Reads a file with every check, and prints nothing."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from pigtickler.app.printable import make_printable
from pigtickler.app.reading import load
from pigtickler.core.file_kinds import RECORD_SUFFIX, YAML_SUFFIXES
from pigtickler.core.problems import Problem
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
