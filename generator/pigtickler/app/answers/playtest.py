"""A play-test's report, once, for the terminal and the JSON."""

from collections.abc import Mapping
from itertools import chain
from typing import Any, NamedTuple

from pigtickler.core.words import counted, listed
from pigtickler.game import pace as assumed
from pigtickler.game.match import Match
from pigtickler.game.pace import Pace
from pigtickler.game.playtest import FAIR, Trial, is_unfair, not_modelled
from pigtickler.game.simulation import MOST_TURNS, Ending
from pigtickler.game.teams import Team

_BAR = 30  # characters, for every game
_MOST_BARS = 12
_ENDINGS = {
    Ending.RUMPS: "on rumps",
    Ending.LEAD: "on a lead",
    Ending.SCORERS: "on scorers",
    Ending.TURNS: "last turn",
    Ending.MINUTES: "time is up",
    Ending.GOLDEN: "golden rump",
    Ending.FORFEIT: "forfeit",
    Ending.NOBODY_LEFT: "nobody left",
    Ending.UNFINISHED: "never",
}


class PlaytestReport(NamedTuple):
    match: Match
    pace: Pace
    trial: Trial
    by_pace: Mapping[str, Trial]
    evening_up: tuple[Team, int] | None = None  # the head start that would do it, if that has been looked for

    def record(self) -> dict[str, Any]:
        trial = self.trial
        return {
            "games": trial.games,
            "pace": self.pace._asdict(),
            "wins": [round(share, 4) for share in trial.wins],
            "wins_by_pace": {name: [round(share, 4) for share in each.wins] for name, each in self.by_pace.items()},
            "turns": {"mean": round(trial.mean_turns, 2), "low": trial.percentile(0.1), "high": trial.percentile(0.9)},
            "endings": {ending.value: round(games / trial.games, 4) for ending, games in trial.endings.most_common()},
            "reached": {str(turn): round(trial.reaching(turn), 4) for turn in self.match.scenario.marked_turns},
            "not_modelled": list(map(str, not_modelled(self.match.scenario))),
        }

    def charts(self) -> dict[str, dict[str, float]]:
        """Each by its title: what its bars are called, and their shares of the games."""
        trial, record = self.trial, self.record()
        first, last = min(trial.turns), trial.percentile(0.99)
        step = -(-(last - first + 1) // _MOST_BARS)
        lengths = {
            str(start) if step == 1 else f"{start}-{start + step - 1}": trial.reaching(start)
            - trial.reaching(start + step)
            for start in range(first, last + 1, step)
        }
        if longer := trial.reaching(first + step * len(lengths)):
            lengths["more"] = longer
        charts = {
            "Who wins": dict(zip(self._names, trial.wins, strict=True)),
            "Turns: {mean:g} on average, and mostly {low} to {high}".format(**record["turns"]): lengths,
            "How it ends": {_ENDINGS[Ending(word)]: share for word, share in record["endings"].items()},
            "Games that reach a marked turn": {f"turn {turn}": share for turn, share in record["reached"].items()},
        }
        return {title: shares for title, shares in charts.items() if shares}

    def as_text(self) -> list[str]:
        paces = (f"{name} {each.wins[0]:.0%}" for name, each in self.by_pace.items())
        wins, *others = (_chart(*each) for each in self.charts().items())
        return [
            f"{self.match.scenario.name}: {self.caption}",
            *wins,
            f"  {(self.match.teams[0].side or self.match.teams[0]).name}, by pace: {', '.join(paces)}.",
            *chain(*others),
            "",
            *self.advice(),
            *filter(None, [self.left_out]),
            *self.assumptions(),
        ]

    @property
    def caption(self) -> str:
        return f"{counted(self.trial.games, 'simulated game')}. No person has played them."

    @property
    def _names(self) -> list[str]:
        return [f"{seat}. {(team.side or team).name}" for seat, team in enumerate(self.match.teams, 1)]

    @property
    def left_out(self) -> str:
        missed = not_modelled(self.match.scenario)
        return f"Not modelled, and so in no figure: {listed(missed)}." if missed else ""

    def advice(self) -> list[str]:
        trial, advice = self.trial, []
        if unfinished := trial.endings[Ending.UNFINISHED]:
            share = "It never ends" if unfinished == trial.games else f"{unfinished / trial.games:.0%} never end"
            advice.append(f"{share}, in {MOST_TURNS} turns. Give it a limit of turns.")
        elif trial.percentile(0.9) > assumed.LONGEST:
            advice.append(f"It often runs past {assumed.LONGEST} turns. Lower its target, or give it a limit of turns.")
        if is_unfair(self.match, trial.wins):
            team, rumps = self.evening_up or (None, 0)
            cure = (
                f"give {team.side.name} {counted(rumps, 'more rump')}"
                if team and team.side and rumps
                else "change a squad or a head start"
            )
            advice.append(f"A side should win {FAIR[0]:.0%} to {FAIR[1]:.0%} of games: {cure}.")
        rare = [turn for turn in self.match.scenario.marked_turns if trial.reaching(turn) < 0.5]
        return advice + ([f"Most games end before turn {rare[0]}. Bring what happens then forward."] if rare else [])

    def assumptions(self) -> list[str]:
        game, pace = self.match.scenario, self.pace
        lines = [
            "Our assumptions, in place of the published tables:",
            f"In an activation a lancer scores {pace.rump:.0%} of the time, "
            f"the pig attacks an enemy {pace.attack:.0%}, and the stoker wounds one {pace.coals:.0%}.",
            f"On a Recovery roll {pace.recovers:.0%} return and {pace.lost:.0%} are out.",
        ]
        if not (game.unicycle_damage or game.table("molestation").club):
            lines.append("Our Molestation table stands in for the published one, with 7 doing nothing.")
        if game.counts_points:
            lines.append(f"A lancer goes off at {assumed.GOES_OFF_AT} points, and returns at {assumed.RETURNS_AT}.")
        if game.victory.minutes:
            lines.append(f"An activation takes {counted(assumed.MINUTES_AN_ACTIVATION, 'minute')}.")
        if game.star_players:
            lines += [f"A {name} star scores {times:g} times as often." for name, times in assumed.STAR_SCORES.items()]
            lines.append(f"A recovery star returns on {assumed.STAR_RECOVERS:.0%} more of his rolls.")
        return lines


def _chart(title: str, shares: Mapping[str, float]) -> list[str]:
    width = max(map(len, shares), default=0)
    bars = (f"  {name:<{width}} {share:4.0%} {'#' * round(share * _BAR)}".rstrip() for name, share in shares.items())
    return ["", title, *bars]
