"""Tells a file that we wrote, and that is still as we wrote it, from one that a user has made or changed."""

import hashlib
import json
import os
import re
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from pigtickler.core import limits

MAKER = "pigtickler"
MANIFEST = f".{MAKER}"
FIXTURE_DETAILS = ("date", "pitch", "scenario")  # the columns that our list has, and a results file lacks
TEXT_SUFFIXES = (".csv", ".html", ".ics", ".json", ".txt")
SEAL = f"Made by {MAKER}, copy {'0' * 16}"
_SEALED = re.compile(SEAL.rstrip("0").encode() + rb"[0-9a-f]{16}")
_LARGEST = 500 * limits.MEGABYTE


class Manifest:
    """A hidden file in an output folder, with a digest of each text file that we wrote there.

    A PDF or a picture needs none, since whatever saves it again leaves its own mark in place of ours.
    """

    def __init__(self, folder: Path) -> None:
        self.folder, self.digests = folder, dict[str, str]()
        with suppress(OSError, ValueError, TypeError):
            self.digests = dict(json.loads((folder / MANIFEST).read_bytes()))

    def name_of(self, path: Path) -> str:
        return Path(os.path.relpath(path, self.folder)).as_posix()

    def is_ours(self, path: Path, replacement: bytes = b"") -> bool:
        """A file that cannot be read, as when a viewer on Windows has it open, raises the error that says so."""
        if not path.is_file() or path.stat().st_size > _LARGEST:
            return False
        data, known = path.read_bytes(), self.digests.get(self.name_of(path))
        return data == replacement or (known == file_version(data) if known else _has_our_mark(path, data, replacement))

    def as_bytes(self) -> bytes:
        return json.dumps(self.digests, indent=1, sort_keys=True).encode()


def file_version(data: bytes | None) -> str:
    return "" if data is None else hashlib.sha256(data).hexdigest()[:16]


def sealed(data: bytes) -> bytes:
    """A text with its own digest in its `SEAL`, by which it is known to be unchanged even with no manifest."""
    return data.replace(SEAL.encode(), f"{SEAL.rstrip('0')}{file_version(data)}".encode())


def is_ours(path: Path) -> bool:
    """A file is ours if the manifest of its folder, or of the one above, says so."""
    folder = path.parent if (path.parent / MANIFEST).exists() else path.parent.parent
    with suppress(OSError):
        return Manifest(folder).is_ours(path)
    return False


def usual_folder(file: Path) -> Path:
    """The one in `output` that has the file's name, unless another file of that name has it."""
    beside = f"{file.resolve().parent.name}-{file.stem}"
    names = chain([file.stem, beside], (f"{beside}-{number}" for number in count(2)))
    return next(folder for name in names if _is_free(folder := Path("output", name), file))


def claim_on(folder: Path) -> Path:
    """A hidden file beside it, with the path of the file that it was built from."""
    return folder.with_name(f".{folder.name}.source")


def _is_free(folder: Path, file: Path) -> bool:
    with suppress(OSError, ValueError):
        return Path(os.fsdecode(claim_on(folder).read_bytes())).samefile(file)
    return True


def _has_our_mark(path: Path, data: bytes, replacement: bytes) -> bool:
    """A text file's serves where the manifest has been lost, as hidden files are in copying."""
    match path.suffix:
        case ".pdf":
            # A viewer that saves notes into it names itself as the producer, or appends to the file.
            is_whole = data.count(b"startxref") == data.count(b"%%EOF") == 1 and data.rstrip().endswith(b"%%EOF")
            return is_whole and f"/Producer ({MAKER}".encode() in data
        case ".png":
            return f"Software\0{MAKER}".encode() in data[:200] and data[-8:-4] == b"IEND"
        case ".csv":
            is_our_list = path.name == "fixtures.csv" and ",".join(FIXTURE_DETAILS).encode() in data[:100]
            return is_our_list and data.endswith(b"\r\n") and _scored_rows(data) <= _scored_rows(replacement)
        case ".html":
            return f'<meta name="generator" content="{MAKER}">'.encode() in data[:500]
        case ".ics":
            return f"PRODID:-//{MAKER}//".encode() in data[:500]
        case ".txt" | ".json":
            return bool(_SEALED.search(data)) and data == sealed(_SEALED.sub(SEAL.encode(), data))
    return False


def _scored_rows(data: bytes) -> set[tuple[str, ...]]:
    from pigtickler.storage.spreadsheets.csv_text import csv_rows

    return {tuple(row[:6]) for row in list(csv_rows(data.decode(errors="replace"), ","))[1:] if any(row[3:6])}
