"""The field to scale, with its terrain and an example of the placing order."""

import math
from collections.abc import Sequence
from itertools import chain, zip_longest
from string import ascii_uppercase

from markupsafe import Markup

from pigtickler.aids.components.art import art
from pigtickler.aids.components.blocks import HEADING_SCALE, bullets, heading, section
from pigtickler.aids.components.house_style import FAINT, GREY, INK, TINT, HouseStyle
from pigtickler.core.colour import WHITE
from pigtickler.game.field import Field, Outline, Terrain
from pigtickler.game.scenario import Scenario
from pigtickler.press.flow import Block
from pigtickler.press.sketch import Align, Sketch, beside, box, oval, polygon, polyline, stack

_DISC = 2.5  # the radius of a starter's mark
_MOST_DISCS = 18
_MOST_LABELS = 100
_SIDES = ("team placing first", "team placing second")

_Box = tuple[float, float, float, float]  # centre and size


def field_map(house: HouseStyle, scenario: Scenario, starters: Sequence[int], width: float, height: float) -> Sketch:
    """`starters` has each team's count; solo games have no placing order."""
    field = scenario.field
    caption = _caption(house, scenario, width)
    rim = 2 * _DISC + 1
    spread = max([field.size, *(2 * x for x, _ in field.corners())])
    scale = min((width - 2 * rim) / spread, (height - caption.height - 7 - 2 * rim) / field.size)
    plan = Sketch(0, 0)
    corners = [(x * scale, y * scale) for x, y in field.corners()]
    outline = polygon(corners) if corners else oval(0, 0, field.size / 2 * scale)
    plan.draw(outline, None if house.saver else TINT, INK, 0.6)
    for angle in (0, math.pi / 2):
        x, y = field.edge(angle)
        plan.line((-x * scale, -y * scale), (x * scale, y * scale), FAINT, dashed=True)
    for piece in field.terrain:
        plan.draw(oval(piece.x * scale, -piece.y * scale, piece.size / 2 * scale), FAINT.mixed(WHITE, 0.4), GREY, 0.3)
    # The figures are far larger than life, so they shrink rather than hide terrain near the centre.
    nearest = min((math.hypot(piece.x, piece.y) - piece.size / 2 for piece in field.terrain), default=field.size)
    pig = _pig_and_stokers(scenario, max(min(field.size * scale * 0.15, nearest * scale * 0.8, 17), 4))
    plan.centre(pig, 0, 0)
    _name_terrain(house, plan, field, scale, [(0, 0, pig.width, pig.height)])
    if not scenario.solo:
        _place_starters(house, plan, field, scale, starters)
    drawn = Sketch(width, field.size * scale + 2 * rim)
    drawn.centre(plan, width / 2, drawn.height / 2)
    return stack([drawn, _scale_bar(house, field, scale), caption], 1, Align.CENTRE)


def terrain_key(house: HouseStyle, field: Field, width: float, size: float) -> list[Block]:
    items = [
        Markup("<b>{} · {}:</b> {}; {:g} cm across.").format(_letter(index), piece.name, _bearing(piece), piece.size)
        for index, piece in enumerate(field.terrain)
    ]
    title = heading(house, "Terrain", width, "placed only; its rules are your own", size * HEADING_SCALE)
    return section(title, bullets(house, items, width, size))


def _bearing(piece: Terrain) -> str:
    steps = [(piece.x, "right", "left"), (piece.y, "up", "down")]
    moves = [f"{abs(length):g} cm {onward if length > 0 else back}" for length, onward, back in steps if length]
    return " and ".join(moves) + " from the centre" if moves else "in the centre"


def _letter(index: int) -> str:
    lap, place = divmod(index, len(ascii_uppercase))
    return ascii_uppercase[place] + (str(lap + 1) if lap else "")


def _pig_and_stokers(scenario: Scenario, size: float) -> Sketch:
    figures = [art("stoker-shovel", size, size * 0.8), art("pig", size * 1.2, size)]
    if scenario.two_stokers:
        figures.append(art("stoker-coal", size, size * 0.8, mirrored=True))
    row = beside(figures, -size * 0.2, down=1)
    # Padded so that it is the pig, and not the group, that stands in the centre.
    return row if scenario.two_stokers else Sketch(row.width + figures[0].width - size * 0.2, row.height).put(row)


