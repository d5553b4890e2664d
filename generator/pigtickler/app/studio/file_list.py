"""The club's files as the home page lists them, and the bin that deleted ones go to."""

import os
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pigtickler.app.yaml_files.drafts import Drafts
from pigtickler.app.yaml_files.folder import BIN, MOST_FILES, Folder
from pigtickler.app.yaml_files.settings import Setting
from pigtickler.core.file_kinds import RECORD_SUFFIX, FileKind, is_yaml, record_path
from pigtickler.core.problems import ProblemError
from pigtickler.core.words import counted, dotted, long_date, shortened
from pigtickler.formats.dates import days_meant
from pigtickler.storage.loader import Stamp, is_inside, is_spreadsheet, stamp
from pigtickler.storage.nodes import keyword
from pigtickler.storage.safe_saving import save_all
from pigtickler.storage.staging import as_output_error, move
from pigtickler.storage.yaml_edits import Data

_SECTIONS = {
    FileKind.MATCH: "nights",
    FileKind.LEAGUE: "leagues",
    FileKind.TEAM: "teams",
    FileKind.DECK: "decks",
    FileKind.THEME: "decks",
    FileKind.SCENARIO: "scenarios",
}


class ListedFile(NamedTuple):
    """A file that cannot be read has no kind."""

    name: str  # its path within the folder
    kind: FileKind | None
    title: str
    detail: str
    data: Mapping[str, Data]
    uses: frozenset[str] = frozenset()  # the other YAML files that it names

    @property
    def file_name(self) -> str:
        return Path(self.name).name

    @property
    def section(self) -> str | None:
        return self.kind and _SECTIONS[self.kind]


class FileList:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._read = lru_cache(maxsize=2 * MOST_FILES)(self._read_afresh)

    def files(self, *kinds: FileKind) -> list[ListedFile]:
        """The last to be changed come first."""
        stamped = [(found, path) for path in islice(self._folder.yaml_files(), MOST_FILES) if (found := stamp(path))]
        files = (self._listed(path) for _, path in sorted(stamped, reverse=True))
        return _told_apart([file for file in files if file and (not kinds or file.kind in kinds)])

    def users(self) -> Mapping[str, list[ListedFile]]:
        """The files that use each kept team, scenario and theme, by its name."""
        users = defaultdict(list)
        for file in self.files():
            for name in file.uses:
                users[name].append(file)
        return users

    def delete(self, path: Path) -> None:
        """A league's results and record go with it, and come back with it."""
        bin_ = Path(BIN, str(time.time_ns()))
        for each in (*self._kept_with(path), path):
            _move(each, self._folder.path(bin_ / self._folder.name_of(each)))

    def _kept_with(self, path: Path) -> list[Path]:
        """Its record, and its results unless another league names them too."""
        leagues = {self._folder.path(each.name): each for each in self.files(FileKind.LEAGUE)}
        results = {each: Setting.top(Drafts(self._folder), each)["results"] for each in leagues if path in leagues}
        files = {each: setting.named_file.resolve() for each, setting in results.items() if setting.text}
        own = [file for each, file in files.items() if each == path and [*files.values()].count(file) == 1]
        found = (record_path(path), *own) if path in leagues else ()
        return [each for each in found if is_inside(each, self._folder.root) and each.is_file()]

    def deleted(self) -> list[ListedFile]:
        paths = sorted(self._folder.path(BIN).glob("*/**/*.y*ml"), reverse=True)
        paths = [each for each in paths if not each.name.endswith(RECORD_SUFFIX)]
        return list(filter(None, map(self._listed, paths)))

    def put_back(self, name: str) -> None:
        """Whatever has had its name taken meanwhile comes back under the next that is free."""
        if name not in (each.name for each in self.deleted()):
            return
        file, bin_ = self._folder.path(name), self._folder.path(Path(*Path(name).parts[:2]))

        def brought_back(path: Path) -> Path:
            home = path.relative_to(bin_)
            homes = self._folder.numbered(home.parent, home.stem, home.suffix)
            _move(path, free := next(each for each in homes if not os.path.lexists(each)))
            return free

        home = brought_back(file)
        if record_path(file).exists():
            _move(record_path(file), record_path(home))
        for results in [each for each in bin_.rglob("*") if each.is_file() and is_spreadsheet(each)]:
            if (now := brought_back(results)).name != results.name:
                top = Setting.top(Drafts(self._folder), home)
                top["results"].set(top.path_to(now))
                save_all(top.drafts.changed())

    def _listed(self, path: Path) -> ListedFile | None:
        """A night's title may come from its teams' files, so a change to one of those counts too."""
        own = stamp(path)
        file = self._read(path, own)
        if file and file.uses:
            return self._read(path, own, *(stamp(self._folder.root / name) for name in file.uses))
        return file

    def _read_afresh(self, path: Path, *_: Stamp) -> ListedFile | None:
        """Gives None for a link out of the folder, for the club's own file, and for a file with no kind."""
        if not is_inside(path, self._folder.root):
            return None
        drafts, name = Drafts(self._folder), self._folder.name_of(path)
        try:
            if not any(keyword(key) == "kind" for key in drafts.text_of(path).data):
                return None
            top = Setting.top(drafts, path)
        except ProblemError:
            return ListedFile(name, None, path.name, "", {})
        if drafts.kind_of(path) is FileKind.CLUB:
            return None
        uses = frozenset(self._folder.name_of(path.parent / each) for each in _yaml_names(top.written))
        return ListedFile(name, top.drafts.kind_of(path), title_of(top), _detail(top), top.written, uses)


