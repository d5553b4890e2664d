"""The simulation, against cases that can be worked out exactly, and the bars that it holds the built-ins to."""

import json
from pathlib import Path

import pytest

import pigtickler
from pigtickler.app.reading import load
from pigtickler.core.bundled import built_in_scenarios
from pigtickler.formats.scenario.file import scenario_rules
from pigtickler.game.pace import Pace
from pigtickler.game.play import Fate
from pigtickler.game.simulation import Ending, Outcome, Simulator
from pigtickler.storage.loader import Loader

HARMLESS = "attack: 0, coals: 0"


@pytest.fixture
def played(write):
    def played(scenario, pace, teams="teams: [A, B]", games=2000):
        write(f"kind: club\npace: {{{pace}}}", "club.yaml")
        return pigtickler.playtest(write(f"kind: match\nscenario: {{{scenario}}}\n{teams}"), games=games)

    return played


def test_with_certain_rumps_the_team_that_starts_wins_in_the_third_turn(played):
    report = played("activation: alternating", f"rump: 1, {HARMLESS}", games=400)
    assert (report["turns"], report["endings"]) == ({"mean": 3, "low": 3, "high": 3}, {"rumps": 1})
    assert report["wins"][0] == pytest.approx(0.5, abs=0.07)


def test_solo_seats_win_as_a_geometric_series_says(played):
    report = played("mode: solo, victory: {rumps: 1}", f"rump: 0.5, {HARMLESS}", "lancers: 3", games=4000)
    assert report["wins"] == pytest.approx([4 / 7, 2 / 7, 1 / 7], abs=0.025)
    assert report["turns"]["mean"] == pytest.approx(8 / 7, abs=0.03)


def test_one_turn_of_the_deck_ends_level_as_often_as_counting_says(played):
    """The Joker is equally likely at nine places, and 2k cards before it split evenly with a hypergeometric chance."""
    level = (1 + 16 / 28 + 36 / 70 + 16 / 28 + 1) / 9
    endings = played("victory: {turns: 1}", f"rump: 1, {HARMLESS}", games=4000)["endings"]
    assert endings == pytest.approx({"turns": 1 - level, "golden": level}, abs=0.025)


@pytest.mark.parametrize(
    ("scenario", "pace", "ending"),
    [
        ("victory: {lead: 2}", f"rump: 0.5, {HARMLESS}", "lead"),
        ("victory: {scorers: 3}", f"rump: 0.5, {HARMLESS}", "scorers"),
        ("victory: {minutes: 5}", f"rump: 1, {HARMLESS}", "minutes"),
        ("regulation: true, forfeit: true", "rump: 0, attack: 0, coals: 0.1, recovers: 0", "forfeit"),
        ("wound_points: true, unicycle_damage: true", "rump: 0, attack: 1, coals: 1", None),
        ("victory: {rumps: 200}", "rump: 0, attack: 0, coals: 1, recovers: 0", "nobody-left"),
        ("unicycle_damage: true", f"rump: 0, {HARMLESS}", "unfinished"),
    ],
)
def test_each_ending(played, scenario, pace, ending):
    endings = played(scenario, pace, games=40)["endings"]
    assert endings == {ending: 1} if ending else endings.keys() <= {"rumps", "nobody-left"}


def test_regulation_agrees_with_an_independent_model_and_a_seed_repeats(run):
    report = json.loads(run("playtest", "regulation", "--json", "--seed", 3).stdout)
    assert (report["turns"]["mean"], report["wins"][0]) == (pytest.approx(12.2, abs=0.4), pytest.approx(0.5, abs=0.03))
    assert report == pigtickler.playtest("regulation", seed=3) != pigtickler.playtest("regulation", seed=4)


def test_the_report_says_what_to_try_what_it_assumes_and_what_it_leaves_out(run, write):
    rule = "{title: Swank, changes: play, text: They swank.}"
    sides = f"[{{name: Haves, rumps: 3, special_rules: [{rule}]}}, {{name: Have-nots}}]"
    said = run("playtest", write(f"kind: scenario\nvictory: {{turns: 4}}\nsides: {sides}"), "--games", 300).stdout
    assert all(words in said for words in ("give Have-nots 3 more rumps", "Our assumptions", "no figure: Swank"))


@pytest.mark.parametrize("flags", ["--games 100001", "--games 0", "--pace hasty"])
def test_what_is_past_a_limit_is_refused_at_once(run, flags):
    result = run("playtest", "regulation", *flags.split())
    assert (result.exit_code > 0, flags.split()[0] in result.stderr) == (True, True)


@pytest.mark.parametrize("name", built_in_scenarios())
def test_a_built_in_is_fair_and_ends_in_an_evening(name):
    report = pigtickler.playtest(name, games=2000 if "sides" in scenario_rules(name) else 200)
    assert not report["holds"]["wins"] or all(0.42 <= share <= 0.58 for share in report["wins"])
    reached = list(report["reached"].values()) or [1]
    assert (report["turns"]["high"] <= 20, reached[0] >= 0.9, reached[-1] >= 0.5) == (True, True, True)
    rules = scenario_rules(name)
    assert all("effect" in piece or piece["kind"] == "road" for piece in rules.get("field", {}).get("terrain", ()))
    assert len({"special_rules" in side for side in rules.get("sides", ())}) <= 1


def test_the_team_that_forfeits_loses_whatever_the_score(played):
    teams = "teams: [{name: Thin, starters: 4, substitutes: 2}, {name: Deep, starters: 4, substitutes: 4}]"
    pace = "rump: 0.01, attack: 0, coals: 0.5, recovers: 0.01, lost: 0.9"
    report = played("regulation: true, forfeit: true", pace, teams, games=300)
    assert report["endings"]["forfeit"] > 0.95 and report["wins"][1] > 0.7


def test_a_dead_solo_lancer_loses_his_rumps(write):
    """The first scores and kills the second. The third scores and kills the first, and is left to win."""
    match = load(
        Path(write("kind: match\nscenario: {mode: solo, victory: {turns: 1}}\nlancers: 3")), Loader(), {}
    ).subject
    simulator = Simulator(match, Pace(rump=1, attack=0, coals=1, recovers=0, lost=1), lambda: 0)
    assert simulator.play() == Outcome(2, Ending.TURNS, 1, 2)


@pytest.mark.parametrize(("chance", "turns"), [(0, 3), (0.5, 5)])
def test_a_double_gives_an_extra_wound_point(write, monkeypatch, chance, turns):
    """One lancer scalds the other each turn. With a double every time, five points come in three turns."""
    monkeypatch.setattr("pigtickler.game.pace.GOES_OFF_AT", 99)
    match = load(
        Path(write("kind: match\nscenario: {mode: solo, wound_points: true}\nlancers: 2")), Loader(), {}
    ).subject
    simulator = Simulator(match, Pace(rump=0, attack=0, coals=1), lambda: chance)
    simulator.play()
    first, second = simulator.now.men
    assert second.fate is Fate.OUT and second.wounds == 6 - (turns == 5)
    assert first.wounds == (turns - 1) * (2 if chance == 0 else 1)
