"""A round, and when and where each of its matches is played."""

from collections.abc import Mapping
from datetime import date, timedelta
from types import MappingProxyType
from typing import NamedTuple

from pigtickler.core.language import Wording
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Side, Team
from pigtickler.league.draw.playoffs import Stage
from pigtickler.league.fixture import Fixture, Move, Pairing, TimeOfDay

_DAWN = TimeOfDay(6)


class Appointment(NamedTuple):
    day: date | None
    time: TimeOfDay | None
    pitch: int
    sitting: int | None  # none for a match that has been moved out of its round's sittings


class Round(NamedTuple):
    """A round with no fixtures cannot be paired yet."""

    number: int
    day: date | None
    scenario: Scenario
    fixtures: tuple[Fixture, ...]
    stage: Stage | None = None  # in a knock-out
    time: TimeOfDay | None = None  # of its first sitting
    printed: bool = False
    days_later: int = 0  # than its date, if that sitting is past midnight
    for_third_place: Pairing = frozenset()  # beside the final
    groups: Mapping[Team, str] = MappingProxyType({})  # in a league round
    wordings: tuple[Wording, ...] = ()  # the words that it keeps, if any; the last serves for a language that has none

    def group_of(self, fixture: Fixture) -> str:
        return self.groups.get(fixture.home, "")

    @property
    def first_day(self) -> date | None:
        return self.day and self.day + timedelta(self.days_later)

    def __str__(self) -> str:
        """The round as a problem's message names it."""
        return f"the {self.stage}" if self.stage else f"round {self.number}"

    @property
    def matches(self) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if fixture.away]

    @property
    def to_play(self) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if fixture.pending]

    @property
    def begun(self) -> bool:
        return any(fixture.played for fixture in self.fixtures)

    @property
    def sittings(self) -> int:
        return max((fixture.booking.sitting for fixture in self.fixtures if fixture.booking), default=0)

    def stage_of(self, fixture: Fixture) -> Stage | None:
        return Stage.THIRD_PLACE if fixture.pairing == self.for_third_place else self.stage

    def side(self, fixture: Fixture, team: Team) -> Side | None:
        """The side that a team has in one of this round's matches."""
        if not (self.scenario.sides and fixture.first_side):
            return None
        first, second = self.scenario.sides
        return first if team is fixture.first_side else second

    def appointment(self, fixture: Fixture) -> Appointment | None:
        """A bye or a walkover has none."""
        if (booking := fixture.booking) is None:
            return None
        usual = self.day and self.day + timedelta(booking.days_later)
        day, start = fixture.move.day or usual, fixture.move.time or booking.time
        if self.day and self.time and fixture.move.time and not fixture.move.day:
            is_same_night = fixture.move.time < _DAWN and (self.time > fixture.move.time or self.days_later > 0)
            day = self.day + timedelta(is_same_night)
        in_turn = (day, start) == (usual, booking.time)
        return Appointment(day, start, fixture.move.pitch or booking.pitch, booking.sitting if in_turn else None)

    def is_moved(self, fixture: Fixture) -> bool:
        return self.appointment(fixture) != self.appointment(fixture._replace(move=Move()))
