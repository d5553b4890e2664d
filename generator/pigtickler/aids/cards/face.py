"""What every theme has to work with: a card's measurements, and the parts of a lancer's face."""

from functools import lru_cache
from typing import NamedTuple

from pigtickler.aids.art import art
from pigtickler.aids.blocks import star_line, write_in
from pigtickler.aids.look import Colours, Look
from pigtickler.aids.wording import activation_steps
from pigtickler.basics.colour import Colour
from pigtickler.basics.printing import Size
from pigtickler.game.teams import Lancer, Livery
from pigtickler.press.sketch import Sketch, stack
from pigtickler.press.text import CENTRE

FRAME = 3  # mm from the cut to the frame
INSET = 4.8  # and to the text
SMALLEST_PICTURE = 9


class DoesNotFitError(Exception):
    """The words cannot be set on the card, even at the smallest type."""


def require(fits: bool) -> None:
    if not fits:
        raise DoesNotFitError


class Blank(NamedTuple):
    """A card before anything is on it."""

    look: Look
    size: Size

    @property
    def wide(self) -> bool:
        """Whether picture and words go side by side."""
        return self.size.height < 1.15 * self.size.width

    @property
    def scale(self) -> float:
        """How large things are, against a poker card."""
        width, height = self.size
        return min(width / 90, height / 58) ** 0.8 if self.wide else min(width / 63, height / 88)

    @property
    def framed(self) -> Size:
        return Size(self.size.width - 2 * FRAME, self.size.height - 2 * FRAME)

    @property
    def inner(self) -> Size:
        return Size(self.size.width - 2 * INSET, self.size.height - 2 * INSET)


class Face(NamedTuple):
    blank: Blank
    team: str
    livery: Livery
    lancer: Lancer
    role: str  # starter, substitute or solo

    @property
    def colours(self) -> Colours:
        return self.blank.look.colours(self.livery.colour)

    def number(self, size: float, colour: Colour, width: float) -> Sketch:
        return self.blank.look.numeral(size, colour).shrunk(str(self.lancer.number), width)

    def name(self, width: float, height: float, size: float = 17) -> Sketch:
        """The name, or a line for it, with the star below. It is taller than asked only at the smallest type."""
        look, scale, lancer = self.blank.look, self.blank.scale, self.lancer
        star = self.star(width)
        if not lancer.name:
            return stack([write_in(look, "Name", width, max(min(7 * scale, height), 3.5), 7 * scale), *star])
        room = height - sum(line.height for line in star)
        return stack([look.serif(size * scale).fit(lancer.name, width, room, CENTRE), *star])

    def star(self, width: float) -> list[Sketch]:
        """Its one line, or none."""
        star, look = self.lancer.star, self.blank.look
        return [star_line(look, star, 9 * self.blank.scale, self.colours.text, width, CENTRE)] if star else []

    def picture(self, width: float, height: float, window: str | None = None) -> Sketch:
        """The portrait, filling the space, or the rider within it."""
        if self.lancer.portrait:
            return Sketch(width, height).cover(self.lancer.portrait, window, down=0.25)  # heads are near the top
        # Whole millimetres, so that cards with names of different lengths still share the art.
        return art(self.lancer.mount, int(width), int(height), self.colours.fill)

    def foot(self, width: float) -> Sketch:
        return _foot(self.blank, width, self.colours.text, self.role)


@lru_cache(maxsize=256)
def _foot(blank: Blank, width: float, colour: Colour, role: str) -> Sketch:
    """The line that says who holds the card now, and the three steps of an activation."""
    look, size = blank.look, 8.5 * blank.scale
    steps = [
        look.sans(size).line(step).put(look.serif(size, colour).line(str(number)), -0.7, 0.08, 1)
        for number, step in enumerate(activation_steps(), 1)
    ]
    lead = look.serif(size).line("1").width + 0.7
    slack = width - sum(lead + step.width for step in steps)
    require(slack >= 1.5)
    margin = max(slack - 9 * blank.scale, 0) / 4
    row = Sketch(width, steps[0].height + 0.9).rule(0, colour)
    left = margin
    for step in steps:
        row.put(step, left + lead, 0.9)
        left += lead + step.width + (slack - 2 * margin) / 2
    above = {
        "starter": [write_in(look, "Held now by", width, max(5 * blank.scale, 4), 7 * blank.scale)],
        "substitute": [look.bold(7.5 * blank.scale, colour).block("Substitute: do not shuffle in", width, CENTRE)],
    }
    return stack([*above.get(role, []), row], 0.5).shared()
