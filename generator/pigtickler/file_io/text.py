"""Users' text: from bytes, and rid of what comes along unseen."""

import re
import unicodedata
from pathlib import Path

import charset_normalizer

from pigtickler.core.codes import Code
from pigtickler.core.problems import Place, refusal

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
# Zero-width marks and soft hyphens come along when text is pasted from a web page.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def decoded(data: bytes, path: Path) -> str:
    # The library's own ranking goes by how much text looks like prose, and misjudges short lists of names.
    matches = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=10)
    best = min(matches, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    if best is None:
        message = "This is not text in UTF-8, UTF-16 or Windows-1252."
        raise refusal(Code.SYNTAX, Place(str(path)), message, "save it again as plain text, in UTF-8.")
    return str(best)