def title_of(top: Setting) -> str:
    kind = top.drafts.kind_of(top.file)
    if kind is FileKind.MATCH:
        return top["title"].text or _versus(top) or "Game night"
    return top["title" if "title" in top.known_keys else "name"].text or top.file.stem


def day_of(text: str) -> date | None:
    days = days_meant(text[:100])
    return next(iter(days)) if len(days) == 1 else None


def _told_apart(files: Sequence[ListedFile]) -> list[ListedFile]:
    """The second of one title and date is numbered."""
    seen: Counter[object] = Counter()
    titles = {}
    for file in sorted(files, key=lambda each: (len(each.name), each.name)):
        seen[same := (file.kind, file.title, str(file.data.get("date")))] += 1
        titles[file.name] = file.title if seen[same] == 1 else f"{file.title} ({seen[same]})"
    return [file._replace(title=titles[file.name]) for file in files]


def _versus(night: Setting) -> str:
    return " v ".join(team["name"].text for team in night["teams"].items[:2])


def _detail(top: Setting) -> str:
    match top.drafts.kind_of(top.file):
        case FileKind.MATCH:
            day = day_of(top["date"].text)
            return dotted(day and long_date(day), top["title"].text and _versus(top))
        case FileKind.LEAGUE:
            counts = {noun: len(top[f"{noun}s"].as_list()) for noun in ("team", "lancer")}
            return dotted(*(counted(count, noun) for noun, count in counts.items() if count > 1), top["venue"].text)
        case FileKind.DECK:
            return shortened(", ".join(team["name"].text for team in top["teams"].items))
        case FileKind.TEAM:
            return ", ".join(filter(None, (lancer["name"].text for lancer in top["starters"].items[:4])))
        case FileKind.SCENARIO:
            return shortened(top["briefing"].text)
    return "A theme, for any deck"


def _yaml_names(data: Data) -> Iterator[str]:
    if isinstance(data, list | dict):
        for each in data.values() if isinstance(data, dict) else data:
            yield from _yaml_names(each)
    elif is_yaml(data):
        yield data.strip().replace("\\", "/")


def _move(path: Path, target: Path) -> None:
    with as_output_error(path):
        target.parent.mkdir(parents=True, exist_ok=True)
        move(path, target)
