"""The `odds` command."""

from fractions import Fraction
from pathlib import Path

from pigtickler.aids.wording import phrase
from pigtickler.basics.problems import Place
from pigtickler.cli.checking import checked_job
from pigtickler.cli.console import say, say_json, show_table
from pigtickler.files.reading import Reading
from pigtickler.files.scenario_file import built_in
from pigtickler.game.match import Match, scenario_for
from pigtickler.game.odds import mean_activations, percent, repair_odds, row_chances, turn_lengths
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Team

_BAR = 24
_MOST_ROWS = 25


def show_odds(path: Path | None, as_json: bool) -> None:
    scenario, lancers = _in_force(path)
    if as_json:
        say_json(_as_json(scenario, lancers))
        return
    say(scenario.name)
    say()
    for table in scenario.tables_in_force():
        rows = [(row.roll, row.result, *_shown(c)) for row, c in zip(table.rows, row_chances(table), strict=True)]
        show_table(f"{table.title} ({table.dice})", [">Roll", "Result", ">Chance", "", ""], rows)
    if scenario.counts_points:
        _show_repairs(scenario)
    if scenario.uses_deck:
        _show_deck(lancers)
    elif not scenario.tables_in_force():
        say("This scenario has no tables of ours and no deck, so there are no odds to show.")


def _in_force(path: Path | None) -> tuple[Scenario, int]:
    """The scenario, and the lancers in its deck. For a league, those of the next round to be played."""
    subject = checked_job(path).subject if path else built_in("regulation", Place.flag("odds"), Reading())
    if isinstance(subject, Match):
        return subject.scenario, subject.on_the_field
    if isinstance(subject, Team):
        return scenario_for(subject), 2 * len(subject.starters)
    if isinstance(subject, Scenario):
        return subject, 2 * subject.expected_starters
    for night in subject.rounds:
        if night.to_play:
            return night.scenario, subject.match(night, night.to_play[0]).on_the_field
    return subject.scenarios[0], 2 * subject.scenarios[0].expected_starters


def _as_json(scenario: Scenario, lancers: int) -> dict[str, object]:
    repairs = repair_odds(scenario.table("repair")) if scenario.counts_points else []
    return {
        "tables": {
            table.id: [
                {"roll": row.roll.replace("–", "-"), "result": row.result, "chance": str(chance)}
                for row, chance in zip(table.rows, row_chances(table), strict=True)
            ]
            for table in scenario.tables_in_force()
        },
        "repair": [
            {"damage": damage, "repaired": str(repaired), "rolls": None if rolls is None else str(rolls)}
            for damage, repaired, rolls in repairs
        ],
        "deck": {"mean_activations": str(mean_activations(lancers))} if scenario.uses_deck else None,
    }


def _show_repairs(scenario: Scenario) -> None:
    table = scenario.table("repair")
    rows = [
        (damage, repaired, percent(repaired, 2), rolls, f"{float(rolls):.2f}")
        for damage, repaired, rolls in repair_odds(table)
        if rolls is not None
    ]
    if rows:
        show_table(phrase("repair_odds", scenario), [">From", ">Fully repaired", ">", ">Rolls", ">"], rows)
    else:
        say(f"{table.title}: {phrase('endless_repair')}")


def _show_deck(lancers: int) -> None:
    title = f"Activations in a turn, with {lancers} lancers and the Joker"
    if lancers < _MOST_ROWS:
        show_table(title, [">", ">Chance", "", ""], [(n, *_shown(c)) for n, c in enumerate(turn_lengths(lancers))])
    else:
        say(f"{title}: k of them with chance (k+1)/{1 / turn_lengths(lancers)[0]}.")
    mean = mean_activations(lancers)
    say(f"In the long run {mean} ({float(mean):.2f}) on average; in the first turn {Fraction(lancers, 2)}.")
    say(phrase("deck_odds"))


def _shown(chance: Fraction) -> tuple[Fraction, str, str]:
    return chance, f"{percent(chance, 1):>6}", "█" * round(chance * _BAR)
