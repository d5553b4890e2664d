"""The steps of a go, each with the tables that are rolled on in it."""

from collections.abc import Iterable
from typing import NamedTuple

from pigtickler.aids.components.blocks import passage_section
from pigtickler.aids.components.dice_table import DiceStyle, table_section
from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.game.scenario import Scenario
from pigtickler.game.tables import DiceTable
from pigtickler.press.flow import Block
from pigtickler.wording.rules import Passage, steps

A_LANCERS_STEPS = ("move", "attack", "pig", "stoker")

_ROLLED_IN = {
    "manoeuvre": "move", "collision": "move", "hit": "attack", "molestation": "pig", "hot-coals": "stoker",
    "recovery": "wounds", "repair": "repairs",
}  # fmt: skip


class GoStep(NamedTuple):
    name: str
    words: Passage
    tables: tuple[DiceTable, ...]


def go_steps(house: HouseStyle, scenario: Scenario, only: Iterable[str] | None = None) -> list[GoStep]:
    found = steps(house.language, "go", scenario)
    return [GoStep(name, found[name], tables_of(scenario, name)) for name in only or found]


def tables_of(scenario: Scenario, step: str | None) -> tuple[DiceTable, ...]:
    """The tables in force that a step rolls on. With no step, those of a club's that belong to none."""
    rolled_in = _ROLLED_IN | ({"repair": "wounds"} if scenario.wounds_only else {})
    return tuple(each for each in scenario.without_sources().tables_in_force() if rolled_in.get(each.id) == step)


def is_typed(scenario: Scenario) -> bool:
    """Whether the club has typed any of the published rules or tables for a lancer's own steps."""
    words = dict(scenario.published).keys() - {"placing", "recovery"}
    return bool(words) or any(each.club for step in A_LANCERS_STEPS for each in tables_of(scenario, step))


def go_sections(house: HouseStyle, scenario: Scenario, width: float, style: DiceStyle, size: float) -> list[Block]:
    """A section for each of a lancer's own steps, for a page of columns."""
    blocks = []
    for _, words, tables in go_steps(house, scenario, A_LANCERS_STEPS):
        blocks += passage_section(house, words, width, size)
        for table in tables:
            blocks += table_section(house, table, scenario, width, style._replace(is_a_part=True))
    return blocks
