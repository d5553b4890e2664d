"""Reorders seeded teams as little as it takes to keep some of them apart."""

from collections.abc import Callable, Mapping, Sequence
from itertools import combinations

from pigtickler.game.teams import Team
from pigtickler.league.fixture import Pairing


def separated(
    teams: Sequence[Team],
    weights: Mapping[Pairing, int],
    closeness: Callable[[int, int], int],
    tier: Callable[[Team], object] = lambda _: None,
) -> list[Team]:
    """`closeness` is of two places in the order. The lowest team moves first, and only swaps within its `tier`."""
    order, rivals = list(teams), {team: dict[Team, int]() for team in teams}
    for one, other in combinations(teams, 2) if weights else ():
        if weight := weights.get(frozenset((one, other))):
            rivals[one][other] = rivals[other][one] = weight
    place = {team: index for index, team in enumerate(order)}

    def cost(team: Team, index: int, apart_from: Team | None = None) -> int:
        others = (pair for pair in rivals[team].items() if pair[0] is not apart_from)
        return sum(weight * closeness(index, place[rival]) for rival, weight in others)

    def gain(team: Team, other: Team) -> int:
        here, there = place[team], place[other]
        return cost(team, here, other) + cost(other, there, team) - cost(team, there, other) - cost(other, here, team)

    has_moved = True
    while has_moved:
        has_moved = False
        for team in (each for each in order[::-1] if cost(each, place[each])):
            peers = (other for other in order if tier(other) == tier(team))
            best = max(peers, key=lambda other: (gain(team, other), -abs(place[other] - place[team]), place[other]))
            if gain(team, best) > 0:
                place[team], place[best], has_moved = place[best], place[team], True
                order.sort(key=place.__getitem__)
    return order
