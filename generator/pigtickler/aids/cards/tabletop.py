"""The deck for Tabletop Simulator: sheets of pictures, and a saved object that makes decks of them."""

import json
import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image

from pigtickler.aids.cards.card_maker import Card
from pigtickler.aids.cards.deck import Deck, Pile
from pigtickler.aids.cards.images import CardImage, back_name, rendered
from pigtickler.core.print_services import IMAGE_DPI
from pigtickler.core.units import INCH, Size
from pigtickler.press.flow import batches
from pigtickler.press.raster import png
from pigtickler.storage.ownership import SEAL, sealed

_COLUMNS, _ROWS, _PIXELS = 10, 7, 4096  # the most on a sheet
_FEWEST = 2  # columns and rows
_SHEET_NAMES = {"": "sheet", "substitute-": "substitutes", "aid-": "aids"}
_APART = 3  # on the table
_NOT_MARKUP = str.maketrans("[]", "()")  # the game reads [b] in a name as bold type


class _Sheet(NamedTuple):
    """The last place of its grid shows in place of a card that is in another player's hand."""

    name: str
    pile: Pile
    cards: Sequence[Card]

    @property
    def columns(self) -> int:
        return min(max(math.ceil(math.sqrt((len(self.cards) + 1) * _COLUMNS / _ROWS)), _FEWEST), _COLUMNS)

    @property
    def rows(self) -> int:
        return max(math.ceil((len(self.cards) + 1) / self.columns), _FEWEST)


def tabletop_images(deck: Deck) -> Iterator[CardImage]:
    for sheet in _sheets(deck):
        note = f"Width (columns) {sheet.columns}, Height (rows) {sheet.rows}, Number (count) {len(sheet.cards)}"
        yield CardImage(f"tts/{sheet.name}", png(_picture(deck, sheet), IMAGE_DPI), len(sheet.cards), note)
    scale, pixels = _scale(deck, 1, 1)
    for name, back in {back_name(pile): pile.back for pile in deck.piles}.items():
        yield CardImage(f"tts/{name}", png(next(rendered(deck, [back], pixels, scale)), IMAGE_DPI), 0, "a Back")


def saved_object(deck: Deck, folder: Path) -> bytes:
    """The saved object names the pictures where they lie, in `folder`.

    A card's id is its sheet's in hundreds, and its place.
    """

    def address(name: str) -> str:
        return f"file:///{(folder / name).as_posix().lstrip('/')}"

    piles: dict[str, list[dict[str, Any]]] = {}
    for number, sheet in enumerate(_sheets(deck), 1):
        grid = {"NumWidth": sheet.columns, "NumHeight": sheet.rows, "BackIsHidden": True, "UniqueBack": False}
        pictures = {str(number): {"FaceURL": address(sheet.name), "BackURL": address(back_name(sheet.pile)), **grid}}
        piles.setdefault(sheet.pile.title, []).extend(
            _object(
                "Card",
                ": ".join(filter(None, (card.label, card.name))),
                len(piles),
                CardID=100 * number + place,
                CustomDeck=pictures,
            )
            for place, card in enumerate(sheet.cards)
        )
    states = [_stack(title, cards, place) for place, (title, cards) in enumerate(piles.items(), 1)]
    saved = {"SaveName": deck.contents.title or "Pig Tickler", "Note": SEAL, "ObjectStates": states}
    return sealed(json.dumps(saved, indent=1).encode())


def _stack(title: str, cards: list[dict[str, Any]], place: int) -> dict[str, Any]:
    if len(cards) == 1:  # the game has no deck of one card
        return cards[0]
    pictures = {number: sheet for card in cards for number, sheet in card["CustomDeck"].items()}
    ids = [card["CardID"] for card in cards]
    return _object("DeckCustom", title, place, DeckIDs=ids, CustomDeck=pictures, ContainedObjects=cards)


def _object(kind: str, name: str, place: int, **keys: object) -> dict[str, Any]:
    """Face down, in a row."""
    position = {"posX": place * _APART, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
    transform = position | {"scaleX": 1, "scaleY": 1, "scaleZ": 1}
    return {"Name": kind, "Nickname": name.translate(_NOT_MARKUP), "Transform": transform, **keys}


def _sheets(deck: Deck) -> Iterator[_Sheet]:
    for pile in deck.piles:
        for number, cards in enumerate(batches(pile.cards, _COLUMNS * _ROWS - 1), 1):
            yield _Sheet(f"{_SHEET_NAMES[pile.prefix]}-{number}.png", pile, cards)


def _picture(deck: Deck, sheet: _Sheet) -> Image.Image:
    columns, rows = sheet.columns, sheet.rows
    scale, pixels = _scale(deck, columns, rows)
    width, height = map(int, pixels)
    picture = Image.new("RGB", (width * columns, height * rows), "white")
    images = rendered(deck, [*(card.face for card in sheet.cards), sheet.pile.back], pixels, scale)
    for place, image in zip([*range(len(sheet.cards)), columns * rows - 1], images, strict=True):
        picture.paste(image, (place % columns * width, place // columns * height))
    return picture


def _scale(deck: Deck, columns: int, rows: int) -> tuple[float, Size]:
    width, height = deck.blank.size
    scale = min(IMAGE_DPI / INCH, _PIXELS / columns / width, _PIXELS / rows / height)
    return scale, Size(int(width * scale), int(height * scale))
