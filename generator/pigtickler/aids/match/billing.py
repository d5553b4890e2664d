"""How a match is announced at the top of its own sheets."""

from collections.abc import Collection
from typing import NamedTuple

from markupsafe import Markup

from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.aids.components.sheet import Sheet, occasion
from pigtickler.core.words import dotted, long_date
from pigtickler.game.match import Match
from pigtickler.wording.rules import game_name, phrase


class LeagueMatch(NamedTuple):
    """What a league adds to them."""

    where: str
    tallied: Collection[str] = ()  # of scorers, dead and damage: those that its results file asks for


def match_masthead(house: HouseStyle, match: Match, league: LeagueMatch | None) -> Sheet:
    """The scenario is the headline; the teams have their plates below."""
    scenario = match.scenario
    kicker = dotted(game_name(scenario), match.day and long_date(match.day), league and league.where)
    billing = dotted(match.title, match.venue)
    subtitle = phrase("headline", scenario) + ("\n" + Markup("<i>{}</i>").format(billing) if billing else "")
    return Sheet(house, kicker, scenario.name, occasion(match), subtitle=subtitle)
