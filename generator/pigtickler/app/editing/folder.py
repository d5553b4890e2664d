"""The club's folder: the paths within it, and names for new files."""

import os
import re
from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import Path

from pigtickler.core.codes import Code
from pigtickler.core.file_kinds import FileKind, record_path, usual_results_path
from pigtickler.core.problems import Place, refusal
from pigtickler.core.words import slug
from pigtickler.storage.loader import Loader, is_inside
from pigtickler.storage.staging import explained

OUTPUT = "output"

_SUBFOLDERS = {FileKind.TEAM: "teams", FileKind.SCENARIO: "scenarios", FileKind.THEME: "themes"}
_KEPT_BY_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


class Folder:
    def __init__(self, root: Path) -> None:
        with explained(root):
            root.mkdir(parents=True, exist_ok=True)
        self.root = root.resolve()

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

    def free_path(self, kind: FileKind, title: str, beside: Path | None = None) -> Path:
        folder = beside.parent if beside else self.path(_SUBFOLDERS.get(kind, ""))
        paths = self.numbered(folder, slug(title) or kind, ".yaml")
        return next(
            each for each in paths if not any(map(os.path.lexists, (each, record_path(each), usual_results_path(each))))
        )

    def numbered(self, folder: Path, stem: str, suffix: str) -> Iterator[Path]:
        """Names to try in turn, for a new file."""
        folder = self.path(folder)
        if not _KEPT_BY_WINDOWS.fullmatch(stem):
            yield folder / f"{stem}{suffix}"
        yield from (folder / f"{stem}-{number}{suffix}" for number in count(2))
