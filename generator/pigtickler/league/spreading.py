"""Puts matches into as few rounds as it can, with no team twice in one: an edge colouring, found by local search."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import chain

from pigtickler.game.chance import Chance
from pigtickler.game.teams import Team
from pigtickler.league.fixture import Fixture

IsFree = Callable[[Team, int], bool]

_STEPS_A_MATCH = 60
_SHAKE = 20  # one step in this many is a random one, which breaks out of a loop


def spread(matches: Sequence[Fixture], is_free: IsFree, at_least: int) -> list[Fixture]:
    """The matches with their rounds. Every team must be free in all rounds from some point on."""
    rounds = at_least
    while True:
        search = _Search(matches, is_free, rounds)
        if search.has_room() and (numbers := search.run()) is not None:
            return [match._replace(round=number) for match, number in zip(matches, numbers, strict=True)]
        rounds += 1


class _Search:
    def __init__(self, matches: Sequence[Fixture], is_free: IsFree, rounds: int) -> None:
        self.matches = matches
        self.loads = Counter(team for match in matches for team in match.teams)
        self.open = {team: {n for n in range(1, rounds + 1) if is_free(team, n)} for team in self.loads}
        self.taken: dict[Team, dict[int, int]] = {team: {} for team in self.loads}  # the match that it has in a round
        self.chance = Chance(0, "draw")

    def has_room(self) -> bool:
        """A quick way to see that there are too few rounds."""
        usable: dict[Team, set[int]] = defaultdict(set)
        for match in self.matches:
            if not (both := self._open_to(match)):
                return False
            for team in match.teams:
                usable[team] |= both
        free_teams = Counter(chain.from_iterable(usable.values()))
        capacity = sum(teams // 2 for teams in free_teams.values())
        return capacity >= len(self.matches) and all(len(usable[team]) >= load for team, load in self.loads.items())

    def run(self) -> list[int] | None:
        """A match that finds no round pushes another out, which then looks for one in its turn."""
        numbers = [0] * len(self.matches)
        waiting: list[tuple[int, Team | None]] = [(index, None) for index in reversed(range(len(self.matches)))]
        for _ in range(_STEPS_A_MATCH * len(self.matches) + 1000):
            if not waiting:
                return numbers
            index, pushed = waiting.pop()
            numbers[index] = number = self._round_for(self.matches[index], pushed)
            for team in self.matches[index].teams:
                if (other := self.taken[team].get(number)) is not None:
                    for each in self.matches[other].teams:
                        del self.taken[each][number]
                    waiting.append((other, team))
                self.taken[team][number] = index
        return None

    def _round_for(self, match: Fixture, pushed: Team | None) -> int:
        """The earliest that suits both; else one that suits the team that was pushed, so as not to go straight back."""
        possible = self._open_to(match)
        free = {team: possible - self.taken[team].keys() for team in match.teams}
        if both := set.intersection(*free.values()):
            return min(both)
        half_free = free[pushed or match.home] or set.union(*free.values())
        choices = sorted(half_free if half_free and self.chance.between(1, _SHAKE) > 1 else possible)
        return choices[self.chance.between(0, len(choices) - 1)]

    def _open_to(self, match: Fixture) -> set[int]:
        return set.intersection(*(self.open[team] for team in match.teams))
