"""Which cards are in a deck. Composing them is also how we learn that one does not fit."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pigtickler.aids.cards.cameo import cameo
from pigtickler.aids.cards.classic import classic
from pigtickler.aids.cards.face import BlankCard, CardRole, DoesNotFitError, Face
from pigtickler.aids.cards.numeral import numeral
from pigtickler.aids.cards.specials import event, joker
from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.printing import DeckSetup, EventCard, Theme
from pigtickler.core.problems import Place, ProblemError, Report, refusal
from pigtickler.game.teams import Lancer, Team
from pigtickler.press.sketch import Sketch
from pigtickler.wording.rules import Passage

_THEMES: dict[Theme, Callable[[Face], Sketch]] = {Theme.CLASSIC: classic, Theme.NUMERAL: numeral, Theme.CAMEO: cameo}
_SOLO_BAND = "Every lancer for himself"


class Card(NamedTuple):
    face: Sketch
    label: str


class Deck(NamedTuple):
    blank: BlankCard
    setup: DeckSetup
    cards: list[Card]
    bench: list[Card]  # substitutes' cards, which are not shuffled in


class DeckContents(NamedTuple):
    """Who gets a card, and how many Jokers go with them."""

    teams: Sequence[Team]
    checklist: Passage
    jokers: int = 1
    solo: bool = False
    events: Sequence[EventCard] = ()  # the scenarios' own


def compose_deck(house: HouseStyle, setup: DeckSetup, contents: DeckContents, report: Report) -> Deck:
    blank = BlankCard(house, setup.size)
    _check_count(setup, contents)
    jokers = _jokers(blank, setup, contents)
    role = CardRole.SOLO if contents.solo else CardRole.STARTER
    cards, bench = [], []
    for team in contents.teams:
        for lancer in team.card_holders:
            with report.catching():
                cards.append(_lancer_card(blank, setup, team, lancer, role))
        for lancer in team.substitutes if setup.substitutes else ():
            with report.catching():
                bench.append(_lancer_card(blank, setup, team, lancer, CardRole.SUBSTITUTE))
    cards += jokers
    for extra in (*contents.events, *setup.extra_cards):
        try:
            cards += [Card(event(blank, extra).shared(), extra.title)] * extra.copies
        except DoesNotFitError:
            report.add(_too_long(f"The card {extra.title}", extra.source.at("text", "title"), setup).problems)
    if setup.copies > 1:
        for card in cards + bench:
            card.face.shared()
    return Deck(blank, setup, cards * setup.copies, bench * setup.copies)


def _check_count(setup: DeckSetup, contents: DeckContents) -> None:
    lancers = sum(len(team.lancers if setup.substitutes else team.card_holders) for team in contents.teams)
    total = (
        lancers + contents.jokers + sum(extra.copies for extra in (*contents.events, *setup.extra_cards))
    ) * setup.copies
    place = setup.source.keys.get("copies") or setup.source.keys.get("extra_cards")
    place = place or next((card.source.at("count") for card in contents.events), None)
    if place or contents.teams:
        fix = f"this deck would have {total:,}: print fewer copies or fewer cards."
        limits.enforce(total, limits.CARDS, "cards", place or contents.teams[-1].source.place, fix)


def _jokers(blank: BlankCard, setup: DeckSetup, contents: DeckContents) -> list[Card]:
    """They come first: if a Joker or a card with no names does not fit, the size is at fault and not a name."""
    try:
        for team in contents.teams[:1]:
            _THEMES[setup.theme](Face(blank, "Team", team.livery, Lancer(1), CardRole.STARTER))
        return [Card(joker(blank, contents.checklist).shared(), "Joker")] * contents.jokers if contents.jokers else []
    except DoesNotFitError:
        message = f"A card of {setup.size} is too small for its text, even at 7 pt."
        raise refusal(Code.DOES_NOT_FIT, setup.source.at("size"), message, "use mini (44x67) or larger.") from None


def _lancer_card(blank: BlankCard, setup: DeckSetup, team: Team, lancer: Lancer, role: CardRole) -> Card:
    face = Face(blank, _SOLO_BAND if role is CardRole.SOLO else team.name, team.livery, lancer, role)
    try:
        return Card(_THEMES[setup.theme](face), f"{team.name} {lancer.number}")
    except DoesNotFitError:
        culprit = lancer if len(lancer.name) >= len(team.name) else team
        raise _too_long(f"The name {culprit.name}", culprit.source.at("name"), setup) from None


def _too_long(what: str, place: Place, setup: DeckSetup) -> ProblemError:
    message = f"{what} does not fit a card of {setup.size}, even at 7 pt."
    return refusal(Code.DOES_NOT_FIT, place, message, "shorten it, or choose a larger size under deck.")
