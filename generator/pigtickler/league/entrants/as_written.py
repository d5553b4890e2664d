"""A league as its file gives it, before any name in it has been matched to a team."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from pigtickler.core.problems import Place
from pigtickler.game.liveries import LiveryChoice
from pigtickler.game.teams import Team
from pigtickler.league.league import League, Walkovers


class TeamName(NamedTuple):
    text: str
    place: Place


class ListedTeam(NamedTuple):
    team: Team  # not yet in its own livery
    chosen: LiveryChoice


class WrittenLeague(NamedTuple):
    settings: League  # all that names no team
    teams: Sequence[ListedTeam]
    deductions: Mapping[TeamName, Fraction]
    joined: Mapping[TeamName, int]
    withdrawn: Mapping[TeamName, int]
    replaces: Mapping[TeamName, TeamName]
    walkovers: Walkovers | Mapping[TeamName, Walkovers]
    renamed: Mapping[TeamName, TeamName]
    groups: int | Mapping[str, Sequence[TeamName]]
    keep_apart: Sequence[Sequence[TeamName]]

    @property
    def latecomers(self) -> list[str]:
        return [name.text for name in (*self.joined, *self.replaces)]

    @property
    def mentioned(self) -> list[str]:
        """The names under the keys that say who has come, gone or been penalised."""
        by_name = [*self.joined, *self.withdrawn, *self.deductions, *self.replaces, *self.replaces.values()]
        return [name.text for name in (*by_name, *(self.walkovers if isinstance(self.walkovers, Mapping) else ()))]
