"""What an addition of a club's may change. The club says so: it is never worked out from the words."""

from collections.abc import Iterable
from enum import StrEnum


class Changes(StrEnum):
    PLAY = "play"  # neither of the others
    SCORE = "score"
    ENDING = "ending"
    BOTH = "both"


def may_change(stated: Changes | None, what: Changes) -> bool:
    """An addition that does not say may change anything."""
    return stated in (None, Changes.BOTH, what)


def together(each: Iterable[Changes | None]) -> Changes | None:
    stated = set(each) - {Changes.PLAY}
    return None if None in stated else Changes.BOTH if len(stated) > 1 else next(iter(stated), Changes.PLAY)
