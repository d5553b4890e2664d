"""Works out how a knock-out was seeded from its rows, when the record of it is lost."""

from collections.abc import Sequence

from pigtickler.game.teams import Team
from pigtickler.league.draw.playoffs import seed_order
from pigtickler.league.fixture import Fixture

_Branch = tuple[Team | None, ...]  # a part of the bracket, berth by berth; None is a bye


def seeding_from(stages: Sequence[Sequence[Fixture]], table: Sequence[Team], entrants: int) -> list[Team]:
    """Seeds that keep together the teams that these rows join, and otherwise stay near to the table's order."""
    seeded: dict[int, Team] = {}

    def of_teams(branch: _Branch) -> tuple[int, int]:
        ranks = [table.index(team) for team in branch if team]
        return len(ranks), min(ranks, default=0)

    def of_seeds(seeds: Sequence[int]) -> tuple[int, int]:
        return sum(seed <= entrants for seed in seeds), min(seeds)

    def place(branch: _Branch, seeds: Sequence[int]) -> None:
        """Byes are spread evenly, so two parts of a bracket with as many teams have the same shape."""
        if half := len(branch) // 2:
            branches = sorted((branch[:half], branch[half:]), key=of_teams)
            for each, own in zip(branches, sorted((seeds[:half], seeds[half:]), key=of_seeds), strict=True):
                place(each, own)
        elif branch[0]:
            seeded[seeds[0]] = branch[0]

    berths = seed_order(2 ** len(stages))
    for branch in sorted(_branches(stages), key=lambda each: (-len(each), of_teams(each))):
        parts = (berths[start : start + len(branch)] for start in range(0, len(berths), len(branch)))
        free = [part for part in parts if seeded.keys().isdisjoint(part) and of_seeds(part)[0] == of_teams(branch)[0]]
        if free:
            place(branch, min(free, key=min))
    placed = [team for seed, team in seeded.items() if seed <= entrants]
    others = (team for team in dict.fromkeys(table) if team not in placed)
    return [seeded.get(seed) or next(others) for seed in range(1, entrants + 1)]


def _branches(stages: Sequence[Sequence[Fixture]]) -> list[_Branch]:
    """Each row joins the branches that its teams came from."""
    branch_of: dict[Team, _Branch] = {}
    for depth, rows in enumerate(stages):
        for row in rows:
            halves = [branch_of.get(team, (team,)) for team in row.teams]
            if halves[0] != halves[1] and all(len(half) <= 2**depth for half in halves):
                joined = tuple(berth for half in halves for berth in (*half, *[None] * (2**depth - len(half))))
                branch_of.update({team: joined for team in joined if team})
    return list(dict.fromkeys(branch_of.values()))
