"""The rounds of a Swiss league: the user's rows, then what was printed, and only then a new pairing."""

from collections import Counter
from collections.abc import Collection
from itertools import chain

from pigtickler.game.teams import Team
from pigtickler.league.draw.catch_up import Rounds
from pigtickler.league.draw.swiss_pairing import pair
from pigtickler.league.fixture import Fixture
from pigtickler.league.league import League
from pigtickler.league.record.contents import Record
from pigtickler.league.results.rows import Results, all_among
from pigtickler.league.results.standings import Standing, standings


def default_rounds(teams: int) -> int:
    return (teams - 1).bit_length()


class Swiss:
    """`rounds` have their results, and are empty where one cannot be paired yet."""

    def __init__(self, league: League, results: Results, record: Record) -> None:
        self._league, self._results, self._record = league, results, record
        usual = max([default_rounds(len(league.founders)), *map(league.first_round, league.announced)])
        self.planned = self._total = league.rounds or record.swiss_rounds or usual
        while self._total > 1 and len(self.playing(self._total)) < 2 and not self._is_entered(self._total):
            self._total -= 1  # nobody is left to pair, so the table stands
        self.rounds: Rounds = []
        for number in range(1, self._total + 1):
            self.rounds.append([league.with_walkover(results.of(each)) for each in self._round(number)])
            if not self._printed(number):
                self._drop_impossible_byes(number)

    def afresh(self, number: int) -> list[Fixture]:
        """A round as it would be paired today. Empty if the one before is unfinished."""
        return self.paired(number, self.playing(number)) if self._can_pair(number) else []

    def _is_entered(self, number: int) -> bool:
        return number in self._results.begun or any(each.away for each in self._printed(number))

    def _round(self, number: int) -> list[Fixture]:
        rows = self._results.fixtures_in(number, self._league)
        if printed := self._printed(number):
            return self._as_printed(number, printed, rows)
        if not rows:
            return [] if self._results.in_round(number + 1) else self.afresh(number)
        if number > 1 and not self.rounds[-1]:
            return []
        busy = {team for row in rows for team in row.teams}
        absent = [team for team in self.playing(number) if team not in busy]
        if len(absent) == 1:
            return [*rows, Fixture(number, absent[0], None)]
        if not absent or self._results.in_round(number + 1):
            return rows
        whole = self.paired(number, self.playing(number))
        return whole if all_among(rows, whole) else rows + self.paired(number, absent)

    def _printed(self, number: int) -> list[Fixture]:
        league = self._league
        fixtures = (league.with_holders(each) for each in self._record.fixtures(number))
        is_swiss = number in self._record.rounds and not self._record.rounds[number].stage
        return [each for each in fixtures if is_swiss and len(each.pairing) == len(each.teams)]

    def _as_printed(self, number: int, printed: list[Fixture], rows: list[Fixture]) -> list[Fixture]:
        league, entered = self._league, {row.pairing for row in rows}
        busy = {team for row in rows for team in row.teams}

        def stands(fixture: Fixture) -> bool:
            here = all(number >= league.first_round(team) for team in fixture.teams)
            return (
                here and busy.isdisjoint(fixture.teams) and (bool(fixture.away) or league.plays(fixture.home, number))
            )

        kept = [each for each in printed if each.pairing in entered or stands(each)]
        kept += [row for row in rows if not all_among([row], printed)]
        placed = {team for fixture in kept for team in fixture.teams}
        left_over = [team for team in self.playing(number) if team not in placed]
        if number in self._results.begun:
            # Those whose opponent was taken by a row still need one; a team that was never there gets nothing.
            left_over = [team for team in left_over if any(team in each.teams for each in printed)]
        if not left_over or (len(left_over) > 1 and self._results.in_round(number + 1)):
            return kept
        resting = [each.home for each in kept if not each.away]
        return [each for each in kept if each.away] + self.paired(number, left_over + resting)

    def _drop_impossible_byes(self, number: int) -> None:
        """A team that is in no row is taken to have had the bye. Nobody has two before all have had one."""
        bye = next((each for each in self.rounds[-1] if not each.away), None)
        if bye is None or not self._results.in_round(number):
            return
        earlier = self.history(number)
        byes = Counter(each.home for each in earlier if not each.away)
        absences = (
            number - self._league.first_round(bye.home) - sum(bye.home in each.teams for each in earlier if each.away)
        )
        never_played = not any(bye.home in each.teams for each in earlier if each.away)
        rivals = [team for team in self.playing(number) if self._league.plays(team, 1)]
        if any(byes[team] < (absences if never_played else byes[bye.home]) for team in rivals if team is not bye.home):
            for fixtures in self.rounds if never_played else self.rounds[-1:]:
                fixtures[:] = [each for each in fixtures if each.teams != bye.teams or self._printed(each.round)]

    def _can_pair(self, number: int) -> bool:
        """A postponed match does not hold up the season; a blank score does."""
        previous = self.rounds[number - 2] if number > 1 else None
        return previous is None or (
            bool(previous) and not any(each.pending and not each.postponed for each in previous)
        )

    def paired(self, number: int, teams: Collection[Team]) -> list[Fixture]:
        table, is_last = self.table(number, teams), number == self._total
        return pair(number, table, self.history(number), is_last, self._league.kept_apart)

    def playing(self, number: int) -> list[Team]:
        return [team for team in self._league.teams if self._league.plays(team, number)]

    def table(self, number: int, teams: Collection[Team]) -> list[Standing]:
        counted_so_far = chain(*self._league.with_walkover_rule(self.rounds[: number - 1]))
        return [row for row in standings(self._league, list(counted_so_far)) if row.team in teams]

    def history(self, number: int) -> list[Fixture]:
        return list(chain(*self.rounds[: number - 1]))
