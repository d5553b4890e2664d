"""The odds of repairs and of the deck, as small panels."""

from pigtickler.aids.components.blocks import prose, titled
from pigtickler.aids.components.house_style import ACCENT, GREY, HouseStyle
from pigtickler.core.colour import Colour
from pigtickler.game.odds import mean_activations, percent, repair_odds, turn_lengths
from pigtickler.game.scenario import Scenario
from pigtickler.press.flow import Block
from pigtickler.press.sketch import Align, Sketch, box, stack
from pigtickler.wording.rules import phrase

_MOST_BARS = 13


def repair_figures(house: HouseStyle, scenario: Scenario, width: float, size: float, colour: Colour = ACCENT) -> Sketch:
    odds = repair_odds(scenario.table("repair"))
    cells = []
    for damage, repaired, rolls in odds:
        if rolls is None:
            return house.bold(size).block(phrase("endless_repair"), width)
        lines = [
            house.caps(size * 0.78, colour).line(f"FROM {damage}"),
            house.serif(size * 1.2).line(percent(repaired, 2)),
            house.sans(size * 0.9).shrunk(
                f"{float(rolls):.1f} rolls" if rolls < 1e5 else f"{float(rolls):.0e} rolls", 19
            ),
        ]
        cells.append(stack(lines, 0.2, Align.CENTRE))
    sketch = Sketch(width, cells[0].height)
    for index, cell in enumerate(cells):
        sketch.put(cell, width * (index + 0.5) / len(cells), 0, Align.CENTRE)
    return sketch


def repair_section(house: HouseStyle, scenario: Scenario, width: float, size: float) -> list[Block]:
    if not scenario.counts_points:
        return []
    title, meaning = phrase("repair_question", scenario), phrase("repair_odds", scenario)
    body = [
        Block(repair_figures(house, scenario, width, size), 1.6),
        *prose(house.italic(size * 0.9), meaning, width, 1),
    ]
    return titled(house, title, "", body, width, size)


def deck_section(house: HouseStyle, lancers: int, width: float, size: float) -> list[Block]:
    mean = f"{float(mean_activations(lancers)):.1f}"
    caption = f"{mean} on average. " + phrase("deck_odds")
    body = prose(house.italic(size * 0.9), caption, width, 1)
    if lancers < _MOST_BARS:
        body.insert(0, Block(_bars(house, lancers, width, size), 1.2))
    return titled(house, "Activations in a turn", f"{lancers} lancers, in the long run", body, width, size)


def _bars(house: HouseStyle, lancers: int, width: float, size: float) -> Sketch:
    chances = turn_lengths(lancers)
    tallest, pitch = (size - 6.5) * 4, width / len(chances)
    sketch = Sketch(width, tallest + 8)
    floor = tallest + 3.4
    for length, chance in enumerate(chances):
        middle, height, across = pitch * (length + 0.5), tallest * float(chance / chances[-1]), min(pitch * 0.6, 9)
        sketch.draw(box(middle - across / 2, floor - height, across, height), ACCENT)
        sketch.put(house.sans(7.5, GREY).line(percent(chance)), middle, floor - height, Align.CENTRE, 1)
        sketch.put(house.serif(size).line(str(length)), middle, floor + 0.5, Align.CENTRE)
    return sketch
