"""From what a file asks for to what can be printed, with the problems that only the press can find."""

import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from pigtickler.aids.cards.deck import Deck, DeckContents, compose_deck
from pigtickler.aids.cards.sheets import deck_grid
from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.aids.parts import Part
from pigtickler.core.codes import Code
from pigtickler.core.printing import PrintSetup
from pigtickler.core.problems import Problem
from pigtickler.core.words import listed
from pigtickler.file_io.loader import Loader
from pigtickler.file_keys.document import Document
from pigtickler.game.match import Match, scenario_for
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Team
from pigtickler.press.fonts import Fonts, UnusableFontError, fonts_with
from pigtickler.wording.rules import passage


class Printable(NamedTuple):
    document: Document
    house: HouseStyle
    deck: Deck | None

    def parts(self, only_round: int | None = None) -> list[Part]:
        """The aids are imported here, so that `check` and `deck` do not wait for them."""
        from pigtickler.aids.match import kit

        subject = self.document.subject
        if isinstance(subject, Match):
            return kit.match_parts(self.house, subject, self.deck, self.document.print)
        if isinstance(subject, Team):
            return kit.team_parts(self.house, subject, self.deck, self.document.print)
        if isinstance(subject, Scenario):
            return kit.scenario_parts(self.house, subject, self.deck)
        from pigtickler.aids.season.pack import league_parts

        return league_parts(self.house, subject, self.deck, self.document.print, only_round)


def make_printable(document: Document, loader: Loader) -> Printable:
    house = house_style(document.print, loader)
    deck = None
    with loader.report.catching():
        deck_grid(document.deck, house.paper)
        if contents := _deck_contents(document):
            deck = compose_deck(house, document.deck, contents, loader.report)
    return Printable(document, house, deck)


def house_style(setup: PrintSetup, loader: Loader) -> HouseStyle:
    """It also checks that the fonts can print every text that the loader has met."""
    return HouseStyle(_fonts(setup, loader), setup.paper, setup.saver)


def _deck_contents(document: Document) -> DeckContents | None:
    subject = document.subject
    if isinstance(subject, Scenario):
        return DeckContents([], passage("turn_end", subject), jokers=0, events=subject.cards) if subject.cards else None
    if isinstance(subject, Team):
        return DeckContents([subject], passage("turn_end", scenario_for(subject)), jokers=0)
    if isinstance(subject, Match):
        scenario = subject.scenario
        return (
            DeckContents(subject.teams, passage("turn_end", scenario), solo=scenario.solo, events=scenario.cards)
            if scenario.uses_deck
            else None
        )
    from pigtickler.aids.season.decks import season_deck_contents

    return season_deck_contents(subject)


def _fonts(setup: PrintSetup, loader: Loader) -> Fonts:
    try:
        fonts = fonts_with(setup.font)
        fonts.try_embedding("".join(text for text, _ in loader.texts))
    except UnusableFontError:
        message = "This font is damaged, or is not a TrueType font that can be embedded in a PDF."
        loader.report.error(Code.BAD_VALUE, setup.source.at("font"), message, "choose a .ttf file; most .otf are not.")
        return fonts_with(None)
    if setup.font or "font" not in setup.source.keys:
        loader.report.add(_missing_glyphs(fonts, loader))
    return fonts


def _missing_glyphs(fonts: Fonts, loader: Loader) -> Iterator[Problem]:
    lacking = {text: fonts.lacking(text) for text in {text for text, _ in loader.texts}}
    for text, place in loader.texts:
        if characters := lacking[text]:
            named = [
                f"{c if c.isprintable() else unicodedata.name(c, 'a code')} (U+{ord(c):04X})" for c in characters[:8]
            ]
            message = f"No font here can print {listed(named)}{', and more' if len(characters) > 8 else ''}."
            fix = "set print.font to a TrueType file that has them, or spell it another way."
            yield Problem(Code.MISSING_GLYPH, place, message, fix)
