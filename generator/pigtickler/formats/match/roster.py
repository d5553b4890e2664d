"""Lancers in a spreadsheet: one team's roster, or a sign-up sheet with a `team` column."""

from collections import defaultdict
from collections.abc import Collection
from functools import cached_property

from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.matching import nearest, team_key
from pigtickler.formats.match.lancers import MOST_LANCERS, LancerShape
from pigtickler.formats.scalars import FILE, choice
from pigtickler.formats.shapes import Key, ValueType, leniently
from pigtickler.storage.loader import FileReference, Loader
from pigtickler.storage.nodes import Pairs, Scalar

_ROLES = {"starter": "starters", "substitute": "substitutes"}


class RosterRow(LancerShape):
    role = Key(
        choice(_ROLES, {f"{word}s": _ROLES[word] for word in _ROLES} | {"sub": "substitutes"}), "starter or substitute."
    )


class Roster:
    def __init__(self, file: FileReference, loader: Loader, sign_up: bool = False) -> None:
        from pigtickler.storage.spreadsheets.header import Columns
        from pigtickler.storage.spreadsheets.rows import read_spreadsheet

        self.file = file
        names = [name for name in RosterRow.keys if name != "first_round"]
        columns = Columns(names, ["name"], _most, lenient=["team", "first_round"])
        if sign_up:
            columns = Columns(
                [*RosterRow.keys, "team"], ["team"], _most, also={"team": ["team name"], "name": ["lancer"]}
            )
        self._rows = read_spreadsheet(file, loader, columns).rows

    @cached_property
    def by_team(self) -> dict[str, list[Pairs]]:
        """The rows under each team's folded name. Those with none are under the empty name."""
        teams = defaultdict(list)
        for row in self._rows:
            cell = row.get("team")
            teams[team_key(cell.text) if isinstance(cell, Scalar) and not cell.broken else ""].append(row)
        return dict(teams)

    def lancers(self, team: str, loader: Loader) -> list[RosterRow]:
        """Those of this team, if the `team` column names it. Otherwise that column is the user's own, and all are."""
        rows = self.by_team.get(team_key(team)) if team else None
        if rows:
            for row in self.by_team.get("", ()):
                message = "This lancer has no team, and so is left out."
                loader.report.warn(Code.OTHER_TEAM, row.place, message, "fill in the team column.")
        elif team and len(set(self.by_team) - {""}) > 1:
            message = f"The team column of {self.file.path.name} never says {team}, so every lancer there is taken."
            loader.report.warn(
                Code.OTHER_TEAM, self.file.place, message, "spell the team's name the same in both files."
            )
        self._warn_of_near_names(team, loader)
        rows = rows or self._rows
        limits.enforce(len(rows), *MOST_LANCERS, self.file.place)
        return [_lancer(row, loader) for row in rows if row.without("team").pairs]

    def _warn_of_near_names(self, team: str, loader: Loader) -> None:
        """One lancer alone under nearly this team's name is more likely a slip than a team."""
        own = team_key(team)
        for key, rows in self.by_team.items() if own in self.by_team else ():
            if key != own and len(rows) == 1 and nearest(key[:80], [own], likeness=0.75):
                message = f"This lancer is the only one of his team, and so is not in {team}."
                loader.report.warn(Code.OTHER_TEAM, rows[0].place, message, f"did you mean {team}?")


def _lancer(row: Pairs, loader: Loader) -> RosterRow:
    lancer = RosterRow.read(row.without("team", "first_round"), loader)
    if (cell := row.get("first_round")) and (
        number := leniently(RosterRow.keys["first_round"].value_type, cell, loader)
    ):
        lancer.values["first_round"] = number
    return lancer


def _most(columns: Collection[str]) -> tuple[int, str]:
    return (limits.SPREADSHEET_ROWS, "rows") if "team" in columns else MOST_LANCERS


ROSTER = ValueType(lambda node, loader: Roster(FILE.read(node, loader), loader), FILE.schema)
