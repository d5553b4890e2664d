"""Cards to keep in hand: the turn sequence and each dice table, a set for each side."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pigtickler.aids.cards.sheets import card_sheets
from pigtickler.aids.components.art import chase
from pigtickler.aids.components.blocks import passage_section
from pigtickler.aids.components.dice_table import table_section
from pigtickler.aids.components.house_style import GREY, HouseStyle
from pigtickler.aids.components.team_marks import team_plate
from pigtickler.core.units import Size
from pigtickler.game.scenario import Scenario
from pigtickler.game.tables import DiceTable
from pigtickler.game.teams import Livery
from pigtickler.press.flow import Block, column, flow, height_of
from pigtickler.press.imposition import centred_grid
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align, Sketch, box
from pigtickler.wording.rules import Passage, passage

_CARD = Size(95, 86)
_WIDTH = _CARD.width - 11
_ROOM = _CARD.height - 20.5
_SIZES = (11.5, 10.5, 10, 9.5, 9, 8.5, 8, 7.5)
_A_SHEET = 3  # cards of one set

_Content = Callable[[float, float], list[Block]]  # from the type size and the padding of rows


class Holder(NamedTuple):
    name: str
    livery: Livery


def table_cards(house: HouseStyle, scenarios: Sequence[Scenario], holders: Sequence[Holder]) -> list[Page]:
    """Holders come in pairs, whose sets print side by side. A card that some scenarios share is printed once."""
    bodies = _bodies(house, scenarios)
    grid = centred_grid(house.paper.size, _CARD)
    assert grid
    faces = [
        _face(house, holder, body)
        for start in range(0, len(holders), 2)
        for body in bodies
        for holder in holders[start : start + 2]
    ]
    return card_sheets(grid, faces, "Table cards")


def _bodies(house: HouseStyle, scenarios: Sequence[Scenario]) -> list[Sketch]:
    contents: dict[object, tuple[_Content, list[str]]] = {}
    for scenario in scenarios:
        for key, content in _contents(house, scenario, pad=len(scenarios) == 1):
            contents.setdefault(key, (content, []))[1].append(scenario.name)
    bodies = []
    for content, users in contents.values():
        note = "" if len(users) == len(scenarios) else f"For {', '.join(users)}"
        footer = house.italic(7, GREY).block(note, _WIDTH)
        if len(footer.marks) > 2:
            footer = house.italic(7, GREY).block("For some rounds only: see the round’s reference sheet.", _WIDTH)
        room = _ROOM - footer.height
        for frame in _fitted(content, room):
            words = column(frame, _WIDTH, room)
            body = Sketch(_WIDTH, _ROOM).put(words)
            if (spare := room - words.height - 3) > 12:
                body.put(chase(min(int(spare), 26)), _WIDTH / 2, room, Align.CENTRE, 1)
            bodies.append(body.put(footer, 0, _ROOM + 0.8, down=1).shared())
    return bodies


def _contents(house: HouseStyle, scenario: Scenario, pad: bool) -> list[tuple[object, _Content]]:
    """Each card's content, after what makes it the same as another's. `pad` fills a short set with more rules."""
    tables = scenario.tables_in_force()
    topics: list[tuple[str, ...]] = [("order", "activation", "turn_end")]
    if pad:
        topics += [("wounds", "wound_points"), ("winning", "stars")][: max(_A_SHEET - 1 - len(tables), 0)]
    passages = [tuple(passage(name, scenario) for name in names) for names in topics]
    effects = (scenario.wound_points, scenario.unicycle_damage)  # these change how the same rows are worded
    return [
        *((words, partial(_rules, house, words)) for words in passages if any(each.items for each in words)),
        *(((_printed(table), effects), partial(_table, house, table, scenario)) for table in tables),
    ]


def _printed(table: DiceTable) -> object:
    return (
        table.title,
        table.dice,
        tuple((row.roll, row.result, row.text, row.damage, row.wounds) for row in table.rows),
    )


def _rules(house: HouseStyle, passages: Sequence[Passage], size: float, padding: float) -> list[Block]:
    return [block for words in passages for block in passage_section(house, words, _WIDTH, size)]


def _table(house: HouseStyle, table: DiceTable, scenario: Scenario, size: float, padding: float) -> list[Block]:
    return table_section(house, table, scenario, _WIDTH, size, padding)


def _fitted(content: _Content, room: float) -> list[list[Block]]:
    """One card in the largest type that fits, its rows spread to fill it; failing that, as many cards as it takes."""
    for size in _SIZES:
        blocks = content(size, 0.7)
        if (spare := room - height_of(blocks)) >= 0:
            return [content(size, 0.7 + min(spare / (2 * len(blocks)), 2))]
    return flow(content(9, 0.7), lambda _: room)


def _face(house: HouseStyle, holder: Holder, body: Sketch) -> Sketch:
    colours = house.colours(holder.livery.colour)
    width = _CARD.width - 6
    top = team_plate(house, holder.name, holder.livery, 7.6, emblem_at=Align.RIGHT).sketch(width)
    card = Sketch(*_CARD).draw(box(3, 3, width, _CARD.height - 6), stroke=colours.text, weight=0.4)
    return card.put(top, 3, 3).put(body, 5.5, 14.6)
