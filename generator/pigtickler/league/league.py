"""What the organiser decides."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from datetime import time, tzinfo
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from pigtickler.core.image_file import ImageFile
from pigtickler.core.language import N_
from pigtickler.core.problems import BUILT_IN, Source
from pigtickler.game.teams import Team
from pigtickler.league.fixture import FORFEITS, Fixture, Pairing, TeamResult, Verdict
from pigtickler.league.timetable.dates import Calendar

PLAYOFF_SIZES = (2, 4, 8)
HEAT_SIZES = range(3, 7)
USUAL_HEAT_SIZE, _USUAL_HEAT_ROUNDS = 4, 3


class Format(StrEnum):
    ROUND_ROBIN = "round-robin"
    DOUBLE_ROUND_ROBIN = "double-round-robin"
    SWISS = "swiss"
    MANUAL = "manual"
    KNOCKOUT = "knockout"
    SERIES = "series"
    HEATS = "heats"

    @property
    def meetings(self) -> int:
        """How often every pair meets, where that is what the schedule is for."""
        return {Format.ROUND_ROBIN: 1, Format.DOUBLE_ROUND_ROBIN: 2}.get(self, 0)


class Tiebreak(StrEnum):
    HEAD_TO_HEAD = "head-to-head"
    HEAD_TO_HEAD_DIFFERENCE = "head-to-head-difference"
    HEAD_TO_HEAD_SCORED = "head-to-head-scored"
    DIFFERENCE = "difference"
    SCORED = "scored"
    WINS = "wins"
    BUCHHOLZ = "buchholz"

    @property
    def among_rivals(self) -> bool:
        return self.startswith(Tiebreak.HEAD_TO_HEAD)


class Walkovers(StrEnum):
    AT_ONCE = "at-once"
    WHEN_DUE = "when-due"
    VOID = "void"


class Carried(StrEnum):
    DEATHS = "deaths"
    DAMAGE = "damage"


class Points(NamedTuple):
    win: Fraction = Fraction(3)
    loss: Fraction = Fraction(0)
    draw: Fraction | None = None  # the golden rump leaves no draws unless the organiser wants them
    bye: Fraction | None = None
    places: tuple[Fraction, ...] = ()  # in a heat, from the first; any lower place earns nothing

    @property
    def for_bye(self) -> Fraction:
        return self.win if self.bye is None else self.bye

    def earned(self, side: TeamResult) -> Fraction:
        if shared := side.places:
            return sum(self.places[shared.start - 1 : shared.stop - 1], Fraction(0)) / len(shared)
        return {Verdict.WON: self.win, Verdict.DRAWN: self.draw or Fraction(0), Verdict.LOST: self.loss}[side.verdict]


@dataclass(frozen=True, eq=False)
class League:
    teams: tuple[Team, ...]
    title: str = N_("League")
    venue: str = ""
    notes: str = ""
    logo: ImageFile | None = None
    schedule: Format = Format.ROUND_ROBIN
    rounds: int | None = None
    playoffs: int = 0
    heat_size: int = USUAL_HEAT_SIZE  # the most lancers in one
    calendar: Calendar = Calendar()
    times: tuple[time, ...] = ()
    timezone: tzinfo | None = None
    pitches: int | None = None
    points: Points = Points()
    tiebreaks: tuple[Tiebreak, ...] = (Tiebreak.HEAD_TO_HEAD, Tiebreak.DIFFERENCE, Tiebreak.SCORED)
    third_place: bool = False
    groups: Mapping[str, Sequence[Team]] = field(default_factory=dict)
    kept_apart: Set[Pairing] = frozenset()
    deductions: Mapping[Team, Fraction] = field(default_factory=dict)
    joined: Mapping[Team, int] = field(default_factory=dict)  # the first round that each plays
    announced: Set[Team] = frozenset()  # those of them whose round the league file states
    withdrawn: Mapping[Team, int] = field(default_factory=dict)  # and the last
    replaces: Mapping[Team, Team] = field(default_factory=dict)  # whose fixtures each took over
    walkovers: Mapping[Team, Walkovers] = field(default_factory=dict)
    carry_over: frozenset[Carried] = frozenset()
    deal: str = ""  # the seed from which its scenarios are dealt
    source: Source = BUILT_IN

    @property
    def swiss(self) -> bool:
        return self.schedule is Format.SWISS

    @property
    def knockout(self) -> bool:
        return self.schedule is Format.KNOCKOUT

    @property
    def heats(self) -> bool:
        """Whether it is a league of individuals, each of whom is a team of one."""
        return self.schedule is Format.HEATS

    @property
    def heat_rounds(self) -> int:
        return self.rounds or _USUAL_HEAT_ROUNDS

    @property
    def is_event(self) -> bool:
        """Whether many players will be looking for their tables at once."""
        return self.calendar.one_day or self.knockout or bool(self.times)

    @cached_property
    def founders(self) -> list[Team]:
        return [team for team in self.teams if self.first_round(team) == 1 and team not in self.replaces]

    @cached_property
    def successors(self) -> dict[Team, Team]:
        return {old: new for new, old in self.replaces.items()}

    @cached_property
    def group_names(self) -> dict[Team, str]:
        return {team: name for name, teams in self.groups.items() for team in teams}

    def group_of(self, team: Team) -> str:
        return self.group_names.get(team, "")

    def by_group(self, teams: Sequence[Team]) -> dict[str, list[Team]]:
        """A league without groups is one, with no name."""
        return {name: [team for team in teams if self.group_of(team) == name] for name in self.groups or [""]}

    def first_round(self, team: Team) -> int:
        return self.joined.get(team, 1)

    def has_left(self, team: Team, number: int) -> bool:
        return number > self.withdrawn.get(team, number)

    def plays(self, team: Team, number: int) -> bool:
        return number >= self.first_round(team) and not self.has_left(team, number)

    def original(self, team: Team) -> Team:
        """The first team to have had this one's place in the draw."""
        while team in self.replaces:
            team = self.replaces[team]
        return team

    def holder(self, team: Team, number: int) -> Team:
        """The team that has this one's place in a round."""
        team = self.original(team)
        while (successor := self.successors.get(team)) and number >= self.first_round(successor):
            team = successor
        return team

    def with_holders(self, fixture: Fixture) -> Fixture:
        if fixture.heat:  # nobody takes over another's rides
            return fixture.as_drawn()
        home, away = fixture.home, fixture.away
        return Fixture(fixture.round, self.holder(home, fixture.round), away and self.holder(away, fixture.round))

    def with_walkover(self, fixture: Fixture) -> Fixture:
        """A withdrawn team forfeits what it has not played, and so a match that it has postponed."""
        if fixture.decided or not self.withdrawn:
            return fixture

        def is_absent(team: Team) -> bool:
            is_too_late = self.has_left(team, fixture.round) or (fixture.postponed and team in self.withdrawn)
            return is_too_late or self.walkovers.get(team) is Walkovers.VOID

        absent = tuple(map(is_absent, fixture.teams))
        outcome = next((name for name, forfeited in FORFEITS.items() if forfeited == absent), None)
        return fixture._replace(outcome=outcome, rumps=None, walkover=True) if outcome else fixture

    def with_walkover_rule(self, rounds: list[list[Fixture]]) -> list[list[Fixture]]:
        """Marks which of a withdrawn team's matches count in the table."""
        if not self.walkovers:
            return rounds
        ruled, all_played = [], True
        for fixtures in rounds:
            all_played = all_played and not any(each.pending and not each.postponed for each in fixtures)
            is_due = all_played or any(each.played for each in fixtures)
            ruled.append([self._ruled(each, is_due) for each in fixtures])
        return ruled

    def _ruled(self, fixture: Fixture, is_due: bool) -> Fixture:
        rules = [self.walkovers.get(team) for team in fixture.teams]
        waiting = fixture.walkover and Walkovers.WHEN_DUE in rules and not is_due
        return fixture._replace(void=Walkovers.VOID in rules, waiting=waiting)
