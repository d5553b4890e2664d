"""The studio's workspace and the commands, at work on one league at once."""

import json
from pathlib import Path

import pigtickler
from pigtickler.app.studio.workspace import Edit, Workspace

LEAGUE = """kind: league
teams: [{name: Ash, starters: [Abel, Cole], substitutes: 2}, Birch]
schedule: manual
results: r.csv
"""
RESULTS = "round,home,away,home_rumps,away_rumps,home_scorers\n1,Ash,Birch,10,4,Abel 7\n"


def test_a_name_typed_over_a_lancers_is_his_new_one(write, run):
    league = Path(write(LEAGUE)).resolve()
    write(RESULTS, "r.csv")
    pigtickler.build(league, league.parent / "out", only=["fixtures", "season"])
    for typed in ("A", "", "Able"):
        Workspace(league.parent).apply(
            league, Edit("set", ("teams", 0, "starters", 0, "name"), typed, is_typed=True), {}
        )
    assert json.loads(run("league", "lancers", league, "--json").stdout)[0]["lancer"] == "Able"
