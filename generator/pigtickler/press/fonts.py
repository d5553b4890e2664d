"""The bundled fonts and a user's own, and which of them has each character."""

import io
import struct
from functools import cache
from importlib import resources
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

SANS = "SourceSans3-Regular"
BOLD = "SourceSans3-Bold"
SERIF = "SourceSerif4-Black"
ITALIC = "SourceSerif4-Italic"

# The sans has nearly twice the serif's characters.
_STAND_INS = {SANS: ITALIC, ITALIC: SANS, BOLD: SERIF, SERIF: BOLD}


class UnusableFontError(Exception):
    """A user's font is not one that can be embedded."""


class Fonts:
    """A missing glyph is silent in ReportLab, so every character is looked up here first."""

    def __init__(self, extra: Path | None = None) -> None:
        self._widths = {name: _bundled(name) for name in _STAND_INS}
        self._extra: tuple[str, ...] = ()
        if extra:
            font = _users(extra, extra.stat().st_mtime_ns)
            self._widths[font.fontName] = _advances(font)
            self._extra = (font.fontName,)

    def glyph(self, character: str, wanted: str) -> tuple[str, float]:
        """The font that prints this character, and its advance in ems."""
        for name in (wanted, _STAND_INS[wanted], *self._extra):
            if (width := self._widths[name].get(ord(character))) is not None:
                return name, width / 1000
        return wanted, 0

    def lacking(self, text: str) -> list[str]:
        widths = self._widths.values()
        return [c for c in dict.fromkeys(text) if c != "\n" and not any(ord(c) in font for font in widths)]


def _advances(font: TTFont) -> dict[int, float]:
    pdfmetrics.registerFont(font)
    glyphs, widths = font.face.charToGlyph, font.face.charWidths
    return {code: width for code, width in widths.items() if code >= ord(" ") and glyphs.get(code)}


@cache
def _bundled(name: str) -> dict[int, float]:
    data = resources.files("pigtickler.fonts").joinpath(f"{name}.ttf").read_bytes()
    return _advances(TTFont(name, io.BytesIO(data)))


@cache
def _users(path: Path, modified: int) -> TTFont:
    try:
        font = TTFont(f"user-{_users.cache_info().currsize}", io.BytesIO(path.read_bytes()))
        font.face.makeSubset([ord(" ")])
    except (TTFError, struct.error, LookupError, ValueError) as error:
        raise UnusableFontError from error
    return font
