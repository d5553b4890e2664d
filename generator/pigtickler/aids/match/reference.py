"""The reference sheet: all that a referee needs beside the published game."""

from itertools import takewhile

from pigtickler.aids.components.blocks import bullets, heading, passage_section
from pigtickler.aids.components.dice_table import table_section
from pigtickler.aids.components.house_style import INK, HouseStyle
from pigtickler.aids.components.odds_panels import deck_section, repair_section
from pigtickler.aids.components.sheet import GUTTER, Sheet
from pigtickler.core.words import dotted
from pigtickler.game.scenario import Scenario
from pigtickler.press.flow import Block, balanced, column, height_of
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Sketch, box
from pigtickler.wording.rules import Passage, club_passage, game_name, passage, phrase

_SIZES = (8.5, 9, 9.5, 10, 10.5, 11, 11.5, 12, 12.5)
_TABLES_KEPT_TOGETHER = 170  # mm
# The sections in order: templates of `templates/rules`, and in capitals those that are drawn.
_OPENING = ("setup", "order", "activation", "turn_end", "winning", "wounds")
_CLOSING = ("wound_points", "stars", "stokers", "CLUB", "DECK", "published")
_ONE_PAGE = (*_OPENING, "damage", "TABLES", "REPAIRS", *_CLOSING)
_LONGER = (*_OPENING, "TABLES", "damage", "REPAIRS", *_CLOSING)  # so that the first page has all that a turn needs


def reference(house: HouseStyle, scenario: Scenario, lancers: int | None, footnote: str) -> list[Page]:
    """The fewest pages, in the largest type that fits them. `lancers` is None before teams are known."""
    sheet = Sheet(house, dotted(game_name(scenario), phrase("goal", scenario).unescape()), scenario.name, footnote)
    words = {name: passage(name, scenario, lancers=lancers) for name in (*_ONE_PAGE, "rulings") if name.islower()}
    words["CLUB"] = club_passage(scenario)

    def layout(size: float) -> tuple[int, list[Block], Sketch | None]:
        sections = _sections(house, scenario, lancers, words, sheet.column_width, size)
        rulings = _rulings(house, words["rulings"], sheet.width, size - 0.5)
        for order in (_ONE_PAGE, _LONGER):
            blocks = [block for name in order for block in sections[name]]
            if (count := sheet.column_pages(blocks, rulings)) == 1:
                break
        return count, blocks, rulings

    smallest = layout(_SIZES[0])
    larger = takewhile(lambda each: each[0] <= smallest[0], map(layout, _SIZES[1:]))
    _, blocks, rulings = [smallest, *larger][-1]
    return sheet.framed(sheet.in_columns(blocks, rulings), "Reference")


def _sections(
    house: HouseStyle, scenario: Scenario, lancers: int | None, words: dict[str, Passage], width: float, size: float
) -> dict[str, list[Block]]:
    tables = [table_section(house, table, scenario, width, size) for table in scenario.tables_in_force()]
    if len(tables) > 1 and height_of(tables[0] + tables[1]) < _TABLES_KEPT_TOGETHER:
        tables[0][-1] = tables[0][-1]._replace(keep=True)
    return {name: passage_section(house, each, width, size) for name, each in words.items()} | {
        "TABLES": [block for table in tables for block in table],
        "REPAIRS": repair_section(house, scenario, width, size),
        "DECK": deck_section(house, lancers, width, size) if scenario.uses_deck and lancers else [],
    }


def _rulings(house: HouseStyle, rulings: Passage, width: float, size: float) -> Sketch | None:
    """Boxed, so that nobody takes them for rules."""
    if not rulings.items:
        return None
    padding = 3
    inner = (width - 2 * padding - GUTTER) / 2
    title = heading(house, rulings.title, width - 2 * padding, rulings.aside, size * 1.4)
    halves = [column(half, inner) for half in balanced(bullets(house, rulings.items, inner, size), lambda _: 200, 2)]
    top = 2 + title.height + 1.2
    sketch = Sketch(width, top + max(half.height for half in halves) + 2.2).put(title, padding, 2)
    for index, half in enumerate(halves):
        sketch.put(half, padding + index * (inner + GUTTER), top)
    return sketch.draw(box(0, 0, width, sketch.height), stroke=INK, weight=0.3)
