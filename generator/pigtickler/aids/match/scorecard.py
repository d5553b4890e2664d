"""The whole match on one sheet, for a pencil."""

from collections.abc import Sequence

from pigtickler.aids.components import scenario_additions
from pigtickler.aids.components.blocks import prose
from pigtickler.aids.components.dice_table import DiceStyle, table_section
from pigtickler.aids.components.house_style import ACCENT, HouseStyle
from pigtickler.aids.components.lancer_marks import star_blanks
from pigtickler.aids.components.sheet import GUTTER, Sheet
from pigtickler.aids.components.team_marks import team_plate
from pigtickler.aids.components.turn_flow import turn_flow
from pigtickler.aids.match.masthead import LeagueMatch, match_masthead, side_line
from pigtickler.aids.match.result_slip import clock_lines, result_slip
from pigtickler.aids.match.score_rows import ScoreTable, pip
from pigtickler.aids.match.tallies import scorer_boxes, tick_colours
from pigtickler.game.match import Match
from pigtickler.game.scenario import Scenario
from pigtickler.game.tables import OURS
from pigtickler.game.teams import Team
from pigtickler.press.flow import Block, batches, column, continued, height_of, side_by_side
from pigtickler.press.layout import Column, Frame, Line, Row
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align, Sketch

_PLATE = 9.5
_A_ROW = 10  # rumps
_TIMED_RUMPS = 20
_TURN, _TURNS_A_ROW = 7.4, 20
_TALLEST_ROW, _TALLEST_SOLO_ROW = 13, 24


def scorecard(house: HouseStyle, match: Match, league: LeagueMatch | None = None) -> list[Page]:
    """The flow and the tables are on the reference sheet too, so they give way to a big squad."""
    scenario, sheet = match.scenario, match_masthead(house, match, league)
    width, table = sheet.width, ScoreTable(house, scenario, league, match.teams if league else ())
    opening = [] if scenario.solo else _teams(sheet, match)
    notes = [
        Block(table.key(match.teams).sketch(width), Space.NORMAL),
        *_unnamed_stars(sheet, match),
        *scenario_additions.feats_section(house, scenario, tick_colours(house, match), width, TypeSize.SMALL),
        *_time(house, scenario, width),
    ]
    result = [result_slip(house, match, width, in_league=bool(league))]
    flow_strip = [Block(turn_flow(house, scenario, width), Space.MEDIUM, give=Space.WIDE)]

    tight = _lancers(sheet, match, table, table.least_height)
    pointer = prose(
        house.italic(TypeSize.SMALL),
        house._("The turn and the tables are on the reference sheet."),
        width,
        Space.NORMAL,
    )
    for reminders in (flow_strip + _dice(sheet, scenario), flow_strip, pointer, []):
        if (spare := sheet.room - height_of(opening + tight + notes + reminders + result)) >= 0:
            break
    tallest = _TALLEST_SOLO_ROW if scenario.solo else _TALLEST_ROW
    roomy = min(table.least_height + max(spare - Space.WIDE, 0) / max(len(tight) - 1, 1), tallest)
    blocks = opening + _lancers(sheet, match, table, roomy) + notes + reminders + result
    if spare >= 0 and sheet.body.page_count(blocks) > 1:
        blocks = opening + tight + notes + reminders + result
    return sheet.pages(blocks, house._("Scorecard"))


def _teams(sheet: Sheet, match: Match) -> list[Block]:
    house, width, scenario = sheet.house, sheet.column_width, match.scenario
    goal = scenario.victory.rumps
    last = goal or _TIMED_RUMPS + max(team.head_start for team in match.teams) // _A_ROW * _A_ROW
    size = width / _A_ROW - Space.HAIR

    def side(team: Team) -> list[Sketch]:
        colour = house.colours(team.livery.colour).text
        pips = [
            pip(house, str(n), size, colour if n == goal else None, marked=n <= team.head_start)
            for n in range(1, last + 1)
        ]
        rows = (
            Frame(Row(row, gap=Space.HAIR), across=Align.CENTRE if len(pips) < _A_ROW else Align.LEFT)
            for row in batches(pips, _A_ROW)
        )
        plate = Column([team_plate(house, team.name, team.livery, _PLATE), side_line(house, team)], gap=Space.HAIR)
        scorers = [scorer_boxes(house, team)] if scenario.victory.scorers else []
        return [each.sketch(width) for each in (plate, *rows, *scorers)]

    home, away = map(side, match.teams)
    return [Block(row, Space.TIGHT) for row in side_by_side(home, away, width, GUTTER)]


def _lancers(sheet: Sheet, match: Match, table: ScoreTable, row_height: float) -> list[Block]:
    if match.scenario.solo:
        return table.blocks([(team, team.starters[0]) for team in match.teams], sheet.width, row_height)
    width = sheet.column_width

    def side(team: Team, other: Sequence[Sketch] = ()) -> list[Sketch]:
        lancers = [(team, lancer) for lancer in team.lancers]
        return [each.sketch for each in table.blocks(lancers, width, row_height, other[1:])]

    home, away = map(side, match.teams)
    if any(left.height != right.height for left, right in zip(home, away, strict=False)):  # a long name has wrapped
        home, away = map(side, match.teams, (away, home))
    header, *rows = side_by_side(home, away, width, GUTTER) or [Sketch(sheet.width, 0)]
    return continued([Block(header, Space.SMALL, keep=True, give=Space.SMALL), *map(Block, rows)])


def _unnamed_stars(sheet: Sheet, match: Match) -> list[Block]:
    if not match.scenario.star_players:
        return []
    lines = [star_blanks(sheet.house, team, sheet.column_width) for team in match.teams]
    return (
        [Block(Row(lines, gap=GUTTER).sketch(sheet.width), Space.TIGHT)] if any(line.height for line in lines) else []
    )


def _time(house: HouseStyle, scenario: Scenario, width: float) -> list[Block]:
    minutes, last = scenario.victory.minutes, scenario.victory.turns or 0
    blocks = [Block(clock_lines(house, minutes).sketch(width), Space.NORMAL, give=Space.MEDIUM)] if minutes else []
    if scenario.marked_turns:
        return blocks + scenario_additions.turns_section(house, scenario, width, _TURN, TypeSize.SMALL)
    pips = [pip(house, str(n), _TURN, ACCENT if n == last else None, square=True) for n in range(1, last + 1)]
    title = Frame(Line(house._("Turns"), house.serif(TypeSize.HEADING)), width=17)
    rows = [Row([title, *row], gap=Space.TIGHT) for row in batches(pips, _TURNS_A_ROW)]
    return blocks + [Block(row.sketch(width), Space.NORMAL, give=Space.NORMAL) for row in rows]


def _dice(sheet: Sheet, scenario: Scenario) -> list[Block]:
    width, style = sheet.column_width, DiceStyle(TypeSize.BODY, padding=0.8, odds=False)
    ours = [table for table in scenario.tables_in_force() if table.id in OURS]
    tables = [column(table_section(sheet.house, table, scenario, width, style), width) for table in ours]
    return (
        [Block(Row(tables, gap=GUTTER, align=Align.TOP).sketch(sheet.width), Space.MEDIUM, give=Space.WIDE)]
        if tables
        else []
    )
