"""Reads a file with every check, for `check` and for the commands that go on to use it."""

from collections.abc import Callable, Sequence
from pathlib import Path

import typer

from pigtickler.aids.plan import Plan, make_plan
from pigtickler.basics.problems import Problem
from pigtickler.basics.words import counted
from pigtickler.cli.console import USER_ERROR, refuse, say, say_json, show_problems
from pigtickler.files.load import Flags, Job, load
from pigtickler.files.reading import Reading


def checked_plan(path: Path, reading: Reading, flags: Flags, adjust: Callable[[Job], Job] = lambda job: job) -> Plan:
    job = load(path, reading, flags)
    plan = job and make_plan(adjust(job), reading)
    _settle(reading)
    assert plan
    return plan


def checked_job(path: Path) -> Job:
    """For commands that print nothing on paper, and so need no check of fonts or cards."""
    reading = Reading()
    job = load(path, reading, {})
    _settle(reading)
    assert job
    return job


def _settle(reading: Reading) -> None:
    if reading.report.failed:
        refuse(reading.problems)
    show_problems(reading.problems)


def check_files(paths: Sequence[Path], as_json: bool, strict: bool) -> None:
    found: dict[Problem, None] = {}
    for path in paths:
        reading = Reading()
        if job := load(path, reading, {}):
            make_plan(job, reading)
        found.update(dict.fromkeys(reading.problems))
    errors = sum(problem.severity == "error" for problem in found)
    ok = not (found if strict else errors)
    if as_json:
        say_json({"ok": ok, "problems": [_as_json(problem) for problem in found]})
    else:
        show_problems(found)
        tally = f"{counted(errors, 'error')} and {counted(len(found) - errors, 'warning')}" if found else "no problems"
        say(f"Checked {counted(len(paths), 'file')}: {tally}.")
    if not ok:
        raise typer.Exit(USER_ERROR)


def _as_json(problem: Problem) -> dict[str, object]:
    code, place, message, fix, severity = problem
    return {"severity": severity, "code": code, **place._asdict(), "message": message, "fix": fix}
