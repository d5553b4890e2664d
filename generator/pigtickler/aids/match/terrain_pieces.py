"""Terrain at its true size, to cut out."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product

from pigtickler.aids.components.blocks import label
from pigtickler.aids.components.house_style import GREY
from pigtickler.aids.components.sheet import Sheet
from pigtickler.aids.components.terrain_art import lying_flat, name_plate, rim
from pigtickler.core.units import Size
from pigtickler.core.words import dotted
from pigtickler.game.field import Field
from pigtickler.game.scenario import Scenario
from pigtickler.game.terrain import Terrain
from pigtickler.press.flow import Block, continued
from pigtickler.press.layout import Column, Row
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.sketch import DASHED, Align, Figure, Sketch, box, seen_through
from pigtickler.wording.field import landmarks, size_of

_MM = 10  # in a centimetre
_MOST_TILES = 9  # of one piece
_CAPTION = 26  # mm; the least width for a name


def terrain_section(sheet: Sheet, scenarios: Sequence[Scenario], pitches: int = 1) -> list[Block]:
    """Enough to lay out any one of these on each pitch. The largest come first, and the small fill in beside them."""
    needed: Counter[tuple[Terrain, str]] = Counter()
    for scenario in scenarios:
        needed |= Counter(_to_cut_out(scenario.field))
    cut_outs = [cut_out for piece in needed.elements() for cut_out in _cut_outs(sheet, *piece)]
    shelves = _packed_rows(sorted(cut_outs, key=lambda each: -each.height), sheet.width)
    rows = [Block(shelf.shared(), Space.NORMAL, give=Space.NORMAL) for shelf in shelves]
    _, numbers = sheet.house._, range(1, pitches + 1)
    titles = [_("Terrain")] if pitches == 1 else [_("Terrain for pitch %(number)s", number=each) for each in numbers]
    heads = (label(sheet.house, title, sheet.width, aside=_("true to size: cut round the dashes")) for title in titles)
    return [block for head in heads for block in continued([Block(head, Space.MEDIUM, keep=True), *rows]) if rows]


def _to_cut_out(field: Field) -> Iterator[tuple[Terrain, str]]:
    """Each piece with only what shows on the paper, and the letter of one that has no picture."""
    for letter, pieces in landmarks(field):
        for each in (piece for piece in pieces if not piece.is_plain):
            looks = Terrain(each.name, 0, 0, each.size, each.kind, depth=each.depth, image=each.image)
            yield looks, letter if each.is_hatched else ""


def _cut_outs(sheet: Sheet, piece: Terrain, letter: str) -> Iterator[Sketch]:
    """A piece that is larger than the page comes in tiles, to tape together."""
    house, _ = sheet.house, sheet.house._
    title, style = f"{piece.name}, {size_of(house.language, piece)}", house.sans(TypeSize.CAPTION, GREY)
    picture, _turn = lying_flat(piece, _MM)
    size = Size(picture.width, picture.height)
    columns, rows = (math.ceil(side / sheet.width) for side in size)
    if columns * rows > _MOST_TILES:
        yield style.block(_("%(piece)s: too large to print, so mark it out with string.", piece=title), sheet.width)
        return
    whole = Sketch(*size).put(picture).add(Figure(rim(piece, size), stroke=GREY, weight=0.2, dashes=DASHED))
    plates = (name_plate(house, words, size, TypeSize.FIGURE) for words in (dotted(letter, piece.name), letter))
    if letter and (plate := next(filter(None, plates), None)):
        whole.centre(plate, size.width / 2, size.height / 2)
    width, height = size.width / columns, size.height / rows
    for number, (row, place) in enumerate(product(range(rows), range(columns)), 1):
        tile, words = whole, title
        if columns * rows > 1:
            window = box(0, 0, width, height)
            part = Sketch(width, height).put(whole, -place * width, -row * height)
            tile = seen_through(window, part.draw(window, stroke=GREY))
            words = _("%(piece)s: part %(number)s of %(parts)s", piece=title, number=number, parts=columns * rows)
        caption = style.block(words, max(width, _CAPTION), Align.CENTRE)
        yield Column([tile, caption], gap=Space.HAIR, align=Align.CENTRE).sketch(sheet.width)


def _packed_rows(tallest_first: Sequence[Sketch], width: float) -> Iterator[Sketch]:
    """Each shelf is as tall as its first piece, and has stacks of whatever else fits."""
    waiting = list(tallest_first)
    while waiting:
        height, free, stacks = waiting[0].height, width, []
        while pieces := _stack_from(waiting, Size(free, height)):
            stacks.append(Column(pieces, gap=Space.TIGHT, align=Align.CENTRE).sketch(free))
            free -= stacks[-1].width + Space.TIGHT
        yield Row(stacks, gap=Space.TIGHT, align=Align.TOP).sketch(width)


def _stack_from(waiting: list[Sketch], room: Size) -> list[Sketch]:
    """Takes its pieces out of `waiting`."""
    pieces: list[Sketch] = []
    while found := next(
        (each for each in waiting if each.width <= room.width + 1e-6 and each.height <= room.height), None
    ):
        waiting.remove(found)
        pieces.append(found)
        room = Size(pieces[0].width, room.height - found.height - Space.TIGHT)
    return pieces
