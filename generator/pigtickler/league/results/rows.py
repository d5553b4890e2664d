"""The rows of the results file, arranged for looking up."""

from collections.abc import Iterable, Sequence
from itertools import count

from pigtickler.game.teams import Team
from pigtickler.league.fixture import Fixture, Pairing
from pigtickler.league.league import League


class Results:
    def __init__(self, rows: Sequence[Fixture]) -> None:
        self.rows = rows
        self.entered = [row for row in rows if not row.blank]
        self.begun = {row.round for row in rows if row.decided}
        self._by_round: dict[int, dict[Pairing, Fixture]] = {}
        for row in rows:
            self._by_round.setdefault(row.round, {}).setdefault(row.pairing, row)

    @property
    def last_round(self) -> int:
        return max(self._by_round, default=0)

    @property
    def first_not_begun(self) -> int:
        return next(number for number in count(1) if number not in self.begun)

    def in_round(self, number: int) -> list[Fixture]:
        return list(self._by_round.get(number, {}).values())

    def fixtures_in(self, number: int, league: League) -> list[Fixture]:
        """Reads the rows of a league whose rows are its fixtures.

        One with no result yet passes to a team's replacement.
        """
        rows = self.in_round(number)
        held = (row.as_drawn() if row.decided else league.with_holders(row) for row in rows)
        return list({each.pairing: each for each in held if len(each.pairing) == 2}.values())

    def of(self, fixture: Fixture) -> Fixture:
        """The fixture with whatever its row says, and its teams still the same way round."""
        row = self._by_round.get(fixture.round, {}).get(fixture.pairing, fixture)
        return row if row.home is fixture.home else row.swapped()

    def rounds_of(self, team: Team) -> list[int]:
        return [row.round for row in self.entered if team in row.teams]


def all_among(rows: Iterable[Fixture], fixtures: Iterable[Fixture]) -> bool:
    return {(row.round, row.pairing) for row in rows} <= {(each.round, each.pairing) for each in fixtures}
