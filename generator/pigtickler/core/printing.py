"""What a user chooses about the paper. Lengths are millimetres."""

from collections.abc import Mapping
from enum import StrEnum
from types import MappingProxyType
from typing import NamedTuple

from pigtickler.core.changes import Changes
from pigtickler.core.club import Club
from pigtickler.core.image_file import ImageFile
from pigtickler.core.language import ENGLISH, Language
from pigtickler.core.problems import BUILT_IN, Source
from pigtickler.core.themes import Theme
from pigtickler.core.units import INCH, Size


class Paper(NamedTuple):
    name: str
    size: Size


class Stock(NamedTuple):
    """A pre-cut sheet: the first card's corner from the top left, and the step to the next."""

    name: str
    paper: Paper
    card: Size
    corner: tuple[float, float]
    pitch: tuple[float, float]
    columns: int = 2
    rows: int = 5


A4 = Paper("A4", Size(210, 297))
LETTER = Paper("Letter", Size(215.9, 279.4))
PAPERS = {"a4": A4, "letter": LETTER}

POKER = Size(63, 88)
SAFE_MARGIN = 3.4  # inside any printer's safe zone, with room for the width of a line
LEAST_DPI, LEAST_DPI_FOR_AN_ORDER = 100, 200  # of a picture, as it is printed
CARD_SIZES = {
    "poker": POKER,
    "bridge": Size(57, 89),
    "tarot": Size(70, 120),
    "mini": Size(44, 67),
    "business": Size(85, 55),
}

_AVERY_5371 = Stock("Avery 5371", LETTER, Size(88.9, 50.8), (0.75 * INCH, 0.5 * INCH), (88.9, 50.8))
STOCKS = {
    "avery-5371": _AVERY_5371,
    "avery-8371": _AVERY_5371._replace(name="Avery 8371"),
    "avery-c32011": Stock("Avery C32011", A4, Size(85, 54), (15, 13.5), (95, 54)),
    "avery-l7414": Stock("Avery L7414", A4, Size(90, 52), (15, 18.5), (90, 52)),
}


class Ink(StrEnum):
    COLOUR = "colour"
    SAVER = "saver"


class Backs(StrEnum):
    DUPLEX = "duplex"
    FOLD = "fold"
    NONE = "none"


class Flip(StrEnum):
    LONG = "long"
    SHORT = "short"


class DeckForm(StrEnum):
    PDF = "pdf"
    PNG = "png"  # for a print service
    PRESS = "press"  # for a print shop
    TTS = "tts"  # for Tabletop Simulator


class KitSize(StrEnum):
    SHORT = "short"  # for a pencil
    WALK_UP = "walk-up"  # for strangers at a show
    FULL = "full"  # for counters


class Aid(StrEnum):
    """What a kit can be made of. Each is also the name of its own file."""

    SCORECARD = "scorecard"
    WALK_UP = "walk-up"
    MATCH = "match"
    SCENARIO = "scenario"
    REFERENCE = "reference"
    TABLE_CARDS = "table-cards"
    DUGOUTS = "dugouts"
    TRACKERS = "trackers"
    ROSTERS = "rosters"
    DECK = "deck"
    TOKENS = "tokens"
    FEATS = "feats"


Kit = KitSize | tuple[Aid, ...]


class PrintSetup(NamedTuple):
    paper: Paper = A4
    saver: bool = False
    font: bytes | None = None
    source: Source = BUILT_IN
    kit: Kit = KitSize.FULL
    blank_tables: bool = False
    club: Club = Club()
    field: bool = False
    language: Language = ENGLISH


class EventCard(NamedTuple):
    title: str
    text: str = ""
    copies: int = 1
    image: ImageFile | None = None
    source: Source = BUILT_IN
    scenario: str = ""  # the name of the one that it belongs to, if it is not for every game
    changes: Changes | None = None


class DeckSetup(NamedTuple):
    size: Size = POKER
    stock: Stock | None = None
    backs: Backs = Backs.DUPLEX
    flip: Flip = Flip.LONG
    offset: tuple[float, float] = (0, 0)
    theme: Theme | None = None  # None is the classic one
    back_image: ImageFile | None = None
    copies: int = 1
    substitutes: bool = False
    extra_cards: tuple[EventCard, ...] = ()
    joker: EventCard | None = None  # what a club has changed of it
    words: Mapping[str, str] = MappingProxyType({})  # the phrases that a club has changed
    box: bool = False
    sleeves: bool = False
    fill: int = 0
    gap: float = 0
    bleed: float = 0
    margin: float = 3  # from the cut to anything but a card's background
    least_dpi: int = LEAST_DPI
    from_the_club: frozenset[str] = frozenset()  # the keys that give way where they do not suit this deck
    source: Source = BUILT_IN

    def for_form(self, form: DeckForm) -> "DeckSetup":
        """Printers cut poker cards in inches, a shade wider than ours, and keep an eighth of one clear."""
        if form not in (DeckForm.PNG, DeckForm.PRESS):
            return self
        size = Size(2.5 * INCH, 3.5 * INCH) if self.size == POKER else self.size
        deck = self._replace(size=size, bleed=INCH / 8)
        return deck._replace(margin=SAFE_MARGIN, least_dpi=LEAST_DPI_FOR_AN_ORDER) if form is DeckForm.PRESS else deck
