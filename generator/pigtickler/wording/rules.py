"""The rules in words. Each has one template in `templates/rules`, whichever aid prints it."""

import re
from functools import cache, lru_cache
from typing import Any, NamedTuple

from markupsafe import Markup

from pigtickler.core.caching import ThisOne
from pigtickler.game.scenario import Scenario
from pigtickler.game.tables import PUBLISHED
from pigtickler.wording.templates import environment


class Passage(NamedTuple):
    """One with no items does not apply to the scenario."""

    title: str
    aside: str
    items: tuple[Markup, ...]
    numbered: bool


def passage(name: str, scenario: Scenario, **values: object) -> Passage:
    return _passage(name, ThisOne(scenario), **values)


@lru_cache(maxsize=256)
def _passage(name: str, scenario: ThisOne[Scenario], **values: object) -> Passage:
    found = passage_of(name, game=scenario.value, **values)
    return found._replace(items=tuple(with_pages(item, scenario.value) for item in found.items))


def with_pages(text: Markup, scenario: Scenario) -> Markup:
    """Each published table that it names, with its page in the club's copy."""
    for name, page in scenario.pages:
        title = PUBLISHED.get(name, name.title())
        mention = re.compile(rf"\b{title}\b(?: (?:table|rolls?)\b)?(?! star)", re.IGNORECASE)
        text = Markup(mention.sub(f"\\g<0> (p.\N{NO-BREAK SPACE}{page})", text))
    return text


def passage_of(name: str, **values: object) -> Passage:
    module = _module(name, **values)
    items = tuple(Markup(line.strip()) for line in str(module).splitlines() if line.strip())
    return Passage(getattr(module, "title", ""), getattr(module, "aside", ""), items, hasattr(module, "numbered"))


def phrase(macro: str, *arguments: object) -> Markup:
    return Markup(getattr(_macros("phrases"), macro)(*arguments).strip())


def game_name(scenario: Scenario) -> str:
    return "Pig Tickler" if scenario.solo else "Team Pig Tickler"


def club_phrase(macro: str, *arguments: object) -> Markup:
    return Markup(getattr(_macros("club"), macro)(*arguments).strip())


@cache
def _macros(name: str) -> Any:
    return _module(name)


def _module(name: str, **values: object) -> Any:
    return environment().get_template(f"rules/{name}.jinja").make_module(values)


class Step(NamedTuple):
    heading: Markup
    text: Markup


class Turn(NamedTuple):
    """An activation step by step, and what ends the turn, after the word that leads to it."""

    steps: list[Step]
    ending: tuple[str, Step] | None

    def as_items(self) -> tuple[Markup, ...]:
        steps = [*self.steps, self.ending[1]] if self.ending else self.steps
        return tuple(Markup("<b>{}.</b> {}").format(*step) for step in steps)


def turn(scenario: Scenario) -> Turn:
    module = _module("turn", game=scenario)
    lines = (line.strip().split("|") for line in str(module).splitlines() if line.strip())
    steps = [Step(Markup(heading), with_pages(Markup(text), scenario)) for heading, text in lines]
    return Turn(steps[:-1], (module.ending, steps[-1])) if hasattr(module, "ending") else Turn(steps, None)
