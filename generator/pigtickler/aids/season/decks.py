"""The cards that serve a whole season, and so show only what holds in every round."""

from collections.abc import Sequence
from dataclasses import replace

from pigtickler.aids.cards.deck import DeckContents
from pigtickler.game.match import fielded
from pigtickler.game.teams import Team
from pigtickler.league.rounds import Round
from pigtickler.league.season import Season


def season_deck_contents(season: Season) -> DeckContents | None:
    scenarios = [scenario for scenario in season.current_scenarios if scenario.uses_deck]
    if not scenarios:
        return None
    rounds = [round_ for round_ in season.rounds if round_.scenario.uses_deck]
    teams = [_ever_starting(team, season, rounds) for team in season.league.teams]
    events = [card for scenario in scenarios for card in scenario.cards]
    return DeckContents(teams, scenarios, season.pitches, events=events, title=season.league.title)


def _ever_starting(team: Team, season: Season, rounds: Sequence[Round]) -> Team:
    """The team with everyone who holds a card in any round as a starter."""
    squads = season.squads.turnouts(team, rounds) or [fielded(team, season.scenarios[0])]
    starters = {lancer.number: lancer._replace(arrives=0) for squad in squads for lancer in squad.card_holders}
    others = {
        lancer.number: lancer for squad in squads for lancer in squad.substitutes if lancer.number not in starters
    }
    team = replace(team, starters=tuple(starters.values()), substitutes=tuple(others.values()))
    return team if all(round_.scenario.star_players for round_ in rounds) else team.without_stars()
