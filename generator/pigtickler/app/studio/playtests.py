"""A scenario's play-test, for beside its map. It gives way at once to an edit, so that no preview waits for it."""

from functools import lru_cache

from pigtickler.app.answers.playtest import PlaytestReport
from pigtickler.game.left_out import what_holds
from pigtickler.game.playtest import QUICK_TRIAL_LANCERS, Trial, as_modelled, rumps_to_give, trial, with_usual_teams
from pigtickler.game.scenario import Scenario

_GAMES = 1000


class OvertakenError(Exception):
    """An edit has come, so these games would be out of date."""


class Playtests:
    def __init__(self) -> None:
        self._edits = 0
        self._trial = lru_cache(maxsize=32)(self._new_trial)

    def interrupt(self) -> None:
        self._edits += 1

    def report(self, scenario: Scenario) -> PlaytestReport | None:
        """Gives None if the game is too large to try here."""
        match = with_usual_teams(scenario)
        if sum(len(team.lancers) for team in match.teams) > QUICK_TRIAL_LANCERS:
            return None
        games, evening_up = self._trial(as_modelled(scenario), what_holds(match).wins)
        return PlaytestReport(match, scenario.pace, games, {}, evening_up)

    def _new_trial(self, scenario: Scenario, has_a_verdict: bool) -> tuple[Trial, tuple[int, int] | None]:
        """With the seat and the further head start that would even it up, if that is wanted."""
        edits, match = self._edits, with_usual_teams(scenario)

        def before_each() -> None:
            if self._edits != edits:
                raise OvertakenError

        games = trial(match, scenario.pace, _GAMES, before_each=before_each)
        cure = rumps_to_give(match, games.wins, scenario.pace, before_each) if has_a_verdict else None
        return games, cure
