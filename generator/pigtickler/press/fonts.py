"""The bundled fonts and a user's own: which of them prints each character, and how wide the text comes."""

import operator
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, groupby
from typing import Any, NamedTuple

from markupsafe import Markup

from pigtickler.core.bundled import FONTS
from pigtickler.core.language import ENGLISH
from pigtickler.press.direction import levels
from pigtickler.press.typeface import Cluster, Pictograms, Typeface


def _bundled(name: str) -> Typeface:
    return Typeface((FONTS / f"{name}.ttf").read_bytes(), name)


SANS = _bundled("SourceSans3-Regular")
BOLD = _bundled("SourceSans3-Bold")
BOLD_ITALIC = _bundled("SourceSans3-BoldItalic")
SERIF = _bundled("SourceSerif4-Black")
ITALIC = _bundled("SourceSerif4-Italic")
PICTOGRAMS = Pictograms()

# The sans has nearly twice the serif's characters.
_STAND_INS = {SANS: (ITALIC,), ITALIC: (SANS,), BOLD: (SERIF,), SERIF: (BOLD,), BOLD_ITALIC: (BOLD, SERIF)}
_TAG = re.compile(r"(</?[bi]>)")
_UNSEEN = frozenset("\n\u200c\u200d")  # the joiners only steer the shaping of their neighbours
_FIRST_JOINED = "\u0590"  # before Hebrew, letters stand alone


class Run(NamedTuple):
    """Characters that are shaped together."""

    start: int
    end: int
    face: Typeface
    level: int = 0
    tracking: float = 0

    @property
    def backwards(self) -> bool:
        return self.level % 2 == 1


class Measured(NamedTuple):
    text: str
    runs: list[Run]
    clusters: list[Cluster | None]  # for each character
    offsets: list[float]  # in ems, to the start of each character and to the end


class Fonts:
    """A missing glyph would print as a box, so every character is looked up here first. Get one from `fonts_with`."""

    def __init__(self, users: tuple[Typeface, ...], language: str) -> None:
        self._users, self.language = users, language  # its tag, for hyphens
        self.users_files = tuple(face.data for face in users)
        # Whatever is set in these fonts is cached here, so that it is let go of with them.
        self.caches: dict[object, Any] = {}
        self.sketched = lru_cache(maxsize=1024, typed=True)(operator.call)
        self.measure = lru_cache(maxsize=4096, typed=True)(self._measure)

    def lacking(self, text: str) -> list[str]:
        faces = (*_STAND_INS, *self._users)
        doubtful = (each for each in dict.fromkeys(text) if each not in SANS.characters and each not in _UNSEEN)
        return [each for each in doubtful if not any(each in face.characters for face in faces)]

    def _measure(self, text: str, face: Typeface, bold: Typeface, tracking: float) -> Measured:
        spans = list(_spans(text, face, bold)) if isinstance(text, Markup) else [(text, face)] if text else []
        whole = "".join(span for span, _ in spans)
        runs = list(self._runs(whole, spans, tracking))
        clusters: list[Cluster | None] = []
        widths: list[float] = []
        for run in runs:
            piece = whole[run.start : run.end].replace("\n", " ")
            shaped = run.face.shape(piece, backwards=run.backwards, joined=bool(_script(max(piece))))
            clusters += shaped
            widths += [each.advance + run.tracking * len(each.glyphs) if each else 0 for each in shaped]
        return Measured(whole, runs, clusters, list(accumulate(widths, initial=0.0)))

    def _runs(self, whole: str, spans: list[tuple[str, Typeface]], tracking: float) -> Iterator[Run]:
        start = 0
        if all(face in _STAND_INS and face.characters.issuperset(span) for span, face in spans):
            for span, face in spans:
                yield Run(start, start := start + len(span), face, 0, tracking)
            return
        choices = (choice for span, face in spans for choice in self._choices(span, face))
        for ((face, script), level), run in groupby(zip(choices, levels(whole), strict=True)):
            yield Run(start, start := start + len(list(run)), face, level, 0 if script else tracking)

    def _choices(self, text: str, wanted: Typeface) -> Iterator[tuple[Typeface, str]]:
        """The font and the script of each character. Marks, joiners and spaces go with the letter before them."""
        faces = (wanted, *_STAND_INS.get(wanted, (SANS, ITALIC)), *self._users, PICTOGRAMS)
        face, script = wanted, ""
        for character in text:
            clings = unicodedata.category(character)[0] == "M" or (script and character == " ")
            if not (character in _UNSEEN or (clings and character in face.characters)):
                face = next((each for each in faces if character in each.characters), wanted)
                script = _script(character)
            yield face, script


@lru_cache(maxsize=3)
def fonts_with(*users: Typeface, language: str = ENGLISH.tag) -> Fonts:
    """The same fonts give the same object, so that its caches serve one build after another."""
    return Fonts(users, language)


def _script(character: str) -> str:
    """A character's script, which is empty for alphabets whose letters stand alone, and for punctuation."""
    if character < _FIRST_JOINED or character in SANS.characters:
        return ""
    return unicodedata.name(character, "?").split()[0]


def _spans(markup: Markup, face: Typeface, bold: Typeface) -> Iterator[tuple[str, Typeface]]:
    depth = {"b": 0, "i": 0}
    for piece in _TAG.split(str(markup)):
        if _TAG.fullmatch(piece):
            depth[piece[-2]] += -1 if "/" in piece else 1
        elif piece:
            upright, italic = (bold, BOLD_ITALIC) if depth["b"] > 0 else (face, BOLD_ITALIC if face is BOLD else ITALIC)
            yield Markup(piece).unescape(), italic if depth["i"] > 0 else upright
