"""Opens a user's files for one piece of work, and notes what was opened, what will be printed and what is wrong."""

import os
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.matching import nearest
from pigtickler.core.problems import Place, Problem, ProblemError, Report, refusal

_SPREADSHEETS = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")

T = TypeVar("T")
Stamp = tuple[int, int, int] | None


def stamp(path: Path) -> Stamp:
    """Changes whenever the file does."""
    with suppress(OSError, ValueError):
        status = path.stat()
        return status.st_mtime_ns, status.st_size, status.st_ino
    return None


class FileReference(NamedTuple):
    """A path, and where it was asked for."""

    path: Path
    place: Place


class StoredSeason(NamedTuple):
    """What a league's record says about the spreadsheets that it was made from."""

    names: frozenset[str]  # the keys of its teams' and lancers' names
    has_first_reading: bool  # it began before 1.3.0, which reads some columns in another way


class Loader:
    """`unsaved` holds contents that stand in for files, such as an edit that is being previewed.

    Given a folder to stay `within`, it refuses any path or link that leads out of it.
    """

    def __init__(self, unsaved: Mapping[Path, bytes] | None = None, within: Path | None = None) -> None:
        self.within = within
        self._unsaved = {path.resolve(): data for path, data in (unsaved or {}).items()}
        self.report = Report()
        self.start_again()

    def start_again(self) -> None:
        self.report.clear()
        self.files: dict[Path, Stamp] = {}  # as they were when read, missing ones too, for --watch
        self.texts: list[tuple[str, Place]] = []  # for the glyph check
        self.notes: dict[str, None] = {}  # what was passed over, for a build to say
        self.headings: set[str] = set()  # of the spreadsheets' columns
        self.season: StoredSeason | None = None  # of the league that is being read, if it has a record
        self._read: dict[Hashable, Any] = {}

    def scratch(self) -> "Loader":
        """A loader that sees the same files, for a look whose problems are not to be reported."""
        return Loader(self._unsaved, self.within)

    def once(self, key: Hashable, read: Callable[[], T]) -> T:
        """Reads a file once, since one picture or sign-up sheet may serve every team of a league."""
        if key not in self._read:
            self._read[key] = read()
        return cast(T, self._read[key])

    @property
    def problems(self) -> list[Problem]:
        return self.report.in_order(map(str, self.files))

    @property
    def has_unsaved(self) -> bool:
        return bool(self._unsaved)

    def is_outdated(self) -> bool:
        return any(stamp(path) != then for path, then in self.files.items())

    def require_no_errors(self) -> None:
        if self.report.failed:
            raise ProblemError(*self.problems)

    def exists(self, file: FileReference) -> bool:
        if self.within and not is_inside(file.path, self.within):
            message = f"{file.path.name} is outside the studio's folder, so it is not opened."
            raise refusal(Code.FILE_NOT_FOUND, file.place, message, "put a copy of it in the folder, and choose that.")
        self.files.setdefault(file.path, stamp(file.path))
        # Path.is_file raises on an over-long name.
        return self.unsaved(file.path) is not None or os.path.isfile(file.path)  # noqa: PTH113

    def unsaved(self, path: Path) -> bytes | None:
        return self._unsaved.get(path.resolve()) if self._unsaved else None

    def similar_spreadsheet(self, path: Path, is_free: Callable[[Path], bool]) -> Path | None:
        """Finds a spreadsheet that has nearly a missing file's name, and has not been read for another purpose."""
        others = {each.stem: each for each in _neighbours(path) if is_spreadsheet(each) and each not in self.files}
        close = nearest(path.stem, others, likeness=0.75)
        return others[close] if close and is_free(others[close]) else None

    def read_bytes(self, file: FileReference, limit: int) -> bytes:
        if not self.exists(file):
            message, fix = f"There is no file {file.path}.", _where_to_look(file.path)
            raise refusal(Code.FILE_NOT_FOUND, file.place, message, fix, missing=file.path.name)
        try:
            data = self.unsaved(file.path)
            size = (file.path.stat().st_size if data is None else len(data)) / limits.MEGABYTE
            limits.enforce(size, limit // limits.MEGABYTE, "MB", file.place, f"make {file.path.name} smaller.")
            return file.path.read_bytes() if data is None else data
        except OSError as error:
            message = f"{file.path} cannot be read: {error.strerror}."
            raise refusal(Code.FILE_NOT_FOUND, file.place, message, "close it in other programs.") from error


def is_inside(path: Path, folder: Path) -> bool:
    """Links in the path are followed. `folder` has none of its own."""
    try:
        return Path(os.path.realpath(path)).is_relative_to(folder)
    except (OSError, ValueError):
        return False


def is_spreadsheet(path: Path) -> bool:
    return path.suffix.lower() in _SPREADSHEETS


def _neighbours(path: Path) -> list[Path]:
    with suppress(OSError, ValueError):
        return sorted(path.parent.iterdir())
    return []


def _where_to_look(path: Path) -> str:
    close = nearest(path.name, (each.name for each in _neighbours(path)))
    return f"did you mean {close}?" if close else "check the name; a path starts from the folder of the file it is in."
