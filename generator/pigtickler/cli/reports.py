"""What the commands say about a use case's result."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from pigtickler.cli.console import USER_ERROR, expected_failures, progress_bar, say, say_json, show_problems, warn
from pigtickler.core.problems import Problem, Severity
from pigtickler.core.words import counted
from pigtickler.storage.loader import Loader

if TYPE_CHECKING:
    from pigtickler.app.delivery import Delivered
    from pigtickler.app.print_run import BuildRequest


@contextmanager
def showing_warnings() -> Iterator[Loader]:
    """A loader for one use case, whose warnings are shown when that has succeeded."""
    loader = Loader()
    yield loader
    show_problems(loader.problems)


def report_check(problems: Sequence[Problem], files: int, as_json: bool, strict: bool) -> None:
    errors = sum(problem.severity is Severity.ERROR for problem in problems)
    ok = not (problems if strict else errors)
    if as_json:
        fields = ("severity", "code", "file", "sheet", "line", "column", "message", "fix")
        say_json({"ok": ok, "problems": [{field: getattr(each, field) for field in fields} for each in problems]})
    else:
        show_problems(problems)
        tally = f"{counted(errors, 'error')} and {counted(len(problems) - errors, 'warning')}"
        say(f"Checked {counted(files, 'file')}: {tally if problems else 'no problems'}.")
    if not ok:
        raise typer.Exit(USER_ERROR)


def build_and_report(request: "BuildRequest", loader: Loader, show: bool) -> None:
    from pigtickler.app.building import build

    with progress_bar() as progress:
        delivered = build(request, loader, progress)
    show_problems(loader.problems)
    report_delivery(delivered, show)


def keep_building(request: "BuildRequest", show: bool) -> None:
    from pigtickler.app.watching import Watch

    watch = Watch()
    with suppress(KeyboardInterrupt):
        while True:
            loader = Loader()
            with suppress(typer.Exit), expected_failures():
                build_and_report(request, loader, show)
                show = False
            say("Watching for changes. Ctrl-C stops.")
            watch.wait(after=loader)
    say("Stopped watching.")


def report_delivery(delivered: "Delivered", show: bool) -> None:
    listing = delivered.listing
    say(f"Written to {delivered.folder}")
    names, sizes = max(len(each.name) for each in listing), max(len(each.size) for each in listing)
    for each in listing:
        say(f"  {each.name:<{names}}  {each.size:<{sizes}}  {each.advice}")
    if any(each.name.endswith(".pdf") for each in listing):
        say('Print at 100% ("actual size"), not "fit to page".')
    for note in (*delivered.next_steps, *delivered.notes):
        say(note)
    if delivered.to_print:
        say("Print now:")
    for line in delivered.to_print:
        say(f"  {line}")
    if show:
        _open(delivered.folder / listing[0].name)


def _open(path: Path) -> None:
    try:
        if sys.platform == "win32":
            os.startfile(path.resolve())  # typer.launch runs `start` with no shell, and it is not a program
            return
        if not typer.launch(str(path.resolve())):
            return
    except OSError:
        pass
    warn(f"No viewer could be started: open {path} yourself.")
