"""Tells from a cell's shape whether it may hold people's names, and how many."""

import re
from collections.abc import Iterable

from pigtickler.storage.nodes import keyword
from pigtickler.storage.spreadsheets.columns import word_set
from pigtickler.storage.text import tidy

_BETWEEN = re.compile(r"[;\n]|,(?! ?(?:[JS]n?r|I{2,3}|Esq)\b)|(?<=\s)(?:and|&)(?=\s)")
_BULLET = re.compile(r"^(\d+[.)]|[-•*]) ")
_CONTACT = re.compile(r"\S+@\S+|\+?\d[\d ]*|[()<>\[\]]")
_NOBODY = word_set("none nobody n/a na nil — .")
_ANSWERS = word_set("yes no y n x true false maybe")
_MOST_WORDS = 5


def is_nobody(text: str) -> bool:
    return not (word := keyword(text)) or (word in _NOBODY and text != "Na")


def names_in(text: str) -> list[str]:
    parts = (_BULLET.sub("", tidy(part)) for part in _BETWEEN.split(text))
    return [part for part in parts if not is_nobody(part)]


def is_plainly_several(text: str) -> bool:
    """Unlike "Ashby, Al" and "Ashby, the Bold", which may each be one man."""
    names = names_in(text)
    are_alike = len({name[0].isupper() for name in names}) == 1
    return len(names) > 1 and are_alike and (len(names) > 2 or all(" " in name for name in names))


def may_be_surnames_first(text: str) -> bool:
    """Whether a cell is like "Ashby, Al; Blythe, Bo", which may be two men or four."""
    groups = [names_in(group) for group in re.split(r"[;\n]", text) if group.strip()]
    return len(groups) > 1 and all(len(group) == 2 and " " not in group[0] for group in groups)


def holds_words(texts: Iterable[str]) -> bool:
    """Whether a column has more than figures, ticks and answers of yes or no."""
    return any(keyword(text) not in _ANSWERS and any(map(str.isalpha, text)) for text in texts)


def plain_names(text: str) -> list[str]:
    """The parts of a cell that are shaped like a name, once any address or telephone number is taken off."""
    names = (tidy(_CONTACT.sub("", name)) for name in names_in(text))
    return [name for name in names if holds_words([name]) and len(name.split()) <= _MOST_WORDS and ":" not in name]
