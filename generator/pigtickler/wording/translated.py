"""Puts the words of built-in scenarios, and default names, into the language of the paper."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar, cast

from pigtickler.core.language import ENGLISH, Language, Phrase, Wording
from pigtickler.core.printing import EventCard
from pigtickler.game.club_rules import ClubRule, Feat, TurnEvent
from pigtickler.game.field import Field
from pigtickler.game.scenario import Scenario
from pigtickler.game.tables import DiceRow, DiceTable
from pigtickler.game.teams import Side, Team
from pigtickler.game.terrain import Terrain

Worded = TypeVar("Worded", Scenario, Side)


def translated(language: Language, thing: Worded) -> Worded:
    """A copy with every `Phrase` in it, or in its parts, in that language."""
    return thing if language is ENGLISH else _with_each_text(thing, lambda _, text: language.text(text))


def translated_team(language: Language, team: Team) -> Team:
    if language is ENGLISH:
        return team
    return replace(team, name=language.text(team.name), side=team.side and translated(language, team.side))


def wording_of(language: Language, scenario: Scenario) -> Wording:
    """What this language makes of a scenario, for a league's record."""
    texts = {}

    def note(place: str, text: str) -> str:
        if (words := language.text(text)) != text:
            texts[place] = words
        return text

    if language is not ENGLISH:
        _with_each_text(scenario, note)
    return Wording(language.key, tuple(texts.items()))


def as_recorded(language: Language, scenario: Scenario, wordings: Sequence[Wording]) -> Scenario:
    """A scenario in its recorded words: those in this language, or else the last. With none, it is translated."""
    if not wordings:
        return translated(language, scenario)
    texts = dict(next((each for each in wordings if each.language == language.key), wordings[-1]).texts)

    def recorded(place: str, text: str) -> str:
        return texts.get(place, str(text) if isinstance(text, Phrase) else text)

    return _with_each_text(scenario, recorded)


def _with_each_text(thing: Worded, change: Callable[[str, str], str]) -> Worded:
    """`change` takes each text's place, such as "special_rules.1.title", and the text. Records keep those places."""

    def changed(value: object, place: str) -> Any:
        if isinstance(value, str):
            return change(place[1:], value)
        if isinstance(
            value, Field | Side | ClubRule | Feat | TurnEvent | EventCard | Terrain | DiceTable | DiceRow | Scenario
        ):
            return type(value)(*map(changed, value, (f"{place}.{name}" for name in value._fields)))
        if type(value) is tuple:
            return tuple(changed(each, f"{place}.{number}") for number, each in enumerate(value, 1))
        return value

    return cast(Worded, changed(thing, ""))
