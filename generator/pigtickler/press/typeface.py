"""One font file: the characters that it has, and the glyphs that HarfBuzz makes of them."""

from collections.abc import Collection, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple
from unicodedata import normalize

import uharfbuzz as hb

from pigtickler.core.pictograms import pictogram_files

USUAL_CHARACTERS = bytes(range(32, 256)).decode("cp1252", "ignore") + "−"
_PRESENTATION_FORMS = "\ufb00"
_USUAL_CAP_HEIGHT = 0.66
_NOT_FOR_EMBEDDING = 0x0002
_NO_SUBSETS = 0x0300
# Without ligatures, a Latin word can be spaced out, or broken after any letter.
_LETTER_BY_LETTER = {"liga": False, "clig": False}
_NOT_NEEDED_IN_A_PDF = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"STAT", b"MATH", b"COLR", b"CPAL")


class Glyph(NamedTuple):
    """Lengths are ems."""

    id: int
    advance: float
    right: float
    up: float


class Cluster:
    """The fewest characters that have glyphs of their own: a letter, or an Indic syllable."""

    __slots__ = ("advance", "glyphs", "is_plain", "text")

    def __init__(self, text: str, glyphs: tuple[Glyph, ...], is_plain: bool) -> None:
        self.text, self.glyphs = text, glyphs
        self.is_plain = is_plain  # one glyph on the line, which means this text wherever it stands
        self.advance = sum(glyph.advance for glyph in glyphs)


