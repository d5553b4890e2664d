"""A pairing, and what is known of it: where it is played, and how it ended."""

import datetime
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from pigtickler.core.problems import Place, Source
from pigtickler.game.teams import Lancer, Team


class Outcome(StrEnum):
    HOME_FORFEIT = "home-forfeit"
    AWAY_FORFEIT = "away-forfeit"
    DOUBLE_FORFEIT = "double-forfeit"
    POSTPONED = "postponed"
    HOME_WIN = "home-win"
    AWAY_WIN = "away-win"

    @property
    def swapped(self) -> "Outcome":
        end, _, rest = self.partition("-")
        return Outcome(f"{_OTHER_END[end]}-{rest}") if end in _OTHER_END else self


class Verdict(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"


_OTHER_END = {"home": "away", "away": "home"}
# For the home team and the away team, whatever the score.
_VERDICTS = {
    Outcome.HOME_FORFEIT: (Verdict.LOST, Verdict.WON),
    Outcome.AWAY_FORFEIT: (Verdict.WON, Verdict.LOST),
    Outcome.DOUBLE_FORFEIT: (Verdict.LOST, Verdict.LOST),
    Outcome.HOME_WIN: (Verdict.WON, Verdict.LOST),
    Outcome.AWAY_WIN: (Verdict.LOST, Verdict.WON),
}
# Whether the home team and the away team concede.
FORFEITS = {
    Outcome.HOME_FORFEIT: (True, False),
    Outcome.AWAY_FORFEIT: (False, True),
    Outcome.DOUBLE_FORFEIT: (True, True),
}

TimeOfDay = datetime.time  # since fields are called time
Pairing = frozenset[Team]


class Booking(NamedTuple):
    """A match's place in its round."""

    pitch: int
    sitting: int
    time: TimeOfDay | None = None
    days_later: int = 0  # than its round's date, when the sittings run past midnight


class Move(NamedTuple):
    """What a results row says of where and when, in place of the round's own date and the match's booking."""

    day: date | None = None
    time: TimeOfDay | None = None
    pitch: int | None = None
    is_bare: bool = False  # its time is such as 8:15, which may be the evening


class LancerResult(NamedTuple):
    """What the results say of one lancer in one match."""

    team: Team
    lancer: Lancer
    place: Place
    rumps: int = 0
    dead: bool = False
    damage: int = 0  # at the end


class TeamResult(NamedTuple):
    """One team's view of a decided match."""

    team: Team
    opponent: Team
    scored: int
    conceded: int
    verdict: Verdict


class Fixture(NamedTuple):
    """A fixture with no `away` is a bye."""

    round: int
    home: Team
    away: Team | None
    rumps: tuple[int, int] | None = None
    outcome: Outcome | None = None
    source: Source | None = None  # its row in the results file
    booking: Booking | None = None
    move: Move = Move()
    lancer_results: tuple[LancerResult, ...] = ()
    walkover: bool = False  # settled by a withdrawal, and not at a table
    void: bool = False  # struck out, since one of its teams has withdrawn
    waiting: bool = False  # a walkover that is not yet due
    first_side: Team | None = None  # who takes the first of the scenario's two sides
    played_after: int = 0  # a later round, which one of its teams played while this was waiting

    @property
    def teams(self) -> tuple[Team, ...]:
        return (self.home, self.away) if self.away else (self.home,)

    @property
    def pairing(self) -> Pairing:
        return frozenset(self.teams)

    @property
    def postponed(self) -> bool:
        return self.outcome is Outcome.POSTPONED

    @property
    def blank(self) -> bool:
        return self.rumps is None and self.outcome is None

    @property
    def decided(self) -> bool:
        return not (self.blank or self.postponed)

    @property
    def played(self) -> bool:
        return self.decided and not self.walkover

    @property
    def counts(self) -> bool:
        return not (self.void or self.waiting)

    @property
    def pending(self) -> bool:
        return self.away is not None and not self.decided

    @property
    def needs_pitch(self) -> bool:
        return self.away is not None and not self.walkover

    def sides(self) -> list[TeamResult]:
        """Both views of the match, home first, or none if it is not decided."""
        if self.away is None or not self.decided:
            return []
        home, away = self.rumps or (0, 0)
        if self.outcome:
            verdicts = _VERDICTS[self.outcome]
        elif home == away:
            verdicts = Verdict.DRAWN, Verdict.DRAWN
        else:
            verdicts = _VERDICTS[Outcome.HOME_WIN if home > away else Outcome.AWAY_WIN]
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
        return self._replace(
            home=self.away or self.home,
            away=self.away and self.home,
            rumps=self.rumps and (self.rumps[1], self.rumps[0]),
            outcome=self.outcome and self.outcome.swapped,
        )

    def as_drawn(self) -> "Fixture":
        """Just who meets whom, and in which round."""
        return Fixture(self.round, self.home, self.away)

    def __str__(self) -> str:
        return " v ".join(team.name for team in self.teams)
