"""A season's dugouts: one for each way that a team turns out, and another only when a campaign changes it."""

from collections.abc import Hashable, Iterator
from dataclasses import replace

from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.aids.match.dugouts import dugouts
from pigtickler.core.words import dotted
from pigtickler.game.match import Match
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Team
from pigtickler.league.results.lancers import as_entered
from pigtickler.league.rounds import Round
from pigtickler.league.season import Season
from pigtickler.press.pdf import Page

_MOST_NAMED = 2  # scenarios


def season_dugouts(house: HouseStyle, season: Season) -> list[Page]:
    pages = []
    for team in (each for each in season.league.teams if not each.unreadable):
        mats: dict[Hashable, list[tuple[Scenario, Team]]] = {}
        for scenario, squad in _as_entered(season, team):
            mats.setdefault(_mat_for(scenario, squad), []).append((scenario, squad))
        for uses in mats.values():
            names = list(dict.fromkeys(_use(house, scenario, squad) for scenario, squad in uses))
            when = house.language.listed(
                [*names[:_MOST_NAMED], house._("others like them")] if names[_MOST_NAMED:] else names
            )
            scenario, squad = uses[0]
            title = dotted(season.league.title, len(mats) > 1 and house._("for %(scenarios)s", scenarios=when))
            pages += dugouts(
                house,
                Match(scenario, (squad if len(uses) == 1 else replace(squad, side=None),), title),
                either_end=True,
            )
    return pages


def changed_dugouts(house: HouseStyle, season: Season, round_: Round, match: Match) -> list[Page]:
    """Dugouts for the teams of a match that have not turned out like this before."""

    def is_new(squad: Team) -> bool:
        team = next(each for each in season.league.teams if each.name == squad.name)
        earlier = [each for each in season.rounds[: round_.number - 1] if any(team in m.teams for m in each.matches)]
        before = [(each.scenario, turnout) for each in earlier for turnout in season.squads.turnouts(team, [each])]
        return _mat_for(match.scenario, squad) not in {
            _mat_for(*each) for each in (*_as_entered(season, team), *before)
        }

    changing = (each for each in match.teams if season.squads.may_change(each.name))
    return dugouts(house, match._replace(teams=tuple(filter(is_new, changing))), either_end=True)


def _use(house: HouseStyle, scenario: Scenario, squad: Team) -> str:
    return (
        house._("%(scenario)s (as %(side)s)", scenario=scenario.name, side=squad.side.name)
        if squad.side
        else scenario.name
    )


def _as_entered(season: Season, team: Team) -> Iterator[tuple[Scenario, Team]]:
    first = season.league.first_round(team)
    return ((each, as_entered(team, first, each, side)) for each in season.scenarios for side in each.possible_sides)


def _mat_for(scenario: Scenario, squad: Team) -> Hashable:
    """Damage is shown by a counter, and so needs no new mat."""
    groups = (squad.starters, squad.reinforcements, squad.substitutes)
    lancers = tuple(tuple((each.number, each.star, each.arrives) for each in group) for group in groups)
    return (
        lancers,
        scenario.activation,
        scenario.unicycle_damage,
        scenario.wound_points,
        scenario.substitute_for_repairs,
        bool(scenario.two_stokers),
    )
