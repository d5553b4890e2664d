"""The columns of a roster or a sign-up sheet, which has either a row for each lancer or a row for each team."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence

from pigtickler.core import limits
from pigtickler.core.matching import folded, team_key
from pigtickler.formats.match.lancers import MOST_LANCERS, RosterRow
from pigtickler.formats.sheets import people
from pigtickler.formats.sheets.lancer_headings import (
    CAPTAIN,
    FIRST,
    LANCER,
    LAST,
    LOOSE,
    NAME_PARTS,
    PLACES,
    SUBSTITUTE,
    is_plural,
    name_claim,
    unexplained_words,
)
from pigtickler.storage.loader import StoredSeason
from pigtickler.storage.spreadsheets.columns import STATUS, Claim, Column, Doubt, Stated, Vocabulary, stem, word_set

NAMING = ("name", *NAME_PARTS)
_FIXED_WORDS = ("role", "star", "mount", "first_round")
# A column with one of these words is about the team, or about somebody who does not ride.
_NOT_A_LANCER = word_set(
    "manager coach contact organiser organizer secretary sponsor nickname town city county country region club school "
    "venue ground pub colour color colours colors motto shirt size diet dietary division how why when where"
)
_FEWEST_OF_A_SQUAD = 3  # columns of whole names, under headings that we do not know


class LancerColumns(Vocabulary):
    phrases = {  # noqa: RUF012
        **{key: [] for key in (*RosterRow.keys, *NAME_PARTS)},
        "name": ["lancer", "lancer name", "full name", "your name", "player name", "rider", "member"],
        "team": ["team name", "your team", "name of team"],
        STATUS: ["entry status", "team status", "registration status", "booking status"],
    }
    shared = PLACES
    text = ("team", *NAMING, *PLACES, "player", "formerly")
    titled = "team"

    def __init__(self, stated: Stated, season: StoredSeason | None, is_sign_up: bool) -> None:
        super().__init__(stated, season)
        self.required = ["team"] if is_sign_up else ["name"]
        self.details = [STATUS] if is_sign_up else [STATUS, "team"]

    @property
    def only_warns(self) -> bool:
        return self.season is not None

    def claim_of(self, heading: str, index: int) -> Claim | None:
        return super().claim_of(heading, index) or name_claim(heading, index)

    def provides(self, meanings: Collection[str]) -> Collection[str]:
        return {*meanings, *(NAMING if any(each in (*NAMING, *PLACES) for each in meanings) else ())}

    def title_as_cell(self, title: str, is_only_way: bool) -> str:
        return title if is_only_way else ""

    def most(self, meanings: Collection[str]) -> tuple[int, str]:
        return (limits.SPREADSHEET_ROWS, "rows") if "team" in meanings else MOST_LANCERS

    def fits(self, meaning: str, text: str) -> bool:
        return meaning == "team" or (meaning in _FIXED_WORDS and RosterRow.keys[meaning].value_type.accepts(text))

    def review(self, columns: Sequence[Column]) -> None:
        layout = Layout(columns)
        for column in layout.guessed("name", "player", *PLACES):
            _review_by_cells(column, layout)
        _review_loose_names(layout)
        if layout.has_a_row_for_each_team:
            _review_team_rows(layout)
        else:
            for column in layout.guessed(*PLACES):
                column.claim = None

    def doubts(self, columns: Sequence[Column]) -> Iterator[Doubt]:
        layout = Layout(columns)
        yield from _doubts_about_names(layout)
        if not (layout.filled("role") or layout.having(SUBSTITUTE)):
            for column in columns:
                is_free = column.is_unexplained or (column.meaning == STATUS and not column.is_stated)
                if is_free and _changes_roles(column, layout):
                    yield Doubt(column, "may say who starts", ["role"])
        if layout.having(*PLACES) or layout.has_one_row_a_team:
            yield from _doubts_about_team_rows(layout)


class Layout:
    """How a sheet's lancers are set out, by its columns' claims as they now stand."""

    def __init__(self, columns: Sequence[Column]) -> None:
        self.columns = columns
        teams = min(self.filled("team"), key=lambda column: column.claim.rank if column.claim else 0, default=None)
        self.teams = {row: team_key(text) for row, text in teams.cells.items()} if teams else {}
        self.rows_a_team = Counter(self.teams.values())

    def having(self, *meanings: str) -> list[Column]:
        return [column for column in self.columns if column.meaning in meanings]

    def filled(self, *meanings: str) -> list[Column]:
        return [column for column in self.having(*meanings) if column.cells]

    def guessed(self, *meanings: str) -> list[Column]:
        return [column for column in self.having(*meanings) if not column.is_stated]

    @property
    def has_one_row_a_team(self) -> bool:
        """At least half of the teams must have one row: the others may have sent the form twice."""
        return bool(self.teams) and 2 * list(self.rows_a_team.values()).count(1) >= len(self.rows_a_team)

    @property
    def has_a_row_for_each_team(self) -> bool:
        """A captain alone is only somebody to ring, and beside a row for each lancer so is any list of names."""
        places = [column for column in self.having(*PLACES) if column.is_stated or slot_of(column) != CAPTAIN]
        is_certain = any(column.is_stated or slot_of(column).isdecimal() for column in places if column.cells)
        return bool(places) and (is_certain or self.has_one_row_a_team or not self.filled(*NAMING))

    @property
    def lacks_a_first_lancer(self) -> bool:
        numbers = [int(slot) for column in self.having(*PLACES) if (slot := slot_of(column)).isdecimal()]
        return min(numbers, default=0) == 2 and not any(column.is_stated for column in self.having(*PLACES))

    def names_by_row(self, *meanings: str) -> dict[int, set[str]]:
        """The words of every name under these columns."""
        words: dict[int, set[str]] = defaultdict(set)
        for column in self.having(*meanings):
            for row, text in column.cells.items():
                words[row].update(folded(word) for name in people.names_in(text) for word in name.split())
        return words


def slot_of(column: Column) -> str:
    """A lancer's number; or, for a list of names, something that is not one."""
    return column.claim.slot.partition(" ")[0] if column.claim else ""


