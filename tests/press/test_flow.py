from hypothesis import given
from hypothesis import strategies as st

from pigtickler.press.flow import Block, even_batches, flow, rejoined
from pigtickler.press.sketch import Sketch


@given(rows=st.lists(st.integers(1, 9), min_size=1, max_size=6), room=st.integers(3, 8))
def test_rejoining_drops_the_repeated_headers_and_no_other(rows, room):
    blocks = []
    for count in rows:
        header = Sketch(1, 1)
        blocks += [Block(header, keep=True), *(Block(Sketch(1, 1), header=header) for _ in range(count))]
    assert rejoined(flow(blocks, lambda _: room)) == blocks


@given(count=st.integers(1, 60), most=st.integers(1, 20))
def test_even_batches_differ_by_one_at_most(count, most):
    parts = even_batches(range(count), most)
    assert [item for part in parts for item in part] == list(range(count))
    assert len(parts) == -(-count // most)
    assert {len(parts[0]) - len(part) for part in parts} <= {0, 1}
