"""A league: its teams, its schedule, its scenarios and the results so far."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import TypeVar

from pigtickler.basics import limits
from pigtickler.basics.words import counted, folded
from pigtickler.files.dates import DATE
from pigtickler.files.file_shape import deck_key, kind_key, print_key, version_key
from pigtickler.files.generated import generated_scenarios
from pigtickler.files.nodes import Node, Pairs, Scalar
from pigtickler.files.reading import Reading
from pigtickler.files.results_file import Entrants, read_results
from pigtickler.files.scalars import FILE, NAME, SWITCH, meaning, number, one_of, whole
from pigtickler.files.scenario_file import SCENARIO, ScenarioShape, built_in
from pigtickler.files.shapes import Key, Kind, Shape, list_of, mapping_of
from pigtickler.files.team_file import TEAMS, teams_of
from pigtickler.game.scenario import Scenario
from pigtickler.game.team_checks import repeated_teams
from pigtickler.game.teams import Team
from pigtickler.league.league import PLAYOFF_SIZES, SCHEDULES, TIEBREAKS, Fixture, League, Points
from pigtickler.league.schedule import Schedule
from pigtickler.league.season import Season

T = TypeVar("T")

_POINTS = number(-1000, 1000)
# A mistake in any of these changes who meets whom, so rows cannot then be judged against the schedule.
_SCHEDULE_KEYS = {"teams", "schedule", "rounds", "playoffs", "points", "withdrawn", "results"}


class PointsShape(Shape):
    noun = "points"
    win = Key(_POINTS, "Points for a win. Default 3.")
    draw = Key(_POINTS, "Points for a draw. Left out, a level score is an error.")
    loss = Key(_POINTS, "Points for a loss. Default 0.")
    bye = Key(_POINTS, "Points for a Swiss bye. Default: as for a win.")


class GenerateShape(Shape):
    noun = "generated scenarios"
    generate = Key(whole(0, limits.SEED), "The seed. The same seed always gives the same season.", required=True)
    terrain = Key(SWITCH, "true puts terrain on the generated fields.")


_LISTED = list_of(SCENARIO, (limits.ROUNDS, "rounds"))


def _scenarios(node: Node, reading: Reading) -> GenerateShape | tuple[ScenarioShape, ...]:
    generated = isinstance(node, Pairs) and node.get("generate")
    return GenerateShape.read(node, reading) if generated else _LISTED.read(node, reading)


class LeagueFile(Shape):
    noun = "a league"
    kind = kind_key("league")
    version = version_key()
    title = Key(NAME, "The league's name.")
    venue = Key(NAME, "Where it is played.")
    teams = Key(TEAMS, "The teams, each a name, a .yaml file, or the team itself.", required=True)
    schedule = Key(one_of(SCHEDULES), "round-robin (default), double-round-robin, swiss, or manual.")
    rounds = Key(
        whole(1, limits.ROUNDS, "rounds"),
        "Swiss: how many rounds; default log2 of the teams, rounded up. Manual: the last round before the play-offs.",
    )
    playoffs = Key(
        Kind(meaning({str(size): size for size in PLAYOFF_SIZES}, {"0": 0}).read, {"enum": list(PLAYOFF_SIZES)}),
        "A knock-out of the top 2, 4 or 8, first against last.",
    )
    start = Key(DATE, "The date of round 1.")
    days_between = Key(whole(0, 366), "Days from one round to the next. Default 7.")
    skip_dates = Key(list_of(DATE, (limits.ROUNDS, "dates")).then(frozenset), "Dates with no round.")
    pitches = Key(whole(1, limits.TEAMS, "pitches"), "Tables in the hall. Default: one for every match of a round.")
    scenarios = Key(
        Kind(_scenarios, {"anyOf": [GenerateShape.as_kind().schema, _LISTED.schema]}),
        "One a round, repeating; or {generate: 1854} with a seed. Default: regulation.",
    )
    points = Key(PointsShape.as_kind(), "What a result is worth.")
    tiebreaks = Key(list_of(one_of(TIEBREAKS)), "In order. Default: head-to-head, difference, scored.")
    deductions = Key(mapping_of(number(0, 1000), "{Greens: 2}", folded), "Points taken from teams, by name.")
    withdrawn = Key(mapping_of(whole(0), "{Greens: 3}", folded), "Teams that have left, each with its last round.")
    results = Key(FILE, "The CSV or XLSX file of results.")
    print = print_key()
    deck = deck_key()

    def subject(self, reading: Reading) -> Season:
        teams = teams_of(self.teams or [], reading)
        self._check_entries(teams, reading)
        entrants = Entrants(teams)
        league = League(
            teams,
            **self.given("title", "venue", "schedule", "rounds", "playoffs", "start", "days_between", "skip_dates"),
            pitches=self.pitches,
            points=Points(**self.points.values) if self.points else Points(),
            tiebreaks=tuple(dict.fromkeys(League.tiebreaks if self.tiebreaks is None else self.tiebreaks)),
            deductions=self._by_team(self.deductions, entrants, reading),
            withdrawn=self._by_team(self.withdrawn, entrants, reading),
            source=self.source,
        )
        schedule = Schedule(league, self._results(entrants, reading))
        if not self.unreadable & _SCHEDULE_KEYS:
            reading.report.add(schedule.problems(table_in_doubt=reading.report.failed))
        season = Season(schedule, self._season_scenarios(len(schedule.all_rounds), reading))
        reading.report.add(season.problems())
        return season

    def _check_entries(self, teams: Sequence[Team], reading: Reading) -> None:
        twins = list(repeated_teams(teams))
        reading.report.add(twins)
        entered = len(self.teams or [])
        if self.teams is not None and entered < 2:
            message = f"A league needs at least two teams, and this has {counted(entered, 'team')}."
            reading.report.error("team-count", self.source.at("teams"), message, "add to the list.")
        elif self.teams and (self.playoffs or 0) > entered:
            message = f"The play-offs take {self.playoffs} teams, and the league has {entered}."
            self.refuse("playoffs", reading, message, "use a smaller knock-out.")
        if twins or len(teams) < max(entered, 2) or not all(shape and shape.name for shape in self.teams or []):
            self.unreadable.add("teams")
        if self.rounds and self.schedule not in ("swiss", "manual") and "schedule" not in self.unreadable:
            message = "A round robin has as many rounds as it needs."
            self.refuse("rounds", reading, message, "remove rounds, or add schedule: swiss.")
        if self.schedule == "manual" and not self.has("results"):
            self.missing("results", reading)

    def _by_team(self, entries: Mapping[Scalar, T] | None, entrants: Entrants, reading: Reading) -> dict[Team, T]:
        found = {}
        if entries and "teams" not in self.unreadable:
            for name, value in entries.items():
                with reading.report.catching():
                    found[entrants.named(name)] = value
        return found

    def _results(self, entrants: Entrants, reading: Reading) -> list[Fixture]:
        if self.results and reading.exists(self.results) and "teams" not in self.unreadable:
            with reading.report.catching():
                return read_results(self.results, entrants, reading)
        return []

    def _season_scenarios(self, rounds: int, reading: Reading) -> list[Scenario]:
        chosen = self.scenarios
        if isinstance(chosen, GenerateShape):
            return list(islice(generated_scenarios(chosen.generate or 0, bool(chosen.terrain)), max(rounds, 1)))
        if not chosen:
            return [Scenario("") if self.has("scenarios") and reading.report.failed else self._regulation(reading)]
        scenarios = [shape.scenario(reading) for shape in chosen]
        for solo in (scenario for scenario in scenarios if scenario.solo):
            message = f"{solo.name} is a solo scenario, and a league is played by teams."
            reading.report.error("bad-value", solo.source.at("mode"), message, "choose a scenario for teams.")
        return scenarios

    def _regulation(self, reading: Reading) -> Scenario:
        return built_in("regulation", self.source.place, reading)
