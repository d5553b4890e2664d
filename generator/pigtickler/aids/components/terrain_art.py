"""A piece of terrain as it is seen from above, for a map and at true size."""

import math

from pigtickler.aids.components.art import art_file
from pigtickler.aids.components.house_style import FAINT, GREY, INK, TINT, HouseStyle
from pigtickler.core.colour import WHITE
from pigtickler.core.units import Size
from pigtickler.game.footprint import Footprint
from pigtickler.game.terrain import TERRAIN_KINDS, Terrain
from pigtickler.press import svg
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.sketch import Sketch, beside, box, oval, polygon, polyline, seen_through, whole_picture

_HATCHING = 1.6  # mm between lines, at the least
_MOST_LINES = 120


def outline_of(ground: Footprint, scale: float) -> str:
    """A path about the field's centre. `scale` is in millimetres to a centimetre."""
    corners = [(x * scale, -y * scale) for x, y in ground.corners()]
    return polygon(corners) if corners else oval(ground.x * scale, -ground.y * scale, ground.size / 2 * scale)


def rim(piece: Terrain, size: Size) -> str:
    """The path round the edge of a piece's picture."""
    return box(0, 0, *size) if piece.depth else oval(size.width / 2, size.height / 2, size.width / 2)


def lying_flat(piece: Terrain, scale: float) -> tuple[Sketch, float]:
    """Its picture, and how far to turn it. Ours are drawn lengthways; a club's own stays the way up that it is."""
    ground = piece.footprint if piece.image else piece.footprint.lengthways()
    size = Size(*(max(round(side * scale, 1), 0.1) for side in (ground.size, ground.depth or ground.size)))
    sketch, edge = Sketch(*size), rim(piece, size)
    if piece.image and piece.image.transparent:
        sketch.centre(whole_picture(piece.image, *size), size.width / 2, size.height / 2)
    elif piece.image:
        sketch.cover(piece.image, edge).draw(edge, stroke=INK, weight=0.2)
    elif piece.kind:
        count = piece.pictures_in_a_row
        if piece.depth and not TERRAIN_KINDS[piece.kind].depth:  # round pictures leave its corners bare
            sketch.draw(edge, TINT, FAINT, 0.2)
        sketch.put(
            beside([svg.stretched(art_file(f"terrain/{piece.kind}"), size._replace(width=size.width / count))] * count)
        )
    else:
        sketch.draw(edge, WHITE).put(seen_through(edge, _hatching(size))).draw(edge, stroke=INK, weight=0.3)
    return sketch, ground.turn


def name_plate(house: HouseStyle, words: str, room: Size, size: float = TypeSize.FINE) -> Sketch | None:
    """Words to lay on a hatched piece, if they fit."""
    line = house.bold(size).line(words)
    plate = Sketch(line.width + Space.TIGHT, line.height)
    if plate.width > room.width - Space.TIGHT or plate.height > room.height:
        return None
    return plate.draw(box(0, 0, plate.width, plate.height), WHITE).centre(line, plate.width / 2, plate.height / 2)


def _hatching(size: Size) -> Sketch:
    step = max(_HATCHING, sum(size) / _MOST_LINES)
    starts = (step * line for line in range(math.ceil(sum(size) / step)))
    lines = " ".join(polyline([(x, 0), (x - size.height, size.height)]) for x in starts)
    return Sketch(*size).draw(lines, stroke=GREY.mixed(WHITE, 0.45), weight=0.15)
