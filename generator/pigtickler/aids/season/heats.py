"""The paper that only a league of heats has: its heats as a list and as a grid, and a slip for each lancer."""

from collections.abc import Mapping, Sequence
from functools import partial

from pigtickler.aids.components.blocks import prose, section
from pigtickler.aids.components.house_style import ACCENT, FAINT, GREY, HouseStyle
from pigtickler.aids.components.sheet import Sheet
from pigtickler.aids.components.team_marks import team_label
from pigtickler.aids.printouts import Facts, Printout, document_title
from pigtickler.aids.season import facts
from pigtickler.aids.season.articles import Article, article_heading, grown
from pigtickler.core.words import dotted
from pigtickler.game.teams import Team
from pigtickler.league.fixture import Fixture
from pigtickler.league.rounds import Round
from pigtickler.league.season import Season
from pigtickler.press.flow import Block, batches, even_batches
from pigtickler.press.layout import Border, Column, Frame, Layout, LevelRow, Line, Padding, Row, Rule, Text
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align
from pigtickler.press.table import Cell, Table, TableColumn
from pigtickler.wording.fixtures import FixtureLine, fixture_lines, lines_by_team
from pigtickler.wording.league import figure, finishes, round_name

_ROUNDS_A_GRID = 8
_ROW_HEIGHTS = (8.5, 15)  # mm; the grid is filled in by hand
_HEADING_WIDTH = 3  # mm for each point of type
_SLIPS_ACROSS = 2
_SLIP_PADDING = Padding.even(5, 4)
_ROUNDS_A_SLIP = 18


def heat_rows(
    house: HouseStyle, season: Season, round_: Round, width: float, size: float, spacing: float
) -> list[Block]:
    """A line for each heat: in order of play, and once it is ridden in the order of the places."""
    language, seats = house.language, season.league.playoffs if round_.stage else season.league.heat_size

    def lancer(team: Team, rumps: str, winner: Team | None) -> Layout:
        name = team_label(house, team, size, bold=team is winner)
        return Row([name, Line(rumps, house.bold(size)) if rumps else None], gap=Space.TIGHT)

    def row(line: FixtureLine) -> list[Cell]:
        where = Text(dotted(line.other_day, line.where), house.sans(size * 0.8, GREY))
        names = [lancer(*each, line.fixture.winner) for each in finishes(language, line.fixture)]
        return [Column([Text(line.heading, house.bold(size * 0.9)), where]), *names, *[""] * (seats - len(names))]

    lines = fixture_lines(language, round_)
    seats = max([seats, *(len(line.fixture.teams) for line in lines)])
    if not lines and not round_.stage:
        return prose(house.sans(size, GREY), house._("No fixtures."), width, Space.HAIR)
    top = Text(house._("The top %(number)s", number=seats), house.sans(size * 0.9, GREY))
    columns = [TableColumn(width=size * _HEADING_WIDTH), *[TableColumn(ruled=True)] * seats]
    return Table(columns, list(map(row, lines)) or [[top, *[""] * seats]], house.table(size * spacing, size)).blocks(
        width
    )


def draw_grid(sheet: Sheet, season: Season) -> Article:
    """A row for each lancer and a box for each of his rides, as in a speedway programme."""
    _ = sheet.house._

    def blocks(growth: float) -> list[Block]:
        key = _("The small figure is his heat. Write his points beside it.")
        parts = even_batches(season.league_rounds, _ROUNDS_A_GRID)
        grids = (
            _grid(sheet.house, season, rounds, grown(*_ROW_HEIGHTS, growth)).blocks(sheet.width) for rounds in parts
        )
        return [
            block for grid in grids for block in section(article_heading(sheet, _("The draw"), key), grid, Space.WIDE)
        ]

    return Article(_("The draw"), _("Draw"), _("draw"), blocks)


