"""Lancers in a spreadsheet: one team's roster, or a sign-up sheet with a `team` column."""

from collections import defaultdict
from collections.abc import Collection
from functools import cached_property

from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.matching import team_key
from pigtickler.file_io.loader import FileReference, Loader
from pigtickler.file_io.nodes import Pairs, Scalar
from pigtickler.file_keys.lancer_keys import MOST_LANCERS, LancerShape
from pigtickler.file_keys.scalars import FILE, choice
from pigtickler.file_keys.shapes import Key, ValueType


class RosterRow(LancerShape):
    role = Key(
        choice(
            {"starter": "starters", "substitute": "substitutes"},
            {"starters": "starters", "substitutes": "substitutes", "sub": "substitutes"},
        ),
        "starter or substitute.",
    )


class Roster:
    def __init__(self, file: FileReference, loader: Loader) -> None:
        from pigtickler.file_io.header import Columns
        from pigtickler.file_io.spreadsheet import read_spreadsheet

        self.file = file
        self._rows = read_spreadsheet(
            file, loader, Columns(list(RosterRow.keys), ["name"], _most, lenient=["team"])
        ).rows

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
        rows = rows or self._rows
        limits.enforce(len(rows), *MOST_LANCERS, self.file.place)
        return [RosterRow.read(row.without("team"), loader) for row in rows]


def _most(columns: Collection[str]) -> tuple[int, str]:
    return (limits.SPREADSHEET_ROWS, "rows") if "team" in columns else MOST_LANCERS


ROSTER = ValueType(lambda node, loader: Roster(FILE.read(node, loader), loader), FILE.schema)
