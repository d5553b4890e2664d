"""A league as it stands today: its rounds with their dates, scenarios and pitches, its table and its bracket."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import cycle

from pigtickler.game.match import Match
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Team
from pigtickler.league.bookings import Hall
from pigtickler.league.fixture import Booking, Fixture, Pairing
from pigtickler.league.lancers import Career, Squads, careers
from pigtickler.league.rounds import Round
from pigtickler.league.schedule import Schedule
from pigtickler.league.sides import Meeting, with_sides
from pigtickler.league.standings import Standing, knockout_standings, standings


class Season:
    def __init__(self, schedule: Schedule, scenarios: Sequence[Scenario], tallied: Collection[str] = ()) -> None:
        self.schedule = schedule
        self.league = schedule.league
        self.stages = schedule.stages
        self.listed_scenarios = scenarios
        self.tallied = tallied  # of scorers, dead and damage: those that the results file has columns for
        unbooked = list(self._dated_rounds(scenarios))
        expected = [self._expected_matches(round_) for round_ in unbooked]
        self.pitches = self.league.pitches or max([1, *expected])
        hall = Hall(self.league, self.pitches)
        booked = [
            hall.book(round_, self._kept_bookings(round_), matches)
            for round_, matches in zip(unbooked, expected, strict=True)
        ]
        self.rounds = with_sides(booked, self._kept_sides(), lambda each: not self.is_drawn_from_results(each))
        self.expected_matches = dict(enumerate(expected, 1))
        self.times_needed = hall.times_needed
        self.league_rounds = self.rounds[: len(schedule.rounds)]
        in_use = [round_.scenario for round_ in self.rounds] or list(scenarios[:1])
        self.scenarios = [each for index, each in enumerate(in_use) if each not in in_use[:index]]
        self.squads = Squads(self.league, self.rounds)

    @cached_property
    def table(self) -> list[Standing]:
        if self.league.knockout:
            return knockout_standings(self.league, [fixture for each in self.rounds for fixture in each.fixtures])
        return standings(self.league, [fixture for each in self.league_rounds for fixture in each.fixtures])

    @cached_property
    def careers(self) -> list[Career]:
        return careers(self.rounds, self.league.teams)

    @cached_property
    def begun(self) -> bool:
        return any(row.played for row in self.table)

    @cached_property
    def champion(self) -> Team | None:
        if self.stages:
            return self.stages[-1][0].winner.team
        finished = self.rounds and self.rounds[-1].fixtures and not any(each.to_play for each in self.rounds)
        return self.table[0].team if finished and not self.table[0].shared else None

    @property
    def runners_up(self) -> list[Team]:
        if not self.champion:
            return []
        if self.stages:
            return [team for each in self.rounds[-1].fixtures for team in each.teams if team is not self.champion]
        return [row.team for row in self.table if row.rank == 2]

    @property
    def next_round(self) -> Round | None:
        """The first with a match that is waiting for nothing but its night."""
        return next((each for each in self.rounds if any(not match.postponed for match in each.to_play)), None)

    def is_drawn_from_results(self, round_: Round) -> bool:
        return self.schedule.is_drawn_from_results(round_.number)

    def match(self, round_: Round, fixture: Fixture) -> Match:
        teams = tuple(self.squads.fielded(team, round_, round_.side(fixture, team)) for team in fixture.teams)
        appointment = round_.appointment(fixture)
        day = appointment.day if appointment else round_.day
        return Match(round_.scenario, teams, f"{self.league.title}: {round_.name}", day, self.league.venue)

    def _dated_rounds(self, scenarios: Sequence[Scenario]) -> Iterator[Round]:
        """A round that has begun keeps its date and scenario. The others follow the league file."""
        fixtures = self.schedule.all_rounds
        known = list(scenarios)
        rounds = zip(self.league.calendar.dates(len(fixtures)), cycle(scenarios), fixtures, self.schedule.stage_names)
        for number, (day, scenario, paired, stage) in enumerate(rounds, 1):
            round_ = Round(number, day, scenario, tuple(paired), stage)
            recorded = self.schedule.record.rounds.get(number)
            if recorded and (round_.begun or (recorded.begun and paired)):
                known.append(recorded.scenario)
                same = recorded.scenario.without_sources()
                scenario = next(each for each in (scenario, *known) if each.without_sources() == same)
                round_ = round_._replace(day=recorded.day or day, scenario=scenario)
            yield round_._replace(printed=bool(recorded and recorded.printed and recorded.stage == stage and paired))

    def _expected_matches(self, round_: Round) -> int:
        known = sum(fixture.needs_pitch for fixture in round_.fixtures)
        if round_.stage:
            ties = self.stages[round_.number - len(self.schedule.rounds) - 1]
            return known + sum(not (tie.upper.settled and tie.lower.settled) for tie in ties)
        if self.league.swiss and not round_.fixtures:
            return sum(self.league.plays(team, round_.number) for team in self.league.teams) // 2
        return known

    def _kept_bookings(self, round_: Round) -> dict[Pairing, Booking]:
        record = self.schedule.record
        if not round_.begun and record.pitches != self.league.pitches:
            return {}
        recorded = record.fixtures(round_.number)
        return {self.league.with_holders(each).pairing: each.booking for each in recorded if each.booking}

    def _kept_sides(self) -> dict[Meeting, Team]:
        return {
            (number, self.league.with_holders(each).pairing): self.league.holder(each.first_side, number)
            for number, round_ in self.schedule.record.rounds.items()
            for each in round_.fixtures
            if each.first_side
        }
