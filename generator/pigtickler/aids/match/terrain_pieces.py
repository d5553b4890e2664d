"""Terrain at its true size, to cut out."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product

from pigtickler.aids.components.blocks import label
from pigtickler.aids.components.field_map import terrain_picture
from pigtickler.aids.components.house_style import GREY
from pigtickler.aids.components.sheet import Sheet
from pigtickler.core.units import Size
from pigtickler.game.scenario import Scenario
from pigtickler.press.flow import Block, continued
from pigtickler.press.layout import Column, Row
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.sketch import DASHED, Align, Figure, Sketch, box, oval, seen_through

_MM = 10  # in a centimetre
_MOST_TILES = 3  # across one piece
_CAPTION = 26  # mm; the least width for a name


def terrain_section(sheet: Sheet, scenarios: Sequence[Scenario], pitches: int = 1) -> list[Block]:
    """Enough to lay out any one of these on each pitch. The largest come first, and the small fill in beside them."""
    needed: Counter[tuple[str, str, float]] = Counter()
    for scenario in scenarios:
        needed |= Counter((each.picture, each.name, each.size) for each in scenario.field.terrain if not each.is_plain)
    cut_outs = [cut_out for piece in needed.elements() for cut_out in _cut_outs(sheet, *piece)]
    shelves = _packed_rows(sorted(cut_outs, key=lambda each: -each.height), sheet.width)
    rows = [Block(shelf.shared(), Space.NORMAL, give=Space.NORMAL) for shelf in shelves]
    _, numbers = sheet.house._, range(1, pitches + 1)
    titles = [_("Terrain")] if pitches == 1 else [_("Terrain for pitch %(number)s", number=each) for each in numbers]
    heads = (label(sheet.house, title, sheet.width, aside=_("true to size: cut round the dashes")) for title in titles)
    return [block for head in heads for block in continued([Block(head, Space.MEDIUM, keep=True), *rows]) if rows]


def _cut_outs(sheet: Sheet, picture: str, name: str, size: float) -> Iterator[Sketch]:
    """A piece that is wider than the page comes in tiles, to tape together."""
    _, across, title = sheet.house._, size * _MM, f"{name}, {sheet.house.language.length(size)}"
    style = sheet.house.sans(TypeSize.CAPTION, GREY)
    if (tiles := math.ceil(across / sheet.width)) > _MOST_TILES:
        yield style.block(_("%(piece)s: too large to print, so mark it out with string.", piece=title), sheet.width)
        return
    edge = Figure(oval(across / 2, across / 2, across / 2), stroke=GREY, weight=0.2, dashes=DASHED)
    whole, side = Sketch(across, across).put(terrain_picture(picture, across)).add(edge), across / tiles
    for number, (row, place) in enumerate(product(range(tiles), repeat=2), 1):
        tile, words = whole, title
        if tiles > 1:
            window = box(0, 0, side, side)
            tile = seen_through(
                window, Sketch(side, side).put(whole, -place * side, -row * side).draw(window, stroke=GREY)
            )
            words = _("%(piece)s: part %(number)s of %(parts)s", piece=title, number=number, parts=tiles**2)
        caption = style.block(words, max(side, _CAPTION), Align.CENTRE)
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
