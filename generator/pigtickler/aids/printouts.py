"""The files of a build, described before any is drawn."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from pigtickler.aids.cards.deck import Deck
from pigtickler.aids.cards.sheets import deck_pages, press_pages
from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.core.language import ENGLISH, N_
from pigtickler.core.printing import Backs, Flip, PrintSetup
from pigtickler.game.scenario import Scenario
from pigtickler.press.pdf import Page
from pigtickler.wording.terms import SOLO_GAME

PAPER = "{paper} paper, single-sided"
CARD = "{paper} card, single-sided"


_TITLES = {
    "box": N_("box"), "cards": N_("deck"), "certificates": N_("certificates"), "deck": N_("deck"),
    "deck-press": N_("deck"),
    "decks": N_("decks"), "dugouts": N_("dugouts"), "feats": N_("feats"), "field": N_("field"), "match": N_("match"),
    "reference": N_("reference"), "rosters": N_("rosters"), "rulebook": N_("rulebook"), "scenario": N_("scenario"),
    "scenarios": N_("scenarios"), "scorecard": N_("scorecard"), "table-cards": N_("table cards"),
    "slips": N_("slips"), "tokens": N_("tokens"), "trackers": N_("trackers"), "walk-up": N_("walk up"),
}  # fmt: skip


Facts = Mapping[str, object]


class Printout(NamedTuple):
    """One PDF. It is not `used` if it has no place in this game, or is a round with nothing left to play."""

    name: str
    title: str
    pages: Callable[[], list[Page]]
    stock: str = PAPER  # what to print it on
    used: bool = True
    purpose: str = ""  # where the stock does not say
    group: str = ""  # another name by which it may be asked for
    rounds: Sequence[int] = ()  # of a league: those whose fixtures it shows
    short_pages: Callable[[], list[Page]] | None = None  # of a kit: what the short one would have
    sections: Sequence["Printout"] = ()  # so that one can be drawn, or printed again, without the rest
    flip: Flip | None = None  # the edge on which a two-sided file turns
    has_own_words: bool = False  # in a language that we do not know
    copies: int = 0  # that the coming matches need
    one_each: str = ""  # who gets one, as in "one a team"
    label: str = ""  # for a list, where its name does not say what it is
    says: Callable[[], Facts] | None = None  # in a league: all that it says, under the names of those things
    is_kept: bool = False  # its earlier versions stay in the box, and may serve again

    @property
    def identity(self) -> tuple[str, str]:
        """Two versions of a section have one name, and differ in their titles."""
        return self.name, self.title

    def advice(self, house: HouseStyle) -> str:
        return ": ".join(filter(None, [self.stock.format(paper=house.paper.name), self.purpose]))


def document_title(house: HouseStyle, heading: str, name: str) -> str:
    """What a PDF reader shows for the file of this name."""
    return house.language.labelled(heading, _TITLES[name])


def bound(name: str, title: str, sections: Sequence[Printout]) -> Printout:
    """Several sections as one file."""

    def pages() -> list[Page]:
        return [page for section in sections for page in section.pages()]

    return Printout(name, title, pages, used=bool(sections), sections=sections)


def composed_once(part: Printout) -> Printout:
    """A copy that keeps its pages. The original does not, so that a season's are never all in memory at once."""
    if part.says or not part.sections:
        return part._replace(pages=cache(part.pages))
    sections = list(map(composed_once, part.sections))
    return part._replace(pages=bound("", "", sections).pages, sections=sections)


def deck_part(name: str, heading: str, deck: Deck | None) -> Printout:
    if deck is None:
        return Printout(name, heading, list, used=False, group="deck")
    setup = deck.setup
    stock = f"{setup.stock.name} sheets ({setup.stock.paper.name})" if setup.stock else "{paper} card"
    sides = {
        Backs.DUPLEX: f"double-sided, flipped on the {setup.flip} edge",
        Backs.FOLD: "single-sided; fold on the dashes and glue",
        Backs.NONE: "single-sided",
    }
    stock, flip = f"{stock}, {sides[setup.backs]}", setup.flip if setup.backs is Backs.DUPLEX else None
    return Printout(
        name,
        deck.contents.title or deck.words.say("back")
        if setup.words
        else document_title(deck.blank.house, heading, name),
        lambda: deck_pages(deck),
        stock,
        group="deck",
        flip=flip,
        has_own_words=bool(setup.words) and deck.blank.house.language is ENGLISH,
    )


def press_part(deck: Deck) -> Printout:
    stock = "a card a page, with 1/8 in of bleed, for a print shop"
    return deck_part("deck-press", SOLO_GAME, deck)._replace(pages=partial(press_pages, deck), stock=stock, flip=None)


def box_parts(heading: str, deck: Deck | None) -> list[Printout]:
    """The tuck box, if it is asked for."""
    if not (deck and deck.setup.box):
        return []
    from pigtickler.aids.cards.box_sheets import box_pages

    return [
        Printout(
            "box",
            document_title(deck.blank.house, heading, "box"),
            cache(lambda: box_pages(deck)),
            CARD,
            purpose="a tuck box to cut and fold",
            group="deck",
        )
    ]


def field_parts(
    house: HouseStyle, heading: str, scenarios: Sequence[Scenario], setup: PrintSetup, sets: int = 1
) -> list[Printout]:
    """The field at true size, if it is asked for."""
    if not setup.field:
        return []
    from pigtickler.aids.match.true_size_field import field_poster, field_tiles

    title = document_title(house, heading, "field")
    return [
        Printout("field", title, partial(field_tiles, house, scenarios), purpose="tiles to join", copies=sets),
        Printout(
            "field-poster",
            title,
            partial(field_poster, house, scenarios),
            "one page, for a print shop",
            group="field",
        ),
    ]
