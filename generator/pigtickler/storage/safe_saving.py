"""Replaces a file that must never be lost, and has two commands take turns at doing so."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from pigtickler.storage.staging import OutputError, as_output_error, hidden_beside, with_retries

Contents = dict[Path, bytes | None]  # None where there is no file


def save_whole(path: Path, data: bytes, expected: bytes | None = None) -> None:
    """At every moment the file is either the old one or the new one, even across a power cut.

    If it no longer holds what is `expected`, somebody else has saved it, and it is left alone.
    """
    target = Path(os.path.realpath(path))
    new = hidden_beside(target)

    def replace_if_unchanged() -> None:
        if expected is not None and target.read_bytes() != expected:
            raise OutputError(f"{path} was saved by another program just now, so it was left alone. Try again.")
        new.replace(target)

    try:
        with as_output_error(path):
            if target.exists() and not os.access(target, os.W_OK):
                raise PermissionError
            with new.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            with suppress(OSError):
                shutil.copymode(target, new)
            with_retries(replace_if_unchanged)
    finally:
        with suppress(OSError):
            new.unlink()


def contents(paths: Iterable[Path]) -> Contents:
    return {path: path.read_bytes() if path.is_file() else None for path in paths}


def save_all(files: Mapping[Path, bytes | None]) -> None:
    """All of them, or none."""
    before, done = contents(files), []
    try:
        for path, data in files.items():
            _save_or_delete(path, data)
            done.append(path)
    except OutputError:
        for path in done:
            _save_or_delete(path, before[path])
        raise


def _save_or_delete(path: Path, data: bytes | None) -> None:
    with as_output_error(path):
        if data is None:
            path.unlink(missing_ok=True)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            save_whole(path, data)


@contextmanager
def locked(path: Path | None) -> Iterator[None]:
    """The lock is kept out of the user's folder, and goes if the process dies. A thread may take it twice."""
    if path is None:
        yield
        return
    from filelock import FileLock

    name = hashlib.sha256(os.fsencode(os.path.normcase(os.path.realpath(path)))).hexdigest()[:24]
    with ExitStack() as held:
        with suppress(OSError):  # with no lock to be had, `save_whole` still refuses to overwrite another's change
            held.enter_context(
                FileLock(Path(tempfile.gettempdir(), f"pigtickler-{name}.lock"), mode=0o666, is_singleton=True)
            )
        yield


def is_open_elsewhere(path: Path) -> bool:
    """Looks for the files that Excel and LibreOffice keep beside an open one."""
    return any(os.path.lexists(path.with_name(name)) for name in (f"~${path.name}", f".~lock.{path.name}#"))
