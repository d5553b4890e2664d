"""The standings, with what broke each tie, then the bracket, the scorers, the fallen and the teams."""

from collections.abc import Sequence

from pigtickler.aids.components.blocks import heading, section
from pigtickler.aids.components.house_style import GREY, HouseStyle
from pigtickler.aids.components.sheet import Sheet
from pigtickler.aids.components.team_marks import team_label
from pigtickler.aids.season.bracket import bracket_charts
from pigtickler.aids.season.teams import team_blocks
from pigtickler.core.units import Size
from pigtickler.core.words import counted, dotted
from pigtickler.league.lancers import Career
from pigtickler.league.season import Season
from pigtickler.press.flow import Block, height_of
from pigtickler.press.layout import Line, Text
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align, Sketch
from pigtickler.press.table import Cell, Table, TableColumn
from pigtickler.wording.lancers import LancerLists
from pigtickler.wording.standings import StandingLine, StandingsTable

_ROOMY_UP_TO = 10  # teams
_FOR_HEADING = 12
_TIGHT_ROW, _ROW, _TALLEST_ROW = 7, 9, 17  # a table is filled in by hand, and grows into the room that there is
_WORTH_FILLING = 60
_MORE_OPEN = 2  # times as tall, for a small draw that has a page to itself


def standings_pages(house: HouseStyle, season: Season) -> list[Page]:
    league = season.league
    subject = "The draw" if league.knockout else "Standings and play-offs" if season.stages else "Standings"
    sheet = Sheet(house, league.title, subject, league.venue or league.title)
    row = _ROW if len(season.table) <= _ROOMY_UP_TO else _TIGHT_ROW
    tables, rest, teams = (
        _tables(sheet, season, row),
        _after_the_tables(sheet, season),
        team_blocks(house, season, sheet.width),
    )
    following = [Block(_title(sheet, "The teams"), Space.WIDE, keep=True, give=Space.WIDE), *teams]
    count = sheet.body.page_count
    is_together = count(tables + rest + following) < count(tables + rest) + count(teams)
    spare = sheet.room - height_of(tables + rest + (following if is_together else []))
    if spare > _WORTH_FILLING:
        tables = _tables(sheet, season, min(row + (spare - Space.WIDE) / len(season.table), _TALLEST_ROW))
    if is_together:
        return sheet.pages(tables + rest + following, subject, even=True)
    if league.knockout and height_of(rest) < sheet.room / _MORE_OPEN:
        rest = _after_the_tables(sheet, season, _MORE_OPEN)
    own_sheet = Sheet(house, league.title, "The teams and their fixtures", league.venue or league.title)
    return sheet.pages(tables + rest, subject) + own_sheet.pages(teams, "The teams", even=True)


def _title(sheet: Sheet, words: str, aside: str = "") -> Sketch:
    return heading(sheet.house, words, sheet.width, aside, TypeSize.SECTION)


def _tables(sheet: Sheet, season: Season, row_height: float) -> list[Block]:
    table, blocks = StandingsTable(season), []
    for name, lines in () if season.league.knockout else table.groups:
        body = _standings_table(sheet.house, table, lines, row_height).blocks(sheet.width)
        blocks += section(_title(sheet, name or "Standings", table.caption), body, gap=Space.WIDE)
    return blocks


def _after_the_tables(sheet: Sheet, season: Season, spread: float = 1) -> list[Block]:
    house, width, blocks = sheet.house, sheet.width, []
    if season.stages:
        charts = bracket_charts(house, season, Size(width, sheet.room - _FOR_HEADING), spread)
        body = [Block(chart, Space.NORMAL) for chart in charts]
        blocks += section(_title(sheet, "Knock-out" if season.league.knockout else "Play-offs"), body, gap=Space.WIDE)
    lancers = LancerLists(season)
    scorers = [(str(rank), career, counted(career.rumps, "rump")) for rank, career in lancers.top_scorers()]
    fallen = [
        ("†", career, f"fell in {dotted(round_.name, round_.scenario.name)}") for round_, career in lancers.fallen
    ]
    for words, lines in {"Top scorers": scorers, "Roll of honour": fallen}.items():
        blocks += section(_title(sheet, words), _lancer_table(house, lines).blocks(width), gap=Space.WIDE)
    return blocks


def _lancer_table(house: HouseStyle, lines: Sequence[tuple[str, Career, str]]) -> Table:
    columns = [TableColumn(width=11, align=Align.CENTRE), TableColumn(), TableColumn(), TableColumn(align=Align.RIGHT)]
    rows: list[list[Cell]] = [
        [
            Line(mark, house.serif(TypeSize.FIGURE)),
            Text(career.lancer.label, house.serif(TypeSize.LARGE), height=Space.WIDE),
            team_label(house, career.team, TypeSize.BODY, bold=False),
            remark,
        ]
        for mark, career, remark in lines
    ]
    return Table(columns, rows, house.table(7))


def _standings_table(
    house: HouseStyle, table: StandingsTable, lines: Sequence[StandingLine], row_height: float
) -> Table:
    columns = [
        TableColumn(width=11, align=Align.CENTRE),
        TableColumn("Team"),
        *(TableColumn(title, 7 + len(title), Align.CENTRE, ruled=not table.begun) for title in table.count_titles),
        TableColumn("Pts", 13, Align.CENTRE, ruled=True),
        TableColumn("Tie-break, notes", 44, ruled=True),
    ]
    large, small = house.serif(TypeSize.FIGURE), house.italic(TypeSize.CAPTION, GREY)
    rows = []
    for line in lines:
        figures: list[Cell] = [*line.counts, Line(line.points, large)]
        if not table.begun:
            figures = [""] * len(figures)  # to fill in by hand
        name = team_label(house, line.standing.team, TypeSize.FIGURE if row_height > 1.4 * _ROW else TypeSize.NAME)
        rows.append([Line(line.rank, large), name, *figures, Text(line.remark, small)])
    return Table(columns, rows, house.table(row_height))
