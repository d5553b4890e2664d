"""A league's calendar of fixtures, with the scores so far."""

from functools import partial
from itertools import zip_longest

from pigtickler.aids.components.blocks import heading, prose, section
from pigtickler.aids.components.caching import cached_drawing
from pigtickler.aids.components.house_style import GREY, HouseStyle
from pigtickler.aids.components.sheet import Sheet
from pigtickler.aids.components.team_marks import team_label
from pigtickler.aids.season.articles import Article, grown
from pigtickler.aids.season.heats import heat_rows
from pigtickler.core.words import dotted
from pigtickler.game.teams import Team
from pigtickler.league.draw.playoffs import Stage
from pigtickler.league.rounds import Round
from pigtickler.league.season import Season
from pigtickler.press.flow import Block, continued
from pigtickler.press.layout import Column, Layout, Line, Text
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.sketch import Align, Sketch
from pigtickler.press.table import Cell, Table, TableColumn
from pigtickler.wording.fixtures import FixtureLine, fixture_lines, round_date
from pigtickler.wording.league import round_name, score_key, stage_name

_MOST_BLANK_LINES = 8
_SIZES = (TypeSize.SMALL, TypeSize.HEADING)
_LARGEST_IN_PAIRS, _LONGEST_IN_PAIRS = TypeSize.NAME, 36  # type, and letters of a name, for two matches to a line
_SPACINGS = (0.7, 1.2)  # mm of a row for each point of its type
_HEADING_STEP = 2  # points
_UNDER_HEADING = 0.6
_WIDEST_HEADING = 22  # mm


def calendar(sheet: Sheet, season: Season) -> Article:
    return Article(
        sheet.house._("The calendar"),
        sheet.house._("Calendar"),
        sheet.house._("calendar"),
        partial(_blocks, sheet, season),
    )


def _blocks(sheet: Sheet, season: Season, growth: float) -> list[Block]:
    house, width = sheet.house, sheet.width
    size, spacing = grown(*_SIZES, growth), grown(*_SPACINGS, growth)
    has_room = size <= _LARGEST_IN_PAIRS and all(len(team.name) <= _LONGEST_IN_PAIRS for team in season.league.teams)
    blocks = []
    for round_ in season.rounds:
        aside = dotted(round_date(house.language, round_), round_.scenario.name)
        title = heading(house, round_name(house.language, round_), width, aside, size + _HEADING_STEP)
        in_pairs = has_room and season.expected_matches[round_.number] > 1
        rows = fixture_rows(house, season, round_, width, size, spacing, in_pairs)
        blocks += continued(section(title, rows, gap=size * spacing * 0.65, give=4))
    key = score_key(house.language, (fixture for round_ in season.rounds for fixture in round_.fixtures))
    return blocks + prose(house.italic(size * 0.85, GREY), key, width, Space.SMALL)


def fixture_rows(
    house: HouseStyle,
    season: Season,
    round_: Round,
    width: float,
    size: float,
    spacing: float = 0.64,
    in_pairs: bool = False,
) -> list[Block]:
    """Matches that are not yet paired get blank lines, if they are few."""
    if season.league.heats:
        return heat_rows(house, season, round_, width, size, spacing)
    lines = [line for line in fixture_lines(house.language, round_) if line.fixture.away or not season.league.knockout]
    unpaired = season.expected_matches[round_.number] - sum(line.fixture.needs_pitch for line in lines)
    if not lines and not unpaired:
        return prose(house.sans(size, GREY), house._("No fixtures."), width, _UNDER_HEADING)
    place_size = TypeSize.FINE if in_pairs else size * 0.85
    places = [_place(house, line.heading, _where(line, in_pairs), place_size, width) for line in lines]
    rows = [[place, *_teams_and_score(house, line, size)] for place, line in zip(places, lines, strict=True)]
    has_two_prizes = not lines and season.league.third_place and round_.number == len(season.rounds)
    blanks = (
        [stage_name(house.language, each) for each in (Stage.FINAL, Stage.THIRD_PLACE)]
        if has_two_prizes
        else [""] * unpaired
    )
    for title in blanks if unpaired <= _MOST_BLANK_LINES else ():
        places.append(_place(house, title, (), place_size, width))
        rows.append([places[-1], "", Line(house.language.pgettext("versus", "v"), house.italic(size, GREY)), ""])
    columns = [
        TableColumn(width=max((place.width for place in places), default=0) + Space.NORMAL + Space.HAIR),
        TableColumn(align=Align.RIGHT),
        TableColumn(width=size * 1.3, align=Align.CENTRE),
        TableColumn(),
    ]
    if lines:
        note = house.language.ngettext("%(num)s more to be paired.", "%(num)s more to be paired.", unpaired)
    else:
        note = house._("To be paired.")
    if in_pairs:
        columns = [*columns, columns[0]._replace(ruled=True), *columns[1:]]
        rows = [[*left, *right] for left, right in zip_longest(rows[::2], rows[1::2], fillvalue=[""] * 4)]
    table = Table(columns, rows, house.table(size * spacing, size))
    return prose(house.sans(size, GREY), note if unpaired else "", width, _UNDER_HEADING) + table.blocks(width)


def _where(line: FixtureLine, is_narrow: bool) -> tuple[str, ...]:
    """In a column the names need the room, so a sitting goes below its pitch."""
    if is_narrow and line.when and line.at and not line.at.time:
        return f"{line.pitch},", line.when, line.other_day
    return line.where, line.other_day


@cached_drawing
def _place(house: HouseStyle, title: str, lines: tuple[str, ...], size: float, width: float) -> Sketch:
    style, bold = (each._replace(leading=1.05) for each in (house.sans(size, GREY), house.bold(size)))
    own = Text(title, bold).sketch(min(bold.line(title).width + Space.HAIR, _WIDEST_HEADING)) if title else None
    return Column([own, *(Line(text, style) for text in lines if text)]).sketch(width)


def _teams_and_score(house: HouseStyle, line: FixtureLine, size: float) -> list[Cell]:
    fixture, quiet = line.fixture, house.italic(size, GREY)
    if fixture.away is None:
        return [team_label(house, fixture.home, size, Align.RIGHT, bold=False), Line(line.result, quiet), ""]
    winner = None if fixture.void else fixture.winner

    def named(team: Team, align: Align) -> Layout:
        side = line.side(team)
        remark = Text(house._("as %(side)s", side=side), house.italic(size * 0.85, GREY), align=align) if side else None
        return Column([team_label(house, team, size, align, bold=winner is team), remark])

    score = Line(line.result, house.bold(size)) if line.result else Line(house.language.pgettext("versus", "v"), quiet)
    return [named(fixture.home, Align.RIGHT), score, named(fixture.away, Align.LEFT)]
