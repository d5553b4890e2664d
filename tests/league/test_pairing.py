import random
from collections import Counter
from fractions import Fraction
from itertools import chain, combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pigtickler.core.problems import BUILT_IN
from pigtickler.game.teams import Team
from pigtickler.league.league import Fixture, Format, League, Outcome, Points
from pigtickler.league.round_robin import round_robin
from pigtickler.league.schedule import Schedule
from pigtickler.league.standings import standings


def entrants(count):
    return tuple(Team(f"T{number}", None, ()) for number in range(count))


def played(fixture, dice):
    rumps = dice.choice([(10, dice.randrange(10)), (dice.randrange(10), 10)])
    outcome = dice.choice([None] * 8 + list(Outcome))
    return fixture._replace(rumps=None if outcome == "postponed" else rumps, outcome=outcome, source=BUILT_IN)


def perfect_pairings(teams):
    if not teams:
        yield []
        return
    first, *others = teams
    for other in others:
        for rest in perfect_pairings([team for team in others if team is not other]):
            yield [frozenset(filter(None, (first, other))), *rest]


@pytest.mark.parametrize("count", [*range(2, 22), 127, 128])
@pytest.mark.parametrize("double", [False, True])
def test_a_round_robin_is_complete_and_fair(count, double):
    teams = entrants(count)
    rounds = round_robin(teams, double)
    matches = [fixture for fixture in chain(*rounds) if fixture.away]
    assert Counter(match.pairing for match in matches) == {frozenset(p): 1 + double for p in combinations(teams, 2)}
    assert len({match.teams for match in matches}) == len(matches)
    for fixtures in rounds:
        assert Counter(team for fixture in fixtures for team in fixture.teams) == Counter(teams)
    ends = dict.fromkeys(teams, "")
    for match in matches:
        ends[match.home] += "H"
        ends[match.away] += "A"
    for sequence in ends.values():
        assert abs(sequence.count("H") - sequence.count("A")) <= 1 - double
        assert "HHH" not in sequence
        assert "AAA" not in sequence


@settings(max_examples=60)
@given(st.integers(2, 9), st.integers(1, 8), st.booleans(), st.randoms(use_true_random=False))
def test_each_swiss_round_is_the_best_of_all_pairings(count, rounds, drop_out, dice):
    teams = entrants(count)
    withdrawn = {dice.choice(teams): dice.randrange(rounds)} if drop_out and count > 2 else {}
    league = League(teams, schedule=Format.SWISS, rounds=rounds, withdrawn=withdrawn)
    results = []
    for number in range(1, rounds + 1):
        schedule = Schedule(league, results)
        assert list(schedule.problems()) == []
        assert not any(schedule.rounds[number:])
        history, paired = list(chain(*schedule.rounds[: number - 1])), schedule.rounds[number - 1]
        playing = [team for team in teams if league.plays(team, number)]
        assert Counter(team for fixture in paired for team in fixture.teams) == Counter(playing)
        met = Counter(fixture.pairing for fixture in history)
        points = {row.team: row.points for row in standings(league, history)}
        lowest = min(points[team] for team in playing)

        def faults(pairings, met=met, points=points, lowest=lowest):
            ends = [[points[team] for team in pair] + [lowest] * (len(pair) == 1) for pair in pairings]
            earlier_byes = sum(met[pair] for pair in pairings if len(pair) == 1)
            return earlier_byes, sum(met[pair] for pair in pairings), sum((a - b) ** 2 for a, b in ends)

        best = min(map(faults, perfect_pairings(playing + [None] * (len(playing) % 2))))
        assert faults([fixture.pairing for fixture in paired]) == best
        results += [played(fixture, dice) for fixture in paired if fixture.away]


def test_swiss_keeps_home_and_away_nearly_even():
    dice, league, results = random.Random(5), League(entrants(32), schedule=Format.SWISS), []
    for number in range(5):
        results += [played(fixture, dice) for fixture in Schedule(league, results).rounds[number]]
    assert set(Counter(fixture.home for fixture in results).values()) <= {2, 3}


def test_a_half_entered_swiss_round_keeps_its_pairings():
    league = League(entrants(7), schedule=Format.SWISS)
    drawn = Schedule(league, []).rounds[0]
    schedule = Schedule(league, [drawn[1]._replace(rumps=(10, 2), source=BUILT_IN)])
    assert [fixture.pairing for fixture in schedule.rounds[0]] == [fixture.pairing for fixture in drawn]
    assert schedule.rounds[1] == []


@settings(max_examples=40)
@given(st.integers(2, 10), st.randoms(use_true_random=False))
def test_the_table_adds_up_whatever_happens(count, dice):
    league = League(entrants(count), points=Points(Fraction(3), Fraction(1)))
    results = [played(fixture, dice) for fixture in chain(*round_robin(league.teams, False)) if fixture.away]
    table = standings(league, list(chain(*Schedule(league, results).rounds)))
    outcomes = Counter(fixture.outcome for fixture in results)
    assert sum(row.played for row in table) == 2 * (len(results) - outcomes["postponed"])
    assert sum(row.lost - row.won for row in table) == 2 * outcomes["double-forfeit"]
    assert sum(row.scored - row.conceded for row in table) == 0
    assert all(row.points == 3 * row.won + row.lost for row in table)
    assert [row.points for row in table] == sorted((row.points for row in table), reverse=True)


def test_a_withdrawn_team_keeps_its_results_and_forfeits_the_rest():
    teams = entrants(4)
    league = League(teams, withdrawn={teams[0]: 1, teams[1]: 1})
    first = next(fixture for fixture in round_robin(teams, False)[0] if teams[0] in fixture.teams)
    result = Fixture(1, teams[0], next(iter(first.pairing - {teams[0]})), (10, 4), source=BUILT_IN)
    fixtures = list(chain(*Schedule(league, [result]).rounds))
    row = next(row for row in standings(league, fixtures) if row.team is teams[0])
    assert (row.won, row.lost, row.scored) == (1, 2, 10)
    assert [each.outcome for each in fixtures if each.pairing == {teams[0], teams[1]}] == ["double-forfeit"]