class Typeface:
    def __init__(self, data: bytes, name: str) -> None:
        self.data, self.name = data, name
        self._face = hb.Face(data)
        self._font = hb.Font(self._face)
        self._em: int = self._face.upem
        self._cluster = lru_cache(maxsize=16384)(self._new_cluster)

    @cached_property
    def characters(self) -> frozenset[str]:
        return frozenset(chr(code) for code in self._face.unicodes if 0x20 <= code <= 0x10FFFF)

    @cached_property
    def meanings(self) -> dict[int, str]:
        """The character that each glyph stands for by itself: the most usual, if there are several."""
        return self._by_glyph(sorted(self.characters)) | self._usual_meanings

    @cached_property
    def _usual_meanings(self) -> dict[int, str]:
        return self._by_glyph(USUAL_CHARACTERS)

    def _by_glyph(self, characters: Sequence[str]) -> dict[int, str]:
        return {self._font.get_nominal_glyph(ord(each)) or 0: each for each in reversed(characters)}

    @cached_property
    def usual_glyphs(self) -> dict[int, int]:
        """The glyphs of Western European text, each with its place among them."""
        glyphs = (self._font.get_nominal_glyph(ord(each)) for each in USUAL_CHARACTERS)
        return {glyph: place for place, glyph in enumerate(dict.fromkeys(filter(None, glyphs)))}

    @cached_property
    def figures(self) -> dict[int, str]:
        return {glyph: each for each in "0123456789" if (glyph := self._font.get_nominal_glyph(ord(each)))}

    @cached_property
    def cap_height(self) -> float:
        letter = self._font.get_nominal_glyph(ord("H"))
        extents = letter and self._font.get_glyph_extents(letter)
        return min(max(extents.y_bearing / self._em, 0.4), 1) if extents else _USUAL_CAP_HEIGHT

    @cached_property
    def is_truetype(self) -> bool:
        """Any other font has PostScript outlines, as most .otf files do."""
        return self._has("glyf")

    @property
    def can_be_embedded(self) -> bool:
        licence = int.from_bytes(self._face.reference_table("OS/2").data[8:10])
        has_outlines = self.is_truetype or self._has("CFF ") or self._has("CFF2")
        return has_outlines and bool(self.characters) and licence != _NOT_FOR_EMBEDDING and not licence & _NO_SUBSETS

    def width(self, glyph: int) -> float:
        """The width before any kerning."""
        return float(self._font.get_glyph_h_advance(glyph) / self._em)

    def shape(self, text: str, *, backwards: bool = False, joined: bool = False) -> list[Cluster | None]:
        """A cluster at the place of its first character, and None at the places of the rest."""
        buffer = hb.Buffer()
        buffer.add_codepoints(list(map(ord, text)))
        buffer.direction, buffer.language = "rtl" if backwards else "ltr", "und"
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer, None if joined else _LETTER_BY_LETTER)
        infos, positions = buffer.glyph_infos, buffer.glyph_positions
        if [glyph.cluster for glyph in infos] == list(range(len(text))):  # a glyph for each letter, as is usual
            return [
                self._cluster(letter, (glyph.codepoint, at.x_advance, at.x_offset, at.y_offset))
                for letter, glyph, at in zip(text, infos, positions, strict=True)
            ]
        found: dict[int, tuple[int, ...]] = {}
        for glyph, at in zip(infos, positions, strict=True):
            start = glyph.cluster
            found[start] = (*found.get(start, ()), glyph.codepoint, at.x_advance, at.x_offset, at.y_offset)
        clusters: list[Cluster | None] = [None] * len(text)
        end = len(text)
        for start in sorted(found, reverse=True):
            clusters[start], end = self._cluster(text[start:end], found[start]), start
        return clusters

    def glyphs_for(self, characters: Collection[str]) -> frozenset[int]:
        """Every one that shaping may make of them."""
        request = hb.SubsetInput()
        request.unicode_set.update(hb.Set(map(ord, characters)))
        return frozenset(hb.SubsetPlan(self._face, request).old_to_new_glyph_mapping.keys())

    def subset(self, glyphs: Collection[int]) -> tuple[bytes, dict[int, int]]:
        """A font file with only these glyphs, and the number that each has in it."""
        request, flag = hb.SubsetInput(), hb.SubsetFlags
        request.flags = flag.NO_HINTING | flag.NO_LAYOUT_CLOSURE | flag.DOWNGRADE_CFF2
        request.glyph_set.update(hb.Set(glyphs))
        request.unicode_set.add(ord(min(self.characters)))  # ReportLab needs a character map, and this keeps it
        request.drop_table_tag_set.update(hb.Set(map(int.from_bytes, _NOT_NEEDED_IN_A_PDF)))
        if self._face.has_var_data:
            request.pin_all_axes_to_default(self._face)
        plan = hb.SubsetPlan(self._face, request)
        return bytes(plan.execute().blob.data), dict(plan.old_to_new_glyph_mapping.items())

    def _has(self, table: str) -> bool:
        return bool(self._face.reference_table(table).data)

    def _new_cluster(self, text: str, numbers: tuple[int, ...]) -> Cluster:
        fours = (numbers[start : start + 4] for start in range(0, len(numbers), 4))
        first, *others = glyphs = tuple(Glyph(id_, *(each / self._em for each in lengths)) for id_, *lengths in fours)
        if not (others or first.up) and self._usual_meanings.get(first.id) == text:
            return Cluster(text, glyphs, is_plain=True)
        meaning = self.meanings.get(first.id, text)  # a joined letter has none, or is a form of its own letter
        is_its_own = text == meaning or (meaning >= _PRESENTATION_FORMS and text == normalize("NFKC", meaning))
        return Cluster(text, glyphs, is_plain=is_its_own and not (others or first.up))


class Pictograms(Typeface):
    """Stands where a font would for our drawings, and only measures them."""

    WIDTH = 1.25  # ems

    def __init__(self) -> None:
        super().__init__(b"", "pictograms")

    @cached_property
    def characters(self) -> frozenset[str]:
        return frozenset(pictogram_files())

    def shape(self, text: str, *, backwards: bool = False, joined: bool = False) -> list[Cluster | None]:
        return [Cluster(each, (Glyph(0, self.WIDTH, 0, 0),), is_plain=False) for each in text]
