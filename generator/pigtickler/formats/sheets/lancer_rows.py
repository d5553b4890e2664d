"""Makes a row for each lancer, from names in two columns or from a whole team in one row."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from pigtickler.core.codes import Code
from pigtickler.core.matching import folded
from pigtickler.core.problems import Place, Report, refusal
from pigtickler.core.words import shortened
from pigtickler.formats.sheets import people
from pigtickler.formats.sheets.lancer_headings import (
    CAPTAIN,
    FIRST,
    LANCER,
    LAST,
    MIDDLE,
    NAME_PARTS,
    PLACES,
    STARTER,
    SUBSTITUTE,
)
from pigtickler.storage.nodes import Pairs, Scalar
from pigtickler.storage.spreadsheets.columns import STATUS
from pigtickler.storage.spreadsheets.csv_text import as_cell
from pigtickler.storage.spreadsheets.rows import Sheet, Spreadsheet
from pigtickler.storage.text import tidy


class _Entry(NamedTuple):
    """A lancer in a row that has his whole team."""

    name: Scalar
    place: str  # lancer, starter or substitute
    slot: str


def lancer_rows(sheet: Sheet, report: Report) -> Iterator[Pairs]:
    """Makes a row for each lancer, with his whole name under `name`."""
    places = {column.meaning for column in sheet.columns}.intersection(PLACES)
    for row in sheet.rows:
        cells = _cells_of(row)
        if not places:
            own = {part: cells.pop(part) for part in (*NAME_PARTS, "name") if part in cells}
            yield _row(cells | _named(own), row.place)
            continue
        team = {name: cells[name] for name in cells.keys() & {"team"}}
        entries = _once_each(list(_entries(cells, report)))
        for entry, role in zip(entries, _roles(entries, places), strict=True):
            roles = {"role": Scalar(role, entry.name.place)} if role else {}
            yield _row(team | {"name": entry.name} | roles, entry.name.place)
        if not entries:
            yield _row(team, row.place)


def renamed_cells(spreadsheet: Spreadsheet, place: Place, old: str, new: str) -> dict[str, str]:
    """What to write, by column, to change the name that is at this place. Its last word is the surname."""
    [row] = [each for each in spreadsheet.rows if each.place == place.row]
    [sheet] = [each for each in spreadsheet.sheets if each.place.sheet == place.sheet]
    cells, changed = _cells_of(row), {}
    for (_, slot), keys in _by_lancer(list(sheet.header.columns.values())).items():
        parts = {part: cells[key] for part, key in keys.items() if key in cells}
        if slot.startswith("+") and parts and old in (names := people.names_in(parts["name"].text)):
            if people.names_in(new) != [new]:
                message = f"{new} would be read as more than one name, in a cell that has several."
                raise refusal(Code.BAD_VALUE, place, message, "choose another, or give each lancer a column.")
            changed[keys["name"]] = ", ".join(new if name == old else name for name in names)
        elif parts and tidy(_named(parts)["name"].text) == old:
            is_his = slot == CAPTAIN or any(cell.place == place for cell in parts.values())
            changed |= {keys[part]: text for part, text in _in_parts(new, keys).items() if is_his}
    return {column: as_cell(text) for column, text in changed.items()}


def _in_parts(name: str, parts: Mapping[str, object]) -> dict[str, str]:
    before, _, surname = name.rpartition(" ")
    texts = {FIRST: before or surname, MIDDLE: "", LAST: before and surname}
    missing = [part for part in (FIRST, LAST) if part not in parts]
    texts["name"] = texts[missing[0]] if len(missing) == 1 else name
    if "name" not in parts and len(missing) == 1:
        return {part: name for part in (FIRST, LAST) if part in parts}
    return {part: texts[part] for part in parts}


def _cells_of(row: Pairs) -> dict[str, Scalar]:
    return {key.text: cell for key, cell in row.without(STATUS).pairs if isinstance(cell, Scalar)}


def _by_lancer(keys: Sequence[str]) -> dict[tuple[str, str], dict[str, str]]:
    """The columns of each place and slot, by the part of the name that they hold."""
    lancers: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    for key in keys:
        meaning, slot, part, *_ = *key.split(), "", ""
        if meaning in PLACES:
            lancers[meaning, slot][part or "name"] = key
        elif meaning in (*NAME_PARTS, "name"):
            lancers["", ""][meaning] = key
    return lancers


def _entries(cells: Mapping[str, Scalar], report: Report) -> Iterator[_Entry]:
    """A row's lancers, in the order of their columns' numbers. A column with no number follows the one to its left."""
    lancers, order, number = _by_lancer(list(cells)), {}, -1
    for position, (place, slot) in enumerate(lancers):
        number = int(slot) if slot.isdecimal() else number
        order[place, slot] = PLACES.index(place) if place == SUBSTITUTE else 0, number, position
    for place, slot in sorted(lancers, key=order.__getitem__):
        cell = _named({part: cells[key] for part, key in lancers[place, slot].items()})["name"]
        is_a_list = slot.startswith("+") and not cell.broken
        if is_a_list and people.may_be_surnames_first(cell.text):
            message = f'"{shortened(tidy(cell.text))}" may have a comma between names, or within each.'
            report.error(Code.BAD_VALUE, cell.place, message, "write each name with no comma in it, as Ada Quill.")
        names = people.names_in(cell.text) if is_a_list else [cell.text]
        yield from (_Entry(cell._replace(text=name), place, slot) for name in names if not people.is_nobody(name))


def _once_each(entries: Sequence[_Entry]) -> list[_Entry]:
    """A captain, or a man in a list, may be named again in another column. The one that says most about him stays."""

    def is_repeat(entry: _Entry, other: _Entry) -> bool:
        words, others = (set(map(folded, each.name.text.split())) for each in (entry, other))
        if entry.slot == CAPTAIN:
            return words <= others or others <= words
        is_listed = entry.slot.startswith("+") or other.slot.startswith("+")
        return is_listed and words == others and other.slot != CAPTAIN and says(entry) < says(other)

    def says(entry: _Entry) -> tuple[bool, bool, int]:
        return entry.place != LANCER, entry.slot.isdecimal(), -entry.name.place.column

    by_word = defaultdict(list)
    for entry in entries:
        for word in set(map(folded, entry.name.text.split())):
            by_word[word].append(entry)

    def others_like(entry: _Entry) -> Iterator[_Entry]:
        alike = (other for word in entry.name.text.split() for other in by_word[folded(word)])
        return (other for other in alike if other.name.place != entry.name.place)

    return [entry for entry in entries if not any(is_repeat(entry, other) for other in others_like(entry))]


def _roles(entries: Sequence[_Entry], places: set[str]) -> list[str]:
    """Beside a column of substitutes, the others all start. With none, at least the first half do."""
    if SUBSTITUTE in places:
        return [SUBSTITUTE if entry.place == SUBSTITUTE else STARTER for entry in entries]
    if STARTER not in places:
        return [""] * len(entries)
    ranked = sorted(entries, key=lambda entry: entry.place != STARTER)
    starters = ranked[: (len(entries) + 1) // 2]
    return [STARTER if entry.place == STARTER or entry in starters else SUBSTITUTE for entry in entries]


def _named(parts: Mapping[str, Scalar]) -> dict[str, Scalar]:
    """Beside one half of a name, a column headed just "name" is the other half, unless it has the whole."""
    halves, whole = [parts[part] for part in NAME_PARTS if part in parts], parts.get("name")
    if whole and ({FIRST, LAST} <= parts.keys() or all(half.text in whole.text for half in halves)):
        halves = [whole]
    elif whole:
        halves.insert(len(halves) if FIRST in parts else 0, whole)
    broken = next((half for half in halves if half.broken), None)
    return {"name": broken or halves[0]._replace(text=" ".join(half.text for half in halves))} if halves else {}


def _row(cells: Mapping[str, Scalar], place: Place) -> Pairs:
    return Pairs([(Scalar(name, cell.place), cell) for name, cell in cells.items()], place)
