"""The deck as pictures, rendered from the same sketches as the PDF."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL import Image

from pigtickler.aids.cards.deck import Deck
from pigtickler.core.units import INCH, Size
from pigtickler.core.words import slug
from pigtickler.press.pdf import Page, write_pdf
from pigtickler.press.raster import page_images, png
from pigtickler.press.sketch import Sketch

IMAGE_DPI = 300
_TTS_COLUMNS, _TTS_ROWS, _TTS_PIXELS = 10, 7, 4096
_TTS_FEWEST = 2  # columns and rows


class CardImage(NamedTuple):
    name: str
    data: bytes
    cards: int = 1
    note: str = ""


def print_service_images(deck: Deck) -> Iterator[CardImage]:
    pixels = Size(*(round((side + 2 * deck.setup.bleed) / INCH * IMAGE_DPI) for side in deck.blank.size))
    named = [(f"{n:03}-{slug(card.label)}", card.face) for n, card in enumerate(deck.cards, 1)]
    named += [(f"substitute-{n:03}-{slug(card.label)}", card.face) for n, card in enumerate(deck.bench, 1)]
    named.append(("back", deck.back))
    images = _rendered(deck, [face for _, face in named], pixels, IMAGE_DPI / INCH)
    for (name, _), image in zip(named, images, strict=True):
        yield CardImage(f"cards/{name}.png", png(image, IMAGE_DPI))


def tabletop_images(deck: Deck) -> Iterator[CardImage]:
    back = deck.back
    most = _TTS_COLUMNS * _TTS_ROWS - 1
    for name, cards in (("sheet", deck.cards), ("substitutes", deck.bench)):
        for number, start in enumerate(range(0, len(cards), most), 1):
            faces = [card.face for card in cards[start : start + most]]
            image, columns, rows = _tabletop_sheet(deck, faces, back)
            note = f"Width (columns) {columns}, Height (rows) {rows}, Number (count) {len(faces)}"
            yield CardImage(f"tts/{name}-{number}.png", png(image, IMAGE_DPI), len(faces), note)
    scale, pixels = _tabletop_scale(deck, 1, 1)
    yield CardImage(
        "tts/back.png", png(next(_rendered(deck, [back], pixels, scale)), IMAGE_DPI), 0, "the Back of every sheet"
    )


def _tabletop_sheet(deck: Deck, faces: list[Sketch], hidden: Sketch) -> tuple[Image.Image, int, int]:
    """The last place of the grid shows in place of a card that is in another player's hand."""
    places = len(faces) + 1
    columns = min(max(math.ceil(math.sqrt(places * _TTS_COLUMNS / _TTS_ROWS)), _TTS_FEWEST), _TTS_COLUMNS)
    rows = max(math.ceil(places / columns), _TTS_FEWEST)
    scale, pixels = _tabletop_scale(deck, columns, rows)
    width, height = map(int, pixels)
    sheet = Image.new("RGB", (width * columns, height * rows), "white")
    images = _rendered(deck, [*faces, hidden], pixels, scale)
    for place, image in zip([*range(len(faces)), columns * rows - 1], images, strict=True):
        sheet.paste(image, (place % columns * width, place // columns * height))
    return sheet, columns, rows


def _tabletop_scale(deck: Deck, columns: int, rows: int) -> tuple[float, Size]:
    width, height = deck.blank.size
    scale = min(IMAGE_DPI / INCH, _TTS_PIXELS / columns / width, _TTS_PIXELS / rows / height)
    return scale, Size(int(width * scale), int(height * scale))


def _rendered(deck: Deck, faces: Sequence[Sketch], pixels: Size, scale: float) -> Iterator[Image.Image]:
    width, height = pixels.width / scale, pixels.height / scale
    pages = [Page(Sketch(width, height).centre(face, width / 2, height / 2)) for face in faces]
    return page_images(write_pdf(pages, "Cards", saver=deck.blank.house.saver), scale)
