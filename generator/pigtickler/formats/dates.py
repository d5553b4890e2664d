"""Dates as people write them. One that could be two different days is refused."""

import re
from contextlib import suppress
from datetime import date
from itertools import permutations

from pigtickler.core.codes import Code
from pigtickler.core.problems import refusal
from pigtickler.core.words import MONTHS, listed, long_date
from pigtickler.formats.scalars import scalar
from pigtickler.formats.shapes import mistake
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import Scalar

_CLOCK = re.compile(r"[t ]\d\d?:\d\d.*")
_FILLER = re.compile(r"st|nd|rd|th|of|the|(mon|tue|wed|thu|fri|sat|sun)[a-z]*")


@scalar("a date", {"type": "string"})
def DATE(node: Scalar, loader: Loader) -> date:  # noqa: N802
    days = days_meant(node.text[:100])
    if len(days) > 1:
        message = f"The date {node.text} is ambiguous: it could be {listed(map(long_date, days), 'or')}."
        raise refusal(Code.BAD_VALUE, node.place, message, f"write {listed(days, 'or')}.")
    if not days:
        raise mistake(node, "a date", "write a real day with its full year, as 2027-01-12 or 12 January 2027.")
    return days[0]


def days_meant(text: str) -> list[date]:
    tokens = re.findall(r"\d+|[^\W\d]+", _CLOCK.sub("", text.casefold()))
    words = [token for token in tokens if not token.isdecimal() and not _FILLER.fullmatch(token)]
    months = [
        n for word in words for n, name in enumerate(MONTHS, 1) if len(word) > 2 and name.lower().startswith(word)
    ]
    figures = [token for token in tokens if token.isdecimal()]
    years = [int(token) for token in figures if len(token) == 4 and token < "3000"]
    small = [int(token) for token in figures if len(token) <= 2]
    if len(years) != 1 or len(months) != len(words) or len(months + small) != 2 or len(figures) != len(small) + 1:
        return []
    in_order = months or len(tokens[0]) == 4
    found = set()
    for month, day in [months + small] if in_order else permutations(small):
        with suppress(ValueError):
            found.add(date(years[0], month, day))
    return sorted(found)
