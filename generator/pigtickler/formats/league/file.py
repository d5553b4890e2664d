"""The keys of a league."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import islice
from typing import Any

from pigtickler.core import limits
from pigtickler.core.bundled import USUAL_SCENARIO
from pigtickler.core.codes import Code
from pigtickler.core.file_kinds import FileKind
from pigtickler.core.matching import folded, team_key
from pigtickler.core.problems import Problem
from pigtickler.core.words import counted, listed
from pigtickler.formats.dates import DATE
from pigtickler.formats.file_shape import kind_key, version_key
from pigtickler.formats.league.calendar import BREAK, TIMES
from pigtickler.formats.league.heats import ENTERED_LANCERS, USUAL_SOLO_SCENARIO, as_lancers, refuse_what_cannot_apply
from pigtickler.formats.league.results import TEAM_NAME
from pigtickler.formats.league.values import (
    BY_ROUND,
    LISTS_OF_NAMES,
    NAMED_GROUPS,
    SCENARIOS,
    DealShape,
    GenerateShape,
    PointsShape,
    by_team,
)
from pigtickler.formats.match.teams import TEAMS, TeamShape
from pigtickler.formats.pictures import PICTURE
from pigtickler.formats.printing import deck_key, print_key
from pigtickler.formats.scalars import FILE, MARKDOWN, NAME, SWITCH, number, one_of, whole
from pigtickler.formats.scenario.file import built_in
from pigtickler.formats.scenario.generated import generated_scenarios
from pigtickler.formats.shapes import Key, Shape, list_of, text_or
from pigtickler.formats.sheets.stated import columns_key
from pigtickler.formats.time_zones import TIMEZONE
from pigtickler.game.scenario import Mode, Scenario
from pigtickler.game.team_checks import repeated_teams, repeats
from pigtickler.game.teams import UNDRESSED, Team
from pigtickler.league.draw.groups import MOST_DEALT
from pigtickler.league.draw.playoffs import Stage
from pigtickler.league.entrants.as_written import ListedTeam, WrittenLeague
from pigtickler.league.entrants.identity import stated_names
from pigtickler.league.league import (
    HEAT_SIZES,
    PLAYOFF_SIZES,
    USUAL_HEAT_SIZE,
    Carried,
    Format,
    League,
    Points,
    Tiebreak,
    Walkovers,
)
from pigtickler.league.record.contents import Record, RecordedTeam
from pigtickler.league.scenarios import Scenarios
from pigtickler.league.timetable.dates import Calendar
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import keyword

_GENERATED_SERIES = 3  # rounds


class LeagueFile(Shape):
    noun = "a league"
    kind = kind_key(FileKind.LEAGUE)
    version = version_key()
    title = Key(NAME, "The league's name.")
    venue = Key(NAME, "Where it is played.")
    logo = Key(PICTURE, "A picture for the cover and the web page.")
    notes = Key(
        MARKDOWN, "A word from the organiser, for the programme and the web page: # headings, - lists and *emphasis*."
    )
    teams = Key(TEAMS, "The teams, each a name, a .yaml file, or the team itself; or a sign-up spreadsheet.")
    lancers = Key(ENTERED_LANCERS, "Heats, instead of teams: the lancers, as a list or a sign-up spreadsheet.")
    schedule = Key(
        one_of(Format), "round-robin (default), double-round-robin, swiss, knockout, series, manual, or heats."
    )
    heat_size = Key(
        whole(HEAT_SIZES[0], HEAT_SIZES[-1], "lancers"), "Heats: the most lancers in one, 3 to 6. Default 4."
    )
    rounds = Key(
        whole(1, limits.ROUNDS, "rounds"),
        "Swiss: how many rounds; default log2 of the teams, rounded up. Manual: the last round before the play-offs. "
        "Series: default one for each scenario. Heats: default 3.",
    )
    playoffs = Key(
        whole(0), "A knock-out of the top 2, 4 or 8, first against last. Heats: how many ride the final, from 2."
    )
    third_place = Key(SWITCH, "true has the beaten semi-finalists meet, in the final's round.")
    groups = Key(
        text_or(whole(2, MOST_DEALT, "groups"), NAMED_GROUPS),
        "A round robin in each: how many to deal the teams into, or each one's name with its teams.",
    )
    keep_apart = Key(
        LISTS_OF_NAMES,
        "Lists of teams to put in different groups and halves of a knock-out, and not to pair in a Swiss.",
    )
    start = Key(DATE, "The date of round 1.")
    days_between = Key(whole(0, 366), "Days from one round to the next. Default 7.")
    skip_dates = Key(list_of(BREAK, (limits.ROUNDS, "dates")), "Dates with no round, or ranges of them.")
    times = Key(TIMES, "When each sitting starts, in order; with days_between: 0, through the day.")
    timezone = Key(TIMEZONE, "Where those times are, for the calendars, as Europe/London.", clears=True)
    edition = Key(NAME, "Tells this season's calendar events from any other's. A new league is given one.")
    pitches = Key(whole(1, limits.TEAMS, "pitches"), "Tables in the hall. Default: one for every match of a round.")
    scenarios = Key(
        SCENARIOS,
        "One a round, repeating; or {deal: balaclava} or {generate: 1854}, with a seed. Default: regulation, "
        "or for heats free-for-all.",
    )
    round_scenarios = Key(BY_ROUND, "Scenarios for single rounds: by number, or quarter-finals, semi-finals and final.")
    points = Key(PointsShape.value_type(), "What a result is worth.")
    tiebreaks = Key(list_of(one_of(Tiebreak)), "In order. Default: head-to-head, difference, scored.")
    deductions = Key(by_team(number(0, 1000), "{Greens: 2}"), "Points taken from teams, by name.")
    renamed = Key(by_team(TEAM_NAME, "{Newts: Moles}"), "Teams' new names, each with the one that it had before.")
    joined = Key(by_team(whole(1, limits.ROUNDS, "rounds"), "{Newts: 4}"), "Latecomers, each with its first round.")
    replaces = Key(by_team(TEAM_NAME, "{Newts: Moles}"), "New teams, each with the one whose fixtures it takes.")
    withdrawn = Key(by_team(whole(0), "{Greens: 3}"), "Teams that have left, each with its last round.")
    walkovers = Key(
        text_or(one_of(Walkovers), by_team(one_of(Walkovers), "{Greens: void}")),
        "How a withdrawn team's matches count: at-once (default), when-due or void. For all, or by name.",
    )
    carry_over = Key(
        list_of(one_of(Carried)).then(frozenset), "A club rule: deaths, damage or both last beyond a match."
    )
    results = Key(FILE, "The spreadsheet of results.")
    columns = columns_key()
    print = print_key()
    deck = deck_key()

    @classmethod
    def implied(cls, own: Mapping[str, Any], bases: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
        is_of_heats = keyword(str(own.get("schedule"))) == Format.HEATS
        return {"scenarios": [USUAL_SOLO_SCENARIO if is_of_heats else USUAL_SCENARIO]}

    def check(self, loader: Loader) -> None:
        """From here on, `teams` has the lancers of a league of heats."""
        is_listed = self.has("teams") or self.has("lancers")
        if "schedule" not in self.unreadable:
            refuse_what_cannot_apply(self, self.is_of_heats, loader)
        if not is_listed:
            self.missing(self.entrants_key, loader)
        if self.lancers is not None:
            self.values["teams"], self.key_places["teams"] = self.lancers, self.key_places["lancers"]
        elif self.is_of_heats or self.teams is None:
            self.unreadable.add("teams")

    @property
    def is_of_heats(self) -> bool:
        return self.schedule is Format.HEATS or ("schedule" in self.unreadable and self.has("lancers"))

    @property
    def entrants_key(self) -> str:
        return "lancers" if self.is_of_heats else "teams"

    def as_written(self, loader: Loader, recorded: Sequence[RecordedTeam]) -> WrittenLeague:
        printed = {team_key(name): team.names for team in recorded for name in team.names}

        def listed_team(shape: TeamShape) -> ListedTeam:
            """A roster that several share may still have it under a former name."""
            stated = stated_names(shape.name or "", self.renamed or {})
            known = [each for name in (*stated, shape.name or "") for each in printed.get(team_key(name), ())]
            return ListedTeam(shape.team(UNDRESSED, loader, [*stated, *known]), shape.livery_choice)

        teams = [listed_team(shape) for shape in self.teams or [] if shape]
        teams = as_lancers(teams, recorded, self.renamed or {}) if self.is_of_heats else teams
        self._check_keys([each.team for each in teams], loader)
        settings = League(
            (),
            **self.given("title", "venue", "notes", "logo", "schedule", "playoffs", "times", "pitches", "carry_over"),
            **self.given("timezone", "third_place", "heat_size"),
            rounds=self.series_length if self.schedule is Format.SERIES else self.rounds,
            calendar=Calendar(**self.given("start", "days_between"), breaks=self.skip_dates or ()),
            points=Points(**self.points.values) if self.points else Points(),
            tiebreaks=tuple(dict.fromkeys(League.tiebreaks if self.tiebreaks is None else self.tiebreaks)),
            deal=self.deal,
            source=self.source,
        )
        if self.is_of_heats:
            places = settings.points.places or tuple(map(Fraction, reversed(range(settings.heat_size))))
            ranking = Tiebreak.WINS, Tiebreak.SCORED
            settings = replace(settings, schedule=Format.HEATS, points=Points(places=places), tiebreaks=ranking)
        by_name = {} if "teams" in self.unreadable else self.values  # or every name might be reported as unknown
        return WrittenLeague(settings, teams, *(by_name.get(key, {}) for key in WrittenLeague._fields[2:]))

    def _check_keys(self, teams: Sequence[Team], loader: Loader) -> None:
        """Reports keys that read well but do not go together, and marks them unreadable."""
        noun = self.entrants_key.removesuffix("s")
        twins = list(_repeated_lancers(teams) if self.is_of_heats else repeated_teams(teams))
        loader.report.add(twins)
        entered = len(self.teams or [])
        if self.teams is not None and entered < 2:
            message = f"A league needs at least two {noun}s, and this has {counted(entered, noun)}."
            loader.report.error(Code.TEAM_COUNT, self.source.at("teams"), message, "add to the list.")
        elif self.teams and (self.playoffs or 0) > entered:
            message = f"The play-offs take {self.playoffs} {noun}s, and the league has {entered}."
            self.refuse("playoffs", loader, message, "lower playoffs.")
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
        sizes = range(2, (self.heat_size or USUAL_HEAT_SIZE) + 1) if self.is_of_heats else PLAYOFF_SIZES
        if self.playoffs and self.playoffs not in sizes and "heat_size" not in self.unreadable:
            what = "A final is one heat, and" if self.is_of_heats else "A knock-out"
            self.refuse("playoffs", loader, f"{what} cannot take {self.playoffs}.", f"use {listed(sizes, 'or')}.")
        if self.is_of_heats and isinstance(self.scenarios, DealShape | GenerateShape):
            self.refuse("scenarios", loader, "Dealt and generated scenarios are for teams.", "list solo ones instead.")
        if self.playoffs and schedule is Format.KNOCKOUT:
            self.refuse("playoffs", loader, "A knock-out has no play-offs after it.", "remove playoffs.")
        rules = self.walkovers.values() if isinstance(self.walkovers, dict) else [self.walkovers]
        if Walkovers.VOID in rules and schedule is Format.KNOCKOUT:
            message = "A knock-out has no table to strike matches from, and a team that was beaten stays out."
            self.refuse("walkovers", loader, message, "remove it: the next opponent has a walkover.")
        self._check_stages(schedule, loader)
        if schedule is Format.MANUAL and not self.has("results"):
            self.missing("results", loader)
        sides = len(self.teams or []) - len(self.replaces or ())
        if schedule is Format.SERIES and sides > 2:
            message = f"A series is between two teams, and this has {sides}."
            loader.report.error(Code.TEAM_COUNT, self.source.at("teams"), message, "keep two, or use another schedule.")
            self.unreadable.add("teams")

    def _check_stages(self, schedule: Format, loader: Loader) -> None:
        groups = self.groups if isinstance(self.groups, int) else len(self.groups or ())
        if groups and not schedule.meetings:
            self.refuse("groups", loader, "Only a round robin has groups.", "remove groups, or schedule.")
        elif groups and (self.playoffs or 0) % groups:
            message = f"Play-offs for {self.playoffs} cannot take as many from each of {groups} groups."
            self.refuse("playoffs", loader, message, "change it, or the number of groups.")
        entered = len(self.teams or []) if schedule is Format.KNOCKOUT else self.playoffs or 0
        if self.third_place and entered < 4 and not self.unreadable & {"playoffs", "teams"}:
            message = "A match for third place needs two semi-finals."
            self.refuse("third_place", loader, message, "use playoffs: 4, or a knock-out of four teams or more.")

    @property
    def series_length(self) -> int:
        if isinstance(self.scenarios, GenerateShape | DealShape):
            return self.rounds or _GENERATED_SERIES
        return self.rounds or len(self.scenarios or ()) or 1

    @property
    def deal(self) -> str:
        return self.scenarios.deal or "" if isinstance(self.scenarios, DealShape) else ""

    def season_scenarios(self, stages: Sequence[Stage | None], record: Record, loader: Loader) -> Scenarios:
        """`stages` has each round's, or nothing for a league round."""
        pinned = {which: shape.scenario(loader) for which, shape in (self.round_scenarios or {}).items()}
        scenarios = Scenarios(self._listed_scenarios(max(len(stages), 1), record, loader), pinned)
        for other in (each for each in scenarios.chosen if each.solo is not self.is_of_heats and each.name):
            wanted = "solo scenario" if self.is_of_heats else "scenario for teams"
            message = f"{other.name} is a solo scenario, and this league is played by teams."
            fix = "choose a scenario for teams; or use schedule: heats, with lancers."
            if self.is_of_heats:
                message, fix = f"{other.name} is for teams, and heats are ridden solo.", "choose a solo scenario."
            loader.report.error(Code.BAD_VALUE, other.source.at("mode"), message, fix, kind=wanted)
        rounds = range(1, 1 + (limits.ROUNDS if self.schedule is Format.MANUAL else len(stages)))
        for which in () if loader.report.failed else pinned:
            if which not in (*rounds, *stages):
                name = which if isinstance(which, Stage) else f"round {which}"
                self.refuse("round_scenarios", loader, f"This league has no {name}.", "correct it, or take it out.")
            elif isinstance(which, Stage) and (number := stages.index(which) + 1) in pinned:
                self.refuse("round_scenarios", loader, f"Round {number} is the {which}.", "keep one of them.")
        return scenarios.with_each(lambda each: each._replace(is_a_heat=True)) if self.is_of_heats else scenarios

    def _listed_scenarios(self, rounds: int, record: Record, loader: Loader) -> list[Scenario]:
        chosen = self.scenarios
        if isinstance(chosen, DealShape):
            from pigtickler.formats.scenario.deals import season_deals

            kept = record.dealt if folded(record.deal) == folded(self.deal) else ()
            return season_deals(self.deal, rounds, kept, self.source.at("scenarios"), loader)
        if isinstance(chosen, GenerateShape):
            return list(islice(generated_scenarios(chosen.generate or 0, bool(chosen.terrain)), rounds))
        if not chosen:
            usual = USUAL_SOLO_SCENARIO if self.is_of_heats else USUAL_SCENARIO
            unread = Scenario("", mode=Mode.SOLO if self.is_of_heats else Mode.TEAMS)
            is_unread = self.has("scenarios") and loader.report.failed
            return [unread if is_unread else built_in(usual, self.source.place, loader)]
        return [shape.scenario(loader) for shape in chosen]


def _repeated_lancers(teams: Sequence[Team]) -> Iterator[Problem]:
    for _, again in repeats(teams, lambda team: team_key(team.name)):
        fix = "tell them apart, as with an initial, since the results go by name."
        yield Problem(Code.DUPLICATE_NAME, again.source.at("name"), f"Two lancers are called {again.name}.", fix)
    for first, again in repeats(teams, lambda team: team.lancers[0].number):
        message = f"{first.name} and {again.name} both have the number {again.lancers[0].number}."
        yield Problem(Code.DUPLICATE_NUMBER, again.lancers[0].source.at("number"), message, "give one another.")
