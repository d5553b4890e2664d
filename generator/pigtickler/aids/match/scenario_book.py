"""A book of scenarios: a cover, the contents, the usual set-up, and a page for each."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from pigtickler.aids.components.art import art, drawing
from pigtickler.aids.components.blocks import bullets, passage_section, prose, titled
from pigtickler.aids.components.books import numbered
from pigtickler.aids.components.framed_page import cover_page
from pigtickler.aids.components.house_style import ACCENT, GREY, INK, HouseStyle
from pigtickler.aids.components.riders import Rider
from pigtickler.aids.components.sheet import Sheet
from pigtickler.aids.match.scenario_page import scenario_page, tables_left_out
from pigtickler.core.units import Size
from pigtickler.core.words import dotted
from pigtickler.game.scenario import Mode, Scenario
from pigtickler.press.layout import Column, Line, Row, Rule, Text
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align, Figure, Sketch, beside, linked, oval
from pigtickler.press.table import Cell, Table, TableColumn
from pigtickler.wording import at_a_glance
from pigtickler.wording.rules import Passage, passage, passage_for_all
from pigtickler.wording.terms import goal

_RIDER, _PIG = Size(62, 62), Size(46, 46)
_COVER_PIECES = ("bandstand", "haystack", "pond", "smithy", "tent")
_COVER_PIECE = 27
_ROW_HEIGHTS = (13, 10.5, 9.4, 8.2, 7.6)
_PIP = 1


class Chapter(NamedTuple):
    scenario: Scenario
    when: str = ""  # such as "rounds 1 and 4"


def scenario_book(house: HouseStyle, title: str, chapters: Sequence[Chapter]) -> list[Page]:
    # The contents may run to a second page, which moves every other along.
    usual_page = 2 + len(_contents(house, title, chapters, [0] * len(chapters)))
    usual = _usual_game(house, title, [each.scenario for each in chapters])
    bodies = [usual, *(_chapter(house, title, *each, usual_page) for each in enumerate(chapters, 1))]
    starts = list(accumulate(map(len, bodies[:-1]), initial=usual_page))[1:]
    pages = [_cover(house, title, len(chapters)), *_contents(house, title, chapters, starts)]
    return pages + numbered(house, (page for body in bodies for page in body), usual_page)


def _chapter(house: HouseStyle, title: str, number: int, chapter: Chapter, usual_page: int) -> list[Page]:
    scenario = chapter.scenario
    kicker = dotted(house._("Scenario %(number)s", number=number), chapter.when, scenario.solo and house._("Solo"))
    return scenario_page(house, scenario, kicker, title, then=tables_left_out(house, scenario), usual_page=usual_page)


def _usual_game(house: HouseStyle, title: str, scenarios: Sequence[Scenario]) -> list[Page]:
    """What holds unless a scenario's page says otherwise, for each way of playing that the book has."""
    _, language, first, size = house._, house.language, scenarios[0], TypeSize.LARGE
    sheet = Sheet(house, _("Unless a scenario says otherwise"), _("The Usual Set-Up"), title)
    teams = Scenario("", regulation=True, published=first.published)
    solo = Scenario("", mode=Mode.SOLO, activation=None, published=first.published)
    blocks = []
    for game, heading in ((teams, _("A game of teams")), (solo, _("A solo game"))):
        if any(each.solo == game.solo for each in scenarios):
            conditions = bullets(house, passage(language, "conditions", game).items, sheet.width, size)
            steps = passage(language, "setup", game, lancers=None, for_any_map=True).items
            numbered_steps = bullets(house, steps, sheet.width, size, numbered=True)
            blocks += titled(house, heading, "", conditions + numbered_steps, sheet.width, size)
    options = passage_for_all(language, "set_up_options", scenarios)
    lengths = Passage(_("How long a game takes"), "", tuple(at_a_glance.what_lengths_assume(language, first.pace)))
    blocks += [block for each in (options, lengths) for block in passage_section(house, each, sheet.width, size)]
    return sheet.pages(blocks, _("The Usual Set-Up"))


def _cover(house: HouseStyle, title: str, count: int) -> Page:
    figures = Row([Rider().whole(_RIDER, ACCENT), drawing("pig", _PIG)], gap=Space.WIDE, align=Align.BOTTOM)
    pieces = [art(f"terrain/{kind}", _COVER_PIECE) for kind in _COVER_PIECES]
    notice = house._("Whatever these pages add to the game is a club rule, and not a part of the published rules.")
    parts = [
        Column([figures, Rule(INK, 0.4)], align=Align.CENTRE),
        Row(pieces, gap=Space.LARGE),
        Text(notice, house.italic(TypeSize.LARGE, GREY), align=Align.CENTRE),
    ]
    return cover_page(house, house.language.ngettext("%(num)s Scenario", "%(num)s Scenarios", count), title, parts)


def _contents(house: HouseStyle, title: str, chapters: Sequence[Chapter], starts: Sequence[int]) -> list[Page]:
    sheet = Sheet(house, house._("Contents"), title, title)
    columns = [
        TableColumn(width=8, align=Align.RIGHT),
        TableColumn(house._("Scenario"), 56),
        TableColumn(house._("What it is")),
        TableColumn(house._("Length"), 27),
        TableColumn(house._("To learn"), 15, Align.CENTRE),
        TableColumn(house._("Page"), 11, Align.RIGHT),
    ]
    rows: list[list[Cell]] = [
        [
            Line(str(number), house.serif(TypeSize.LARGE, ACCENT)),
            Column(
                [
                    Text(scenario.name, house.serif(TypeSize.BODY), height=5),
                    Text(dotted(when, goal(house.language, scenario)), house.sans(TypeSize.FINE, GREY)),
                ],
                gap=-0.4,
            ),
            Text(scenario.summary, house.sans(TypeSize.CAPTION)),
            Text(at_a_glance.length_in_brief(house.language, scenario), house.sans(TypeSize.CAPTION)),
            _pips(at_a_glance.difficulty(scenario)),
            Line(str(start), house.bold(TypeSize.BODY)),
        ]
        for number, ((scenario, when), start) in enumerate(zip(chapters, starts, strict=True), 1)
    ]
    key = house._(
        "Lengths in minutes are our estimates, as the next page explains. More dots mean more to learn. "
        "Each is played with its own reference sheet, which has the rules of its options."
    )
    note = prose(house.italic(TypeSize.CAPTION, GREY), key, sheet.width, Space.SMALL)
    tables = [Table(columns, rows, house.table(height, TypeSize.SMALL)).blocks(sheet.width) for height in _ROW_HEIGHTS]
    header, *blocks = min(tables, key=lambda table: sheet.body.page_count(table + note))
    links = (block._replace(sketch=linked(block.sketch, start)) for block, start in zip(blocks, starts, strict=True))
    return sheet.pages([header, *links, *note], house._("Contents"))


def _pips(filled: int) -> Sketch:
    pips = (
        Sketch(2 * _PIP, 2 * _PIP).add(
            Figure(oval(_PIP, _PIP, _PIP), INK if n < filled else None, INK, always_solid=True)
        )
        for n in range(at_a_glance.MOST_DIFFICULT)
    )
    return beside(list(pips), Space.HAIR)
