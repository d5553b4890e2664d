"""A user's picture, as the rest of the program knows it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pigtickler.core.colour import Colour
from pigtickler.core.problems import Problem

_VISIBLE = 1.35  # the least contrast at which a colour shows
_ENOUGH = 0.5  # of a picture has to show


@dataclass(frozen=True, eq=False)
class ImageFile:
    """A picture that is known to open.

    Its size is in pixels, the right way up. Two with the same contents are equal.
    """

    digest: bytes
    stored: Path | bytes  # a file is read again for printing, since a league's portraits would fill the memory
    failure: Problem  # what to say should it no longer open
    is_drawing: bool = False  # an SVG, whose sharp edges want a finer print than a photograph
    has_text: bool = False  # an SVG that may need the user's fonts
    width: int = 0
    height: int = 0
    transparent: bool = False
    tones: Sequence[tuple[Colour, float]] = ()  # the main colours of what is not clear, each with its share

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ImageFile) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    def shows_on(self, ground: Colour) -> bool:
        showing = (
            share for tone, share in self.tones if tone.contrast(ground) >= _VISIBLE and not tone.resembles(ground)
        )
        return not self.transparent or sum(showing) >= _ENOUGH
