"""Each team's part of the programme: its lancers, and its own fixtures."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from itertools import zip_longest

from markupsafe import Markup

from pigtickler.aids.components.caching import cached_drawing
from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.aids.components.sheet import GUTTER, Sheet
from pigtickler.aids.components.team_marks import team_plate
from pigtickler.aids.season.articles import Article, article_heading, grown
from pigtickler.core.words import dotted, joined
from pigtickler.game.teams import Lancer, Team
from pigtickler.league.season import Season
from pigtickler.press.flow import Block, height_of, kept_together
from pigtickler.press.layout import Column, Frame, Layout, Line, Row, Spacer, Text
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.sketch import Align, Sketch, beside
from pigtickler.wording.fixtures import FixtureLine, lines_by_team
from pigtickler.wording.league import score

_SIZES = (TypeSize.CAPTION, TypeSize.FIGURE)
_PLATE_WIDTH, _PLATE_SCALE = 70, 1.12  # mm, and mm of height for a point of type
_SQUAD_LEFT = 75
_LINES_BESIDE_PLATE = 3
_KEPT_WHOLE = 70  # mm; a longer entry may run over the page, under its plate again


def teams(sheet: Sheet, season: Season) -> Article:
    fixtures = lines_by_team(sheet.house.language, season)
    return Article(
        sheet.house._("The teams and their fixtures"),
        sheet.house._("Teams"),
        sheet.house._("teams"),
        partial(_blocks, sheet, season, fixtures),
    )


def _blocks(sheet: Sheet, season: Season, fixtures: Mapping[Team, Sequence[FixtureLine]], growth: float) -> list[Block]:
    house, width, size = sheet.house, sheet.width, grown(*_SIZES, growth)
    title = article_heading(sheet, house._("The teams"), house._("in a score, a team’s own rumps come first"))
    blocks = [Block(title, Space.WIDE, keep=True, give=Space.WIDE)]
    fallen = [each for each in season.careers if each.died_in and "deaths" in season.league.carry_over]
    for team in season.league.teams:
        dead = {each.lancer.number for each in fallen if each.team is team}
        head, *rest = _squad(house, team, dead, width, size) + _fixtures(house, team, fixtures[team], width, size)
        if height_of([head, *rest]) <= _KEPT_WHOLE:
            blocks += kept_together([head, *rest])
        else:
            plate = _plate(house, team, size).sketch(width)
            blocks += [head._replace(keep=True), *(row._replace(header=plate) for row in rest)]
    return blocks


def _plate(house: HouseStyle, team: Team, size: float) -> Layout:
    return Frame(team_plate(house, team.name, team.livery, size * _PLATE_SCALE), width=_PLATE_WIDTH)


def _squad(house: HouseStyle, team: Team, dead: Collection[int], width: float, size: float) -> list[Block]:
    """A big squad's names run on below the plate, and may go over the page."""
    parts = {house._("Starters"): team.starters, house._("Substitutes"): team.substitutes}
    squad = joined("\n", (_listing(house, title, lancers, dead) for title, lancers in parts.items()))
    lines = [] if team.unreadable else house.sans(size + 1).lines(squad, width - _SQUAD_LEFT)
    opening = Frame(Column(lines[:_LINES_BESIDE_PLATE]), height=size * _PLATE_SCALE)
    head = Row([_plate(house, team, size), opening], gap=_SQUAD_LEFT - _PLATE_WIDTH, align=Align.TOP)
    rest = [Block(Frame(line, across=Align.RIGHT).sketch(width)) for line in lines[_LINES_BESIDE_PLATE:]]
    return [Block(head.sketch(width), size * 0.55, give=Space.MEDIUM), *rest]


def _listing(house: HouseStyle, title: str, lancers: Sequence[Lancer], dead: Collection[int]) -> str:
    def entry(lancer: Lancer) -> str:
        name = f"{lancer.number}\N{NO-BREAK SPACE}{lancer.name}" if lancer.name else str(lancer.number)
        name += "†" * (lancer.number in dead)
        if lancer.first_round > 1:
            return house._("%(lancer)s (from round %(number)s)", lancer=name, number=lancer.first_round)
        return name

    return house._(
        "<b>%(title)s:</b> %(lancers)s", title=title, lancers=", ".join(map(entry, lancers)) or house._("none")
    )


def _fixtures(house: HouseStyle, team: Team, lines: Sequence[FixtureLine], width: float, size: float) -> list[Block]:
    """A team's fixtures are in two columns, read downwards."""
    bold, plain = house.bold(size), house.sans(size)
    days = [house.language.day_and_month(line.day) if line.day else "" for line in lines]
    name_width = max((bold.line(line.name).width for line in lines), default=0)
    day_width = max((plain.line(day).width for day in days), default=0)

    def entry(line: FixtureLine, day: str) -> Layout:
        own = line.fixture if line.fixture.home is team else line.fixture.swapped()
        if own.away is None:
            opponent = house._("bye")
        elif own is line.fixture:
            opponent = house._("v %(team)s", team=own.away.name)
        else:
            opponent = house._("away v %(team)s", team=own.away.name)
        outcome = Markup("<b>{}</b>").format(result) if (result := score(house.language, own)) else line.where
        words = Text(dotted(opponent, outcome), plain)
        when = _when(house, size, (line.name, name_width), (day, day_width))
        return Row([when, words], gap=Space.NORMAL, align=Align.TOP)

    entries, half = list(map(entry, lines, days)), (len(lines) + 1) // 2
    pairs = zip_longest(entries[:half], entries[half:], fillvalue=Spacer())
    rows = (Row(pair, gap=GUTTER, align=Align.TOP).sketch(width) for pair in pairs)
    return [Block(row, Space.HAIR if index else Space.SMALL) for index, row in enumerate(rows)]


@cached_drawing
def _when(house: HouseStyle, size: float, round_: tuple[str, float], day: tuple[str, float]) -> Sketch:
    """The round and the day each come with the width of their column, which is the same for every team.

    Every team has the same.
    """
    cells = zip((round_, day), (house.bold(size), house.sans(size)), strict=True)
    return beside(
        [Frame(Line(text, style)).sketch(width) for (text, width), style in cells if width], Space.NORMAL, Align.TOP
    )
