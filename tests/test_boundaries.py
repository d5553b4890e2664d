"""Each limit and rule at its very edge, where a < for a <= would pass every other test."""

import json

import pytest


@pytest.mark.parametrize(("scorers", "codes"), [(8, []), (9, ["too-many-scorers"])])
def test_a_win_by_scorers_may_need_every_lancer(found, scorers, codes):
    text = f"kind: match\nteams: [Red, Blue]\nscenario: {{victory: {{scorers: {scorers}}}}}"
    assert sorted({code for code, _ in found(text)}) == codes


@pytest.mark.parametrize(("rumps", "codes"), [(10, []), (11, ["too-many-scorers"])])
def test_the_scorers_may_have_every_rump(found, write, rumps, codes):
    write(f"round,home,away,home_rumps,away_rumps,home_scorers\n1,A,B,10,3,1 {rumps}", "r.csv")
    assert [code for code, _ in found("kind: league\nteams: [A, B]\nschedule: manual\nresults: r.csv")] == codes


@pytest.mark.parametrize(
    ("skipped", "second"),
    [
        ("2027-01-06 to 2027-01-12", "2027-01-19"),
        ("2027-01-12 to 2027-01-13", "2027-01-19"),
        ("2027-01-12 to 2027-01-19", "2027-01-26"),
        ("2027-01-12 to 2027-01-18", "2027-01-19"),
        ("2027-01-06 to 2027-01-11", "2027-01-12"),
    ],
)
def test_both_ends_of_a_range_are_skipped(run, write, skipped, second):
    file = write(f"kind: league\nteams: [A, B, C, D]\nstart: 2027-01-05\nskip_dates: [{skipped}]")
    result = run("league", "fixtures", file, "--json")
    assert {each["date"] for each in json.loads(result.stdout) if each["round"] == 2} == {second}
    assert ("idle-skip-date" in result.stderr) == (second == "2027-01-12")


@pytest.mark.parametrize(("damage", "codes"), [(4, []), (5, ["starting-damage"])])
def test_a_lancer_may_start_one_short_of_retiring(found, damage, codes):
    text = f"kind: scenario\nunicycle_damage: true\nstarting_damage: {damage}"
    assert [code for code, _ in found(text)] == codes


@pytest.mark.parametrize(("teams", "codes"), [("A, B, C, D", []), ("A, B, C", ["bad-value"])])
def test_the_play_offs_may_take_every_team(found, teams, codes):
    assert [code for code, _ in found(f"kind: league\nteams: [{teams}]\nplayoffs: 4")] == codes
