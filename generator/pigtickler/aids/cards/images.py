"""The deck as pictures, rendered from the same sketches as the PDF."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL import Image

from pigtickler.aids.cards.deck import Deck, Pile
from pigtickler.core.print_services import IMAGE_DPI, Service
from pigtickler.core.themes import CardKind
from pigtickler.core.units import INCH, Size
from pigtickler.core.words import counted, slug
from pigtickler.press.pdf import Page, write_pdf
from pigtickler.press.raster import page_images, png
from pigtickler.press.sketch import Sketch
from pigtickler.storage.ownership import SEAL, sealed


class CardImage(NamedTuple):
    name: str
    data: bytes
    cards: int = 1
    note: str = ""


def print_service_images(deck: Deck) -> Iterator[CardImage]:
    pixels = Size(*(round((side + 2 * deck.setup.bleed) / INCH * IMAGE_DPI) for side in deck.blank.size))
    named = {_name(pile, n): card.face for pile in deck.piles for n, card in enumerate(pile.cards, 1)}
    named |= {back_name(pile): pile.back for pile in deck.piles}
    for name, image in zip(named, rendered(deck, list(named.values()), pixels, IMAGE_DPI / INCH), strict=True):
        yield CardImage(f"cards/{name}", png(image, IMAGE_DPI))


def order_text(deck: Deck, service: Service) -> bytes:
    """What to tell the service. Notepad reads it too."""
    product = service.product_for(deck.setup.size) or ""
    width, height = (round(side / INCH, 2) for side in deck.setup.size)
    lines = [
        f"Service: {service.name}",
        f"Product: {product} cards, {width:g} x {height:g} in",
        f"Count: {counted(deck.size, 'card')}, one of each picture",
        "Pictures: in the folder cards; {} x {} pixels at {} dpi, with the bleed".format(
            *service.pixels[product], IMAGE_DPI
        ),
        "",
    ]
    for pile in deck.piles:
        names = " to ".join(dict.fromkeys(_name(pile, n) for n in (1, len(pile.cards))))
        lines += [
            f"{pile.title}: {counted(len(pile.cards), 'card')}",
            f"  Fronts: {names}",
            f"  Back: {back_name(pile)}",
        ]
    lines += ["", "Look through the service's own preview before you pay: we have not placed an order with it."]
    return sealed("\r\n".join([*lines, "", SEAL, ""]).encode())


def back_name(pile: Pile) -> str:
    return "back.png" if pile.back_kind is CardKind.BACK else "aid-back.png"


def _name(pile: Pile, number: int) -> str:
    return f"{pile.prefix}{number:03}-{slug(pile.cards[number - 1].label)}.png"


def rendered(deck: Deck, faces: Sequence[Sketch], pixels: Size, scale: float) -> Iterator[Image.Image]:
    width, height = pixels.width / scale, pixels.height / scale
    pages = [Page(Sketch(width, height).centre(face, width / 2, height / 2)) for face in faces]
    house = deck.blank.house
    return page_images(write_pdf(pages, "Cards", saver=house.saver, fonts=house.fonts.users_files), scale)
