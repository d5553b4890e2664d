"""Which scenario each round is to play."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from pigtickler.game.scenario import Scenario


class Scenarios(NamedTuple):
    listed: Sequence[Scenario]  # one a round, starting again at the end
    pinned: Mapping[int | str, Scenario]  # by a round's number, or its stage

    @property
    def chosen(self) -> list[Scenario]:
        return [*self.listed, *self.pinned.values()]

    def with_each(self, change: Callable[[Scenario], Scenario]) -> "Scenarios":
        return Scenarios(list(map(change, self.listed)), {which: change(each) for which, each in self.pinned.items()})

    def of_round(self, number: int, stage: str) -> Scenario:
        return self.pinned.get(stage) or self.pinned.get(number) or self.listed[(number - 1) % len(self.listed)]
