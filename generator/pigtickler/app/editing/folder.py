"""The club's folder: what is in it, and starting, copying, deleting and adding to its files."""

import os
import re
import time
from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from enum import StrEnum
from functools import lru_cache
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from pigtickler.app.editing.drafts import Drafts
from pigtickler.app.editing.history import contents, write
from pigtickler.app.editing.spots import Spot, kind_of
from pigtickler.app.new_season import start_new_season
from pigtickler.app.printable import unusable_font
from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.file_kinds import RECORD_SUFFIX, FileKind, record_path
from pigtickler.core.problems import Place, ProblemError, refusal
from pigtickler.core.words import counted, dotted, long_date, slug
from pigtickler.file_io.images import encoded, open_image
from pigtickler.file_io.loader import FileReference, Loader, Stamp, is_inside, stamp
from pigtickler.file_io.nodes import keyword
from pigtickler.file_io.staging import explained
from pigtickler.file_io.yaml_edits import Data, yaml_text
from pigtickler.file_keys.dates import days_meant
from pigtickler.press.fonts import users_typeface
from pigtickler.press.typeface import UnusableFontError

OUTPUT = "output"

_BIN = ".deleted"
_DEEPEST = 3
_MOST_FILES = 2000
_SUBFOLDERS = {FileKind.TEAM: "teams", FileKind.SCENARIO: "scenarios", FileKind.THEME: "themes"}
_KEPT_BY_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


class Upload(StrEnum):
    """Each is also the name of the folder that it goes to."""

    PICTURE = "pictures"
    FONT = "fonts"
    SPREADSHEET = "spreadsheets"

    @property
    def limit(self) -> int:
        return limits.FONT_BYTES if self is Upload.FONT else limits.FILE_BYTES


class Entry(NamedTuple):
    """With no kind, it cannot be read."""

    name: str  # its path within the folder
    kind: FileKind | None
    title: str
    detail: str
    data: Mapping[str, Data]


class Deleted(NamedTuple):
    name: str
    title: str


