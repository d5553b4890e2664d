"""A game in progress: who is where, the deck and the score. It is told how the dice fall, and applies the rules."""

from collections import deque
from collections.abc import Callable
from enum import Enum

from pigtickler.game.match import Match
from pigtickler.game.tables import WRECKED, DiceRow, RowEffect
from pigtickler.game.teams import Lancer, Team


class Fate(Enum):
    FIELD = "field"
    OFF = "off"  # for repairs or treatment, and still rolling
    COMING = "coming"  # on, when his card is next turned
    AWAITED = "awaited"  # a reinforcement
    BENCH = "bench"
    WOUNDED = "wounded"
    OUT = "out"


FIELD, OFF, COMING, AWAITED, BENCH, WOUNDED, OUT = Fate


class LancerInPlay:
    """A lancer in play. One who has a card of his own also stands for that card, whoever comes to hold it."""

    __slots__ = ("card", "damage", "fate", "holder", "lancer", "seat", "team", "wounds")

    def __init__(self, team: Team, seat: int, lancer: Lancer, fate: Fate) -> None:
        self.team, self.seat, self.lancer, self.fate = team, seat, lancer, fate
        self.damage, self.wounds = lancer.damage, 0
        self.card: LancerInPlay | None = None if fate is BENCH else self  # the one that he holds
        self.holder = self.card  # of his own


JOKER = None
Card = LancerInPlay | None


class Play:
    def __init__(self, match: Match) -> None:
        self.scenario = match.scenario
        self.squads = [
            [
                LancerInPlay(team, seat, lancer, fate)
                for fate, lancers in ((FIELD, team.starters), (AWAITED, team.reinforcements), (BENCH, team.substitutes))
                for lancer in lancers
            ]
            for seat, team in enumerate(match.teams)
        ]
        self.men = [man for squad in self.squads for man in squad]
        self.scores = [team.head_start for team in match.teams]
        self.deck, self.discards = deque[Card](), list[Card]()  # the top first

    def turn_card(self) -> Card:
        self.discards.append(card := self.deck.popleft())
        return card

    def actor(self, card: LancerInPlay) -> LancerInPlay | None:
        """The lancer who goes on this card. The first fit substitute fills an empty place; with none, it is skipped."""
        holder = card.holder
        if holder is None or (holder.fate is OFF and self.scenario.substitute_for_repairs):
            for man in self.squads[card.seat]:
                if man.fate is BENCH:
                    if holder:
                        holder.card = None
                    man.fate, man.card, card.holder = FIELD, card, man
                    return man
        if holder is None or holder.fate is OFF:
            return None
        holder.fate = FIELD
        return holder

    def suffer(self, man: LancerInPlay, row: DiceRow, is_double: bool = False) -> None:
        """A row of a table, with only those effects that the options in force have. Its rump is for the caller."""
        game = self.scenario
        if row.damage is not None and game.unicycle_damage:
            man.damage = mended(man.damage, row)
        if row.is_a_wound and game.wound_points:
            man.wounds += row.wounds or 1 + is_double
        if row.effect is RowEffect.DIES and game.solo:
            self.scores[man.seat] = 0
        if row.puts_out or man.damage >= WRECKED or man.wounds >= WRECKED:
            self.leave(man, OUT)
        elif row.is_a_wound and not game.wound_points:
            self.leave(man, WOUNDED)

    def leave(self, man: LancerInPlay, fate: Fate) -> None:
        if man.card:
            man.card.holder = None
        man.fate, man.card = fate, None

    def stop_rolling(self, man: LancerInPlay) -> None:
        man.fate = COMING if man.card else BENCH

    def end_turn(self, shuffled: Callable[[list[Card]], list[Card]]) -> None:
        self.deck.extend(shuffled(self.discards))
        self.discards = []


def mended(points: int, row: DiceRow) -> int:
    return 0 if row.damage == "clear" else max(points + (row.damage or 0), 0)
