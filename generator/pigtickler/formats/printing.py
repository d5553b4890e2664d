"""The `print` and `deck` keys, which can also be given as options beside the file."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Self

from pigtickler.core import limits, printing
from pigtickler.core.club import Club
from pigtickler.core.language import ENGLISH
from pigtickler.core.matching import nearest
from pigtickler.core.printing import CARD_SIZES, Aid, DeckSetup, EventCard
from pigtickler.core.problems import Place
from pigtickler.core.units import Size
from pigtickler.core.words import shortened
from pigtickler.formats.changes import changes_key
from pigtickler.formats.languages import LANGUAGE
from pigtickler.formats.pictures import PICTURE
from pigtickler.formats.scalars import FILE, NAME, SWITCH, TEXT, choice, number, one_of, scalar, whole
from pigtickler.formats.shapes import Key, Shape, ValueType, each_of, either, list_of, mistake
from pigtickler.formats.theme.keys import THEME, USUAL_THEME
from pigtickler.formats.theme.words import WORDS
from pigtickler.storage.loader import Loader, is_spreadsheet
from pigtickler.storage.nodes import Items, Node, Pairs, Scalar, keyword
from pigtickler.storage.text import bare

Options = Mapping[str, object]  # by the names of the keys under `print` and `deck`; None is left out
_LENGTH = r"(\d{1,9}(?:[.,]\d{1,3})?) ?(?:mm)?"
_DRIFT = number(-20, 20)
_OFFSET = each_of(_DRIFT)


@scalar("a card size", {"anyOf": [{"enum": list(CARD_SIZES)}, {"type": "string"}]})
def _size(node: Scalar, loader: Loader) -> Size:
    if named := CARD_SIZES.get(keyword(node.text)):
        return named
    if sides := re.fullmatch(f"{_LENGTH} ?[x×*] ?{_LENGTH}", bare(node.text).lower()):
        size = Size(*(float(side.replace(",", ".")) for side in sides.groups()))
        if min(size) > 0:
            return size
    close = nearest(shortened(node.text), CARD_SIZES)
    fix = f"did you mean {close}?" if close else f"use {', '.join(CARD_SIZES)}, or millimetres such as 60x90."
    raise mistake(node, "a card size", fix)


def _offset(node: Node, loader: Loader) -> tuple[float, float]:
    if isinstance(node, Scalar):
        node = Items([Scalar(part, node.place) for part in node.text.strip("[] ").split(",")], node.place)
    if not isinstance(node, Items) or len(node.items) != 2:
        raise mistake(node, "two numbers", "write millimetres right and up, as [1.5, -2], with a point for decimals.")
    right, up = (float(_DRIFT.read(item, loader)) for item in node.items)
    return right, up


_KIT_SIZE = one_of(printing.KitSize)
_AIDS = list_of(choice({aid.value: aid for aid in Aid}, {"pieces": Aid.TOKENS, "dugout": Aid.DUGOUTS}))


def _kit(node: Node, loader: Loader) -> printing.Kit | None:
    word = node.text if isinstance(node, Scalar) and "," not in node.text else None
    if word and (_KIT_SIZE.accepts(word) or keyword(word) not in map(keyword, Aid)):
        return _KIT_SIZE.read(node, loader)
    return tuple(dict.fromkeys(_AIDS.read(node, loader))) or None


class PrintShape(Shape):
    noun = "print"
    all_clear = True
    paper = Key(
        choice(printing.PAPERS, {"us letter": printing.PAPERS["letter"]}),
        "The paper in the printer: a4 (default) or letter.",
    )
    ink = Key(one_of(printing.Ink), "colour (default), or saver for outlines with no solid fills.")
    font = Key(FILE, "A TTF or OTF font for characters that the bundled fonts lack.")
    kit = Key(
        either(_kit, _KIT_SIZE, _AIDS),
        "full (default) for counters, short for a pencil, walk-up for a show, or parts, as [scorecard, deck].",
    )
    blank_tables = Key(SWITCH, "true adds blank table cards, to copy the published game's tables into.")
    field = Key(SWITCH, "true adds the field at true size: field.pdf in tiles, and field-poster.pdf on one page.")
    language = Key(LANGUAGE, "The language of the paper: en (default), de, fr, or a .po file of the club's own.")

    def setup(self, deck: DeckSetup, loader: Loader, club: Club) -> printing.PrintSetup:
        font = None
        if self.font:
            with loader.report.catching():
                font = loader.read_bytes(self.font, limits.FONT_BYTES)
        paper = self.paper or (deck.stock.paper if deck.stock else printing.A4)
        return printing.PrintSetup(
            paper,
            self.ink is printing.Ink.SAVER,
            font,
            self.source,
            self.kit or printing.KitSize.FULL,
            bool(self.blank_tables),
            club,
            bool(self.field),
            self.language or ENGLISH,
        )


class EventShape(Shape):
    noun = "an event card"
    short_form = "title"
    title = Key(NAME, "The card's heading.", required=True)
    text = Key(TEXT, "What happens when it is turned.")
    count = Key(whole(1, limits.CARDS, "cards"), "How many of it are in the deck. Default 1.")
    image = Key(PICTURE, "A picture for the card.")
    changes = changes_key()

    def card(self) -> EventCard:
        return EventCard(
            self.title or "", self.text or "", self.count or 1, self.image, self.source, changes=self.changes
        )


_LISTED_EVENTS = list_of(EventShape.value_type().then(EventShape.card))


def _events(node: Node, loader: Loader) -> tuple[EventCard, ...]:
    if not (isinstance(node, Scalar) and is_spreadsheet(Path(bare(node.text)))):
        return _LISTED_EVENTS.read(node, loader)
    from pigtickler.formats.sheets.cards import card_rows

    return tuple(EventShape.read(row, loader).card() for row in card_rows(FILE.read(node, loader), loader))


EVENT_CARDS = either(_events, _LISTED_EVENTS, FILE)


class JokerShape(Shape):
    noun = "the Joker"
    short_form = "title"

    title = Key(NAME, "Its heading.")
    text = Key(TEXT, "What it says, in place of the steps that end a turn.")
    image = Key(PICTURE, "A picture in place of the pig.")

    def card(self) -> EventCard:
        return EventCard(self.title or "", self.text or "", image=self.image, source=self.source)


class DeckShape(Shape):
    noun = "deck"
    all_clear = True
    size = Key(_size, "poker (default), bridge, tarot, mini, business, or millimetres such as 60x90.")
    stock = Key(choice(printing.STOCKS), "Pre-cut sheets, which set the size and the paper.")
    backs = Key(one_of(printing.Backs), "duplex (default), fold for a printer with one side, or none.")
    flip = Key(
        choice({edge.value: edge for edge in printing.Flip}, {f"{edge} edge": edge for edge in printing.Flip}),
        "The edge on which the printer turns the sheet: long (default) or short.",
    )
    offset = Key(
        ValueType(_offset, {**_OFFSET.schema, "minItems": 2, "maxItems": 2}, _OFFSET.in_full),
        "[x, y]: millimetres to move the backs right and up, as seen on the back.",
    )
    theme = Key(
        THEME,
        "classic (default), numeral, cameo, cigarette or court; a .yaml file; or the theme itself.",
        usual=USUAL_THEME,
    )
    back_image = Key(PICTURE, "A picture for the backs.")
    copies = Key(whole(1, limits.CARDS, "cards"), "How many whole decks to print. Default 1.")
    substitutes = Key(SWITCH, "true adds the substitutes' cards, after the others.")
    extra_cards = Key(EVENT_CARDS, "The club's own event cards: a list, or a spreadsheet with their keys as columns.")
    joker = Key(JokerShape.value_type().then(JokerShape.card), "The club's own Joker.")
    words = Key(WORDS, "Phrases to change on the cards: a .yaml file, or the phrases themselves.")
    box = Key(SWITCH, "true adds box.pdf, a tuck box to cut out and fold.")
    sleeves = Key(SWITCH, "true makes the box large enough for cards in sleeves.")
    fill = Key(
        whole(1, limits.CARDS, "cards"), "Brings the deck to this many cards, with rule, score, damage and blank ones."
    )
    gap = Key(number(0, 20).then(float), "Millimetres between the cards on a sheet, which are filled with bleed.")

    def over(self, base: Self | None) -> Self:
        """A size beats the stock of a layer below, which would set another; and stock, which has no gaps, a gap."""
        merged = super().over(base)
        if self.size and not self.stock:
            merged.values.pop("stock", None)
        if self.stock and not self.gap:
            merged.values.pop("gap", None)
        return merged

    def setup(self, clubs: Self | None, paper: printing.Paper | None, loader: Loader) -> DeckSetup:
        """The deck's set-up, with whatever of the club's it does not contradict.

        `paper` is the one that a flag asks for.
        """
        if self.sleeves and self.source.at("sleeves").is_option:
            self.values.setdefault("box", True)
        whole = self.over(clubs)
        inherited = frozenset(whole.values.keys() - self.values.keys())
        is_other_paper = paper and whole.stock and whole.stock.paper != paper
        if "stock" in inherited and (self.backs is printing.Backs.FOLD or self.gap or is_other_paper):
            del whole.values["stock"]
        if "backs" in inherited and self.stock and whole.backs is printing.Backs.FOLD:
            del whole.values["backs"]
        if whole.stock and whole.backs is printing.Backs.FOLD:
            whole.refuse("backs", loader, "Pre-cut cards cannot be folded.", "use duplex or none, or remove stock.")
        if whole.stock and whole.gap:
            whole.refuse("gap", loader, "Pre-cut cards cannot be moved apart.", "remove gap, or stock.")
        deck = DeckSetup(**whole.given(*self.keys), bleed=(whole.gap or 0) / 2, source=whole.source)
        return deck._replace(size=deck.stock.card if deck.stock else deck.size, from_the_club=inherited)


def deck_key() -> Key[DeckShape]:
    return Key(DeckShape.value_type(), "How the cards are printed.", merges=True, clears=True)


def print_key() -> Key[PrintShape]:
    return Key(
        PrintShape.value_type(),
        "The paper, the ink, the language, the kit and an extra font.",
        merges=True,
        clears=True,
    )


def print_options(options: Options, loader: Loader) -> PrintShape:
    return PrintShape.read(_as_keys(options, PrintShape), loader)


def deck_options(options: Options, loader: Loader) -> DeckShape:
    return DeckShape.read(_as_keys(options, DeckShape), loader)


def _as_keys(options: Options, shape: type[Shape]) -> Pairs:
    """Options are read as the keys that they stand for, so both take the same values and give the same advice."""
    pairs: list[tuple[Scalar, Node]] = []
    for name in shape.keys:
        if options.get(name) is not None:
            place = Place.option(name)
            pairs.append((Scalar(name, place), Scalar(str(options[name]), place)))
    return Pairs(pairs, Place.option("options"))
