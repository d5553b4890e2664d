"""A file's problems, each beside its field and in the words of a form."""

import json
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pigtickler.app.yaml_files.settings import Setting
from pigtickler.core.bundled import TEMPLATES, USUAL_SCENARIO, built_in_data
from pigtickler.core.codes import Code
from pigtickler.core.file_kinds import CLUB_FILES, is_yaml
from pigtickler.core.problems import Place, Problem, ProblemError, Severity, Source
from pigtickler.core.words import capitalised
from pigtickler.game.team_checks import WAIVABLE
from pigtickler.storage.loader import is_spreadsheet
from pigtickler.storage.nodes import keyword
from pigtickler.storage.staging import OutputError

_NAMING_KEYS = ("key", "needs", "clashing")  # of the facts
_BETWEEN_TEAMS = (Code.UNEVEN_TEAMS, Code.SAME_COLOUR, Code.SAME_EMBLEM)
_WORDING = built_in_data(TEMPLATES / "studio" / "problems.yaml")


class Mend(NamedTuple):
    """A button that puts a slip right."""

    label: str
    slip: str  # as JSON


class Note(NamedTuple):
    severity: str
    code: str
    message: str
    fix: str
    mends: tuple[Mend, ...] = ()
    missing: str = ""  # the name of a file that is not there
    club: str = ""  # the name of the club's file, if the problem is in that

    @classmethod
    def of(cls, problem: Problem, folder: Path) -> "Note":
        facts = {
            name: str(fact).replace("_", " ") if name in _NAMING_KEYS else fact for name, fact in problem.facts.items()
        }

        def worded(part: str, usual: str) -> str:
            for wording in _WORDING[part].get(problem.code, ()):
                with suppress(KeyError):
                    return capitalised(wording.format_map(facts))
            return usual.replace(f"{folder}{os.sep}", "")

        opening = (
            "Not saved yet. " if "after_change" in facts else f"{facts['within']}: " if facts.get("within") else ""
        )
        message, fix = worded("messages", problem.message), worded("fixes", capitalised(problem.fix))
        return cls(
            problem.severity,
            problem.code,
            opening + message,
            fix,
            tuple(_mends(problem, folder)),
            str(facts.get("missing", "")),
            Path(os.path.relpath(problem.file, folder)).as_posix() if Path(problem.file).name in CLUB_FILES else "",
        )

    @property
    def can_be_allowed(self) -> bool:
        return self.code in WAIVABLE


def notes_of(error: ProblemError | OutputError, folder: Path) -> list[Note]:
    if isinstance(error, OutputError):
        return [Note(Severity.ERROR, "", error.message.replace(f"{folder}{os.sep}", ""), "")]
    errors = (each for each in error.problems if each.severity is Severity.ERROR)
    return [Note.of(_with_its_row(each), folder) for each in errors]


def _with_its_row(problem: Problem) -> Problem:
    """A refusal has no field to stand beside. One that is about a result is about the form that he has just sent."""
    if not is_spreadsheet(Path(problem.file)) or "after_change" in problem.facts:
        return problem
    return replace(problem, facts={"within": f"Row {problem.line} of {Path(problem.file).name}", **problem.facts})


class Notes:
    """Each note is given out once: to its field, else to the group that it is in, else to the top of the screen."""

    def __init__(self, problems: Iterable[Problem], folder: Path) -> None:
        self._folder, self._left = folder, list(problems)

    def within(self, setting: Setting) -> list[Note]:
        places = {(str(each.file), each.route) for each in (setting, setting.opened)}
        return self._take(lambda at: any(at.file == file and at.keys[: len(start)] == start for file, start in places))

    def on_row(self, source: Source | None) -> list[Note]:
        """The notes about one row of the results."""
        return self._take(lambda at: bool(source and at.row == source.place))

    def between_teams(self) -> list[Note]:
        """The notes that are no more one team's fault than the other's."""
        return self._take_those(lambda problem: problem.code in _BETWEEN_TEAMS)

    def rest(self) -> list[Note]:
        return self._take(lambda at: True)

    def _take(self, belongs: Callable[[Place], bool]) -> list[Note]:
        return self._take_those(lambda problem: belongs(problem.place))

    def _take_those(self, belongs: Callable[[Problem], bool]) -> list[Note]:
        taken = list(filter(belongs, self._left))
        self._left = [each for each in self._left if not belongs(each)] if taken else self._left
        return list(dict.fromkeys(Note.of(problem, self._folder) for problem in taken))


def _mends(problem: Problem, folder: Path) -> Iterator[Mend]:
    if not problem.place.keys:
        return
    facts, slip = problem.facts, {"file": os.path.relpath(problem.file, folder), "route": problem.place.keys}
    if "meant" in facts:
        what = "key" if "stray" in facts else "value"
        yield Mend(f"Change it to {facts['meant']}", json.dumps(slip | {what: str(facts["meant"])}))
    if "stray" in facts:
        yield Mend("Take it out", json.dumps(slip))
    elif is_yaml(str(facts.get("missing", ""))) and keyword(str(problem.place.keys[0])).startswith("scenario"):
        yield Mend("Play the regulation game instead", json.dumps(slip | {"value": USUAL_SCENARIO}))
