"""The fixture list in words, for the programme, the web page, the calendars and the terminal."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from pigtickler.core.language import Language
from pigtickler.core.words import clock, dotted
from pigtickler.game.teams import Team
from pigtickler.league.fixture import Fixture
from pigtickler.league.rounds import Appointment, Round
from pigtickler.league.season import Season
from pigtickler.wording.league import finishes, group_title, heat_name, round_name, score


class FixtureLine(NamedTuple):
    language: Language
    round: Round
    fixture: Fixture
    at: Appointment | None
    in_sittings: bool
    group: str = ""

    @property
    def name(self) -> str:
        return round_name(self.language, self.round, self.fixture)

    @property
    def heading(self) -> str:
        """What sets this match apart from others of its round."""
        if self.fixture.heat and not self.round.stage:
            return heat_name(self.language, self.fixture)
        return self.name if self.round.for_third_place else group_title(self.language, self.group)

    @property
    def day(self) -> date | None:
        return self.at.day if self.at else self.round.day

    @property
    def result(self) -> str:
        if self.fixture.heat:
            return ", ".join(f"{team.name} {rumps}" for team, rumps in finishes(self.language, self.fixture) if rumps)
        return score(self.language, self.fixture) if self.fixture.away else self.language._("bye")

    @property
    def pitch(self) -> str:
        if self.at is None:
            return self.language._("Walkover") if self.fixture.walkover and not self.fixture.void else ""
        return self.language._("Pitch %(number)s", number=self.at.pitch)

    @property
    def when(self) -> str:
        """The match's time, or else its sitting if the round has several."""
        if self.at and self.at.time:
            return clock(self.at.time)
        sitting = self.in_sittings and self.at and self.at.sitting
        return self.language._("sitting %(number)s", number=sitting) if sitting else ""

    @property
    def where(self) -> str:
        """The pitch and the time, as in "Pitch 1, 19:30"."""
        return ", ".join(filter(None, [self.pitch, self.when]))

    @property
    def other_day(self) -> str:
        """The match's date, if that is not its round's."""
        return self.language.date(self.day) if self.day and self.day != self.round.first_day else ""

    def side(self, team: Team) -> str | None:
        side = self.round.side(self.fixture, team)
        return str(side.name) if side else None

    @property
    def sides(self) -> str:
        """Says who has which side, as in "Red as The Garrison, Blue as The Besiegers"; empty if the two play alike."""
        sides = ((team.name, self.side(team)) for team in self.fixture.teams)
        return ", ".join(self.language._("%(team)s as %(side)s", team=team, side=side) for team, side in sides if side)


def fixture_line(language: Language, round_: Round, fixture: Fixture) -> FixtureLine:
    at = round_.appointment(fixture)
    return FixtureLine(language, round_, fixture, at, round_.sittings > 1, round_.group_of(fixture))


def fixture_lines(language: Language, round_: Round) -> list[FixtureLine]:
    in_sittings = round_.sittings > 1
    return [
        FixtureLine(language, round_, each, round_.appointment(each), in_sittings, round_.group_of(each))
        for each in round_.fixtures
    ]


def lines_to_print(language: Language, round_: Round) -> list[FixtureLine]:
    """Matches already decided are left out, unless the whole round is being printed again."""
    lines = fixture_lines(language, round_)
    return [line for line in lines if line.at and (line.fixture.pending or not round_.to_play)]


def round_date(language: Language, round_: Round) -> str:
    time = clock(round_.time) if round_.time else ""
    time = language._("from %(time)s", time=time) if time and round_.sittings > 1 else time
    return dotted(round_.first_day and language.date(round_.first_day), time)


def season_lines(language: Language, season: Season) -> list[FixtureLine]:
    return [line for round_ in season.rounds for line in fixture_lines(language, round_)]


def lines_by_team(language: Language, season: Season) -> Mapping[Team, list[FixtureLine]]:
    lines = defaultdict(list)
    for line in season_lines(language, season):
        for team in line.fixture.teams:
            lines[team].append(line)
    return lines
