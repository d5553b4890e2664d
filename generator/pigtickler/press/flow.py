"""Pours blocks into frames, be they pages, columns or cards. Heights in, lists out: nothing is drawn."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple, TypeVar

from pigtickler.press.sketch import Align, Sketch, beside

T = TypeVar("T")

Room = Callable[[int], float]  # the height of each frame, by its index


class Block(NamedTuple):
    """A piece that is never split."""

    sketch: Sketch
    gap: float = 0  # above it, except at the top of a frame
    keep: bool = False  # with the next block, if a frame can hold both
    give: float = 0  # how much the gap may grow to fill a frame
    header: Sketch | None = None  # repeated above it when it begins a frame


def each_of(height: float) -> Room:
    """Frames that are all of one height."""
    return lambda _: height


def height_of(blocks: Sequence[Block]) -> float:
    return sum(block.gap + block.sketch.height for block in blocks) - (blocks[0].gap if blocks else 0)


def flow(blocks: Sequence[Block], room: Room) -> list[list[Block]]:
    frames: list[list[Block]] = [[]]
    used = 0.0
    for run in _runs(blocks):
        too_tall = height_of(_opening(run)) > room(len(frames))
        for piece in ([block] for block in run) if too_tall else [run]:
            needed = piece[0].gap + height_of(piece)
            if frames[-1] and used + needed > room(len(frames) - 1) + 1e-6:
                frames.append([])
            if frames[-1]:
                frames[-1] += piece
                used += needed
            else:
                frames[-1] = _opening(piece) if len(frames) > 1 else list(piece)
                used = height_of(frames[-1])
    return frames


def balanced(blocks: Sequence[Block], room: Room, count: int) -> list[list[Block]]:
    """The blocks spread over `count` frames, which must be enough, so that the last is not left nearly empty."""
    tallest = max(height_of(_opening(run)) for run in _runs(blocks))
    low, high = min(tallest / min(map(room, range(count + 1))), 1), 1.0
    best = flow(blocks, room)
    for _ in range(7):
        share = (low + high) / 2
        frames = flow(blocks, _scaled(room, share))
        if len(frames) <= count:
            best, high = frames, share
        else:
            low = share
    return best


def rejoined(frames: Sequence[Sequence[Block]]) -> list[Block]:
    """Frames as one run of blocks again, without the headers that were repeated between them."""
    blocks = [block for frame in frames[:1] for block in frame]
    for frame in frames[1:]:
        # Where it first stands, a header is a block that keeps with its rows.
        is_repeated = len(frame) > 1 and frame[0].sketch is frame[1].header and not frame[0].keep
        blocks += frame[is_repeated:]
    return blocks


def column(blocks: Sequence[Block], width: float, height: float = 0) -> Sketch:
    """The blocks one below another, their gaps grown towards filling `height`."""
    give = sum(block.give for block in blocks[1:])
    stretch = min(max(height - height_of(blocks), 0) / give, 1) if give else 0
    sketch = Sketch(width, 0)
    for index, block in enumerate(blocks):
        top = sketch.height + (block.gap + block.give * stretch if index else 0)
        sketch.put(block.sketch, 0, top).height = top + block.sketch.height
    return sketch


def _scaled(room: Room, share: float) -> Room:
    return lambda index: room(index) * share


def _runs(blocks: Sequence[Block]) -> Iterator[list[Block]]:
    start = 0
    for index, block in enumerate(blocks, 1):
        if not block.keep or index == len(blocks):
            yield list(blocks[start:index])
            start = index


def _opening(run: Sequence[Block]) -> list[Block]:
    return [Block(run[0].header), *run] if run[0].header else list(run)


def even_batches(items: Sequence[T], most: int) -> list[Sequence[T]]:
    """Makes as few batches as hold the items, as near equal as can be, with the longer ones first."""
    count = math.ceil(len(items) / most)
    each, longer = divmod(len(items), count)
    return [items[start:end] for start, end in pairwise(n * each + min(n, longer) for n in range(count + 1))]


def batches(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def kept_together(blocks: Sequence[Block]) -> list[Block]:
    return [block._replace(keep=index < len(blocks)) for index, block in enumerate(blocks, 1)]


def continued(section: Sequence[Block]) -> list[Block]:
    """The first block, a heading, comes again at the top of each frame that the rest run on to."""
    return [*section[:1], *(block._replace(header=section[0].sketch) for block in section[1:])]


def side_by_side(
    left: Sequence[Sketch], right: Sequence[Sketch], width: float, gap: float, align: Align = Align.TOP
) -> list[Sketch]:
    """Two runs of rows as one run, each `width` wide, so that they flow over a page together."""
    pairs = zip_longest(left, right, fillvalue=Sketch(width, 0))
    return [beside(pair, gap, align) for pair in pairs]


def packed(pieces: Iterable[Sketch], width: float, gap: float = 0) -> Iterator[list[Sketch]]:
    """Puts pieces in rows, each with as many as it holds."""
    row: list[Sketch] = []
    for piece in pieces:
        if row and sum(each.width + gap for each in row) + piece.width > width + 0.01:
            yield row
            row = []
        row.append(piece)
    if row:
        yield row
