"""The league's rules and its calendar of fixtures, with the scores so far."""

from pigtickler.aids.components.blocks import (
    HEADING_SCALE,
    heading,
    marked_down,
    passage_section,
    prose,
    section,
    titled,
)
from pigtickler.aids.components.house_style import GREY, HouseStyle
from pigtickler.aids.components.sheet import Sheet
from pigtickler.aids.components.team_marks import team_label
from pigtickler.game.teams import Team
from pigtickler.league.rounds import Round
from pigtickler.league.season import Season
from pigtickler.press.flow import Block, height_of
from pigtickler.press.layout import Column, Layout, Line, Text
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align
from pigtickler.press.table import Cell, Table, TableColumn
from pigtickler.wording.fixtures import FixtureLine, fixture_lines, round_date
from pigtickler.wording.league import TIEBREAK_NAMES, figure, group_title, score_key
from pigtickler.wording.rules import passage_of

_MOST_BLANK_LINES = 8
_ACROSS_SIZES, _LARGER_SIZES = (13, 11.5, TypeSize.BODY), (11.5, TypeSize.BODY, 9.2)
_UNDER_HEADING = 0.6
_ROOMY = 120  # mm
_WIDEST_HEADING = 22  # mm
_FEW_LINES = 80


def calendar(house: HouseStyle, season: Season) -> list[Page]:
    league = season.league
    sheet = Sheet(house, league.title, "League rules and calendar", league.venue or league.title)
    rules = passage_of(
        "league", league=league, season=season, figure=figure, tiebreaks=TIEBREAK_NAMES, group_title=group_title
    )
    key = score_key(fixture for round_ in season.rounds for fixture in round_.fixtures)

    def set_in(size: float, width: float = sheet.column_width) -> list[Block]:
        notes = marked_down(house, league.notes, width, size)
        blocks = titled(house, "From the organiser", "", notes, width, size) + passage_section(
            house, rules, width, size
        )
        blocks += prose(house.italic(size * 0.85, GREY), key, width, Space.SMALL)
        for round_ in season.rounds:
            title = heading(house, round_.name, width, round_date(round_), size * HEADING_SCALE)
            body = prose(house.italic(size, GREY), round_.scenario.name, width, _UNDER_HEADING)
            blocks += section(title, body + fixture_rows(house, season, round_, width, size), give=8)
        return blocks

    # A small league has its calendar right across the page, or at least in larger type, if that still fits one.
    few = sum(len(round_.fixtures) + 3 for round_ in season.rounds) < _FEW_LINES
    for size in _ACROSS_SIZES if few else ():
        if height_of(across := set_in(size, sheet.width)) <= sheet.room:
            return sheet.pages(across, "League rules and calendar")
    larger = (blocks for blocks in map(set_in, _LARGER_SIZES if few else ()) if sheet.body.column_pages(blocks) == 1)
    blocks = next(larger, None) or set_in(TypeSize.NOTE)
    return sheet.framed(sheet.body.in_columns(blocks), "League rules and calendar")


def fixture_rows(house: HouseStyle, season: Season, round_: Round, width: float, size: float) -> list[Block]:
    """With blank lines, where they are few, for matches that are not yet paired."""
    lines = [line for line in fixture_lines(round_) if line.fixture.away or not season.league.knockout]
    unpaired = season.expected_matches[round_.number] - sum(line.fixture.needs_pitch for line in lines)
    if not lines and not unpaired:
        return prose(house.sans(size, GREY), "No fixtures.", width, _UNDER_HEADING)
    places = [_place(house, line, size, narrow=width < _ROOMY).sketch(width) for line in lines]
    rows = [[place, *_teams_and_score(house, line, size)] for place, line in zip(places, lines, strict=True)]
    if unpaired <= _MOST_BLANK_LINES:
        rows += [["", "", Line("v", house.italic(size, GREY)), ""]] * unpaired
    columns = [
        TableColumn(width=max((place.width for place in places), default=0) + Space.NORMAL + Space.HAIR),
        TableColumn(align=Align.RIGHT),
        TableColumn(width=size * 1.3, align=Align.CENTRE),
        TableColumn(),
    ]
    note = "" if not unpaired else "To be paired." if not lines else f"{unpaired} more to be paired."
    if not lines and season.league.third_place and round_.number == len(season.rounds):
        note = "The final and the match for third place are to be paired."
    return prose(house.sans(size, GREY), note, width, _UNDER_HEADING) + Table(
        columns, rows, house.table(size * 0.64, size)
    ).blocks(width)


def _place(house: HouseStyle, line: FixtureLine, size: float, narrow: bool) -> Layout:
    """In a column the names need the room, so a sitting goes below its pitch."""
    style = house.sans(TypeSize.FINE if narrow else size * 0.85, GREY)._replace(leading=1.05)
    where = line.where.replace(" sitting", "\nsitting") if narrow else line.where
    bold = house.bold(style.size)._replace(leading=1.05)
    own = Text(line.heading, bold).sketch(min(bold.line(line.heading).width + Space.HAIR, _WIDEST_HEADING))
    return Column(
        [own if line.heading else None, *(Line(text, style) for text in (*where.splitlines(), line.other_day) if text)]
    )


def _teams_and_score(house: HouseStyle, line: FixtureLine, size: float) -> list[Cell]:
    fixture, quiet = line.fixture, house.italic(size, GREY)
    if fixture.away is None:
        return [team_label(house, fixture.home, size, Align.RIGHT, bold=False), Line(line.result, quiet), ""]
    winner = None if fixture.void else fixture.winner

    def named(team: Team, align: Align) -> Layout:
        side = line.side(team)
        remark = Text(f"as {side}", house.italic(size * 0.85, GREY), align=align) if side else None
        return Column([team_label(house, team, size, align, bold=winner is team), remark])

    score = Line(line.result, house.bold(size)) if line.result else Line("v", quiet)
    return [named(fixture.home, Align.RIGHT), score, named(fixture.away, Align.LEFT)]
