"""A book of scenarios: a cover, the contents, and a page for each."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from pigtickler.aids.components.art import drawing
from pigtickler.aids.components.books import numbered
from pigtickler.aids.components.field_map import terrain_picture
from pigtickler.aids.components.framed_page import cover_page
from pigtickler.aids.components.house_style import ACCENT, GREY, INK, HouseStyle
from pigtickler.aids.components.riders import Rider
from pigtickler.aids.components.sheet import Sheet
from pigtickler.aids.match.scenario_page import scenario_page, tables_left_out
from pigtickler.core.units import Size
from pigtickler.core.words import counted, dotted
from pigtickler.game.scenario import Scenario
from pigtickler.press.layout import Column, Line, Row, Rule, Text
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align, linked
from pigtickler.press.table import Cell, Table, TableColumn
from pigtickler.wording.rules import phrase

_RIDER, _PIG = Size(62, 62), Size(46, 46)
_COVER_PIECES = ("bandstand", "haystack", "pond", "smithy", "tent")
_COVER_PIECE = 27
_ROW_HEIGHTS = (13, 10.5, 8.4)


class Chapter(NamedTuple):
    scenario: Scenario
    when: str = ""  # such as "rounds 1 and 4"


def scenario_book(house: HouseStyle, title: str, chapters: Sequence[Chapter]) -> list[Page]:
    bodies = [_chapter(house, title, number, chapter) for number, chapter in enumerate(chapters, 1)]
    # The contents may run to a second page, which moves every other along.
    front = 1 + len(_contents(house, title, chapters, [0] * len(chapters)))
    starts = list(accumulate(map(len, bodies[:-1]), initial=front + 1))
    pages = [_cover(house, title, len(chapters)), *_contents(house, title, chapters, starts)]
    return pages + numbered(house, (page for body in bodies for page in body), front + 1)


def _chapter(house: HouseStyle, title: str, number: int, chapter: Chapter) -> list[Page]:
    scenario = chapter.scenario
    kicker = dotted(f"Scenario {number}", chapter.when, scenario.solo and "Solo")
    return scenario_page(house, scenario, kicker, title, then=tables_left_out(house, scenario))


def _cover(house: HouseStyle, title: str, count: int) -> Page:
    figures = Row([Rider().whole(_RIDER, ACCENT), drawing("pig", _PIG)], gap=Space.WIDE, align=Align.BOTTOM)
    pieces = [terrain_picture(kind, _COVER_PIECE) for kind in _COVER_PIECES]
    notice = "Whatever these pages add to the game is a club rule, and not a part of the published rules."
    parts = [
        Column([figures, Rule(INK, 0.4)], align=Align.CENTRE),
        Row(pieces, gap=Space.LARGE),
        Text(notice, house.italic(TypeSize.LARGE, GREY), align=Align.CENTRE),
    ]
    return cover_page(house, counted(count, "Scenario"), title, parts)


def _contents(house: HouseStyle, title: str, chapters: Sequence[Chapter], starts: Sequence[int]) -> list[Page]:
    sheet = Sheet(house, "Contents", title, title)
    columns = [
        TableColumn(width=10, align=Align.RIGHT),
        TableColumn("Scenario", 62),
        TableColumn("To win"),
        TableColumn("For", 27),
        TableColumn("Page", 12, Align.RIGHT),
    ]
    rows: list[list[Cell]] = [
        [
            Line(str(number), house.serif(TypeSize.LARGE, ACCENT)),
            Text(scenario.name, house.serif(TypeSize.LARGE), height=7),
            phrase("goal", scenario),
            when or ("no teams" if scenario.solo else "different sides" if scenario.sides else "two teams"),
            Line(str(start), house.bold(TypeSize.BODY)),
        ]
        for number, ((scenario, when), start) in enumerate(zip(chapters, starts, strict=True), 1)
    ]
    tables = [
        Table(columns, rows, house.table(height, TypeSize.COMPACT)).blocks(sheet.width) for height in _ROW_HEIGHTS
    ]
    header, *blocks = min(tables, key=sheet.body.page_count)
    links = (block._replace(sketch=linked(block.sketch, start)) for block, start in zip(blocks, starts, strict=True))
    return sheet.pages([header, *links], "Contents")
