"""Plays one game through, with simple players and seeded dice."""

import math
from collections.abc import Callable, Sequence
from enum import StrEnum
from itertools import chain, product, zip_longest
from typing import NamedTuple

from pigtickler.game import pace as assumed
from pigtickler.game.match import Match
from pigtickler.game.pace import Pace
from pigtickler.game.play import (
    AWAITED,
    BENCH,
    COMING,
    FIELD,
    JOKER,
    OFF,
    OUT,
    WOUNDED,
    Card,
    LancerInPlay,
    Play,
    mended,
)
from pigtickler.game.scenario import Scenario
from pigtickler.game.tables import MOLESTATION, REPAIR, WRECKED, DiceRow, DiceTable, RowEffect
from pigtickler.game.teams import REGULATION_FOUR, Star

MOST_TURNS = 200
_WOUNDS, _RECOVERS, _DIES = (
    DiceRow(0, 0, "", effect=each) for each in (RowEffect.WOUNDED, RowEffect.RECOVERS, RowEffect.DIES)
)
_DOUBLE = 1 / 6
Roll = tuple[DiceRow, bool]  # and whether the dice show a double


class Ending(StrEnum):
    RUMPS = "rumps"
    LEAD = "lead"
    SCORERS = "scorers"
    TURNS = "turns"
    MINUTES = "minutes"
    GOLDEN = "golden"
    FORFEIT = "forfeit"
    NOBODY_LEFT = "nobody-left"
    UNFINISHED = "unfinished"


class Outcome(NamedTuple):
    winner: int | None  # a seat
    ending: Ending
    turns: int  # that were begun
    activations: int


class _GameOverError(Exception):
    pass


def tables_played(game: Scenario) -> dict[str, DiceTable]:
    """Those that a simulation rolls on, by their ids. Ours stands in for a Molestation table that it cannot read."""
    readable = {table.id: table for table in game.tables if table.says_what_each_row_does}
    played = {MOLESTATION.id: readable.get(MOLESTATION.id, MOLESTATION), REPAIR.id: game.table(REPAIR.id)}
    return played | ({"recovery": readable["recovery"]} if "recovery" in readable and not game.wound_points else {})


def roller(table: DiceTable, random: Callable[[], float], bonus: int = 0) -> Callable[[], Roll]:
    (number, sides), highest = table.dice, table.dice.rolls[-1]
    rows = {total: row for row in table.rows for total in range(row.low, row.high + 1)}
    if number > 2:
        return lambda: (rows[min(sum(int(random() * sides) + 1 for _ in range(number)) + bonus, highest)], False)
    throws = product(range(1, sides + 1), repeat=number)
    rolls = [(rows[min(sum(dice) + bonus, highest)], len(set(dice)) < number) for dice in throws]
    return lambda: rolls[int(random() * len(rolls))]


