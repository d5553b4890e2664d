"""A play-test's report, once, for the terminal and the JSON."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from pigtickler.core.changes import Changes
from pigtickler.core.language import ENGLISH
from pigtickler.core.problems import BUILT_IN
from pigtickler.core.words import counted, listed
from pigtickler.game import pace as assumed
from pigtickler.game.left_out import Holds, Omission, changing, changing_the_length, left_out, what_holds
from pigtickler.game.match import Match
from pigtickler.game.pace import Pace
from pigtickler.game.playtest import FAIR, Trial, is_unfair
from pigtickler.game.simulation import MOST_TURNS, Ending, tables_played
from pigtickler.game.tables import MOLESTATION
from pigtickler.wording.at_a_glance import length

_BAR = 30  # characters, for every game
_MOST_BARS = 12
_NOTABLE = 0.005  # a smaller share would be shown as 0%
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


class Chart(NamedTuple):
    title: str
    shares: Mapping[str, float]  # of the games, by what each bar is called
    remark: str = ""


class PlaytestReport(NamedTuple):
    match: Match
    pace: Pace
    trial: Trial
    by_pace: Mapping[str, Trial]
    evening_up: tuple[int, int] | None = None  # a seat, and the further head start that would do it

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
            "not_modelled": self._not_modelled,
            "holds": self.holds._asdict(),
        }

    @property
    def holds(self) -> Holds:
        return what_holds(self.match)

    def charts(self) -> list[Chart]:
        """Only those that nothing left out could overturn."""
        return [each for each in (self.who_wins(), *self.lengths()) if each and each.shares]

    def who_wins(self) -> Chart | None:
        shares = dict(zip(self._names, self.trial.wins, strict=True))
        first = (self.match.teams[0].side or self.match.teams[0]).name
        paces = ", ".join(f"{name} {each.wins[0]:.0%}" for name, each in self.by_pace.items())
        return Chart("Who wins", shares, paces and f"{first}, by pace: {paces}.") if self.holds.wins else None

    def lengths(self) -> list[Chart]:
        if not self.holds.turns:
            return []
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
        paces = "; ".join(
            f"{name} {each.percentile(0.1)} to {each.percentile(0.9)}, or about {each.usual_minutes:.0f} minutes"
            for name, each in self.by_pace.items()
        )
        endings = {_ENDINGS[Ending(word)]: share for word, share in record["endings"].items() if share >= _NOTABLE}
        return [
            Chart(
                "Turns at this pace: {mean:g} on average, and mostly {low} to {high}".format(**record["turns"]),
                lengths,
                paces and f"By pace: {paces}.",
            ),
            Chart("How it ends", {} if changing(self.match.scenario, Changes.SCORE) else endings),
            Chart(
                "Games that reach a marked turn", {f"turn {turn}": share for turn, share in record["reached"].items()}
            ),
        ]

    def as_text(self) -> list[str]:
        parts = [self.left_out(), *map(_chart, self.charts()), self.advice(), self.assumptions()]
        return [
            f"{self.match.scenario.name}: {self.caption}",
            *(line for part in parts if part for line in ("", *part)),
        ]

    @property
    def caption(self) -> str:
        return f"{counted(self.trial.games, 'simulated game')}. No person has played them."

    @property
    def _names(self) -> list[str]:
        return [f"{seat}. {(team.side or team).name}" for seat, team in enumerate(self.match.teams, 1)]

    @property
    def _not_modelled(self) -> list[str]:
        return list(dict.fromkeys(str(each.name) for each in left_out(self.match.scenario)))

    def left_out(self, with_lines_to_add: bool = True) -> list[str]:
        """What is not played, and the figures that are therefore not given."""
        scenario, lines = self.match.scenario, []
        if self._not_modelled:
            lines.append(f"Not modelled, and so in no figure: {listed(self._not_modelled)}.")
        if not self.holds.wins:
            lines.append(self.why_no_winner())
        if lengthening := changing_the_length(scenario):
            lines.append(f"Its length is not simulated, since {listed(lengthening)} may change it.")
            lines += filter(None, [length(ENGLISH, scenario)])
        unstated = (each for each in left_out(scenario) if each.changes is None and each.source is not BUILT_IN)
        return lines + list(dict.fromkeys(_ask(each, with_lines_to_add) for each in unstated))

    def why_no_winner(self) -> str:
        scenario = self.match.scenario
        if scoring := changing(scenario, Changes.SCORE):
            return f"Who wins is not shown, since {listed(scoring)} may change the score."
        alike = "every lancer starts alike" if scenario.solo else "the sides are alike in all that is modelled"
        return f"Who wins is not shown, since {alike}."

    def advice(self) -> list[str]:
        return [*self.advice_on_fairness(), *(self._advice_on_length() if self.holds.turns else ())]

    def _advice_on_length(self) -> Iterator[str]:
        trial, scenario = self.trial, self.match.scenario
        if (unfinished := trial.endings[Ending.UNFINISHED] / trial.games) >= _NOTABLE:
            share = "It never ends" if unfinished == 1 else f"{unfinished:.0%} never end"
            cure = "Nobody scores the golden rump." if scenario.victory.timed else "Give it a limit of turns."
            yield f"{share}, in {MOST_TURNS} turns. {cure}"
        elif trial.percentile(0.9) > assumed.LONGEST:
            cure = "Lower its limit." if scenario.victory.timed else "Lower its target, or give it a limit of turns."
            yield f"It often runs past {assumed.LONGEST} turns. {cure}"
        if rare := [turn for turn in scenario.marked_turns if trial.reaching(turn) < 0.5]:
            yield f"Most games end before turn {rare[0]}. Bring what happens then forward."

    def advice_on_fairness(self) -> list[str]:
        if not is_unfair(self.match, self.trial.wins):
            return []
        (seat, rumps), cure = self.evening_up or (0, 0), "change a squad or a head start"
        if rumps and (side := self.match.teams[seat].side):
            cure = f"give {side.name} {counted(rumps, 'more rump')}"
        return [f"A side should win {FAIR[0]:.0%} to {FAIR[1]:.0%} of games: {cure}."]

    def assumptions(self) -> list[str]:
        game, pace = self.match.scenario, self.pace
        lines = [
            "Our assumptions, in place of the published tables:",
            f"In an activation a lancer scores {pace.rump:.0%} of the time, "
            f"the pig attacks an enemy {pace.attack:.0%}, and the stoker wounds one {pace.coals:.0%}.",
        ]
        played = tables_played(game)
        if "recovery" not in played:
            lines.append(f"On a Recovery roll {pace.recovers:.0%} return and {pace.lost:.0%} are out.")
        if own := [table.title for table in played.values() if table.club]:
            lines.append(f"Played from the club's own rows: {listed(own)}.")
        if game.table(MOLESTATION.id) is not played[MOLESTATION.id]:
            lines.append("Our Molestation table stands in for the club's. Give each of its rows an effect to play it.")
        elif not game.has_molestation_table:
            lines.append("Our Molestation table stands in for the published one, with 7 doing nothing.")
        if game.counts_points:
            lines.append(f"A lancer goes off at {assumed.GOES_OFF_AT} points, and returns at {assumed.RETURNS_AT}.")
        if game.victory.minutes:
            lines.append(f"An activation takes {pace.minutes:g} minute{'' if pace.minutes == 1 else 's'}.")
        if game.star_players:
            lines += [f"A {name} star scores {times:g} times as often." for name, times in assumed.STAR_SCORES.items()]
        if game.star_players and "recovery" not in played:
            lines.append(f"A recovery star returns on {assumed.STAR_RECOVERS:.0%} more of his rolls.")
        return lines


def _ask(omission: Omission, with_the_line: bool) -> str:
    name, _, (place, keys) = omission
    if not with_the_line:
        return f"{name} does not say what it changes."
    is_only_words = set(keys) <= {"text"}
    how, line = ("Write it as", "{text: its words, changes: play}") if is_only_words else ("Add to it", "changes: play")
    return f"{place}: {name} does not say what it changes. {how}  {line}  (or score, ending or both)."


def _chart(chart: Chart) -> list[str]:
    title, shares, remark = chart
    width = max(map(len, shares))
    bars = (f"  {name:<{width}} {share:4.0%} {'#' * round(share * _BAR)}".rstrip() for name, share in shares.items())
    return [title, *bars, *([f"  {remark}"] if remark else [])]
