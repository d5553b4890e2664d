"""How a match is announced at the top of its own sheets."""

from collections.abc import Collection
from typing import NamedTuple

from markupsafe import Markup

from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.aids.components.sheet import Sheet, occasion
from pigtickler.core.words import dotted, long_date
from pigtickler.game.match import Match
from pigtickler.game.teams import Team
from pigtickler.press.layout import Layout, Text
from pigtickler.press.measures import TypeSize
from pigtickler.press.sketch import Align
from pigtickler.wording.club_rules import head_start
from pigtickler.wording.rules import game_name, phrase


class LeagueMatch(NamedTuple):
    """What a league adds to them."""

    where: str
    tallied: Collection[str] = ()  # of scorers, dead and damage: those that its results file asks for


def match_masthead(house: HouseStyle, match: Match, league: LeagueMatch | None) -> Sheet:
    """The scenario is the headline; the teams have their plates below."""
    scenario = match.scenario
    kicker = dotted(game_name(scenario), match.day and long_date(match.day), league and league.where)
    title_and_venue = dotted(match.title, match.venue)
    subtitle = phrase("headline", scenario) + (
        "\n" + Markup("<i>{}</i>").format(title_and_venue) if title_and_venue else ""
    )
    return Sheet(house, kicker, scenario.name, occasion(match), subtitle=subtitle)


def side_line(house: HouseStyle, team: Team) -> Layout | None:
    """Under a team's plate."""
    if team.side is None:
        return None
    words = Markup("as <b>{}</b>").format(team.side.name) + (
        f", with {head_start(team.side)}" if team.side.rumps else ""
    )
    return Text(words, house.sans(TypeSize.BODY, house.colours(team.livery.colour).text), align=Align.CENTRE)
