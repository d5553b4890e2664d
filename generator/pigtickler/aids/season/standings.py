"""The standings, with what broke each tie, then the bracket, the scorers, the fallen and the teams."""

from collections.abc import Sequence
from functools import partial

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
from pigtickler.press.flow import Block
from pigtickler.press.layout import Line, Text
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align
from pigtickler.press.table import Cell, Table, TableColumn
from pigtickler.wording.lancers import LancerLists
from pigtickler.wording.standings import StandingLine, StandingsTable

_ROOMY_UP_TO = 10  # teams
_FOR_HEADING = 12


def standings_pages(house: HouseStyle, season: Season) -> list[Page]:
    league = season.league
    kicker = "The draw" if league.knockout else "Standings and play-offs" if season.stages else "Standings"
    sheet = Sheet(house, league.title, kicker, league.venue or league.title)
    width = sheet.width
    title = partial(heading, house, width=width, size=TypeSize.SECTION)
    blocks = []
    if not league.knockout:
        table = StandingsTable(season)
        for name, lines in table.groups:
            body = standings_table(house, table, lines).blocks(width)
            blocks += section(title(name or "Standings", aside=table.caption), body, gap=Space.WIDE)
    if season.stages:
        charts = bracket_charts(house, season, Size(width, sheet.room - _FOR_HEADING))
        body = [Block(chart, Space.NORMAL) for chart in charts]
        blocks += section(title("Knock-out" if league.knockout else "Play-offs"), body, gap=Space.WIDE)
    lancers = LancerLists(season)
    scorers = [(str(rank), career, counted(career.rumps, "rump")) for rank, career in lancers.top_scorers()]
    fallen = [
        ("†", career, f"fell in {dotted(round_.name, round_.scenario.name)}") for round_, career in lancers.fallen
    ]
    blocks += section(title("Top scorers"), _lancer_table(house, scorers).blocks(width), gap=Space.WIDE)
    blocks += section(title("Roll of honour"), _lancer_table(house, fallen).blocks(width), gap=Space.WIDE)
    teams = team_blocks(house, season, width)
    together = [*blocks, Block(title("The teams"), Space.WIDE, keep=True, give=Space.WIDE), *teams]
    if sheet.body.page_count(together) < sheet.body.page_count(blocks) + sheet.body.page_count(teams):
        return sheet.pages(together, kicker, even=True)
    own_sheet = Sheet(house, league.title, "The teams and their fixtures", league.venue or league.title)
    return sheet.pages(blocks, kicker) + own_sheet.pages(teams, "The teams", even=True)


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


def standings_table(house: HouseStyle, table: StandingsTable, lines: Sequence[StandingLine]) -> Table:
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
        name = team_label(house, line.standing.team, TypeSize.NAME)
        rows.append([Line(line.rank, large), name, *figures, Text(line.remark, small)])
    return Table(columns, rows, house.table(9 if len(table.lines) <= _ROOMY_UP_TO else 7))
