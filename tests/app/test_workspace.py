"""The studio's workspace and the commands, at work on one league at once."""

from pathlib import Path

import pigtickler
from pigtickler.app.editing import workspace
from pigtickler.app.editing.workspace import Edit, Workspace

LEAGUE = """kind: league
teams: [{name: Ash, starters: [Abel, Cole], substitutes: 2}, Birch]
schedule: manual
results: r.csv
"""
RESULTS = "round,home,away,home_rumps,away_rumps,home_scorers\n1,Ash,Birch,10,4,Abel 7\n"


def test_a_score_entered_while_a_lancer_is_renamed_is_kept(write, run, monkeypatch):
    league, results = Path(write(LEAGUE)).resolve(), Path(write(RESULTS, "r.csv"))
    pigtickler.build(league, league.parent / "out", only=["fixtures", "season"])
    rewritten, scores = workspace.results_following_a_new_name, ["10-9"]

    def overtaken(before, after):
        if scores:
            run("league", "result", league, "Birch", "Ash", scores.pop(), "--round", 2)
        return rewritten(before, after)

    monkeypatch.setattr(workspace, "results_following_a_new_name", overtaken)
    Workspace(league.parent).apply(league, Edit("set", ("teams", 0, "starters", 0, "name"), "Able"), {})
    assert results.read_text("utf-8").splitlines()[1:] == ["1,Ash,Birch,10,4,Able 7", "2,Birch,Ash,10,9,"]
