"""What is wrong in a user's files, and where. A bug is any other exception."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from pigtickler.core.codes import Code


class Place(NamedTuple):
    """A position in a file. An option given beside the file, such as a flag, is a place with no line."""

    file: str
    line: int = 1
    column: int = 1
    keys: tuple[str | int, ...] = ()  # in a YAML file: the way to it from the top, as it is written
    sheet: str = ""  # in a workbook of which several sheets are read

    @classmethod
    def option(cls, name: str) -> "Place":
        return cls(name, 0, 0)

    @property
    def is_option(self) -> bool:
        return self.line == 0

    @property
    def row(self) -> "Place":
        """The place of a spreadsheet's row, which is the same for all its cells."""
        return self._replace(column=1)

    def __str__(self) -> str:
        file = f"{self.file}[{self.sheet}]" if self.sheet else self.file
        return file if self.is_option else f"{file}:{self.line}:{self.column}"


class Source(NamedTuple):
    """Where a value was written, and each of its keys, so that a later check can point at what has to change."""

    place: Place
    keys: Mapping[str, Place]

    def __hash__(self) -> int:
        return hash(self.place)

    def at(self, *keys: str) -> Place:
        """The place of the first of these keys that was written, else of the value as a whole."""
        return next((self.keys[key] for key in keys if key in self.keys), self.place)


BUILT_IN = Source(Place("pigtickler"), {})


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"


@dataclass(frozen=True)
class Problem:
    """Something wrong in a user's file: where it is, and what to do about it."""

    code: Code
    place: Place
    message: str
    fix: str
    severity: Severity = Severity.ERROR
    facts: Mapping[str, object] = field(default_factory=dict, compare=False)  # for a front end to word in its own way

    @property
    def file(self) -> str:
        return self.place.file

    @property
    def line(self) -> int:
        return self.place.line

    @property
    def column(self) -> int:
        return self.place.column

    @property
    def sheet(self) -> str | None:
        return self.place.sheet or None

    def __str__(self) -> str:
        return f"{self.place}: {self.severity}[{self.code}]: {self.message}\n  fix: {self.fix}"


class ProblemError(Exception):
    """A user's mistakes, which stop the piece of work in hand."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = list(problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refusal(code: Code, place: Place, message: str, fix: str, **facts: object) -> ProblemError:
    return ProblemError(Problem(code, place, message, fix, facts=facts))


def warning(code: Code, place: Place, message: str, fix: str, **facts: object) -> Problem:
    return Problem(code, place, message, fix, Severity.WARNING, facts)


class Report:
    """Gathers every problem of a run, so that the user mends them all at once."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}

    def add(self, problems: Iterable[Problem]) -> None:
        self._found.update(dict.fromkeys(problems))

    def clear(self) -> None:
        self._found.clear()

    def error(self, code: Code, place: Place, message: str, fix: str, **facts: object) -> None:
        self.add([Problem(code, place, message, fix, facts=facts)])

    def warn(self, code: Code, place: Place, message: str, fix: str, **facts: object) -> None:
        self.add([warning(code, place, message, fix, **facts)])

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Note a mistake and carry on after the block."""
        try:
            yield
        except ProblemError as error:
            self.add(error.problems)

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self._found if problem.severity is Severity.ERROR]

    @property
    def failed(self) -> bool:
        return bool(self.errors)

    def has(self, code: Code, place: Place | None = None) -> bool:
        return any(problem.code is code and place in (None, problem.place) for problem in self._found)

    def without(self, code: Code) -> "Report":
        others = Report()
        others.add(each for each in self._found if each.code is not code)
        return others

    def in_order(self, files: Iterable[str]) -> list[Problem]:
        """The problems by file, in the order given, and then by line."""
        rank = {file: index for index, file in enumerate(files)}
        return sorted(
            self._found, key=lambda problem: (rank.get(problem.place.file, -1), problem.place.sheet, problem.place[:3])
        )
