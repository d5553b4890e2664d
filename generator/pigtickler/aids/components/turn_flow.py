"""The turn as a flow from left to right, with what ends it as a branch."""

from dataclasses import replace

from pigtickler.aids.components.caching import cached_drawing
from pigtickler.aids.components.house_style import ACCENT, GREY, INK, TINT, HouseStyle
from pigtickler.core.caching import ByIdentity
from pigtickler.core.colour import WHITE
from pigtickler.game.scenario import Scenario
from pigtickler.press.layout import Border, Column, Content, Frame, LevelRow, Line, Padding, Text
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.sketch import Align, Sketch
from pigtickler.wording.rules import Step, turn

_ENDING_SHARE = 0.305  # of the width
_INSIDE = Padding(Space.NORMAL, Space.SMALL, Space.SMALL, Space.SMALL)


def turn_flow(house: HouseStyle, scenario: Scenario, width: float) -> Sketch:
    return _flow(house, ByIdentity(scenario), width)


@cached_drawing
def _flow(house: HouseStyle, scenario: ByIdentity[Scenario], width: float) -> Sketch:
    steps, ending = turn(house.language, scenario.value)
    arrow = Line("›", house.serif(TypeSize.HEADING, ACCENT))
    parts: list[Content] = []
    for step in steps:
        parts += [arrow, _step(house, step, dark=False)] if parts else [_step(house, step, dark=False)]
    if ending:
        until = house.language.pgettext("steps repeat until the turn ends", "until")
        branch = replace(_step(house, ending, dark=True), width=width * _ENDING_SHARE)
        parts += [Line(f"\N{NO-BREAK SPACE}{until}\N{NO-BREAK SPACE}", house.italic(TypeSize.SMALL, GREY)), branch]
    return LevelRow(parts, gap=Space.HAIR).sketch(width)


def _step(house: HouseStyle, step: Step, dark: bool) -> Frame:
    ink = WHITE if dark and not house.saver else INK
    words = Column(
        [Line(step.heading, house.serif(TypeSize.BODY, ink)), Text(step.text, house.sans(TypeSize.SMALL, ink))]
    )
    border = Border(INK) if house.saver else None
    return Frame(words, padding=_INSIDE, down=Align.TOP, fill=INK if dark else TINT, border=border, radius=Space.SMALL)
