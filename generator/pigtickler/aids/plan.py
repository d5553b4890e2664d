"""From what a file asks for to what can be printed, with the problems that only the press can find."""

import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from pigtickler.aids.cards.deck import Deck, Makeup, compose_deck
from pigtickler.aids.cards.sheets import deck_grid
from pigtickler.aids.look import Look
from pigtickler.aids.parts import Part
from pigtickler.aids.wording import passage
from pigtickler.basics.printing import PrintSetup
from pigtickler.basics.problems import Problem
from pigtickler.basics.words import listed
from pigtickler.files.load import Job
from pigtickler.files.reading import Reading
from pigtickler.game.match import Match, scenario_for
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Team
from pigtickler.press.fonts import Fonts, UnusableFontError


class Plan(NamedTuple):
    job: Job
    look: Look
    deck: Deck | None

    def parts(self, only_round: int | None = None) -> list[Part]:
        """The aids are imported here, so that `check` and `deck` do not wait for them."""
        from pigtickler.aids import kit

        subject = self.job.subject
        if isinstance(subject, Match):
            return kit.match_parts(self.look, subject, self.deck)
        if isinstance(subject, Team):
            return kit.team_parts(self.look, subject, self.deck)
        if isinstance(subject, Scenario):
            return kit.scenario_parts(self.look, subject)
        from pigtickler.aids.season.pack import league_parts

        return league_parts(self.look, subject, self.deck, only_round)


def make_plan(job: Job, reading: Reading) -> Plan:
    look = Look(_fonts(job.print, reading), job.print.paper, job.print.saver)
    deck = None
    with reading.report.catching():
        deck_grid(job.deck, look.paper)
        if makeup := _makeup(job):
            deck = compose_deck(look, job.deck, makeup, reading.report)
    return Plan(job, look, deck)


def _makeup(job: Job) -> Makeup | None:
    subject = job.subject
    if isinstance(subject, Scenario):
        return None
    if isinstance(subject, Team):
        return Makeup([subject], passage("turn_end", scenario_for(subject)), jokers=0)
    if isinstance(subject, Match):
        scenario = subject.scenario
        return Makeup(subject.teams, passage("turn_end", scenario), solo=scenario.solo) if scenario.uses_deck else None
    from pigtickler.aids.season.decks import season_makeup

    return season_makeup(subject)


def _fonts(setup: PrintSetup, reading: Reading) -> Fonts:
    try:
        fonts = Fonts(setup.font)
    except UnusableFontError:
        message = "This is not a TrueType font that can be embedded in a PDF."
        reading.report.error("bad-value", setup.source.at("font"), message, "choose a .ttf file; most .otf are not.")
        return Fonts()
    if setup.font or "font" not in setup.source.keys:
        reading.report.add(_missing_glyphs(fonts, reading))
    return fonts


def _missing_glyphs(fonts: Fonts, reading: Reading) -> Iterator[Problem]:
    lacking = {text: fonts.lacking(text) for text in {text for text, _ in reading.texts}}
    for text, place in reading.texts:
        if characters := lacking[text]:
            named = [
                f"{c if c.isprintable() else unicodedata.name(c, 'a code')} (U+{ord(c):04X})" for c in characters[:8]
            ]
            message = f"No font here can print {listed(named)}{', and more' * (len(characters) > 8)}."
            fix = "set print.font to a TrueType file that has them, or spell it another way."
            yield Problem("missing-glyph", place, message, fix)
