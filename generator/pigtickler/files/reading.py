"""One pass over a user's files: what was opened, what will be printed, and what is wrong."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import charset_normalizer

from pigtickler.basics import limits
from pigtickler.basics.printing import Picture
from pigtickler.basics.problems import Place, Problem, ProblemError, Report
from pigtickler.basics.words import nearest

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]

Stamp = tuple[int, int] | None


def stamp(path: Path) -> Stamp:
    """Changes whenever the file does."""
    with suppress(OSError, ValueError):
        status = path.stat()
        return status.st_mtime_ns, status.st_size
    return None


class Reference(NamedTuple):
    """A path, and where it was asked for."""

    path: Path
    place: Place


class Reading:
    def __init__(self) -> None:
        self.report = Report()
        self.files: dict[Path, Stamp] = {}  # as they were when read, missing ones too, for --watch
        self.texts: list[tuple[str, Place]] = []  # for the glyph check
        self.pictures: dict[Path, Picture] = {}

    @property
    def problems(self) -> list[Problem]:
        return self.report.in_order(map(str, self.files))

    def exists(self, file: Reference) -> bool:
        self.files.setdefault(file.path, stamp(file.path))
        return os.path.isfile(file.path)  # noqa: PTH113 - Path.is_file raises on an over-long name

    def read_bytes(self, file: Reference, limit: int) -> bytes:
        if not self.exists(file):
            raise ProblemError(
                "file-not-found", file.place, f"There is no file {file.path}.", _where_to_look(file.path)
            )
        try:
            size = file.path.stat().st_size / limits.MEGABYTE
            limits.enforce(size, limit // limits.MEGABYTE, "MB", file.place, f"make {file.path.name} smaller.")
            return file.path.read_bytes()
        except OSError as error:
            message = f"{file.path} cannot be read: {error.strerror}."
            raise ProblemError("file-not-found", file.place, message, "close it in other programs.") from error


def decoded(data: bytes, path: Path) -> str:
    # The library's own ranking goes by how much text looks like prose, and misjudges short lists of names.
    matches = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=10)
    best = min(matches, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    if best is None:
        message = "This is not text in UTF-8, UTF-16 or Windows-1252."
        raise ProblemError("syntax", Place(str(path)), message, "save it again as plain text, in UTF-8.")
    return str(best)


def _where_to_look(path: Path) -> str:
    neighbours: list[str] = []
    with suppress(OSError, ValueError):
        neighbours = sorted(each.name for each in path.parent.iterdir())
    close = nearest(path.name, neighbours)
    return f"did you mean {close}?" if close else "check the name; a path starts from the folder of the file it is in."
