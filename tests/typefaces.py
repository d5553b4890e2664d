"""A small font that is made here, with letters that join and that run from the right."""

import io

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

LETTERS = {"beh": "ب", "alef": "א", "bet": "ב", "gimel": "ג", "ka": "क", "i": "ि", "space": " "}
# Each glyph is a block of its own height, so that it can be told in the PDF.
HEIGHTS = {".notdef": 10, "space": 0, "beh": 200, "init": 400, "medi": 600, "fina": 800}
HEIGHTS |= {"alef": 300, "bet": 500, "gimel": 700, "ka": 450, "i": 900}
FEATURES = "languagesystem arab dflt;" + "".join(
    f"feature {form} {{ sub beh by {form}; }} {form};" for form in ("init", "medi", "fina")
)


def blocks_font(truetype=True, licence=0):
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
    builder.setupNameTable({"familyName": "Blocks", "styleName": "Regular", "psName": "Blocks"})
    builder.setupOS2(fsType=licence)
    builder.setupPost()
    builder.addOpenTypeFeatures(FEATURES)
    builder.save(data)
    return data.getvalue()
