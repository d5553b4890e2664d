"""The phrases on the cards, any of which a club may change."""

import re
from collections.abc import Mapping, Sequence

from markupsafe import Markup, escape

from pigtickler.core.bundled import CARD_CONTEXT, card_phrases
from pigtickler.core.language import Language
from pigtickler.core.pictograms import pictogram
from pigtickler.core.themes import PLACEHOLDER
from pigtickler.game.liveries import EMBLEMS
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Lancer, Star

_BOLD = re.compile(r"\*\*(.+?)\*\*", re.DOTALL)
_ICONS = {"rump": "cup", "damage": "damage", "wound": "cross", "joker": "joker"} | {name: name for name in EMBLEMS}
_ICON = re.compile(f":({'|'.join(_ICONS)}):", re.IGNORECASE | re.ASCII)
_LONGEST_TWICE = 16  # characters; a longer name is not said again beside its star


def with_icons(text: str) -> str:
    """Turns each :name: of an icon into the icon. Anything else between colons stays as it was typed."""
    return _ICON.sub(lambda found: pictogram(_ICONS[found[1].lower()]), text) if ":" in text else text


def with_marks(text: str) -> str:
    """A user's text for a card, with its icons. It is Markup if it has **bold** in it."""
    text = with_icons(text)
    return _bolded(text) if "**" in text else text


def _bolded(text: str) -> Markup:
    return Markup(_BOLD.sub(r"<b>\1</b>", str(escape(text))))


def filled(template: str, values: Mapping[str, object]) -> str:
    """Markup if it has **bold** in it. The values are always text, whatever is in them."""
    template = with_icons(template)
    pieces: list[object] = [*PLACEHOLDER.split(template)]
    pieces[1::2] = [values.get(str(name), "") for name in pieces[1::2]]
    if "**" not in template and Markup not in map(type, pieces[1::2]):
        return "".join(map(str, pieces))
    return Markup(PLACEHOLDER.sub(lambda found: escape(values.get(found[1], "")), str(_bolded(template))))


class CardWords:
    def __init__(self, language: Language, changed: Mapping[str, str]) -> None:
        self._phrases = {key: language.lookup(text, CARD_CONTEXT) for key, text in card_phrases().items()} | dict(
            changed
        )

    def say(self, key: str, **values: object) -> str:
        return filled(self._phrases[key], values)

    def fixed(self) -> dict[str, str]:
        """The phrases that need nothing filled in."""
        return {key: self.say(key) for key, phrase in card_phrases().items() if not PLACEHOLDER.search(phrase)}

    def star(self, lancer: Lancer) -> str:
        """A card passes to a substitute and a star does not, so it says whose it is."""
        if not lancer.star:
            return ""
        key = "star" if 0 < len(lancer.name) <= _LONGEST_TWICE else "star_unnamed"
        return self.say(key, name=lancer.name, bonus=self.say(f"bonus_{lancer.star}"))


def star_bonus(language: Language, star: Star) -> str:
    return language.lookup(card_phrases()[f"bonus_{star}"], CARD_CONTEXT)


def rule_card_keys(scenarios: Sequence[Scenario]) -> list[str]:
    """The keys of the phrases for the rules in force."""
    return list(dict.fromkeys(f"rule_{name}" for game in scenarios for name, holds in _rules(game).items() if holds))


def _rules(game: Scenario) -> dict[str, object]:
    return {
        "turn": True,
        "wounds": not (game.solo or game.wound_points),
        "damage": game.unicycle_damage,
        "wound_points": game.wound_points,
        "stars": game.star_players,
        "stokers": game.two_stokers and not game.solo,
        "solo_stokers": game.two_stokers and not game.bribes,
        "solo_bribes": game.solo and game.bribes,
        "forfeit": game.forfeit,
    }


def joker_steps(*scenarios: Scenario) -> tuple[str, ...]:
    """The keys of the phrases on a Joker that serves all of these."""
    upkeep, *others = dict.fromkeys(map(_upkeep, scenarios))
    return ("shuffle", "put_under", *(("upkeep_by_round",) if others else upkeep))


def _upkeep(game: Scenario) -> tuple[str, ...]:
    steps = []
    if not game.wound_points:
        steps.append("recovery")
    elif not game.solo:
        steps.append("treatment")
    if game.unicycle_damage and not game.solo:
        steps.append("repairs")
    return (*steps, "upkeep_and_track" if game.marked_turns else "upkeep")
