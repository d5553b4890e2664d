"""Puts a set of files into a folder: all of them, or none."""

import os
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pigtickler.storage.ownership import MANIFEST, TEXT_SUFFIXES, Manifest, file_version

_COMMITTING = threading.Lock()  # so that two builds into one folder are not mixed
_PATIENCE = (0.005, 0.01, 0.02, 0.04, 0.08, 0.15, 0.3)  # seconds between tries


class OutputError(OSError):
    """One line for the user: what could not be written, and what to do."""

    def __init__(self, message: str, elsewhere: bool = False) -> None:
        """`elsewhere` if another folder would do, which only a command can be given."""
        super().__init__(f"{message} Or choose another folder." if elsewhere else message)
        self.message = message


class Staging:
    """Holds each finished file beside its destination, so that moving it in needs no space and crosses no drive."""

    def __init__(self, folder: Path, inputs: Iterable[Path]) -> None:
        self.manifest = Manifest(folder)
        self._digests: dict[str, str] = {}
        self._unwanted: list[Path] = []
        self._inputs = {_identity(path) for path in inputs} - {None}
        self._staged: dict[Path, Path] = {}
        self._made: list[Path] = []

    def make_folder(self, folder: Path) -> None:
        for each in reversed([folder, *folder.parents]):
            if not each.is_dir():
                each.mkdir(exist_ok=True)
                self._made.append(each)

    def add(self, target: Path, data: bytes, is_ours: bool = False, if_changed: str = "") -> None:
        """A file that `is_ours` may be replaced later, unless it has been changed: then `if_changed` is advised."""
        with as_output_error(target):
            if target.is_dir():
                raise OutputError(f"Cannot write {target}: a folder has that name. Move it.", elsewhere=True)
            is_input = _identity(target) in self._inputs
            if is_input or (os.path.lexists(target) and not self.manifest.is_ours(target, data)):
                was_ours = self.manifest.name_of(target) in self.manifest.digests and not is_input
                why = (
                    "it has been changed since it was built" if was_ours else "it is one of your own files, or changed"
                )
                raise OutputError(f"Cannot write {target}: {why}. {if_changed or 'Move it.'}", elsewhere=not if_changed)
            self.put(target, data)
        if is_ours and target.suffix in TEXT_SUFFIXES:
            self._digests[self.manifest.name_of(target)] = file_version(data)

    def discard(self, paths: Iterable[Path]) -> None:
        """These files are deleted once the new ones are in place."""
        self._unwanted += paths

    def put(self, target: Path, data: bytes) -> None:
        """Writes a file over whatever is there."""
        self.make_folder(target.parent)
        self._staged[target] = self._staged.get(target) or hidden_beside(target)
        self._staged[target].write_bytes(data)

    def _stage_manifest(self) -> None:
        latest = Manifest(self.manifest.folder)  # another build may have added to it meanwhile
        latest.digests |= self._digests
        with as_output_error(latest.folder):
            self.put(latest.folder / MANIFEST, latest.as_bytes())

    def commit(self) -> None:
        if self._digests:
            self._stage_manifest()
        begun: list[Path] = []
        try:
            for target, new in self._staged.items():
                with as_output_error(target):
                    begun.append(target)
                    if os.path.lexists(target):
                        move(target, new.with_suffix(".old"))
                    move(new, target)
        except BaseException:
            for target in begun:
                new = self._staged[target]
                if os.path.lexists(old := new.with_suffix(".old")):
                    move(old, target)
                elif not new.exists():
                    target.unlink()
            raise
        self._made.clear()
        for old in (*(new.with_suffix(".old") for new in self._staged.values()), *self._unwanted):
            with suppress(OSError):
                old.unlink()

    def clear_away(self) -> None:
        for new in self._staged.values():
            with suppress(OSError):
                new.unlink()
        for empty in reversed(self._made):
            with suppress(OSError):
                empty.rmdir()


def move(source: Path, target: Path) -> None:
    with_retries(lambda: source.replace(target))


def with_retries(replace: Callable[[], object]) -> None:
    """Windows will not replace a file that is being read, as a preview or a virus scanner does for a moment."""
    for pause in _PATIENCE:
        with suppress(PermissionError):
            replace()
            return
        time.sleep(pause)
    replace()


def hidden_beside(target: Path) -> Path:
    """`tempfile` will not do: it keeps others from reading the file, and on Windows can hang in a read-only folder."""
    return target.with_name(f".pigtickler-{os.urandom(6).hex()}.new")


@contextmanager
def staged(folder: Path, inputs: Iterable[Path] = ()) -> Iterator[Staging]:
    """Files added in the block replace the old ones when it ends. After any failure the folder is as it was."""
    staging = Staging(folder, inputs)
    try:
        with as_output_error(folder):
            staging.make_folder(folder)
        yield staging
        with _COMMITTING:
            staging.commit()
    finally:
        staging.clear_away()


@contextmanager
def as_output_error(path: Path) -> Iterator[None]:
    try:
        yield
    except OutputError:
        raise
    except (FileExistsError, NotADirectoryError) as error:
        raise OutputError(f"Cannot write to {path}: a file is in the way. Move it.", elsewhere=True) from error
    except PermissionError as error:
        advice = "Close any viewer or other program that has it open."
        raise OutputError(f"Cannot write {path}: it is locked or read-only. {advice}", elsewhere=True) from error
    except OSError as error:
        raise OutputError(f"Cannot write {path}: {error.strerror}. Make room.", elsewhere=True) from error


def _identity(path: Path) -> tuple[int, int] | None:
    """A file has one identity, whatever links or letter case lead to it."""
    with suppress(OSError):
        status = path.stat()
        return status.st_dev, status.st_ino
    return None
