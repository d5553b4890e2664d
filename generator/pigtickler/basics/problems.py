"""What is wrong in a user's files, and where. A bug is any other exception."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Literal, NamedTuple


class Place(NamedTuple):
    """A position in a file. A command-line flag is a place with no line."""

    file: str
    line: int = 1
    column: int = 1

    @classmethod
    def flag(cls, name: str) -> "Place":
        return cls(name, 0, 0)

    @property
    def is_flag(self) -> bool:
        return self.line == 0

    def __str__(self) -> str:
        return self.file if self.is_flag else f"{self.file}:{self.line}:{self.column}"


class Source(NamedTuple):
    """Where a value was written, and each of its keys, so that a later check can point at what has to change."""

    place: Place
    keys: Mapping[str, Place]

    def at(self, *keys: str) -> Place:
        """The place of the first of these keys that was written, else of the value as a whole."""
        return next((self.keys[key] for key in keys if key in self.keys), self.place)


BUILT_IN = Source(Place("pigtickler"), {})


class Problem(NamedTuple):
    code: str
    place: Place
    message: str
    fix: str
    severity: Literal["error", "warning"] = "error"


class ProblemError(Exception):
    """A user's mistake that stops the piece of work in hand."""

    def __init__(self, code: str, place: Place, message: str, fix: str) -> None:
        super().__init__(message)
        self.problem = Problem(code, place, message, fix)


class Report:
    """Gathers every problem of a run, so that the user mends them all at once."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}

    def add(self, problems: Iterable[Problem]) -> None:
        self._found.update(dict.fromkeys(problems))

    def error(self, code: str, place: Place, message: str, fix: str) -> None:
        self.add([Problem(code, place, message, fix)])

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Note a mistake and carry on after the block."""
        try:
            yield
        except ProblemError as error:
            self.add([error.problem])

    @property
    def failed(self) -> bool:
        return any(problem.severity == "error" for problem in self._found)

    def in_order(self, files: Iterable[str]) -> list[Problem]:
        """The problems by file, in the order given, and then by line."""
        rank = {file: index for index, file in enumerate(files)}
        return sorted(self._found, key=lambda problem: (rank.get(problem.place.file, -1), problem.place))