class Folder:
    def __init__(self, root: Path) -> None:
        with explained(root):
            root.mkdir(parents=True, exist_ok=True)
        self.root = root.resolve()
        self._entry = lru_cache(maxsize=_MOST_FILES)(self._read_entry)

    def loader(self, unsaved: Mapping[Path, bytes] | None = None) -> Loader:
        return Loader(unsaved, self.root)

    def path(self, name: str | Path) -> Path:
        """Refuses one that leads out of the folder."""
        if not is_inside(path := self.root / name, self.root):
            message = f"{name} is outside the studio's folder, so it is left alone."
            raise refusal(Code.FILE_NOT_FOUND, Place(str(name)), message, "use a copy of it that is in the folder.")
        return path

    def name_of(self, path: Path) -> str:
        return Path(os.path.relpath(path, self.root)).as_posix()

    def output_for(self, name: str) -> Path:
        folder = self.path(Path(OUTPUT, name))
        for each in folder.rglob("*"):
            self.path(each)
        return folder

    def entries(self, *kinds: FileKind) -> list[Entry]:
        """The last to be changed come first."""
        stamped = [(found, path) for path in islice(self._yaml_files(), _MOST_FILES) if (found := stamp(path))]
        entries = (self._entry(path, found) for found, path in sorted(stamped, reverse=True))
        return [entry for entry in entries if entry and (not kinds or entry.kind in kinds)]

    def free_path(self, kind: FileKind, title: str, beside: Path | None = None) -> Path:
        folder = beside.parent if beside else self.path(_SUBFOLDERS.get(kind, ""))
        paths = _numbered(folder, slug(title) or kind, ".yaml")
        return next(
            each for each in paths if not any(map(os.path.lexists, (each, record_path(each), _results_for(each))))
        )

    def start(self, kind: FileKind, title: str, keys: Mapping[str, Data]) -> Path:
        path = self.free_path(kind, title)
        results = {"results": _results_for(path).name} if kind is FileKind.LEAGUE else {}
        write({path: yaml_text({"kind": str(kind), **keys, **results}).encode()})
        return path

    def copy(self, path: Path) -> Path:
        """A game night's copy is for a week later, and a league's is its next season."""
        drafts = Drafts(self.root)
        top = Spot.top(drafts, path)
        kind = kind_of(top.written, path)
        new = self.free_path(kind, re.sub(r"-\d+$", "", path.stem), beside=path)
        if kind is FileKind.LEAGUE:
            start_new_season(path, new, self.loader())
            return new
        if kind is not FileKind.MATCH:
            top["name"].set(f"{top['name'].text} (copy)".strip())
        elif day := day_of(top["date"].text):
            top["date"].set((day + timedelta(weeks=1)).isoformat())
        write({new: drafts.changed().get(path, drafts.as_read[path])})
        return new

    def delete(self, path: Path) -> None:
        """It is moved to a hidden folder. A league's results and record stay, and are there if it is put back."""
        target = self.path(Path(_BIN, str(time.time_ns()), self.name_of(path)))
        with explained(path):
            target.parent.mkdir(parents=True)
            path.rename(target)

    def deleted(self) -> list[Deleted]:
        files = sorted(self.path(_BIN).glob("*/**/*.y*ml"), reverse=True)
        entries = (self._entry(path, stamp(path)) for path in files)
        return [Deleted(entry.name, entry.title) for entry in entries if entry]

    def put_back(self, name: str) -> None:
        if name not in (each.name for each in self.deleted()):
            return
        home = self.path(Path(*Path(name).parts[2:]))
        target = next(each for each in _numbered(home.parent, home.stem, home.suffix) if not os.path.lexists(each))
        with explained(target):
            target.parent.mkdir(parents=True, exist_ok=True)
            self.path(name).rename(target)

    def take_in(self, kind: Upload, name: str, data: bytes) -> Path:
        """Keeps an upload under a name of our making, if it is what it should be. Nothing is ever overwritten."""
        suffix = "".join(re.findall(r"^\.[a-z0-9]{1,5}$", Path(name).suffix.lower())) or ".data"
        if suffix in (".yaml", ".yml"):
            suffix = ".data"
        paths = _numbered(self.path(kind), slug(Path(name).stem) or "file", suffix)
        path = next(each for each in paths if not os.path.lexists(each) or contents([self.path(each)])[each] == data)
        file, loader = FileReference(path, Place(name)), self.loader({path: data})
        loader.read_bytes(file, kind.limit)
        if kind is Upload.PICTURE:
            open_image(file, loader)
        elif kind is Upload.FONT:
            _check_font(data, file)
        write({path: data})
        return path

    def thumbnail(self, name: str) -> bytes:
        """Drawn afresh as pixels, so that nothing in a user's SVG can ever run."""
        path = self.path(name)
        return encoded(open_image(FileReference(path, Place(name)), self.loader()), 14)

    def _yaml_files(self) -> Iterator[Path]:
        for folder, below, names in os.walk(self.root):
            is_deepest = len(Path(folder).relative_to(self.root).parts) >= _DEEPEST
            below[:] = [] if is_deepest else [name for name in below if name != OUTPUT and not name.startswith(".")]
            ours = (name for name in names if name.lower().endswith((".yaml", ".yml")) and not name.startswith("."))
            yield from (Path(folder, name) for name in ours if not name.endswith(RECORD_SUFFIX))

    def _read_entry(self, path: Path, _: Stamp) -> Entry | None:
        """None for a link out of the folder, and for a file that has no kind, such as a club's words."""
        if not is_inside(path, self.root):
            return None
        drafts = Drafts(self.root)
        try:
            if not any(keyword(key) == "kind" for key in drafts.text_of(path).data):
                return None
            top = Spot.top(drafts, path)
        except ProblemError:
            return Entry(self.name_of(path), None, path.name, "", {})
        return Entry(self.name_of(path), kind_of(top.written, path), title_of(top), _detail(top), top.written)


def title_of(top: Spot) -> str:
    kind = kind_of(top.written, top.file)
    if kind is FileKind.MATCH:
        return top["title"].text or " v ".join(_team_names(top)) or "Game night"
    return top["title" if kind is FileKind.LEAGUE else "name"].text or top.file.stem


def day_of(text: str) -> date | None:
    days = days_meant(text[:100])
    return next(iter(days)) if len(days) == 1 else None


def _team_names(top: Spot) -> list[str]:
    return [team["name"].text for team in top["teams"].items[:2]]


def _detail(top: Spot) -> str:
    match kind_of(top.written, top.file):
        case FileKind.MATCH:
            day = day_of(top["date"].text)
            return dotted(day and long_date(day), top["title"].text and " v ".join(_team_names(top)))
        case FileKind.LEAGUE:
            teams = len(top["teams"].as_list())
            return dotted(teams > 1 and counted(teams, "team"), top["venue"].text)
        case FileKind.TEAM:
            return ", ".join(filter(None, (lancer["name"].text for lancer in top["starters"].items[:4])))
    return ""


def _results_for(league: Path) -> Path:
    return league.with_name(f"{league.stem}-results.csv")


def _numbered(folder: Path, stem: str, suffix: str) -> Iterator[Path]:
    if not _KEPT_BY_WINDOWS.fullmatch(stem):
        yield folder / f"{stem}{suffix}"
    yield from (folder / f"{stem}-{number}{suffix}" for number in count(2))


def _check_font(data: bytes, file: FileReference) -> None:
    try:
        users_typeface(data)
    except UnusableFontError:
        raise ProblemError(unusable_font(file.place)) from None
