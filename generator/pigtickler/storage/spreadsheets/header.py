"""Finds a sheet's header, which may have titles above it."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from pigtickler.storage.spreadsheets.columns import Column, Vocabulary
from pigtickler.storage.spreadsheets.csv_text import Cells

HEADER_WITHIN = 200  # rows


class Header(NamedTuple):
    number: int  # of its row, from 1
    cells: Sequence[str]
    columns: dict[int, str]  # the keys of those that are read, by position
    missing: list[str]
    merit: tuple[int, int, int] = (0, 0, 0)

    @classmethod
    def of(cls, number: int, cells: Sequence[str], columns: Sequence[Column], vocabulary: Vocabulary) -> "Header":
        meanings = {column.meaning for column in columns if column.claim}
        missing = [name for name in vocabulary.required if name not in vocabulary.provides(meanings)]
        keys = {column.index: column.claim.key for column in columns if column.claim}
        return cls(number, cells, keys, missing, (-len(missing), len(meanings), len(keys)))


def find_header(sheet: Cells, vocabulary: Vocabulary) -> Header:
    """The first of the rows that look most like one."""

    def as_header(number: int, cells: Sequence[str]) -> Header:
        columns = [vocabulary.column(index, cell) for index, cell in enumerate(cells) if cell]
        return Header.of(number, cells, columns, vocabulary)

    rows = (as_header(*row) for row in enumerate(islice(sheet, HEADER_WITHIN), 1))
    return max(rows, key=lambda row: row.merit, default=as_header(1, []))
