"""A league: its teams, its schedule, its scenarios and the results so far."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import TypeVar

from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.file_kinds import FileKind
from pigtickler.core.matching import folded
from pigtickler.core.words import counted
from pigtickler.file_io.loader import Loader
from pigtickler.file_io.nodes import Node, Pairs, Scalar
from pigtickler.file_keys.dates import DATE
from pigtickler.file_keys.file_shape import deck_key, kind_key, print_key, version_key
from pigtickler.file_keys.results_file import Entrants, read_results
from pigtickler.file_keys.scalars import FILE, NAME, SWITCH, choice, number, one_of, whole
from pigtickler.file_keys.scenario_file import SCENARIO, ScenarioShape, built_in
from pigtickler.file_keys.shapes import Key, Shape, ValueType, list_of, mapping_of
from pigtickler.file_keys.team_file import TEAMS, teams_of
from pigtickler.game.scenario import Scenario
from pigtickler.game.team_checks import repeated_teams
from pigtickler.game.teams import Team
from pigtickler.league.league import PLAYOFF_SIZES, Fixture, Format, League, Points, Tiebreak
from pigtickler.league.schedule import Schedule
from pigtickler.league.season import Season
from pigtickler.wording.generated import generated_scenarios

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


def _scenarios(node: Node, loader: Loader) -> GenerateShape | tuple[ScenarioShape, ...]:
    generated = isinstance(node, Pairs) and node.get("generate")
    return GenerateShape.read(node, loader) if generated else _LISTED.read(node, loader)


class LeagueFile(Shape):
    noun = "a league"
    kind = kind_key(FileKind.LEAGUE)
    version = version_key()
    title = Key(NAME, "The league's name.")
    venue = Key(NAME, "Where it is played.")
    teams = Key(TEAMS, "The teams, each a name, a .yaml file, or the team itself.", required=True)
    schedule = Key(one_of(Format), "round-robin (default), double-round-robin, swiss, or manual.")
    rounds = Key(
        whole(1, limits.ROUNDS, "rounds"),
        "Swiss: how many rounds; default log2 of the teams, rounded up. Manual: the last round before the play-offs.",
    )
    playoffs = Key(
        ValueType(choice({str(size): size for size in PLAYOFF_SIZES}, {"0": 0}).read, {"enum": list(PLAYOFF_SIZES)}),
        "A knock-out of the top 2, 4 or 8, first against last.",
    )
    start = Key(DATE, "The date of round 1.")
    days_between = Key(whole(0, 366), "Days from one round to the next. Default 7.")
    skip_dates = Key(list_of(DATE, (limits.ROUNDS, "dates")).then(frozenset), "Dates with no round.")
    pitches = Key(whole(1, limits.TEAMS, "pitches"), "Tables in the hall. Default: one for every match of a round.")
    scenarios = Key(
        ValueType(_scenarios, {"anyOf": [GenerateShape.value_type().schema, _LISTED.schema]}),
        "One a round, repeating; or {generate: 1854} with a seed. Default: regulation.",
    )
    points = Key(PointsShape.value_type(), "What a result is worth.")
    tiebreaks = Key(list_of(one_of(Tiebreak)), "In order. Default: head-to-head, difference, scored.")
    deductions = Key(mapping_of(number(0, 1000), "{Greens: 2}", folded), "Points taken from teams, by name.")
    withdrawn = Key(mapping_of(whole(0), "{Greens: 3}", folded), "Teams that have left, each with its last round.")
    results = Key(FILE, "The spreadsheet of results.")
    print = print_key()
    deck = deck_key()

    def subject(self, loader: Loader) -> Season:
        teams = teams_of(self.teams or [], loader)
        self._check_entries(teams, loader)
        entrants = Entrants(teams)
        league = League(
            teams,
            **self.given("title", "venue", "schedule", "rounds", "playoffs", "start", "days_between", "skip_dates"),
            pitches=self.pitches,
            points=Points(**self.points.values) if self.points else Points(),
            tiebreaks=tuple(dict.fromkeys(League.tiebreaks if self.tiebreaks is None else self.tiebreaks)),
            deductions=self._by_team(self.deductions, entrants, loader),
            withdrawn=self._by_team(self.withdrawn, entrants, loader),
            source=self.source,
        )
        schedule = Schedule(league, self._results(entrants, loader))
        if not self.unreadable & _SCHEDULE_KEYS:
            loader.report.add(schedule.problems(table_in_doubt=loader.report.failed))
        season = Season(schedule, self._season_scenarios(len(schedule.all_rounds), loader))
        loader.report.add(season.problems())
        return season

    def _check_entries(self, teams: Sequence[Team], loader: Loader) -> None:
        twins = list(repeated_teams(teams))
        loader.report.add(twins)
        entered = len(self.teams or [])
        if self.teams is not None and entered < 2:
            message = f"A league needs at least two teams, and this has {counted(entered, 'team')}."
            loader.report.error(Code.TEAM_COUNT, self.source.at("teams"), message, "add to the list.")
        elif self.teams and (self.playoffs or 0) > entered:
            message = f"The play-offs take {self.playoffs} teams, and the league has {entered}."
            self.refuse("playoffs", loader, message, "use a smaller knock-out.")
        if twins or len(teams) < max(entered, 2) or not all(shape and shape.name for shape in self.teams or []):
            self.unreadable.add("teams")
        if self.rounds and self.schedule not in (Format.SWISS, Format.MANUAL) and "schedule" not in self.unreadable:
            message = "A round robin has as many rounds as it needs."
            self.refuse("rounds", loader, message, "remove rounds, or add schedule: swiss.")
        if self.schedule is Format.MANUAL and not self.has("results"):
            self.missing("results", loader)

    def _by_team(self, entries: Mapping[Scalar, T] | None, entrants: Entrants, loader: Loader) -> dict[Team, T]:
        found = {}
        if entries and "teams" not in self.unreadable:
            for name, value in entries.items():
                with loader.report.catching():
                    found[entrants.named(name)] = value
        return found

    def _results(self, entrants: Entrants, loader: Loader) -> list[Fixture]:
        if self.results and loader.exists(self.results) and "teams" not in self.unreadable:
            with loader.report.catching():
                return read_results(self.results, entrants, loader)
        elif (
            self.results and not loader.exists(self.results) and (near := loader.similar_spreadsheet(self.results.path))
        ):
            message = f"There is no {self.results.path.name}, so no results count; but {near.name} is beside it."
            fix = f"did you mean {near.name}? If this is a new season, copy fixtures.csv to {self.results.path.name}."
            loader.report.warn(Code.SIMILAR_FILE, self.results.place, message, fix)
        return []

    def _season_scenarios(self, rounds: int, loader: Loader) -> list[Scenario]:
        chosen = self.scenarios
        if isinstance(chosen, GenerateShape):
            return list(islice(generated_scenarios(chosen.generate or 0, bool(chosen.terrain)), max(rounds, 1)))
        if not chosen:
            return [Scenario("") if self.has("scenarios") and loader.report.failed else self._regulation(loader)]
        scenarios = [shape.scenario(loader) for shape in chosen]
        for solo in (scenario for scenario in scenarios if scenario.solo):
            message = f"{solo.name} is a solo scenario, and a league is played by teams."
            loader.report.error(Code.BAD_VALUE, solo.source.at("mode"), message, "choose a scenario for teams.")
        return scenarios

    def _regulation(self, loader: Loader) -> Scenario:
        return built_in("regulation", self.source.place, loader)
