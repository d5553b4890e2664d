"""Terrain that is oblong, turned or pictured: where it may lie, and how it prints."""

import io
from itertools import islice, product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops

from paper import Pdf, assert_keeps_the_promises
from pigtickler.formats.scenario.deals import deals_from
from pigtickler.game.footprint import Footprint


def field(*pieces, shape="square"):
    return f"kind: scenario\nfield:\n  shape: {shape}\n  terrain:\n" + "".join(f"  - {{{each}}}\n" for each in pieces)


@pytest.fixture
def magenta(write):
    Image.new("RGB", (400, 300), "#ff00ff").save(data := io.BytesIO(), "PNG")
    return write(data.getvalue(), "ours.png")


def magenta_part(pdf, page=0):
    red, green, blue = pdf.image(page, 4).split()
    return ImageChops.subtract(ImageChops.darker(red, blue), green).point(lambda level: 255 * (level > 200))


@pytest.mark.parametrize(
    ("pieces", "shape", "expected"),
    [
        (["kind: wall, y: 28, size: 60x4"], "square", []),
        (["kind: wall, y: 28, size: 30x4, turn: 90"], "square", [("bad-value", 5)]),
        (["kind: wall, y: 10, size: 56x4"], "circle", [("bad-value", 5)]),
        (["kind: stream, y: 10, size: 58x4"], "circle", []),
        (["kind: road, size: 84x6, turn: 45"], "square", []),
        (["kind: road, size: 90x6"], "square", [("bad-value", 5)]),
        (["kind: road, y: 29"], "square", [("bad-value", 5)]),
        (["kind: road, y: 15", "kind: cart, y: 15", "kind: stream, x: 15, y: 10, turn: 90"], "square", []),
        (["kind: stream, y: 15", "kind: cart, y: 15, x: 18"], "square", [("terrain-overlap", 6)]),
        (["kind: wall, y: 10", "kind: wall, y: 13"], "square", []),
        (["kind: wall, y: 12", "kind: fence, y: 15, turn: 60"], "square", [("terrain-overlap", 6)]),
        (["kind: wall, x: 9"], "square", [("terrain-overlap", 5)]),
        *(([f"kind: wall, y: 9, {bad}"], "square", [("bad-value", 5)])
          for bad in ("size: 3x4x5", "size: 30x", "size: 30x0", "size: wide", "turn: left", "turn: -400")),
    ],
)  # fmt: skip
def test_the_edge_and_other_pieces_know_its_shape(found, pieces, shape, expected):
    assert found(field(*pieces, shape=shape)) == expected


sides, places = st.floats(1, 20), st.floats(-15, 15)
footprints = st.builds(Footprint, places, places, sides, st.none() | sides, st.floats(-360, 360))


@given(footprints, footprints)
def test_two_footprints_overlap_if_a_point_lies_in_both(one, other):
    shares = [step / 10 * (0.7 if one.depth is None else 1) for step in range(-10, 11)]
    deepest = min(other.gap_to_point(*one.point(*share)) for share in product(shares, repeat=2))
    assert one.gap(other) == pytest.approx(other.gap(one)) and (
        one.gap(other) < 1e-6 or deepest >= one.gap(other) - 1e-6
    )
    assert deepest > -1e-6 or one.gap(other) < 0


def test_a_turn_is_clockwise_on_the_map(build, magenta):
    page = magenta_part(
        Pdf(build(field(f"name: Ours, y: 15, size: 30x4, turn: 30, image: {magenta}")) / "scenario.pdf")
    )
    left, top, right, bottom = page.getbbox()
    assert (right - left) / (bottom - top) == pytest.approx(28 / 18.5, abs=0.05)
    assert page.crop((left, top, left + 8, bottom)).getbbox()[1] < (bottom - top) / 4, "its left end is the higher"


def test_a_picture_is_printed_at_true_size_to_cut_out_and_on_the_field(build, magenta):
    folder = build(field(f"name: Ours, y: 15, size: 12x3, image: {magenta}") + "print: {field: true}")
    for name in ("tokens", "field-poster"):
        left, top, right, bottom = magenta_part(Pdf(folder / f"{name}.pdf")).getbbox()
        assert ((right - left) / 4, (bottom - top) / 4) == pytest.approx((120, 30), abs=1.5)


def test_each_oblong_kind_prints_and_a_long_one_comes_in_strips(build):
    kinds = "wall, y: 25, size: 50x2", "fence, y: 18", "stream, y: -24", "road, y: 0", "building, y: -12, x: 15"
    folder = build(field(*(f"kind: {each}" for each in kinds)))
    assert "Wall, 50 cm × 2 cm: part 3 of 3" in Pdf(folder / "tokens.pdf")
    for name in ("tokens", "scenario"):
        assert_keeps_the_promises(folder / f"{name}.pdf")


def test_a_piece_with_no_picture_has_its_letter_and_name(build):
    folder = build(field("name: Thin ice, y: 15, size: 24x8, turn: 10, effect: blocks"))
    page = Pdf(folder / "scenario.pdf")
    assert (page.count("Thin ice"), "turned 10° clockwise" in page) == (2, True)
    assert "A · Thin ice" in Pdf(folder / "tokens.pdf")


def test_a_scenario_has_its_own_picture(build, magenta):
    path = build(f"kind: scenario\nbased_on: relief\nimage: {magenta}\nauthor: The Secretary") / "scenario.pdf"
    assert (len(Pdf(path)), bool(magenta_part(Pdf(path)).getbbox()), "Variant" in Pdf(path)) == (1, True, False)
    assert_keeps_the_promises(path)


def test_some_deals_have_oblongs():
    kinds = {piece["kind"] for deal in islice(deals_from("walls"), 100) for piece in deal.keys["field"]["terrain"]}
    assert kinds >= {"wall", "fence", "stream", "building"}
