"""All-play-all fixtures by the circle method, with home and away as near to alternating as can be."""

from collections.abc import Sequence

from pigtickler.game.teams import Team
from pigtickler.league.fixture import Fixture


def round_robin(teams: Sequence[Team], double: bool) -> list[list[Fixture]]:
    if not teams:
        return []
    # With an odd number the hub of the circle is empty, and meeting it is the bye.
    rim, hub = (teams, None) if len(teams) % 2 else (teams[:-1], teams[-1])
    rounds = [_round(rim, hub, turn) for turn in range(len(rim))]
    if double:
        # Replaying the first round last, rather than first, is what avoids three home rounds running.
        rounds += [[fixture.swapped() for fixture in fixtures] for fixtures in rounds[1:] + rounds[:1]]
    return [[fixture._replace(round=number) for fixture in each] for number, each in enumerate(rounds, 1)]


def _round(rim: Sequence[Team], hub: Team | None, turn: int) -> list[Fixture]:
    fixtures = []
    for step in range(1, len(rim) // 2 + 1):
        fixture = Fixture(0, rim[(turn + step) % len(rim)], rim[(turn - step) % len(rim)])
        fixtures.append(fixture if step % 2 else fixture.swapped())
    spoke = Fixture(0, rim[turn], hub)
    return [*fixtures, spoke.swapped() if turn % 2 else spoke]


def is_by_circle(rounds: Sequence[Sequence[Fixture]], teams: Sequence[Team]) -> bool:
    """Whether the circle method gives these rounds for some order of the teams. Whom the hub meets gives the order."""
    pairings = [{fixture.pairing for fixture in fixtures if fixture.away} for fixtures in rounds]
    size = len(teams) - 1 + len(teams) % 2
    for hub in [None] if len(teams) % 2 else teams:
        others = [team for team in teams if team is not hub]
        away_from_hub = (
            {team for pairing in each if hub not in pairing for team in pairing} for each in pairings[:size]
        )
        rim = [team for busy in away_from_hub for team in others if team not in busy]
        if len(rim) == size and all(
            {f.pairing for f in _round(rim, hub, turn) if f.away} == pairings[turn] for turn in range(size)
        ):
            return True
    return False
