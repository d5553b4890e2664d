"""The turn as a flow from left to right, with what ends it as a branch."""

from collections.abc import Sequence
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

_INSIDE = Padding(Space.NORMAL, Space.SMALL, Space.SMALL, Space.SMALL)
_SHORT_HEADING = 24
_MARGINS = _INSIDE.left + _INSIDE.right


def turn_flow(house: HouseStyle, scenario: Scenario, width: float) -> Sketch:
    return _flow(house, ByIdentity(scenario), width)


@cached_drawing
def _flow(house: HouseStyle, scenario: ByIdentity[Scenario], width: float) -> Sketch:
    steps, ending = turn(house.language, scenario.value)
    arrow = house.serif(TypeSize.HEADING, ACCENT).line("›")
    links = [arrow] * (len(steps) - 1)
    if ending:
        until = house.language.pgettext("steps repeat until the turn ends", "until")
        links.append(house.italic(TypeSize.SMALL, GREY).line(f"\N{NO-BREAK SPACE}{until}\N{NO-BREAK SPACE}"))
    boxes = [*steps, ending] if ending else list(steps)
    room = width - sum(link.width + 2 * Space.HAIR for link in links)
    widths = _widths(house, boxes, room)
    size = min(_heading_size(house, step, own) for step, own in zip(boxes, widths, strict=True))
    first, *others = (
        replace(_step(house, step, size, dark=step is ending), width=own)
        for step, own in zip(boxes, widths, strict=True)
    )
    parts: list[Content] = [first]
    for link, box in zip(links, others, strict=True):
        parts += [link, box]
    return LevelRow(parts, gap=Space.HAIR).sketch(width)


def _widths(house: HouseStyle, steps: Sequence[Step], room: float) -> list[float]:
    """Half of the room is shared by how much each step has to say, and half by its heading, unless that is short."""
    headings = [max(house.serif(TypeSize.BODY).line(step.heading).width, _SHORT_HEADING) + _MARGINS for step in steps]
    texts = [house.sans(TypeSize.SMALL).line(step.text).width for step in steps]
    return [room * (head / sum(headings) + text / sum(texts)) / 2 for head, text in zip(headings, texts, strict=True)]


def _heading_size(house: HouseStyle, step: Step, width: float) -> float:
    natural = house.serif(TypeSize.BODY).line(step.heading).width
    return max(TypeSize.BODY * min((width - _MARGINS) / natural, 1), TypeSize.CAPTION)


def _step(house: HouseStyle, step: Step, size: float, dark: bool) -> Frame:
    ink = WHITE if dark and not house.saver else INK
    words = Column([Line(step.heading, house.serif(size, ink)), Text(step.text, house.sans(TypeSize.SMALL, ink))])
    border = Border(INK) if house.saver else None
    return Frame(words, padding=_INSIDE, down=Align.TOP, fill=INK if dark else TINT, border=border, radius=Space.SMALL)
