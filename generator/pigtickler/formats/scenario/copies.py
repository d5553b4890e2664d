"""What we add to a scenario of ours when we write it into a user's file."""

from collections.abc import Collection, Mapping
from typing import Any

from pigtickler.core.problems import Place
from pigtickler.formats.own_words import as_nodes
from pigtickler.formats.scenario.briefings import checksums
from pigtickler.formats.scenario.file import ScenarioShape, scenario_rules
from pigtickler.storage.loader import Loader
from pigtickler.storage.yaml_edits import inline_yaml


def told_of_in(built_in: Mapping[str, Any]) -> set[str]:
    """A built-in's words may speak of any key that it has or inherits, and take the squads and damage for granted."""
    return {*built_in, *scenario_rules(built_in.get("based_on")), "squad", "unicycle_damage"}


def with_checksums(keys: Mapping[str, Any], told_of: Collection[str]) -> dict[str, Any]:
    loader = Loader()
    scenario = ScenarioShape.read(as_nodes(dict(keys), Place("")), loader).scenario(loader)
    return {**keys, "as_issued": checksums(scenario, told_of)}


def checksums_line(keys: Mapping[str, Any], told_of: Collection[str]) -> str:
    why = "# If you change a rule, our briefing is no longer printed. To keep it, delete the next line."
    return f"{why}\nas_issued: {inline_yaml(with_checksums(keys, told_of)['as_issued'])}\n"
