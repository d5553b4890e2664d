"""Gives the generator's scenarios their names and briefings, and writes them as YAML to edit."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count
from typing import Any, TypeVar

import yaml
from jinja2 import Environment
from markupsafe import Markup

from pigtickler.core.language import N_, Phrase
from pigtickler.core.words import counted, listed
from pigtickler.core.yaml_classes import PlainDumper
from pigtickler.game.chance import Chance
from pigtickler.game.generator import unnamed_scenarios
from pigtickler.game.scenario import OPTIONS, Scenario
from pigtickler.storage.compiled_templates import template_environment

T = TypeVar("T")


def generated_scenarios(seed: int, terrain: bool) -> Iterator[Scenario]:
    chance = Chance(seed, "words")
    taken: set[str] = set()
    for number, scenario in enumerate(unnamed_scenarios(seed, terrain), 1):
        occasions = (_module("briefings/occasion.jinja", chance) for _ in count())
        occasion = next(each for each in occasions if _plain(each.name) not in taken)
        taken.add(_plain(occasion.name))
        conditions = _module("briefings/conditions.jinja", chance, scenario=scenario)
        yield scenario._replace(
            name=Phrase.only_in_english(_plain(occasion.name), N_("Scenario %(number)s", number=number)),
            briefing=Phrase.only_in_english(f"{_plain(occasion)} {_plain(conditions)}", Phrase("")),
        )


def as_yaml(scenario: Scenario) -> str:
    field = scenario.field
    layout: dict[str, object] = {"shape": field.shape.value, "size": field.size}
    if field.terrain:
        layout["terrain"] = [{"name": each.name, "x": each.x, "y": each.y, "size": each.size} for each in field.terrain]
    keys = {
        "kind": "scenario",
        "name": scenario.name,
        "briefing": scenario.briefing,
        "victory": scenario.victory.ways,
        "activation": str(scenario.activation),
        **{option: getattr(scenario, option) for option in OPTIONS if getattr(scenario, option)},
        "field": layout,
    }
    return yaml.dump(keys, Dumper=PlainDumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=100)


def _module(template: str, chance: Chance, **values: object) -> Any:
    def deal(pile: str, items: Sequence[T]) -> T:
        return items[chance.deal(pile, range(len(items)))]

    return _environment().get_template(template).make_module({"deal": deal, **values})


@cache
def _environment() -> Environment:
    jinja = template_environment(trim_blocks=True, lstrip_blocks=True)
    jinja.filters.update(counted=counted, listed=listed)
    return jinja


def _plain(rendered: object) -> str:
    return Markup(str(rendered)).striptags()
