"""A pairing, and what is known of it: where it is played, and how it ended."""

import datetime
from collections.abc import Iterator, Sequence
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from pigtickler.core.problems import BUILT_IN, Place, Source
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

ABSENT = "absent"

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
    places: range = range(0)  # in a heat: his own, or those that he shares


class Finish(NamedTuple):
    """How one lancer did in a heat."""

    team: Team
    rumps: int | None = None  # None if he was absent
    place: int | None = None  # as it was stated
    source: Source = BUILT_IN

    def __str__(self) -> str:
        return ABSENT if self.rumps is None else str(self.rumps)


class Fixture(NamedTuple):
    """A match of two teams, a bye with no `away`, or a heat of lancers who are each a team of one.

    A row of the results is one too. In a league of heats that has only its own lancer, and his finish.
    """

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
    heat: int = 0  # its number in its round
    others: tuple[Team, ...] = ()  # who follow `home` and `away` in a heat's order of play
    finishes: tuple[Finish, ...] = ()  # of everyone in the heat, or of nobody

    @classmethod
    def of_heat(cls, number: int, heat: int, lancers: Sequence[Team]) -> "Fixture":
        first, second, *others = lancers
        return cls(number, first, second, heat=heat, others=tuple(others))

    @property
    def teams(self) -> tuple[Team, ...]:
        return (self.home, self.away, *self.others) if self.away else (self.home,)

    @property
    def pairing(self) -> Pairing:
        return frozenset(self.teams)

    @property
    def postponed(self) -> bool:
        return self.outcome is Outcome.POSTPONED

    @property
    def blank(self) -> bool:
        return self.rumps is None and self.outcome is None and not self.finishes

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
        """Both views of the match, home first, or none if it is not decided. A heat has one for each who rode."""
        if self.heat:
            return list(_in_their_places(self.finishes))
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
        return Fixture(self.round, self.home, self.away, heat=self.heat, others=self.others)

    def __str__(self) -> str:
        return f"heat {self.heat}" if self.heat else " v ".join(team.name for team in self.teams)


def _in_their_places(finishes: Sequence[Finish]) -> Iterator[TeamResult]:
    """The best first. A place that is stated stands, and the rest follow the rumps into those that are left."""
    rode = [each for each in finishes if each.rumps is not None]
    stated = sorted((each for each in rode if each.place), key=lambda each: each.place or 0)
    others = sorted((each for each in rode if not each.place), key=lambda each: -(each.rumps or 0))
    next_place = 1
    while stated or others:
        is_stated = stated and (not others or (stated[0].place or 0) <= next_place)
        queue = stated if is_stated else others
        level = [
            each for each in queue if (each.place == queue[0].place if is_stated else each.rumps == queue[0].rumps)
        ]
        places = range(next_place, next_place := next_place + len(level))
        verdict = Verdict.WON if places == range(1, 2) else Verdict.LOST
        yield from (TeamResult(each.team, each.team, each.rumps or 0, 0, verdict, places) for each in level)
        del queue[: len(level)]
