"""A file's problems, each beside its field and in the words of a form."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pigtickler.app.editing.settings import Setting
from pigtickler.core.bundled import TEMPLATES, built_in_data
from pigtickler.core.problems import Place, Problem, ProblemError, Severity, Source
from pigtickler.game.team_checks import WAIVABLE
from pigtickler.storage.staging import OutputError

_NAMING_KEYS = ("key", "needs", "clashing")  # of the facts
_WORDING = built_in_data(TEMPLATES / "studio" / "problems.yaml")


class Note(NamedTuple):
    severity: str
    code: str
    message: str
    fix: str

    @classmethod
    def of(cls, problem: Problem, folder: Path) -> "Note":
        facts = {
            name: str(fact).replace("_", " ") if name in _NAMING_KEYS else fact for name, fact in problem.facts.items()
        }

        def worded(part: str, usual: str) -> str:
            for wording in _WORDING[part].get(problem.code, ()):
                with suppress(KeyError):
                    return _capitalised(wording.format_map(facts))
            return usual.replace(f"{folder}{os.sep}", "")

        opening = "Not saved yet. " if "after_change" in facts else ""
        message, fix = worded("messages", problem.message), worded("fixes", _capitalised(problem.fix))
        return cls(problem.severity, problem.code, opening + message, fix)

    @property
    def can_be_allowed(self) -> bool:
        return self.code in WAIVABLE


def notes_of(error: ProblemError | OutputError, folder: Path) -> list[Note]:
    if isinstance(error, OutputError):
        return [Note(Severity.ERROR, "", error.message.replace(f"{folder}{os.sep}", ""), "")]
    return [Note.of(problem, folder) for problem in error.problems if problem.severity is Severity.ERROR]


class Notes:
    """Each is given out once: to its field, else to the group that it is in, else to the top of the screen."""

    def __init__(self, problems: Iterable[Problem], folder: Path) -> None:
        self._folder, self._left = folder, list(problems)

    def within(self, setting: Setting) -> list[Note]:
        places = {(str(each.file), each.route) for each in (setting, setting.opened)}
        return self._take(lambda at: any(at.file == file and at.keys[: len(start)] == start for file, start in places))

    def on_row(self, source: Source | None) -> list[Note]:
        """Those about one row of the results."""
        return self._take(lambda at: bool(source and at.row == source.place))

    def rest(self) -> list[Note]:
        return self._take(lambda at: True)

    def _take(self, belongs: Callable[[Place], bool]) -> list[Note]:
        taken = [each for each in self._left if belongs(each.place)]
        self._left = [each for each in self._left if not belongs(each.place)] if taken else self._left
        return list(dict.fromkeys(Note.of(problem, self._folder) for problem in taken))


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
