from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup

from pigtickler.core.colour import BLACK
from pigtickler.core.units import POINT
from pigtickler.press.flow import Block, balanced, flow, height_of
from pigtickler.press.fonts import BOLD, SANS, SERIF, fonts_with
from pigtickler.press.sketch import Placed, Sketch
from pigtickler.press.text import TextStyle

STYLE = TextStyle(fonts_with(), SERIF, 18, BLACK)


def said(run):
    return "".join(cluster.text for cluster in run.clusters)


def runs(sketch):
    return [run for mark in sketch.marks for run in (runs(mark.sketch) if isinstance(mark, Placed) else [mark])]


@given(st.text("aW i-&<ŁЖ♠\n", max_size=120), st.floats(10, 100), st.floats(2, 40), st.sampled_from([0, 0.5, 1]))
def test_fitted_text_is_whole_inside_its_width_and_never_below_the_floor(text, width, height, align):
    sketch = STYLE.fit(text, width, height, align)
    assert "".join("".join(said(run) for run in runs(sketch)).split()).replace("-", "") == "".join(
        text.split()
    ).replace("-", "")
    for run in runs(sketch):
        assert run.size >= 7
        assert sketch.height <= height + 0.01 or run.size == 7
        assert -0.01 <= run.x <= width + 0.01 - sum(each.advance for each in run.clusters) * run.size * POINT


def test_a_word_shrinks_before_it_breaks():
    assert [said(run) for run in runs(STYLE.fit("Featherstonehaugh", 35, 30))] == ["Featherstonehaugh"]


def test_a_word_that_has_to_break_is_hyphenated_between_syllables():
    lines = ["".join(map(said, runs(line))) for line in STYLE.lines("Interchangeability", 48)]
    assert lines == ["Interchange-", "ability"]


def test_only_markup_is_markup():
    sans = STYLE._replace(face=SANS)
    assert [said(run) for run in runs(sans.line("<b>A</b> &amp;"))] == ["<b>A</b> &amp;"]
    marked = runs(sans.line(Markup("<b>{}</b> B").format("<i>&amp;")))
    assert [(said(run), run.face) for run in marked] == [("<i>&amp;", BOLD), (" B", SANS)]


def test_a_character_that_one_font_lacks_comes_from_another():
    assert [run.face for run in runs(STYLE.line("A♠"))] == [SERIF, BOLD]
    assert fonts_with().lacking("Nguyễn Жуков ★赤\x1b") == ["★", "赤", "\x1b"]


@given(st.lists(st.tuples(st.floats(1, 60), st.floats(0, 5), st.booleans()), min_size=1, max_size=40))
def test_flow_keeps_every_block_in_order_and_overfills_nothing(sizes):
    blocks = [Block(Sketch(1, height), gap, keep) for height, gap, keep in sizes]
    frames = flow(blocks, lambda _: 100)
    evened = balanced(blocks, lambda _: 100, len(frames))
    assert len(evened) <= len(frames)
    for poured in (frames, evened):
        assert [block for frame in poured for block in frame] == blocks
        assert all(height_of(frame) <= 100.001 for frame in poured)


def test_a_heading_stays_with_its_text_and_a_header_repeats():
    filler, header = Block(Sketch(1, 8)), Sketch(1, 1)
    heading, row = Block(Sketch(1, 2), keep=True), Block(Sketch(1, 6), header=header)
    assert flow([filler, heading, row, row], lambda _: 10) == [[filler], [heading, row], [Block(header), row]]
