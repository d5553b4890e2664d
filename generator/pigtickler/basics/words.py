"""Small helpers for comparing what people type and for putting sentences together."""

import re
from collections.abc import Iterable
from datetime import date

MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip


def folded(name: str) -> str:
    """A name with letter case and spacing set aside."""
    return "".join(name.casefold().split())


def nearest(word: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    import difflib

    by_fold = {folded(candidate): candidate for candidate in known}
    typed = folded(word)
    # "subs" and "night.yaml" are the start of what was meant, and not much like the whole of it.
    longer = [candidate for candidate in by_fold if len(typed) > 3 and candidate.startswith(typed.removesuffix("s"))]
    close = difflib.get_close_matches(typed, longer or by_fold, n=1, cutoff=0 if longer else likeness)
    return by_fold[close[0]] if close else None


def suggestion(word: str, known: Iterable[str]) -> str:
    """The fix for a word that is not one of the known ones."""
    known = list(known)
    close = nearest(word, known)
    return f"did you mean {close}?" if close else f"use {listed(known, 'or')}."


def counted(count: float, noun: str, plural: str = "") -> str:
    return f"{count:g} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    *others, final = [str(item) for item in items] or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def slug(name: str) -> str:
    """A name for use in a file's name, which only its letters and digits reach."""
    return "-".join(re.findall(r"[^\W_]+", name.casefold().replace("’", "")))[:48].strip("-")


def long_date(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"
