"""Kerning, joining and direction."""

import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from paper import Pdf, assert_keeps_the_promises
from pigtickler.press.direction import left_to_right, levels
from typefaces import HEIGHTS, blocks_font


def skyline(pdf):
    """The heights of the blocks on the first card's name line, from the left, in thousandths of 17 pt."""
    line = pdf.image(0, 20).convert("L").crop((320, 1740, 1360, 1895)).point(lambda level: 255 * (level < 90))
    boxes = (line.crop((x, 0, x + 1, line.height)).getbbox() for x in range(line.width))
    columns = [round((box[3] - box[1]) / 20 / (17 * 25.4 / 72) * 20) * 50 if box else 0 for box in boxes]
    return [height for height, run in itertools.groupby(columns) if height and len(list(run)) > 20]


@pytest.mark.parametrize("truetype", [True, False])
@pytest.mark.parametrize(
    ("name", "glyphs"),
    [
        ("ببب ب", "beh fina medi init"),
        ("אב ג", "gimel bet alef"),
        ("कि क", "i ka ka"),
    ],
)
def test_a_name_is_shaped_from_the_users_font_and_can_be_copied(build, write, name, glyphs, truetype):
    write(blocks_font(truetype), "ours.otf")
    team = f"kind: team\nname: Red\nstarters: [{name}, Al]\nsubstitutes: 2\nprint: {{font: ours.otf}}"
    path = build(team, "--backs", "none", command="deck") / "deck.pdf"
    assert skyline(Pdf(path)) == [HEIGHTS[glyph] for glyph in glyphs.split()]
    assert name in Pdf(path).texts[0]
    assert_keeps_the_promises(path)


def test_letters_are_kerned(build):
    pdf = Pdf(build("kind: team\nname: Red\nstarters: [AV, Al]\nsubstitutes: 2", command="deck") / "deck.pdf")
    a, v = next(pair for pair in itertools.pairwise(pdf.letters()) if pair[0].char + pair[1].char == "AV")
    assert v.left < a.right - 0.4


def test_a_font_that_may_not_be_embedded_is_refused(found, write):
    assert found(f"kind: team\nname: Red\nprint: {{font: {write(blocks_font(licence=2), 'ours.ttf')}}}") == [
        ("bad-value", 3)
    ]


def seen(text):
    return "".join(left_to_right(list(zip(levels(text), text, strict=True))))


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("אב 12 גד", "דג 12 בא"),
        ("אבג 1.5", "1.5 גבא"),
        ("אב starts on 2.", "בא starts on 2."),
        ("Red v אב גד", "Red v דג בא"),
        ("אבגד Al הו!", "!וה Al דגבא"),
        ("אבג 50%", "50% גבא"),
        ("אבג #3", "#3 גבא"),
        ("אבגדה Al (Jo) ו", "ו Al (Jo) הדגבא"),  # a pair of brackets goes with what is in it and before it
        ("The Red אב (גד) side", "The Red )דג( בא side"),  # which HarfBuzz then mirrors
        ("🐷 אב ab cd", "🐷 בא ab cd"),
    ],
)
def test_each_script_runs_its_own_way(typed, shown):
    assert seen(typed) == shown


@given(st.text("aאب1 .(", max_size=30))
def test_no_character_is_lost_in_turning_round(text):
    assert sorted(seen(text)) == sorted(text)


def test_a_character_beyond_16_bits_can_be_copied(build, write, font_with):
    write(font_with("\U0001f437"), "pig.ttf")
    path = build("kind: team\nname: Red \U0001f437\nprint: {font: pig.ttf}", command="deck") / "deck.pdf"
    assert "Red \U0001f437" in Pdf(path).texts[0]


@pytest.mark.parametrize("table", ["head", "hhea", "maxp", "name", "post", "OS/2", "loca", "hmtx"])
def test_a_font_that_only_reportlab_would_stumble_on_fails_the_check(run, write, table):
    data = blocks_font().replace(table.encode(), b"zzzz", 1)
    file = write(f"kind: team\nname: Red ب\nprint: {{font: {write(data, 'ours.ttf')}}}")
    checked, built = run("check", file), run("build", file, "--only", "deck")
    assert checked.exit_code == built.exit_code
    assert built.exit_code == 0 or "night.yaml:3:9: error[bad-value]: This font is damaged" in checked.stderr
