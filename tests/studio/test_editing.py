"""Use cases of the studio that need no browser."""

import threading

import pytest
import yaml

import pigtickler
from pigtickler.app.editing.workspace import Edit, Workspace
from pigtickler.core.problems import ProblemError
from pigtickler.formats.scenario.ingredients import deal_ingredients
from pigtickler.storage.safe_saving import taking_turns

POND = """\
kind: scenario
name: Pond
regulation: true
unicycle_damage: true
victory: {turns: 9}
field: {terrain: [{kind: pump, x: 20, y: 20}, {kind: vase, x: -20, y: -20}]}
"""


def test_every_twist_adds_all_that_it_has_and_leaves_no_trace(tmp_path):
    (file := tmp_path / "pond.yaml").write_text(POND)
    workspace = Workspace(tmp_path)
    for twist in deal_ingredients().twists:
        workspace.apply(file, Edit("add-twist", value=twist.name), {})
        keys = yaml.safe_load(file.read_bytes())
        assert {key: keys[key] for key in twist.keys} == twist.keys, twist.name
        assert [each for each in pigtickler.check(file) if each.severity == "error"] == [], twist.name
        workspace.apply(file, Edit("remove-twist", value=twist.name), {})
        assert yaml.safe_load(file.read_bytes()) == yaml.safe_load(POND), twist.name


def test_undo_leaves_a_result_that_a_command_entered_meanwhile(tmp_path):
    (file := tmp_path / "league.yaml").write_text("kind: league\nteams: [A, B, C, D]\nresults: r.csv\n")
    first, second = pigtickler.fixtures(file)[:2]
    workspace, results = Workspace(tmp_path), tmp_path / "r.csv"
    score = {"round": "1", "home": first["home"], "away": first["away"], "home_rumps": "10", "away_rumps": "1"}
    entering = threading.Thread(target=workspace.apply, args=(file, Edit("result", value=score), {}))
    with taking_turns(results):
        entering.start()
        entering.join(0.5)
        results.write_text(theirs := f"round,home,away,score\n1,{second['home']},{second['away']},10-2\n")
    entering.join()
    workspace.apply(file, Edit("undo"), {})
    assert results.read_text() == theirs


def test_the_copy_of_a_long_name_is_within_the_limit(tmp_path):
    (file := tmp_path / "team.yaml").write_text(f"kind: team\nname: {'Wheelwrights ' * 6}\n")
    assert pigtickler.check(tmp_path / Workspace(tmp_path).copy(file)) == []


def test_an_edit_to_what_has_gone_is_refused(tmp_path):
    (file := tmp_path / "night.yaml").write_text("kind: match\nteams: [Red, Blue]\n")
    with pytest.raises(ProblemError, match="no longer there"):
        Workspace(tmp_path).apply(file, Edit("set", ("teams", 5, "name"), "X"), {})
