"""Finds the columns that we read, under whatever headings they were given."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from pigtickler.core.codes import Code
from pigtickler.core.matching import nearest
from pigtickler.core.problems import Place, Problem, ProblemError, Severity, refusal
from pigtickler.core.words import listed
from pigtickler.storage.nodes import keyword
from pigtickler.storage.spreadsheets.csv_text import Cells
from pigtickler.storage.text import tidy

HEADER_WITHIN = 200  # rows


class Columns(NamedTuple):
    """`optional` ones may be given twice, and say nothing of whether a row is there."""

    names: Sequence[str]
    required: Sequence[str]
    most: Callable[[Collection[str]], tuple[int, str]]  # from the columns found: the limit on rows, and what they are
    fits: Callable[[str, str], bool]  # whether a text could only be meant for a column, given by its name
    titled: tuple[str, Callable[[str, bool], str]]  # a column, and what a sheet's name says of it
    optional: Sequence[str] = ()
    also: Mapping[str, Sequence[str]] | None = None  # other headings for a column, the likeliest first
    combined: tuple[str, Sequence[str]] | None = None  # one column that is read only in the absence of some others
    split: tuple[str, Callable[[str], str | None]] | None = None  # a column, and the part of it that a heading names

    @property
    def headings(self) -> set[str]:
        others = (heading for each in (self.also or {}).values() for heading in each)
        return set(map(stem, [*self.names, *self.optional, *others, self.combined[0] if self.combined else ""])) - {""}


class Header(NamedTuple):
    number: int  # of its row, from 1
    cells: Sequence[str]
    columns: dict[int, str]  # the known ones, by position
    missing: list[str]
    merit: tuple[int, int] = (0, 0)


def find_header(sheet: Cells, columns: Columns) -> Header:
    """The row that looks most like one."""
    known, rows = columns.headings, enumerate(islice(sheet, HEADER_WITHIN), 1)

    def is_heading(cell: str) -> bool:
        return stem(cell) in known or bool(columns.split and columns.split[1](cell))

    likely = (
        _as_header(number, cells, columns) for number, cells in rows if number == 1 or any(map(is_heading, cells))
    )
    return max(likely, key=lambda row: row.merit, default=_as_header(1, [], columns))


@lru_cache(maxsize=512)
def stem(heading: str) -> str:
    return keyword(tidy(heading[:100])).removesuffix("s").rstrip(".#")


def check_header(header: Header, columns: Columns, place: Place) -> None:
    if header.missing:
        message = f"No column is headed {listed(header.missing, 'or')}."
        fix = f"head the columns {', '.join(columns.required)}, above the data."
        raise ProblemError(*misspelt(header, {}, columns, place), Problem(Code.MISSING_KEY, place, message, fix))
    if twice := next((name for name, times in Counter(header.columns.values()).items() if times > 1), None):
        raise refusal(Code.DUPLICATE_KEY, place, f"Two columns are headed {twice}.", "rename or delete one.")


def misspelt(header: Header, passed_over: Mapping[int, set[str]], columns: Columns, place: Place) -> Iterator[Problem]:
    """Other columns are the user's own. One that is headed nearly as ours, and filled as ours, changes the result."""
    absent = [name for name in (*columns.names, *columns.optional) if name not in header.columns.values()]
    for index, cell in enumerate(header.cells):
        if cell and index not in header.columns and (meant := nearest(cell[:60], absent, likeness=0.75)):
            matters = any(columns.fits(meant, text) for text in passed_over.get(index, ()))
            message, fix = f'The column "{tidy(cell[:60])}" is not one that is read.', f"did you mean {meant}?"
            if matters or meant in columns.names:
                at, severity = place._replace(column=index + 1), Severity.ERROR if matters else Severity.WARNING
                yield Problem(Code.UNKNOWN_KEY, at, message, fix, severity, {"meant": meant})


def _as_header(number: int, cells: Sequence[str], columns: Columns) -> Header:
    positions = defaultdict(list)
    for index, cell in enumerate(cells):
        if cell:
            positions[stem(cell)].append(index)

    def where(name: str) -> list[int]:
        headings = (name, *(columns.also or {}).get(name, ()))
        return next((positions[word] for word in map(stem, headings) if word in positions), [])

    found = {name: where(name) for name in columns.names} | {name: where(name)[:1] for name in columns.optional}
    missing = [name for name in columns.required if not found[name]]
    if columns.combined:
        whole, parts = columns.combined
        if where(whole) and not any(found[part] for part in parts):
            found[whole] = where(whole)
            missing = [name for name in missing if name not in parts]
    known = {index: name for name, indexes in found.items() for index in indexes}
    distinct = set(known.values())
    if columns.split:
        whole, part_of = columns.split
        # "First name" is taken before "First name of an emergency contact".
        for index in sorted(set(range(len(cells))) - set(known), key=lambda index: (len(cells[index]), index)):
            if (part := part_of(cells[index])) and part not in known.values():
                known[index], missing = part, [name for name in missing if name != whole]
                distinct.add(whole)
    return Header(number, cells, dict(sorted(known.items())), missing, (-len(missing), len(distinct)))
