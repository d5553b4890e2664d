"""Joins the results file to the schedule: which fixtures there are so far, and which rows belong to none."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain

from pigtickler.core.codes import Code
from pigtickler.core.problems import Place, Problem
from pigtickler.core.words import listed
from pigtickler.game.team_checks import repeats
from pigtickler.game.teams import Team
from pigtickler.league import swiss
from pigtickler.league.league import Fixture, Format, League, Verdict
from pigtickler.league.playoffs import Tie, bracket, stage_names
from pigtickler.league.round_robin import round_robin
from pigtickler.league.standings import standings

_MANY_ROWS = 6
_OWN_FIXTURES = "most rows do not follow this schedule. If the file has your own fixture list, use schedule: manual."


class Schedule:
    """`rounds` holds the league rounds, empty where one cannot be paired yet; `stages` holds the play-offs."""

    def __init__(self, league: League, results: Sequence[Fixture]) -> None:
        self.league = league
        self._results = results
        self._rows: dict[int, dict[frozenset[Team], Fixture]] = defaultdict(dict)
        for row in results:
            self._rows[row.round].setdefault(row.pairing, row)
        if league.swiss:
            self.rounds = self._swiss()
        elif league.schedule is Format.MANUAL:
            self.rounds = self._manual()
        else:
            pairings = round_robin(league.teams, double=league.schedule is Format.DOUBLE_ROUND_ROBIN)
            self.rounds = [[self._with_result(fixture) for fixture in fixtures] for fixtures in pairings]
        self.stages = self._playoffs(self.rounds)

    @cached_property
    def all_rounds(self) -> list[list[Fixture]]:
        return self.rounds + [[tie.fixture for tie in ties if tie.fixture] for ties in self.stages]

    def problems(self, table_in_doubt: bool = False) -> Iterator[Problem]:
        """After a mistake elsewhere, Swiss and play-off pairings are unknown, and rows cannot be held against them."""
        scheduled = {(fixture.round, fixture.pairing) for fixture in chain(*self.all_rounds)}
        strays = sum((row.round, row.pairing) not in scheduled for row in self._results if self._is_fixed(row.round))
        another_schedule = strays >= max(_MANY_ROWS, len(self._results) / 2)
        for row in self._results:
            if (row.round, row.pairing) in scheduled:
                yield from self._result_problems(row)
            elif self._is_fixed(row.round) or not table_in_doubt:
                problem = self._unscheduled(row)
                yield replace(problem, fix=_OWN_FIXTURES) if another_schedule else problem
        for first, again in repeats(self._results, lambda row: (row.round, row.pairing)):
            message = f"{_pair(again)} is entered twice for round {again.round}: also in row {_place(first).line}."
            yield Problem(
                Code.DUPLICATE_RESULT, _place(again), message, "delete one of the rows, or correct its round."
            )
        if self.league.swiss:
            yield from self._double_bookings()

    def _is_fixed(self, number: int) -> bool:
        """Whether a round's pairings do not depend on results."""
        return not (self.league.swiss or (self.stages and number > len(self.rounds)))

    def _with_result(self, fixture: Fixture) -> Fixture:
        row = self._rows[fixture.round].get(fixture.pairing, fixture)
        return self.league.with_walkover(row if row.home is fixture.home else row.swapped())

    def _entered(self, number: int) -> list[Fixture]:
        return [self.league.with_walkover(row) for row in self._rows[number].values()]

    def _manual(self) -> list[list[Fixture]]:
        last = self.league.rounds or max(self._rows, default=0)
        rounds = [self._entered(number) for number in range(1, last + 1)]
        if self.league.rounds is None:
            # Nothing says where the league rounds end, so closing rounds that follow the bracket are the play-offs.
            for end in range(max(last - len(stage_names(self.league.playoffs)), 1), last):
                ties = chain(*self._playoffs(rounds[:end]))
                expected = {(tie.fixture.round, tie.fixture.pairing) for tie in ties if tie.fixture}
                if all((row.round, row.pairing) in expected for row in chain(*rounds[end:])):
                    return rounds[:end]
        return rounds

    def _swiss(self) -> list[list[Fixture]]:
        total = self.league.rounds or swiss.default_rounds(len(self.league.teams))
        rounds: list[list[Fixture]] = []
        for number in range(1, total + 1):
            previous = rounds[-1] if rounds else None
            # A postponed match does not hold up the season; a blank score does.
            waiting = previous and any(fixture.pending and not fixture.postponed for fixture in previous)
            if previous == [] or (waiting and not self._rows[number]):
                rounds.append([])
            else:
                rounds.append(self._swiss_round(number, list(chain(*rounds)), closed=bool(self._rows[number + 1])))
        return rounds

    def _swiss_round(self, number: int, history: list[Fixture], closed: bool) -> list[Fixture]:
        """Rows in the file stand as played. Until the next round is entered, teams with no row are still to play."""
        entered = self._entered(number)
        busy = {team for fixture in entered for team in fixture.teams}
        playing = [team for team in self.league.teams if self.league.plays(team, number)]
        absent = [team for team in playing if team not in busy]
        if len(absent) <= 1 or closed:
            return entered + [Fixture(number, team, None) for team in absent if len(absent) == 1]
        table = [row for row in standings(self.league, history) if row.team in playing]
        drawn = swiss.pair(number, table, history)
        if {fixture.pairing for fixture in entered} <= {fixture.pairing for fixture in drawn}:
            return [self._with_result(fixture) for fixture in drawn]
        return entered + swiss.pair(number, [row for row in table if row.team in absent], history)

    def _playoffs(self, rounds: list[list[Fixture]]) -> list[list[Tie]]:
        fixtures = list(chain(*rounds))
        first = len(rounds) + 1
        seeds = None
        if self.league.playoffs and rounds and rounds[-1] and not any(fixture.pending for fixture in fixtures):
            seeds = [row.team for row in standings(self.league, fixtures) if self.league.plays(row.team, first)]
        return bracket(self.league.playoffs, seeds, first, self._with_result)

    @cached_property
    def _rounds_with_no_row(self) -> dict[frozenset[Team], list[int]]:
        rounds = defaultdict(list)
        for fixture in chain(*self.rounds):
            if not fixture.source:
                rounds[fixture.pairing].append(fixture.round)
        return rounds

    def _unscheduled(self, row: Fixture) -> Problem:
        rounds = self.all_rounds
        if self._is_fixed(row.round) and (numbers := self._rounds_with_no_row.get(row.pairing)):
            fix = f"they meet in round {listed(numbers)}; a postponed match keeps its own round."
        elif row.round > len(rounds):
            fix = f"the season ends with round {len(rounds)}: correct the round."
        elif not rounds[row.round - 1]:
            fix = f"round {row.round} is not paired yet: enter every earlier result first."
        else:
            theirs = [_pair(each) for each in rounds[row.round - 1] if each.away and each.pairing & row.pairing]
            fix = f"as the results stand, that round has {listed(theirs) or 'neither team'}: correct the row."
        return Problem(Code.UNSCHEDULED_RESULT, _place(row), f"{_pair(row)} is no fixture of round {row.round}.", fix)

    def _result_problems(self, row: Fixture) -> Iterator[Problem]:
        for side in row.sides():
            if not self.league.plays(side.team, row.round) and not (row.outcome and side.verdict is Verdict.LOST):
                last = self.league.withdrawn[side.team]
                message = f"{side.team.name} withdrew after round {last}, but has a result in round {row.round}."
                fix = "clear the result, or correct withdrawn in the league file."
                yield Problem(Code.UNSCHEDULED_RESULT, _place(row), message, fix)
        knock_out = row.round > len(self.rounds)
        if row.decided and not row.outcome and not row.winner and (knock_out or self.league.points.draw is None):
            fix = "enter the score after the golden rump."
            if not knock_out:
                fix = f"if draws count, add points: {{draw: 1}} to the league file; otherwise {fix}"
            message = (
                f"{_pair(row)} is level, and {'a play-off needs a winner' if knock_out else 'draws do not count'}."
            )
            yield Problem(Code.DRAWN_RESULT, _place(row, "home_rumps"), message, fix)

    def _double_bookings(self) -> Iterator[Problem]:
        bookings = [(team, row) for rows in self._rows.values() for row in rows.values() for team in row.teams]
        for (team, first), (_, again) in repeats(bookings, lambda booking: (booking[0], booking[1].round)):
            message = f"{team.name} plays twice in round {again.round}: also in row {_place(first).line}."
            yield Problem(Code.DUPLICATE_RESULT, _place(again), message, "correct the team or the round.")


def _place(row: Fixture, column: str = "round") -> Place:
    assert row.source, "only rows of the results file are reported"
    return row.source.at(column)


def _pair(row: Fixture) -> str:
    return " v ".join(team.name for team in row.teams)
