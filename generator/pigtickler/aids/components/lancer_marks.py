"""How a lancer is named on his team's mats, and the lines for stars who have no name yet."""

from pigtickler.aids.components.art import icon
from pigtickler.aids.components.blocks import write_in
from pigtickler.aids.components.house_style import GREY, HouseStyle
from pigtickler.core.colour import Colour
from pigtickler.core.words import dotted
from pigtickler.game.teams import Lancer, Star, Team
from pigtickler.press.flow import packed
from pigtickler.press.layout import Column, Drawn, Frame, Layout, Row, Text
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.sketch import Align, Sketch, beside
from pigtickler.wording.cards import star_bonus
from pigtickler.wording.terms import STAR_NAMES

_ROOM_FOR_A_NUMBER = 7


def lancer_label(house: HouseStyle, lancer: Lancer, colour: Colour, size: float) -> Layout:
    """His number and name, or a line for one; then his star and his player."""
    name: Layout = Text(lancer.name, house.serif(size), height=size * 0.5)
    if not lancer.name:
        name = Drawn(lambda width: write_in(house, "", width * 0.7, size * 0.42))
    played_by = lancer.player and house._("played by %(player)s", player=lancer.player)
    details = dotted(lancer.star and star_bonus(house.language, lancer.star), played_by)
    star = icon("star", 2.3, colour) if lancer.star else None
    small = Row([star, Text(details, house.italic(TypeSize.FINE, GREY))], gap=Space.HAIR) if details else None
    number = house.serif(size * 1.15, colour).line(str(lancer.number))
    return Row([number, Column([name, small], gap=-0.3)], gap=Space.NORMAL)


def star_blanks(house: HouseStyle, team: Team, width: float) -> Sketch:
    """A blank for each star that is not named, on as many lines as their captions need."""
    missing = [star for star in Star if all(lancer.star is not star for lancer in team.lancers)]
    sign = icon("star", Space.MEDIUM, house.colours(team.livery.colour).text)

    def blank(star: Star) -> Sketch:
        caption = house._("%(star)s: no.", star=STAR_NAMES[star])
        words = house.sans(TypeSize.CAPTION).line(caption)
        line = write_in(house, caption, words.width + _ROOM_FOR_A_NUMBER, 5, TypeSize.CAPTION)
        return beside([sign, line], Space.HAIR, Align.BOTTOM)

    rows = (Row(row, gap=Space.NORMAL) for row in packed(map(blank, missing), width, Space.NORMAL))
    return Frame(Column(rows)).sketch(width)
