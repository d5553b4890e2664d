"""Who meets whom in each round, as far as that is known, with the results so far."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain

from pigtickler.game.teams import Team
from pigtickler.league.draw.catch_up import Rounds
from pigtickler.league.draw.fixed import fixed_draw
from pigtickler.league.draw.playoffs import Stage, Tie, bracket, seeded, stages_for
from pigtickler.league.draw.seeding import seeding_from
from pigtickler.league.draw.swiss import Swiss, default_rounds
from pigtickler.league.fixture import Fixture
from pigtickler.league.league import Format, League
from pigtickler.league.record.contents import Record
from pigtickler.league.results.rows import Results, all_among
from pigtickler.league.results.standings import standings


class Schedule:
    """`rounds` holds the league rounds, empty where one cannot be paired yet; `stages` holds the knock-out."""

    def __init__(self, league: League, results: Results, record: Record) -> None:
        self.league, self.results = league, results
        # Until a result is in, everything follows the league file.
        self.record = record if results.entered else record.without_rounds()
        self.rebuilt = False  # whether pairings had to be taken from the rows
        self.usual_first_stage: list[Fixture] = []  # of the knock-out, where the rows overrule it
        self.knockout_size = league.playoffs
        if league.knockout:
            self.knockout_size = 2 ** default_rounds(len(self.record.seeds or league.founders))
        self.swiss = Swiss(league, results, self.record) if league.swiss else None
        self.rounds = league.with_walkover_rule(self.swiss.rounds if self.swiss else self._fixed_rounds())
        self.seeds = self._seeds()
        self.stages = self._bracket(self.seeds, after=len(self.rounds))

    @cached_property
    def all_rounds(self) -> Rounds:
        return self.rounds + [_fixtures([ties]) for ties in self.stages]

    @property
    def stage_of_each_round(self) -> list[Stage | None]:
        """A league round has none."""
        return [*[None] * len(self.rounds), *stages_for(self.knockout_size)]

    @property
    def planned_rounds(self) -> int:
        """The rounds before any play-offs. A Swiss one has fewer if it runs out of teams."""
        return self.swiss.planned if self.swiss else len(self.rounds)

    @property
    def for_third_place(self) -> Tie | None:
        return self.stages[-1][1] if self.stages and self.stages[-1][1:] else None

    def is_drawn_from_results(self, number: int) -> bool:
        return self.league.swiss or (bool(self.stages) and number > len(self.rounds))

    def still_to_pair(self, number: int) -> int:
        """How many matches of a knock-out round wait for earlier results."""
        return sum(not (tie.upper.settled and tie.lower.settled) for tie in self.stages[number - len(self.rounds) - 1])

    def left_out(self) -> list[Team]:
        """Teams that the table now puts in play-offs which began without them."""
        if self.league.knockout or not self.seeds:
            return []
        first, size = len(self.rounds) + 1, self.knockout_size
        entered = {self.league.holder(team, first) for team in self.seeds[:size]}
        return [team for team in (self._table_seeds(self.rounds) or [])[:size] if team not in entered]

    def _with_result(self, fixture: Fixture) -> Fixture:
        return self.league.with_walkover(self.results.of(fixture))

    def _fixed_rounds(self) -> Rounds:
        if self.league.knockout:
            return []
        if self.league.schedule is Format.MANUAL:
            return self._manual()
        rounds, self.rebuilt = fixed_draw(self.league, self.results, self.record)
        return [[self._with_result(fixture) for fixture in fixtures] for fixtures in rounds]

    def _manual(self) -> Rounds:
        league = self.league
        last = league.rounds or self.results.last_round
        rounds = [
            [self._with_result(row) for row in self.results.fixtures_in(number, league)]
            for number in range(1, last + 1)
        ]
        if league.rounds is None and league.playoffs:
            # Nothing says where the league rounds end, so closing rounds that follow the bracket are the play-offs.
            for end in range(max(last - len(stages_for(league.playoffs)), 1), last):
                for seeds in filter(None, (self._printed_seeds(end), self._table_seeds(rounds[:end]))):
                    if all_among(chain(*rounds[end:]), _fixtures(self._bracket(seeds, end))):
                        return rounds[:end]
        return rounds

    def _seeds(self) -> Sequence[Team] | None:
        """The seeds follow the table until the first play-off result. None until the table is final."""
        if not self.knockout_size:
            return None
        after = len(self.rounds)
        usual = self._table_seeds(self.rounds)
        if self.league.knockout:
            usual = seeded(self.league.founders, self.knockout_size, self.league, tier=lambda _: None)
        rows = [row for row in self.results.entered if row.round > after]
        if not rows:
            return usual

        def fits(seeds: Sequence[Team]) -> bool:
            return all_among(rows, _fixtures(self._bracket(seeds, after)))

        printed = self._printed_seeds(after)
        if printed and (fits(printed) or any(each.stage and each.begun for each in self.record.rounds.values())):
            return printed
        if usual is None or fits(usual):
            return usual or printed or None
        if not printed and (seeds := next(filter(fits, self._seeds_from_rows(usual, after)), None)):
            self.rebuilt, self.usual_first_stage = True, _fixtures(self._bracket(usual, after)[:1])
            return seeds
        return printed or usual

    def _seeds_from_rows(self, usual: Sequence[Team], after: int) -> Iterator[list[Team]]:
        """Only rows that give the whole first stage are believed: one alone is more likely a mistake."""
        entrants = min(len(usual), self.knockout_size)
        numbers = [number for number, _ in enumerate(stages_for(self.knockout_size), after + 1)]
        for rows in (self.results.rows, self.results.entered):
            stages = [[row for row in rows if row.round == number] for number in numbers]
            playing = {team for row in stages[0] for team in row.teams}
            if len(playing) == 2 * len(stages[0]) == 2 * entrants - self.knockout_size:
                yield seeding_from(stages, [*usual, *self.league.teams], entrants)

    def _printed_seeds(self, after: int) -> Sequence[Team]:
        first = self.record.rounds.get(after + 1)
        return self.record.seeds if first and first.stage == stages_for(self.knockout_size)[0] else ()

    def _table_seeds(self, rounds: Rounds) -> list[Team] | None:
        fixtures = list(chain(*self.league.with_walkover_rule(rounds)))
        if not (rounds and rounds[-1]) or any(fixture.pending for fixture in fixtures):
            return None
        league = self.league
        table = [row.team for row in standings(league, fixtures) if league.plays(row.team, len(rounds) + 1)]
        # Every group's winner, then every runner-up. With no groups, a team may change places with any other.
        places = {team: place for group in league.by_group(table).values() for place, team in enumerate(group)}
        order = sorted(table, key=places.__getitem__)
        return seeded(order, league.playoffs, league, tier=lambda team: league.groups and places[team])

    def _bracket(self, seeds: Sequence[Team] | None, after: int) -> list[list[Tie]]:
        return bracket(self.league, self.knockout_size, seeds, after + 1, self._with_result)


def _fixtures(stages: Iterable[Sequence[Tie]]) -> list[Fixture]:
    return [tie.fixture for ties in stages for tie in ties if tie.fixture]
