"""The way back: the steps to undo, and the versions that a screen may still be showing."""

from collections import OrderedDict, defaultdict, deque
from pathlib import Path
from typing import NamedTuple

from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.problems import Place, refusal
from pigtickler.storage.ownership import digest
from pigtickler.storage.safe_saving import Contents, contents, save_all

_STEPS = 100  # for each file on a screen
_MOST_BYTES = 8 * limits.MEGABYTE  # of those steps, and again of the versions


class _Step(NamedTuple):
    what: str  # in the words of the screen
    run: object
    before: Contents
    after: Contents


class History:
    def __init__(self) -> None:
        self._done: dict[Path, deque[_Step]] = defaultdict(lambda: deque(maxlen=_STEPS))
        self._undone: dict[Path, deque[_Step]] = defaultdict(deque)
        self._versions: OrderedDict[str, bytes] = OrderedDict()

    def to_undo(self, file: Path) -> str | None:
        """What the next Undo would take back."""
        return next((step.what for step in reversed(self._done.get(file, ()))), None)

    def to_redo(self, file: Path) -> str | None:
        return next((step.what for step in reversed(self._undone.get(file, ()))), None)

    def start_of(self, file: Path, run: object) -> Contents:
        """The files as they were before this run began, if it is still going on."""
        last = next(reversed(self._done.get(file, ())), None)
        return last.before if run and last and last.run == run and contents(last.after) == last.after else {}

    def note(self, file: Path, before: Contents, what: str, run: object = None) -> None:
        """Remembers a change. Those of one `run`, as in typing a name, are undone together."""
        after, steps = contents(before), self._done[file]
        if after == before:
            return
        if run and steps and steps[-1].run == run and steps[-1].after == before:
            before = steps.pop().before
        if after != before:
            steps.append(_Step(what, run, before, after))
        self._undone.pop(file, None)
        while len(steps) > 1 and sum(len(data or b"") for step in steps for data in step.after.values()) > _MOST_BYTES:
            steps.popleft()

    def undo(self, file: Path) -> str | None:
        """Gives what has been taken back."""
        return self._retrace(file, self._done[file], self._undone[file])

    def redo(self, file: Path) -> str | None:
        return self._retrace(file, self._undone[file], self._done[file])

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

    def _retrace(self, file: Path, steps: deque[_Step], retraced: deque[_Step]) -> str | None:
        if not steps:
            return None
        what, _, before, after = steps.pop()
        if contents(after) != after:
            steps.clear()
            message = "That step cannot be taken back, since its files have changed or been printed from since."
            raise refusal(Code.BAD_VALUE, Place(str(file)), message, "change it by hand.")
        save_all(before)
        retraced.append(_Step(what, None, after, before))
        return what
