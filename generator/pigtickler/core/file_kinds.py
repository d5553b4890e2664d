"""The kinds of file that a user writes."""

from enum import StrEnum
from pathlib import Path


class FileKind(StrEnum):
    MATCH = "match"
    TEAM = "team"
    SCENARIO = "scenario"
    LEAGUE = "league"
    THEME = "theme"


RECORD_SUFFIX = ".record.yaml"


def record_path(league_file: Path) -> Path:
    return league_file.with_name(league_file.stem + RECORD_SUFFIX)
