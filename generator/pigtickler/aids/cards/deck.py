"""Which cards are in a deck. Composing them is also how we learn that one does not fit."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pigtickler.aids.cards.cameo import cameo
from pigtickler.aids.cards.classic import classic
from pigtickler.aids.cards.face import Blank, DoesNotFitError, Face
from pigtickler.aids.cards.numeral import numeral
from pigtickler.aids.cards.specials import event, joker
from pigtickler.aids.look import Look
from pigtickler.aids.wording import Passage
from pigtickler.basics import limits
from pigtickler.basics.printing import DeckSetup
from pigtickler.basics.problems import Place, ProblemError, Report
from pigtickler.game.teams import Lancer, Team
from pigtickler.press.sketch import Sketch

_THEMES: dict[str, Callable[[Face], Sketch]] = {"classic": classic, "numeral": numeral, "cameo": cameo}
_SOLO_BAND = "Every lancer for himself"


class Card(NamedTuple):
    face: Sketch
    label: str


class Deck(NamedTuple):
    blank: Blank
    setup: DeckSetup
    cards: list[Card]
    bench: list[Card]  # substitutes' cards, which are not shuffled in


class Makeup(NamedTuple):
    """Who gets a card, and how many Jokers go with them."""

    teams: Sequence[Team]
    checklist: Passage
    jokers: int = 1
    solo: bool = False


def compose_deck(look: Look, setup: DeckSetup, makeup: Makeup, report: Report) -> Deck:
    blank = Blank(look, setup.size)
    _check_count(setup, makeup)
    jokers = _jokers(blank, setup, makeup)
    role = "solo" if makeup.solo else "starter"
    cards, bench = [], []
    for team in makeup.teams:
        for lancer in team.starters:
            with report.catching():
                cards.append(_lancer_card(blank, setup, team, lancer, role))
        for lancer in team.substitutes if setup.substitutes else ():
            with report.catching():
                bench.append(_lancer_card(blank, setup, team, lancer, "substitute"))
    cards += jokers
    for extra in setup.extra_cards:
        try:
            cards += [Card(event(blank, extra).shared(), extra.title)] * extra.copies
        except DoesNotFitError:
            report.add([_too_long(f"The card {extra.title}", extra.source.at("text", "title"), setup).problem])
    if setup.copies > 1:
        for card in cards + bench:
            card.face.shared()
    return Deck(blank, setup, cards * setup.copies, bench * setup.copies)


def _check_count(setup: DeckSetup, makeup: Makeup) -> None:
    lancers = sum(len(team.lancers if setup.substitutes else team.starters) for team in makeup.teams)
    total = (lancers + makeup.jokers + sum(extra.copies for extra in setup.extra_cards)) * setup.copies
    place = setup.source.keys.get("copies") or setup.source.keys.get("extra_cards")
    if place or makeup.teams:
        fix = f"this deck would have {total:,}: print fewer copies or fewer cards."
        limits.enforce(total, limits.CARDS, "cards", place or makeup.teams[-1].source.place, fix)


def _jokers(blank: Blank, setup: DeckSetup, makeup: Makeup) -> list[Card]:
    """They come first: if a Joker or a card with no names does not fit, the size is at fault and not a name."""
    try:
        for team in makeup.teams[:1]:
            _THEMES[setup.theme](Face(blank, "Team", team.livery, Lancer(1), "starter"))
        return [Card(joker(blank, makeup.checklist).shared(), "Joker")] * makeup.jokers if makeup.jokers else []
    except DoesNotFitError:
        message = f"A card of {setup.size} is too small for its text, even at 7 pt."
        raise ProblemError("does-not-fit", setup.source.at("size"), message, "use mini (44x67) or larger.") from None


def _lancer_card(blank: Blank, setup: DeckSetup, team: Team, lancer: Lancer, role: str) -> Card:
    face = Face(blank, _SOLO_BAND if role == "solo" else team.name, team.livery, lancer, role)
    try:
        return Card(_THEMES[setup.theme](face), f"{team.name} {lancer.number}")
    except DoesNotFitError:
        culprit = lancer if len(lancer.name) >= len(team.name) else team
        raise _too_long(f"The name {culprit.name}", culprit.source.at("name"), setup) from None


def _too_long(what: str, place: Place, setup: DeckSetup) -> ProblemError:
    message = f"{what} does not fit a card of {setup.size}, even at 7 pt."
    return ProblemError("does-not-fit", place, message, "shorten it, or choose a larger size under deck.")
