"""Text in a theme that nobody could read, for want of contrast."""

from collections.abc import Iterator

from pigtickler.core.codes import Code
from pigtickler.core.colour import WHITE, Colour
from pigtickler.core.problems import BUILT_IN, Place, Problem, warning
from pigtickler.core.themes import CardPart, Holding, Theme

_LEAST_CONTRAST = 2


def unreadable_text(theme: Theme) -> Iterator[Problem]:
    for card in theme.cards.values():
        yield from _faint(card, WHITE, card.place, theme.colours["ink"])


def _faint(part: CardPart, ground: Colour | None, laid_at: Place, ink: Colour) -> Iterator[Problem]:
    """`ground` is None where it cannot be known: over a team's colour, a picture, or another layer."""
    if part.background:
        ground, laid_at = part.background if isinstance(part.background, Colour) else None, part.place
    colour = part.colour or ink
    if part.text and ground and isinstance(colour, Colour) and colour.contrast(ground) < _LEAST_CONTRAST:
        place = next((each for each in (part.place, laid_at) if each != BUILT_IN.place), None)
        message = f"Text in {colour.hexadecimal} cannot be read on {ground.hexadecimal}."
        if place:
            yield warning(Code.HARD_TO_READ, place, message, "change its colour, or its background.")
    for child in part.children:
        yield from _faint(child, ground, laid_at, ink)
        if part.holds is Holding.LAYERS and any(each.background or each.picture for each in child.walk()):
            ground = None
