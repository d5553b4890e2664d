"""A table as plain text, for whatever shows it."""

from collections.abc import Sequence
from typing import NamedTuple


class Heading(NamedTuple):
    title: str = ""
    numeric: bool = False


class TextTable(NamedTuple):
    title: str
    headings: Sequence[Heading]
    rows: Sequence[Sequence[str]]
