"""Plays a match many times, to see whether it is fair, how long it is and how it ends."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from statistics import median
from typing import Any, NamedTuple

from pigtickler.game.field import Field
from pigtickler.game.left_out import what_holds
from pigtickler.game.match import Match, fielded
from pigtickler.game.pace import Pace
from pigtickler.game.scenario import Scenario
from pigtickler.game.simulation import Ending, Simulator
from pigtickler.game.teams import REGULATION_FOUR, UNDRESSED, Lancer, Star, Team

FAIR = (0.42, 0.58)  # the share of games that each of two sides should win
_MOST_RUMPS_TO_GIVE = 6
_TRIAL_GAMES = 500
QUICK_TRIAL_LANCERS = 60  # the most, where somebody is waiting for a page or a screen


class Trial(NamedTuple):
    games: int
    wins: Sequence[float]  # for each seat
    turns: Counter[int]
    endings: Counter[Ending]
    usual_minutes: float  # the median

    def reaching(self, turn: int) -> float:
        return sum(games for length, games in self.turns.items() if length >= turn) / self.games

    def percentile(self, share: float) -> int:
        return sorted(self.turns.elements())[min(int(share * self.games), self.games - 1)]

    @property
    def mean_turns(self) -> float:
        return sum(self.turns.elements()) / self.games


def trial(match: Match, pace: Pace, games: int, seed: int = 0, before_each: Callable[[], None] = lambda: None) -> Trial:
    simulator, outcomes = Simulator(match, pace, random.Random(seed).random), []
    for _ in range(games):
        before_each()
        outcomes.append(simulator.play())
    winners, endings, turns, activations = (Counter(each) for each in zip(*outcomes, strict=True))
    wins = [winners[seat] / games for seat in range(len(match.teams))]
    return Trial(games, wins, turns, endings, median(activations.elements()) * pace.minutes)


def as_modelled(scenario: Scenario) -> Scenario:
    """The scenario with only what a simulation sees, so that a change to its words or its map needs no new games."""
    bare = scenario.without_sources()
    sides = tuple(side._replace(name="", special_rules=()) for side in bare.sides)
    unseen: dict[str, Any] = dict.fromkeys(("special_rules", "feats", "timeline", "cards"), ())
    return bare._replace(name="", briefing="", advice="", field=Field(), sides=sides, pace=scenario.pace, **unseen)


def with_usual_teams(scenario: Scenario) -> Match:
    """Four starters and four substitutes a side, unless it says otherwise; or four solo lancers."""
    if scenario.solo:
        alone = (Team(f"Lancer {seat}", UNDRESSED, (Lancer(seat),)) for seat in range(1, REGULATION_FOUR + 1))
        return Match(scenario, tuple(fielded(team, scenario) for team in alone))
    lancers, stars = tuple(map(Lancer, range(1, 2 * REGULATION_FOUR + 1))), dict(enumerate(Star, 1))
    teams = []
    for number, side in enumerate(scenario.sides or (None, None), 1):
        team = Team(side.name if side else f"Team {number}", UNDRESSED, lancers[:4], lancers[4:], bare=True)
        team = fielded(team, scenario, side)
        teams.append(
            team.with_each(lambda each: each._replace(star=stars.get(each.number))) if scenario.star_players else team
        )
    return Match(scenario, tuple(teams))


def is_unfair(match: Match, wins: Sequence[float]) -> bool:
    return bool(match.scenario.sides and sum(wins)) and what_holds(match).wins and not FAIR[0] <= wins[0] <= FAIR[1]


def rumps_to_give(
    match: Match, wins: Sequence[float], pace: Pace, before_each: Callable[[], None] = lambda: None
) -> tuple[int, int] | None:
    """The seat of the weaker of two sides, and the further head start that brings it nearest to half the games."""
    if not is_unfair(match, wins):
        return None
    seat = wins.index(min(wins))
    weaker = match.teams[seat]

    def unfairness(extra: int) -> float:
        assert weaker.side
        helped = replace(weaker, side=weaker.side._replace(rumps=weaker.side.rumps + extra))
        teams = tuple(helped if team is weaker else team for team in match.teams)
        return abs(trial(match._replace(teams=teams), pace, _TRIAL_GAMES, before_each=before_each).wins[seat] - 0.5)

    return seat, min(range(_MOST_RUMPS_TO_GIVE + 1), key=unfairness)
