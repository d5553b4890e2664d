"""The league table as a picture for a group chat, which shows it about as wide as a phone."""

from pigtickler.aids.components.art import badge
from pigtickler.aids.components.house_style import ACCENT, GREY, INK, HouseStyle
from pigtickler.aids.components.riders import chase
from pigtickler.aids.components.team_marks import team_label
from pigtickler.core.units import INCH, Size
from pigtickler.core.words import shortened
from pigtickler.league.season import Season
from pigtickler.press.layout import Column, Frame, Line, Padding, Row, Rule, Text
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.pdf import Page, write_pdf
from pigtickler.press.raster import page_images, png
from pigtickler.press.sketch import Align
from pigtickler.press.table import Cell, Table, TableColumn
from pigtickler.wording.standings import StandingLine, StandingsTable, crowned

_WIDTH, _PIXELS = 112, 1080
_LEFT_OUT = ("scored", "conceded")


def table_picture(house: HouseStyle, season: Season) -> bytes:
    house, table = house._replace(saver=False), StandingsTable(house.language, season)
    shown = {name: title for name, title in table.count_titles.items() if name not in _LEFT_OUT or season.league.heats}
    figures = [TableColumn(title, 5.5 + len(title), Align.CENTRE) for title in shown.values()]
    has_points = not season.league.knockout
    figures += [TableColumn(table.points_title, 11, Align.CENTRE)] * has_points
    large = house.serif(TypeSize.HEADING)

    def row(line: StandingLine) -> list[Cell]:
        return [
            Line(line.rank, large),
            Column(
                [
                    team_label(house, line.standing.team, TypeSize.FIGURE),
                    Text(line.remark, house.italic(TypeSize.CAPTION, GREY)) if line.remark else None,
                ]
            ),
            *(Line(line.counts[name], house.sans(TypeSize.LARGE)) for name in shown),
            *[Line(line.points, large)] * has_points,
        ]

    rank = TableColumn(width=9, align=Align.CENTRE)
    tables = [
        Table([rank, TableColumn(shortened(name) or table.name_title), *figures], list(map(row, lines)), house.table(9))
        for name, lines in table.groups
    ]
    caption = house._("Standings %(when)s", when=table.caption)
    champions = crowned(house.language, season)
    words = Column(
        [
            Text(table.title, house.serif(TypeSize.DISPLAY * 0.85), height=12),
            Text(champions, house.serif(TypeSize.HEADING, ACCENT)) if champions else None,
            Text(caption, house.italic(TypeSize.BODY, GREY)),
        ]
    )
    ornament = badge(season.league.logo, Size(24, 14)) if season.league.logo else chase(12)
    head = Column([Row([words, ornament], gap=Space.MEDIUM, align=Align.BOTTOM), Rule(INK, 0.6)], gap=Space.SMALL)
    body = Column([head, Column(tables, gap=Space.LARGE)], gap=Space.TIGHT)
    page = Frame(body, padding=Padding.even(Space.LARGE, Space.LARGE)).sketch(_WIDTH)
    pdf = write_pdf([Page(page)], table.title, saver=False, fonts=house.fonts.users_files)
    [image] = page_images(pdf, _PIXELS / _WIDTH)
    return png(image, _PIXELS / _WIDTH * INCH)
