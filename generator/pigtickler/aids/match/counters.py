"""Counters to cut out. Each kind has its own shape: lancers are round, scores are octagons, and points are square."""

import math
from collections.abc import Iterable

from pigtickler.aids.components.art import Sign, emblem, icon
from pigtickler.aids.components.caching import cached_drawing
from pigtickler.aids.components.house_style import ACCENT, FAINT, INK, HouseStyle
from pigtickler.aids.components.tracks import COUNTER
from pigtickler.core.colour import WHITE
from pigtickler.core.units import Size
from pigtickler.game.teams import Lancer, Livery, Team
from pigtickler.press.layout import Border, Column, Frame, Line, Row, badged
from pigtickler.press.measures import TypeSize
from pigtickler.press.sketch import Align, Sketch, box, oval, polygon

_TILE = COUNTER + 0.3
_BASE_NUMBER = Size(9.3, 7)


def lancer_counters(house: HouseStyle, team: Team, lancers: Iterable[Lancer]) -> list[Sketch]:
    colours, middle = house.colours(team.livery.colour), _TILE / 2
    disc = _tile().draw(oval(middle, middle, middle - 0.4), colours.fill, colours.text, 0.4).shared()
    badge = emblem(team.livery, 3.6, colours.reverse, colours.ground)
    numbers = (house.numeral(18, colours.reverse).shrunk(str(lancer.number), 9) for lancer in lancers)
    return [badged(disc, Column([badge, number], gap=0.7, align=Align.CENTRE)) for number in numbers]


def base_numbers(house: HouseStyle, team: Team, lancers: Iterable[Lancer]) -> list[Sketch]:
    """Numbered tabs, to glue to the bases of real figures."""
    colours = house.colours(team.livery.colour)
    badge = emblem(team.livery, 2.8, colours.reverse, colours.ground)
    style, (width, height) = house.numeral(TypeSize.LARGE, colours.reverse), _BASE_NUMBER

    def tab(lancer: Lancer) -> Sketch:
        number = style.shrunk(str(lancer.number), width - 4.5)
        content = Row([badge if number.width < width - 4 else None, number], gap=0.4)
        return Frame(
            content, width=width, height=height, across=Align.CENTRE, fill=colours.fill, border=Border(FAINT)
        ).sketch(width)

    return list(map(tab, lancers))


@cached_drawing
def score_counter(house: HouseStyle, livery: Livery) -> Sketch:
    colours, middle = house.colours(livery.colour), _TILE / 2
    corners = (math.tau * (corner + 0.5) / 8 for corner in range(8))
    outline = polygon((middle + middle * math.cos(angle), middle + middle * math.sin(angle)) for angle in corners)
    shape = _tile().draw(outline, WHITE, colours.text, 0.8)
    signs = Row([icon(Sign.RUMP, 4, colours.text), emblem(livery, 4, colours.text)], gap=0.3)
    return badged(
        shape, Column([signs, Line(house._("SCORE"), house.bold(TypeSize.FINE, colours.text))], align=Align.CENTRE)
    )


@cached_drawing
def marker(house: HouseStyle, sign: Sign, word: str) -> Sketch:
    colour = ACCENT if sign in (Sign.DAMAGE, Sign.WOUND) else INK
    return badged(
        _tile(),
        Column([icon(sign, 7, colour), Line(word, house.bold(TypeSize.FINE, colour))], gap=0.3, align=Align.CENTRE),
    )


def _tile() -> Sketch:
    return Sketch(_TILE, _TILE).draw(box(0, 0, _TILE, _TILE), stroke=FAINT, weight=0.15)
