"""Opens a user's files for one piece of work, and notes what was opened, what will be printed and what is wrong."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.matching import nearest
from pigtickler.core.printing import ImageFile
from pigtickler.core.problems import Place, Problem, ProblemError, Report, refusal

Stamp = tuple[int, int] | None


def stamp(path: Path) -> Stamp:
    """Changes whenever the file does."""
    with suppress(OSError, ValueError):
        status = path.stat()
        return status.st_mtime_ns, status.st_size
    return None


class FileReference(NamedTuple):
    """A path, and where it was asked for."""

    path: Path
    place: Place


class Loader:
    """`unsaved` holds contents that stand in for files, such as an edit that is being previewed."""

    def __init__(self, unsaved: Mapping[Path, bytes] | None = None) -> None:
        self._unsaved = {path.resolve(): data for path, data in (unsaved or {}).items()}
        self.report = Report()
        self.files: dict[Path, Stamp] = {}  # as they were when read, missing ones too, for --watch
        self.texts: list[tuple[str, Place]] = []  # for the glyph check
        self.pictures: dict[Path, ImageFile] = {}

    @property
    def problems(self) -> list[Problem]:
        return self.report.in_order(map(str, self.files))

    def require_no_errors(self) -> None:
        if self.report.failed:
            raise ProblemError(*self.problems)

    def exists(self, file: FileReference) -> bool:
        self.files.setdefault(file.path, stamp(file.path))
        # Path.is_file raises on an over-long name.
        return self.unsaved(file.path) is not None or os.path.isfile(file.path)  # noqa: PTH113

    def unsaved(self, path: Path) -> bytes | None:
        return self._unsaved.get(path.resolve()) if self._unsaved else None

    def read_bytes(self, file: FileReference, limit: int) -> bytes:
        if not self.exists(file):
            raise refusal(Code.FILE_NOT_FOUND, file.place, f"There is no file {file.path}.", _where_to_look(file.path))
        try:
            data = self.unsaved(file.path)
            size = (file.path.stat().st_size if data is None else len(data)) / limits.MEGABYTE
            limits.enforce(size, limit // limits.MEGABYTE, "MB", file.place, f"make {file.path.name} smaller.")
            return file.path.read_bytes() if data is None else data
        except OSError as error:
            message = f"{file.path} cannot be read: {error.strerror}."
            raise refusal(Code.FILE_NOT_FOUND, file.place, message, "close it in other programs.") from error


def _where_to_look(path: Path) -> str:
    neighbours: list[str] = []
    with suppress(OSError, ValueError):
        neighbours = sorted(each.name for each in path.parent.iterdir())
    close = nearest(path.name, neighbours)
    return f"did you mean {close}?" if close else "check the name; a path starts from the folder of the file it is in."
