"""What is printed for a match, a lone team and a lone scenario. A new aid is one more line in `match_parts`."""

from collections.abc import Callable
from functools import cache
from itertools import chain

from pigtickler.aids.cards.deck import Deck
from pigtickler.aids.cards.sheets import plain_fronts
from pigtickler.aids.components.house_style import ACCENT, HouseStyle
from pigtickler.aids.components.sheet import occasion
from pigtickler.aids.match.match_sheet import match_sheet
from pigtickler.aids.match.reference import reference
from pigtickler.aids.match.rosters import rosters
from pigtickler.aids.match.scenario_page import scenario_page
from pigtickler.aids.match.table_cards import Holder, table_cards
from pigtickler.aids.match.tokens import tokens
from pigtickler.aids.match.trackers import has_trackers, trackers
from pigtickler.aids.parts import CARD, PAPER, Part, deck_part
from pigtickler.core.words import dotted
from pigtickler.game.match import Match, scenario_for
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Livery, Team
from pigtickler.press.pdf import Page
from pigtickler.wording.rules import game_name, with_event_cards


def match_parts(house: HouseStyle, match: Match, deck: Deck | None) -> list[Part]:
    scenario = with_event_cards(match.scenario, deck.setup.extra_cards if deck else ())
    match, heading = match._replace(scenario=scenario), match.heading
    parts = [
        _part("match", heading, lambda: match_sheet(house, match)),
        _part("reference", heading, lambda: reference(house, scenario, match.on_the_field, occasion(match))),
        _part("table-cards", heading, lambda: table_cards(house, [scenario], _holders(match)), CARD),
        _part("trackers", heading, lambda: trackers(house, match), used=has_trackers(scenario)),
        _part("rosters", heading, lambda: rosters(house, match), used=not scenario.solo),
        deck_part("deck", heading, deck),
        _part("tokens", heading, lambda: tokens(house, match), CARD),
    ]
    return _with_kit(heading, parts, deck)


def team_parts(house: HouseStyle, team: Team, deck: Deck | None) -> list[Part]:
    parts = match_parts(house, Match(scenario_for(team), (team,)), deck)
    return _with_kit(team.name, [part for part in parts if part.name in ("rosters", "trackers", "deck")], deck)


def scenario_parts(house: HouseStyle, scenario: Scenario) -> list[Part]:
    name = scenario.name
    parts = [
        _part("scenario", name, lambda: scenario_page(house, scenario, dotted(game_name(scenario), "Scenario"), name)),
        _part("reference", name, lambda: reference(house, scenario, None, name)),
    ]
    return _with_kit(name, parts, None)


def _part(name: str, heading: str, pages: Callable[[], list[Page]], advice: str = PAPER, used: bool = True) -> Part:
    """Its pages are composed once, for its own file and for the kit."""
    return Part(name, f"{heading}: {name.replace('-', ' ')}", cache(pages), advice, used)


def _with_kit(heading: str, parts: list[Part], deck: Deck | None) -> list[Part]:
    def pages() -> list[Page]:
        each = (plain_fronts(deck) if deck and part.name == "deck" else part.pages() for part in parts if part.used)
        return list(chain.from_iterable(each))

    return [Part("kit", heading, pages, f"{PAPER}: everything, to print and play"), *parts]


def _holders(match: Match) -> list[Holder]:
    if match.scenario.solo:
        return [Holder(match.scenario.name, Livery(ACCENT, "cup", "tramlines"))] * 2
    return [Holder(team.name, team.livery) for team in match.teams]
