"""The league table: points, then each tie-break in order among the teams still level."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from pigtickler.game.teams import Team
from pigtickler.league.league import Fixture, League, Side


class Standing(NamedTuple):
    rank: int
    team: Team
    played: int
    won: int
    drawn: int
    lost: int
    scored: int
    conceded: int
    byes: int
    points: Fraction
    tiebreak: str | None  # the one that settled its place among teams level on points
    shared: bool


def standings(league: League, fixtures: Sequence[Fixture]) -> list[Standing]:
    records = _Records(league, fixtures)
    table: list[Standing] = []
    for level in records.split(list(league.teams), "points", None):
        for group, tiebreak in records.untie(level, league.tiebreaks, None, None):
            rank = len(table) + 1
            table += [records.standing(team, rank, tiebreak, shared=len(group) > 1) for team in group]
    return table


class _Records:
    """Every team's decided matches, and the measures taken from them."""

    def __init__(self, league: League, fixtures: Sequence[Fixture]) -> None:
        self.league = league
        self.sides: dict[Team, list[Side]] = defaultdict(list)
        for fixture in fixtures:
            for side in fixture.sides():
                self.sides[side.team].append(side)
        # A Swiss bye scores once its round is under way, not as soon as it is drawn.
        begun = {fixture.round for fixture in fixtures if fixture.decided} if league.swiss else set()
        self.byes = Counter(fixture.home for fixture in fixtures if not fixture.away and fixture.round in begun)
        self.points = {
            team: self._earned(self.sides[team])
            + self.byes[team] * league.points.for_bye
            - league.deductions.get(team, 0)
            for team in league.teams
        }

    def untie(
        self, level: list[Team], tiebreaks: Sequence[str], rivals: set[Team] | None, last: str | None
    ) -> Iterator[tuple[list[Team], str | None]]:
        """Groups in order of rank. `rivals` are those who were level when head-to-head was first reached."""
        if len(level) == 1 or not tiebreaks:
            yield level, last
            return
        measure, *later = tiebreaks
        if measure.startswith("head-to-head"):
            rivals = rivals or set(level)
        groups = self.split(level, measure, rivals)
        for group in groups:
            yield from self.untie(group, later, rivals, measure if len(groups) > 1 else last)

    def split(self, teams: list[Team], measure: str, rivals: set[Team] | None) -> list[list[Team]]:
        score = {team: self._measure(team, measure, rivals) for team in teams}
        return [list(group) for _, group in groupby(sorted(teams, key=lambda team: -score[team]), score.get)]

    def standing(self, team: Team, rank: int, tiebreak: str | None, shared: bool) -> Standing:
        sides = self.sides[team]
        verdicts = Counter(side.verdict for side in sides)
        return Standing(
            rank=rank,
            team=team,
            played=len(sides),
            won=verdicts["won"],
            drawn=verdicts["drawn"],
            lost=verdicts["lost"],
            scored=sum(side.scored for side in sides),
            conceded=sum(side.conceded for side in sides),
            byes=self.byes[team],
            points=self.points[team],
            tiebreak=tiebreak,
            shared=shared,
        )

    def _measure(self, team: Team, measure: str, rivals: set[Team] | None) -> Fraction | int:
        sides = self.sides[team]
        if rivals and measure.startswith("head-to-head"):
            sides = [side for side in sides if side.opponent in rivals]
        match measure:
            case "head-to-head":
                return self._earned(sides)
            case "difference" | "head-to-head-difference":
                return sum(side.scored - side.conceded for side in sides)
            case "scored" | "head-to-head-scored":
                return sum(side.scored for side in sides)
            case "wins":
                return sum(side.verdict == "won" for side in sides)
            case "buchholz":
                return sum(self.points[side.opponent] for side in sides)
            case _:
                return self.points[team]

    def _earned(self, sides: list[Side]) -> Fraction:
        return sum(map(self.league.points.earned, sides), Fraction(0))
