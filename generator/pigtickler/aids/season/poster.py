"""A round's pairings, to read from across a hall."""

from pigtickler.aids.components.blocks import prose
from pigtickler.aids.components.house_style import ACCENT, INK, HouseStyle
from pigtickler.aids.components.sheet import Sheet
from pigtickler.aids.components.team_marks import team_label
from pigtickler.core.words import dotted
from pigtickler.league.rounds import Round
from pigtickler.league.season import Season
from pigtickler.press.flow import Block, batches, height_of
from pigtickler.press.layout import Column, Frame, Layout, Line, Padding, Row, Rule, Spacer, Text
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align, Sketch
from pigtickler.wording.fixtures import FixtureLine, lines_to_print, round_date
from pigtickler.wording.league import round_name

_SIZE = 30  # points; the least, however many sheets that takes
_PLACE_WIDTH = 38
_LARGER_SIZES = (44, 36)
_HEAT_SIZES = (36, 30, 24, 20)  # a heat has up to six names


def poster(house: HouseStyle, season: Season, round_: Round) -> list[Page]:
    lines = lines_to_print(house.language, round_)
    resting = [each.home.name for each in round_.fixtures if not each.away]
    walking = [each.winner.name for each in round_.fixtures if each.walkover and not each.void and each.winner]
    days = {line.other_day for line in lines}
    when = days.pop() if len(days) == 1 else ""
    sheet = Sheet(
        house,
        dotted(house._("Pairings"), when or round_date(house.language, round_)),
        round_name(house.language, round_),
        season.league.title,
        subtitle=round_.scenario.name,
    )
    remark = house.italic(TypeSize.DISPLAY * 0.75)
    language = house.language
    unpaired = season.expected_matches[round_.number] - sum(each.needs_pitch for each in round_.fixtures)
    texts = [
        resting and language._("Bye: %(teams)s", teams=language.listed(resting)),
        walking and language._("Walkover: %(teams)s", teams=language.listed(walking)),
        unpaired
        and language.ngettext("%(num)s more match to be paired.", "%(num)s more matches to be paired.", unpaired),
    ]
    remarks = [block for text in texts if text for block in prose(remark, text, sheet.width, Space.WIDE)]
    for size in _HEAT_SIZES if season.league.heats else (*_LARGER_SIZES, _SIZE):
        blocks = [Block(_pairing(house, line, size).sketch(sheet.width), give=Space.WIDE) for line in lines] + remarks
        if sheet.body.page_count(blocks) == 1:
            break
    if len(lines) == 1:  # it would hang from the top of an empty sheet
        blocks.insert(0, Block(Sketch(sheet.width, max(sheet.room - height_of(blocks), 0) / 3)))
    return sheet.pages(blocks, house._("Pairings"), even=True) if blocks else []


def _pairing(house: HouseStyle, line: FixtureLine, size: float) -> Layout:
    assert line.at
    place = Column(
        [
            Line(house._("PITCH"), house.caps(TypeSize.HEADING, ACCENT)),
            Line(str(line.at.pitch), house.numeral(size * 1.6, ACCENT)),
            Line(line.when, house.bold(size * 0.6)) if line.when else None,
            Line(line.other_day, house.bold(TypeSize.FIGURE)) if line.other_day else None,
        ],
        gap=Space.TIGHT,
        align=Align.CENTRE,
    )
    sides = Text(line.sides, house.italic(TypeSize.HEADING)) if line.sides else None
    heading = Text(line.heading, house.bold(TypeSize.HEADING, ACCENT)) if line.heading else None
    names = [team_label(house, team, size) for team in line.fixture.teams]
    if names[2:]:
        names = [Row([*pair, Spacer()][:2], gap=Space.LARGE) for pair in batches(names, 2)]
    teams = Column([heading, *names, sides], gap=Space.SMALL)
    row = Row([Frame(place, width=_PLACE_WIDTH, across=Align.CENTRE), teams], gap=Space.WIDE)
    return Column([Frame(row, padding=Padding.even(0, Space.LARGE)), Rule(INK, 0.35)])
