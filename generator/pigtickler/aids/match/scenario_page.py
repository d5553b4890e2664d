"""A scenario on a page of its own, to read out."""

from collections.abc import Sequence

from pigtickler.aids.components.art import art
from pigtickler.aids.components.blocks import centred, passage_section, prose
from pigtickler.aids.components.field_map import field_map, terrain_key
from pigtickler.aids.components.house_style import ACCENT, HouseStyle
from pigtickler.aids.components.sheet import GUTTER, Sheet
from pigtickler.game.scenario import Scenario
from pigtickler.press.flow import Block, column, height_of
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align, beside
from pigtickler.wording.rules import club_passage, passage

_SMALLEST_MAP, _ROOMY_MAP, _LARGEST_MAP = 62, 110, 160
_SHORT_BRIEFING = 700  # characters that still read well large and centred


def scenario_page(
    house: HouseStyle, scenario: Scenario, kicker: str, footnote: str, then: Sequence[Block] = ()
) -> list[Page]:
    sheet = Sheet(house, kicker, scenario.name, footnote)
    width, half = sheet.width, sheet.column_width
    short = len(scenario.briefing) <= _SHORT_BRIEFING
    opening = prose(
        house.italic(12.5 if short else 10), scenario.briefing, width, align=Align.CENTRE if short else Align.LEFT
    )
    if opening and short:
        opening.append(Block(centred(art("flourish", 46, colour=ACCENT), width), 2))
    terms = [passage_section(house, passage(name, scenario), half, 10) for name in ("conditions", "winning")]
    terms_block = Block(beside([column(blocks, half) for blocks in terms], GUTTER, down=0), 4, give=4)
    closing = [terms_block, *terrain_key(house, scenario.field, width, 10)]
    for words in (club_passage(scenario), passage("waivers", scenario)):
        closing += passage_section(house, words, width, 10)
    closing += then

    spare = sheet.room - height_of(opening + closing) - 8
    setup = passage_section(house, passage("setup", scenario, lancers=None), width, 10)
    if spare - height_of(setup) >= _ROOMY_MAP:
        closing[1:1] = setup
        spare -= height_of(setup) + setup[0].gap
    elif spare < _SMALLEST_MAP:
        spare = sheet.left_after(opening) - terms_block.sketch.height - 8
    height = min(spare, _LARGEST_MAP) if spare >= _SMALLEST_MAP else _ROOMY_MAP
    plan = field_map(house, scenario, width, height)
    return sheet.pages([*opening, Block(plan, 3, give=4), *closing], scenario.name)
