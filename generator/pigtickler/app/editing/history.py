"""Saves files, and keeps a way back: the steps to undo, and the versions that a screen may still be showing."""

from collections import OrderedDict, defaultdict, deque
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from pigtickler.app.editing.drafts import digest
from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.problems import Place, refusal
from pigtickler.file_io.safe_saving import save_whole
from pigtickler.file_io.staging import OutputError, explained

_STEPS = 100  # for each file on a screen
_MOST_BYTES = 8 * limits.MEGABYTE  # of those steps, and again of the versions

Contents = dict[Path, bytes | None]  # None where there is no file


class _Step(NamedTuple):
    label: object
    before: Contents
    after: Contents


def contents(paths: Iterable[Path]) -> Contents:
    return {path: path.read_bytes() if path.is_file() else None for path in paths}


def write(files: Mapping[Path, bytes | None]) -> None:
    """All of them, or none."""
    before, done = contents(files), []
    try:
        for path, data in files.items():
            _write_one(path, data)
            done.append(path)
    except OutputError:
        for path in done:
            _write_one(path, before[path])
        raise


def _write_one(path: Path, data: bytes | None) -> None:
    with explained(path):
        if data is None:
            path.unlink(missing_ok=True)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            save_whole(path, data)


class History:
    def __init__(self) -> None:
        self._done: dict[Path, deque[_Step]] = defaultdict(lambda: deque(maxlen=_STEPS))
        self._undone: dict[Path, deque[_Step]] = defaultdict(deque)
        self._versions: OrderedDict[str, bytes] = OrderedDict()

    def can_undo(self, file: Path) -> bool:
        return bool(self._done.get(file))

    def can_redo(self, file: Path) -> bool:
        return bool(self._undone.get(file))

    def note(self, file: Path, before: Contents, label: object = None) -> None:
        """After a change. Changes in a row with one label, as in typing a name, are undone together."""
        after, steps = contents(before), self._done[file]
        if after == before:
            return
        if label and steps and steps[-1].label == label and steps[-1].after == before:
            before = steps.pop().before
        steps.append(_Step(label, before, after))
        self._undone.pop(file, None)
        while len(steps) > 1 and sum(len(data or b"") for step in steps for data in step.after.values()) > _MOST_BYTES:
            steps.popleft()

    def undo(self, file: Path) -> None:
        self._retrace(file, self._done[file], self._undone[file])

    def redo(self, file: Path) -> None:
        self._retrace(file, self._undone[file], self._done[file])

    def remember(self, data: bytes | None) -> str:
        """Gives the name of this version."""
        name = digest(data)
        if data is not None:
            self._versions[name] = data
            self._versions.move_to_end(name)
        while len(self._versions) > _STEPS or sum(map(len, self._versions.values())) > _MOST_BYTES:
            self._versions.popitem(last=False)
        return name

    def version(self, name: str) -> bytes | None:
        return self._versions.get(name)

    def _retrace(self, file: Path, steps: deque[_Step], retraced: deque[_Step]) -> None:
        if not steps:
            return
        _, before, after = steps.pop()
        if contents(after) != after:
            steps.clear()
            message = "That step cannot be taken back, since its files have changed or been printed from since."
            raise refusal(Code.BAD_VALUE, Place(str(file)), message, "change it by hand.")
        write(before)
        retraced.append(_Step(None, after, before))
