"""Shaped text in a PDF: the operators that show it, and fonts from which it can be searched and copied."""

import zlib
from collections.abc import Collection
from functools import lru_cache

from pydyf import Array, Dictionary, String

from pigtickler.press.flow import batches
from pigtickler.press.pdf_objects import Objects
from pigtickler.press.sketch import TextRun
from pigtickler.press.typeface import Cluster, Typeface

_SYMBOLIC = 4
_MOST_IN_A_BLOCK = 100  # of a CMap's entries
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end"""


class EmbeddedFont:
    """One typeface in one document. It maps each cluster that it meets to its place in an array of glyphs."""

    def __init__(self, face: Typeface, name: str) -> None:
        self.face, self.name = face, name
        self._plain: dict[Cluster, str] = {}
        self._meanings: dict[int, str] = {}

    def show(self, run: TextRun) -> str:
        plain = self._plain
        glyphs = "".join([plain.get(cluster) or self._first_met(cluster, run) for cluster in run.clusters])
        return f"/{self.name} {run.size:.4g} Tf [{glyphs.replace('><', '')}]TJ"

    def embed(self, objects: Objects) -> bytes:
        glyphs = sorted(self._meanings)
        tag = "".join(chr(ord("A") + int(digit, 16)) for digit in f"{zlib.crc32(str(glyphs).encode()):08x}"[:6])
        name, truetype = f"/{tag}+{self.face.name}", self.face.is_truetype
        file = _subset(self.face, tuple(glyphs))
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": _SYMBOLIC,
            "FontBBox": Array([-500, -400, 2000, 1100]),
            "ItalicAngle": 0,
            "Ascent": 800,
            "Descent": -200,
            "CapHeight": round(self.face.cap_height * 1000),
            "StemV": 80,
            "FontFile2" if truetype else "FontFile3": objects.recurring_stream(
                file, {"Length1": len(file)} if truetype else {"Subtype": "/OpenType"}
            ),
        }
        glyph_font = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2" if truetype else "/CIDFontType0",
            "BaseFont": name,
            "CIDSystemInfo": Dictionary({"Registry": String("Adobe"), "Ordering": String("Identity"), "Supplement": 0}),
            "FontDescriptor": objects.add(descriptor),
            "W": Array(f"{glyph} [{self._width(glyph)}]" for glyph in glyphs),
        } | ({"CIDToGIDMap": "/Identity"} if truetype else {})
        return objects.add(
            {
                "Type": "/Font",
                "Subtype": "/Type0",
                "BaseFont": name,
                "Encoding": "/Identity-H",
                "DescendantFonts": Array([objects.add(glyph_font)]),
                "ToUnicode": objects.stream(self._cmap(glyphs).encode()),
            }
        )

    def _first_met(self, cluster: Cluster, run: TextRun) -> str:
        """A cluster that its glyphs do not spell out is wrapped in its actual text."""
        # Readers turn right-to-left text round character by character, within a cluster too.
        text = cluster.text[::-1] if run.backwards else cluster.text
        shown = ""
        for glyph in cluster.glyphs:
            right = round(glyph.right * 1000)
            back = self._width(glyph.id) + right - round(glyph.advance * 1000)
            placed = f"{-right or ''}<{glyph.id:04x}>{back or ''} ".replace("> ", ">")
            shown += f"]TJ {glyph.up * run.size:.2f} Ts [{placed}]TJ 0 Ts [" if glyph.up else placed
        for glyph in cluster.glyphs:
            self._meanings.setdefault(
                glyph.id, text if len(cluster.glyphs) == 1 else self.face.meanings.get(glyph.id, text)
            )
        first, *others = cluster.glyphs
        if others or self._meanings[first.id] != text:
            return f"]TJ /Span <</ActualText <feff{_utf16(text)}> >> BDC [{shown}]TJ EMC ["
        if not first.up:  # a rise is in points, and so differs from size to size
            self._plain[cluster] = shown
        return shown

    def _width(self, glyph: int) -> int:
        return round(self.face.width(glyph) * 1000)

    def _cmap(self, glyphs: list[int]) -> str:
        entries = [f"<{glyph:04x}> <{_utf16(self._meanings[glyph])}>\n" for glyph in glyphs]
        blocks = batches(entries, _MOST_IN_A_BLOCK)
        return _CMAP.format("".join(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks))


@lru_cache(maxsize=16)
def _subset(face: Typeface, glyphs: Collection[int]) -> bytes:
    return face.subset(glyphs)


def _utf16(text: str) -> str:
    return text.encode("utf-16-be").hex()
