"""Puts matches into as few rounds as it can, with no team twice in one: an edge colouring, found by local search."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain

from pigtickler.game.chance import Chance
from pigtickler.game.teams import Team
from pigtickler.league.fixture import Fixture

IsFree = Callable[[Team, int], bool]

_STEPS_A_MATCH = 60
_MOST_STEPS = 100_000  # a second or so; past that, a very large league takes one more round
_SHAKE = 20  # one step in this many is a random one, which breaks out of a loop


def spread(matches: Sequence[Fixture], is_free: IsFree, at_least: int) -> list[Fixture]:
    """The matches with their rounds. Every team must be free in all rounds from some point on."""
    loads = Counter(team for match in matches for team in match.teams)
    free = dict.fromkeys(loads, 0)
    rounds = 0
    while True:
        rounds += 1
        free = {team: mask | is_free(team, rounds) << rounds for team, mask in free.items()}
        if rounds < at_least or any(free[team].bit_count() < load for team, load in loads.items()):
            continue
        search = _Search(matches, free)
        if search.has_room(loads) and (numbers := search.run()) is not None:
            return [match._replace(round=number) for match, number in zip(matches, numbers, strict=True)]


class _Search:
    """A set of rounds is a number with a bit for each, since a large league takes so many steps."""

    def __init__(self, matches: Sequence[Fixture], free: Mapping[Team, int]) -> None:
        self.pairs = [match.teams for match in matches]
        self.possible = [free[home] & free[away] for home, away in self.pairs]
        self.busy = dict.fromkeys(free, 0)
        self.taken: dict[Team, dict[int, int]] = {team: {} for team in free}  # the match that it has in a round
        self.chance = Chance(0, "draw")

    def has_room(self, loads: Mapping[Team, int]) -> bool:
        """A quick way to see that there are too few rounds."""
        usable = dict.fromkeys(loads, 0)
        for (home, away), both in zip(self.pairs, self.possible, strict=True):
            usable[home] |= both
            usable[away] |= both
        free_teams = Counter(chain.from_iterable(map(_rounds_in, usable.values())))
        fits = all(usable[team].bit_count() >= load for team, load in loads.items())
        return all(self.possible) and fits and sum(teams // 2 for teams in free_teams.values()) >= len(self.pairs)

    def run(self) -> list[int] | None:
        """A match that finds no round pushes another out, which then looks for one in its turn."""
        numbers, busy, taken = [0] * len(self.pairs), self.busy, self.taken
        waiting: list[tuple[int, Team | None]] = [(index, None) for index in reversed(range(len(self.pairs)))]
        for _ in range(min(_STEPS_A_MATCH * len(self.pairs) + 1000, _MOST_STEPS)):
            if not waiting:
                return numbers
            index, pushed = waiting.pop()
            numbers[index] = number = self._round_for(index, pushed)
            for team in self.pairs[index]:
                if (other := taken[team].get(number)) is not None:
                    for each in self.pairs[other]:
                        del taken[each][number]
                        busy[each] ^= 1 << number
                    waiting.append((other, team))
                taken[team][number] = index
                busy[team] |= 1 << number
        return None

    def _round_for(self, index: int, pushed: Team | None) -> int:
        """The earliest that suits both; else one that suits the team that was pushed, so as not to go straight back."""
        (home, away), possible = self.pairs[index], self.possible[index]
        for_home, for_away = possible & ~self.busy[home], possible & ~self.busy[away]
        if both := for_home & for_away:
            return next(_rounds_in(both))
        half_free = (for_away if pushed is away else for_home) or for_home | for_away
        choices = half_free if half_free and self.chance.between(1, _SHAKE) > 1 else possible
        for _ in range(self.chance.between(0, choices.bit_count() - 1)):
            choices &= choices - 1
        return next(_rounds_in(choices))


def _rounds_in(mask: int) -> Iterator[int]:
    while mask:
        yield (lowest := mask & -mask).bit_length() - 1
        mask ^= lowest
