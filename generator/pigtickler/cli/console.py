"""Everything that reaches the terminal. Users' text is never markup here, and never a control code."""

import json
import os
import re
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import wraps
from typing import NoReturn, ParamSpec

import typer

from pigtickler.app.answers.text_table import TextTable
from pigtickler.core.codes import Code
from pigtickler.core.problems import Place, Problem, ProblemError, Severity
from pigtickler.storage.staging import OutputError

P = ParamSpec("P")

USER_ERROR, WRONG_USAGE, INTERRUPTED = 1, 2, 130

_ARGUMENTS = ("name", "home", "away", "score", "old", "new")  # options that are given by position
_MOST_ALIKE = 5
_A_STEP = 0.02  # of the progress bar
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def group(summary: str, example: str) -> typer.Typer:
    return typer.Typer(help=summary, epilog=f"Example: pigtickler {example}", no_args_is_help=True)


def command(
    app: typer.Typer, example: str, name: str | None = None, takes_a_minus: bool = False
) -> Callable[[Callable[P, None]], None]:
    """Adds a command with an example in its help, and with every expected failure ending in one clear message."""

    def add(function: Callable[P, None]) -> None:
        @wraps(function)
        def run(*arguments: P.args, **options: P.kwargs) -> None:
            try:
                with expected_failures():
                    function(*arguments, **options)
            except KeyboardInterrupt:
                fail("Stopped. No file was left half written.", INTERRUPTED)

        app.command(
            name or function.__name__.replace("_", "-"),
            epilog=f"Example: pigtickler {example}",
            context_settings={"ignore_unknown_options": takes_a_minus},  # or -2:5 would be taken for a flag
        )(run)

    return add


@contextmanager
def expected_failures() -> Iterator[None]:
    try:
        yield
    except ProblemError as error:
        refuse(error.problems)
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


def show_file(text: str) -> None:
    """Prints a file of ours for the user to redirect, so it is UTF-8 whatever the terminal is."""
    typer.echo(text.encode(), nl=False)


def show_problems(problems: Sequence[Problem]) -> None:
    """Many problems with one fix have one cause, which is shown once. The JSON has them all."""
    by_cause = defaultdict(list)
    for problem in problems:
        by_cause[problem.file, problem.code, problem.fix].append(problem)
    for problem in problems:
        alike = by_cause[problem.file, problem.code, problem.fix]
        if len(alike) > _MOST_ALIKE and problem is not alike[0]:
            continue
        tag = f"{problem.severity}[{problem.code}]"
        if not os.environ.get("NO_COLOR"):
            tag = typer.style(tag, "red" if problem.severity is Severity.ERROR else "yellow", bold=True)
        message = (
            "Not saved, since it would leave this: " if "after_change" in problem.facts else ""
        ) + problem.message
        typer.echo(f"{_safe(_as_typed(problem.place))}: {tag}: {_safe(message)}\n  fix: {_safe(problem.fix)}", err=True)
        if len(alike) > _MOST_ALIKE:
            lines = ", ".join(str(each.line) for each in alike[1:_MOST_ALIKE])
            warn(f"  The same goes for {len(alike) - 1} more ({len(alike)} in all), on lines {lines} and on.")


def _as_typed(place: Place) -> str:
    if not place.is_option:
        return str(place)
    return place.file.upper() if place.file in _ARGUMENTS else "--" + place.file.replace("_", "-")


def refuse(problems: Sequence[Problem]) -> NoReturn:
    """A flag with a value that means nothing is wrong usage; all else is a problem in the user's files."""
    show_problems(problems)
    misused = any(problem.place.is_option and problem.code == Code.BAD_VALUE for problem in problems)
    raise typer.Exit(WRONG_USAGE if misused else USER_ERROR)


def show_table(content: TextTable) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    for title, numeric in content.headings:
        table.add_column(title, justify="right" if numeric else "left", overflow="fold")
    for row in content.rows:
        table.add_row(*(Text(_safe(cell)) for cell in row))
    Console(width=None if sys.stdout.isatty() else 200).print(Text(_safe(content.title), "bold"), table)


def show_text(passages: Iterable[TextTable | str]) -> None:
    for each in passages:
        if isinstance(each, str):
            say(each)
        else:
            show_table(each)


@contextmanager
def progress_bar() -> Iterator[Callable[[str, float], None]]:
    """Gives a function that names the work in hand and the share that is done. There is a bar only in a terminal."""
    if not sys.stderr.isatty():
        yield lambda work, done: None
        return
    from rich.console import Console
    from rich.progress import Progress

    # It is redrawn here, since a thread that did so would keep a league from using a second core.
    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task("Printing", total=1)

        def show(work: str, done: float) -> None:
            is_news = work != bar.tasks[0].description or done - bar.tasks[0].completed >= _A_STEP
            if is_news:
                bar.update(task, description=work, completed=done, refresh=True)

        yield show


def _safe(text: str) -> str:
    return _CONTROL.sub(lambda found: repr(found[0])[1:-1], text)
