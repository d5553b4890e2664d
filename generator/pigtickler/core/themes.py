"""A theme: the cards of a deck, described as parts within parts."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from pigtickler.core.colour import Colour
from pigtickler.core.image_file import ImageFile
from pigtickler.core.problems import BUILT_IN, Place, Source

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
BUNDLED_FONTS = ("sans", "bold", "serif", "italic")


class CardKind(StrEnum):
    LANCER = "lancer"
    JOKER = "joker"
    EVENT = "event"
    BACK = "back"
    BOX = "box"
    AID = "aid"
    AID_BACK = "aid_back"


class Holding(StrEnum):
    """What a part holds. Each is also the key that gives it."""

    COLUMN = "column"
    ROW = "row"
    LAYERS = "layers"
    TEXT = "text"
    PICTURE = "picture"
    PATTERN = "pattern"


HOLDERS = (Holding.COLUMN, Holding.ROW, Holding.LAYERS)  # of other parts


class Subject(StrEnum):
    """The pictures that differ from card to card."""

    RIDER = "rider"
    BUST = "bust"
    PORTRAIT = "portrait"
    EMBLEM = "emblem"
    IMAGE = "image"
    LOGO = "logo"
    TRACKER = "tracker"


class PartOutline(StrEnum):
    BOX = "box"
    ROUNDED = "rounded"
    OVAL = "oval"
    ARCH = "arch"
    RIBBON = "ribbon"
    DIAMOND = "diamond"


class TeamColour(StrEnum):
    OWN = "team"
    PALE = "team-pale"
    REVERSE = "on-team"


class Sizing(StrEnum):
    FIT = "fit"
    FILL = "fill"
    MILLIMETRES = "mm"
    SHARE = "%"


class Extent(NamedTuple):
    sizing: Sizing
    amount: float = 0


FIT, FILL = Extent(Sizing.FIT), Extent(Sizing.FILL)
Paint = Colour | TeamColour

# What differs from card to card, besides the words. A text shows one as {name}; `when` and `unless` ask if it is there.
PLACEHOLDERS = (
    *("team", "name", "number", "number_label", "player", "played_by", "star", "notice"),  # of a lancer
    *("title", "text", "steps", "scenario", "count"),
)
CONDITIONS = ("portrait", "image", "logo", "tracker", "wide", "tall", "small", "saver")
_FACTS_OF: dict[object, tuple[str, ...]] = {
    Subject.RIDER: ("livery", "rider", "portrait"),
    Subject.BUST: ("livery", "rider", "portrait"),
    Subject.PORTRAIT: ("portrait",),
    Subject.EMBLEM: ("livery",),
    Subject.IMAGE: ("image",),
    Subject.LOGO: ("logo",),
    Subject.TRACKER: ("tracker", "livery"),
}


@dataclass(frozen=True, eq=False)
class CardPart:
    """Lengths are millimetres on a poker card, and grow and shrink with the card. So do type sizes, down to 7 pt."""

    place: Place
    holds: Holding | None
    width: Extent
    height: Extent
    children: tuple["CardPart", ...] = ()
    min_height: float = 0
    padding: tuple[float, float, float, float] = (0, 0, 0, 0)  # top, right, bottom, left
    gap: float | None = 0  # None spaces the children evenly
    at: tuple[float, float] = (0.5, 0.5)
    turn: int = 0
    background: Paint | ImageFile | None = None
    line: Paint | None = None
    line_width: float = 0.3
    shape: PartOutline = PartOutline.BOX
    when: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    optional: bool = False
    text: str = ""
    font: str = "sans"
    size: float | None = 10  # None is as large as fits
    colour: Paint | None = None
    align: float = 0.5
    lines: float | None = None
    capitals: bool = False
    spacing: float = 0
    numbered: bool = False
    picture: Subject | str | ImageFile = ""
    crop: bool = False
    tile: float = 0
    pattern: str = ""

    @cached_property
    def placeholders(self) -> list[str]:
        return PLACEHOLDER.findall(self.text)

    @cached_property
    def conditions(self) -> tuple[str, ...]:
        """The facts that decide which of its children are shown."""
        return tuple({fact: None for each in self.children for fact in (*each.placeholders, *each.when, *each.unless)})

    @cached_property
    def needs(self) -> tuple[str, ...]:
        """Every fact about a card that can change how this part looks."""
        own = [*self.placeholders, *_FACTS_OF.get(self.picture, ())]
        paints = (self.background, self.line, self.colour)
        if self.pattern or self.numbered or any(isinstance(each, TeamColour) for each in paints):
            own.append("livery")
        within = (fact for child in self.children for fact in (*child.needs, *child.when, *child.unless))
        return tuple(dict.fromkeys([*own, *within]))

    def walk(self) -> Iterator["CardPart"]:
        yield self
        for child in self.children:
            yield from child.walk()


class FontFile(NamedTuple):
    data: bytes
    place: Place


@dataclass(frozen=True, eq=False)
class Theme:
    name: str
    cards: Mapping[CardKind, CardPart]
    colours: Mapping[str, Colour]
    fonts: Mapping[str, FontFile] = field(default_factory=dict)
    source: Source = BUILT_IN
