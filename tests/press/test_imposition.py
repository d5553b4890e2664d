import math
from itertools import combinations

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from pigtickler.core.printing import PAPERS, POKER, STOCKS
from pigtickler.core.units import Size
from pigtickler.press.imposition import behind, centred_grid, stock_grid

HAIR = 1e-6
papers = st.sampled_from([paper.size for paper in PAPERS.values()])
cards = st.builds(Size, st.floats(25, 300), st.floats(25, 300))
drift = st.floats(-4, 4)


def edges(slot):
    return slot.x, slot.y, slot.x + slot.width, slot.y + slot.height


@given(papers, cards)
def test_cards_are_centred_inside_the_margins_and_never_overlap(paper, card):
    grid = centred_grid(paper, card)
    assert bool(grid) == (min(card) <= paper.width - 14 + HAIR and max(card) <= paper.height - 14 + HAIR)
    assume(grid)
    boxes = [edges(slot) for slot in grid.slots]
    assert all(sorted(slot[2:4]) == sorted(card) for slot in grid.slots)
    assert boxes == sorted(boxes, key=lambda box: (box[1], box[0]))
    assert min(boxes[0][:2]) >= 7 - HAIR
    assert (paper.width - boxes[-1][2], paper.height - boxes[-1][3]) == pytest.approx(boxes[0][:2])
    for one, other in combinations(boxes, 2):
        assert one[2] <= other[0] + HAIR or one[3] <= other[1] + HAIR


@given(papers, cards, st.integers(1, 80))
def test_cut_marks_are_long_enough_clear_of_the_cards_faces_and_meet_every_cut(paper, card, count):
    grid = centred_grid(paper, card)
    assume(grid)
    used = grid.slots[:count]
    (left, top, *_), (*_, right, bottom) = edges(grid.slots[0]), edges(grid.slots[-1])
    marks = grid.cut_marks(len(used))
    for x, y in (point for mark in marks for point in mark):
        assert min(x, y, paper.width - x, paper.height - y) >= 5 - HAIR
        assert not (left + 2.6 <= x <= right - 2.6 and top + 2.6 <= y <= bottom - 2.6)
    assert all(math.dist(*mark) >= 4 - HAIR for mark in marks)
    for slot in used:
        for axis, cut in zip((0, 1, 0, 1), edges(slot), strict=True):
            assert any(start[axis] == end[axis] == pytest.approx(cut) for start, end in marks)


@given(papers, cards, st.sampled_from(["long", "short"]), drift, drift)
def test_each_back_lies_behind_its_front_head_to_head(paper, card, flip, right, up):
    grid = centred_grid(paper, card)
    assume(grid)
    heads = {0: (0, -1), 90: (1, 0), 180: (0, 1), 270: (-1, 0)}
    mirror = (-1, 1) if flip == "long" else (1, -1)
    for front in grid.slots:
        back = behind(front, paper, flip, (right, up))
        x, y = back.middle[0] - right, back.middle[1] + up
        seen_through = (paper.width - x, y) if flip == "long" else (x, paper.height - y)
        assert seen_through == pytest.approx(front.middle)
        assert tuple(a * b for a, b in zip(heads[back.turn], mirror, strict=True)) == heads[front.turn]


@pytest.mark.parametrize("paper", PAPERS.values())
def test_nine_poker_cards_fit_a_sheet(paper):
    assert len(centred_grid(paper.size, POKER).slots) == 9


@pytest.mark.parametrize("stock", STOCKS.values())
def test_precut_stock_is_ten_cards_centred(stock):
    slots = stock_grid(stock).slots
    *_, right, bottom = edges(slots[-1])
    assert len(slots) == 10
    assert (stock.paper.size.width - right, stock.paper.size.height - bottom) == pytest.approx(stock.corner)
