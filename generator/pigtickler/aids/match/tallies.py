"""Boxes for what a scenario counts besides rumps: feats and different scorers."""

from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.aids.match.score_rows import pip
from pigtickler.core.colour import Colour
from pigtickler.game.match import Match
from pigtickler.game.teams import Team
from pigtickler.press.flow import batches
from pigtickler.press.layout import Column, Layout, Row, Text
from pigtickler.press.measures import Space, TypeSize

_MOST_BOXES = 8
_SCORERS_A_ROW = 10
_SCORER = 6.4


def tick_colours(house: HouseStyle, match: Match) -> list[Colour]:
    """A feat has a box for each team, in its colour. A crowd of solo lancers writes its initials instead."""
    teams = match.teams if len(match.teams) <= _MOST_BOXES else ()
    return [house.colours(team.livery.colour).text for team in teams]


def scorer_boxes(house: HouseStyle, team: Team) -> Layout:
    colour = house.colours(team.livery.colour).text
    numbers = [pip(house, str(lancer.number), _SCORER, None) for lancer in team.lancers]
    title = Text(
        house._("Scorers for %(team)s: cross each off at his first rump", team=team.name),
        house.italic(TypeSize.CAPTION, colour),
    )
    return Column([title, *(Row(row, gap=Space.TIGHT) for row in batches(numbers, _SCORERS_A_ROW))], gap=Space.HAIR)
