"""Tells a file that we wrote from a user's own of the same name, by the marks that each kind of ours carries."""

from pathlib import Path

from pigtickler.core import limits

MAKER = "pigtickler"
FIXTURES_HEADER = "round,home,away,home_rumps,away_rumps,outcome,date,pitch,scenario"

_LARGEST = 500 * limits.MEGABYTE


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
            made = f"/Producer ({MAKER}".encode() in data
            return made and b"/Prev " not in data.rpartition(b"endobj")[2] and data.count(b"startxref") == 1
        case ".png":
            return f"Software\0{MAKER}".encode() in data[:200]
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
