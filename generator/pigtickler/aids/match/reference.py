"""The reference sheet: the turn first, then every rule in force, with our rulings beside the rules that they settle."""

from itertools import chain

from pigtickler.aids.components.blocks import passage_section
from pigtickler.aids.components.caching import cached
from pigtickler.aids.components.dice_table import DiceStyle, table_section
from pigtickler.aids.components.go_steps import go_sections, is_typed, tables_of
from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.aids.components.sheet import Body, Sheet
from pigtickler.aids.components.turn_flow import turn_flow
from pigtickler.core.caching import ByIdentity
from pigtickler.core.words import dotted
from pigtickler.game.scenario import Scenario
from pigtickler.game.tables import OURS
from pigtickler.press.flow import Block, kept_together
from pigtickler.press.measures import TypeSize
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Sketch
from pigtickler.wording.club_rules import club_passages
from pigtickler.wording.rules import Passage, passage
from pigtickler.wording.terms import game_name

_SIZES = (TypeSize.COMPACT, TypeSize.SMALL, TypeSize.NOTE)


def reference(
    house: HouseStyle, scenario: Scenario, lancers: int | None, footnote: str, with_table_cards: bool = False
) -> list[Page]:
    """`lancers` is None before the teams are known. The go is left to any table cards, if that saves a sheet."""
    sheet = Sheet(house, dotted(game_name(house.language, scenario), house._("Reference")), scenario.name, footnote)
    bodies = _bodies(house, ByIdentity(scenario), lancers, sheet.body, with_the_go=True)
    if bodies[1:] and with_table_cards and is_typed(scenario):
        bodies = min(bodies, _bodies(house, ByIdentity(scenario), lancers, sheet.body, with_the_go=False), key=len)
    return sheet.framed(bodies, house._("Reference"))


@cached
def _bodies(
    house: HouseStyle, game: ByIdentity[Scenario], lancers: int | None, body: Body, with_the_go: bool
) -> list[Sketch]:
    """The type is made smaller only if that saves a sheet."""
    flow, settings = turn_flow(house, game.value, body.width), []
    for size in _SIZES:
        settings.append(blocks := _blocks(house, game.value, lancers, body.column_width, size, with_the_go))
        if body.column_pages(blocks, flow) == 1:
            break
    return body.in_columns(min(settings, key=lambda blocks: body.column_pages(blocks, flow)), flow)


def _blocks(
    house: HouseStyle, scenario: Scenario, lancers: int | None, width: float, size: float, with_the_go: bool
) -> list[Block]:
    style = DiceStyle(size, padding=0.7)

    def rules(name: str) -> list[Block]:
        return passage_section(house, passage(house.language, name, scenario, lancers=lancers), width, size)

    def tables(step: str | None) -> list[Block]:
        shown = (each for each in tables_of(scenario, step) if with_the_go or step is None or each.id in OURS)
        return [block for table in shown for block in table_section(house, table, scenario, width, style)]

    if not is_typed(scenario):
        go = rules("play") + tables("pig")
    elif with_the_go:
        go = go_sections(house, scenario, width, style, size)
    else:
        pointer = house._("The table cards have each step of a go, with its tables.")
        go = passage_section(house, Passage(house._("Moving and fighting"), "", (pointer,)), width, size)
        go += tables("pig")
    # The repair table is kept with whichever rules send a lancer to it.
    with_wounds, with_points = ([], tables("wounds")) if scenario.wound_points else (tables("wounds"), [])
    own = (passage_section(house, each, width, size) for each in club_passages(house.language, scenario))
    return [
        *rules("setup"),
        *rules("winning"),
        *go,
        *rules("wounds"),
        *with_wounds,
        *kept_together(rules("damage") + tables("repairs")),
        *kept_together(rules("wound_points") + with_points),
        *rules("stars"),
        *rules("stokers"),
        *chain(*own),
        *rules("waivers"),
        *tables(None),
    ]