class Simulator:
    """Plays many games of one match. Its loops are plain, since a play-test runs them a million times."""

    def __init__(self, match: Match, pace: Pace, random: Callable[[], float]) -> None:
        self.match, self.game, self.pace, self.random = match, match.scenario, pace, random
        tables = tables_played(self.game)
        self.molest = roller(tables[MOLESTATION.id], random)
        self.repair, self.treat_star = (roller(tables[REPAIR.id], random, bonus) for bonus in (0, 1))
        self.recover = [roller(tables["recovery"], random, bonus) for bonus in (0, 1) if "recovery" in tables]
        minutes = self.game.victory.minutes
        self.last_activation = math.ceil(round(minutes / pace.minutes, 6)) if minutes else None
        self.arrivals = {each.arrives for team in match.teams for each in team.reinforcements}
        self.star_chances = {None: pace.rump} | {each: pace.rump * assumed.STAR_SCORES.get(each, 1) for each in Star}

    def play(self) -> Outcome:
        self.now = now = Play(self.match)
        self.scorers: list[set[LancerInPlay]] = [set() for _ in now.squads]
        self.leaders: list[int] = []  # in a golden rump
        self.activations = self.turn = 0
        self.first = int(self.random() * 2) if self.game.alternating else 0
        now.discards = [*(man for man in now.men if man.fate is FIELD), JOKER]
        try:
            while self.turn < MOST_TURNS:
                self.turn += 1
                self._begin_turn()
                self._activations()
                self._upkeep()
        except _GameOverError as over:
            winner, ending = over.args
            return Outcome(winner, ending, self.turn, self.activations)
        return Outcome(None, Ending.UNFINISHED, self.turn, self.activations)

    def _begin_turn(self) -> None:
        now = self.now
        for man in now.men if self.turn in self.arrivals else ():
            if man.fate is AWAITED and man.lancer.arrives == self.turn:
                man.fate = COMING
                now.discards.append(man)
        now.end_turn(self._shuffled if self.game.uses_deck else self._in_order)

    def _shuffled(self, cards: list[Card]) -> list[Card]:
        random = self.random
        return sorted(cards, key=lambda _: random())

    def _in_order(self, cards: list[Card]) -> list[Card]:
        squads = self.now.squads[self.first :] + self.now.squads[: self.first]
        inside = set(cards)
        places = zip_longest(*([man for man in squad if man in inside] for squad in squads))
        return [*filter(None, chain(*places)), JOKER]

    def _activations(self) -> None:
        now, random, (_, attack, coals, *_), chances = self.now, self.random, self.pace, self.star_chances
        turn_card, goes_off_at = now.turn_card, assumed.GOES_OFF_AT
        while card := turn_card():
            man = card.holder
            if (man is None or man.fate is not FIELD) and not (man := now.actor(card)):
                if self.game.forfeit and self.game.uses_deck and card.holder is None:
                    self._check_forfeit([card.seat])
                continue
            self.activations += 1
            if man.damage >= goes_off_at or man.wounds >= goes_off_at:
                man.fate = OFF
            elif random() < chances[man.lancer.star]:
                self._score(man)
            if random() < attack and (victim := self._enemy_of(man)):
                row, is_double = self.molest()
                now.suffer(victim, row, is_double)
                if row.effect is RowEffect.SCORES:
                    self._score(victim)
            if random() < coals and (victim := self._enemy_of(man)):
                now.suffer(victim, _WOUNDS, self.game.wound_points and random() < _DOUBLE)
            if self.activations == self.last_activation and not self.leaders:
                self._time_is_up(Ending.MINUTES)
                return

    def _enemy_of(self, man: LancerInPlay) -> LancerInPlay | None:
        others = self.now.men if self.game.solo else self.now.squads[1 - man.seat]
        enemies = [each for each in others if each.fate is FIELD and each is not man]
        return enemies[int(self.random() * len(enemies))] if enemies else None

    def _score(self, man: LancerInPlay) -> None:
        scores, seat, victory = self.now.scores, man.seat, self.game.victory
        scores[seat] += 1
        if seat in self.leaders:
            raise _GameOverError(seat, Ending.GOLDEN)
        if self.leaders:
            return
        if victory.rumps and scores[seat] >= victory.rumps:
            raise _GameOverError(seat, Ending.RUMPS)
        if victory.lead and scores[seat] - max(scores[:seat] + scores[seat + 1 :], default=0) >= victory.lead:
            raise _GameOverError(seat, Ending.LEAD)
        if victory.scorers:
            self.scorers[seat].add(man)
            if len(self.scorers[seat]) >= victory.scorers:
                raise _GameOverError(seat, Ending.SCORERS)

    def _upkeep(self) -> None:
        now, game = self.now, self.game
        for man in now.men:
            if man.fate is WOUNDED:
                self._recovery(man)
            elif man.fate is OFF:
                self._repairs(man)
        if game.forfeit and game.alternating:
            self._check_forfeit(range(len(now.squads)))
        if game.solo:
            if all(man.fate is OUT for man in now.men if not self.leaders or man.seat in self.leaders):
                raise _GameOverError(self._ahead(), Ending.NOBODY_LEFT)
        elif beaten := [seat for seat, squad in enumerate(now.squads) if _has_nobody(squad)]:
            raise _GameOverError(self._ahead() if beaten[1:] else 1 - beaten[0], Ending.NOBODY_LEFT)
        if self.turn == game.victory.turns and not self.leaders:
            self._time_is_up(Ending.TURNS)

    def _recovery(self, man: LancerInPlay) -> None:
        is_a_star = man.lancer.star is Star.RECOVERY
        if self.recover:
            row, _ = self.recover[is_a_star]()
        elif (roll := self.random()) < self.pace.lost:
            row = _DIES
        else:
            row = (
                _RECOVERS if roll < self.pace.lost + self.pace.recovers + is_a_star * assumed.STAR_RECOVERS else _WOUNDS
            )
        self.now.suffer(man, row)
        if row.effect is RowEffect.RECOVERS and man.fate is WOUNDED:
            man.fate = BENCH
        elif row.effect is RowEffect.SCORES:
            self._score(man)

    def _repairs(self, man: LancerInPlay) -> None:
        """He makes one roll, for his damage or his wounds, whichever is the worse."""
        if max(man.damage, man.wounds) <= assumed.RETURNS_AT:
            self.now.stop_rolling(man)
            return
        if man.damage >= man.wounds:
            man.damage = mended(man.damage, row := self.repair()[0])
        else:
            row, _ = self.treat_star() if man.lancer.star is Star.RECOVERY else self.repair()
            man.wounds = mended(man.wounds, row)
        if row.puts_out or max(man.damage, man.wounds) >= WRECKED:
            self.now.leave(man, OUT)

    def _check_forfeit(self, seats: Sequence[int]) -> None:
        def is_short(seat: int) -> bool:
            least = REGULATION_FOUR if self.game.regulation else len(self.match.teams[seat].starters)
            return sum(man.fate is not WOUNDED and man.fate is not OUT for man in self.now.squads[seat]) < least

        if short := list(filter(is_short, seats)):
            raise _GameOverError(self._ahead() if short[1:] else 1 - short[0], Ending.FORFEIT)

    def _time_is_up(self, ending: Ending) -> None:
        if (winner := self._ahead()) is not None:
            raise _GameOverError(winner, ending)
        now = self.now
        self.leaders = [seat for seat, score in enumerate(now.scores) if score == max(now.scores)]
        now.discards += now.deck
        now.deck.clear()

    def _ahead(self) -> int | None:
        scores = self.now.scores
        return scores.index(max(scores)) if scores.count(max(scores)) == 1 else None


def _has_nobody(squad: Sequence[LancerInPlay]) -> bool:
    for man in squad:  # noqa: SIM110 - a generator takes three times as long
        if man.fate is not WOUNDED and man.fate is not OUT:
            return False
    return True
