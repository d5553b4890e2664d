"""Saves several files so that, if the process is killed between two of them, the next command finishes the work."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from pigtickler.storage.loader import is_inside
from pigtickler.storage.ownership import file_version
from pigtickler.storage.safe_saving import contents, locked, save_all, save_whole
from pigtickler.storage.staging import OutputError, as_output_error


def save_with_journal(files: Mapping[Path, bytes | None], owner: Path) -> None:
    """The new files wait beside the old ones until a journal beside `owner` lists them. None deletes a file."""
    before = contents(files)
    entries = {
        os.path.relpath(path, owner.parent): file_version(before[path]) for path in files if files[path] is not None
    }
    with locked(journal_of(owner)):
        try:
            for path, data in files.items():
                if data is not None:
                    save_whole(_waiting(path), data)
            save_whole(journal_of(owner), json.dumps(entries).encode())
            save_all(files)
        except OutputError:  # which leaves every file as it was
            _clear_away(list(files), owner)
            raise
        _clear_away(list(files), owner)


def finish_saving(owner: Path, within: Path | None) -> bool:
    """Gives whether there was anything to finish. A file that has been changed since is left as it is."""
    try:
        entries = {owner.parent / name: was for name, was in json.loads(journal_of(owner).read_bytes()).items()}
    except (OSError, ValueError, AttributeError):
        return False
    paths = [path for path in entries if within is None or is_inside(path, within)]
    with as_output_error(owner):
        for path, now in contents(paths).items():
            if file_version(now) == entries[path] and (data := contents([_waiting(path)])[_waiting(path)]) is not None:
                save_whole(path, data)
    _clear_away(paths, owner)
    return True


def _clear_away(paths: list[Path], owner: Path) -> None:
    for each in (journal_of(owner), *map(_waiting, paths)):
        with suppress(OSError):
            each.unlink()


def journal_of(owner: Path) -> Path:
    return owner.parent / f".{owner.name}.journal"


def _waiting(path: Path) -> Path:
    return path.parent / f".{path.name}.waiting"
