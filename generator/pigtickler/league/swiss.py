"""Swiss pairing as a weighted matching: pairing greedily from the top gets stuck."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from pigtickler.game.teams import Team
from pigtickler.league.league import Fixture
from pigtickler.league.standings import Standing


def default_rounds(teams: int) -> int:
    return (teams - 1).bit_length()


def pair(number: int, table: Sequence[Standing], history: Sequence[Fixture]) -> list[Fixture]:
    """Pairs the teams of `table` for a round. The bye, if any, comes last."""
    met = Counter(fixture.pairing for fixture in history)
    at_home: Counter[Team] = Counter()
    for fixture in history:
        if fixture.away:
            at_home.update({fixture.home: 1, fixture.away: -1})
    pairs = _cheapest_pairs(_costs(table, met, at_home), len(table))
    fixtures = []
    for upper, lower in pairs:
        first, second = table[upper].team, table[lower].team if lower < len(table) else None
        fixture = Fixture(number, first, second)
        fixtures.append(fixture.swapped() if second and at_home[first] > at_home[second] else fixture)
    return sorted(fixtures, key=lambda fixture: fixture.away is None)


def _costs(
    table: Sequence[Standing], met: Counter[frozenset[Team]], at_home: Counter[Team]
) -> dict[tuple[int, int], int]:
    """What each pairing costs, by rank. Each concern outweighs all of the next: rematches, points, home turns."""
    size = len(table)
    whole = math.lcm(*(row.points.denominator for row in table))
    points = [int(row.points * whole) for row in table]
    lowest = min(points, default=0)
    gap = size * size
    rematch = gap * size * ((max(points, default=0) - lowest) ** 2 + 1)
    costs = {}
    for upper, lower in combinations(range(size), 2):
        first, second = table[upper].team, table[lower].team
        both_due_the_same_end = at_home[first] * at_home[second] > 0
        costs[upper, lower] = (
            rematch * met[frozenset((first, second))]
            + gap * (points[upper] - points[lower]) ** 2
            + both_due_the_same_end
        )
    if size % 2:
        # Only teams with the fewest byes may meet the empty place, even if that forces a rematch.
        byes = [met[frozenset((row.team,))] for row in table]
        for rank in range(size):
            if byes[rank] == min(byes):
                costs[rank, size] = gap * (points[rank] - lowest) ** 2 + size - 1 - rank
    return costs


def _cheapest_pairs(costs: dict[tuple[int, int], int], size: int) -> list[tuple[int, int]]:
    neighbours = [(rank, rank + 1) for rank in range(0, size, 2)]
    if all(costs.get(edge) == 0 for edge in neighbours):
        return neighbours  # nothing is cheaper than free, and every first round is
    import networkx

    graph: networkx.Graph[int] = networkx.Graph()
    dearest = max(costs.values()) + 1
    graph.add_weighted_edges_from((upper, lower, dearest - cost) for (upper, lower), cost in costs.items())
    return sorted((min(edge), max(edge)) for edge in networkx.max_weight_matching(graph, maxcardinality=True))
