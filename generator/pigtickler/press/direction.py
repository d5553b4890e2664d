"""Which way each character runs: Unicode's bidirectional algorithm, without its explicit controls.

A level is even for left to right and odd for right to left, and higher the more deeply it is embedded.
"""

import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import TypeVar

T = TypeVar("T")

_CLASSES = {"L": "L", "R": "R", "AL": "R", "EN": "9", "AN": "9"}
_WITHIN_A_NUMBER = ("CS", "ES", "ET")


def levels(text: str) -> list[int]:
    """The text as a whole runs as most of its letters do, so that a name cannot turn a sentence round."""
    classes = _classes(text)
    if "R" not in classes:
        return [0] * len(text)
    base = "R" if classes.count("R") > classes.count("L") else "L"
    runs = [(kind, len(list(run))) for kind, run in groupby(classes)]
    sides, last_letter = [], base  # a number leans as the letter before it does
    for kind, _ in runs:
        last_letter = kind if kind in "LR" else last_letter
        sides.append(last_letter)
    found = []
    for index, (kind, length) in enumerate(runs):
        side = sides[index]
        if kind == " " and side != (sides[index + 1] if index + 1 < len(runs) else base):
            side = base
        if side == "R":
            found += [2 if kind == "9" else 1] * length
        else:
            found += [2 if base == "R" else 0] * length
    return found


def left_to_right(runs: Sequence[tuple[int, T]]) -> list[T]:
    """The runs of one line, each given after its level, in the order in which they are seen."""
    ordered = list(runs)
    for level in (2, 1):
        ordered = _turned_round(ordered, level)
    return [run for _, run in ordered]


def _turned_round(runs: Sequence[tuple[int, T]], level: int) -> list[tuple[int, T]]:
    stretches = ((deep, list(each)) for deep, each in groupby(runs, lambda run: run[0] >= level))
    return [run for deep, stretch in stretches for run in (reversed(stretch) if deep else stretch)]


def _classes(text: str) -> str:
    """L or R for a letter, 9 for part of a number, and a space for all else."""
    classes: list[str] = []
    for index, character in enumerate(text):
        kind, before = unicodedata.bidirectional(character), classes[-1] if classes else " "
        is_in_number = kind in _WITHIN_A_NUMBER and before == "9" and text[index + 1 : index + 2].isdigit()
        classes.append(before if kind in ("NSM", "BN") or is_in_number else _CLASSES.get(kind, " "))
    return "".join(classes)