def _name_terrain(house: HouseStyle, plan: Sketch, field: Field, scale: float, taken: list[_Box]) -> None:
    """A piece's name goes where there is room; failing that its letter; the key has them all."""
    footprints = [(each.x * scale, -each.y * scale, each.size * scale, each.size * scale) for each in field.terrain]
    for index, piece in enumerate(field.terrain[:_MOST_LABELS]):
        x, y, reach = piece.x * scale, -piece.y * scale, piece.size / 2 * scale + 1.8
        letter, name = house.bold(7.5).line(_letter(index)), house.sans(7).line(piece.name)
        on_it = [(x, y)] if reach > 3.2 else []
        for text, spots, obstacles in (
            (letter, [*on_it, (x, y - reach), (x, y + reach)], taken),
            (name, [(x, y + reach), (x, y - reach)], chain(taken, footprints)),
        ):
            boxes, avoided = ((*spot, text.width + 0.6, 2.8) for spot in spots), list(obstacles)
            if free := next((each for each in boxes if _is_free(each, avoided, field, scale)), None):
                taken.append(free)
                plan.centre(text, *free[:2])


def _is_free(wanted: _Box, taken: list[_Box], field: Field, scale: float) -> bool:
    x, y, width, height = wanted
    inside = field.reach((abs(x) + width / 2) / scale, (abs(y) + height / 2) / scale) <= field.size / 2
    return inside and all(abs(x - a) >= (width + w) / 2 or abs(y - b) >= (height + h) / 2 for a, b, w, h in taken)


def _place_starters(house: HouseStyle, plan: Sketch, field: Field, scale: float, starters: Sequence[int]) -> None:
    rounds = zip_longest(*([side] * count for side, count in enumerate(starters)))
    order = [side for each in rounds for side in each if side is not None][:_MOST_DISCS]
    outside = field._replace(size=field.size + 2 * (_DISC + 0.8) / scale)
    for index, side in enumerate(order):
        x, y = outside.edge(math.tau * ((index + (0.5 if len(order) > 4 else 0)) / len(order) - 1 / 4))
        plan.centre(_disc(house, side, str(index + 1)), x * scale, y * scale)


def _disc(house: HouseStyle, side: int, text: str = "", radius: float = _DISC) -> Sketch:
    """The first team's is dark and the second's light; with the ink saver, square and round."""
    dark = side == 0 and not house.saver
    square = box(0.2, 0.2, 2 * radius - 0.4, 2 * radius - 0.4)
    shape = square if side == 0 and house.saver else oval(radius, radius, radius)
    sketch = Sketch(2 * radius, 2 * radius).draw(shape, INK if dark else WHITE, INK, 0.3)
    return sketch.centre(house.bold(8, WHITE if dark else INK).line(text), radius, radius)


def _scale_bar(house: HouseStyle, field: Field, scale: float) -> Sketch:
    length = 10 ** math.floor(math.log10(field.size / 3))
    across = length * scale
    bar = Sketch(across, 1.6).draw(polyline([(0, 0), (0, 1.6), (across, 1.6), (across, 0)]), stroke=INK, weight=0.3)
    measured = "across the flats" if field.shape is Outline.HEXAGON else "across"
    size = house.bold(8).line(f"{field.shape.capitalize()}, {field.size:g} cm {measured}")
    return beside([size, beside([bar, house.sans(7.5, GREY).line(f"{length:g} cm")], 1.2)], 5)


def _caption(house: HouseStyle, scenario: Scenario, width: float) -> Sketch:
    style = house.italic(7.5, GREY)
    if scenario.solo:
        return style.block("Figures are not to scale.", width, Align.CENTRE)
    keys = [beside([_disc(house, side, radius=1.3), style.line(text)], 1) for side, text in enumerate(_SIDES)]
    note = style.block("The order is fixed; the places are examples. Figures are not to scale.", width, Align.CENTRE)
    return stack([beside(keys, 4), note], 0, Align.CENTRE)
