"""The Python API. Whatever is here is promised for good, so it stays small."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pigtickler.app import building, checking
from pigtickler.app.answers.league import (
    FixtureRecord,
    HeatRecord,
    HeatStandingRecord,
    StandingRecord,
    fixture_records,
    standing_records,
)
from pigtickler.app.answers.odds import OddsRecord
from pigtickler.app.league.changing import read_season
from pigtickler.app.odds import odds_in_force
from pigtickler.app.playtest import playtest as play_many
from pigtickler.app.print_run import BuildRequest
from pigtickler.core.problems import Problem
from pigtickler.storage.loader import Loader

FilePath = str | os.PathLike[str]


def check(file: FilePath) -> list[Problem]:
    """Every error and warning in a file, and in the files that it names."""
    return checking.check([Path(file)])


def build(
    file: FilePath,
    out: FilePath | None = None,
    *,
    only: str | Iterable[str] | None = None,
    paper: str | None = None,
    ink: str | None = None,
    kit: str | None = None,
    round: int | None = None,
    language: str | None = None,
) -> list[Path]:
    """Checks a file and prints it, as `pigtickler build` does. Gives the files that were written."""
    parts = only.split(",") if isinstance(only, str) else list(only or ())
    folder = None if out is None else Path(out)
    options = {"paper": paper, "ink": ink, "kit": kit, "language": language}
    request = BuildRequest(Path(file), folder, options, parts, round=round)
    return building.build(request, Loader()).paths


def fixtures(file: FilePath) -> list[FixtureRecord] | list[HeatRecord]:
    """A league's fixtures, as far as they are known."""
    return fixture_records(read_season(Path(file), Loader()))


def standings(file: FilePath) -> list[StandingRecord] | list[HeatStandingRecord]:
    """A league's table, from the top."""
    return standing_records(read_season(Path(file), Loader()))


def odds(file: FilePath | None = None) -> OddsRecord:
    """Exact odds for the tables and deck in force. With no file, those of a regulation match."""
    return odds_in_force(None if file is None else Path(file), Loader()).record()


def playtest(file: FilePath, *, games: int = 2000, seed: int = 0, pace: str | None = None) -> dict[str, Any]:
    """Simulates a built-in scenario, by its name, or a scenario or match file."""
    return play_many(os.fspath(file), games, seed, pace, Loader()).record()
