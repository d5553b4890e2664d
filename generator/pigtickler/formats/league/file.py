"""The keys of a league."""

from collections.abc import Sequence
from itertools import islice
from typing import TypeVar

from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.file_kinds import FileKind
from pigtickler.core.matching import folded
from pigtickler.core.words import counted
from pigtickler.formats.dates import DATE
from pigtickler.formats.file_shape import kind_key, version_key
from pigtickler.formats.league.calendar import BREAK, TIMES, TIMEZONE
from pigtickler.formats.league.results import TEAM_NAME, team_name
from pigtickler.formats.match.teams import TEAMS
from pigtickler.formats.pictures import PICTURE
from pigtickler.formats.printing import deck_key, print_key
from pigtickler.formats.scalars import FILE, NAME, SWITCH, TEXT, choice, number, one_of, whole
from pigtickler.formats.scenario.file import SCENARIO, USUAL_SCENARIO, ScenarioShape, built_in
from pigtickler.formats.shapes import Key, Shape, ValueType, either, list_of, mapping_of, text_or
from pigtickler.game.scenario import Scenario
from pigtickler.game.team_checks import repeated_teams
from pigtickler.game.teams import UNDRESSED, Team
from pigtickler.league.as_written import ListedTeam, TeamName, WrittenLeague
from pigtickler.league.dates import Calendar
from pigtickler.league.league import PLAYOFF_SIZES, Carried, Format, League, Points, Tiebreak, Walkovers
from pigtickler.league.record import Record
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import Node, Pairs
from pigtickler.wording.generated import generated_scenarios

T = TypeVar("T")
_GENERATED_SERIES = 3  # rounds
_POINTS = number(-1000, 1000)


def _by_team(value_type: ValueType[T], example: str) -> ValueType[dict[TeamName, T]]:
    return mapping_of(value_type, example, folded).then(
        lambda values: {team_name(name): values[name] for name in values}
    )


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


class DealShape(Shape):
    noun = "dealt scenarios"
    deal = Key(NAME, "The seed: any word or number.", required=True)


_LISTED = list_of(SCENARIO, (limits.ROUNDS, "rounds"))


def _scenarios(node: Node, loader: Loader) -> GenerateShape | DealShape | tuple[ScenarioShape, ...]:
    if isinstance(node, Pairs) and node.get("deal"):
        return DealShape.read(node, loader)
    generated = isinstance(node, Pairs) and node.get("generate")
    return GenerateShape.read(node, loader) if generated else _LISTED.read(node, loader)


