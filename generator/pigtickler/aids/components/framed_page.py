"""A page in a double frame, for covers and certificates."""

from collections.abc import Iterable

from pigtickler.aids.components.blocks import double_frame
from pigtickler.aids.components.house_style import GREY, HouseStyle
from pigtickler.aids.components.sheet import CREDIT, PAGE_MARGIN
from pigtickler.press.layout import Column, Content, Frame, Layers, Line, Padding
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align, Sketch

_INSIDE = Padding(PAGE_MARGIN + 12, PAGE_MARGIN + 2, PAGE_MARGIN + 12, PAGE_MARGIN + 8)


def framed_page(house: HouseStyle, parts: Iterable[Content | None], bookmark: str) -> Page:
    """Its parts are spread evenly down the middle."""
    width, height = house.paper.size
    body = Column(parts, align=Align.CENTRE, spread_over=height - _INSIDE.top - _INSIDE.bottom)
    credit = Line(CREDIT, house.sans(7.5, GREY))
    page = Layers(
        [
            double_frame(Sketch(width, height), PAGE_MARGIN, weight=1.1),
            Frame(body, padding=_INSIDE, across=Align.CENTRE),
            Frame(credit, height=height - PAGE_MARGIN - 4, across=Align.CENTRE, down=Align.BOTTOM),
        ]
    )
    return Page(page.sketch(width), bookmark)
