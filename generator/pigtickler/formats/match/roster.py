"""Lancers in a spreadsheet: one team's roster, or a sign-up sheet with a `team` column."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.matching import nearest, team_key
from pigtickler.core.problems import Problem, refusal
from pigtickler.core.words import listed, shortened
from pigtickler.formats.match.lancers import MOST_LANCERS, LancerShape
from pigtickler.formats.scalars import FILE, choice
from pigtickler.formats.shapes import Key, ValueType
from pigtickler.storage.loader import FileReference, Loader
from pigtickler.storage.nodes import Pairs, Scalar
from pigtickler.storage.text import tidy

_HEADINGS = {
    "team": ["team name", "your team", "name of team"],
    "name": ["lancer", "lancer name", "full name", "your name", "what is your name?", "player name", "rider", "member"],
}
_FIXED_WORDS = ("role", "star", "mount", "first_round")
_ROLES = {"starter": "starters", "substitute": "substitutes"}


class RosterRow(LancerShape):
    role = Key(
        choice(_ROLES, {f"{word}s": _ROLES[word] for word in _ROLES} | {"sub": "substitutes"}), "starter or substitute."
    )


class Roster:
    def __init__(self, file: FileReference, loader: Loader, sign_up: bool = False) -> None:
        from pigtickler.formats.match.name_columns import lancer_rows, part_of_name
        from pigtickler.storage.spreadsheets.header import Columns
        from pigtickler.storage.spreadsheets.rows import read_spreadsheet, require_apart

        names, required = ([*RosterRow.keys, "team"], ["team"]) if sign_up else (list(RosterRow.keys), ["name"])
        titled = ("team", lambda title, is_only_way: title if is_only_way else "")
        optional = [] if sign_up else ["team"]
        columns = Columns(names, required, _most, _fits, titled, optional, _HEADINGS, split=("name", part_of_name))
        self.file, self.spreadsheet = file, read_spreadsheet(file, loader, columns)
        require_apart(self.spreadsheet, "team", _team_of, loader.report)
        self._rows = list(lancer_rows(self.spreadsheet))

    @cached_property
    def by_team(self) -> dict[str, list[Pairs]]:
        """The rows under each team's folded name. Those with none are under the empty name."""
        teams = defaultdict(list)
        for row in self._rows:
            teams[team_key(_team_of(row))].append(row)
        return dict(teams)

    def require_names(self) -> None:
        """Several rows to a team are its lancers, so other text beside them may well be their names."""
        not_names = {*RosterRow.keys, "team", "captain"} - {"name"}
        for sheet in self.spreadsheet.sheets:
            teams = {team_key(_team_of(row)) for row in sheet.rows}
            if sheet.passed_over and not_names >= {*sheet.header.columns.values()} and len(sheet.rows) > len(teams):
                headings = {
                    index: f'"{shortened(tidy(cell))}"' for index, cell in enumerate(sheet.header.cells) if cell
                }
                others = [headings.get(index, f"column {index + 1}") for index in sorted(sheet.passed_over)]
                message = f"No column gives the lancers' names. Not read: {listed(others[:12])}."
                fix = "head the one with the names name; or, if they have none, add an empty column headed name."
                raise refusal(Code.NO_NAMES, sheet.place, message, fix)

    def lancers(self, names: Sequence[str], loader: Loader) -> list[RosterRow]:
        """Those of a team, by its name or a former one. A `team` column with one team at most is the user's own."""
        team = next((name for name in names if team_key(name) in self.by_team), names[0])
        rows = self.by_team.get(team_key(team)) if team else None
        named = [_team_of(each[0]) for key, each in self.by_team.items() if key]
        if team and not rows and named[1:]:
            others = listed([*named[:4], "others"] if named[4:] else named)
            message = f"{self.file.path.name} has lancers of {others}, and none of {team}."
            fix = "spell its name the same in both files; or, to take every lancer, rename the team column."
            raise refusal(Code.OTHER_TEAM, self.file.place, message, fix)
        if rows:
            loader.report.add(self._left_out(team))
        rows = rows or self._rows
        limits.enforce(len(rows), *MOST_LANCERS, self.file.place)
        return [RosterRow.read(lancer, loader) for row in rows if (lancer := row.without("team")).pairs]

    def _left_out(self, team: str) -> Iterator[Problem]:
        """One lancer alone under nearly this team's name is more likely a slip than a team."""
        own = team_key(team)
        for row in self.by_team.get("", ()):
            yield Problem(
                Code.OTHER_TEAM, row.place, "This lancer has no team.", "fill in the team column, or delete the row."
            )
        for key, rows in self.by_team.items():
            if (
                key not in (own, "")
                and len(rows) == 1 < len(self.by_team[own])
                and nearest(key[:80], [own], likeness=0.75)
            ):
                message = f"This lancer is the only one of his team, whose name is nearly {team}."
                yield Problem(Code.OTHER_TEAM, rows[0].place, message, f"did you mean {team}?")


def _team_of(row: Pairs) -> str:
    cell = row.get("team")
    return cell.text if isinstance(cell, Scalar) and not cell.broken else ""


def _fits(column: str, text: str) -> bool:
    return column == "team" or (column in _FIXED_WORDS and RosterRow.keys[column].value_type.accepts(text))


def _most(columns: Collection[str]) -> tuple[int, str]:
    return (limits.SPREADSHEET_ROWS, "rows") if "team" in columns else MOST_LANCERS


ROSTER = ValueType(lambda node, loader: Roster(FILE.read(node, loader), loader), FILE.schema)
