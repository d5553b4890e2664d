"""The cards that serve a whole season, and so show only what holds in every round."""

from dataclasses import replace

from pigtickler.aids.cards.deck import DeckContents
from pigtickler.game.match import fielded
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Team
from pigtickler.league.season import Season
from pigtickler.wording.rules import passage


def season_deck_contents(season: Season) -> DeckContents | None:
    scenarios = [scenario for scenario in season.scenarios if scenario.uses_deck]
    if not scenarios:
        return None
    varies = len({passage("turn_end", scenario) for scenario in scenarios}) > 1
    teams = [_ever_starting(team, scenarios) for team in season.league.teams]
    return DeckContents(teams, passage("turn_end", scenarios[0], varies=varies), season.pitches)


def _ever_starting(team: Team, scenarios: list[Scenario]) -> Team:
    """The team with everyone who starts in any round as a starter. Squads are cut from one list, so they nest."""
    squads = [fielded(team, scenario) for scenario in scenarios]
    everyone = max((squad.lancers for squad in squads), key=len)
    starters = max(len(squad.starters) for squad in squads)
    team = replace(team, starters=everyone[:starters], substitutes=everyone[starters:])
    return team if all(scenario.star_players for scenario in scenarios) else team.without_stars()
