"""The text in our own YAML files, marked as ours so that it is printed in the job's language."""

from typing import Any

import yaml

from pigtickler.core.language import Language, Phrase
from pigtickler.core.problems import Place
from pigtickler.core.yaml_classes import PlainDumper
from pigtickler.game.terrain import Effect
from pigtickler.storage.nodes import Items, Node, Pairs, Scalar

_PRINTED_KEYS = frozenset(
    ("name", "summary", "briefing", "advice", "title", "text", "effect", "result", "titles", "briefings", "places")
)


def with_phrases(data: Any, key: str = "") -> Any:
    if isinstance(data, dict):
        return {name: with_phrases(value, name) for name, value in data.items()}
    if isinstance(data, list):
        return [with_phrases(each, key) for each in data]
    return Phrase(data) if key in _PRINTED_KEYS and data and data not in tuple(Effect) else data


def in_words(language: Language, data: Any) -> Any:
    """Our data in a language, to be written into a user's file, where it becomes his own text."""
    if isinstance(data, dict):
        return {name: in_words(language, value) for name, value in data.items()}
    if isinstance(data, list):
        return [in_words(language, each) for each in data]
    return language.text(data) if isinstance(data, Phrase) else data


def scenario_yaml(keys: Any) -> str:
    return yaml.dump(keys, Dumper=PlainDumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110)


def as_nodes(data: Any, place: Place) -> Node:
    """Every node has the one place: a problem with a file of ours belongs where the user named it."""
    if isinstance(data, dict):
        return Pairs([(Scalar(name, place), as_nodes(value, place)) for name, value in data.items()], place)
    if isinstance(data, list):
        return Items([as_nodes(each, place) for each in data], place)
    return Scalar(data if isinstance(data, str) else str(data), place)
