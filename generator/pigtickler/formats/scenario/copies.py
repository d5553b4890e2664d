"""What we add to a scenario of ours when we write it into a user's file."""

from collections.abc import Collection, Mapping
from typing import Any

from pigtickler.core.problems import Place
from pigtickler.formats.scenario.briefings import checksums
from pigtickler.formats.scenario.file import scenario_from, scenario_rules
from pigtickler.storage.loader import Loader
from pigtickler.storage.yaml_edits import inline_yaml


def told_of_in(built_in: Mapping[str, Any]) -> set[str]:
    """A built-in's words may speak of any key that it has or inherits, and take the squads and damage for granted."""
    return {*built_in, *scenario_rules(built_in.get("based_on")), "squad", "unicycle_damage"}


def with_checksums(keys: Mapping[str, Any], told_of: Collection[str]) -> dict[str, Any]:
    return {**keys, "as_issued": _checksums_of(keys, told_of)}


def checksums_line(keys: Mapping[str, Any], told_of: Collection[str]) -> str:
    why = "# If you change a rule, our briefing is no longer printed. To keep it, delete the next line."
    return f"{why}\nas_issued: {inline_yaml(_checksums_of(keys, told_of))}\n"


def _checksums_of(keys: Mapping[str, Any], told_of: Collection[str]) -> dict[str, str]:
    return checksums(scenario_from(keys, Place(""), Loader()), told_of)