def _grid(house: HouseStyle, season: Season, rounds: Sequence[Round], height: float) -> Table:
    language, league = house.language, season.league
    heats = {(heat.round, team): heat for round_ in rounds for heat in round_.fixtures for team in heat.teams}
    totals = {row.team: figure(language, row.points) for row in season.table if row.played}

    def ride(team: Team, heat: Fixture | None) -> Cell:
        if heat is None:
            return Line("–", house.sans(TypeSize.BODY, GREY))
        earned = [figure(language, league.points.earned(side)) for side in heat.sides() if side.team is team]
        number = Line(str(heat.heat), house.bold(TypeSize.CAPTION, ACCENT))
        points = Text("".join(earned) or "–" * heat.played, house.serif(TypeSize.FIGURE), align=Align.CENTRE)
        return Row([number, points], align=Align.TOP)

    width = min(24, 112 / (len(rounds) + 1))
    titles = [round_name(language, each) if width > 20 else str(each.number) for each in rounds]
    columns = [
        TableColumn(width=9, align=Align.CENTRE),
        TableColumn(house._("Lancer")),
        *(TableColumn(title, width, Align.CENTRE, ruled=True) for title in (*titles, house._("Total"))),
    ]
    rows: list[list[Cell]] = [
        [
            Line(str(team.lancers[0].number), house.serif(TypeSize.LARGE)),
            team_label(house, team, TypeSize.NAME),
            *(ride(team, heats.get((each.number, team))) for each in rounds),
            Line(totals.get(team, ""), house.serif(TypeSize.FIGURE)),
        ]
        for team in league.teams
    ]
    return Table(columns, rows, house.table(height))


def slips(house: HouseStyle, season: Season) -> Printout:
    title = season.league.title
    lines = lines_by_team(house.language, season)
    rides = {team: [line for line in lines[team] if not line.round.stage] for team in season.league.teams}

    def about(line: FixtureLine) -> object:
        return line.round.number, line.fixture.heat, line.day, line.where, [each.name for each in line.fixture.teams]

    def says() -> Facts:
        return {team.name: (title, facts.of_team(team), list(map(about, own))) for team, own in rides.items() if own}

    return Printout(
        "slips", document_title(house, title, "slips"), partial(_slip_pages, house, season, rides), copies=1, says=says
    )


def _slip_pages(house: HouseStyle, season: Season, rides: Mapping[Team, Sequence[FixtureLine]]) -> list[Page]:
    sheet = Sheet(house, house._("Cut out, and hand one to each lancer"), house._("Your Heats"), season.league.title)
    made = [_slip(house, season, team, part) for team, own in rides.items() for part in batches(own, _ROUNDS_A_SLIP)]
    rows = (LevelRow([*pair, Frame()][:_SLIPS_ACROSS]).sketch(sheet.width) for pair in batches(made, _SLIPS_ACROSS))
    return sheet.pages(list(map(Block, rows)), house._("Your Heats"))


def _slip(house: HouseStyle, season: Season, team: Team, rides: Sequence[FixtureLine]) -> Frame:
    def ride(line: FixtureLine) -> Layout:
        day = "" if season.league.calendar.one_day else line.day and house.language.day_and_month(line.day)
        others = house.language.listed(each.name for each in line.fixture.teams if each is not team)
        where = [
            Text(dotted(line.name, line.heading, day, line.where), house.bold(TypeSize.SMALL), height=4.2),
            Text(house._("with %(lancers)s", lancers=others), house.sans(TypeSize.CAPTION, GREY), height=3.8),
        ]
        return Row([Column(where, gap=-Space.HAIR), Frame(width=9, height=6.5, border=Border(FAINT))], gap=Space.SMALL)

    colour = house.colours(team.livery.colour).text
    number = Line(str(team.lancers[0].number), house.serif(TypeSize.SECTION, colour))
    head = Row([team_label(house, team, TypeSize.HEADING), number], gap=Space.SMALL)
    foot = Row(
        [
            Text(season.league.title, house.italic(TypeSize.FINE, GREY), height=3.4),
            Line(house._("Points"), house.sans(TypeSize.FINE, GREY)),
        ]
    )
    body = Column([head, Rule(colour, 0.4), *map(ride, rides), foot], gap=Space.TIGHT)
    return Frame(body, padding=_SLIP_PADDING, down=Align.TOP, border=Border(FAINT))
