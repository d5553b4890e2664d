"""The rules in words. Each has one template in `templates/rules`, whichever aid prints it.

A template sets a `title` and perhaps an `aside`, and opens each item with <li>. `game` is the scenario.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple

from markupsafe import Markup

from pigtickler.core.caching import ByIdentity
from pigtickler.core.language import Language
from pigtickler.game.scenario import Scenario
from pigtickler.wording.cards import with_marks
from pigtickler.wording.templates import environment, on_one_line
from pigtickler.wording.terms import page_of

_ITEM = re.compile(r'<li(?: id="([\w -]*)")?(?: class="(ruling|copy|blank)")?>')
_HEADING = re.compile("<h3>(.*?)</h3> ?")
_KEPT_BREAK = "\N{LINE SEPARATOR}"  # a line break of the user's, while a template's own are taken out
_PAGES = {
    "manoeuvre_page": "manoeuvre", "hit_page": "hit", "recovery_page": "recovery", "coals_page": "hot-coals",
    "molestation_page": "molestation", "collision_page": "collision",
}  # fmt: skip


class Ruling(Markup):
    """An item that we decided ourselves. It is set with a bar down its side, so that nobody takes it for a rule."""


class Copied(Markup):
    """An item in the club's own words, from its copy of the published game. It has a bar of another colour."""


class Blank(Markup):
    """Where the club has typed nothing. A card has lines to write on, and any other sheet leaves it out."""


class Passage(NamedTuple):
    """A passage with no items does not apply to the scenario."""

    title: str
    aside: str
    items: tuple[str, ...]
    numbered: bool = False
    ids: tuple[str, ...] = ()  # of its items, where the template gives them


def passage(language: Language, name: str, game: Scenario, in_full: bool = False, **values: object) -> Passage:
    """A sheet for the table has only the rulings that a player needs mid-game. The rulebook has them `in_full`."""
    return _passage(language, name, ByIdentity(game), in_full=in_full, **values)


@lru_cache(maxsize=256)
def _passage(language: Language, name: str, game: ByIdentity[Scenario], **values: object) -> Passage:
    copy = {step: with_marks(words.replace("\n", _KEPT_BREAK)) for step, words in game.value.published}
    return passage_of(language, name, game=game.value, copy=copy, **_pages(language, game.value), **values)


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
    items = _labelled(language, zip(pieces[::3], pieces[1::3], map(on_one_line, pieces[2::3]), strict=True))
    title, aside = (on_one_line(getattr(module, part, "")).unescape() for part in ("title", "aside"))
    ids, texts = zip(*items, strict=True) if items else ((), ())
    return Passage(title, aside, texts, hasattr(module, "numbered"), ids)


def _labelled(language: Language, found: Iterable[tuple[str, str, Markup]]) -> list[tuple[str, Markup]]:
    """Takes each item's id, class and text. Rulings that follow one another share a label, as do a step's copies."""
    items: list[tuple[str, Markup]] = []
    for (name, kind), alike in groupby((each for each in found if each[2] or each[1] == "blank"), itemgetter(0, 1)):
        texts = [text.replace(_KEPT_BREAK, "\n") for *_, text in alike]
        if kind == "ruling":
            texts = [Ruling(language._("<i>Our ruling:</i> %(sentences)s", sentences=Markup(" ").join(texts)))]
        elif kind == "copy":
            is_marked = any(each == (name or "") and isinstance(text, Copied) for each, text in items)
            first = texts[0] if is_marked else language._("<i>From your copy:</i> %(words)s", words=texts[0])
            texts = list(map(Copied, (first, *texts[1:])))
        items += [(name or "", Blank() if kind == "blank" else text) for text in texts]
    return items


def steps(language: Language, name: str, game: Scenario) -> dict[str, Passage]:
    """A passage in parts, by the ids of its items. Each part opens with its heading."""
    whole, parts = passage(language, name, game), dict[str, Passage]()
    for step, own in groupby(zip(whole.ids, whole.items, strict=True), itemgetter(0)):
        first, *others = (item for _, item in own)
        _, title, rest = map(Markup, _HEADING.split(first))
        parts[step] = Passage(title.unescape(), "", (*filter(None, [rest]), *others))
    return parts


def phrase(language: Language, macro: str, game: Scenario, *figures: int) -> Markup:
    return _phrase(language, macro, ByIdentity(game), *figures)


@lru_cache(maxsize=64)
def _phrase(language: Language, macro: str, game: ByIdentity[Scenario], *figures: int) -> Markup:
    return on_one_line(getattr(_macros(language, "phrases"), macro)(game.value, *figures))


def club_phrase(language: Language, macro: str, *arguments: object) -> Markup:
    return on_one_line(getattr(_macros(language, "club"), macro)(*arguments))


@lru_cache(maxsize=8)
def _macros(language: Language, name: str) -> Any:
    return _module(language, name)


def _module(language: Language, name: str, **values: object) -> Any:
    return environment(language).get_template(f"rules/{name}.jinja").make_module(values)


class Step(NamedTuple):
    heading: str
    text: str


class Turn(NamedTuple):
    """An activation step by step, and what ends the turn."""

    steps: list[Step]
    ending: Step | None

    def as_items(self) -> tuple[Markup, ...]:
        return tuple(Markup("<b>{}.</b> {}").format(*step) for step in (*self.steps, self.ending) if step)


def turn(language: Language, game: Scenario) -> Turn:
    found = {name: Step(each.title, *each.items) for name, each in steps(language, "turn", game).items()}
    ending = found.pop("end", None)
    return Turn(list(found.values()), ending)
