"""Teams meeting under a scenario."""

from datetime import date
from typing import NamedTuple

from pigtickler.core.codes import Code
from pigtickler.core.problems import BUILT_IN, Source
from pigtickler.game.scenario import Measure, Scenario
from pigtickler.game.teams import Team


class Match(NamedTuple):
    """In solo mode each lancer is a team of one."""

    scenario: Scenario
    teams: tuple[Team, ...]
    title: str = ""
    day: date | None = None
    venue: str = ""
    source: Source = BUILT_IN

    @property
    def heading(self) -> str:
        if self.title or self.scenario.solo:
            return self.title or self.scenario.name
        return " v ".join(team.name for team in self.teams)

    @property
    def on_the_field(self) -> int:
        return sum(len(team.starters) for team in self.teams)

    @property
    def most_rumps(self) -> int:
        """The highest score to be believed. In a timed game that is two rumps every activation, or one a minute."""
        measure, amount = self.scenario.victory
        return amount * 2 * self.on_the_field if measure is Measure.TURNS else amount


def fielded(team: Team, scenario: Scenario) -> Team:
    """A team as it turns out for this scenario. Team files serve many, so what does not apply is dropped."""
    if scenario.squad and not scenario.solo:
        team = team.recut(scenario.squad)
    return team if scenario.star_players else team.without_stars()


def scenario_for(team: Team) -> Scenario:
    """The scenario under which a lone team is checked and printed: any size, with damage and its own stars."""
    stars = any(lancer.star for lancer in team.lancers)
    return Scenario(team.name, unicycle_damage=True, star_players=stars, allow=(Code.STARS_UNASSIGNED,))
