"""Tells a file that we wrote from a user's own of the same name, by the marks that each kind of ours carries."""

import re
from pathlib import Path

from pigtickler.core import limits

MAKER = "pigtickler"
FIXTURES_HEADER = "round,home,away,home_rumps,away_rumps,outcome,date,pitch,scenario"

_LARGEST = 500 * limits.MEGABYTE
# Pictures from 1.0.0 have no mark, but have only a resolution, of 110 or 300 dpi, before their pixels.
_UNMARKED_PNG = re.compile(rb"\x89PNG.{20}\x08\x02.{11}pHYs(\0\0\x10\xeb|\0\0\x2e\x23)\1\x01.{8}IDAT", re.DOTALL)
_PRODUCERS = (f"/Producer ({MAKER})".encode(), b"/Producer (ReportLab")  # the second is 1.0.0's
_PICTURE_FOLDERS = ("previews", "cards", "tts")


def is_replaceable(path: Path, by: bytes) -> bool:
    """A file that cannot be read, as when a viewer on Windows has it open, raises the error that says so."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return is_ours(path) or file.read(len(by) + 1) == by


def is_ours(path: Path) -> bool:
    try:
        data = path.read_bytes() if path.is_file() and path.stat().st_size < _LARGEST else b""
    except OSError:
        return False
    match path.suffix:
        case ".pdf":
            # A viewer that saves notes into it names itself as the producer, or appends to the file.
            made = f"/Creator ({MAKER})".encode() in data and any(each in data for each in _PRODUCERS)
            return made and b"/Prev " not in data.rpartition(b"endobj")[2] and data.count(b"startxref") == 1
        case ".png":
            unmarked = path.parent.name in _PICTURE_FOLDERS and _UNMARKED_PNG.match(data)
            return f"Software\0{MAKER}".encode() in data[:200] or bool(unmarked)
        case ".csv":
            return path.name == "fixtures.csv" and _is_our_fixture_list(data.decode("utf-8-sig", "replace"))
        case ".html":
            return f'<meta name="generator" content="{MAKER}">'.encode() in data[:500]
        case ".ics":
            return f"PRODID:-//{MAKER}//".encode() in data[:500]
    return False


def _is_our_fixture_list(text: str) -> bool:
    header, *rows = text.split("\r\n")
    return header.startswith(FIXTURES_HEADER) and rows[-1:] == [""]
