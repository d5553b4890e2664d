"""The cards that print services sell. The figures are from other tools' tables, and not their own."""

from typing import NamedTuple

from pigtickler.core.codes import Code
from pigtickler.core.printing import CARD_SIZES, SAFE_MARGIN, DeckSetup
from pigtickler.core.problems import Place, refusal
from pigtickler.core.units import INCH, Size
from pigtickler.core.words import listed

IMAGE_DPI = 300
_PIXEL = INCH / IMAGE_DPI


class Service(NamedTuple):
    name: str
    bleed: float  # pixels; its safe zone lies as far inside the cut
    pixels: dict[str, tuple[int, int]]  # of each size that it sells, with the bleed

    def cut_size(self, product: str) -> Size:
        return Size(*((side - 2 * self.bleed) * _PIXEL for side in self.pixels[product]))

    def product_for(self, size: Size) -> str | None:
        """By our name for the size, or by the service's own millimetres."""
        for product in self.pixels:
            if size == CARD_SIZES[product] or all(
                abs(a - b) < 0.1 for a, b in zip(size, self.cut_size(product), strict=True)
            ):
                return product
        return None

    def fitted(self, deck: DeckSetup) -> DeckSetup:
        if not (product := self.product_for(deck.size)):
            sold = listed(self.pixels, "or")
            place = deck.source.at("stock", "size") if deck.source.keys else Place.option("service")
            raise refusal(Code.BAD_VALUE, place, f"{self.name} does not sell cards of {deck.size}.", f"choose {sold}.")
        return deck._replace(size=self.cut_size(product), bleed=self.bleed * _PIXEL, margin=SAFE_MARGIN, stock=None)


SERVICES = {
    "the-game-crafter": Service(
        "The Game Crafter",
        37.5,
        {"poker": (825, 1125), "bridge": (750, 1125), "tarot": (900, 1500), "mini": (600, 825)},
    ),
    "makeplayingcards": Service(
        "MakePlayingCards", 36, {"poker": (822, 1122), "bridge": (747, 1122), "tarot": (897, 1497), "mini": (597, 822)}
    ),
}
