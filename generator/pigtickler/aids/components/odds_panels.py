"""The odds of repairs, as a small panel."""

from pigtickler.aids.components.house_style import ACCENT, GREY, HouseStyle
from pigtickler.core.colour import Colour
from pigtickler.game.odds import percent, repair_odds
from pigtickler.game.scenario import Scenario
from pigtickler.press.layout import Column, Content, Frame, Layout, Line, Row, Text
from pigtickler.press.measures import Space
from pigtickler.press.sketch import Align
from pigtickler.wording.rules import phrase
from pigtickler.wording.terms import ENDLESS_REPAIR


def repair_panel(house: HouseStyle, scenario: Scenario, size: float, colour: Colour = ACCENT) -> Layout:
    cells: list[Content] = []
    for damage, repaired, rolls in repair_odds(scenario.table("repair")):
        if rolls is None:
            return Text(house.language.text(ENDLESS_REPAIR), house.bold(size))
        average = house.language.number(f"{float(rolls):{'.1f' if rolls < 1e5 else '.0e'}}")
        chance = house.language.number(percent(repaired, 2))
        lines = [
            Line(house._("From %(points)s: <b>%(chance)s</b>", points=damage, chance=chance), house.sans(size * 0.85)),
            Line(house._("%(average)s rolls", average=average), house.sans(size * 0.85, colour)),
        ]
        cells.append(Frame(Column(lines, align=Align.CENTRE), across=Align.CENTRE))
    meaning = Text(phrase(house.language, "repair_odds", scenario), house.italic(size * 0.8, GREY))
    return Column([meaning, Row(cells)], gap=Space.HAIR)
