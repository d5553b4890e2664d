"""Users' text: from bytes, and rid of what comes along unseen."""

import codecs
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from pigtickler.core.codes import Code
from pigtickler.core.problems import Place, Problem, Report, refusal, warning

NO_BREAK = "\N{NO-BREAK SPACE}"

# Zero-width marks and soft hyphens come along when text is pasted from a web page.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_SPACES = re.compile(r"\s+")
_UNBREAKING = (NO_BREAK, "\N{NARROW NO-BREAK SPACE}", "\N{FIGURE SPACE}")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_FIELD_ENDS = re.compile(r"[,;:|\t\r\n\"\[\]{}]")


class Decoded(NamedTuple):
    text: str
    encoding: str
    marked: bool  # with a byte-order mark

    def encode(self, text: str) -> bytes:
        """Other text, saved in the same way."""
        return (f"\ufeff{text}" if self.marked else text).encode(self.encoding)


def decoded(data: bytes, path: Path, report: Report) -> Decoded:
    if data.isascii():  # nothing to guess, and importing ftfy is a fifth of a small job
        return Decoded(data.decode(), "utf-8", marked=False)
    import ftfy

    try:
        text, encoding = ftfy.guess_bytes(data)
    except UnicodeError as error:
        message = "This is not text in UTF-8, UTF-16 or Windows-1252."
        raise refusal(Code.SYNTAX, Place(str(path)), message, "save it again as plain text, in UTF-8.") from error
    marked = text.startswith("\ufeff") or encoding == "utf-16"
    text = text.removeprefix("\ufeff")
    if encoding == "utf-16":
        encoding = "utf-16-be" if data.startswith(codecs.BOM_UTF16_BE) else "utf-16-le"
    if not encoding.startswith("utf") and (found := _NOT_ASCII.search(text)):
        report.add([_old_encoding(text, found.start(), path)])
    return Decoded(text, encoding, marked)


def tidy(text: str) -> str:
    """The text with single spaces, and none at the ends. A lone no-break space was meant, and stays."""
    if text.isascii():
        return " ".join(text.split())
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).strip()
    return _SPACES.sub(lambda spaces: NO_BREAK if spaces[0] in _UNBREAKING else " ", text)


def tidy_lines(text: str) -> str:
    return "\n".join(map(tidy, text.splitlines())).strip()


def tidy_indented(text: str) -> str:
    """Like `tidy_lines`, but each line keeps the spaces before it."""
    lines = (line.expandtabs(4) for line in text.splitlines())
    return "\n".join((line[: len(line) - len(line.lstrip(" "))] + tidy(line)).rstrip() for line in lines).strip("\n")


def bare(text: str) -> str:
    """A value that is not for printing: with plain spaces, and without a word processor's quotation marks."""
    return tidy(text).replace(NO_BREAK, " ").strip("“”„‘’«» ")


def _old_encoding(text: str, at: int, path: Path) -> Problem:
    """No program can tell one country's old encoding from another's, so the user is shown what we made of it."""
    name = _FIELD_ENDS.split(text[max(at - 40, 0) : at])[-1] + _FIELD_ENDS.split(text[at : at + 40])[0]
    message = f'This file is not Unicode, so it was read as Western European text: "{name.strip()}", for example.'
    fix = 'if that is not what you typed, save it again as UTF-8; in Excel the type is "CSV UTF-8".'
    return warning(Code.OLD_ENCODING, Place(str(path), text.count("\n", 0, at) + 1), message, fix)


def is_code_fence(line: str) -> bool:
    """A chat or a forum puts one above and below a file's text, and they get copied with it."""
    return bool(re.fullmatch(r"```+(csv|tsv|text|ya?ml)?", line.strip(), re.IGNORECASE))
