"""The kinds of file that a user writes."""

from enum import StrEnum


class FileKind(StrEnum):
    MATCH = "match"
    TEAM = "team"
    SCENARIO = "scenario"
    LEAGUE = "league"
