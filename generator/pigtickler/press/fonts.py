"""The bundled fonts and a user's own: which of them has each character, and how wide it is."""

import io
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from importlib import resources
from itertools import accumulate
from typing import Any, NamedTuple

from markupsafe import Markup
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

SANS = "SourceSans3-Regular"
BOLD = "SourceSans3-Bold"
SERIF = "SourceSerif4-Black"
ITALIC = "SourceSerif4-Italic"
_USERS = "Users-Own"

# The sans has nearly twice the serif's characters.
_STAND_INS = {SANS: ITALIC, ITALIC: SANS, BOLD: SERIF, SERIF: BOLD}
_TAG = re.compile(r"(</?[bi]>)")
# ReportLab has one register of fonts for the process, and a font has one read position for its subsetting.
_REPORTLAB = threading.RLock()


class UnusableFontError(Exception):
    """A user's font is not one that can be embedded."""


class Measured(NamedTuple):
    text: str
    fonts: list[str]  # for each character
    offsets: list[float]  # in ems, to the start of each character and to the end


class Fonts:
    """A missing glyph is silent in ReportLab, so every character is looked up here first. Get one from `fonts_with`."""

    def __init__(self, extra: TTFont | None) -> None:
        self._extra = extra
        with _REPORTLAB:
            self._widths = {name: _bundled(name) for name in _STAND_INS}
        self._widths[_USERS] = _advances(extra) if extra else {}
        # Whatever is set in these fonts is cached here, so that it is let go of with them.
        self.caches: dict[object, Any] = {}
        self.measure = lru_cache(maxsize=4096, typed=True)(self._measure)

    def lacking(self, text: str) -> list[str]:
        widths = self._widths.values()
        return [c for c in dict.fromkeys(text) if c != "\n" and not any(ord(c) in font for font in widths)]

    def try_embedding(self, text: str) -> None:
        """Damage in one glyph of a user's font would otherwise show only when that glyph is printed."""
        if self._extra:
            codes = {ord(character) for character in text if ord(character) in self._widths[_USERS]}
            try:
                with _REPORTLAB:
                    self._extra.face.makeSubset([0, *range(32, 128), *sorted(codes)])  # ReportLab always embeds ASCII
            except Exception as error:
                raise UnusableFontError from error

    @contextmanager
    def in_reportlab(self) -> Iterator[None]:
        """Gives the block ReportLab to itself, with these fonts registered."""
        with _REPORTLAB:
            if self._extra:
                pdfmetrics.registerFont(self._extra)
            try:
                yield
            finally:
                if self._extra:
                    self._extra.unregister()

    def _measure(self, text: str, face: str, tracking: float) -> Measured:
        spans = list(_spans(text, face)) if isinstance(text, Markup) else [(text, face)]
        glyphs = [self._glyph(character, wanted) for span, wanted in spans for character in span]
        offsets = accumulate((width + tracking for _, width in glyphs), initial=0.0)
        return Measured("".join(span for span, _ in spans), [font for font, _ in glyphs], list(offsets))

    def _glyph(self, character: str, wanted: str) -> tuple[str, float]:
        """The font that prints this character, and its advance in ems."""
        for name in (wanted, _STAND_INS[wanted], _USERS):
            if (width := self._widths[name].get(ord(character))) is not None:
                return name, width / 1000
        return wanted, 0


@lru_cache(maxsize=3)
def fonts_with(extra: bytes | None) -> Fonts:
    """The same bytes give the same object, so that its caches serve one build after another."""
    return Fonts(None if extra is None else _users(extra))


def _advances(font: TTFont) -> dict[int, float]:
    glyphs, widths = font.face.charToGlyph, font.face.charWidths
    return {code: width for code, width in widths.items() if code >= ord(" ") and glyphs.get(code)}


@cache
def _bundled(name: str) -> dict[int, float]:
    font = TTFont(name, io.BytesIO(resources.files("pigtickler.fonts").joinpath(f"{name}.ttf").read_bytes()))
    pdfmetrics.registerFont(font)
    return _advances(font)


def _users(data: bytes) -> TTFont:
    try:
        font = TTFont(_USERS, io.BytesIO(data))
    except Exception as error:  # a damaged font can raise anything
        raise UnusableFontError from error
    # ReportLab takes fonts with one internal name for one font, and a user's may be an edited copy of ours.
    font.face.name = _USERS.encode()
    return font


def _spans(markup: Markup, face: str) -> Iterator[tuple[str, str]]:
    tags = {"<b>": BOLD, "<i>": ITALIC, "</b>": face, "</i>": face}
    for piece in _TAG.split(str(markup)):
        if piece in tags:
            face = tags[piece]
        else:
            yield Markup(piece).unescape(), face
