"""The standings, with what broke each tie, then the play-off bracket and the teams."""

from functools import partial

from markupsafe import Markup

from pigtickler.aids.components.blocks import heading, section
from pigtickler.aids.components.house_style import GREY, HouseStyle
from pigtickler.aids.components.sheet import Sheet
from pigtickler.aids.components.team_marks import team_label, team_plate
from pigtickler.aids.season.bracket import bracket_chart
from pigtickler.core.units import Size
from pigtickler.game.teams import Lancer, Team
from pigtickler.league.season import Season
from pigtickler.press.flow import Block
from pigtickler.press.layout import Column, Frame, Line, Row, Text
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align
from pigtickler.press.table import Cell, Table, TableColumn
from pigtickler.wording.standings import StandingsTable

_ROOMY_UP_TO = 10  # teams
_PLATE = Size(70, 9)
_SQUAD_LEFT = 75
_LINES_BESIDE_PLATE = 3


def standings_pages(house: HouseStyle, season: Season) -> list[Page]:
    league, table = season.league, StandingsTable(season)
    kicker = "Standings, play-offs and teams" if season.stages else "Standings and teams"
    sheet = Sheet(house, kicker, league.title, league.venue or league.title)
    width = sheet.width
    title = partial(heading, house, width=width, size=TypeSize.SECTION)
    blocks = section(title("Standings", aside=table.caption), standings_table(house, table).blocks(width))
    if season.stages:
        blocks += section(
            title("Play-offs"), [Block(bracket_chart(house, season, width), Space.NORMAL)], gap=Space.WIDE
        )
    blocks.append(Block(title("The teams"), Space.WIDE, keep=True, give=Space.WIDE))
    blocks += [block for team in league.teams for block in _team(house, team, width)]
    return sheet.pages(blocks, kicker)


def standings_table(house: HouseStyle, table: StandingsTable) -> Table:
    columns = [
        TableColumn(width=11, align=Align.CENTRE),
        TableColumn("Team"),
        *(TableColumn(title, 7 + len(title), Align.CENTRE, ruled=not table.begun) for title in table.count_titles),
        TableColumn("Pts", 13, Align.CENTRE, ruled=True),
        TableColumn("Tie-break, notes", 44, ruled=True),
    ]
    large, small = house.serif(TypeSize.FIGURE), house.italic(TypeSize.CAPTION, GREY)
    rows = []
    for line in table.lines:
        figures: list[Cell] = [*line.counts, Line(line.points, large)]
        if not table.begun:
            figures = [""] * len(figures)  # to fill in by hand
        name = team_label(house, line.standing.team, TypeSize.NAME)
        rows.append([Line(line.rank, large), name, *figures, Text(line.remark, small)])
    return Table(columns, rows, house.table(9 if len(rows) <= _ROOMY_UP_TO else 7))


def _team(house: HouseStyle, team: Team, width: float) -> list[Block]:
    """A big squad's names run on below the plate, and may go over the page."""
    squad = _listing("Starters", team.starters) + "\n" + _listing("Substitutes", team.substitutes)
    lines = house.sans(TypeSize.SMALL).lines(squad, width - _SQUAD_LEFT)
    plate = Frame(team_plate(house, team.name, team.livery, _PLATE.height), width=_PLATE.width)
    opening = Frame(Column(lines[:_LINES_BESIDE_PLATE]), height=_PLATE.height)
    head = Row([plate, opening], gap=_SQUAD_LEFT - _PLATE.width, align=Align.TOP)
    rest = [Block(Frame(line, across=Align.RIGHT).sketch(width)) for line in lines[_LINES_BESIDE_PLATE:]]
    return [Block(head.sketch(width), 2.5, give=Space.NORMAL), *rest]


def _listing(title: str, lancers: tuple[Lancer, ...]) -> Markup:
    names = ", ".join(
        f"{each.number}\N{NO-BREAK SPACE}{each.name}" if each.name else str(each.number) for each in lancers
    )
    named = any(lancer.name for lancer in lancers)
    return Markup("<b>{}:</b> {}").format(title, names if named else len(lancers))
