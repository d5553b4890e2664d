"""Finds what a user meant by what he typed."""

from collections.abc import Iterable

from pigtickler.core.words import listed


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


def team_key(name: str) -> str:
    """A team's name as it is looked up from a spreadsheet, where apostrophes come straight or curly."""
    return folded(name).replace("’", "'")
