"""A league as it stands today: its rounds with their dates and scenarios, its table and its bracket."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, combinations, cycle
from statistics import mode
from typing import NamedTuple

from pigtickler.core.codes import Code
from pigtickler.core.problems import Problem, warning
from pigtickler.game.match import Match, fielded
from pigtickler.game.scenario import Scenario
from pigtickler.game.team_checks import same_colour, same_emblem, team_problems, uneven, unwaived
from pigtickler.game.teams import Team
from pigtickler.league.league import Fixture, Round
from pigtickler.league.playoffs import stage_names
from pigtickler.league.schedule import Schedule
from pigtickler.league.standings import Standing, standings


class Booking(NamedTuple):
    """Where and when in the evening a match is played."""

    pitch: int
    sitting: int


class Season:
    def __init__(self, schedule: Schedule, scenarios: Sequence[Scenario]) -> None:
        self.league = league = schedule.league
        self.stages = schedule.stages
        fixtures = schedule.all_rounds
        names = [""] * len(schedule.rounds) + stage_names(league.playoffs)
        rounds = zip(league.dates(len(fixtures)), cycle(scenarios), fixtures, names)
        self.rounds = [
            Round(number, day, scenario, tuple(paired), stage)
            for number, (day, scenario, paired, stage) in enumerate(rounds, 1)
        ]
        self.league_rounds = self.rounds[: len(schedule.rounds)]
        self.pitches = league.pitches or max([1, *(len(each.matches) for each in self.rounds)])
        in_use = scenarios[: max(len(self.rounds), 1)]
        self.scenarios = [each for index, each in enumerate(in_use) if each not in in_use[:index]]

    @cached_property
    def table(self) -> list[Standing]:
        return standings(self.league, [fixture for each in self.league_rounds for fixture in each.fixtures])

    @cached_property
    def begun(self) -> bool:
        return any(row.played for row in self.table)

    @property
    def champion(self) -> Team | None:
        if self.stages:
            return self.stages[-1][0].winner.team
        finished = self.rounds and self.rounds[-1].fixtures and not any(each.to_play for each in self.rounds)
        return self.table[0].team if finished and not self.table[0].shared else None

    def is_drawn_from_results(self, round_: Round) -> bool:
        return bool(round_.stage) or self.league.swiss

    def has_sittings(self, round_: Round) -> bool:
        return len(round_.matches) > self.pitches

    def bookings(self, of: Round) -> Iterator[tuple[Fixture, Booking | None]]:
        """Each fixture of a round with its pitch. A bye has none, and a walkover comes after those that need one."""
        order = sorted(of.matches, key=lambda match: not all(self.league.plays(t, of.number) for t in match.teams))
        for index, fixture in enumerate(order):
            sitting, pitch = divmod(index, self.pitches)
            yield fixture, Booking(pitch + 1, sitting + 1)
        yield from ((fixture, None) for fixture in of.fixtures if not fixture.away)

    def match(self, round_: Round, fixture: Fixture) -> Match:
        teams = tuple(fielded(team, round_.scenario) for team in fixture.teams)
        return Match(round_.scenario, teams, f"{self.league.title}: {round_.name}", round_.day, self.league.venue)

    def problems(self) -> Iterator[Problem]:
        """Every team against every scenario that it may meet, each problem once however many fixtures share it."""
        clashes = {each.place: each for pair in combinations(self.league.teams, 2) for each in same_colour(*pair)}
        clashes |= {each.place: each for pair in combinations(self.league.teams, 2) for each in same_emblem(*pair)}
        yield from self._odd_scores()
        seen = set()
        for scenario in self.scenarios:
            for problem in unwaived(chain(self._problems_under(scenario), clashes.values()), scenario):
                if (problem.code, problem.place) not in seen:
                    seen.add((problem.code, problem.place))
                    yield problem

    def _odd_scores(self) -> Iterator[Problem]:
        for round_ in self.rounds:
            for fixture in round_.fixtures:
                if (
                    fixture.source
                    and fixture.rumps
                    and max(fixture.rumps) > (most := self.match(round_, fixture).most_rumps)
                ):
                    message = (
                        f"{max(fixture.rumps)} rumps is more than the {most} that {round_.scenario.name} can give."
                    )
                    fix = "correct the score, or the round's scenario. If it is right, it counts as it is."
                    yield warning(Code.ODD_SCORE, fixture.source.place, message, fix)

    def _problems_under(self, scenario: Scenario) -> Iterator[Problem]:
        first = next((each.number for each in self.rounds if each.scenario == scenario), 1)
        teams = [fielded(team, scenario) for team in self.league.teams if self.league.plays(team, first)]
        sizes = [(len(team.starters), len(team.substitutes)) for team in teams]
        usual = sizes.index(mode(sizes)) if teams else 0
        for team in teams:
            yield from team_problems(team, scenario)
            yield from uneven(teams[usual], team)
