"""The YAML files of one request, as text that is being changed and has not yet been saved."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType

from pigtickler.app.yaml_files.folder import Folder
from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.file_kinds import FileKind
from pigtickler.core.problems import Place, Report, refusal
from pigtickler.formats.file_shape import check_version
from pigtickler.formats.kinds import kind_in
from pigtickler.storage.loader import FileReference, Loader
from pigtickler.storage.nodes import Pairs
from pigtickler.storage.text import Decoded, decoded
from pigtickler.storage.yaml_edits import YamlText
from pigtickler.storage.yaml_reader import parse_yaml


class QuestionError(Exception):
    """Nothing is saved until the user has chosen one of the `answers`, which are labels by their keys."""

    def __init__(self, title: str, lines: Sequence[str], answers: Mapping[str, str]) -> None:
        self.title, self.lines, self.answers = title, lines, answers


class Drafts:
    """Files in `earlier` start from that text, and those in `unsaved` are read as if they had been saved.

    `answers` are the user's to our questions.
    """

    def __init__(
        self,
        folder: Folder,
        earlier: Mapping[Path, bytes | None] = MappingProxyType({}),
        answers: Collection[str] = (),
        unsaved: Mapping[Path, bytes] | None = None,
    ) -> None:
        self.folder, self._answers, self._unsaved = folder, answers, unsaved
        self._earlier = {path: data for path, data in earlier.items() if data is not None}
        self.as_read: dict[Path, bytes] = {}
        self.texts: dict[Path, YamlText] = {}
        self.roots: dict[Path, Pairs] = {}  # of the files as they were read
        self._encodings: dict[Path, Decoded] = {}
        self._new: dict[Path, bytes] = {}

    def text_of(self, path: Path) -> YamlText:
        """Raises the problems of a file that cannot be parsed."""
        if path not in self.texts:
            data = self.folder.loader(self._unsaved).read_bytes(
                FileReference(path, Place(str(path))), limits.YAML_BYTES
            )
            text = decoded(self._earlier.get(path, data), path, Report())
            root = parse_yaml(text.text, path, Report())
            check_version(root)
            if not isinstance(root, Pairs) or not root.pairs:
                raise refusal(Code.SYNTAX, root.place, "This file is empty, or is not one of ours.", "start a new one.")
            self.roots[path] = root
            self.as_read[path], self._encodings[path], self.texts[path] = data, text, YamlText(text.text)
        return self.texts[path]

    def ask(self, title: str, lines: Sequence[str], **answers: str) -> str:
        """Gives the key of the answer that the user has chosen. Until he has, it raises the question."""
        if chosen := next((key for key in answers if key in self._answers), None):
            return chosen
        raise QuestionError(title, lines, answers)

    def kind_of(self, path: Path) -> FileKind:
        self.text_of(path)
        return kind_in(self.roots[path], Loader())

    def create(self, path: Path, text: str) -> None:
        self._new[path] = text.encode()

    def loader(self) -> Loader:
        """It reads the files as they would be if these changes were saved."""
        return self.folder.loader(self.changed())

    def changed(self) -> dict[Path, bytes]:
        files = self._new | {path: data for path, data in self._earlier.items() if path in self.texts}
        for path, text in self.texts.items():
            if text.text != self._encodings[path].text:
                try:
                    files[path] = self._encodings[path].encode(text.text)
                except UnicodeEncodeError:  # its old encoding has no such letter
                    files[path] = text.text.encode()
        for path, data in files.items():
            limits.enforce(len(data), limits.YAML_BYTES, "bytes", Place(str(path)), "make it shorter.")
        return files
