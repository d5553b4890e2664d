"""A knock-out: the play-offs after the league rounds, or a whole event."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pigtickler.game.teams import Team
from pigtickler.league.fixture import Fixture
from pigtickler.league.league import League

_STAGES = {2: "Final", 4: "Semi-finals", 8: "Quarter-finals"}


class Berth(NamedTuple):
    """A place in the bracket. One that is settled yet has no team was left empty by a withdrawal or double forfeit."""

    settled: bool
    team: Team | None = None
    seed: int | None = None


class Tie(NamedTuple):
    upper: Berth
    lower: Berth
    fixture: Fixture | None

    @property
    def winner(self) -> Berth:
        if not (self.upper.settled and self.lower.settled) or (self.fixture and self.fixture.pending):
            return Berth(settled=False)
        team = self.fixture and self.fixture.winner
        return next((berth for berth in (self.upper, self.lower) if team and berth.team is team), Berth(settled=True))


def stage_names(size: int) -> list[str]:
    return [_STAGES.get(2**power, f"Round of {2**power}") for power in range(size.bit_length() - 1, 0, -1)]


def bracket(
    league: League, size: int, seeds: Sequence[Team] | None, first_round: int, with_result: Callable[[Fixture], Fixture]
) -> list[list[Tie]]:
    """Each stage's ties, as far as they are known. `seeds` is None until the table is final."""
    berths = [
        Berth(seeds is not None, seeds[seed - 1] if seeds and seed <= len(seeds) else None, seed)
        for seed in seed_order(size)
    ]
    stages: list[list[Tie]] = []
    while len(berths) > 1:
        number, ties = first_round + len(stages), []
        berths = [berth._replace(team=berth.team and league.holder(berth.team, number)) for berth in berths]
        for upper, lower in zip(berths[::2], berths[1::2], strict=True):
            fixture = _fixture(number, upper, lower)
            ties.append(Tie(upper, lower, fixture and with_result(fixture)))
        stages.append(ties)
        berths = [tie.winner for tie in ties]
    return stages


def seed_order(size: int) -> list[int]:
    """First against last, with the top two kept apart until the final: 1 8 4 5 2 7 3 6."""
    return [1] if size <= 1 else [seed for upper in seed_order(size // 2) for seed in (upper, size + 1 - upper)]


def _fixture(number: int, upper: Berth, lower: Berth) -> Fixture | None:
    teams = [berth.team for berth in sorted((upper, lower), key=lambda berth: berth.seed or 0) if berth.team]
    if not (upper.settled and lower.settled and teams):
        return None
    return Fixture(number, teams[0], teams[1] if len(teams) > 1 else None)
