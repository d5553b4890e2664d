"""Lancers' names as forms ask for them: in two columns, or a whole team's in one row."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache

from pigtickler.core.problems import Place
from pigtickler.storage.nodes import Pairs, Scalar
from pigtickler.storage.spreadsheets.csv_text import as_cell
from pigtickler.storage.spreadsheets.rows import Spreadsheet

_WORDS = {
    "first": "first given fore forename firstname christian vorname prénom prenom nombre voornaam",
    "middle": "middle",
    "last": "last family second surname lastname nachname nom apellido apellidos achternaam",
    "lancer": "lancer player rider member teammate name",
    "starter": "starter",
    "substitute": "substitute sub reserve",
}
_MEANINGS = {word: meaning for meaning, words in _WORDS.items() for word in words.split()}
_NAME_PARTS = ("first", "middle", "last")
_NEEDING_NAME = {"first", "given", "fore", "christian", "middle", "last", "family", "second"}  # unlike "first round"
_SMALL_WORDS = {"what", "is", "s", "your", "the", "of", "full", "please", "enter", "no", "team", "optional", "required"}
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


@lru_cache(maxsize=512)
def part_of_name(heading: str) -> str | None:
    """Such as "last" for Surname, "lancer 3" for Player 3, or "substitute 1 first"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=\d)(st|nd|rd|th)\b", " ", heading[:100])
    words = [word for word in re.findall(r"\d+|[^\W\d_]+", spaced.casefold()) if word not in _SMALL_WORDS]
    words = [
        "name" if word == "names" else str(_NUMBERS.index(word) + 1) if word in _NUMBERS else word for word in words
    ]
    if words in (["captain"], ["captain", "name"]):
        return "captain"
    numbers, others = [word for word in words if word.isdecimal()], [word for word in words if not word.isdecimal()]
    meanings = {_MEANINGS.get(word) for word in others}
    parts = [part for part in _NAME_PARTS if part in meanings]
    if numbers:
        role = next((role for role in ("substitute", "starter", "lancer") if role in meanings), None)
        is_a_place = role and len(numbers) == 1 and None not in meanings and len(parts) < 2
        return " ".join([role or "", numbers[0][:3], *parts]) if is_a_place else None
    is_a_name = len(parts) == 1 and (None not in meanings or "name" in others or not _NEEDING_NAME.intersection(others))
    return parts[0] if is_a_name and "team" not in spaced.casefold() else None


def lancer_rows(spreadsheet: Spreadsheet) -> Iterator[Pairs]:
    """One for each lancer, with his whole name under `name`. Beside columns of substitutes, the others are starters."""
    for sheet in spreadsheet.sheets:
        has_roles = any(column.startswith("substitute ") for column in sheet.header.columns.values())
        for row in sheet.rows:
            yield from _lancers_in(row, has_roles)


def _lancers_in(row: Pairs, has_roles: bool) -> list[Pairs]:
    cells = {key.text: cell for key, cell in row.pairs if isinstance(cell, Scalar)}
    places: dict[tuple[str, int], dict[str, Scalar]] = defaultdict(dict)
    for column in list(cells):
        role, _, rest = column.partition(" ")
        if rest:
            digits, _, part = rest.partition(" ")
            places[role, int(digits)][part or "name"] = cells.pop(column)
    captain = cells.pop("captain", None)
    own = {part: cells.pop(part) for part in (*_NAME_PARTS, "name") if part in cells}
    if not places:
        return [_row(cells | _named(own), row.place)]
    # With the players numbered from 2, the first is the captain, or whoever filled in the form.
    if (leader := {"name": captain} if captain else own) and min(number for _, number in places) == 2:
        places["lancer", 1] = leader
    rows = []
    for role, number in sorted(places, key=lambda place: (place[0] == "substitute", place[1])):
        named = _named(places[role, number])
        place = named["name"].place
        roles = {"role": Scalar(role.replace("lancer", "starter"), place)} if has_roles else {}
        rows.append(_row({name: cells[name] for name in cells.keys() & {"team"}} | named | roles, place))
    return rows


def name_in_columns(spreadsheet: Spreadsheet, place: Place, name: str) -> dict[str, str]:
    """What to write, by column, to change the name that begins at this place. Its last word is the surname."""
    [columns] = [sheet.header.columns for sheet in spreadsheet.sheets if sheet.place.sheet == place.sheet]
    whole = columns[place.column - 1]
    whole = whole.rpartition(" ")[0] if whole.rpartition(" ")[2] in _NAME_PARTS else whole
    named = {part: f"{whole} {part}".strip() if whole != "name" else part for part in _NAME_PARTS}
    parts = {part: column for part, column in named.items() if column in columns.values()}
    before, _, surname = name.rpartition(" ")
    texts = {"first": before or surname, "middle": "", "last": before and surname}
    cells = {column: texts[part] for part, column in parts.items()}
    if (whole or "name") in columns.values():
        missing = [part for part in ("first", "last") if part not in parts]
        cells[whole or "name"] = texts[missing[0]] if len(missing) == 1 else name
    return {column: as_cell(text) for column, text in cells.items()}


def _named(parts: Mapping[str, Scalar]) -> dict[str, Scalar]:
    """Beside one half of a name, a column headed just "name" is the other half, unless it has the whole."""
    halves, whole = [parts[part] for part in _NAME_PARTS if part in parts], parts.get("name")
    if whole and ({"first", "last"} <= parts.keys() or all(half.text in whole.text for half in halves)):
        halves = [whole]
    elif whole:
        halves.insert(len(halves) if "first" in parts else 0, whole)
    broken = next((half for half in halves if half.broken), None)
    return {"name": broken or halves[0]._replace(text=" ".join(half.text for half in halves))} if halves else {}


def _row(cells: Mapping[str, Scalar], place: Place) -> Pairs:
    return Pairs([(Scalar(name, cell.place), cell) for name, cell in cells.items()], place)
