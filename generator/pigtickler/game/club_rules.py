"""What a scenario adds to the game in its own words."""

from enum import StrEnum
from typing import NamedTuple

from pigtickler.core.changes import Changes
from pigtickler.core.problems import BUILT_IN, Source


class ClubRule(NamedTuple):
    title: str
    text: str
    changes: Changes | None = None
    source: Source = BUILT_IN


class Feat(NamedTuple):
    """A deed that scores once for each team. A secret one scores only for the team that draws it."""

    title: str
    text: str
    rumps: int = 1
    secret: bool = False


class TurnEvent(NamedTuple):
    turn: int
    text: str
    source: Source = BUILT_IN
    changes: Changes | None = None


class Overruled(StrEnum):
    """Sentences that the sheets leave out, since a club rule says otherwise."""

    EARLY_END = "early-end"
    NO_SWAPPING = "no-swapping"
    LASTING_BRIBES = "lasting-bribes"
