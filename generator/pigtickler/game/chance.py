"""Seeded choices that come out the same on every Python, for leagues that keep their seed."""

import random
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

T = TypeVar("T")


class Chance:
    """Built on `random()` alone: it is the one method whose sequence Python promises to keep."""

    STREAMS = ("rules", "terrain", "words", "draw", "deal")

    def __init__(self, seed: int, stream: str) -> None:
        self._random = random.Random(seed * 16 + self.STREAMS.index(stream)).random
        self._piles: dict[str, list[Any]] = {}

    def between(self, low: int, high: int) -> int:
        return low + int(self._random() * (high - low + 1))

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())

    def deal(self, pile: str, items: Sequence[T]) -> T:
        """The next of a shuffled pile, so that every item comes up before any comes up again."""
        if not self._piles.get(pile):
            self._piles[pile] = self.shuffled(items)
        dealt: T = self._piles[pile].pop()
        return dealt

    def deal_fitting(self, pile: str, items: Sequence[T], fits: Callable[[T], bool]) -> T | None:
        """The next of a pile that fits. Those passed over stay on top, and so are not left out for long."""
        waiting = self._piles.setdefault(pile, [])
        if not any(map(fits, waiting)):
            waiting[:0] = self.shuffled(item for item in items if item not in waiting)
        dealt: T | None = next(filter(fits, reversed(waiting)), None)
        if dealt is not None:
            waiting.remove(dealt)
        return dealt
