"""How a match is announced at the top of its own sheets."""

from collections.abc import Collection
from typing import NamedTuple

from markupsafe import Markup

from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.aids.components.sheet import Sheet, occasion
from pigtickler.core.words import dotted, joined
from pigtickler.game.match import Match
from pigtickler.game.teams import Team
from pigtickler.press.layout import Layout, Text
from pigtickler.press.measures import TypeSize
from pigtickler.press.sketch import Align
from pigtickler.wording.club_rules import head_start
from pigtickler.wording.rules import phrase
from pigtickler.wording.terms import game_name


class LeagueMatch(NamedTuple):
    """What a league adds to a match's own sheets."""

    where: str
    tallied: Collection[str] = ()  # of scorers, dead and damage: those that its results file asks for


def match_masthead(house: HouseStyle, match: Match, league: LeagueMatch | None) -> Sheet:
    """The scenario is the headline; the teams have their plates below."""
    scenario, language = match.scenario, house.language
    kicker = dotted(game_name(language, scenario), match.day and language.date(match.day), league and league.where)
    title_and_venue = dotted(match.title, match.venue)
    lines = [phrase(language, "headline", scenario), title_and_venue and Markup("<i>{}</i>").format(title_and_venue)]
    return Sheet(house, kicker, scenario.name, occasion(house, match), subtitle=joined("\n", lines))


def side_line(house: HouseStyle, team: Team) -> Layout | None:
    """The side that a team plays, to go under its plate."""
    if team.side is None:
        return None
    if start := head_start(house.language, team.side):
        words = house._("as <b>%(side)s</b>, with %(head_start)s", side=team.side.name, head_start=start)
    else:
        words = house._("as <b>%(side)s</b>", side=team.side.name)
    return Text(words, house.sans(TypeSize.BODY, house.colours(team.livery.colour).text), align=Align.CENTRE)
