"""Small helpers for putting sentences together."""

import re
from collections.abc import Iterable
from datetime import date, time

from markupsafe import Markup, escape

MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip


def counted(count: float, noun: str, plural: str = "") -> str:
    return f"{count:g} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    *others, final = [str(item) for item in items] or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters alone."""
    return text[:1].upper() + text[1:]


def slug(name: str) -> str:
    """A name for use in a file's name, which only its letters and digits reach."""
    return "-".join(re.findall(r"[^\W_]+", name.casefold().replace("’", "")))[:48].strip("-")


def long_date(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"


def joined(between: str, parts: Iterable[str]) -> str:
    """The parts that are not empty. It is Markup if any of them is."""
    parts = list(filter(None, parts))
    return (escape(between) if any(isinstance(each, Markup) for each in parts) else between).join(parts)


def sentences(*parts: str) -> str:
    return joined(" ", parts)


def dotted(*parts: object) -> str:
    """The parts that are there, with a raised dot between them."""
    return joined(" · ", (part if isinstance(part, str) else str(part) for part in parts if part))


def shortened(text: str) -> str:
    return text if len(text) <= 60 else text[:57] + "..."


def quoted(argument: object) -> str:
    """An argument as it has to be typed in a command."""
    return f'"{argument}"' if " " in str(argument) else str(argument)


def without_blank_lines(text: str) -> str:
    return re.sub(r"\n+", "\n", text)


def clock(moment: time) -> str:
    return moment.isoformat("minutes")
