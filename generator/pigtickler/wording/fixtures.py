"""The fixture list, once, for the programme, the web page, the terminal, the spreadsheet and the JSON."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple, TypedDict

from pigtickler.core.words import clock, dotted, long_date, slug
from pigtickler.game.teams import Team
from pigtickler.league.changes import rematches
from pigtickler.league.fixture import Fixture
from pigtickler.league.rounds import Appointment, Round
from pigtickler.league.season import Season
from pigtickler.wording.league import group_title, score
from pigtickler.wording.text_table import Heading, TextTable


class FixtureRecord(TypedDict):
    round: int
    date: str | None
    pitch: int | None
    home: str
    away: str | None
    scenario: str
    time: str | None
    sitting: int | None
    home_side: str | None
    away_side: str | None
    stage: str
    group: str | None


class FixtureLine(NamedTuple):
    round: Round
    fixture: Fixture
    at: Appointment | None
    in_sittings: bool
    group: str = ""

    @property
    def name(self) -> str:
        """Its round's, unless it is for third place."""
        return self.round.name_for(self.fixture)

    @property
    def heading(self) -> str:
        """What sets it apart from others of its round."""
        return self.name if self.round.for_third_place else group_title(self.group)

    @property
    def day(self) -> date | None:
        return self.at.day if self.at else self.round.day

    @property
    def result(self) -> str:
        return score(self.fixture) if self.fixture.away else "bye"

    @property
    def where(self) -> str:
        """Such as "Pitch 1, 19:30"."""
        if self.at is None:
            return "Walkover" if self.fixture.walkover and not self.fixture.void else ""
        if self.at.time:
            return f"Pitch {self.at.pitch}, {clock(self.at.time)}"
        return f"Pitch {self.at.pitch}" + (
            f", sitting {self.at.sitting}" if self.in_sittings and self.at.sitting else ""
        )

    @property
    def other_day(self) -> str:
        """Its date, if that is not its round's."""
        return long_date(self.day) if self.day and self.day != self.round.first_day else ""

    def side(self, team: Team) -> str | None:
        side = self.round.side(self.fixture, team)
        return side.name if side else None

    @property
    def sides(self) -> str:
        """Such as "Red as The Garrison, Blue as The Besiegers"; empty if the two play alike."""
        return ", ".join(f"{team.name} as {side}" for team in self.fixture.teams if (side := self.side(team)))

    def record(self) -> FixtureRecord:
        return {
            "round": self.round.number,
            "date": self.day.isoformat() if self.day else None,
            "pitch": self.at.pitch if self.at else None,
            "home": self.fixture.home.name,
            "away": self.fixture.away.name if self.fixture.away else None,
            "scenario": self.round.scenario.name,
            "time": clock(self.at.time) if self.at and self.at.time else None,
            "sitting": self.at.sitting if self.at else None,
            "home_side": self.side(self.fixture.home),
            "away_side": self.side(self.fixture.away) if self.fixture.away else None,
            "stage": slug(self.name).removesuffix("s") if self.round.stage else "league",
            "group": self.group or None,
        }


def fixture_line(round_: Round, fixture: Fixture) -> FixtureLine:
    return FixtureLine(round_, fixture, round_.appointment(fixture), round_.sittings > 1, round_.group_of(fixture))


def fixture_lines(round_: Round) -> list[FixtureLine]:
    in_sittings = round_.sittings > 1
    return [
        FixtureLine(round_, each, round_.appointment(each), in_sittings, round_.group_of(each))
        for each in round_.fixtures
    ]


def lines_to_print(round_: Round) -> list[FixtureLine]:
    """Matches already decided are left out, unless the whole round is being printed again."""
    return [line for line in fixture_lines(round_) if line.at and (line.fixture.pending or not round_.to_play)]


def round_date(round_: Round) -> str:
    return dotted(round_.first_day and long_date(round_.first_day), round_.time and clock(round_.time))


class FixtureList:
    def __init__(self, season: Season) -> None:
        self.title = season.league.title
        self.lines = [line for round_ in season.rounds for line in fixture_lines(round_)]
        self.has_times = any(line.at and line.at.time for line in self.lines)
        self.rounds_to_pair = sum(not each.fixtures for each in season.rounds if season.is_drawn_from_results(each))
        self.rematches = [f"{match} in round {match.round} is a rematch." for match in rematches(season)]

    def by_team(self) -> Mapping[Team, list[FixtureLine]]:
        lines = defaultdict(list)
        for line in self.lines:
            for team in line.fixture.teams:
                lines[team].append(line)
        return lines

    def records(self) -> list[FixtureRecord]:
        return [line.record() for line in self.lines]

    def as_text(self) -> TextTable:
        def row(line: FixtureLine) -> list[str]:
            home, away = (
                team and dotted(team.name, line.side(team)) for team in (line.fixture.home, line.fixture.away)
            )
            day = line.day.isoformat() if line.day else ""
            return [
                str(line.round.number),
                day,
                dotted(line.heading, line.where),
                home or "",
                away or "",
                line.round.scenario.name,
                line.result,
            ]

        headings = [
            Heading("Round", numeric=True),
            *map(Heading, ("Date", "Where", "Home", "Away", "Scenario", "Result")),
        ]
        return TextTable(self.title, headings, list(map(row, self.lines)))
