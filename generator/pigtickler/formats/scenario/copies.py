"""What we add to a scenario of ours when we write it into a user's file."""

from collections.abc import Collection, Mapping
from typing import Any

from pigtickler.core.problems import Place
from pigtickler.formats.own_words import as_nodes
from pigtickler.formats.scenario.briefings import checksums
from pigtickler.formats.scenario.file import ScenarioShape
from pigtickler.storage.loader import Loader
from pigtickler.storage.yaml_edits import inline_yaml


def with_checksums(keys: Mapping[str, Any], told_of: Collection[str]) -> dict[str, Any]:
    loader = Loader()
    scenario = ScenarioShape.read(as_nodes(dict(keys), Place("")), loader).scenario(loader)
    return {**keys, "as_issued": checksums(scenario, told_of)}


def checksums_line(keys: Mapping[str, Any], told_of: Collection[str]) -> str:
    why = "# If you change a rule but not our words about it, the next line has those words left off."
    return f"{why}\nas_issued: {inline_yaml(with_checksums(keys, told_of)['as_issued'])}\n"
