"""The way back: the steps to undo."""

from collections import defaultdict, deque
from pathlib import Path
from typing import NamedTuple

from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.problems import Place, refusal
from pigtickler.storage.safe_saving import Contents, contents, save_all

_STEPS = 100  # for each file on a screen
_MOST_BYTES = 8 * limits.MEGABYTE  # of those steps


class _Step(NamedTuple):
    what: str  # in the words of the screen
    run: object
    before: Contents
    after: Contents
    may_move_on: Path | None = None  # a file that others may change without barring the way back


class Retraced(NamedTuple):
    what: str
    is_in_part: bool  # a file that had moved on was left as it is


class History:
    def __init__(self) -> None:
        self._done: dict[Path, deque[_Step]] = defaultdict(lambda: deque(maxlen=_STEPS))
        self._undone: dict[Path, deque[_Step]] = defaultdict(deque)

    def to_undo(self, file: Path) -> str | None:
        """What the next Undo would take back."""
        return next((step.what for step in reversed(self._done.get(file, ()))), None)

    def to_redo(self, file: Path) -> str | None:
        return next((step.what for step in reversed(self._undone.get(file, ()))), None)

    def start_of(self, file: Path, run: object) -> Contents:
        """The files as they were before this run began, if it is still going on."""
        last = next(reversed(self._done.get(file, ())), None)
        return last.before if run and last and last.run == run and contents(last.after) == last.after else {}

    def note(
        self, file: Path, before: Contents, what: str, run: object = None, may_move_on: Path | None = None
    ) -> None:
        """Remembers a change. Those of one `run`, as in typing a name, are undone together."""
        after, steps = contents(before), self._done[file]
        if after == before:
            return
        if run and steps and steps[-1].run == run and steps[-1].after == before:
            before = steps.pop().before
        if after != before:
            steps.append(_Step(what, run, before, after, may_move_on))
        self._undone.pop(file, None)
        while len(steps) > 1 and sum(len(data or b"") for step in steps for data in step.after.values()) > _MOST_BYTES:
            steps.popleft()

    def undo(self, file: Path) -> Retraced | None:
        return self._retrace(file, self._done[file], self._undone[file])

    def redo(self, file: Path) -> Retraced | None:
        return self._retrace(file, self._undone[file], self._done[file])

    def _retrace(self, file: Path, steps: deque[_Step], retraced: deque[_Step]) -> Retraced | None:
        if not steps:
            return None
        what, _, before, after, other = steps.pop()
        if is_in_part := other is not None and (other not in after or contents([other])[other] != after[other]):
            before, after = ({path: data for path, data in each.items() if path != other} for each in (before, after))
        if contents(after) != after:
            steps.clear()
            message = "That step cannot be taken back, since its files have changed or been printed from since."
            raise refusal(Code.BAD_VALUE, Place(str(file)), message, "change it by hand.")
        save_all(before)
        retraced.append(_Step(what, None, after, before, other))
        return Retraced(what, is_in_part)
