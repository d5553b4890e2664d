"""What the organiser decides, and the fixtures and results that follow from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta
from fractions import Fraction
from typing import NamedTuple

from pigtickler.basics.problems import BUILT_IN, Source
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Team

SCHEDULES = ("round-robin", "double-round-robin", "swiss", "manual")
FORFEITS = {"home-forfeit": (True, False), "away-forfeit": (False, True), "double-forfeit": (True, True)}
OUTCOMES = (*FORFEITS, "postponed")
TIEBREAKS = (
    "head-to-head", "head-to-head-difference", "head-to-head-scored", "difference", "scored", "wins", "buchholz",
)  # fmt: skip
PLAYOFF_SIZES = (2, 4, 8)


class Side(NamedTuple):
    """One team's view of a decided match."""

    team: Team
    opponent: Team
    scored: int
    conceded: int
    verdict: str  # won, drawn or lost


class Fixture(NamedTuple):
    """A pairing and what is known of its result. With no `away` it is a bye."""

    round: int
    home: Team
    away: Team | None
    rumps: tuple[int, int] | None = None
    outcome: str | None = None
    source: Source | None = None  # its row in the results file

    @property
    def teams(self) -> tuple[Team, ...]:
        return (self.home, self.away) if self.away else (self.home,)

    @property
    def pairing(self) -> frozenset[Team]:
        return frozenset(self.teams)

    @property
    def postponed(self) -> bool:
        return self.outcome == "postponed"

    @property
    def decided(self) -> bool:
        return self.outcome in FORFEITS or (self.rumps is not None and not self.postponed)

    @property
    def pending(self) -> bool:
        return self.away is not None and not self.decided

    def sides(self) -> list[Side]:
        """Both views of the match, home first, or none if it counts for nothing yet."""
        if self.away is None or not self.decided:
            return []
        home, away = self.rumps or (0, 0)
        if self.outcome in FORFEITS:
            verdicts = ["lost" if forfeited else "won" for forfeited in FORFEITS[self.outcome]]
        else:
            verdicts = ["drawn", "drawn"] if home == away else ["won", "lost"] if home > away else ["lost", "won"]
        return [
            Side(self.home, self.away, home, away, verdicts[0]),
            Side(self.away, self.home, away, home, verdicts[1]),
        ]

    @property
    def winner(self) -> Team | None:
        if self.away is None:
            return self.home
        return next((side.team for side in self.sides() if side.verdict == "won"), None)

    def swapped(self) -> "Fixture":
        """The same match entered the other way round."""
        other = {"home-forfeit": "away-forfeit", "away-forfeit": "home-forfeit"}
        return self._replace(
            home=self.away or self.home,
            away=self.away and self.home,
            rumps=self.rumps and (self.rumps[1], self.rumps[0]),
            outcome=other.get(self.outcome or "", self.outcome),
        )


class Points(NamedTuple):
    win: Fraction = Fraction(3)
    loss: Fraction = Fraction(0)
    draw: Fraction | None = None  # the golden rump leaves no draws unless the organiser wants them
    bye: Fraction | None = None

    @property
    def for_bye(self) -> Fraction:
        return self.win if self.bye is None else self.bye

    def earned(self, side: Side) -> Fraction:
        return {"won": self.win, "drawn": self.draw or Fraction(0), "lost": self.loss}[side.verdict]


@dataclass(frozen=True, eq=False)
class League:
    teams: tuple[Team, ...]
    title: str = "League"
    venue: str = ""
    schedule: str = "round-robin"
    rounds: int | None = None
    playoffs: int = 0
    start: date | None = None
    days_between: int = 7
    skip_dates: frozenset[date] = frozenset()
    pitches: int | None = None
    points: Points = Points()
    tiebreaks: tuple[str, ...] = ("head-to-head", "difference", "scored")
    deductions: Mapping[Team, Fraction] = field(default_factory=dict)
    withdrawn: Mapping[Team, int] = field(default_factory=dict)  # the last round that each plays
    source: Source = BUILT_IN

    @property
    def swiss(self) -> bool:
        return self.schedule == "swiss"

    def plays(self, team: Team, number: int) -> bool:
        return number <= self.withdrawn.get(team, number)

    def dates(self, rounds: int) -> list[date | None]:
        """A round that would fall on a skipped date moves to the next usual one."""
        if self.start is None or not self.days_between:
            return [self.start] * rounds
        usual = (self.start + timedelta(self.days_between * step) for step in range(rounds + len(self.skip_dates)))
        kept = (day for day in usual if day not in self.skip_dates)
        return [next(kept) for _ in range(rounds)]

    def with_walkover(self, fixture: Fixture) -> Fixture:
        """A withdrawn team forfeits what it has not played."""
        absent = tuple(not self.plays(team, fixture.round) for team in fixture.teams)
        outcome = next((name for name, forfeited in FORFEITS.items() if forfeited == absent), None)
        return fixture._replace(outcome=outcome, rumps=None) if outcome and not fixture.decided else fixture


class Round(NamedTuple):
    """With no fixtures it cannot be paired yet."""

    number: int
    day: date | None
    scenario: Scenario
    fixtures: tuple[Fixture, ...]
    stage: str = ""  # in the play-offs, such as "Final"

    @property
    def name(self) -> str:
        return self.stage or f"Round {self.number}"

    @property
    def matches(self) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if fixture.away]

    @property
    def to_play(self) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if fixture.pending]
