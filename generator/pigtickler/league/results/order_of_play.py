"""The order in which matches were played, which is not that of their rounds if one was postponed or moved."""

from collections.abc import Sequence

from pigtickler.league.fixture import Fixture
from pigtickler.league.rounds import Round

Played = tuple[Round, Fixture]


def in_order_of_play(rounds: Sequence[Round]) -> list[Played]:
    """A row's own date settles it. Failing that, a match that waited comes after the rounds that overtook it."""

    def when(played: Played) -> tuple[int, int]:
        round_, match = played
        if match.move.day and round_.day and match.move.day != round_.day:
            earlier = (each.number for each in rounds if each.day and each.day <= match.move.day)
            return max(earlier, default=0), match.move.day.toordinal()
        return max(round_.number, match.played_after), match.played_after > round_.number

    return sorted(((round_, match) for round_ in rounds for match in round_.fixtures if match.played), key=when)


def with_waits(rounds: Sequence[Round]) -> list[Round]:
    """Notes on each match that is still to play how far its teams have gone on without it."""
    latest = {
        team: round_.number for round_ in rounds for each in round_.fixtures if each.played for team in each.teams
    }

    def noted(match: Fixture) -> Fixture:
        after = max(latest.get(team, 0) for team in match.teams) if match.pending else 0
        return match._replace(played_after=after) if after > match.round else match

    return [round_._replace(fixtures=tuple(map(noted, round_.fixtures))) for round_ in rounds]
