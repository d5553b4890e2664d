"""From what a file asks for to what can be printed, with the problems that only the press can find."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pigtickler.aids.cards.deck import Deck, DeckContents, compose_deck
from pigtickler.aids.cards.sheets import deck_grid
from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.aids.printouts import Printout, box_parts
from pigtickler.app.reading import Document
from pigtickler.app.sharpness import warn_of_coarse_pictures
from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.language import ENGLISH
from pigtickler.core.printing import PrintSetup
from pigtickler.core.problems import Problem
from pigtickler.core.themes import FontFile, Theme
from pigtickler.core.words import listed
from pigtickler.game.match import ClubDeck, Match, scenario_for
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Team
from pigtickler.press.fonts import Fonts, fonts_with
from pigtickler.press.users_fonts import users_typeface
from pigtickler.storage.loader import Loader
from pigtickler.wording.terms import SOLO_GAME
from pigtickler.wording.translated import as_recorded, translated, translated_team


class Printable(NamedTuple):
    document: Document
    house: HouseStyle
    deck: Deck | None
    box: Sequence[Printout] = ()


def make_printable(document: Document, loader: Loader) -> Printable:
    document = in_its_language(document)
    house = house_style(document.print, loader, document.deck.theme)
    deck, box = None, []
    with loader.report.catching():
        for scenario in _scenarios(document) if document.print.field else ():
            fix, longest = (
                "make the field smaller, or do without it at true size.",
                max(scenario.field.width, scenario.field.height),
            )
            limits.enforce(longest, limits.TRUE_SIZE, "cm for a printed field", document.print.source.at("field"), fix)
    with loader.report.catching():
        deck_grid(document.deck, house.paper)
        if contents := _deck_contents(document):
            deck = compose_deck(house, document.deck, contents, loader.report)
            faces = [face for pile in deck.piles for face in (pile.back, *(card.face for card in pile.cards))]
            warn_of_coarse_pictures(faces, document.deck.least_dpi, loader.report)
            for part in (box := [] if loader.report.failed else box_parts(SOLO_GAME, deck)):
                part.pages()
    return Printable(document, house, deck, box)


def in_its_language(document: Document) -> Document:
    """The document with our own names and scenarios in the language of its paper."""
    language, subject = document.print.language, document.subject
    season = document.league and document.league.season
    if season and (language is not ENGLISH or season.has_translated_rounds):
        return document._replace(subject=season.reworded(language, partial(as_recorded, language)))
    if language is ENGLISH:
        return document
    if isinstance(subject, Match | ClubDeck):
        teams = tuple(translated_team(language, team) for team in subject.teams)
        title, scenario = language.text(subject.title), translated(language, subject.scenario)
        return document._replace(subject=subject._replace(title=title, scenario=scenario, teams=teams))
    if isinstance(subject, Team):
        return document._replace(subject=translated_team(language, subject))
    return document._replace(subject=translated(language, subject)) if isinstance(subject, Scenario) else document


def house_style(setup: PrintSetup, loader: Loader, theme: Theme | None = None) -> HouseStyle:
    """Making the style also checks that the fonts can print every text that the loader has met."""
    return HouseStyle(_fonts(setup, theme, loader), setup.paper, setup.saver, setup.club, setup.language)


def _scenarios(document: Document) -> Sequence[Scenario]:
    if document.league:
        return document.league.season.scenarios
    subject = document.subject
    return [subject.scenario] if isinstance(subject, Match) else [subject] if isinstance(subject, Scenario) else []


def _deck_contents(document: Document) -> DeckContents | None:
    subject = document.subject
    if isinstance(subject, Theme):
        from pigtickler.aids.cards.samples import sample_contents

        return sample_contents(document.print.language)
    if isinstance(subject, Scenario):
        return DeckContents([], [subject], events=subject.cards) if subject.cards else None
    if isinstance(subject, Team):
        return DeckContents([subject], [scenario_for(subject)])
    if isinstance(subject, Match):
        scenario = subject.scenario
        contents = DeckContents(subject.teams, [scenario], 1, scenario.cards, subject.title)
        return contents if scenario.uses_deck else None
    if isinstance(subject, ClubDeck):
        jokers = max(len(subject.teams) // 2, 1)  # one for each game that they could play at once
        return DeckContents(subject.teams, [subject.scenario], jokers, subject.scenario.cards, subject.title)
    from pigtickler.aids.season.decks import season_deck_contents

    return season_deck_contents(subject)


def _fonts(setup: PrintSetup, theme: Theme | None, loader: Loader) -> Fonts:
    """A theme's fonts also stand in for characters that all the others lack."""
    files = [FontFile(setup.font, setup.source.at("font"))] if setup.font else []
    files += theme.fonts.values() if theme else ()
    faces = []
    for file in files:
        with loader.report.catching():
            faces.append(users_typeface(file, "".join(text for text, _ in loader.texts)))
    fonts = fonts_with(*faces, language=setup.language.tag)
    if len(faces) == len(files) and (setup.font or "font" not in setup.source.keys):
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
            fix = "set print.font to a TTF or OTF file that has them, or spell it another way."
            yield Problem(Code.MISSING_GLYPH, place, message, fix)
