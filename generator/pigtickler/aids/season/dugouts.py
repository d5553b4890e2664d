"""A season's dugouts: one for each way that a team is still to turn out."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.aids.match.dugouts import dugouts
from pigtickler.aids.printouts import Facts, Printout
from pigtickler.aids.season import facts
from pigtickler.core.digests import digest
from pigtickler.core.words import dotted
from pigtickler.game.match import Match
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Team
from pigtickler.league.results.lancers import as_entered
from pigtickler.league.season import Season
from pigtickler.press.pdf import Page
from pigtickler.wording.rules import turn

_MOST_NAMED = 2  # scenarios


class _Use(NamedTuple):
    scenario: Scenario
    squad: Team
    round: int = 0  # only of a team that may change


def season_dugouts(house: HouseStyle, season: Season) -> list[Printout]:
    sections = []
    for team in (each for each in season.league.teams if not each.unreadable):
        mats: dict[str, list[_Use]] = {}
        for use in _uses(season, team):
            mats.setdefault(digest(_mat_for(use)), []).append(use)
        for mat, uses in mats.items():
            when = _when(house, uses, [use for each in mats.values() for use in each]) if len(mats) > 1 else ""
            pages = partial(_pages, house, uses, dotted(season.league.title, when))
            sections.append(Printout(f"dugout: {mat}", "", pages, says=partial(_says, house, team)))
    return sections


def _says(house: HouseStyle, team: Team) -> Facts:
    """All else is in the section's name, so a mat that changes is a new one."""
    return {team.name: house.language.fingerprint}


def _uses(season: Season, team: Team) -> Iterator[_Use]:
    if season.squads.may_change(team.name) and season.rounds:
        coming = [each for each in season.rounds if not each.fixtures or any(team in m.teams for m in each.to_play)]
        if not any(each.to_play or not each.fixtures for each in season.rounds):  # but more may be added
            coming = [season.rounds[-1]._replace(number=len(season.rounds) + 1, fixtures=())]
        for round_ in coming:
            yield from (_Use(round_.scenario, each, round_.number) for each in season.squads.turnouts(team, [round_]))
    else:
        first = season.league.first_round(team)
        for scenario in season.current_scenarios:
            yield from (_Use(scenario, as_entered(team, first, scenario, side)) for side in scenario.possible_sides)


def _mat_for(use: _Use) -> Hashable:
    """Damage is shown by a counter, and a card stands for a place, so neither needs another mat."""
    game = use.scenario
    options = game.unicycle_damage, game.wound_points, game.substitute_for_repairs, game.star_players
    return str(facts.of_team(use.squad)), options


def _when(house: HouseStyle, uses: Sequence[_Use], every_use: Sequence[_Use]) -> str:
    """Tells a mat from the team's others: by its scenarios, and by its rounds if they do not settle it."""

    def name(use: _Use) -> str:
        game, side = use.scenario, use.squad.side
        return house._("%(scenario)s (as %(side)s)", scenario=game.name, side=side.name) if side else game.name

    names = list(dict.fromkeys(map(name, uses)))
    shown = [*names[:_MOST_NAMED], house._("others like them")] if names[_MOST_NAMED:] else names
    is_shared = any(name(each) in names and each.round < uses[0].round for each in every_use)
    since = is_shared and house._("from round %(number)s", number=uses[0].round)
    return dotted(house._("for %(scenarios)s", scenarios=house.language.listed(shown)), since)


def _pages(house: HouseStyle, uses: Sequence[_Use], title: str) -> list[Page]:
    scenario, squad, _ = max(uses, key=lambda each: each.scenario.uses_deck)
    if any(each.squad.side != squad.side for each in uses):
        squad = replace(squad, side=None)
    squad = squad.with_each(lambda lancer: lancer._replace(damage=0)) if uses[1:] or uses[0].round else squad
    is_one_turn = all(turn(house.language, each.scenario) == turn(house.language, scenario) for each in uses)
    return dugouts(house, Match(scenario, (squad,), title), either_end=True, with_the_turn=is_one_turn)
