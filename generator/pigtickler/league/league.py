"""What the organiser decides, and the fixtures and results that follow from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from pigtickler.core.problems import BUILT_IN, Source
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Team


class Format(StrEnum):
    ROUND_ROBIN = "round-robin"
    DOUBLE_ROUND_ROBIN = "double-round-robin"
    SWISS = "swiss"
    MANUAL = "manual"


class Outcome(StrEnum):
    HOME_FORFEIT = "home-forfeit"
    AWAY_FORFEIT = "away-forfeit"
    DOUBLE_FORFEIT = "double-forfeit"
    POSTPONED = "postponed"


class Verdict(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"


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


# Whether the home team and the away team concede.
FORFEITS = {
    Outcome.HOME_FORFEIT: (True, False),
    Outcome.AWAY_FORFEIT: (False, True),
    Outcome.DOUBLE_FORFEIT: (True, True),
}
PLAYOFF_SIZES = (2, 4, 8)


class TeamResult(NamedTuple):
    """One team's view of a decided match."""

    team: Team
    opponent: Team
    scored: int
    conceded: int
    verdict: Verdict


class Fixture(NamedTuple):
    """A pairing and what is known of its result. With no `away` it is a bye."""

    round: int
    home: Team
    away: Team | None
    rumps: tuple[int, int] | None = None
    outcome: Outcome | None = None
    source: Source | None = None  # its row in the results file

    @property
    def teams(self) -> tuple[Team, ...]:
        return (self.home, self.away) if self.away else (self.home,)

    @property
    def pairing(self) -> frozenset[Team]:
        return frozenset(self.teams)

    @property
    def postponed(self) -> bool:
        return self.outcome is Outcome.POSTPONED

    @property
    def decided(self) -> bool:
        return self.outcome in FORFEITS or (self.rumps is not None and not self.postponed)

    @property
    def pending(self) -> bool:
        return self.away is not None and not self.decided

    def sides(self) -> list[TeamResult]:
        """Both views of the match, home first, or none if it counts for nothing yet."""
        if self.away is None or not self.decided:
            return []
        home, away = self.rumps or (0, 0)
        if self.outcome in FORFEITS:
            verdicts = [Verdict.LOST if forfeited else Verdict.WON for forfeited in FORFEITS[self.outcome]]
        else:
            verdicts = (
                [Verdict.DRAWN, Verdict.DRAWN]
                if home == away
                else [Verdict.WON, Verdict.LOST]
                if home > away
                else [Verdict.LOST, Verdict.WON]
            )
        return [
            TeamResult(self.home, self.away, home, away, verdicts[0]),
            TeamResult(self.away, self.home, away, home, verdicts[1]),
        ]

    @property
    def winner(self) -> Team | None:
        if self.away is None:
            return self.home
        return next((side.team for side in self.sides() if side.verdict is Verdict.WON), None)

    def swapped(self) -> "Fixture":
        """The same match entered the other way round."""
        other = {Outcome.HOME_FORFEIT: Outcome.AWAY_FORFEIT, Outcome.AWAY_FORFEIT: Outcome.HOME_FORFEIT}
        return self._replace(
            home=self.away or self.home,
            away=self.away and self.home,
            rumps=self.rumps and (self.rumps[1], self.rumps[0]),
            outcome=self.outcome and other.get(self.outcome, self.outcome),
        )


class Points(NamedTuple):
    win: Fraction = Fraction(3)
    loss: Fraction = Fraction(0)
    draw: Fraction | None = None  # the golden rump leaves no draws unless the organiser wants them
    bye: Fraction | None = None

    @property
    def for_bye(self) -> Fraction:
        return self.win if self.bye is None else self.bye

    def earned(self, side: TeamResult) -> Fraction:
        return {Verdict.WON: self.win, Verdict.DRAWN: self.draw or Fraction(0), Verdict.LOST: self.loss}[side.verdict]


@dataclass(frozen=True, eq=False)
class League:
    teams: tuple[Team, ...]
    title: str = "League"
    venue: str = ""
    schedule: Format = Format.ROUND_ROBIN
    rounds: int | None = None
    playoffs: int = 0
    start: date | None = None
    days_between: int = 7
    skip_dates: frozenset[date] = frozenset()
    pitches: int | None = None
    points: Points = Points()
    tiebreaks: tuple[Tiebreak, ...] = (Tiebreak.HEAD_TO_HEAD, Tiebreak.DIFFERENCE, Tiebreak.SCORED)
    deductions: Mapping[Team, Fraction] = field(default_factory=dict)
    withdrawn: Mapping[Team, int] = field(default_factory=dict)  # the last round that each plays
    source: Source = BUILT_IN

    @property
    def swiss(self) -> bool:
        return self.schedule is Format.SWISS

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
