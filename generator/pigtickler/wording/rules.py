"""The rules in words. Each has one template in `templates/rules`, whichever aid prints it.

A template sets a `title` and perhaps an `aside`, and opens each item with <li>. `game` is the scenario.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from operator import attrgetter
from typing import Any, NamedTuple

from markupsafe import Markup

from pigtickler.core.caching import ByIdentity
from pigtickler.core.language import Language
from pigtickler.game.scenario import Scenario
from pigtickler.wording.templates import environment, on_one_line
from pigtickler.wording.terms import page_of

_ITEM = re.compile(r'<li(?: id="([\w -]+)")?( class="ruling")?>')
_PAGES = {
    "manoeuvre_page": "manoeuvre", "hit_page": "hit", "recovery_page": "recovery", "coals_page": "hot-coals",
    "molestation_page": "molestation", "collision_page": "collision",
}  # fmt: skip


class Ruling(Markup):
    """An item that we decided ourselves. It is set with a bar down its side, so that nobody takes it for a rule."""


class Passage(NamedTuple):
    """A passage with no items does not apply to the scenario."""

    title: str
    aside: str
    items: tuple[str, ...]
    numbered: bool = False
    ids: tuple[str, ...] = ()  # of its items, where the template gives them


def passage(language: Language, name: str, game: Scenario, **values: object) -> Passage:
    return _passage(language, name, ByIdentity(game), **values)


@lru_cache(maxsize=256)
def _passage(language: Language, name: str, game: ByIdentity[Scenario], **values: object) -> Passage:
    return passage_of(language, name, game=game.value, **_pages(language, game.value), **values)


def passage_for_all(language: Language, name: str, games: Sequence[Scenario], **values: object) -> Passage:
    """A passage about several games at once. Its template can ask whether any `has` an option, or `all_have`."""

    def has(option: str, among: Callable[[Iterable[object]], bool] = any) -> bool:
        return among(map(attrgetter(option), games))

    tests = {"has": has, "all_have": partial(has, among=all)}
    return passage_of(language, name, games=games, **tests, **_pages(language, games[0]), **values)


def _pages(language: Language, game: Scenario) -> dict[str, str]:
    return {variable: page_of(language, game, table) for variable, table in _PAGES.items()}


def passage_of(language: Language, name: str, **values: object) -> Passage:
    module = _module(language, name, **values)
    _, *pieces = _ITEM.split(str(module))
    found = zip(pieces[::3], pieces[1::3], map(on_one_line, pieces[2::3]), strict=True)
    items = [(name or "", Ruling(text) if is_ruling else text) for name, is_ruling, text in found if text]
    title, aside = (on_one_line(getattr(module, part, "")).unescape() for part in ("title", "aside"))
    ids, texts = zip(*items, strict=True) if items else ((), ())
    return Passage(title, aside, texts, hasattr(module, "numbered"), ids)


def phrase(language: Language, macro: str, *arguments: object) -> Markup:
    return on_one_line(getattr(_macros(language, "phrases"), macro)(*arguments))


def club_phrase(language: Language, macro: str, *arguments: object) -> Markup:
    return on_one_line(getattr(_macros(language, "club"), macro)(*arguments))


@lru_cache(maxsize=8)
def _macros(language: Language, name: str) -> Any:
    return _module(language, name)


def _module(language: Language, name: str, **values: object) -> Any:
    return environment(language).get_template(f"rules/{name}.jinja").make_module(values)


class Step(NamedTuple):
    heading: Markup
    text: Markup


class Turn(NamedTuple):
    """An activation step by step, and what ends the turn."""

    steps: list[Step]
    ending: Step | None

    def as_items(self) -> tuple[Markup, ...]:
        return tuple(Markup("<b>{}.</b> {}").format(*step) for step in (*self.steps, self.ending) if step)


def turn(language: Language, game: Scenario) -> Turn:
    found = passage(language, "turn", game)
    halves = (str(item).removeprefix("<h3>").split("</h3> ") for item in found.items)
    steps = {name: Step(*map(Markup, each)) for name, each in zip(found.ids, halves, strict=True)}
    ending = steps.pop("end", None)
    return Turn(list(steps.values()), ending)
