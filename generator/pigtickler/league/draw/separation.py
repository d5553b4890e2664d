"""Reorders seeded teams as little as it takes to keep some of them apart."""

from collections.abc import Callable, Mapping, Sequence
from itertools import combinations, islice

from pigtickler.game.teams import Team
from pigtickler.league.fixture import Pairing

_MOST_WORK = 30_000  # which is every swap for up to 16 teams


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

    def swap(team: Team, other: Team) -> None:
        place[team], place[other] = place[other], place[team]
        order[place[team]], order[place[other]] = team, other

    def settled() -> int:
        """Swaps until no swap helps, and gives what is left of the cost."""
        has_moved = True
        while has_moved:
            has_moved = False
            for team in (each for each in order[::-1] if cost(each, place[each])):
                peers = (other for other in order if tier(other) == tier(team))
                best = max(peers, key=lambda other: (gain(team, other), -abs(place[other] - place[team]), place[other]))
                if gain(team, best) > 0:
                    swap(team, best)
                    has_moved = True
        return sum(cost(team, place[team]) for team in order)

    # Some orders need two swaps to get any better, so it starts again from a few that are one swap worse.
    least, best_order = settled(), list(order)
    swaps = (pair for pair in combinations(order[::-1], 2) if tier(pair[0]) == tier(pair[1]))
    for pair in islice(swaps, _MOST_WORK // len(teams) ** 2 if least else 0):
        order[:] = best_order
        place.update((team, index) for index, team in enumerate(order))
        swap(*pair)
        if least and (left := settled()) < least:
            least, best_order = left, list(order)
    return best_order
