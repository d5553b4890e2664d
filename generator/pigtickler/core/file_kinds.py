"""The kinds of file that a user writes."""

from enum import StrEnum
from pathlib import Path


class FileKind(StrEnum):
    MATCH = "match"
    TEAM = "team"
    SCENARIO = "scenario"
    LEAGUE = "league"
    THEME = "theme"
    CLUB = "club"
    DECK = "deck"


YAML_SUFFIXES = (".yaml", ".yml")
CLUB_FILES = ("club.yaml", "club.yml")
RECORD_SUFFIX = ".record.yaml"


def record_path(league_file: Path) -> Path:
    return league_file.with_name(league_file.stem + RECORD_SUFFIX)


def is_yaml(name: Path | str) -> bool:
    return str(name).strip().lower().endswith(YAML_SUFFIXES)


def usual_results_path(league_file: Path) -> Path:
    return league_file.with_name(f"{league_file.stem}-results.csv")
