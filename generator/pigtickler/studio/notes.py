"""A file's problems, each beside its field and in the words of a form."""

import os
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pigtickler.app.editing.drafts import Drafts
from pigtickler.app.editing.spots import Spot
from pigtickler.core.codes import Code
from pigtickler.core.file_kinds import is_yaml
from pigtickler.core.problems import Problem, ProblemError, Severity, Source
from pigtickler.file_io.staging import OutputError
from pigtickler.file_io.yaml_edits import Route
from pigtickler.game.team_checks import WAIVABLE

_FOR_A_FILE = re.compile(r"pigtickler |--\w|\w: [\w-]+\.?$|\w: [\w-]+,|[{}\[]|quotes|\w\.\w+ to|\bkey\b")
_FIXES = {
    Code.MISSING_GLYPH: "Add a font that has them under “More about printing”, or spell it another way.",
    Code.DRAWN_RESULT: "Play on for a golden rump, or give points for a draw under “Teams and rules”.",
    Code.DOES_NOT_FIT: "Shorten it, or choose larger cards.",
    Code.TEAM_REMOVED: "Undo that, and give it a last round instead.",
    Code.UNKNOWN_KEY: "It has to be put right in a text editor.",
    Code.DUPLICATE_KEY: "One of them has to be removed in a text editor.",
}
_REWORDINGS: Sequence[tuple[str, str | Callable[[re.Match[str]], str]]] = (
    (r"^(.+) needs (\w+), which is missing or empty\.", r"\1 needs its \2."),
    (r"^Expected (.+) here, but found (.+)\.$", r"This should be \1, and is \2."),
    (r"^Nothing was changed\. (If it were: )?", "Not saved yet. "),
    (r"\b([a-z]+)_([a-z]+)(?:_([a-z]+))?\b(?![.}])", lambda key: key[0].replace("_", " ")),
    (r" under deck| on line \d+", ""),
)


class Note(NamedTuple):
    severity: str
    code: str
    message: str
    fix: str

    @classmethod
    def of(cls, problem: Problem, folder: Path) -> "Note":
        message, fix = (_reworded(text.replace(f"{folder}{os.sep}", "")) for text in (problem.message, problem.fix))
        first, _, alternative = fix.partition(", or ")
        if _FOR_A_FILE.search(alternative):
            fix = f"{first}."
        if _FOR_A_FILE.search(fix) or problem.code in (Code.MISSING_KEY, Code.DUPLICATE_KEY):
            fix = _FIXES.get(problem.code, "")
        return cls(problem.severity, problem.code, message, fix[:1].upper() + fix[1:])

    @property
    def can_be_allowed(self) -> bool:
        return self.code in WAIVABLE


def notes_of(error: ProblemError | OutputError, folder: Path) -> list[Note]:
    if isinstance(error, OutputError):
        message = str(error).replace(f"{folder}{os.sep}", "").replace(", or choose another folder", "")
        return [Note(Severity.ERROR, "", message, "")]
    return [Note.of(problem, folder) for problem in error.problems if problem.severity is Severity.ERROR]


class Notes:
    """Each is given out once: to its field, else to the group that it is in, else to the top of the screen."""

    def __init__(self, problems: Iterable[Problem], drafts: Drafts) -> None:
        self._drafts = drafts
        self._left = [(problem, self._route(problem)) for problem in problems]

    def within(self, spot: Spot) -> list[Note]:
        places = {(str(each.file), each.route) for each in (spot, spot.opened)}
        return self._take(
            lambda problem, route: any(problem.file == file and route[: len(start)] == start for file, start in places)
        )

    def on_row(self, source: Source | None) -> list[Note]:
        """Of the results."""
        return self._take(lambda problem, _: bool(source and problem.place[:2] == source.place[:2]))

    def rest(self) -> list[Note]:
        return self._take(lambda problem, route: True)

    def _take(self, belongs: Callable[[Problem, Route], bool]) -> list[Note]:
        taken = [each for each in self._left if belongs(*each)]
        self._left = [each for each in self._left if not belongs(*each)] if taken else self._left
        return list(dict.fromkeys(Note.of(problem, self._drafts.folder) for problem, _ in taken))

    def _route(self, problem: Problem) -> Route:
        if is_yaml(problem.file):
            with suppress(ProblemError):
                return self._drafts.text_of(Path(problem.file)).route_to(problem.line, problem.column)
        return ()


def _reworded(text: str) -> str:
    for pattern, plain in _REWORDINGS:
        text = re.sub(pattern, plain, text)
    return text
