"""What every theme has to work with: a card's measurements, and the parts of a lancer's face."""

from enum import StrEnum
from typing import NamedTuple

from pigtickler.aids.components.art import art
from pigtickler.aids.components.blocks import star_line, write_in
from pigtickler.aids.components.house_style import Colours, HouseStyle, cached_drawing
from pigtickler.core.colour import Colour
from pigtickler.core.units import Size
from pigtickler.game.teams import Lancer, Livery
from pigtickler.press.sketch import Align, Sketch, stack
from pigtickler.wording.rules import activation_steps

FRAME = 3  # mm from the cut to the frame
INSET = 4.8  # and to the text
SMALLEST_PICTURE = 9


class DoesNotFitError(Exception):
    """The words cannot be set on the card, even at the smallest type."""


def require(fits: bool) -> None:
    if not fits:
        raise DoesNotFitError


class CardRole(StrEnum):
    STARTER = "starter"
    SUBSTITUTE = "substitute"
    SOLO = "solo"


class BlankCard(NamedTuple):
    """A card before anything is on it."""

    house: HouseStyle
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
    blank: BlankCard
    team: str
    livery: Livery
    lancer: Lancer
    role: CardRole

    @property
    def colours(self) -> Colours:
        return self.blank.house.colours(self.livery.colour)

    def number(self, size: float, colour: Colour, width: float) -> Sketch:
        return self.blank.house.numeral(size, colour).shrunk(str(self.lancer.number), width)

    def name(self, width: float, height: float, size: float = 17) -> Sketch:
        """The name, or a line for it, with the star below. It is taller than asked only at the smallest type."""
        house, scale, lancer = self.blank.house, self.blank.scale, self.lancer
        star = self.star(width)
        if not lancer.name:
            return stack([write_in(house, "Name", width, max(min(7 * scale, height), 3.5), 7 * scale), *star])
        room = height - sum(line.height for line in star)
        return stack([house.serif(size * scale).fit(lancer.name, width, room, Align.CENTRE), *star])

    def star(self, width: float) -> list[Sketch]:
        """Its one line, or none."""
        star, house = self.lancer.star, self.blank.house
        return [star_line(house, star, 9 * self.blank.scale, self.colours.text, width, Align.CENTRE)] if star else []

    def picture(self, width: float, height: float, window: str | None = None) -> Sketch:
        """The portrait, filling the space, or the rider within it."""
        if self.lancer.portrait:
            return Sketch(width, height).cover(self.lancer.portrait, window, down=0.25)  # heads are near the top
        # Whole millimetres, so that cards with names of different lengths still share the art.
        return art(self.lancer.mount, int(width), int(height), self.colours.fill)

    @property
    def notice(self) -> str:
        if self.role is CardRole.SUBSTITUTE:
            return "Substitute: do not shuffle in"
        return f"Keep aside until turn {self.lancer.arrives}" if self.lancer.arrives else ""

    def foot(self, width: float) -> Sketch:
        return _foot(self.blank.house, self.blank.scale, width, self.colours.text, self.notice)


@cached_drawing
def _foot(house: HouseStyle, scale: float, width: float, colour: Colour, words: str) -> Sketch:
    """The three steps of an activation. Who holds the card is kept on the scorecard or the dugout, and not here."""
    size = 8.5 * scale
    steps = [
        house.sans(size).line(step).put(house.serif(size, colour).line(str(number)), -0.7, 0.08, 1)
        for number, step in enumerate(activation_steps(), 1)
    ]
    lead = house.serif(size).line("1").width + 0.7
    slack = width - sum(lead + step.width for step in steps)
    require(slack >= 1.5)
    margin = max(slack - 9 * scale, 0) / 4
    row = Sketch(width, steps[0].height + 0.9).rule(0, colour)
    left = margin
    for step in steps:
        row.put(step, left + lead, 0.9)
        left += lead + step.width + (slack - 2 * margin) / 2
    notice = house.bold(7.5 * scale, colour).block(words, width, Align.CENTRE)
    return stack([notice, row], 0.5) if words else row
