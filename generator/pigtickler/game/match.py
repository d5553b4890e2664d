"""Teams meeting under a scenario."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from pigtickler.core.codes import Code
from pigtickler.core.problems import BUILT_IN, Source
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Side, Squad, Team


class Match(NamedTuple):
    """In solo mode each lancer is a team of one."""

    scenario: Scenario
    teams: tuple[Team, ...]
    title: str = ""
    day: date | None = None
    venue: str = ""
    source: Source = BUILT_IN

    @property
    def on_the_field(self) -> int:
        return sum(len(team.starters) for team in self.teams)

    @property
    def by_side(self) -> list[Team]:
        """The teams in the order of the scenario's sides; none if it has none."""
        return [team for side in self.scenario.sides for team in self.teams if team.side == side]

    @property
    def most_rumps(self) -> int | None:
        """The highest score to be believed, if there is one. In time that is two an activation, or one a minute."""
        victory, head_start = self.scenario.victory, max(team.head_start for team in self.teams)
        if victory.rumps:
            # A club's rule may take a score past the target, but hardly to twice that.
            return 2 * victory.rumps - 1 if self.scenario.adds_to_scores else victory.rumps
        in_time = (victory.turns or 0) * 2 * sum(len(team.card_holders) for team in self.teams) or victory.minutes
        return in_time and in_time + head_start


class ClubDeck(NamedTuple):
    """Cards for teams that are not meeting, and to which no rule about squads applies."""

    title: str
    teams: tuple[Team, ...]
    scenario: Scenario


def fielded(team: Team, scenario: Scenario, side: Side | None = None) -> Team:
    """A team as it turns out for this scenario. Team files serve many, so what does not apply is dropped."""
    if side and side.sets_squad:
        team = team.recut(side.squad or scenario.squad or Squad(), side.reinforcements)
    elif scenario.squad and not scenario.solo:
        team = team.recut(scenario.squad)
    if worn := scenario.damage_at_start(side):
        team = team.with_each(lambda lancer: lancer._replace(damage=max(lancer.damage, worn)))
    team = team if scenario.star_players else team.without_stars()
    return team if team.side == side else replace(team, side=side)  # the same one, so that its drawings are reused


def scenario_for(team: Team) -> Scenario:
    """The scenario under which a lone team is checked and printed: any size, with damage and its own stars."""
    stars = any(lancer.star for lancer in team.lancers)
    return Scenario(team.name, unicycle_damage=True, star_players=stars, allow=(Code.STARS_UNASSIGNED,))
