"""Shaped text in a PDF: the operators that show it, and fonts from which it can be searched and copied.

ReportLab embeds a font as subsets of 256 glyphs. Its own text calls choose them by character, which cannot name a
joined Arabic letter, and anew for each file. Here a glyph always has the same place.
"""

import io
import zlib
from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfbase.ttfonts import SUBSETN, TTFont, TTFontFace

from pigtickler.press.flow import batches
from pigtickler.press.fonts import SANS
from pigtickler.press.typeface import Cluster, Glyph, Typeface

_CODES = 255  # in a subset; 0 is for a missing glyph
_MOST_IN_A_BLOCK = 100  # of a CMap's entries
# ReportLab's own gives one character of 16 bits for each glyph.
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <00> <FF> endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end"""


class _Flate:
    """ReportLab's own filter, except that a subset which is in every round's file is compressed once."""

    pdfname = "FlateDecode"
    encode = staticmethod(lru_cache(maxsize=32)(zlib.compress))


@lru_cache(maxsize=4096)
def text_operators(face: Typeface, clusters: tuple[Cluster, ...], size: float, backwards: bool) -> str:
    operators, current = [], None
    for cluster in clusters:
        if cluster.is_plain and (plain := _plain(face, cluster))[0] == current:
            operators.append(plain[1])
            continue
        if not cluster.is_plain:
            # Readers turn right-to-left text round character by character, within a cluster too.
            text = cluster.text[::-1] if backwards else cluster.text
            operators.append(f"]TJ /Span <</ActualText <feff{_utf16(text)}> >> BDC [")
        for glyph in cluster.glyphs:
            subset, placed = _placed(face, glyph)
            if subset != current:
                operators.append(f"]TJ /{face.name}-{(current := subset)} {size:.4g} Tf [")
            operators.append(f"]TJ {glyph.up * size:.2f} Ts [{placed}]TJ 0 Ts [" if glyph.up else placed)
        if not cluster.is_plain:
            operators.append("]TJ EMC [")
    return f"[{''.join(operators)}]TJ".replace("><", "").replace("[]TJ", "")


def embedded(face: Typeface, clusters: Collection[Cluster], document: pdfdoc.PDFDocument) -> dict[str, object]:
    """The subsets that these need, by the names that `text_operators` calls them."""
    fonts: dict[str, object] = {}
    meanings = face.figures | _meanings(face, clusters)  # all ten, so that one round's subset serves the next
    font = _loaded(face, frozenset(meanings).difference(face.usual_glyphs))
    for number, glyphs, widths, cmap in _subsets(face, tuple(sorted(meanings.items()))):
        entry = pdfdoc.PDFTrueTypeFont()
        entry.BaseFont = f"{SUBSETN(number).decode()}+{face.name}"
        entry.FirstChar, entry.LastChar, entry.Widths = 0, len(glyphs) - 1, widths
        entry.FontDescriptor = font.addSubsetObjects(document, entry.BaseFont, glyphs)
        document.idToObject[f"fontFile:{font.filename}({entry.BaseFont})"].filters = [_Flate]
        entry.ToUnicode = document.Reference(pdfdoc.PDFStream(content=cmap, filters=[_Flate]))
        fonts[f"{face.name}-{number}"] = document.Reference(entry)
    return fonts


class _Subset(NamedTuple):
    number: int
    glyphs: tuple[int, ...]  # by their codes
    widths: bytes
    cmap: bytes


@lru_cache(maxsize=16)
def _subsets(face: Typeface, meanings: tuple[tuple[int, str], ...]) -> list[_Subset]:
    placed: dict[int, dict[int, tuple[int, str]]] = defaultdict(dict)
    for glyph, text in meanings:
        number, code = _place(face, glyph)
        placed[number][code] = glyph, text
    subsets = []
    for number, by_code in placed.items():
        glyphs = tuple(by_code[code][0] if code in by_code else 0 for code in range(max(by_code) + 1))
        widths = " ".join(str(_width(face, glyph) if glyph else 0) for glyph in glyphs)
        cmap = _cmap({code: text for code, (_, text) in by_code.items()})
        subsets.append(_Subset(number, glyphs, f"[{widths}]".encode(), cmap.encode()))
    return subsets


def try_embedding(face: Typeface, characters: Collection[str]) -> None:
    """All that printing them would do. A damaged font can pass HarfBuzz, and then raise anything at all."""
    glyphs = face.glyphs_for(characters)
    font = _loaded.__wrapped__(face, glyphs.difference(face.usual_glyphs))  # not one that a PDF may be reading
    for batch in batches(sorted(glyphs.union(face.usual_glyphs)), _CODES):
        font.addSubsetObjects(pdfdoc.PDFDocument(), face.name, tuple(batch))


@cache
def opening_font() -> str:
    """A canvas has to begin in some font, and would otherwise name Helvetica, which is not embedded."""
    pdfmetrics.registerFont(font := TTFont("pigtickler", io.BytesIO(SANS.subset([0])[0])))
    return str(font.fontName)


@lru_cache(maxsize=16)
def _loaded(face: Typeface, unusual: frozenset[int]) -> TTFontFace:
    """ReportLab reads a whole font in Python, so it is given one with little more than is needed."""
    data, numbers = face.subset([0, *face.usual_glyphs, *unusual])
    if not face.is_truetype:
        from pigtickler.press.outline_conversion import as_truetype

        data = as_truetype(data)
    font = TTFontFace(io.BytesIO(data))
    font.charToGlyph = numbers  # so that a subset is asked for by glyph
    font.makeSubset = lru_cache(maxsize=16)(font.makeSubset)
    return font


def _place(face: Typeface, glyph: int) -> tuple[int, int]:
    """A glyph's subset, and its code in that."""
    if glyph in face.usual_glyphs:
        return 0, 1 + face.usual_glyphs[glyph]
    return 1 + glyph // _CODES, 1 + glyph % _CODES


@lru_cache(maxsize=16384)
def _plain(face: Typeface, cluster: Cluster) -> tuple[int, str]:
    return _placed(face, cluster.glyphs[0])


def _placed(face: Typeface, glyph: Glyph) -> tuple[int, str]:
    """A glyph's subset, and its code between the steps that kern it."""
    subset, code = _place(face, glyph.id)
    right = round(glyph.right * 1000)
    back = _width(face, glyph.id) + right - round(glyph.advance * 1000)
    return subset, f"{-right or ''}<{code:02x}>{f'{back} ' if back else ''}"


def _meanings(face: Typeface, clusters: Collection[Cluster]) -> dict[int, str]:
    """For readers that pass over ActualText, a joined letter means the letter. A plain glyph has the last word."""
    meanings = {}
    for cluster in sorted(clusters, key=lambda cluster: (cluster.is_plain, cluster.text)):
        for glyph in cluster.glyphs:
            meanings[glyph.id] = face.meanings.get(glyph.id, cluster.text) if cluster.glyphs[1:] else cluster.text
    return meanings


def _cmap(meanings: Mapping[int, str]) -> str:
    blocks = batches([f"<{code:02x}> <{_utf16(text)}>\n" for code, text in meanings.items()], _MOST_IN_A_BLOCK)
    return _CMAP.format("".join(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks))


def _width(face: Typeface, glyph: int) -> int:
    return round(face.width(glyph) * 1000)


def _utf16(text: str) -> str:
    return text.encode("utf-16-be").hex()
