"""A briefing of ours tells of certain rules. In a copy of the scenario, it goes when they do."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from pigtickler.core.bundled import TEMPLATES, built_in_data, built_in_scenarios
from pigtickler.formats.scenario.ingredients import deal_ingredients
from pigtickler.formats.scenario.writing import scenario_keys
from pigtickler.game.scenario import OPTIONS, Scenario
from pigtickler.storage.yaml_edits import as_text

TOLD_IN = ("briefing", "advice", "summary")
_LISTS = {"special_rules": "title", "feats": "title", "cards": "title", "sides": "name"}
_ENDING = 24  # characters, by which a briefing is first looked for
_DEALT = [TEMPLATES / "deals" / f"{name}.yaml" for name in ("objectives", "sides", "twists")]


def untrue_words(scenario: Scenario) -> list[str]:
    """Finds our own words where they speak of rules that the scenario no longer has."""
    told = dict(each for key in TOLD_IN if (text := getattr(scenario, key)) for each in _ours_in(text))
    now = as_text(scenario_keys(scenario)) if told else {}
    return [words for words, rules in told.items() if not _still_hold(rules, now)]


def _ours_in(text: str) -> Iterator[tuple[str, Mapping[str, Any]]]:
    """Files are searched before they are read, since most words are the user's own."""
    for path in built_in_scenarios().values():
        if text[-_ENDING:] in _run_together(path) and text in map(built_in_data(path).get, TOLD_IN):
            yield text, built_in_data(path)
    if any(sentence[-_ENDING:] in _run_together(path) for path in _DEALT for sentence in text.split(". ")):
        objectives, sides, twists, *_ = deal_ingredients()
        for each in (*objectives, *sides, *twists):
            yield from (
                (words, as_text(each.keys)) for words in (*each.briefings, each.advice) if words and words in text
            )


@cache
def _run_together(path: Path) -> str:
    return " ".join(path.read_text(encoding="utf-8").split())


def _still_hold(then: Mapping[str, Any], now: Mapping[str, Any]) -> bool:
    """Rules may have been added, and terrain moved."""
    is_an_objective = "victory" in then and "briefing" not in then
    for key in () if is_an_objective else then.keys() & _LISTS.keys():
        was, kept = ({item.get(_LISTS[key]) for item in keys.get(key, ())} for keys in (then, now))
        if was.isdisjoint(kept):
            return False
    if "victory" not in then and "briefing" in then and now["victory"] != {"rumps": "10"}:
        return False
    return all(then[key] == now.get(key) for key in then.keys() & {"victory", "squad", "activation", "mode", *OPTIONS})