def _review_by_cells(column: Column, layout: Layout) -> None:
    texts, is_listed = column.cells.values(), not slot_of(column).isdecimal()
    is_exact = stem(column.heading) in ("name", "lancer") or column.heading.casefold() == "player"
    if column.meaning in PLACES and (is_listed or slot_of(column) == CAPTAIN):
        column.claim = column.claim if people.holds_words(texts) else None
    elif column.meaning in PLACES:
        return
    elif texts and not (is_exact or people.holds_words(texts)):  # as under "Member?" or "Players"
        column.claim = None
    elif is_plural(column.heading) and (column.meaning == "name" or not layout.filled("name", FIRST, LAST)[1:]):
        has_pairs = layout.has_one_row_a_team and any(people.names_in(text)[1:] for text in texts)
        is_beside_others = layout.has_one_row_a_team and layout.filled(*PLACES)
        if has_pairs or is_beside_others or any(map(people.is_plainly_several, texts)):
            column.claim = Claim(LANCER, f"+{column.index}")


def _review_loose_names(layout: Layout) -> None:
    """ "Child's first name" is the lancer's only if nothing else gives his name, and no other person has one."""
    loose = [column for column in layout.guessed(*NAME_PARTS) if column.claim and column.claim.rank >= LOOSE]
    filled = [column for column in loose if column.cells]
    sure = {column.meaning for column in layout.filled(*NAMING) if column not in loose}
    whose = {frozenset(unexplained_words(each.heading.partition("(")[0])) for each in layout.filled(*NAME_PARTS)}
    is_whole = {FIRST, LAST} <= sure | {column.meaning for column in filled}
    has_no_rival = not any(column.is_unexplained and _may_be_lancers(column, ()) for column in layout.columns)
    are_lancers = "name" not in sure and len(whose) == 1 and not layout.has_one_row_a_team
    for column in loose:
        if not (column.cells and are_lancers and (is_whole or has_no_rival)):
            column.claim = None


def _review_team_rows(layout: Layout) -> None:
    """With the lancers numbered from 2, the first is whoever filled in the form. Nothing else is about one lancer."""
    is_first = layout.lacks_a_first_lancer
    for column in layout.having(*(set(LancerColumns.phrases) - {"team", STATUS})):
        assert column.claim
        if column.meaning in NAMING and (is_first or column.is_stated):
            part = column.meaning if column.meaning in NAME_PARTS else ""
            column.claim = column.claim._replace(meaning=LANCER, slot=f"{CAPTAIN} {part}".strip())
        else:
            column.claim = None


