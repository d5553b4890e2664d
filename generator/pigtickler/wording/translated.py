"""Puts the words of built-in scenarios, and default names, into the language of the paper."""

from dataclasses import replace
from typing import Any, TypeVar, cast

from pigtickler.core.language import ENGLISH, Language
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

    def in_language(value: object) -> Any:
        if isinstance(value, str):
            return language.text(value)
        if isinstance(
            value, Field | Side | ClubRule | Feat | TurnEvent | EventCard | Terrain | DiceTable | DiceRow | Scenario
        ):
            return type(value)(*map(in_language, value))
        return tuple(map(in_language, value)) if type(value) is tuple else value

    return thing if language is ENGLISH else cast(Worded, in_language(thing))


def translated_team(language: Language, team: Team) -> Team:
    if language is ENGLISH:
        return team
    return replace(team, name=language.text(team.name), side=team.side and translated(language, team.side))
