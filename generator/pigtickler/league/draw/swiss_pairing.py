"""Swiss pairing as a weighted matching: pairing greedily from the top gets stuck.

Teams are their places in the table here. With an odd number, the place after the last is the bye.
"""

import heapq
import math
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import chain, combinations, takewhile

from pigtickler.game.teams import Team
from pigtickler.league.fixture import Fixture, Pairing
from pigtickler.league.results.standings import Standing

_Edge = tuple[int, int]
_Costs = dict[_Edge, int]

_SEARCH = 40_000  # edges weighed in looking for a pairing that spares the next round a rematch


def pair(
    number: int,
    table: Sequence[Standing],
    history: Sequence[Fixture],
    is_last: bool = True,
    apart: Collection[Pairing] = (),
) -> list[Fixture]:
    """Weighs in order: rematches, pairs kept `apart`, the bye's rank, a rematch next round, points, home turns."""
    pool = Pool(table, history, apart)
    costs = pool.costs()
    best = _cheapest(costs, pool.places)
    assert best is not None
    if not is_last and pool.forces_rematch(best):
        fairest = pool.fairness(best)
        equally_fair = takewhile(lambda pairs: pool.fairness(pairs) == fairest, _by_cost(costs, pool.places))
        best = next((pairs for pairs in equally_fair if not pool.forces_rematch(pairs)), best)
    return pool.fixtures(number, best)


class Pool:
    def __init__(self, table: Sequence[Standing], history: Sequence[Fixture], apart: Collection[Pairing] = ()) -> None:
        self.teams = [row.team for row in table]
        self.size = len(table)
        self.places = self.size + self.size % 2
        self.pairs = list(combinations(range(self.size), 2))
        self._apart = {edge for edge in self.pairs if frozenset(self.teams[rank] for rank in edge) in apart}
        whole = math.lcm(*(row.points.denominator for row in table))
        self.points = [int(row.points * whole) for row in table]
        self.widest_gap = (max(self.points, default=0) - min(self.points, default=0)) ** 2 + 1
        self._met = Counter(fixture.pairing for fixture in history)
        self._at_home: Counter[Team] = Counter()
        for fixture in history:
            if fixture.away:
                self._at_home.update({fixture.home: 1, fixture.away: -1})

    def met(self, edge: _Edge) -> int:
        return self._met[frozenset(self.teams[rank] for rank in edge if rank < self.size)]

    def gap(self, edge: _Edge) -> int:
        return (self.points[edge[0]] - self.points[edge[1]]) ** 2

    def same_end(self, edge: _Edge) -> int:
        """1 if both are due a home match, or both an away one."""
        return int(self._at_home[self.teams[edge[0]]] * self._at_home[self.teams[edge[1]]] > 0)

    def due_a_bye(self, after: Collection[_Edge] = ()) -> list[int]:
        """The teams that have had the fewest byes, even if choosing one of them forces a rematch."""
        if self.size == self.places:
            return []
        byes = [self.met((rank, self.size)) + ((rank, self.size) in after) for rank in range(self.size)]
        return [rank for rank in range(self.size) if byes[rank] == min(byes)]

    def costs(self) -> _Costs:
        """Each concern outweighs all of the next. The last gives every pairing its own cost, so one is cheapest."""
        size = self.size
        end = self.places**self.places
        gap = end * size
        bye = gap * size * self.widest_gap
        apart = bye * size
        rematch = apart * size if self._apart else apart
        costs = {
            edge: rematch * self.met(edge)
            + apart * (edge in self._apart)
            + gap * self.gap(edge)
            + end * self.same_end(edge)
            for edge in self.pairs
        }
        costs |= {(rank, size): bye * (size - 1 - rank) for rank in self.due_a_bye()}
        # The highest team gets the nearest opponent that it can, then the next highest, and so on.
        return {
            (upper, lower): cost + (lower - upper - 1) * self.places ** (self.places - 1 - upper)
            for (upper, lower), cost in costs.items()
        }

    def fairness(self, pairs: Sequence[_Edge]) -> tuple[int, int, list[int]]:
        """The rematches, the pairs that should be apart, and who has the bye."""
        rematches = sum(self.met(edge) for edge in pairs if edge[1] < self.size)
        return rematches, len(self._apart.intersection(pairs)), [upper for upper, lower in pairs if lower == self.size]

    def forces_rematch(self, pairs: Sequence[_Edge]) -> bool:
        taken = set(pairs)
        fresh = [edge for edge in self.pairs if not self.met(edge) and edge not in taken]
        byes = [(rank, self.size) for rank in self.due_a_bye(after=taken)]
        choices = Counter(chain.from_iterable(fresh))
        if all(choices[rank] > self.size / 2 for rank in range(self.size)):
            return False  # by Dirac's theorem, whoever has the bye
        return 2 * len(matching(dict.fromkeys(fresh + byes, 0))) < self.places

    def fixtures(self, number: int, pairs: Sequence[_Edge]) -> list[Fixture]:
        """The bye, if any, comes last."""
        fixtures = []
        for upper, lower in pairs:
            first, second = self.teams[upper], self.teams[lower] if lower < self.size else None
            fixture = Fixture(number, first, second)
            fixtures.append(fixture.swapped() if second and self._at_home[first] > self._at_home[second] else fixture)
        return sorted(fixtures, key=lambda fixture: fixture.away is None)


def _by_cost(costs: _Costs, places: int) -> Iterator[list[_Edge]]:
    """Whole pairings from the cheapest up, by Lawler's method: each leads to the best that lack one of its pairs."""
    queue: list[tuple[int, list[_Edge], _Costs]] = []

    def consider(allowed: _Costs) -> None:
        if (pairs := _cheapest(allowed, places)) is not None:
            heapq.heappush(queue, (sum(map(costs.__getitem__, pairs)), pairs, allowed))

    consider(costs)
    weighed = 0
    while queue and weighed < _SEARCH:
        _, pairs, allowed = heapq.heappop(queue)
        yield pairs
        for edge in pairs:
            if (weighed := weighed + len(allowed)) < _SEARCH:
                consider({other: cost for other, cost in allowed.items() if other != edge})
            allowed = {other: cost for other, cost in allowed.items() if other == edge or not set(other) & set(edge)}


def _cheapest(costs: _Costs, places: int) -> list[_Edge] | None:
    neighbours = [(rank, rank + 1) for rank in range(0, places, 2)]
    if all(costs.get(edge) == 0 for edge in neighbours):
        return neighbours  # nothing is cheaper than free, and every first round is
    pairs = matching(costs)
    return pairs if 2 * len(pairs) == places else None


def matching(costs: _Costs) -> list[_Edge]:
    """Makes as many pairs as can be made, at the least cost."""
    import networkx

    graph: networkx.Graph[int] = networkx.Graph()
    dearest = max(costs.values(), default=0) + 1
    graph.add_weighted_edges_from((upper, lower, dearest - cost) for (upper, lower), cost in costs.items())
    return sorted((min(edge), max(edge)) for edge in networkx.max_weight_matching(graph, maxcardinality=True))
