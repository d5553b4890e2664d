"""The cross-table for the club's wall. A large league's is tiled over several sheets."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, count

from pigtickler.aids.components.art import team_emblem
from pigtickler.aids.components.blocks import heading, prose, section
from pigtickler.aids.components.house_style import FAINT, GREY, INK, TINT, HouseStyle
from pigtickler.aids.components.sheet import Sheet
from pigtickler.aids.components.team_marks import team_label
from pigtickler.aids.season.articles import programme_sheet
from pigtickler.core.units import Size
from pigtickler.core.words import dotted, sentences
from pigtickler.game.teams import Team
from pigtickler.league.fixture import Fixture
from pigtickler.league.season import Season
from pigtickler.press.flow import Block, continued, even_batches
from pigtickler.press.layout import Column, Content, Frame, Layout, Row, Rule, Text, on_end
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align, Sketch, box, polyline, stack
from pigtickler.wording.league import group_title, score, score_key, score_marks

_MOST_COLUMNS = 20
_NAMES = 42  # mm for the names down the side
_WIDE_COLUMN = 20
_TALLEST_CELL = 60
_GROUPS_A_SHEET = {2: 3, 3: 3, 4: 3, 5: 2, 6: 2}  # by the teams in the largest
_KEY_HEIGHT, _GROUP_HEADING = 11, 14
_SHORTEST_UPRIGHT = 30
_MEETINGS_A_CELL = 2  # more go in a further row

_Meetings = dict[tuple[Team, Team], list[Fixture]]


def wall_chart(house: HouseStyle, season: Season) -> list[Page]:
    """Small groups share a sheet."""
    league, pages = season.league, []
    groups = list(league.by_group(league.teams).items())
    largest = max(len(teams) for _, teams in groups)
    for together in even_batches(groups, _GROUPS_A_SHEET.get(largest, 1)):
        title = dotted(house._("Wall chart"), *(group_title(house.language, name) for name, _ in together))
        sheet = programme_sheet(house, league, title)
        pages += _charts(sheet, season, title, dict(together))
    return pages


def _charts(sheet: Sheet, season: Season, title: str, groups: Mapping[str, Sequence[Team]]) -> list[Page]:
    house, (meetings, by_venue) = sheet.house, _meetings(season)
    if by_venue:
        order = house._("The home team is down the side, and its rumps come first.")
    else:
        order = house._("Read across: that team’s rumps come first.")
    marks = score_key(house.language, chain(*meetings.values()))
    key = sentences(order, house._("R3: they meet in round 3."), marks)
    intro = prose(house.italic(TypeSize.COMPACT), key, sheet.width)
    if len(groups) == 1:
        [teams] = groups.values()
        tiles = _tiles(sheet, teams, meetings, sheet.room - _KEY_HEIGHT)
        return [
            page for n, tile in enumerate(tiles) for page in sheet.pages([*intro, *tile], "" if n else title, even=True)
        ]
    blocks, room = intro, (sheet.room - _KEY_HEIGHT) / len(groups) - _GROUP_HEADING
    for name, teams in groups.items():
        blocks += section(
            heading(house, group_title(house.language, name), sheet.width), next(_tiles(sheet, teams, meetings, room))
        )
    return sheet.pages(blocks, title, even=True)


def _tiles(sheet: Sheet, teams: Sequence[Team], meetings: _Meetings, room: float) -> Iterator[list[Block]]:
    tiles = even_batches(teams, _MOST_COLUMNS)
    across = len(tiles[0])
    cell_width = (sheet.width - _NAMES) / across
    for columns in tiles:
        header = _header(sheet.house, columns, cell_width).sketch(_NAMES + cell_width * len(columns))
        cell = Size(cell_width, min((room - header.height) / across, max(cell_width * 1.55, 16), _TALLEST_CELL))
        rows = [row for team in teams for row in _rows(sheet.house, team, columns, meetings, cell)]
        yield continued([Block(header, Space.SMALL, keep=True), *map(Block, rows)])


def _meetings(season: Season) -> tuple[_Meetings, bool]:
    """Each cell's matches as its row's team sees them. Unless there are return matches, each shows in both cells."""
    matches = [match for round_ in season.league_rounds for match in round_.matches]
    venues = {match.teams for match in matches}
    by_venue = not season.league.swiss and any(pair[::-1] in venues for pair in venues)
    meetings: _Meetings = defaultdict(list)
    for match in matches:
        for view in (match,) if by_venue else (match, match.swapped()):
            meetings[view.teams[0], view.teams[1]].append(view)
    return meetings, by_venue


def _header(house: HouseStyle, teams: Sequence[Team], cell: float) -> Layout:
    heads = [Frame(_head(house, team, cell), width=cell, across=Align.CENTRE) for team in teams]
    return Column([Row([Frame(width=_NAMES), *heads], align=Align.BOTTOM), Rule(INK, 0.5)], gap=Space.SMALL)


def _head(house: HouseStyle, team: Team, cell: float) -> Layout:
    """A name lies level over a wide column, and stands on end over a narrow one."""
    if cell >= _WIDE_COLUMN:
        name = Text(team.name, house.bold(TypeSize.FIGURE), align=Align.CENTRE, height=11).sketch(cell - Space.NORMAL)
    else:
        thickness = cell - 0.6
        upright = Text(team.name, house.bold(min(cell * 1.15, TypeSize.LARGE)), height=thickness)
        name = on_end(
            next(each for each in map(upright.sketch, count(_SHORTEST_UPRIGHT, 5)) if each.height <= thickness)
        )
    return Column([name, team_emblem(house, team, min(cell * 0.62, 12))], gap=Space.TIGHT, align=Align.CENTRE)


def _rows(house: HouseStyle, team: Team, columns: Sequence[Team], meetings: _Meetings, least: Size) -> Iterator[Sketch]:
    name = team_label(house, team, min(least.height * 0.95, 14)).sketch(_NAMES - Space.SMALL)
    cell = Size(least.width, max(least.height, name.height + Space.TIGHT))
    most = max(len(meetings[team, other]) for other in columns)
    for start in range(0, max(most, 1), _MEETINGS_A_CELL):
        cells = [
            _own_cell(cell)
            if other is team
            else _cell(house, meetings[team, other][start : start + _MEETINGS_A_CELL], cell)
            for other in columns
        ]
        yield _ruled(Row([Frame(name, width=_NAMES), *cells]).sketch(_NAMES), cell.width, len(columns))


def _ruled(row: Sketch, cell: float, columns: int) -> Sketch:
    edges = (_NAMES + index * cell for index in range(columns + 1))
    row.draw(" ".join(polyline([(x, 0), (x, row.height)]) for x in edges), stroke=GREY, weight=0.2)
    return row.rule(row.height, GREY, 0.2)


def _own_cell(size: Size) -> Sketch:
    return Sketch(*size).draw(box(0, 0, *size), TINT).line((0, 0), size, FAINT)


def _cell(house: HouseStyle, matches: Sequence[Fixture], size: Size) -> Content:
    if not matches:
        return Sketch(*size)
    return Column([_meeting(house, match, size.width, size.height / len(matches)) for match in matches])


def _meeting(house: HouseStyle, match: Fixture, width: float, height: float) -> Sketch:
    """The score, or the round in a corner, leaving room to write the score in."""
    part = Sketch(width, height)
    if marks := score_marks(house.language, match):
        return part.centre(_score(house, score(house.language, match), marks, width, height), width / 2, height / 2)
    style = house.sans(min(width * 0.4, TypeSize.BODY), GREY)
    return part.put(style.line(house._("R%(round)s", round=match.round)), width - Space.HAIR, 0.2, Align.RIGHT)


def _score(house: HouseStyle, text: str, marks: Sequence[str], width: float, height: float) -> Sketch:
    """A score is on one line, or on two where the cell is too narrow even at the smallest type."""
    style = (
        house.bold(min(width * 1.4, height * 1.6, 14))
        if width < 14
        else house.serif(min(width * 0.7, height * 1.6, 22))
    )
    line = style.shrunk(text, width - 0.8)
    if line.width <= width - 0.4:
        return line
    return stack([house.bold(7)._replace(leading=0.85).line(part) for part in marks], across=Align.CENTRE)
