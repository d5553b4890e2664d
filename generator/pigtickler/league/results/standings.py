"""The league table: points, then each tie-break in order among the teams still level."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from pigtickler.game.teams import Team
from pigtickler.league.fixture import Fixture, TeamResult, Verdict
from pigtickler.league.league import League, Tiebreak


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
    tiebreak: Tiebreak | None  # the one that put it above the next team
    shared: bool

    @property
    def difference(self) -> int:
        return self.scored - self.conceded


def standings(league: League, fixtures: Sequence[Fixture]) -> list[Standing]:
    return ranked(Tallies(league, fixtures))


def ranked(tallies: "Tallies") -> list[Standing]:
    """Group after group, each ranked from 1."""
    league, table = tallies.league, list[Standing]()
    for teams in league.by_group(league.teams).values():
        above = len(table)
        for level in _levels({team: tallies.points[team] for team in teams}):
            for tied, tiebreak in tallies.untie(level, league.tiebreaks, None, None):
                rank = len(table) - above + 1
                table += [tallies.standing(team, rank, tiebreak, shared=len(tied) > 1) for team in tied]
    return table


def knockout_standings(league: League, fixtures: Sequence[Fixture], third: Team | None) -> list[Standing]:
    """Ranks the teams by how far each has come. The match for `third` place is no further."""
    tallies, reached = Tallies(league, fixtures), dict.fromkeys(league.teams, 0)
    for fixture in fixtures:
        still_in = [team for team in fixture.teams if not 0 < reached[team] < 2 * fixture.round]
        reached.update({team: 2 * (fixture.round + (team is fixture.winner)) for team in still_in})
    if third:
        reached[third] += 1
    table: list[Standing] = []
    for level in _levels(reached):
        rank = len(table) + 1
        table += [tallies.standing(team, rank, None, shared=len(level) > 1) for team in level]
    return table


def _levels(scores: Mapping[Team, Fraction | int]) -> list[list[Team]]:
    """The teams in groups of equal score, the highest first."""
    return [list(group) for _, group in groupby(sorted(scores, key=lambda team: -scores[team]), scores.get)]


class Tallies:
    """Every team's decided matches, and the measures taken from them."""

    def __init__(self, league: League, fixtures: Sequence[Fixture]) -> None:
        self.league = league
        self.sides: dict[Team, list[TeamResult]] = defaultdict(list)
        counting = [fixture for fixture in fixtures if fixture.counts]
        for fixture in counting:
            for side in fixture.sides():
                self.sides[side.team].append(side)
        # A Swiss bye scores once its round is under way, not as soon as it is drawn.
        waiting = {each.round for each in fixtures if each.pending} - {each.round for each in fixtures if each.played}
        begun = {each.round for each in fixtures if each.decided} - waiting if league.swiss else set()
        self.byes = Counter(fixture.home for fixture in counting if not fixture.away and fixture.round in begun)
        self.points = {
            team: self._earned(self.sides[team])
            + self.byes[team] * league.points.for_bye
            - league.deductions.get(team, 0)
            for team in league.teams
        }

    def untie(
        self, level: list[Team], tiebreaks: Sequence[Tiebreak], rivals: set[Team] | None, below: Tiebreak | None
    ) -> Iterator[tuple[list[Team], Tiebreak | None]]:
        """In order of rank, each with what puts it above the next; for the last, that is `below`.

        `rivals` are those who were level when head-to-head was first reached. It counts only if they have all met.
        """
        if len(level) == 1 or not tiebreaks:
            yield level, below
            return
        measure, *later = tiebreaks
        if measure.among_rivals:
            rivals = rivals or set(level)
        is_skipped = measure.among_rivals and not self.have_all_met(rivals or set())
        parts = [level] if is_skipped else _levels({team: self._measure(team, measure, rivals) for team in level})
        for part in parts:
            yield from self.untie(part, later, rivals, below if part is parts[-1] else measure)

    def have_all_met(self, teams: set[Team]) -> bool:
        return all(teams - {team} <= {side.opponent for side in self.sides[team]} for team in teams)

    def standing(self, team: Team, rank: int, tiebreak: Tiebreak | None, shared: bool) -> Standing:
        sides = self.sides[team]
        verdicts = Counter(side.verdict for side in sides)
        return Standing(
            rank=rank,
            team=team,
            played=len(sides),
            won=verdicts[Verdict.WON],
            drawn=verdicts[Verdict.DRAWN],
            lost=verdicts[Verdict.LOST],
            scored=sum(side.scored for side in sides),
            conceded=sum(side.conceded for side in sides),
            byes=self.byes[team],
            points=self.points[team],
            tiebreak=tiebreak,
            shared=shared,
        )

    def _measure(self, team: Team, measure: Tiebreak, rivals: set[Team] | None) -> Fraction | int:
        sides = self.sides[team]
        if rivals and measure.among_rivals:
            sides = [side for side in sides if side.opponent in rivals]
        match measure:
            case Tiebreak.HEAD_TO_HEAD:
                return self._earned(sides)
            case Tiebreak.DIFFERENCE | Tiebreak.HEAD_TO_HEAD_DIFFERENCE:
                return sum(side.scored - side.conceded for side in sides)
            case Tiebreak.SCORED | Tiebreak.HEAD_TO_HEAD_SCORED:
                return sum(side.scored for side in sides)
            case Tiebreak.WINS:
                return sum(side.verdict is Verdict.WON for side in sides)
            case Tiebreak.BUCHHOLZ:
                return sum(self.points[side.opponent] for side in sides) + self.for_byes(team)

    def for_byes(self, team: Team) -> Fraction:
        """In Buchholz, a bye is an opponent on the team's own points, as FIDE has it."""
        return self.byes[team] * self.points[team]

    def _earned(self, sides: list[TeamResult]) -> Fraction:
        return sum(map(self.league.points.earned, sides), Fraction(0))
