"""The paper that an organiser holds, as far as the record knows it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from pigtickler.core.digests import digest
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


Holdings = Mapping[str, Held]  # by a digest of each section's name


class PrintHistory(NamedTuple):
    printed: Holdings | None = MappingProxyType({})  # unknown in a record from before 1.3.0, until its next build
    listed: Holdings = MappingProxyType({})  # what builds have listed since the last result
    listed_after: str = ""  # a digest of the results that were in at that build

    def after(self, results: str) -> "PrintHistory":
        """What a build listed counts as printed once the next result is entered."""
        is_the_same = not self.listed or results == self.listed_after
        return self if is_the_same else PrintHistory({**(self.printed or {}), **self.listed})


def results_digest(rows: Iterable[Fixture]) -> str:
    """It has no names in it, so a renaming is not taken for a result."""
    entered = (row for row in rows if not row.blank)
    rumps = ((row, row.rumps or [each.rumps or 0 for each in row.finishes]) for row in entered)
    return digest(sorted((row.round, sorted(own), row.decided) for row, own in rumps))
