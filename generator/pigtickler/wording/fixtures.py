"""The fixture list, once, for the programme, the terminal, the spreadsheet and the JSON."""

from typing import NamedTuple, TypedDict

from pigtickler.league.league import Fixture, Round
from pigtickler.league.season import Booking, Season
from pigtickler.wording.league import score
from pigtickler.wording.text_table import Heading, TextTable


class FixtureRecord(TypedDict):
    round: int
    date: str | None
    pitch: int | None
    home: str
    away: str | None
    scenario: str


class FixtureLine(NamedTuple):
    round: Round
    fixture: Fixture
    booking: Booking | None
    in_sittings: bool

    @property
    def result(self) -> str:
        return score(self.fixture) if self.fixture.away else "bye"

    @property
    def where(self) -> str:
        if self.booking is None:
            return ""
        return f"Pitch {self.booking.pitch}" + (f", sitting {self.booking.sitting}" if self.in_sittings else "")

    def record(self) -> FixtureRecord:
        return {
            "round": self.round.number,
            "date": self.round.day.isoformat() if self.round.day else None,
            "pitch": self.booking.pitch if self.booking else None,
            "home": self.fixture.home.name,
            "away": self.fixture.away.name if self.fixture.away else None,
            "scenario": self.round.scenario.name,
        }


def fixture_lines(season: Season, round_: Round) -> list[FixtureLine]:
    return [FixtureLine(round_, *each, season.has_sittings(round_)) for each in season.bookings(round_)]


class FixtureList:
    def __init__(self, season: Season) -> None:
        self.title = season.league.title
        self.lines = [line for round_ in season.rounds for line in fixture_lines(season, round_)]
        self.rounds_to_pair = sum(not each.fixtures for each in season.rounds if season.is_drawn_from_results(each))

    def records(self) -> list[FixtureRecord]:
        return [line.record() for line in self.lines]

    def as_text(self) -> TextTable:
        titles = ("Round", "Date", "Pitch", "Home", "Away", "Scenario", "Result")
        rows = [[*(str(value or "") for value in line.record().values()), line.result] for line in self.lines]
        return TextTable(self.title, [Heading(title, title in ("Round", "Pitch")) for title in titles], rows)
