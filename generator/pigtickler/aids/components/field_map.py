"""The field to scale, with its terrain and the zone where the teams set up."""

import math
from itertools import chain
from string import ascii_uppercase

from markupsafe import Markup

from pigtickler.aids.components.art import art
from pigtickler.aids.components.blocks import HEADING_SCALE, bullets, heading, section
from pigtickler.aids.components.house_style import ACCENT, FAINT, GREY, INK, TINT, HouseStyle
from pigtickler.core.colour import WHITE
from pigtickler.game.field import Field, Terrain
from pigtickler.game.scenario import Scenario
from pigtickler.press.flow import Block
from pigtickler.press.layout import Text
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.sketch import Align, Figure, Sketch, beside, oval, polygon, polyline, stack
from pigtickler.wording.rules import phrase

_ZONE = 4  # the depth of the band where the teams set up
_MOST_LABELS = 100

_Box = tuple[float, float, float, float]  # centre and size


def field_map(house: HouseStyle, scenario: Scenario, width: float, height: float) -> Sketch:
    field = scenario.field
    caption = Text("Figures are not to scale.", house.italic(7.5, GREY), align=Align.CENTRE).sketch(width)
    rim, headroom = _ZONE + Space.TIGHT, 3.2
    across = max([field.size, *(2 * x for x, _ in field.corners())])
    scale = min((width - 2 * rim) / across, (height - caption.height - 6 - 2 * rim - headroom) / field.size)
    plan = Sketch(0, 0)
    if not scenario.solo:
        _set_up_zone(house, plan, field, scale)
    plan.draw(_outline(field, scale), WHITE if house.saver else TINT, INK, 0.6)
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
    drawn = Sketch(width, field.size * scale + 2 * rim + headroom)
    drawn.centre(plan, width / 2, (drawn.height + headroom) / 2)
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


def _outline(field: Field, scale: float) -> str:
    corners = [(x * scale, y * scale) for x, y in field.corners()]
    return polygon(corners) if corners else oval(0, 0, field.size / 2 * scale)


def _set_up_zone(house: HouseStyle, plan: Sketch, field: Field, scale: float) -> None:
    outside = field._replace(size=field.size + 2 * _ZONE / scale)
    plan.add(Figure(_outline(outside, scale), ACCENT.mixed(WHITE, 0.88), ACCENT, weight=0.2, dashed=True))
    words = house.caps(TypeSize.FINE, ACCENT).line("BOTH TEAMS SET UP ALL ROUND")
    plan.centre(words, 0, -outside.size / 2 * scale - words.height / 2 - Space.HAIR)


def _scale_bar(house: HouseStyle, field: Field, scale: float) -> Sketch:
    length = 10 ** math.floor(math.log10(field.size / 3))
    across = length * scale
    bar = Sketch(across, 1.6).draw(polyline([(0, 0), (0, 1.6), (across, 1.6), (across, 0)]), stroke=INK, weight=0.3)
    size = house.bold(8).line(phrase("field_size", field).removeprefix("a ").capitalize())
    return beside([size, beside([bar, house.sans(7.5, GREY).line(f"{length:g} cm")], 1.2)], 5)
