"""A user's own font, tried when it is checked just as it will be printed."""

import hashlib
from functools import lru_cache

from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.problems import Problem, ProblemError
from pigtickler.core.themes import FontFile
from pigtickler.press.pdf_fonts import try_embedding
from pigtickler.press.typeface import USUAL_CHARACTERS, Typeface
from pigtickler.storage.decoding import decoding


def users_typeface(file: FontFile, text: str = "") -> Typeface:
    """Damage in one glyph shows only when that is printed, so `text` has all that may be."""
    return _tried(file, frozenset({*USUAL_CHARACTERS, *text, *text.upper()}))


@lru_cache(maxsize=2 * limits.FONTS)
def _tried(file: FontFile, characters: frozenset[str]) -> Typeface:
    message = "This font is damaged, is not a TTF or OTF font, or has a licence that forbids embedding it."
    unusable = Problem(Code.BAD_VALUE, file.place, message, "choose another .ttf or .otf file.")
    with decoding(unusable):
        face = _typeface(file.data)
        if not face.can_be_embedded:
            raise ProblemError(unusable)
        try_embedding(face, characters)
    return face


@lru_cache(maxsize=limits.FONTS + 1)
def _typeface(data: bytes) -> Typeface:
    return Typeface(data, f"Own{hashlib.sha256(data).hexdigest()[:8]}")
