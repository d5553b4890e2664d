"""A file's problems, each beside its field and in the words of a form."""

import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pigtickler.app.editing.settings import Setting
from pigtickler.core.codes import Code
from pigtickler.core.problems import Place, Problem, ProblemError, Severity, Source
from pigtickler.game.team_checks import WAIVABLE
from pigtickler.storage.staging import OutputError

# Each is used for a problem that has all the facts in it. Any other keeps the terminal's words.
_MESSAGES = {
    Code.MISSING_KEY: "{noun} needs its {key}.",
    Code.DUPLICATE_KEY: "{key} is given twice.",
    Code.BAD_VALUE: "This should be {expected}, and is {found}.",
    Code.OPTION_NEEDS_TEAMS: "A solo game has no {key}: that needs teams.",
}
_FIXES = {
    Code.MISSING_KEY: "",
    Code.UNKNOWN_KEY: "It has to be put right in a text editor.",
    Code.DUPLICATE_KEY: "One of them has to be removed in a text editor.",
    Code.MISSING_GLYPH: "Add a font that has them under “More about printing”, or spell it another way.",
    Code.DOES_NOT_FIT: "Shorten it, or choose larger cards.",
    Code.NOTHING_TO_PRINT: "",
    Code.NOT_SHOWN: "Choose another theme, or add a part for it to this one.",
    Code.UNEVEN_TEAMS: "The rules recommend equal teams.",
    Code.SQUAD_SIZE: "Add or remove lancers.",
    Code.STARS_UNASSIGNED: "Choose them with the star beside a lancer, or write the names on the sheets before play.",
    Code.OPTION_NEEDS_TEAMS: "Turn it off, or play in teams.",
    Code.FORFEIT_OUTSIDE_REGULATION: "A team then forfeits below its own number of starters.",
    Code.NEEDS_OPTION: "Turn on {key}, or take this out.",
    Code.BAD_VALUE: "Turn on {key}, or take this out.",
    Code.STARTING_DAMAGE: "Turn on {key}, or start with none.",
    Code.DRAWN_RESULT: "Play on for a golden rump. Outside a knock-out, “Teams and rules” can give points for a draw.",
    Code.MISSING_RESULT: "Enter the result; or, if {team} came late, give it a first round under “Teams and rules”.",
    Code.TEAM_REMOVED: "Undo that, and give it a last round instead.",
    Code.SIMILAR_FILE: "Did you mean {meant}?",
    Code.STALE_ROWS: "",
    Code.RECORD_REBUILT: "",
}


class Note(NamedTuple):
    severity: str
    code: str
    message: str
    fix: str

    @classmethod
    def of(cls, problem: Problem, folder: Path) -> "Note":
        facts = {name: str(fact).replace("_", " ") if name == "key" else fact for name, fact in problem.facts.items()}

        def worded(wordings: Mapping[Code, str], usual: str) -> str:
            with suppress(KeyError):
                return _capitalised(wordings[problem.code].format_map(facts))
            return usual.replace(f"{folder}{os.sep}", "")

        opening = "Not saved yet. " if "after_change" in facts else ""
        message, fix = worded(_MESSAGES, problem.message), worded(_FIXES, _capitalised(problem.fix))
        return cls(problem.severity, problem.code, opening + message, fix)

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

    def __init__(self, problems: Iterable[Problem], folder: Path) -> None:
        self._folder, self._left = folder, list(problems)

    def within(self, setting: Setting) -> list[Note]:
        places = {(str(each.file), each.route) for each in (setting, setting.opened)}
        return self._take(lambda at: any(at.file == file and at.keys[: len(start)] == start for file, start in places))

    def on_row(self, source: Source | None) -> list[Note]:
        """Of the results."""
        return self._take(lambda at: bool(source and at[:2] == source.place[:2]))

    def rest(self) -> list[Note]:
        return self._take(lambda at: True)

    def _take(self, belongs: Callable[[Place], bool]) -> list[Note]:
        taken = [each for each in self._left if belongs(each.place)]
        self._left = [each for each in self._left if not belongs(each.place)] if taken else self._left
        return list(dict.fromkeys(Note.of(problem, self._folder) for problem in taken))


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
