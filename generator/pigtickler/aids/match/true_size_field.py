"""The field at true size, to play on: in tiles for a home printer, and as one page for a print shop."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from pigtickler.aids.components import map_zones
from pigtickler.aids.components.blocks import bullets
from pigtickler.aids.components.field_map import bare_plan
from pigtickler.aids.components.house_style import ACCENT, GREY, INK, HouseStyle
from pigtickler.aids.components.sheet import Sheet
from pigtickler.aids.components.terrain_art import outline_of
from pigtickler.core.colour import WHITE
from pigtickler.core.units import Size
from pigtickler.core.words import dotted, shortened
from pigtickler.game.scenario import Scenario
from pigtickler.press.flow import Block, height_of
from pigtickler.press.layout import Line, badged
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align, Figure, Sketch, box, magnified, oval, polyline, seen_through, turned
from pigtickler.wording.terms import CREDIT

_ZOOM = 5  # a map's lines and zones are made so many times bolder
_SCALE = 10 / _ZOOM  # of the map that is magnified: millimetres to a centimetre
_MARGIN, _CAPTION, _OVERLAP = 10, 6, 10  # mm
_PIG_SPOT = 3  # on the map


class _Tiling(NamedTuple):
    window: Size  # what one sheet shows
    columns: int
    rows: int

    @classmethod
    def of(cls, mat: Sketch, window: Size) -> "_Tiling":
        sides = zip((mat.width, mat.height), window, strict=True)
        return cls(window, *(max(math.ceil((whole - _OVERLAP) / (one - _OVERLAP)), 1) for whole, one in sides))

    def corners(self, mat: Sketch) -> Iterator[tuple[float, float]]:
        """Where each tile begins on the mat, row by row. What the tiles have to spare is shared between the edges."""
        across, down = (side - _OVERLAP for side in self.window)
        left, top = (mat.width - _OVERLAP - self.columns * across) / 2, (mat.height - _OVERLAP - self.rows * down) / 2
        return ((left + x * across, top + y * down) for y, x in product(range(self.rows), range(self.columns)))


def field_poster(house: HouseStyle, scenarios: Sequence[Scenario]) -> list[Page]:
    pages = []
    for scenario in _with_different_fields(scenarios):
        mat = _mat(house, scenario)
        caption = house.sans(TypeSize.BODY, GREY).block(
            dotted(scenario.name, house.language.text(CREDIT)), mat.width, Align.CENTRE
        )
        poster = Sketch(mat.width + 2 * _MARGIN, mat.height + caption.height + 2 * _MARGIN)
        pages.append(Page(poster.put(mat, _MARGIN, _MARGIN).put(caption, _MARGIN, _MARGIN + mat.height), scenario.name))
    return pages


def field_tiles(house: HouseStyle, scenarios: Sequence[Scenario]) -> list[Page]:
    pages = []
    upright = Size(house.paper.size.width - 2 * _MARGIN, house.paper.size.height - 2 * _MARGIN - _CAPTION)
    for scenario in _with_different_fields(scenarios):
        mat = _mat(house, scenario)
        ways = (_Tiling.of(mat, window) for window in (upright, Size(upright.height, upright.width)))
        tiling = min(ways, key=lambda each: each.columns * each.rows)
        pages += _guide(house, scenario, mat, tiling)
        pages += (_tile(house, scenario, mat, tiling, *each) for each in enumerate(tiling.corners(mat)))
    return pages


def _with_different_fields(scenarios: Sequence[Scenario]) -> list[Scenario]:
    def look(scenario: Scenario) -> object:
        arrows = tuple(bool(side.reinforcements) for side in scenario.sides)
        pictures = tuple(piece.image for piece in scenario.field.terrain)
        return scenario.without_sources().field, pictures, scenario.deployment, scenario.solo, any(arrows) and arrows

    return list({look(each): each for each in reversed(scenarios)}.values())[::-1]


def _mat(house: HouseStyle, scenario: Scenario) -> Sketch:
    field, plan = scenario.field, bare_plan(house, scenario, _SCALE, map_zones.SIDE_COLOURS)
    for piece in field.terrain:
        if not piece.may_reach_the_edge:
            plan.add(Figure(outline_of(piece.footprint, _SCALE), stroke=INK, weight=0.08, dashes=(0.5, 0.4)))
    x, y = field.pig[0] * _SCALE, -field.pig[1] * _SCALE
    cross = (polyline([(x - a, y - b), (x + a, y + b)]) for a, b in ((_PIG_SPOT, 0), (0, _PIG_SPOT)))
    plan.draw(f"{oval(x, y, _PIG_SPOT * 0.7)} {' '.join(cross)}", stroke=ACCENT, weight=0.2)
    rim = max(map_zones.DEPTH * 1.16, map_zones.ARROW * scenario.has_reinforcements)
    size = Size(field.width * _SCALE + 2 * rim, field.height * _SCALE + 2 * map_zones.DEPTH * 1.16)
    return magnified(Sketch(*size).centre(plan, size.width / 2, size.height / 2), _ZOOM).shared()


def _tile(
    house: HouseStyle, scenario: Scenario, mat: Sketch, tiling: _Tiling, index: int, at: tuple[float, float]
) -> Page:
    (width, height), (row, column) = tiling.window, divmod(index, tiling.columns)
    tile = seen_through(box(0, 0, width, height), Sketch(width, height).put(mat, -at[0], -at[1]))
    framed = Sketch(width, height).put(tile).draw(box(0, 0, width, height), stroke=GREY, weight=0.15)
    across, down = width - _OVERLAP, height - _OVERLAP
    if column + 1 < tiling.columns:  # what lies beyond the dashes is covered by the next
        framed.line((across, 0), (across, height), INK, 0.15, dashed=True)
    if row + 1 < tiling.rows:
        framed.line((0, down), (width, down), INK, 0.15, dashed=True)
    name = house._(
        "Tile %(number)s of %(tiles)s: row %(row)s, column %(column)s",
        number=index + 1,
        tiles=tiling.columns * tiling.rows,
        row=row + 1,
        column=column + 1,
    )
    is_upright = width < height
    words = dotted(name, shortened(scenario.name), "" if is_upright else house._("the top is on the right"))
    page = Sketch(*house.paper.size).put(framed if is_upright else turned(framed, 90), _MARGIN, _MARGIN)
    return Page(page.put(house.sans(TypeSize.SMALL, GREY).line(words), _MARGIN, page.height - _MARGIN, down=1))


def _guide(house: HouseStyle, scenario: Scenario, mat: Sketch, tiling: _Tiling) -> list[Page]:
    sheet = Sheet(house, house._("The field at true size"), scenario.name, scenario.name)
    count, (width, height) = tiling.columns * tiling.rows, tiling.window
    steps = [
        house._(
            "Print all %(tiles)s tiles at 100%%. Each frame should be %(width)s by %(height)s mm.",
            tiles=count,
            width=round(width),
            height=round(height),
        ),
        house._("Cut each tile along the top and the left of its frame."),
        house._("Lay them out in order. Put each cut edge on its neighbour’s dashes, and glue or tape the overlap."),
        house._("The pig starts on the cross. A piece of terrain is as large as its dashed outline."),
    ]
    words = bullets(house, steps, sheet.width, TypeSize.LARGE, numbered=True)
    corners = list(tiling.corners(mat))
    (left, top), (right, bottom) = corners[0], (corners[-1][0] + width, corners[-1][1] + height)
    share = min(sheet.width / (right - left), (sheet.room - height_of(words) - 2 * Space.WIDE) / (bottom - top))
    picture = Sketch(sheet.width, (bottom - top) * share)
    origin = (sheet.width - (right + left) * share) / 2, -top * share
    picture.put(magnified(mat, share), *origin)
    for number, (x, y) in enumerate(corners, 1):
        x, y = origin[0] + x * share, origin[1] + y * share
        picture.draw(box(x, y, width * share, height * share), stroke=INK, weight=0.25)
        disc = Sketch(7, 7).draw(oval(3.5, 3.5, 3.5), WHITE, INK)
        picture.centre(
            badged(disc, Line(str(number), house.bold(TypeSize.BODY))), x + width * share / 2, y + height * share / 2
        )
    return sheet.pages([*words, Block(picture, Space.WIDE)], scenario.name)
