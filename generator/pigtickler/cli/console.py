"""Everything that reaches the terminal. Users' text is never markup here, and never a control code."""

import json
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import wraps
from typing import NoReturn, ParamSpec

import typer

from pigtickler.basics.problems import Problem, ProblemError
from pigtickler.press.output import OutputError

P = ParamSpec("P")

USER_ERROR, WRONG_USAGE, INTERRUPTED = 1, 2, 130

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_PLAIN = str.maketrans({"–": "-", "−": "-", "’": "'", "·": "-", "×": "x", "█": "#"})


def command(app: typer.Typer, example: str, name: str | None = None) -> Callable[[Callable[P, None]], None]:
    """Adds a command with an example in its help, and with every expected failure ending in one clear message."""

    def add(function: Callable[P, None]) -> None:
        @wraps(function)
        def run(*arguments: P.args, **options: P.kwargs) -> None:
            try:
                with expected_failures():
                    function(*arguments, **options)
            except KeyboardInterrupt:
                fail("Stopped. No file was left half written.", INTERRUPTED)

        app.command(name, epilog=f"Example: pigtickler {example}")(run)

    return add


@contextmanager
def expected_failures() -> Iterator[None]:
    try:
        yield
    except ProblemError as error:
        refuse([error.problem])
    except OutputError as error:
        fail(str(error))


def say(text: str = "") -> None:
    typer.echo(_safe(text))


def warn(text: str) -> None:
    typer.echo(_safe(text), err=True)


def fail(text: str, status: int = USER_ERROR) -> NoReturn:
    warn(text)
    raise typer.Exit(status)


def say_json(value: object) -> None:
    typer.echo(json.dumps(value, indent=2))


def show_problems(problems: Iterable[Problem]) -> None:
    for code, place, message, fix, severity in problems:
        tag = f"{severity}[{code}]"
        if not os.environ.get("NO_COLOR"):
            tag = typer.style(tag, "red" if severity == "error" else "yellow", bold=True)
        typer.echo(f"{_safe(str(place))}: {tag}: {_safe(message)}\n  fix: {_safe(fix)}", err=True)


def refuse(problems: Sequence[Problem]) -> NoReturn:
    """A flag with a value that means nothing is wrong usage; all else is a problem in the user's files."""
    show_problems(problems)
    misused = any(problem.place.is_flag and problem.code == "bad-value" for problem in problems)
    raise typer.Exit(WRONG_USAGE if misused else USER_ERROR)


def show_table(title: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A column whose name starts with > is set to the right."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    for name in columns:
        table.add_column(name.lstrip(">"), justify="right" if name.startswith(">") else "left", overflow="fold")
    for row in rows:
        table.add_row(*(Text(_safe(str(cell))) for cell in row))
    Console(width=None if sys.stdout.isatty() else 200).print(Text(_safe(title), "bold"), table)


@contextmanager
def progress(total: int) -> Iterator[Callable[[str, float], None]]:
    """Gives a function that names the work in hand and moves the bar on. There is a bar only in a terminal."""
    if not sys.stderr.isatty():
        yield lambda name, amount: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Printing", total=total)
        yield lambda name, amount: bar.update(task, description=name, advance=amount)


def _safe(text: str) -> str:
    text = _CONTROL.sub(lambda found: repr(found[0])[1:-1], text)
    return text if "utf" in (sys.stdout.encoding or "").lower() else text.translate(_PLAIN)