def _doubts_about_names(layout: Layout) -> Iterator[Doubt]:
    """A whole name and its parts have to agree, and a part that is not surely his is not joined to it."""
    wholes, parts = layout.filled("name"), layout.names_by_row(*NAME_PARTS)
    for whole in wholes if layout.filled(FIRST) and layout.filled(LAST) else ():
        words = layout.names_by_row("name")
        rows = [row for row in whole.cells if row in parts and words[row].isdisjoint(parts[row])]
        if rows and not whole.is_stated:
            yield Doubt(whole, "has other names than the first and last names beside it", ["name"], rows)
    halves = [each for each in layout.filled(*NAMING) if not any(" " in text for text in each.cells.values())]
    is_half = len(halves) == len(layout.filled(*NAMING)) == 1
    for column in (each for each in layout.columns if each.is_unexplained and is_half):
        claim = name_claim(column.heading, column.index)
        if claim and claim.rank >= LOOSE and claim.meaning != halves[0].meaning:
            yield Doubt(column, "may be a part of each lancer's name", [claim.meaning])


def _changes_roles(column: Column, layout: Layout) -> bool:
    """Whether it is filled as `role` would be, and has any but the first half of a team starting."""
    if not all(RosterRow.keys["role"].value_type.accepts(text) for text in set(column.cells.values())):
        return False
    starts = defaultdict(list)
    for row, text in column.cells.items():
        starts[layout.teams.get(row)].append(text.casefold().startswith("start"))
    return any(each != [index < len(each) / 2 for index in range(len(each))] for each in starts.values())


def _doubts_about_team_rows(layout: Layout) -> Iterator[Doubt]:
    read = layout.filled(*PLACES, *NAMING)
    known = layout.names_by_row(*PLACES, *NAMING)
    models = [name for column in read for text in column.cells.values() for name in people.names_in(text)]
    are_split = any(column.meaning in NAME_PARTS or " " in column.claim.slot for column in read if column.claim)

    def strangers_in(column: Column) -> list[int]:
        """The rows in which it names somebody who is not among the lancers already."""
        names = ((row, name) for row, text in column.cells.items() for name in people.plain_names(text))
        return [row for row, name in names if not known[row].issuperset(map(folded, name.split()))]

    def may_be_lancers(column: Column) -> bool:
        is_ruled_out = not (layout.lacks_a_first_lancer or _NOT_A_LANCER.isdisjoint(column.words))
        is_claimed = name_claim(column.heading, column.index) is not None
        return not is_ruled_out and _may_be_lancers(column, () if are_split or is_claimed else models)

    others = [column for column in layout.columns if column.is_unexplained and may_be_lancers(column)]
    numbered = [column for column in others if any(word.isdecimal() for word in column.words)]
    whole = [column for column in others if _may_be_lancers(column, ["Whole Name"])]
    squad = numbered if numbered[1:] else whole if len(whole) >= _FEWEST_OF_A_SQUAD else []
    for column in others:
        has_several = any(_is_a_list(text) for text in column.cells.values())
        if (read or has_several or column in squad) and (rows := strangers_in(column)):
            yield Doubt(column, "may hold lancers", PLACES, rows)
    for column in (each for each in (*read, *layout.filled("player")) if not each.is_stated):
        rows = [row for row, text in column.cells.items() if people.is_plainly_several(text)]
        if rows and not (column.claim and column.claim.slot.startswith("+")):
            yield Doubt(column, "may hold several lancers to a cell", PLACES, rows)


def _is_a_list(text: str) -> bool:
    names = people.names_in(text)
    return len(names) == len(people.plain_names(text)) and people.is_plainly_several(text)


def _may_be_lancers(column: Column, models: Sequence[str]) -> bool:
    """Whether it has names that differ from row to row, and are written as the `models` all are."""
    names = [name for text in column.cells.values() for name in people.plain_names(text)]
    if models and all(" " in model for model in models):
        names = [name for name in names if " " in name]
    if models and all(model.split()[-1][0].isupper() for model in models):
        names = [name for name in names if name.split()[-1][0].isupper()]
    return bool(names) and 2 * len(set(map(folded, names))) > len(column.cells)
