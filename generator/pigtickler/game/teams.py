"""Lancers and the teams they ride for."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import count
from typing import NamedTuple

from pigtickler.core.colour import BLACK, Colour
from pigtickler.core.image_file import ImageFile
from pigtickler.core.language import N_
from pigtickler.core.problems import BUILT_IN, Source
from pigtickler.game.club_rules import ClubRule

REGULATION_FOUR = 4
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
    """A lancer with no name gets a line to write it on."""

    number: int
    name: str = ""
    star: Star | None = None
    mount: Mount = Mount.UNICYCLE
    player: str = ""
    portrait: ImageFile | None = None
    first_round: int = 1  # in a league
    damage: int = 0  # at the start of a match
    arrives: int = 0  # the turn on which he comes in, if he is a reinforcement
    source: Source = BUILT_IN
    former_names: tuple[str, ...] = ()  # by which a league's results may still have him

    @property
    def label(self) -> str:
        return self.name or N_("Lancer %(number)s", number=self.number)


class Livery(NamedTuple):
    """Four ways to tell a team, of which three survive a black-and-white print."""

    colour: Colour
    emblem: str | ImageFile
    pattern: str
    headgear: str = "pith-helmet"


UNDRESSED = Livery(BLACK, "star", "dots")  # until every team is known, and they can be told apart


class Squad(NamedTuple):
    """How a scenario re-cuts each team. A count left out keeps the team's starters, or takes all the rest."""

    starters: int | None = None
    substitutes: int | None = None


class Side(NamedTuple):
    """One of a scenario's two sides."""

    name: str
    squad: Squad | None = None
    rumps: int = 0
    starting_damage: int | None = None
    reinforcements: tuple[int, ...] = ()  # the turn of each, in order
    special_rules: tuple[ClubRule, ...] = ()
    source: Source = BUILT_IN

    @property
    def sets_squad(self) -> bool:
        return bool(self.squad or self.reinforcements)


@dataclass(frozen=True, eq=False)
class Team:
    name: str
    livery: Livery
    starters: tuple[Lancer, ...]
    substitutes: tuple[Lancer, ...] = ()
    bare: bool = False  # it says nothing of its lancers, so it brings as many as a scenario asks for
    unreadable: bool = False  # its list of lancers has a mistake, so counting them would mislead
    source: Source = BUILT_IN
    side: Side | None = None
    reinforcements: tuple[Lancer, ...] = ()
    former_lancers: tuple[Lancer, ...] = ()  # no longer listed, but named in a league's results
    is_one_lancer: bool = False  # in a league of heats

    @property
    def lancers(self) -> tuple[Lancer, ...]:
        return self.starters + self.reinforcements + self.substitutes

    @property
    def card_holders(self) -> tuple[Lancer, ...]:
        """The lancers who have a place on the field, sooner or later."""
        return self.starters + self.reinforcements

    @property
    def head_start(self) -> int:
        return self.side.rumps if self.side else 0

    def recut(self, squad: Squad, arrivals: Sequence[int] = ()) -> "Team":
        """Takes the lancers in order: the starters, one for each of the `arrivals`, and the substitutes."""
        starters = len(self.starters) if squad.starters is None else squad.starters
        places = starters + len(arrivals)
        size = max(len(self.lancers), places) if squad.substitutes is None else places + squad.substitutes
        lancers = self.lancers
        if self.bare:
            lancers = tuple(Lancer(number, source=self.source) for number in range(1, size + 1))
        late = (lancer._replace(arrives=turn) for lancer, turn in zip(lancers[starters:], arrivals, strict=False))
        return replace(self, starters=lancers[:starters], reinforcements=tuple(late), substitutes=lancers[places:size])

    def with_each(self, change: Callable[[Lancer], Lancer]) -> "Team":
        starters, late, bench = (
            tuple(map(change, each)) for each in (self.starters, self.reinforcements, self.substitutes)
        )
        return replace(self, starters=starters, reinforcements=late, substitutes=bench)

    def without_stars(self) -> "Team":
        has_any = any(lancer.star for lancer in self.lancers)
        return self.with_each(lambda lancer: lancer._replace(star=None)) if has_any else self


def numbered(chosen: list[int | None], retired: Collection[int] = ()) -> list[int]:
    """Each lancer's own number, or else the lowest that nobody has."""
    taken = {*chosen, *retired}
    free = (number for number in count(1) if number not in taken)
    return [next(free) if own is None else own for own in chosen]
