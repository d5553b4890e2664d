"""Kerning, joining and direction, with small fonts that are made here."""

import io
import itertools

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from hypothesis import given
from hypothesis import strategies as st

from paper import Pdf, assert_keeps_the_promises
from pigtickler.press.direction import left_to_right, levels

LETTERS = {"beh": "ب", "alef": "א", "bet": "ב", "gimel": "ג", "ka": "क", "i": "ि", "space": " "}
# Each glyph is a block of its own height, so that it can be told in the PDF.
HEIGHTS = {".notdef": 10, "space": 0, "beh": 200, "init": 400, "medi": 600, "fina": 800}
HEIGHTS |= {"alef": 300, "bet": 500, "gimel": 700, "ka": 450, "i": 900}
FEATURES = "languagesystem arab dflt;" + "".join(
    f"feature {form} {{ sub beh by {form}; }} {form};" for form in ("init", "medi", "fina")
)


def font(truetype=True, licence=0):
    def block(height):
        pen = TTGlyphPen(None) if truetype else T2CharStringPen(600, None)
        if height:
            pen.moveTo((50, 0))
            for corner in ((50, height), (550, height), (550, 0)):
                pen.lineTo(corner)
            pen.closePath()
        return pen.glyph() if truetype else pen.getCharString()

    builder, data = FontBuilder(1000, isTTF=truetype), io.BytesIO()
    builder.setupGlyphOrder(list(HEIGHTS))
    builder.setupCharacterMap({ord(letter): name for name, letter in LETTERS.items()})
    glyphs = {name: block(height) for name, height in HEIGHTS.items()}
    if truetype:
        builder.setupGlyf(glyphs)
    else:
        builder.setupCFF("Blocks", {}, glyphs, {})
    builder.setupHorizontalMetrics(dict.fromkeys(HEIGHTS, (600, 50)))
    builder.setupHorizontalHeader(ascent=900, descent=-100)
    builder.setupNameTable({"familyName": "Blocks", "styleName": "Regular"})
    builder.setupOS2(fsType=licence)
    builder.setupPost()
    builder.addOpenTypeFeatures(FEATURES)
    builder.save(data)
    return data.getvalue()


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
    write(font(truetype), "ours.otf")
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
    assert found(f"kind: team\nname: Red\nprint: {{font: {write(font(licence=2), 'ours.ttf')}}}") == [("bad-value", 3)]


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
    ],
)
def test_each_script_runs_its_own_way(typed, shown):
    assert seen(typed) == shown


@given(st.text("aאب1 .(", max_size=30))
def test_no_character_is_lost_in_turning_round(text):
    assert sorted(seen(text)) == sorted(text)
