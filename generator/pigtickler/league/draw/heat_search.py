"""Searches for heats in which few pairs meet twice, and then for small heats to be shared out evenly.

A league with no record is drawn again each time that it is read, so the same question must always get the same answer.
"""

import random
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

Heats = tuple[tuple[int, ...], ...]  # of one round, by the lancers' numbers from 0

_SEATS_A_STEP = 8  # whose swaps are weighed
_TABU_STEPS = 4, 12  # for which a swap may not be undone: the fewest and the most
_A_REPEAT = 10_000  # outweighs any sharing of small heats
_EFFORT, _EFFORT_A_LANCER = 40_000, 4_500  # in swaps weighed
_PATIENCE = 25_000  # swaps weighed with no gain, once no pair meets twice


def shuffled_heats(lancers: Sequence[int], most: int, seed: int) -> Heats:
    """As few as will hold them, the larger first. Nobody rides alone."""
    chance = random.Random(seed).random
    order, count = sorted(lancers, key=lambda _: chance()), -(-len(lancers) // most) if lancers[1:] else 0
    return tuple(tuple(order[heat::count]) for heat in range(count))


@lru_cache(maxsize=32)
def improved(rounds: tuple[Heats, ...], past: tuple[Heats, ...]) -> tuple[Heats, ...]:
    """The best that a tabu search finds in a fixed number of steps, by swaps within `rounds`."""
    return _Search(rounds, past).best()


class _Seat(NamedTuple):
    round: int
    heat: list[int]
    lancer: int


class _Swap(NamedTuple):
    change: int  # in the cost
    seat: _Seat
    other_heat: list[int]
    other: int

    @property
    def identity(self) -> tuple[int, ...]:
        return self.seat.round, *sorted((self.seat.lancer, self.other))


class _Search:
    def __init__(self, rounds: Sequence[Heats], past: Sequence[Heats]) -> None:
        self.size = 1 + max((each for heats in (*rounds, *past) for heat in heats for each in heat), default=0)
        self.rounds = [[list(heat) for heat in heats] for heats in rounds]
        self.riders = {each for heats in rounds for heat in heats for each in heat}
        self.met = [[0] * self.size for _ in range(self.size)]
        self.small = [0] * self.size  # how often each is in a small heat
        self.random = random.Random(0).random
        for heats in (*past, *rounds):
            for heat in heats:
                for one, other in combinations(heat, 2):
                    self.met[one][other] = self.met[other][one] = self.met[one][other] + 1
                for each in heat:
                    self.small[each] += len(heat) < max(map(len, heats))

    def best(self) -> tuple[Heats, ...]:
        best, cost, least = self._as_it_stands(), 0, 0
        effort, idle, step, barred_until = _EFFORT + _EFFORT_A_LANCER * self.size, 0, 0, dict[object, int]()
        fewest, most = _TABU_STEPS
        is_clean = False  # whether the best has no repeats
        while effort > 0 and not (is_clean and idle > _PATIENCE):
            repeating = self._repeating()
            is_clean = is_clean or not repeating
            if not (troubled := repeating or self._too_often_small()):
                break
            seats = sorted(troubled, key=lambda _: self.random())[:_SEATS_A_STEP]
            work = self.size * (len(seats) + len(self.rounds))
            step, effort, idle = step + 1, effort - work, idle + work
            swaps = sorted((each for seat in seats for each in self._swaps(seat)), key=self._merit)
            allowed = (
                each for each in swaps if cost + each.change < least or barred_until.get(each.identity, 0) < step
            )
            if swap := next(allowed, None):
                self._make(swap)
                barred_until[swap.identity] = step + fewest + int(self.random() * (most - fewest))
                if (cost := cost + swap.change) < least:
                    best, least, idle = self._as_it_stands(), cost, 0
        return best

    def _merit(self, swap: _Swap) -> float:
        return swap.change + self.random()

    def _as_it_stands(self) -> tuple[Heats, ...]:
        return tuple(tuple(map(tuple, heats)) for heats in self.rounds)

    def _seats(self) -> Iterator[_Seat]:
        for number, heats in enumerate(self.rounds):
            yield from (_Seat(number, heat, each) for heat in heats for each in heat if heats[1:])

    def _repeating(self) -> list[_Seat]:
        return [
            seat for seat in self._seats() if sum(map(self.met[seat.lancer].__getitem__, seat.heat)) >= len(seat.heat)
        ]

    def _too_often_small(self) -> list[_Seat]:
        fair = 1 + min((self.small[each] for each in self.riders), default=0)
        small = (seat for seat in self._seats() if len(seat.heat) < len(self.rounds[seat.round][0]))
        return [seat for seat in small if self.small[seat.lancer] > fair]

    def _swaps(self, seat: _Seat) -> Iterator[_Swap]:
        """Each with the change that it makes to the cost of the draw.

        A pair that meets n times costs n(n - 1)/2 repeats, so one more meeting adds n, and one fewer saves n - 1. Each
        lancer also costs the square of his number of small heats, which changes only if the two heats differ in size.
        """
        number, own, lancer = seat
        his = self.met[lancer].__getitem__
        for heat in (each for each in self.rounds[number] if each is not own):
            moving = sum(map(his, heat)) - sum(map(his, own)) + len(own) + len(heat) - 2
            growth = len(heat) - len(own)
            for other in heat:
                theirs = self.met[other].__getitem__
                repeats = moving + sum(map(theirs, own)) - sum(map(theirs, heat)) - 2 * his(other)
                sharing = growth and 2 + 2 * growth * (self.small[other] - self.small[lancer])
                yield _Swap(_A_REPEAT * repeats + sharing, seat, heat, other)

    def _make(self, swap: _Swap) -> None:
        _, (_, own, lancer), heat, other = swap
        for members, leaving, coming in ((own, lancer, other), (heat, other, lancer)):
            members.remove(leaving)
            for each in members:
                self.met[leaving][each] = self.met[each][leaving] = self.met[each][leaving] - 1
                self.met[coming][each] = self.met[each][coming] = self.met[each][coming] + 1
            members.append(coming)
        self.small[lancer] -= len(heat) - len(own)
        self.small[other] += len(heat) - len(own)
