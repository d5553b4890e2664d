"""A league as it stands today: its rounds with their dates, scenarios and pitches, its table and its bracket."""

from collections.abc import Callable, Collection, Iterator, Sequence
from copy import copy
from dataclasses import replace
from datetime import date
from functools import cache, cached_property

from pigtickler.core.language import Language, Wording
from pigtickler.game.match import Match
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Team
from pigtickler.league.fixture import Booking, Fixture, Pairing
from pigtickler.league.results.honours import Honours, final_honours, knockout_honours, table_honours
from pigtickler.league.results.lancers import Career, Squads, careers
from pigtickler.league.results.order_of_play import in_order_of_play
from pigtickler.league.results.standings import Standing, knockout_standings, standings
from pigtickler.league.rounds import Round
from pigtickler.league.scenarios import Scenarios
from pigtickler.league.schedule import Schedule
from pigtickler.league.timetable.bookings import Hall
from pigtickler.league.timetable.sides import Meeting, with_sides


class Season:
    def __init__(self, schedule: Schedule, scenarios: Scenarios, tallied: Collection[str] = ()) -> None:
        self.schedule = schedule
        self.league = schedule.league
        self.stages = schedule.stages
        self.listed_scenarios, self.chosen_scenarios = scenarios.listed, scenarios.chosen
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
        in_use = [round_.scenario for round_ in self.rounds] or list(scenarios.listed[:1])
        self.scenarios = [each for index, each in enumerate(in_use) if each not in in_use[:index]]
        self.played = in_order_of_play(self.rounds)
        self.squads = Squads(self.league, self.played)

    @cached_property
    def table(self) -> list[Standing]:
        if self.league.knockout:
            fixtures = [fixture for each in self.rounds for fixture in each.fixtures]
            return knockout_standings(self.league, fixtures, next(iter(self.honours.third), None))
        return standings(self.league, [fixture for each in self.league_rounds for fixture in each.fixtures])

    @cached_property
    def careers(self) -> list[Career]:
        return careers(self.played, self.league.teams)

    @cached_property
    def begun(self) -> bool:
        return any(row.played for row in self.table)

    @cached_property
    def honours(self) -> Honours:
        if self.league.heats and self.league.playoffs:
            return final_honours(self.rounds[-1].fixtures)
        return knockout_honours(self.schedule) if self.stages else table_honours(self.schedule, self.table)

    @property
    def champions(self) -> Sequence[Team]:
        return self.honours.champions

    @property
    def is_decided(self) -> bool:
        """Whether there are champions, and no match is left that could change a prize."""
        return bool(self.champions) and not any(each.to_play for each in self.rounds)

    @cached_property
    def current_scenarios(self) -> list[Scenario]:
        """Leaves out a scenario that only rounds which are over have played, if it has been changed since."""
        to_come = [each.scenario for each in self.rounds if each.to_play or not each.fixtures]
        names = {each.name for each in to_come}
        return [each for each in self.scenarios if each.name not in names or each in to_come]

    @cached_property
    def next_round(self) -> Round | None:
        """The round of the next match to be played. One that has been moved comes when its day does."""

        def first_day(round_: Round) -> date:
            appointments = (round_.appointment(match) for match in round_.to_play if not match.postponed)
            return min((at.day for at in appointments if at and at.day and round_.day), default=date.max)

        waiting = (each for each in self.rounds if any(not match.postponed for match in each.to_play))
        return min(waiting, key=first_day, default=None)

    @property
    def rounds_to_pair(self) -> int:
        return sum(not each.fixtures for each in self.rounds if self.is_drawn_from_results(each))

    @property
    def level_with_a_qualifier(self) -> list[Team]:
        """The teams that miss, while level, play-offs which have been drawn and have not begun."""
        league, qualified = self.league, (self.schedule.seeds or ())[: self.league.playoffs]
        if league.knockout or any(each.stage and each.begun for each in self.rounds):
            return []
        places = {
            row.team: (league.group_of(row.team), row.rank) for row in self.table if row.team not in league.withdrawn
        }
        through = {places.get(team) for team in qualified}
        return [team for team, place in places.items() if place in through and team not in qualified]

    @property
    def has_translated_rounds(self) -> bool:
        return any(wording.texts for each in self.rounds for wording in each.wordings)

    def reworded(self, language: Language, change: Callable[[Scenario, Sequence[Wording]], Scenario]) -> "Season":
        """The same season in a language. What serves every round is in it, whatever words a round has kept."""
        other, change = copy(self), cache(change)
        other.league = replace(self.league, title=language.text(self.league.title))
        other.rounds = [each._replace(scenario=change(each.scenario, each.wordings)) for each in self.rounds]
        recorded = {each.scenario: each.wordings for each in self.rounds}

        def for_the_season(scenario: Scenario) -> Scenario:
            """One that only the record still has cannot be translated afresh."""
            wordings = recorded.get(scenario, ())
            is_kept = scenario not in self.chosen_scenarios or any(each.language == language.key for each in wordings)
            return change(scenario, wordings if is_kept else ())

        other.current_scenarios = list(map(for_the_season, self.current_scenarios))
        other.scenarios = list(dict.fromkeys(each.scenario for each in other.rounds)) or other.current_scenarios
        other.league_rounds, other.played = other.rounds[: len(self.league_rounds)], in_order_of_play(other.rounds)
        other.careers = careers(other.played, self.league.teams)
        return other

    def is_drawn_from_results(self, round_: Round) -> bool:
        return self.schedule.is_drawn_from_results(round_.number)

    def match(self, round_: Round, fixture: Fixture) -> Match:
        teams = tuple(self.squads.fielded(team, round_, round_.side(fixture, team)) for team in fixture.teams)
        appointment = round_.appointment(fixture)
        day = appointment.day if appointment else round_.day
        return Match(round_.scenario, teams, self.league.title, day, self.league.venue)

    def _dated_rounds(self, scenarios: Scenarios) -> Iterator[Round]:
        """A round that has begun keeps its date, its scenario and its words. The others follow the league file."""
        schedule, known = self.schedule, list(scenarios.chosen)
        fixtures, third = schedule.all_rounds, schedule.for_third_place
        rounds = zip(self.league.calendar.dates(len(fixtures)), fixtures, schedule.stage_of_each_round, strict=False)
        for number, (day, paired, stage) in enumerate(rounds, 1):
            scenario, recorded = scenarios.of_round(number, stage), schedule.record.rounds.get(number)
            waits = {each.pairing: each.played_after for each in schedule.record.fixtures(number) if each.played_after}
            paired = [each._replace(played_after=waits.get(each.pairing, 0)) for each in paired] if waits else paired
            round_ = Round(number, day, scenario, tuple(paired), stage, groups={} if stage else self.league.group_names)
            if third and third.fixture and number == len(fixtures):
                round_ = round_._replace(for_third_place=third.fixture.pairing)
            if recorded and (round_.begun or (recorded.begun and paired)):
                known.append(recorded.scenario)
                same = recorded.scenario.without_sources()
                kept = next(each for each in (scenario, *known) if each.without_sources() == same)
                kept = kept.with_settings_of(scenario) if kept is known[-1] else kept
                round_ = round_._replace(day=recorded.day or day, scenario=kept, wordings=recorded.wordings)
            yield round_._replace(printed=bool(recorded and recorded.printed and recorded.stage == stage and paired))

    def _expected_matches(self, round_: Round) -> int:
        known = sum(fixture.needs_pitch for fixture in round_.fixtures)
        if round_.stage:
            return known + self.schedule.still_to_pair(round_.number)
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
