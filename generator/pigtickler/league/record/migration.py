"""Turns a season of release 1.0.0, which kept no record, into today's record. Nothing else knows of that release.

A season of teams whose record is lost looks just the same, and is treated alike.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import count

from pigtickler.game.teams import Team
from pigtickler.league.draw.swiss import Swiss
from pigtickler.league.draw.swiss_pairing import Pool, matching
from pigtickler.league.fixture import Booking, Fixture
from pigtickler.league.league import League
from pigtickler.league.record.contents import Record
from pigtickler.league.results.rows import Results, all_among
from pigtickler.league.results.standings import Tallies, ranked
from pigtickler.league.rounds import Round
from pigtickler.league.scenarios import Scenarios
from pigtickler.league.schedule import Schedule


def migrated(schedule: Schedule, scenarios: Scenarios) -> Schedule:
    """Gives a season with results, but no recorded rounds, the pairings and bookings that 1.0.0 printed."""
    league, results = schedule.league, schedule.results
    if schedule.record.rounds or not results.entered or league.heats:
        return schedule
    rounds = {}
    for number, (fixtures, stage) in enumerate(zip(schedule.all_rounds, schedule.stage_of_each_round, strict=True), 1):
        if fixtures and (results.in_round(number) or not schedule.is_drawn_from_results(number)):
            if schedule.swiss and not stage:
                fixtures = _half_entered(schedule.swiss, number, league, results) or fixtures
            rounds[number] = Round(
                number, None, scenarios.of_round(number, stage), tuple(_booked(fixtures, league)), stage
            )
    seeds = (schedule.seeds or ())[: schedule.knockout_size] if any(each.stage for each in rounds.values()) else ()
    return Schedule(league, results, Record(rounds=rounds, seeds=seeds, pitches=league.pitches))


def _booked(fixtures: Sequence[Fixture], league: League) -> Iterator[Fixture]:
    """Books matches in the order of the draw, however often a team had been late."""
    turns = count()
    for fixture in fixtures:
        if fixture.needs_pitch:
            sitting, pitch = divmod(next(turns), league.pitches or len(fixtures))
            fixture = fixture._replace(booking=Booking(pitch + 1, sitting + 1))
        yield fixture


def _half_entered(swiss: Swiss, number: int, league: League, results: Results) -> list[Fixture]:
    """The whole of a Swiss round of which the rows give only a part."""
    rows, playing = results.fixtures_in(number, league), swiss.playing(number)
    absent = [team for team in playing if not any(team in row.teams for row in rows)]
    if len(absent) < 2 or results.in_round(number + 1):
        return []
    for whole in (_paired_as_then(swiss, league, number, playing), swiss.paired(number, playing)):
        if all_among(rows, whole):
            return whole
    return rows + _paired_as_then(swiss, league, number, absent)


class _TalliesAsThen(Tallies):
    def have_all_met(self, teams: set[Team]) -> bool:
        return True

    def for_byes(self, team: Team) -> Fraction:
        return Fraction(0)


def _paired_as_then(swiss: Swiss, league: League, number: int, teams: Sequence[Team]) -> list[Fixture]:
    """Equal costs fall as networkx has them."""
    history = swiss.history(number)
    pool = Pool([row for row in ranked(_TalliesAsThen(league, history)) if row.team in teams], history)
    size, lowest = pool.size, min(pool.points, default=0)
    rematch = size**3 * pool.widest_gap
    costs = {edge: rematch * pool.met(edge) + size**2 * pool.gap(edge) + pool.same_end(edge) for edge in pool.pairs}
    costs |= {(rank, size): size**2 * (pool.points[rank] - lowest) ** 2 + size - 1 - rank for rank in pool.due_a_bye()}
    neighbours = [(rank, rank + 1) for rank in range(0, size, 2)]
    free = all(costs.get(edge) == 0 for edge in neighbours)
    return pool.fixtures(number, neighbours if free else matching(costs))
