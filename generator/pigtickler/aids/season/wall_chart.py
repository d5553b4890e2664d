"""The cross-table for the club's wall. A large league's is tiled over several sheets."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count

from pigtickler.aids.art import team_emblem
from pigtickler.aids.blocks import prose
from pigtickler.aids.look import FAINT, GREY, INK, TINT, Look
from pigtickler.aids.season.labels import score, team_label
from pigtickler.aids.sheet import Sheet
from pigtickler.game.teams import Team
from pigtickler.league.league import Fixture
from pigtickler.league.season import Season
from pigtickler.press.flow import Block
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Sketch, box, polyline, stack
from pigtickler.press.text import CENTRE, RIGHT

_MOST_COLUMNS = 20
_NAMES = 42  # mm for the names down the side
_WIDE_COLUMN = 20
_SHORTEST_UPRIGHT = 30
_MEETINGS_A_CELL = 2  # more go in a further row

_Meetings = dict[tuple[Team, Team], list[Fixture]]


def wall_chart(look: Look, season: Season) -> list[Page]:
    teams = season.league.teams
    sheet = Sheet(look, "Wall chart", season.league.title, season.league.venue or season.league.title)
    meetings, by_venue = _meetings(season)
    side = "The home team is down the side, and its" if by_venue else "Read across: that team’s"
    key = f"{side} rumps come first. R3: they meet in round 3. P–P: postponed. F: conceded."
    intro = prose(look.italic(9.5), key, sheet.width)
    tiles = -(-len(teams) // _MOST_COLUMNS)
    across = -(-len(teams) // tiles)
    cell = min((sheet.width - _NAMES) / across, 40)
    pages = []
    for start in range(0, len(teams), across):
        columns = teams[start : start + across]
        header = _header(look, columns, cell)
        pitch = min((sheet.room - header.height - 11) / across, max(cell * 1.55, 16))
        rows = [row for team in teams for row in _rows(look, team, columns, meetings, cell, pitch)]
        blocks = [*intro, Block(header, 1.5, keep=True), *(Block(row, header=header) for row in rows)]
        pages += sheet.pages(blocks, "" if start else "Wall chart")
    return pages


def _meetings(season: Season) -> tuple[_Meetings, bool]:
    """Each cell's matches as its row's team sees them. Unless there are return matches, each shows in both cells."""
    matches = [match for night in season.league_rounds for match in night.matches]
    venues = {match.teams for match in matches}
    by_venue = not season.league.swiss and any(pair[::-1] in venues for pair in venues)
    meetings: _Meetings = defaultdict(list)
    for match in matches:
        for view in (match,) if by_venue else (match, match.swapped()):
            meetings[view.teams[0], view.teams[1]].append(view)
    return meetings, by_venue


def _header(look: Look, teams: Sequence[Team], cell: float) -> Sketch:
    """Names lie level over wide columns, and stand on end over narrow ones."""
    heads = []
    for team in teams:
        badge = team_emblem(look, team, min(cell * 0.62, 12))
        if cell >= _WIDE_COLUMN:
            heads.append(stack([look.bold(12).fit(team.name, cell - 2, 11, CENTRE), badge], 1, CENTRE))
            continue
        style = look.bold(min(cell * 1.15, 11))
        lengths = count(_SHORTEST_UPRIGHT, 5)
        length = next(each for each in lengths if style.fit(team.name, each, cell - 0.6).height <= cell - 0.6)
        name = style.fit(team.name, length, cell - 0.6)
        heads.append(stack([Sketch(cell, length).centre(name, cell / 2, length / 2, turn=270), badge], 1, CENTRE))
    header = Sketch(_NAMES + cell * len(teams), max(head.height for head in heads) + 1.5)
    for index, head in enumerate(heads):
        header.put(head, _NAMES + cell * (index + 0.5), header.height - 1.5, CENTRE, 1)
    return header.rule(header.height, INK, 0.5)


def _rows(
    look: Look, team: Team, columns: Sequence[Team], meetings: _Meetings, cell: float, pitch: float
) -> list[Sketch]:
    most = max(len(meetings[team, other]) for other in columns)
    rows = []
    for start in range(0, max(most, 1), _MEETINGS_A_CELL):
        name = team_label(look, team, min(pitch * 0.95, 14), _NAMES - 1.5)
        row = Sketch(_NAMES + cell * len(columns), max(pitch, name.height + 1))
        row.put(name, 0, row.height / 2, down=0.5)
        for index, other in enumerate(columns):
            matches = meetings[team, other][start : start + _MEETINGS_A_CELL]
            row.put(_cell(look, matches, other is team, cell, row.height), _NAMES + index * cell)
        edges = (_NAMES + index * cell for index in range(len(columns) + 1))
        row.draw(" ".join(polyline([(x, 0), (x, row.height)]) for x in edges), stroke=GREY, weight=0.2)
        rows.append(row.rule(row.height, GREY, 0.2))
    return rows


def _cell(look: Look, matches: Sequence[Fixture], own: bool, width: float, height: float) -> Sketch:
    cell = Sketch(width, height)
    if own:
        return cell.draw(box(0, 0, width, height), TINT).line((0, 0), (width, height), FAINT)
    for index, match in enumerate(matches):
        part = height / len(matches)
        if result := score(match):
            cell.centre(_score(look, result, width, part), width / 2, part * (index + 0.5))
        else:
            cell.put(
                look.sans(min(width * 0.4, 10), GREY).line(f"R{match.round}"), width - 0.5, part * index + 0.2, RIGHT
            )
    return cell


def _score(look: Look, text: str, width: float, height: float) -> Sketch:
    """On one line, or one number above the other where the cell is too narrow even at the smallest type."""
    style = (
        look.bold(min(width * 1.4, height * 1.6, 14)) if width < 14 else look.serif(min(width * 0.7, height * 1.6, 22))
    )
    line = style.shrunk(text, width - 0.8)
    if line.width <= width - 0.4:
        return line
    return stack([look.bold(7)._replace(leading=0.85).line(part) for part in text.split("–")], across=CENTRE)
