"""The cards that print services sell. The figures are from other tools' tables, and not their own."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from pigtickler.core.codes import Code
from pigtickler.core.printing import CARD_SIZES, LEAST_DPI_FOR_AN_ORDER, POKER, SAFE_MARGIN, DeckSetup
from pigtickler.core.problems import Place, refusal
from pigtickler.core.units import INCH, Size
from pigtickler.core.words import listed

IMAGE_DPI = 300
_PIXEL = INCH / IMAGE_DPI


class Service(NamedTuple):
    name: str
    bleed: float  # pixels; its safe zone lies as far inside the cut
    pixels: dict[str, tuple[int, int]]  # of each size that it sells, with the bleed
    largest_decks: Mapping[str, int] = MappingProxyType({})

    def cut_size(self, product: str) -> Size:
        return Size(*((side - 2 * self.bleed) * _PIXEL for side in self.pixels[product]))

    def product_for(self, size: Size) -> str | None:
        """Finds a product by our name for the size, or by the service's own millimetres."""
        for product in self.pixels:
            if size == CARD_SIZES[product] or all(
                abs(a - b) < 0.1 for a, b in zip(size, self.cut_size(product), strict=True)
            ):
                return product
        return None

    def fitted(self, deck: DeckSetup) -> DeckSetup:
        is_the_clubs = ("stock" if deck.stock else "size") in deck.from_the_club
        if not (product := self.product_for(deck.size) or (is_the_clubs and self.product_for(POKER))):
            sold = listed(self.pixels, "or")
            place = deck.source.at("stock", "size") if deck.source.keys else Place.option("service")
            raise refusal(Code.BAD_VALUE, place, f"{self.name} does not sell cards of {deck.size}.", f"choose {sold}.")
        deck = deck._replace(size=self.cut_size(product), bleed=self.bleed * _PIXEL, margin=SAFE_MARGIN, stock=None)
        return deck._replace(least_dpi=LEAST_DPI_FOR_AN_ORDER)

    def require_room(self, cards: int, deck: DeckSetup) -> None:
        product = self.product_for(deck.size) or ""
        if cards > (most := self.largest_decks.get(product, cards)):
            message = f"This order has {cards:,} cards, and the largest {product} deck at {self.name} has {most}."
            place = deck.source.keys.get("copies") or deck.source.keys.get("fill") or Place.option("service")
            raise refusal(Code.TOO_LARGE, place, message, "print fewer copies or fewer cards in each order.")


SERVICES = {
    "the-game-crafter": Service(
        "The Game Crafter",
        37.5,
        {"poker": (825, 1125), "bridge": (750, 1125), "tarot": (900, 1500), "mini": (600, 825)},
    ),
    "makeplayingcards": Service(
        "MakePlayingCards",
        36,
        {"poker": (822, 1122), "bridge": (747, 1122), "tarot": (897, 1497), "mini": (597, 822)},
        {"poker": 612, "bridge": 612, "tarot": 160, "mini": 252},
    ),
}
