"""Puts a set of files into a folder: all of them, or none."""

import os
import shutil
import tempfile
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_COMMITTING = threading.Lock()  # so that two builds into one folder are not mixed


class OutputError(OSError):
    """One line for the user: what could not be written, and what to do."""


class Staging:
    """Holds finished files beside their destination, so that moving them in cannot run out of space."""

    def __init__(self, room: Path, inputs: Iterable[Path], made: list[Path]) -> None:
        self._room = room
        self._inputs = {_identity(path) for path in inputs} - {None}
        self._staged: dict[Path, Path] = {}
        self._made = made

    def add(self, target: Path, data: bytes) -> None:
        if _identity(target) in self._inputs:
            raise OutputError(f"Cannot write {target}: it is one of your own files. Choose another folder.")
        with explained(target):
            if target.is_dir():
                raise OutputError(f"Cannot write {target}: a folder has that name. Move it, or choose another folder.")
            self._staged[target] = self._room / f"{len(self._staged)}.new"
            self._staged[target].write_bytes(data)

    def commit(self) -> None:
        begun: list[Path] = []
        try:
            for target, new in self._staged.items():
                with explained(target):
                    _make_folder(target.parent, self._made)
                    begun.append(target)
                    if os.path.lexists(target):
                        target.replace(new.with_suffix(".old"))
                    new.replace(target)
        except BaseException:
            for target in begun:
                new = self._staged[target]
                if os.path.lexists(old := new.with_suffix(".old")):
                    old.replace(target)
                elif not new.exists():
                    target.unlink()
            raise


@contextmanager
def staged(folder: Path, inputs: Iterable[Path] = ()) -> Iterator[Staging]:
    """Files added in the block replace the old ones when it ends. After any failure the folder is as it was."""
    made: list[Path] = []
    room = None
    try:
        with explained(folder):
            _make_folder(folder, made)
            room = Path(tempfile.mkdtemp(prefix=".pigtickler-", dir=folder))
        staging = Staging(room, inputs, made)
        yield staging
        with _COMMITTING:
            staging.commit()
        made.clear()
    finally:
        if room:
            shutil.rmtree(room, ignore_errors=True)
        for empty in reversed(made):
            with suppress(OSError):
                empty.rmdir()


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OutputError:
        raise
    except (FileExistsError, NotADirectoryError) as error:
        raise OutputError(f"Cannot write to {path}: a file is in the way. Choose another folder.") from error
    except PermissionError as error:
        advice = "Close any viewer that has it open, or choose another folder."
        raise OutputError(f"Cannot write {path}: it is locked or read-only. {advice}") from error
    except OSError as error:
        raise OutputError(f"Cannot write {path}: {error.strerror}. Make room, or choose another folder.") from error


def _make_folder(folder: Path, made: list[Path]) -> None:
    for each in reversed([folder, *folder.parents]):
        if not each.is_dir():
            each.mkdir(exist_ok=True)
            made.append(each)


def _identity(path: Path) -> tuple[int, int] | None:
    """The same for every name of one file, whatever links or letter case lead to it."""
    with suppress(OSError):
        status = path.stat()
        return status.st_dev, status.st_ino
    return None
