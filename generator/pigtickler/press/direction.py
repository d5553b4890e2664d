"""Which way each character runs: Unicode's bidirectional algorithm (UAX 9), by python-bidi.

A level is even for left to right and odd for right to left, and higher the more deeply it is embedded.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import TypeVar

T = TypeVar("T")


def levels(text: str) -> list[int]:
    """The text as a whole runs as most of its letters do, so that a name cannot turn a sentence round."""
    from bidi import get_display

    classes = Counter(map(unicodedata.bidirectional, text))
    # The library gives the levels only in this account of its work, and has one for each byte of UTF-8.
    account = get_display(text, base_dir="R" if classes["R"] + classes["AL"] > classes["L"] else "L", debug=True)
    by_byte = re.findall(r"\d+", str(account).rpartition("levels: [")[2].partition("]")[0])
    return [int(by_byte[end - 1]) for end in accumulate(len(character.encode()) for character in text)]


def left_to_right(runs: Sequence[tuple[int, T]]) -> list[T]:
    """The runs of one line, each given after its level, in the order in which they are seen."""
    ordered = list(runs)
    for level in range(max((level for level, _ in runs), default=0), 0, -1):
        ordered = _turned_round(ordered, level)
    return [run for _, run in ordered]


def _turned_round(runs: Sequence[tuple[int, T]], level: int) -> list[tuple[int, T]]:
    stretches = ((deep, list(each)) for deep, each in groupby(runs, lambda run: run[0] >= level))
    return [run for deep, stretch in stretches for run in (reversed(stretch) if deep else stretch)]
