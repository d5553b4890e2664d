"""The odds of repairs and of the deck, as small panels."""

from pigtickler.aids.blocks import prose, titled
from pigtickler.aids.look import ACCENT, GREY, Look
from pigtickler.aids.wording import phrase
from pigtickler.basics.colour import Colour
from pigtickler.game.odds import mean_activations, percent, repair_odds, turn_lengths
from pigtickler.game.scenario import Scenario
from pigtickler.press.flow import Block
from pigtickler.press.sketch import Sketch, box, stack
from pigtickler.press.text import CENTRE

_MOST_BARS = 13


def repair_figures(look: Look, scenario: Scenario, width: float, size: float, colour: Colour = ACCENT) -> Sketch:
    odds = repair_odds(scenario.table("repair"))
    cells = []
    for damage, repaired, rolls in odds:
        if rolls is None:
            return look.bold(size).block(phrase("endless_repair"), width)
        lines = [
            look.caps(size * 0.78, colour).line(f"FROM {damage}"),
            look.serif(size * 1.2).line(percent(repaired, 2)),
            look.sans(size * 0.9).shrunk(
                f"{float(rolls):.1f} rolls" if rolls < 1e5 else f"{float(rolls):.0e} rolls", 19
            ),
        ]
        cells.append(stack(lines, 0.2, CENTRE))
    sketch = Sketch(width, cells[0].height)
    for index, cell in enumerate(cells):
        sketch.put(cell, width * (index + 0.5) / len(cells), 0, CENTRE)
    return sketch


def repair_section(look: Look, scenario: Scenario, width: float, size: float) -> list[Block]:
    if not scenario.counts_points:
        return []
    title, meaning = phrase("repair_question", scenario), phrase("repair_odds", scenario)
    body = [Block(repair_figures(look, scenario, width, size), 1.6), *prose(look.italic(size * 0.9), meaning, width, 1)]
    return titled(look, title, "", body, width, size)


def deck_section(look: Look, lancers: int, width: float, size: float) -> list[Block]:
    mean = f"{float(mean_activations(lancers)):.1f}"
    caption = f"{mean} on average. " + phrase("deck_odds")
    body = prose(look.italic(size * 0.9), caption, width, 1)
    if lancers < _MOST_BARS:
        body.insert(0, Block(_bars(look, lancers, width, size), 1.2))
    return titled(look, "Activations in a turn", f"{lancers} lancers, in the long run", body, width, size)


def _bars(look: Look, lancers: int, width: float, size: float) -> Sketch:
    chances = turn_lengths(lancers)
    tallest, pitch = (size - 6.5) * 4, width / len(chances)
    sketch = Sketch(width, tallest + 8)
    floor = tallest + 3.4
    for length, chance in enumerate(chances):
        middle, height, across = pitch * (length + 0.5), tallest * float(chance / chances[-1]), min(pitch * 0.6, 9)
        sketch.draw(box(middle - across / 2, floor - height, across, height), ACCENT)
        sketch.put(look.sans(7.5, GREY).line(percent(chance)), middle, floor - height, CENTRE, 1)
        sketch.put(look.serif(size).line(str(length)), middle, floor + 0.5, CENTRE)
    return sketch
