"""Which scenario each round is to play."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from pigtickler.game.scenario import Scenario
from pigtickler.league.draw.playoffs import Stage


class Scenarios(NamedTuple):
    listed: Sequence[Scenario]  # one a round, starting again at the end
    pinned: Mapping[int | Stage, Scenario]  # by a round's number, or its stage

    @property
    def chosen(self) -> list[Scenario]:
        return [*self.listed, *self.pinned.values()]

    def with_each(self, change: Callable[[Scenario], Scenario]) -> "Scenarios":
        return Scenarios(list(map(change, self.listed)), {which: change(each) for which, each in self.pinned.items()})

    def of_round(self, number: int, stage: Stage | None) -> Scenario:
        """A scenario that is named twice is one scenario, as it was first written, so that it is printed once."""
        own = (
            (stage and self.pinned.get(stage))
            or self.pinned.get(number)
            or self.listed[(number - 1) % len(self.listed)]
        )
        return next(each for each in self.chosen if each is own or _are_alike(each, own))


def _are_alike(one: Scenario, other: Scenario) -> bool:
    return (
        one.name == other.name and one.without_sources() == other.without_sources() and one.pictures == other.pictures
    )
