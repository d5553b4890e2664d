"""The league's rules and its calendar of fixtures, with the scores so far."""

from collections.abc import Sequence

from pigtickler.aids.components.blocks import HEADING_SCALE, heading, passage_section, prose, section
from pigtickler.aids.components.house_style import GREY, HouseStyle
from pigtickler.aids.components.sheet import Sheet
from pigtickler.aids.components.team_marks import team_label
from pigtickler.core.words import long_date
from pigtickler.league.league import Round
from pigtickler.league.season import Season
from pigtickler.press.flow import Block
from pigtickler.press.layout import Line
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align
from pigtickler.press.table import Cell, Table, TableColumn
from pigtickler.wording.fixtures import FixtureLine, fixture_lines
from pigtickler.wording.league import TIEBREAK_NAMES, figure
from pigtickler.wording.rules import passage

_MOST_BLANK_LINES = 8
_LARGER_SIZES = (TypeSize.LARGE, TypeSize.BODY, 9.2)
_UNDER_HEADING = 0.6
_FEW_LINES = 80
_KEY = "In the calendar P1 is pitch 1 and S2 the second sitting; P–P is postponed, and W–F conceded by the second team."


def calendar(house: HouseStyle, season: Season) -> list[Page]:
    league = season.league
    sheet = Sheet(house, "League rules and calendar", league.title, league.venue or league.title)
    rules = passage("league", None, league=league, season=season, figure=figure, tiebreaks=TIEBREAK_NAMES)
    width = sheet.column_width

    def set_in(size: float) -> list[Block]:
        blocks = passage_section(house, rules, width, size) + prose(
            house.italic(size * 0.85, GREY), _KEY, width, Space.SMALL
        )
        for round_ in season.rounds:
            title = heading(
                house, round_.name, width, long_date(round_.day) if round_.day else "", size * HEADING_SCALE
            )
            body = prose(house.italic(size, GREY), round_.scenario.name, width, _UNDER_HEADING)
            blocks += section(title, body + fixture_rows(house, season, round_, width, size), give=8)
        return blocks

    # A small league has its calendar in larger type, if that still fits one page.
    few = sum(len(round_.fixtures) + 3 for round_ in season.rounds) < _FEW_LINES
    larger = (blocks for blocks in map(set_in, _LARGER_SIZES if few else ()) if sheet.column_pages(blocks) == 1)
    blocks = next(larger, None) or set_in(TypeSize.NOTE)
    return sheet.framed(sheet.in_columns(blocks), "League rules and calendar")


def fixture_rows(house: HouseStyle, season: Season, round_: Round, width: float, size: float) -> list[Block]:
    if not round_.fixtures:
        return _to_be_paired(house, season, round_, width, size)
    rows = [_row(house, line, size) for line in fixture_lines(season, round_)]
    return _fixture_table(house, rows, size, season.has_sittings(round_)).blocks(width)


def _fixture_table(house: HouseStyle, rows: Sequence[Sequence[Cell]], size: float, sittings: bool = False) -> Table:
    columns = [
        TableColumn(width=size * (1.2 if sittings else 0.6)),
        TableColumn(align=Align.RIGHT),
        TableColumn(width=size * 1.3, align=Align.CENTRE),
        TableColumn(),
    ]
    return Table(columns, rows, house.table(size * 0.64, size))


def _row(house: HouseStyle, line: FixtureLine, size: float) -> list[Cell]:
    fixture, quiet = line.fixture, house.italic(size, GREY)
    where = house.sans(size * 0.75, GREY).line(_short(line))
    if fixture.away is None:
        return [where, team_label(house, fixture.home, size, Align.RIGHT, bold=False), Line(line.result, quiet), ""]
    return [
        where,
        team_label(house, fixture.home, size, Align.RIGHT, bold=fixture.winner is fixture.home),
        Line(line.result, house.bold(size)) if line.result else Line("v", quiet),
        team_label(house, fixture.away, size, bold=fixture.winner is fixture.away),
    ]


def _to_be_paired(house: HouseStyle, season: Season, round_: Round, width: float, size: float) -> list[Block]:
    """Lines to write the pairings on, where they are few."""
    if not season.is_drawn_from_results(round_):
        return prose(house.sans(size, GREY), "No fixtures.", width, _UNDER_HEADING)
    later = len(season.rounds) - round_.number
    matches = 2**later if round_.stage else len(season.league.teams) // 2
    blank: list[Cell] = ["", "", Line("v", house.italic(size, GREY)), ""]
    lines = _fixture_table(house, [blank] * matches, size).blocks(width) if matches <= _MOST_BLANK_LINES else []
    return prose(house.sans(size, GREY), "To be paired.", width, _UNDER_HEADING) + lines


def _short(line: FixtureLine) -> str:
    if line.booking is None:
        return ""
    return f"P{line.booking.pitch} S{line.booking.sitting}" if line.in_sittings else f"P{line.booking.pitch}"
