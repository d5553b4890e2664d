import pytest
from hypothesis import given
from hypothesis import strategies as st

from pigtickler.aids.components.art import art
from pigtickler.aids.components.patterns import pattern
from pigtickler.core.colour import BLACK
from pigtickler.press.fonts import SANS, fonts_with
from pigtickler.press.layout import Column, Frame, Padding, Row, Rule, Spacer, Text
from pigtickler.press.measures import Space
from pigtickler.press.sketch import Align, Placed, Sketch
from pigtickler.press.table import Table, TableColumn, TableStyle
from pigtickler.press.text import TextStyle

STYLE = TextStyle(fonts_with(), SANS, 10, BLACK)


def corners(sketch, wanted, left=0, top=0):
    """The top left corner of each place where one sketch is put inside another."""
    if sketch is wanted:
        return [(round(left, 3), round(top, 3))]
    placed = (mark for mark in sketch.marks if isinstance(mark, Placed))
    return [
        corner
        for inner, x, y, _ in placed
        for corner in corners(inner, wanted, left + x - inner.width / 2, top + y - inner.height / 2)
    ]


def test_a_row_shares_what_its_fixed_children_leave():
    mark = Sketch(10, 4)
    row = Row([mark, Spacer(), None, Frame(mark, height=8, across=Align.RIGHT), mark], gap=2).sketch(100)
    assert (row.width, row.height) == (100, 8)
    assert corners(row, mark) == [(0, 2), (78, 2), (90, 2)]


def test_a_row_of_fixed_children_takes_only_what_it_needs():
    assert Row([Sketch(10, 4), Column([Sketch(5, 1)])], gap=2).sketch(100).width == 17


def test_a_spread_column_has_equal_spaces():
    mark = Sketch(10, 10)
    assert corners(Column([mark, mark], spread_over=50).sketch(100), mark) == [(0, 10), (0, 30)]


def test_a_frame_pads_aligns_and_grows():
    mark = Sketch(10, 10)
    frame = Frame(mark, width=30, height=5, padding=Padding(1, 2, 3, 4), across=Align.RIGHT).sketch(100)
    assert (frame.width, frame.height, corners(frame, mark)) == (30, 16, [(17, 2)])


@given(st.text("aW -", max_size=200), st.floats(30, 150))
def test_text_in_nested_nodes_fills_the_width_and_no_more(text, width):
    inner = Row([Sketch(5, 5), Text(text, STYLE)], gap=Space.NORMAL)
    sketch = Column([Frame(inner, padding=Padding.even(3, 1)), Rule(BLACK)]).sketch(width)
    assert sketch.width == pytest.approx(width)
    assert sketch.height == pytest.approx(max(STYLE.block(text, width - 13).height, 5) + 2)


def test_a_table_grows_its_rows_and_repeats_its_header():
    columns = [TableColumn("No.", 10), TableColumn("Name")]
    header, short, tall = Table(
        columns, [["1", "Al"], ["2", Sketch(5, 20)]], TableStyle(STYLE, STYLE, BLACK, 8)
    ).blocks(80)
    assert [(block.sketch.width, block.sketch.height) for block in (short, tall)] == [(80, 8), (80, 21)]
    assert short.header is tall.header is header.sketch


def test_what_a_cache_shares_cannot_be_drawn_on():
    for shared in (art("pig", 20), pattern("dots", 20, 2, BLACK)):
        with pytest.raises(RuntimeError):
            shared.put(Sketch(1, 1))
