"""Lancers in a spreadsheet: one team's roster, or a sign-up sheet with a `team` column."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.matching import nearest, team_key
from pigtickler.core.problems import Problem, refusal
from pigtickler.core.words import listed
from pigtickler.formats.match.lancers import MOST_LANCERS, RosterRow
from pigtickler.formats.scalars import FILE
from pigtickler.formats.shapes import ValueType
from pigtickler.storage.loader import FileReference, Loader
from pigtickler.storage.nodes import Pairs


class Roster:
    def __init__(self, file: FileReference, loader: Loader, sign_up: bool = False) -> None:
        from pigtickler.formats.sheets.lancer_sheets import read_lancers

        self.file = file
        self.spreadsheet, self._rows = loader.once(
            (file.path, file.place.file, sign_up), lambda: read_lancers(file, loader, sign_up)
        )

    @cached_property
    def by_team(self) -> dict[str, list[Pairs]]:
        """The rows under each team's folded name. Those with none are under the empty name."""
        teams = defaultdict(list)
        for row in self._rows:
            teams[team_key(row.text("team"))].append(row)
        return dict(teams)

    def lancers(self, names: Sequence[str], loader: Loader) -> list[RosterRow]:
        """The lancers of a team, found by its name or a former one.

        A `team` column with one team at most is the user's own.
        """
        team = next((name for name in names if team_key(name) in self.by_team), names[0])
        rows = self.by_team.get(team_key(team)) if team else None
        named = [each[0].text("team") for key, each in self.by_team.items() if key]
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


ROSTER = ValueType(lambda node, loader: Roster(FILE.read(node, loader), loader), FILE.schema)
