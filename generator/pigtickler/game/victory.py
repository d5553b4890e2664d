"""The ways that a game can end."""

from typing import NamedTuple


class Victory(NamedTuple):
    """The first that is met ends the game. Whoever meets a goal wins; at time, the most rumps."""

    rumps: int | None = None
    lead: int | None = None
    scorers: int | None = None
    turns: int | None = None
    minutes: int | None = None

    @property
    def has_goal(self) -> bool:
        return bool(self.rumps or self.lead or self.scorers)

    @property
    def timed(self) -> bool:
        return bool(self.turns or self.minutes)

    @property
    def ways(self) -> dict[str, int]:
        return {name: amount for name, amount in self._asdict().items() if amount}
