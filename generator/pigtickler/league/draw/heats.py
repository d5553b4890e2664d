"""Who rides in which heat of each league round, and in what order."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence

from pigtickler.game.teams import Team
from pigtickler.league.draw.heat_search import Heats, improved, shuffled_heats
from pigtickler.league.league import League

Draw = Sequence[Sequence[Team]]  # of one round: its heats, each in order of play


def heat_draws(league: League, printed: Mapping[int, Draw], begun: Collection[int]) -> list[Draw]:
    """A round that has begun stands, and so does a printed one that still has the right lancers.

    The founders are drawn first. Each coming or going draws again only the rounds from then on, so that even with no
    record it changes no earlier round.
    """
    numbers, founders = range(1, league.heat_rounds + 1), league.founders
    begun = printed.keys() & begun  # with no record, every round is drawn as it first was
    draws = {number: printed[number] for number in numbers if number in printed}
    draws = draws or _drawn(league, founders, numbers, {})
    for number in numbers:
        riders = [team for team in league.teams if league.plays(team, number)]
        if number not in begun and not fits(draws.get(number, ()), riders, league.heat_size):
            again = [later for later in numbers[number - 1 :] if later == number or later not in begun]
            standing = {each: draw for each, draw in draws.items() if each not in again}
            draws |= _drawn(league, riders, again, standing)
    return [draws.get(number, ()) for number in numbers]


def fits(draw: Draw, riders: Sequence[Team], most: int) -> bool:
    sizes = sorted(map(len, shuffled_heats(range(len(riders)), most, 0)))
    return sorted(map(len, draw)) == sizes and (not sizes or {team for heat in draw for team in heat} == set(riders))


class Turns:
    """How often each lancer has gone first, and how long he has waited for his go."""

    def __init__(self, earlier: Iterable[Draw] = ()) -> None:
        self._firsts, self._waits = Counter[Team](), Counter[Team]()
        for draw in earlier:
            self.note(draw)

    def note(self, draw: Draw) -> None:
        for heat in draw:
            self._firsts[heat[0]] += 1
            self._waits.update({team: place for place, team in enumerate(heat)})

    def in_order(self, heat: Iterable[Team]) -> list[Team]:
        """Whoever has gone first least often goes first. Of the rest, those who have waited longest go soonest."""
        order = sorted(heat, key=lambda team: -self._waits[team])
        first = min(order, key=self._firsts.__getitem__)
        return [first, *(team for team in order if team is not first)]


def _drawn(
    league: League, riders: Sequence[Team], numbers: Sequence[int], standing: Mapping[int, Draw]
) -> dict[int, Draw]:
    known = list(dict.fromkeys([*riders, *(team for draw in standing.values() for heat in draw for team in heat)]))
    index = {team: number for number, team in enumerate(known)}
    past: list[Heats] = [
        tuple(tuple(index[team] for team in heat) for heat in standing[number]) for number in sorted(standing)
    ]
    start = tuple(shuffled_heats(range(len(riders)), league.heat_size, number) for number in numbers)
    found, turns, draws = dict(zip(numbers, improved(start, tuple(past)), strict=True)), Turns(), dict[int, Draw]()
    for number in sorted({*standing, *numbers}):
        if number in found:
            draws[number] = [turns.in_order(known[each] for each in sorted(heat)) for heat in found[number]]
        turns.note(draws[number] if number in found else standing[number])
    return draws
