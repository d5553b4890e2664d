"""The files of a build, described before any is drawn."""

from collections.abc import Callable
from typing import NamedTuple

from pigtickler.aids.cards.deck import Deck
from pigtickler.aids.cards.sheets import deck_pages
from pigtickler.press.pdf import Page

PAPER = "{paper} paper, single-sided"
CARD = "{paper} card, single-sided"


class Part(NamedTuple):
    """One PDF. `group` is another name by which --only may ask for it."""

    name: str
    title: str
    pages: Callable[[], list[Page]]
    advice: str = PAPER
    group: str = ""


def deck_part(name: str, title: str, deck: Deck) -> Part:
    setup = deck.setup
    stock = f"{setup.stock.name} sheets ({setup.stock.paper.name})" if setup.stock else "{paper} card"
    sides = {
        "duplex": f"double-sided, flipped on the {setup.flip} edge",
        "fold": "single-sided; fold on the dashes and glue",
        "none": "single-sided",
    }
    return Part(name, title, lambda: deck_pages(deck), f"{stock}, {sides[setup.backs]}", group="deck")
