"""The other leagues near a league's file, and the records that they have left behind."""

import os
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from pigtickler.core import limits
from pigtickler.core.file_kinds import RECORD_SUFFIX, is_yaml
from pigtickler.core.problems import Place, ProblemError
from pigtickler.formats.scalars import FILE
from pigtickler.storage.loader import FileReference, Loader, is_inside
from pigtickler.storage.nodes import Pairs
from pigtickler.storage.text import decoded
from pigtickler.storage.yaml_reader import parse_yaml


def leagues_keeping(results: Path, path: Path, loader: Loader) -> list[Path]:
    """League files, other than `path`, that are beside it or the results and name those as theirs."""
    files = (each for folder in _distinct(path.parent, results.parent) for each in _files_in(folder, loader))
    others = (each for each in files if _is_a_users(each) and each.resolve() != path.resolve())
    return [each for each in others if _results_named_in(each, loader) == results.resolve()]


def files_naming(shared: Collection[Path], path: Path, loader: Loader) -> list[Path]:
    """Others beside `path` that use any of these."""
    others = (each for each in _files_in(path.parent, loader) if _is_a_users(each) and each not in (path, *shared))
    return [each for each in others if any(file.name in _text_of(each, loader) for file in shared)]


def orphaned_records(results: Path, path: Path, loader: Loader) -> Iterator[Path]:
    """Finds records with no league file beside them any more: here, with the results, or one folder up or down."""
    below = (each for each in _files_in(path.parent, loader) if not each.name.startswith(".") and os.path.isdir(each))  # noqa: PTH112
    for folder in _distinct(path.parent, results.parent, path.resolve().parent.parent, *below):
        files = _files_in(folder, loader)
        stems = {each.stem for each in files if _is_a_users(each)}
        records = (each for each in files if each.name.endswith(RECORD_SUFFIX))
        yield from (each for each in records if each.name.removesuffix(RECORD_SUFFIX) not in stems)


def _results_named_in(path: Path, loader: Loader) -> Path | None:
    own = Loader(within=loader.within)
    with suppress(ProblemError):
        text = _text_of(path, loader)
        root = parse_yaml(text, path, own.report) if "results" in text.lower() else None
        if isinstance(root, Pairs) and (node := root.get("results")):
            return FILE.read(node, own).path.resolve()
    return None


def _text_of(path: Path, loader: Loader) -> str:
    own = Loader(within=loader.within)
    with suppress(ProblemError):
        return decoded(own.read_bytes(FileReference(path, Place(str(path))), limits.YAML_BYTES), path, own.report).text
    return ""


def _is_a_users(path: Path) -> bool:
    return is_yaml(path) and not path.name.endswith(RECORD_SUFFIX)


def _distinct(*folders: Path) -> list[Path]:
    return list({folder.resolve(): folder for folder in reversed(folders)}.values())[::-1]


def _files_in(folder: Path, loader: Loader) -> list[Path]:
    with suppress(OSError, ValueError):
        return sorted(folder.iterdir()) if not loader.within or is_inside(folder, loader.within) else []
    return []
