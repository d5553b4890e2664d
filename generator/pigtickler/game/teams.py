"""Lancers and the teams they ride for."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import count
from typing import NamedTuple

from pigtickler.core.colour import Colour
from pigtickler.core.image_file import ImageFile
from pigtickler.core.problems import BUILT_IN, Source

REGULATION_SIDE = 4
FEWEST_SUBSTITUTES = 2
RECOMMENDED_SQUAD = range(4, 13)


class Star(StrEnum):
    MANOEUVRE = "manoeuvre"
    HIT = "hit"
    RECOVERY = "recovery"


class Mount(StrEnum):
    UNICYCLE = "unicycle"
    PENNY_FARTHING = "penny-farthing"


class Lancer(NamedTuple):
    """One with no name gets a line to write it on."""

    number: int
    name: str = ""
    star: Star | None = None
    mount: Mount = Mount.UNICYCLE
    player: str = ""
    portrait: ImageFile | None = None
    first_round: int = 1  # in a league
    damage: int = 0  # carried over from his last match
    source: Source = BUILT_IN

    @property
    def label(self) -> str:
        return self.name or f"Lancer {self.number}"


class Livery(NamedTuple):
    """Three ways to tell a team, of which two survive a black-and-white print."""

    colour: Colour
    emblem: str | ImageFile
    pattern: str


class Squad(NamedTuple):
    """How a scenario re-cuts each team. A count left out keeps the team's starters, or takes all the rest."""

    starters: int | None = None
    substitutes: int | None = None


@dataclass(frozen=True, eq=False)
class Team:
    name: str
    livery: Livery
    starters: tuple[Lancer, ...]
    substitutes: tuple[Lancer, ...] = ()
    bare: bool = False  # it says nothing of its lancers, so it brings as many as a scenario asks for
    unreadable: bool = False  # its list of lancers has a mistake, so counting them would mislead
    source: Source = BUILT_IN

    @property
    def lancers(self) -> tuple[Lancer, ...]:
        return self.starters + self.substitutes

    def recut(self, squad: Squad) -> "Team":
        starters = len(self.starters) if squad.starters is None else squad.starters
        size = max(len(self.lancers), starters) if squad.substitutes is None else starters + squad.substitutes
        lancers = self.lancers
        if self.bare:
            lancers = tuple(Lancer(number, source=self.source) for number in range(1, size + 1))
        return replace(self, starters=lancers[:starters], substitutes=lancers[starters:size])

    def without_stars(self) -> "Team":
        def plain(lancers: Iterable[Lancer]) -> tuple[Lancer, ...]:
            return tuple(lancer._replace(star=None) for lancer in lancers)

        return replace(self, starters=plain(self.starters), substitutes=plain(self.substitutes))


def numbered(chosen: list[int | None]) -> list[int]:
    """Each lancer's own number, or else the lowest that nobody has."""
    taken = set(chosen)
    free = (number for number in count(1) if number not in taken)
    return [next(free) if own is None else own for own in chosen]
