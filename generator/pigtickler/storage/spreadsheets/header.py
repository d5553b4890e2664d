"""Finds the columns that we read, under whatever headings they were given."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from pigtickler.core.codes import Code
from pigtickler.core.matching import nearest
from pigtickler.core.problems import Place, Problem, warning
from pigtickler.core.words import listed
from pigtickler.storage.nodes import keyword
from pigtickler.storage.spreadsheets.csv_text import Cells
from pigtickler.storage.text import tidy

HEADER_WITHIN = 200  # rows


class Columns(NamedTuple):
    """`lenient` ones may hold whatever the user likes, so nothing about them is ever an error."""

    names: Sequence[str]
    required: Sequence[str]
    most: Callable[[Collection[str]], tuple[int, str]]  # from the columns found: the limit on rows, and what they are
    lenient: Sequence[str] = ()
    also: Mapping[str, Sequence[str]] | None = None  # other headings for a column, the likeliest first
    combined: tuple[str, Sequence[str]] | None = None  # one column that is read only in the absence of some others

    @property
    def headings(self) -> set[str]:
        others = (heading for each in (self.also or {}).values() for heading in each)
        return set(map(stem, [*self.names, *self.lenient, *others, self.combined[0] if self.combined else ""])) - {""}


class Header(NamedTuple):
    number: int  # of its row, from 1
    cells: Sequence[str]
    columns: dict[int, str]  # the known ones, by position
    missing: list[str]

    @property
    def merit(self) -> tuple[int, int]:
        return -len(self.missing), len(set(self.columns.values()))


def find_header(sheet: Cells, columns: Columns) -> Header:
    """The row that looks most like one."""
    known, rows = columns.headings, enumerate(islice(sheet, HEADER_WITHIN), 1)
    likely = (_as_header(n, cells, columns) for n, cells in rows if n == 1 or not known.isdisjoint(map(stem, cells)))
    return max(likely, key=lambda row: row.merit, default=_as_header(1, [], columns))


@lru_cache(maxsize=512)
def stem(heading: str) -> str:
    return keyword(tidy(heading[:100])).removesuffix("s").rstrip(".#")


def header_problems(header: Header, columns: Columns, place: Place) -> Iterator[Problem]:
    found = list(header.columns.values())
    # Other columns are the user's own, but a misspelt `outcome` or `role` would quietly change the result.
    absent = [name for name in columns.names if name not in found]
    for index, cell in enumerate(header.cells):
        if cell and index not in header.columns and (meant := nearest(cell[:60], absent, likeness=0.75)):
            message, fix = f'The column "{tidy(cell[:60])}" is not one that is read.', f"did you mean {meant}?"
            yield warning(Code.UNKNOWN_KEY, place._replace(column=index + 1), message, fix)
    if header.missing:
        message = f"No column is headed {listed(header.missing, 'or')}."
        yield Problem(
            Code.MISSING_KEY, place, message, f"head the columns {', '.join(columns.required)}, above the data."
        )
    elif twice := next((name for name, times in Counter(found).items() if times > 1), None):
        yield Problem(Code.DUPLICATE_KEY, place, f"Two columns are headed {twice}.", "rename or delete one.")


def _as_header(number: int, cells: Sequence[str], columns: Columns) -> Header:
    positions = defaultdict(list)
    for index, cell in enumerate(cells):
        if cell:
            positions[stem(cell)].append(index)

    def where(name: str) -> list[int]:
        headings = (name, *(columns.also or {}).get(name, ()))
        return next((positions[word] for word in map(stem, headings) if word in positions), [])

    found = {name: where(name) for name in columns.names}
    found |= {name: where(name)[:1] for name in columns.lenient}
    missing = [name for name in columns.required if not found[name]]
    if columns.combined:
        whole, parts = columns.combined
        if where(whole) and not any(found[part] for part in parts):
            found[whole] = where(whole)
            missing = [name for name in missing if name not in parts]
    known = sorted((index, name) for name, indexes in found.items() for index in indexes)
    return Header(number, cells, dict(known), missing)
