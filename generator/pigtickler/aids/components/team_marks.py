"""The two ways that a team's name is shown: on a plate of its colour, and as a label."""

from functools import partial

from pigtickler.aids.components.art import emblem
from pigtickler.aids.components.caching import cached
from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.aids.components.patterns import pattern
from pigtickler.game.teams import Livery, Team
from pigtickler.press.layout import Border, Column, Drawn, Frame, Layout, Padding, Row, Text
from pigtickler.press.measures import Space
from pigtickler.press.sketch import Align, Sketch
from pigtickler.press.text import TextStyle

_LABEL_GAP = 1.4


def team_plate(house: HouseStyle, name: str, livery: Livery, height: float, emblem_at: Align = Align.LEFT) -> Layout:
    """`height` is that of the colour, to which all else is in proportion. The team's pattern hangs below it."""
    colours = house.colours(livery.colour)
    badge = Frame(
        emblem(livery, height * 0.69, colours.reverse, colours.ground), width=height * 1.14, across=Align.CENTRE
    )
    title = Text(name, house.serif(height * 1.45, colours.reverse), height=height * 0.88)
    if emblem_at is Align.LEFT:
        words = Row([badge, Frame(title, padding=Padding(right=Space.NORMAL))])
    else:
        words = Row([Frame(title, padding=Padding(left=height / 3)), badge])
    trim = Drawn(lambda width: pattern(livery.pattern, width, max(height * 0.18, 1.8), colours.text))
    return Column([Frame(words, height=height, fill=colours.fill, border=Border(colours.text, 0.3)), trim])


def team_label(house: HouseStyle, team: Team, size: float, align: Align = Align.LEFT, bold: bool = True) -> Layout:
    """The emblem and the name, the emblem on the side that the label is set against."""
    style = house.bold(size) if bold else house.sans(size)
    return Drawn(partial(_label, house, team.name, team.livery, style, align))


@cached
def _label(house: HouseStyle, name: str, livery: Livery, style: TextStyle, align: Align, width: float) -> Sketch:
    badge = emblem(livery, style.size * 0.42, house.colours(livery.colour).text)
    words = Text(name, style, align=align, height=style.line_height * 1.6)
    return Row([words, badge] if align is Align.RIGHT else [badge, words], gap=_LABEL_GAP).sketch(width)
