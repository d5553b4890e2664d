"""Waits for a change in any file that a build has read."""

import os
from collections.abc import Iterable
from pathlib import Path

import watchfiles

from pigtickler.storage.loader import Loader, Stamp, stamp


class Watch:
    def __init__(self) -> None:
        self._seen: dict[Path, Stamp] = {}

    def wait(self, after: Loader) -> None:
        # A build that stops at a mistake has not met every file, so the earlier ones stay watched.
        self._seen = {path: stamp(path) for path in self._seen} | after.files
        _wait_for_change(self._seen)


def _wait_for_change(seen: dict[Path, Stamp]) -> None:
    """Events only wake us: comparing stamps also catches a save made during the build, and ignores our own output."""
    for _ in watchfiles.watch(*_folders(seen), recursive=False, rust_timeout=700, yield_on_timeout=True):
        if any(stamp(path) != before for path, before in seen.items()):
            return


def _folders(files: Iterable[Path]) -> set[Path]:
    """Folders are watched rather than files, since editors save by replacing the file."""
    return {next(filter(os.path.isdir, path.absolute().parents)) for path in files}
