"""What is printed for a match, a lone team and a lone scenario. A new aid is one more line in `match_parts`."""

from collections.abc import Callable
from functools import cache

from pigtickler.aids.cards.deck import Deck
from pigtickler.aids.cards.sheets import deck_pages
from pigtickler.aids.look import ACCENT, Look
from pigtickler.aids.match_sheet import match_sheet
from pigtickler.aids.parts import CARD, PAPER, Part, deck_part
from pigtickler.aids.reference import game_name, reference
from pigtickler.aids.rosters import rosters
from pigtickler.aids.scenario_page import scenario_page
from pigtickler.aids.sheet import dotted, occasion
from pigtickler.aids.table_cards import Holder, table_cards
from pigtickler.aids.tokens import tokens
from pigtickler.aids.trackers import has_trackers, trackers
from pigtickler.game.match import Match, scenario_for
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Livery, Team
from pigtickler.press.pdf import Page


def match_parts(look: Look, match: Match, deck: Deck | None) -> list[Part]:
    scenario = match.scenario

    def part(name: str, pages: Callable[[], list[Page]], advice: str = PAPER, used: bool = True) -> Part | None:
        return _part(name, match.heading, pages, advice) if used else None

    parts = [
        part("match", lambda: match_sheet(look, match)),
        part("reference", lambda: reference(look, scenario, match.on_the_field, occasion(match))),
        part("table-cards", lambda: table_cards(look, [scenario], _holders(match)), CARD),
        part("trackers", lambda: trackers(look, match), used=has_trackers(scenario)),
        part("rosters", lambda: rosters(look, match), used=not scenario.solo),
        deck and deck_part("deck", f"{match.heading}: deck", deck),
        part("tokens", lambda: tokens(look, match), CARD),
    ]
    return _with_kit(match.heading, [each for each in parts if each], deck)


def team_parts(look: Look, team: Team, deck: Deck | None) -> list[Part]:
    match = Match(scenario_for(team), (team,))
    parts = [
        _part("rosters", team.name, lambda: rosters(look, match)),
        _part("trackers", team.name, lambda: trackers(look, match)),
        deck and deck_part("deck", f"{team.name}: deck", deck),
    ]
    return _with_kit(team.name, [each for each in parts if each], deck)


def scenario_parts(look: Look, scenario: Scenario) -> list[Part]:
    name = scenario.name
    parts = [
        _part("scenario", name, lambda: scenario_page(look, scenario, dotted(game_name(scenario), "Scenario"), name)),
        _part("reference", name, lambda: reference(look, scenario, None, name)),
    ]
    return _with_kit(name, parts, None)


def _part(name: str, heading: str, pages: Callable[[], list[Page]], advice: str = PAPER) -> Part:
    """Its pages are composed once, for its own file and for the kit."""
    return Part(name, f"{heading}: {name.replace('-', ' ')}", cache(pages), advice)


def _with_kit(heading: str, parts: list[Part], deck: Deck | None) -> list[Part]:
    def single_sided(part: Part) -> list[Page]:
        return deck_pages(deck, with_backs=False) if deck and part.name == "deck" else part.pages()

    advice = f"{PAPER}: everything, to print and play"
    return [Part("kit", heading, lambda: [page for part in parts for page in single_sided(part)], advice), *parts]


def _holders(match: Match) -> list[Holder]:
    if match.scenario.solo:
        return [Holder(match.scenario.name, Livery(ACCENT, "cup", "tramlines"))] * 2
    return [Holder(team.name, team.livery) for team in match.teams]
