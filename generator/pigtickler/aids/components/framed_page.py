"""A page in a double frame, for covers and certificates."""

from collections.abc import Iterable

from pigtickler.aids.components.art import badge, drawing
from pigtickler.aids.components.blocks import double_frame
from pigtickler.aids.components.house_style import ACCENT, GREY, HouseStyle
from pigtickler.aids.components.sheet import PAGE_MARGIN
from pigtickler.core.units import Size
from pigtickler.press.layout import Column, Content, Frame, Layers, Line, Padding, Text
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align, Sketch
from pigtickler.wording.terms import CREDIT, TEAM_GAME

_LOGO = Size(40, 14)
_INSIDE = Padding(PAGE_MARGIN + 12, PAGE_MARGIN + 2, PAGE_MARGIN + 12, PAGE_MARGIN + 8)


def cover_page(house: HouseStyle, kind: str, title: str, parts: Iterable[Content], game: str = TEAM_GAME) -> Page:
    kicker = [
        Line(house.language.text(game).upper(), house.caps(TypeSize.HEADING, ACCENT)),
        Line(kind, house.italic(TypeSize.SECTION)),
    ]
    name = [
        Text(title, house.serif(TypeSize.POSTER), align=Align.CENTRE, height=48),
        drawing("flourish", Size(90, 90), ACCENT),
    ]
    opening = [Column(kicker, gap=Space.NORMAL, align=Align.CENTRE), Column(name, gap=Space.MEDIUM, align=Align.CENTRE)]
    club, logo, *_ = house.club
    imprint = [
        badge(logo, _LOGO) if logo else None,
        Text(club, house.serif(TypeSize.HEADING), align=Align.CENTRE, height=9),
    ]
    foot = Column(imprint, gap=Space.SMALL, align=Align.CENTRE) if club or logo else None
    return framed_page(house, [*opening, *parts, foot], house._("Cover"))


def framed_page(house: HouseStyle, parts: Iterable[Content | None], bookmark: str) -> Page:
    """The parts are spread evenly down the middle of the page."""
    width, height = house.paper.size
    body = Column(parts, align=Align.CENTRE, spread_over=height - _INSIDE.top - _INSIDE.bottom)
    credit = Line(house.language.text(CREDIT), house.sans(7.5 if width > 160 else TypeSize.FINE, GREY))
    page = Layers(
        [
            double_frame(Sketch(width, height), PAGE_MARGIN, weight=1.1),
            Frame(body, padding=_INSIDE, across=Align.CENTRE),
            Frame(credit, height=height - PAGE_MARGIN - 4, across=Align.CENTRE, down=Align.BOTTOM),
        ]
    )
    return Page(page.sketch(width), bookmark)
