import random
from collections import Counter
from fractions import Fraction
from itertools import chain, combinations

import networkx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pigtickler.core.problems import BUILT_IN
from pigtickler.game.teams import Team
from pigtickler.league.draw.edge_colouring import spread
from pigtickler.league.draw.round_robin import round_robin
from pigtickler.league.fixture import FORFEITS, Fixture, Outcome
from pigtickler.league.league import Format, League, Points
from pigtickler.league.record.contents import Record
from pigtickler.league.results.checks import result_problems
from pigtickler.league.results.rows import Results
from pigtickler.league.results.standings import standings
from pigtickler.league.schedule import Schedule


def entrants(count):
    return tuple(Team(f"T{number}", None, ()) for number in range(count))


def scheduled(league, rows):
    return Schedule(league, Results(rows), Record())


def played(fixture, dice):
    rumps = dice.choice([(10, dice.randrange(10)), (dice.randrange(10), 10)])
    outcome = dice.choice([None] * 8 + [*FORFEITS, Outcome.POSTPONED])
    return fixture._replace(rumps=None if outcome is Outcome.POSTPONED else rumps, outcome=outcome, source=BUILT_IN)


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


@settings(max_examples=40)
@given(st.integers(2, 8), st.integers(1, 7), st.booleans(), st.randoms(use_true_random=False))
def test_each_swiss_round_is_the_best_of_all_pairings(count, rounds, drop_out, dice):
    teams = entrants(count)
    withdrawn = {dice.choice(teams): dice.randrange(rounds)} if drop_out and count > 2 else {}
    league = League(teams, schedule=Format.SWISS, rounds=rounds, withdrawn=withdrawn)
    results = []
    for number in range(1, rounds + 1):
        schedule = scheduled(league, results)
        assert list(result_problems(schedule)) == []
        assert not any(schedule.rounds[number:])
        history, paired = list(chain(*schedule.rounds[: number - 1])), schedule.rounds[number - 1]
        playing = [team for team in teams if league.plays(team, number)]
        assert Counter(team for fixture in paired for team in fixture.teams) == Counter(playing)
        met = Counter(fixture.pairing for fixture in history)
        points = {row.team: row.points for row in standings(league, history)}
        order = [row.team for row in standings(league, history)]
        everyone = playing + [None] * (len(playing) % 2)

        def repeats_in(pairings, met):
            return sum(met[pair] for pair in pairings if len(pair) == 1), sum(
                met[pair] for pair in pairings if len(pair) == 2
            )

        def faults(pairings, met=met, points=points, order=order, everyone=everyone, is_last=number == rounds):
            bye_rank = sum(-order.index(team) for pair in pairings if len(pair) == 1 for team in pair)
            after = met + Counter(pairings)
            fewest_byes = min(after[frozenset([team])] for team in filter(None, everyone)) if None in everyone else 0
            forced = not is_last and all(
                repeats_in(each, after) != (fewest_byes, 0) for each in perfect_pairings(everyone)
            )
            gaps = sum((points[a] - points[b]) ** 2 for a, b in (pair for pair in pairings if len(pair) == 2))
            return *repeats_in(pairings, met), bye_rank, forced, gaps

        assert faults([fixture.pairing for fixture in paired]) == min(map(faults, perfect_pairings(everyone)))
        results += [played(fixture, dice) for fixture in paired if fixture.away]


def test_swiss_keeps_home_and_away_nearly_even():
    dice, league, results = random.Random(5), League(entrants(32), schedule=Format.SWISS), []
    for number in range(5):
        results += [played(fixture, dice) for fixture in scheduled(league, results).rounds[number]]
    assert set(Counter(fixture.home for fixture in results).values()) <= {2, 3}


def test_a_half_entered_swiss_round_keeps_its_pairings():
    league = League(entrants(7), schedule=Format.SWISS)
    drawn = scheduled(league, []).rounds[0]
    schedule = scheduled(league, [drawn[1]._replace(rumps=(10, 2), source=BUILT_IN)])
    assert [fixture.pairing for fixture in schedule.rounds[0]] == [fixture.pairing for fixture in drawn]
    assert schedule.rounds[1] == []


@settings(max_examples=40)
@given(st.integers(2, 10), st.randoms(use_true_random=False))
def test_the_table_adds_up_whatever_happens(count, dice):
    league = League(entrants(count), points=Points(Fraction(3), Fraction(1)))
    results = [played(fixture, dice) for fixture in chain(*round_robin(league.teams, False)) if fixture.away]
    table = standings(league, list(chain(*scheduled(league, results).rounds)))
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
    fixtures = list(chain(*scheduled(league, [result]).rounds))
    row = next(row for row in standings(league, fixtures) if row.team is teams[0])
    assert (row.won, row.lost, row.scored) == (1, 2, 10)
    assert [each.outcome for each in fixtures if each.pairing == {teams[0], teams[1]}] == ["double-forfeit"]


def swiss_season(count, rounds, seed):
    dice, league, results = random.Random(seed), League(entrants(count), schedule=Format.SWISS, rounds=rounds), []
    for number in range(rounds):
        paired = scheduled(league, results).rounds[number]
        results += [
            each._replace(rumps=dice.choice([(10, 3), (4, 10)]), source=BUILT_IN) for each in paired if each.away
        ]
    return results


@pytest.mark.parametrize(("count", "rounds"), [(6, 4), (6, 5), (5, 5), (8, 7)])
def test_a_small_swiss_league_has_no_rematch_that_could_be_avoided(count, rounds):
    for seed in range(12):
        assert set(Counter(each.pairing for each in swiss_season(count, rounds, seed)).values()) == {1}


def test_swiss_pairings_are_pinned_whatever_the_order_of_edges(monkeypatch):
    pinned = "01 23 45 67 50 82 16 34 02 64 58 71 06 27 48 35"

    def season():
        return " ".join(f"{each.home.name[1]}{each.away.name[1]}" for each in swiss_season(9, 4, 1))

    assert season() == pinned
    real = networkx.Graph.add_weighted_edges_from
    monkeypatch.setattr(networkx.Graph, "add_weighted_edges_from", lambda graph, edges: real(graph, list(edges)[::-1]))
    assert season() == pinned


@pytest.mark.parametrize("count", [*range(2, 17), 31, 32])
@pytest.mark.parametrize("meetings", [1, 2])
def test_matches_are_spread_over_the_fewest_rounds(count, meetings):
    matches = [Fixture(0, *pair) for pair in combinations(entrants(count), 2)] * meetings
    placed = spread(matches, lambda team, number: True, 0)
    assert set(Counter((team, each.round) for each in placed for team in each.teams).values()) == {1}
    assert max(each.round for each in placed) == meetings * (count - 1 + count % 2)
