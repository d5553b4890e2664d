"""Use cases of the studio that need no browser."""

import json
import os
import random
import threading
from itertools import chain
from pathlib import Path
from string import ascii_lowercase

import pytest
import yaml

import pigtickler
from pigtickler.app.studio.actions.twists import twists_for
from pigtickler.app.studio.workspace import Edit, Workspace
from pigtickler.app.yaml_files.settings import Setting
from pigtickler.core.problems import ProblemError
from pigtickler.formats.scenario.ingredients import deal_ingredients
from pigtickler.storage.safe_saving import locked
from pigtickler.storage.yaml_edits import as_text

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
        workspace.apply(file, Edit("remove-twist", value=twist.name, answers=["drop"]), {})
        assert yaml.safe_load(file.read_bytes()) == yaml.safe_load(POND), twist.name


def test_a_sheet_comes_out_of_a_kit_however_it_was_spelt(tmp_path):
    (file := tmp_path / "n.yaml").write_text("kind: match\nteams: [A, B]\nprint: {kit: [Table Cards, deck]}\n")
    Workspace(tmp_path).apply(file, Edit("toggle-sheet", ("print", "kit"), "table-cards"), {})
    assert yaml.safe_load(file.read_bytes())["print"] == {"kit": ["deck"]}


def twists_in(file):
    return [each.name for each in twists_for(Setting.of_file(Path(file))) if each.is_in]


def test_a_twist_is_in_force_only_with_all_that_it_adds(write):
    smithy = "kind: scenario\nname: X\nunicycle_damage: true\nfield: {terrain: [{kind: smithy, x: 15, effect: %s}]}\n"
    assert twists_in(write(smithy % "repairs")) == []
    assert twists_in(write(smithy % "blocks" + "starting_damage: 2")) == []
    assert twists_in(write(smithy % "repairs" + "starting_damage: 2")) == ["The forge"]


def test_a_rule_of_the_users_own_is_not_taken_for_a_twist_by_its_title(write):
    [keys] = [as_text(each.keys) for each in deal_ingredients().twists if each.name == "Bad light"]
    scenario = {"kind": "scenario", "name": "X", "victory": {"turns": 9}, **keys}
    assert twists_in(write(yaml.safe_dump(scenario))) == ["Bad light"]
    scenario["special_rules"] = [{"title": keys["special_rules"][0]["title"], "text": "Bring a torch."}]
    assert twists_in(write(yaml.safe_dump(scenario))) == []


def test_taking_out_a_twist_leaves_an_inherited_option(tmp_path):
    (file := tmp_path / "own.yaml").write_text("kind: scenario\nname: X\nbased_on: rotten-borough\n")
    workspace = Workspace(tmp_path)
    workspace.apply(file, Edit("set", ("victory", "turns"), "9"), {})
    before = file.read_text()
    with file.open("a") as more:
        more.write(yaml.safe_dump(json.loads(json.dumps(_turncoats()))))
    assert twists_in(file) == ["Turncoats"]
    workspace.apply(file, Edit("remove-twist", value="Turncoats", answers=["drop"]), {})
    assert file.read_text() == before


def _turncoats():
    [keys] = [each.keys for each in deal_ingredients().twists if each.name == "Turncoats"]
    return {key: value for key, value in keys.items() if key != "two_stokers"}


def test_undo_leaves_a_result_that_a_command_entered_meanwhile(tmp_path):
    (file := tmp_path / "league.yaml").write_text("kind: league\nteams: [A, B, C, D]\nresults: r.csv\n")
    first, second = pigtickler.fixtures(file)[:2]
    workspace, results = Workspace(tmp_path), tmp_path / "r.csv"
    score = {"round": "1", "home": first["home"], "away": first["away"], "home_rumps": "10", "away_rumps": "1"}
    entering = threading.Thread(target=workspace.apply, args=(file, Edit("result", value=score), {}))
    with locked(results):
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


ANTS = "kind: league\nteams: [{name: Ants, starters: [Ann, Bob, {}, Dan], substitutes: 4}, Dogs]\nresults: r.csv\n"
SCORED = {"round": "1", "home": "Ants", "away": "Dogs", "home_rumps": "10", "away_rumps": "4"}
RUMPS = {1: 1, 2: 2, 3: 3, 6: 4}  # by number


@pytest.mark.parametrize("seed", range(int(os.environ.get("EDITS", "4"))))
def test_a_lancer_keeps_his_number_and_his_rumps_whatever_is_done_to_the_rows(tmp_path, seed):
    (file := tmp_path / "league.yaml").write_text(ANTS)
    workspace, dice = Workspace(tmp_path), random.Random(seed)
    tallies = {f"home_scorers_{number}": str(rumps) for number, rumps in RUMPS.items()}
    workspace.apply(file, Edit("result", value=SCORED | tallies), {})
    rows = {"starters": [1, 2, 3, 4], "substitutes": [5, 6, 7, 8]}  # one who has done nothing may change his number
    for step in range(25):
        name = dice.choice([each for each in rows if rows[each]])
        at = ("teams", 0, name, index := dice.randrange(len(rows[name])))
        match dice.choice(["name", "name", "empty", "move", "add", "remove"]):
            case "name" | "empty" as what:
                edit = Edit("set", (*at, "name"), f"Rider {ascii_lowercase[step]}" * (what == "name"))
            case "move":
                edit = Edit("move", at, {"list": (to := dice.choice(list(rows))), "index": 0})
                rows[to].insert(0, rows[name].pop(index))
            case "add":
                edit = Edit("add", at[:-1], {})
                rows[name].append(None)
            case "remove" if rows[name][index] in (3, 6):
                with pytest.raises(ProblemError, match="only by his number"):
                    workspace.apply(file, Edit("remove", at), {})
                continue
            case _ if rows[name][index] in RUMPS:
                continue
            case _:
                edit = Edit("remove", at)
                del rows[name][index]
        workspace.apply(file, edit._replace(agreed=True, answers=["drop"]), {})
        reading = workspace.previews.current(file)
        did = {each.lancer.number: each.rumps for each in reading.league.season.rounds[0].matches[0].lancer_results}
        shown = [did.get(lancer.number) for lancer in reading.teams[0].lancers]
        assert (did, shown) == (RUMPS, [RUMPS.get(each) for each in chain(*rows.values())]), file.read_text()
