"""Which cards are in a deck."""

from collections.abc import Sequence
from typing import NamedTuple

from pigtickler.aids.cards.arranging import BlankCard
from pigtickler.aids.cards.card_maker import Card, CardMaker
from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.aids.components.riders import riders
from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.printing import DeckSetup, EventCard
from pigtickler.core.problems import Report, refusal
from pigtickler.core.themes import CardKind
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Team
from pigtickler.press.sketch import Sketch
from pigtickler.wording.cards import CardWords, joker_steps


class DeckContents(NamedTuple):
    """Who gets a card, the games that it is for, and how many Jokers go with them."""

    teams: Sequence[Team]
    scenarios: Sequence[Scenario] = ()
    jokers: int = 0
    events: Sequence[EventCard] = ()  # the scenarios' own
    title: str = ""  # of the night or the league, for the box

    @property
    def sets_of_events(self) -> int:
        """Each game that is played at once has its Joker, and its own event cards."""
        return max(self.jokers, 1)

    @property
    def solo(self) -> bool:
        return any(each.solo for each in self.scenarios)


class Pile(NamedTuple):
    """Cards that are kept together, and have one back."""

    title: str
    prefix: str  # of the names of its pictures
    cards: list[Card]
    back: Sketch
    back_kind: CardKind = CardKind.BACK


class Deck(NamedTuple):
    blank: BlankCard
    setup: DeckSetup
    contents: DeckContents
    words: CardWords
    shuffled: Pile
    bench: Pile
    aids: Pile

    @property
    def piles(self) -> list[Pile]:
        return [pile for pile in (self.shuffled, self.bench, self.aids) if pile.cards]

    @property
    def size(self) -> int:
        return sum(len(pile.cards) for pile in self.piles)


def compose_deck(house: HouseStyle, setup: DeckSetup, contents: DeckContents, report: Report) -> Deck:
    spare = _spare_places(setup, contents)
    maker = CardMaker(house, setup, report)
    # These come first: if a card with no names on it does not fit, the size or the theme is at fault.
    for team in contents.teams[:1]:
        maker.card(CardKind.LANCER, {"team": "Team", "number": "1", "livery": team.livery})
    jokers = [maker.joker(joker_steps(*contents.scenarios))] * contents.jokers if contents.jokers else []
    back = aid_back = maker.back()
    cards, bench, aids, solo = [], [], [], contents.solo
    for team in contents.teams:
        looks = riders(team)
        for lancer in team.card_holders:
            with report.catching():
                cards.append(maker.lancer(team, lancer, looks, solo))
        for lancer in team.substitutes if setup.substitutes else ():
            with report.catching():
                bench.append(maker.lancer(team, lancer, looks, solo, on_the_bench=True))
    cards += jokers
    events = []
    for extra in (*contents.events, *setup.extra_cards):
        with report.catching():
            events += [maker.event(extra)] * extra.copies
    cards += events * contents.sets_of_events
    if spare:
        from pigtickler.aids.cards.aid_cards import aid_cards

        aids, aid_back = aid_cards(maker, contents.teams, contents.scenarios, spare), maker.card(CardKind.AID_BACK, {})
    if setup.copies > 1:
        for card in cards + bench:
            card.face.shared()
    return Deck(
        maker.blank,
        setup,
        contents,
        maker.words,
        Pile(house._("Initiative deck"), "", cards * setup.copies, back),
        Pile(house._("Substitutes’ cards"), "substitute-", bench * setup.copies, back),
        Pile(house._("Rule and tracker cards"), "aid-", aids * setup.copies, aid_back.shared(), CardKind.AID_BACK),
    )


def _spare_places(setup: DeckSetup, contents: DeckContents) -> int:
    """How many `fill` asks for, in each copy. A deck that is too large is refused before any card is made."""
    lancers = sum(len(team.lancers if setup.substitutes else team.card_holders) for team in contents.teams)
    events = sum(extra.copies for extra in (*contents.events, *setup.extra_cards))
    each = lancers + contents.jokers + events * contents.sets_of_events
    total, keys = max(each, setup.fill) * setup.copies, setup.source.keys
    place = keys.get("copies") or keys.get("extra_cards")
    place = place or next((card.source.at("count") for card in contents.events), None)
    if place or contents.teams:
        fix = f"this deck would have {total:,}: print fewer copies or fewer cards."
        limits.enforce(total, limits.CARDS, "cards", place or contents.teams[-1].source.place, fix)
    if 0 < setup.fill < each and "fill" not in setup.from_the_club:
        message = f"This deck has {each} cards already, and so cannot be filled to {setup.fill}."
        raise refusal(
            Code.BAD_VALUE, setup.source.at("fill"), message, f"ask for {each} or more, or take some cards out."
        )
    return max(setup.fill - each, 0)
