"""The schedule of a league of individuals: rounds of heats, and perhaps one final."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import chain, groupby

from pigtickler.game.teams import Team
from pigtickler.league.draw.catch_up import Rounds
from pigtickler.league.draw.heats import Draw, Turns, fits, heat_draws
from pigtickler.league.draw.playoffs import Stage, Tie
from pigtickler.league.fixture import Finish, Fixture, Move
from pigtickler.league.results.standings import standings
from pigtickler.league.schedule import Schedule


class HeatSchedule(Schedule):
    """Each row of its results is one lancer's ride. It has no bracket."""

    @cached_property
    def all_rounds(self) -> Rounds:
        if not self.league.playoffs:
            return self.rounds
        number, finalists = len(self.rounds) + 1, (self.seeds or ())[: self.league.playoffs]
        order = self._printed_draws.get(number, [()])[0]
        if set(order) != set(finalists):
            turns = Turns([heat.teams for heat in heats] for heats in self.rounds)
            order = turns.in_order(finalists) if finalists else ()
        return [*self.rounds, self._heats(number, [order] if order[1:] else [])]

    @property
    def stage_of_each_round(self) -> list[Stage | None]:
        return [*[None] * len(self.rounds), *([Stage.FINAL] if self.league.playoffs else [])]

    def is_drawn_from_results(self, number: int) -> bool:
        return number > len(self.rounds)

    def still_to_pair(self, number: int) -> int:
        return int(self.is_drawn_from_results(number) and self.seeds is None)

    @cached_property
    def _printed_draws(self) -> dict[int, Draw]:
        return {
            number: [heat.teams for heat in sorted(round_.fixtures, key=lambda each: each.heat)]
            for number, round_ in self.record.rounds.items()
            if all(each.heat for each in round_.fixtures) and bool(round_.stage) is (number > self.league.heat_rounds)
        }

    def _fixed_rounds(self) -> Rounds:
        draws = heat_draws(self.league, self._printed_draws, self.results.begun)
        if self.results.entered and not self.record.rounds and (in_rows := self._another_draw_in_the_rows(draws)):
            draws, self.rebuilt = in_rows, True
        return [self._heats(number, draw) for number, draw in enumerate(draws, 1)]

    def _another_draw_in_the_rows(self, ours: Sequence[Draw]) -> list[Draw] | None:
        """With the record lost, rows that give whole rounds are believed. If only a few differ, they are mistyped."""
        league, found, is_another = self.league, list[Draw](), False
        for number, draw in enumerate(ours, 1):
            rows = sorted(self.results.in_round(number), key=lambda row: row.heat)
            theirs = [[row.home for row in heat] for _, heat in groupby(rows, lambda row: row.heat)]
            is_whole = fits(theirs, [team for team in league.teams if league.plays(team, number)], league.heat_size)
            usual = {team: heat for heat, members in enumerate(draw, 1) for team in members}
            astray = sum(usual.get(row.home) != row.heat for row in rows)
            is_another |= is_whole and astray > max(len(rows) // 3, 2)
            found.append(theirs if is_whole else draw)
        return found if is_another else None

    def _heats(self, number: int, draw: Draw) -> list[Fixture]:
        rows = {row.home: row for row in self.results.in_round(number)}
        return [self._with_rides(Fixture.of_heat(number, *each), rows) for each in enumerate(draw, 1)]

    def _with_rides(self, heat: Fixture, rows: Mapping[Team, Fixture]) -> Fixture:
        """It has a result only once every lancer has his. One who has withdrawn since the round began is absent."""
        own = {team: rows[team] for team in heat.teams if team in rows and rows[team].heat == heat.heat}
        finishes = {team: row.finishes[0] for team, row in own.items() if row.finishes}
        gone = {team: Finish(team) for team in heat.teams if finishes and self.league.has_left(team, heat.round)}
        finishes = gone | finishes
        return heat._replace(
            source=next((row.source for row in own.values()), None),
            move=next((row.move for row in own.values() if row.move != Move()), Move()),
            finishes=tuple(map(finishes.__getitem__, heat.teams)) if len(finishes) == len(heat.teams) else (),
        )

    def _seeds(self) -> Sequence[Team] | None:
        """The finalists follow the table until the final has a result."""
        final = len(self.rounds) + 1
        if final in self.results.begun and final in self._printed_draws:
            return self._printed_draws[final][0]
        return self._table_seeds(self.rounds) if self.league.playoffs else None

    def _table_seeds(self, rounds: Rounds) -> list[Team] | None:
        heats = list(chain(*rounds))
        if any(heat.pending for heat in heats):
            return None
        return [row.team for row in standings(self.league, heats) if self.league.plays(row.team, len(rounds) + 1)]

    def _bracket(self, seeds: Sequence[Team] | None, after: int) -> list[list[Tie]]:
        return []
