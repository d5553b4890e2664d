"""The standings, with what broke each tie, then the bracket, the scorers and the fallen."""

from collections.abc import Sequence

from pigtickler.aids.components.blocks import section
from pigtickler.aids.components.house_style import GREY, HouseStyle
from pigtickler.aids.components.sheet import Sheet
from pigtickler.aids.components.team_marks import team_label
from pigtickler.aids.season.articles import FOR_HEADING, Article, article_heading, grown
from pigtickler.aids.season.bracket import bracket_charts
from pigtickler.core.units import Size
from pigtickler.core.words import dotted
from pigtickler.league.results.lancers import Career, the_fallen, top_scorers
from pigtickler.league.season import Season
from pigtickler.press.flow import Block, height_of, kept_together
from pigtickler.press.layout import Line, Text
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.sketch import Align
from pigtickler.press.table import Cell, Table, TableColumn
from pigtickler.wording.league import round_name
from pigtickler.wording.standings import StandingLine, StandingsTable
from pigtickler.wording.terms import rumps

_ROW_HEIGHTS, _TALL_ROW = (7.5, 17), 12.5  # mm; a table is filled in by hand
_SPREADS = (1, 2.5)  # of a bracket


def standings(sheet: Sheet, season: Season) -> Article:
    def blocks(growth: float) -> list[Block]:
        tables = _tables(sheet, season, grown(*_ROW_HEIGHTS, growth))
        rest = _after_the_tables(sheet, season, grown(*_SPREADS, growth))
        return (kept_together(tables) if height_of(tables) <= sheet.room else tables) + rest

    _ = sheet.house._
    if season.league.knockout:
        return Article(_("The draw"), _("Draw"), _("draw"), blocks)
    return Article(
        _("Standings and play-offs") if season.stages else _("Standings"), _("Standings"), _("standings"), blocks
    )


def _tables(sheet: Sheet, season: Season, row_height: float) -> list[Block]:
    table, blocks = StandingsTable(sheet.house.language, season), list[Block]()
    for name, lines in () if season.league.knockout else table.groups:
        body = _standings_table(sheet.house, table, lines, row_height).blocks(sheet.width)
        caption = "" if blocks else table.caption_of_all if name else table.caption
        blocks += section(article_heading(sheet, name or sheet.house._("Standings"), caption), body, gap=Space.WIDE)
    return blocks


def _after_the_tables(sheet: Sheet, season: Season, spread: float) -> list[Block]:
    house, width, blocks = sheet.house, sheet.width, []
    if season.stages:
        charts = bracket_charts(house, season, Size(width, sheet.room - FOR_HEADING), spread)
        body = [Block(chart, Space.NORMAL) for chart in charts]
        blocks += section(
            article_heading(sheet, house._("Knock-out") if season.league.knockout else house._("Play-offs")),
            body,
            gap=Space.WIDE,
        )
    scorers = [(str(rank), each, rumps(house.language, each.rumps)) for rank, each in top_scorers(season.careers)]
    fallen = [
        (
            "†",
            career,
            dotted(house._("fell in %(round)s", round=round_name(house.language, round_)), round_.scenario.name),
        )
        for round_, career in the_fallen(season.careers)
    ]
    for words, lines in {house._("Top scorers"): scorers, house._("Roll of honour"): fallen}.items():
        blocks += section(article_heading(sheet, words), _lancer_table(house, lines).blocks(width), gap=Space.WIDE)
    return blocks


def _lancer_table(house: HouseStyle, lines: Sequence[tuple[str, Career, str]]) -> Table:
    columns = [TableColumn(width=11, align=Align.CENTRE), TableColumn(), TableColumn(), TableColumn(align=Align.RIGHT)]
    rows: list[list[Cell]] = [
        [
            Line(mark, house.serif(TypeSize.FIGURE)),
            Text(house.language.text(career.lancer.label), house.serif(TypeSize.LARGE), height=Space.WIDE),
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
        TableColumn(table.name_title),
        *(
            TableColumn(title, 7 + len(title), Align.CENTRE, ruled=not table.begun)
            for title in table.count_titles.values()
        ),
        TableColumn(table.points_title, 13, Align.CENTRE, ruled=True),
        TableColumn(house._("Tie-break, notes"), 44, ruled=True),
    ]
    large, small = house.serif(TypeSize.FIGURE), house.italic(TypeSize.CAPTION, GREY)
    rows = []
    for line in lines:
        figures: list[Cell] = [*line.counts.values(), Line(line.points, large)]
        if not table.begun:
            figures = [""] * len(figures)  # to fill in by hand
        name = team_label(house, line.standing.team, TypeSize.FIGURE if row_height > _TALL_ROW else TypeSize.NAME)
        rows.append([Line(line.rank, large), name, *figures, Text(line.remark, small)])
    return Table(columns, rows, house.table(row_height))
