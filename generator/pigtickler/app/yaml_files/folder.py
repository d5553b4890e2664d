"""The club's folder: the paths within it, and names for new files."""

import glob
import os
import re
from collections.abc import Iterator, Mapping
from itertools import count, islice
from pathlib import Path

from pigtickler.core.codes import Code
from pigtickler.core.file_kinds import RECORD_SUFFIX, FileKind, is_yaml, record_path, usual_results_path
from pigtickler.core.problems import Place, refusal
from pigtickler.core.words import slug
from pigtickler.formats.club import ClubFile, club_for
from pigtickler.storage.loader import Loader, is_inside
from pigtickler.storage.safe_saving import contents
from pigtickler.storage.staging import as_output_error

OUTPUT, BIN = "output", ".deleted"
MOST_FILES = 2000
_DEEPEST = 3

_SUBFOLDERS = {FileKind.TEAM: "teams", FileKind.SCENARIO: "scenarios", FileKind.THEME: "themes"}
_KEPT_BY_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


class Folder:
    def __init__(self, root: Path) -> None:
        with as_output_error(root):
            root.mkdir(parents=True, exist_ok=True)
        self.root = root.resolve()

    def loader(self, unsaved: Mapping[Path, bytes] | None = None) -> Loader:
        return Loader(unsaved, self.root)

    def club(self) -> ClubFile:
        return club_for(self.root, self.loader())

    def path(self, name: str | Path) -> Path:
        """The path of a file in the folder. A name that leads outside it is refused."""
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
        return next(filter(self._is_free, paths))

    def yaml_files(self) -> Iterator[Path]:
        for folder, below, names in os.walk(self.root):
            is_deepest = len(Path(folder).relative_to(self.root).parts) >= _DEEPEST
            below[:] = [] if is_deepest else [name for name in below if name != OUTPUT and not name.startswith(".")]
            ours = (name for name in names if is_yaml(name) and not name.startswith("."))
            yield from (Path(folder, name) for name in ours if not name.endswith(RECORD_SUFFIX))

    def _is_free(self, path: Path) -> bool:
        """A deleted file's name is not free: it may be put back, and a file that names it would take the new one."""
        if any(map(os.path.lexists, (path, record_path(path), usual_results_path(path)))):
            return False
        mention = re.compile(rb"(?<![\w-])" + re.escape(os.fsencode(path.name)))
        others = (each for each in islice(self.yaml_files(), MOST_FILES) if is_inside(each, self.root))
        is_named = any(mention.search(data or b"") for each in others for data in contents([each]).values())
        return not (is_named or any(self.root.glob(f"{BIN}/*/{glob.escape(self.name_of(path))}")))

    def numbered(self, folder: Path, stem: str, suffix: str) -> Iterator[Path]:
        """Names to try in turn, for a new file."""
        folder = self.path(folder)
        if not _KEPT_BY_WINDOWS.fullmatch(stem):
            yield folder / f"{stem}{suffix}"
        yield from (folder / f"{stem}-{number}{suffix}" for number in count(2))
