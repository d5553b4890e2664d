"""The reference sheet: the turn first, then every rule in force, with our rulings beside the rules that they settle."""

from itertools import chain

from pigtickler.aids.components.blocks import passage_section
from pigtickler.aids.components.caching import cached
from pigtickler.aids.components.dice_table import DiceStyle, table_section
from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.aids.components.odds_panels import repair_panel
from pigtickler.aids.components.sheet import Body, Sheet
from pigtickler.aids.components.turn_flow import turn_flow
from pigtickler.core.caching import ByIdentity
from pigtickler.core.words import dotted
from pigtickler.game.scenario import Scenario
from pigtickler.game.tables import MOLESTATION, REPAIR
from pigtickler.press.flow import Block, kept_together
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Sketch
from pigtickler.wording.club_rules import club_passages
from pigtickler.wording.rules import passage
from pigtickler.wording.terms import game_name

_SIZES = (TypeSize.COMPACT, TypeSize.SMALL, TypeSize.NOTE)


def reference(house: HouseStyle, scenario: Scenario, lancers: int | None, footnote: str) -> list[Page]:
    """`lancers` is None before the teams are known."""
    sheet = Sheet(house, dotted(game_name(house.language, scenario), house._("Reference")), scenario.name, footnote)
    return sheet.framed(_bodies(house, ByIdentity(scenario), lancers, sheet.body), house._("Reference"))


@cached
def _bodies(house: HouseStyle, game: ByIdentity[Scenario], lancers: int | None, body: Body) -> list[Sketch]:
    """The type is made smaller only if that saves a second sheet."""
    flow, settings = turn_flow(house, game.value, body.width), []
    for size in _SIZES:
        settings.append(blocks := _blocks(house, game.value, lancers, body.column_width, size))
        if body.column_pages(blocks, flow) == 1:
            return body.in_columns(blocks, flow)
    return body.in_columns(settings[0], flow)


def _blocks(house: HouseStyle, scenario: Scenario, lancers: int | None, width: float, size: float) -> list[Block]:
    tables = {
        table.id: table_section(house, table, scenario, width, DiceStyle(size, padding=0.7))
        for table in scenario.tables_in_force()
    }

    def rules(name: str) -> list[Block]:
        return passage_section(house, passage(house.language, name, scenario, lancers=lancers), width, size)

    repairs = tables.pop(REPAIR.id, [])
    if repairs:
        repairs.append(Block(repair_panel(house, scenario, size).sketch(width), Space.TIGHT))
    # The repair table is kept with whichever rules send a lancer to it.
    with_damage, with_wounds = (repairs, []) if scenario.unicycle_damage else ([], repairs)
    return [
        *rules("setup"),
        *rules("winning"),
        *rules("play"),
        *tables.pop(MOLESTATION.id, []),
        *rules("wounds"),
        *kept_together(rules("damage") + with_damage),
        *kept_together(rules("wound_points") + with_wounds),
        *rules("stars"),
        *rules("stokers"),
        *(
            block
            for each in club_passages(house.language, scenario)
            for block in passage_section(house, each, width, size)
        ),
        *rules("waivers"),
        *chain(*tables.values()),
    ]
