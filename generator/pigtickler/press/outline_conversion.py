"""Gives a font with PostScript outlines, as most .otf files have, the TrueType ones that ReportLab can embed."""

import io

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

_TOLERANCE = 0.001  # ems


def as_truetype(data: bytes) -> bytes:
    font = TTFont(io.BytesIO(data), recalcTimestamp=False)
    outlines, glyphs = font.getGlyphSet(), {}
    for name in font.getGlyphOrder():
        pen = TTGlyphPen(None)
        outlines[name].draw(Cu2QuPen(pen, _TOLERANCE * font["head"].unitsPerEm, reverse_direction=True))
        glyphs[name] = pen.glyph()
    del font["CFF "]
    font.sfntVersion = "\0\1\0\0"
    builder, converted = FontBuilder(font=font), io.BytesIO()
    builder.isTTF = True
    builder.setupGlyf(glyphs)
    builder.setupMaxp()
    # A TrueType glyph is placed by its left bearing, which PostScript outlines pay no heed to.
    builder.setupHorizontalMetrics({name: (font["hmtx"][name][0], glyph.xMin) for name, glyph in glyphs.items()})
    builder.save(converted)
    return converted.getvalue()
