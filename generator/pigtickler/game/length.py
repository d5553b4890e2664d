"""How many minutes a game takes, for a page. It is a short simulation, and is made only where its figure holds."""

import random
from functools import lru_cache

from pigtickler.game.left_out import changing_the_length
from pigtickler.game.pace import PACES, USUAL, Pace
from pigtickler.game.playtest import QUICK_TRIAL_LANCERS, as_modelled, with_usual_teams
from pigtickler.game.scenario import Scenario
from pigtickler.game.simulation import Ending, Outcome, Simulator

_FEWEST_GAMES, _GAMES = 30, 100
_WORK = 30_000  # turns times lancers
_NEAREST = 5  # minutes


def likely_minutes(scenario: Scenario) -> tuple[int, int] | None:
    """The medians at the brisk and the slow pace, or the 10th and 90th percentiles at a club's own.

    None if something left out may change it, if the game may never end, or if it is too large to try.
    """
    return None if changing_the_length(scenario) else _likely_minutes(as_modelled(scenario))


def has_own_chances(pace: Pace) -> bool:
    return pace._replace(minutes=PACES[USUAL].minutes) != PACES[USUAL]


@lru_cache(maxsize=256)
def _likely_minutes(scenario: Scenario) -> tuple[int, int] | None:
    pace = scenario.pace
    if has_own_chances(pace):
        ends = [(pace, 0.1), (pace, 0.9)]
    else:
        ends = [(PACES[name]._replace(minutes=pace.minutes), 0.5) for name in ("brisk", "slow")]
    lengths = {each: _activations(scenario, each) for each in dict(ends)}
    if not all(lengths.values()):
        return None
    minutes = (lengths[each][int(len(lengths[each]) * share)] * pace.minutes for each, share in ends)
    low, high = sorted(max(round(each / _NEAREST), 1) * _NEAREST for each in minutes)
    limit = scenario.victory.minutes or high
    return min(low, limit), min(high, limit)


def _activations(scenario: Scenario, pace: Pace) -> list[int]:
    """Of each game, the shortest first; or none, if they tell nothing."""
    match = with_usual_teams(scenario)
    lancers = sum(len(team.lancers) for team in match.teams)
    simulator, games, work = Simulator(match, pace, random.Random(0).random), list[Outcome](), 0
    while len(games) < _GAMES and lancers <= QUICK_TRIAL_LANCERS and work < _WORK:
        games.append(simulator.play())
        work += games[-1].turns * lancers
    unfinished = sum(each.ending is Ending.UNFINISHED for each in games)
    return sorted(each.activations for each in games) if len(games) >= max(_FEWEST_GAMES, 10 * unfinished) else []