class LeagueFile(Shape):
    noun = "a league"
    kind = kind_key(FileKind.LEAGUE)
    version = version_key()
    title = Key(NAME, "The league's name.")
    venue = Key(NAME, "Where it is played.")
    logo = Key(PICTURE, "A picture for the cover and the web page.")
    notes = Key(TEXT, "A word from the organiser, for the programme and the web page.")
    teams = Key(
        TEAMS, "The teams, each a name, a .yaml file, or the team itself; or a sign-up spreadsheet.", required=True
    )
    schedule = Key(one_of(Format), "round-robin (default), double-round-robin, swiss, knockout, series, or manual.")
    rounds = Key(
        whole(1, limits.ROUNDS, "rounds"),
        "Swiss: how many rounds; default log2 of the teams, rounded up. Manual: the last round before the play-offs. "
        "Series: default one for each scenario.",
    )
    playoffs = Key(
        ValueType(choice({str(size): size for size in PLAYOFF_SIZES}, {"0": 0}).read, {"enum": list(PLAYOFF_SIZES)}),
        "A knock-out of the top 2, 4 or 8, first against last.",
    )
    start = Key(DATE, "The date of round 1.")
    days_between = Key(whole(0, 366), "Days from one round to the next. Default 7.")
    skip_dates = Key(list_of(BREAK, (limits.ROUNDS, "dates")), "Dates with no round, or ranges of them.")
    times = Key(TIMES, "When each sitting starts, in order; with days_between: 0, through the day.")
    timezone = Key(TIMEZONE, "Where those times are, for the calendars, as Europe/London.")
    edition = Key(
        NAME, "Tells this season's calendar events from last season's, if it has no results. new-season sets it."
    )
    pitches = Key(whole(1, limits.TEAMS, "pitches"), "Tables in the hall. Default: one for every match of a round.")
    scenarios = Key(
        either(_scenarios, DealShape.value_type(), GenerateShape.value_type(), _LISTED),
        "One a round, repeating; or {deal: balaclava} or {generate: 1854}, with a seed. Default: regulation.",
        usual=[USUAL_SCENARIO],
    )
    points = Key(PointsShape.value_type(), "What a result is worth.")
    tiebreaks = Key(list_of(one_of(Tiebreak)), "In order. Default: head-to-head, difference, scored.")
    deductions = Key(_by_team(number(0, 1000), "{Greens: 2}"), "Points taken from teams, by name.")
    joined = Key(_by_team(whole(1, limits.ROUNDS, "rounds"), "{Newts: 4}"), "Latecomers, each with its first round.")
    replaces = Key(_by_team(TEAM_NAME, "{Newts: Moles}"), "New teams, each with the one whose fixtures it takes.")
    withdrawn = Key(_by_team(whole(0), "{Greens: 3}"), "Teams that have left, each with its last round.")
    walkovers = Key(
        text_or(one_of(Walkovers), _by_team(one_of(Walkovers), "{Greens: void}")),
        "How a withdrawn team's matches count: at-once (default), when-due or void. For all, or by name.",
    )
    carry_over = Key(
        list_of(one_of(Carried)).then(frozenset), "A club rule: deaths, damage or both last beyond a match."
    )
    results = Key(FILE, "The spreadsheet of results.")
    print = print_key()
    deck = deck_key()

    def as_written(self, loader: Loader) -> WrittenLeague:
        teams = [ListedTeam(shape.team(UNDRESSED, loader), shape.livery_choice) for shape in self.teams or [] if shape]
        self._check_keys([each.team for each in teams], loader)
        settings = League(
            (),
            **self.given("title", "venue", "notes", "logo", "schedule", "playoffs", "times", "pitches", "carry_over"),
            timezone=self.timezone,
            rounds=self.series_length if self.schedule is Format.SERIES else self.rounds,
            calendar=Calendar(**self.given("start", "days_between"), breaks=self.skip_dates or ()),
            points=Points(**self.points.values) if self.points else Points(),
            tiebreaks=tuple(dict.fromkeys(League.tiebreaks if self.tiebreaks is None else self.tiebreaks)),
            deal=self.deal,
            source=self.source,
        )
        by_name = {} if "teams" in self.unreadable else self.values  # or every name might be reported as unknown
        return WrittenLeague(settings, teams, *(by_name.get(key, {}) for key in WrittenLeague._fields[2:]))

    def _check_keys(self, teams: Sequence[Team], loader: Loader) -> None:
        """Reports keys that read well but do not go together, and marks them unreadable."""
        twins = list(repeated_teams(teams))
        loader.report.add(twins)
        entered = len(self.teams or [])
        if self.teams is not None and entered < 2:
            message = f"A league needs at least two teams, and this has {counted(entered, 'team')}."
            loader.report.error(Code.TEAM_COUNT, self.source.at("teams"), message, "add to the list.")
        elif self.teams and (self.playoffs or 0) > entered:
            message = f"The play-offs take {self.playoffs} teams, and the league has {entered}."
            self.refuse("playoffs", loader, message, "use a smaller knock-out.")
        if twins or entered < 2 or not all(shape and shape.name for shape in self.teams or []):
            self.unreadable.add("teams")
        if "schedule" not in self.unreadable:
            self._check_schedule(loader)
        if self.carry_over and not self.has("results"):
            self.missing("results", loader)

    def _check_schedule(self, loader: Loader) -> None:
        schedule = self.schedule or Format.ROUND_ROBIN
        if self.rounds and (schedule.meetings or schedule is Format.KNOCKOUT):
            message = f"A {'round robin' if schedule.meetings else 'knock-out'} has as many rounds as it needs."
            self.refuse("rounds", loader, message, "remove rounds, or use schedule: swiss.")
        if self.playoffs and schedule is Format.KNOCKOUT:
            self.refuse("playoffs", loader, "A knock-out has no play-offs after it.", "remove playoffs.")
        if schedule is Format.MANUAL and not self.has("results"):
            self.missing("results", loader)
        sides = len(self.teams or []) - len(self.replaces or ())
        if schedule is Format.SERIES and sides > 2:
            message = f"A series is between two teams, and this has {sides}."
            loader.report.error(Code.TEAM_COUNT, self.source.at("teams"), message, "keep two, or use another schedule.")
            self.unreadable.add("teams")

    @property
    def series_length(self) -> int:
        if isinstance(self.scenarios, GenerateShape | DealShape):
            return self.rounds or _GENERATED_SERIES
        return self.rounds or len(self.scenarios or ()) or 1

    @property
    def deal(self) -> str:
        return self.scenarios.deal or "" if isinstance(self.scenarios, DealShape) else ""

    def season_scenarios(self, rounds: int, record: Record, loader: Loader) -> list[Scenario]:
        chosen = self.scenarios
        if isinstance(chosen, DealShape):
            from pigtickler.formats.scenario.deals import season_deals

            kept = record.dealt if folded(record.deal) == folded(self.deal) else ()
            return season_deals(self.deal, max(rounds, 1), kept, self.source.at("scenarios"), loader)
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
        return built_in(USUAL_SCENARIO, self.source.place, loader)
