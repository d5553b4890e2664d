"""The paper that an organiser holds, as far as the record knows it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from pigtickler.league.fixture import Fixture


class Held(NamedTuple):
    """A section of a file, as it was printed."""

    says: frozenset[str]  # a digest of each thing that it says, whatever its layout
    pieces: tuple[str, ...]  # a digest of the look of each of its pages, or of each of its cards
    copies: int

    def beside(self, earlier: "Held") -> "Held":
        """Cards and a scenario's sheets are added to those that he has, and do not replace them."""
        pieces = Counter(self.pieces) | Counter(earlier.pieces)
        return self._replace(says=self.says | earlier.says, pieces=tuple(pieces.elements()))


class SectionKey(NamedTuple):
    name: str  # a digest
    language: str  # its key; paper in one does not replace that in another
    round: int = 0  # if it serves only one


Holdings = Mapping[SectionKey, Held]

THROWN_AWAY = Held(frozenset(), (), 0)


class PrintHistory(NamedTuple):
    printed: Holdings | None = MappingProxyType({})  # unknown in a record from before 1.3.0, until its next build
    listed: Holdings = MappingProxyType({})  # what builds have listed since the last result
    listed_after: int = 0  # how many results were in at that build

    def after(self, results: int) -> "PrintHistory":
        """What a build listed counts as printed once another result is in. A correction or a postponement is none."""
        if not self.listed or results <= self.listed_after:
            return self
        held = {**(self.printed or {}), **self.listed}
        return PrintHistory({key: each for key, each in held.items() if each != THROWN_AWAY})


def count_of_results(rows: Iterable[Fixture]) -> int:
    return sum(row.decided for row in rows)
