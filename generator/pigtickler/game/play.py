"""A game in progress: who is where, the deck and the score. It is told how the dice fall, and applies the rules."""

from collections import Counter, deque
from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import NamedTuple

from pigtickler.game.match import Match
from pigtickler.game.tables import WRECKED, DiceRow
from pigtickler.game.teams import Lancer, Team


class Man(NamedTuple):
    """A lancer; or a card, and so a place on the field, which is known by the starter who first had it."""

    team: Team
    lancer: Lancer


class Fate(StrEnum):
    FIELD = "field"
    BENCH = "bench"
    WOUNDED = "wounded"
    OUT = "out"


JOKER = None
Card = Man | None


class Play:
    def __init__(self, match: Match, deck: Sequence[Card]) -> None:
        """`deck` is top first."""
        self.scenario, self.teams = match.scenario, match.teams
        self.deck, self.discards = deque(deck), list[Card]()
        self.holders = {man: man for team in match.teams for man in _men(team, team.starters)}
        self.fates = dict.fromkeys(self.holders, Fate.FIELD)
        self.fates |= {man: Fate.BENCH for team in match.teams for man in _men(team, team.substitutes)}
        self.damage = Counter({man: man.lancer.damage for man in self.fates})
        self.wounds = Counter[Man]()
        self.scores = {team: team.head_start for team in match.teams}

    def turn_card(self) -> Card:
        self.discards.append(card := self.deck.popleft())
        return card

    def actor(self, card: Man) -> Man | None:
        """Whoever holds the card. The first fit substitute fills an empty place; with none, it is skipped."""
        if card not in self.holders and (bench := self.men(card.team, Fate.BENCH)):
            self.holders[card], self.fates[bench[0]] = bench[0], Fate.FIELD
        return self.holders.get(card)

    def score(self, man: Man) -> None:
        self.scores[man.team] += 1

    def suffer(self, man: Man, row: DiceRow, is_double: bool = False) -> None:
        """A row of a table, with only those effects that the options in force have."""
        game = self.scenario
        if row.scores:
            self.score(man)
        if game.unicycle_damage and row.damage is not None:
            self.damage[man] = 0 if row.damage == "clear" else max(self.damage[man] + row.damage, 0)
        if game.wound_points and row.wounds:
            self.wounds[man] += 2 if is_double else row.wounds
        if row.resigns or max(self.damage[man], self.wounds[man]) >= WRECKED:
            self._leave(man, Fate.OUT)
        elif row.wounds and not game.wound_points:
            self._leave(man, Fate.WOUNDED)

    def recover(self, man: Man) -> None:
        self.fates[man] = Fate.BENCH

    def end_turn(self, shuffled: Callable[[list[Card]], list[Card]]) -> None:
        self.deck.extend(shuffled(self.discards))
        self.discards = []

    def men(self, team: Team, fate: Fate) -> list[Man]:
        return [man for man, own in self.fates.items() if man.team is team and own is fate]

    def _leave(self, man: Man, fate: Fate) -> None:
        self.fates[man] = fate
        self.holders = {card: holder for card, holder in self.holders.items() if holder != man}


def _men(team: Team, lancers: Sequence[Lancer]) -> list[Man]:
    return [Man(team, lancer) for lancer in lancers]
