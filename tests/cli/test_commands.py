import json
import os
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import jsonschema
import pytest
import typer
import yaml

from paper import Pdf, assert_keeps_the_promises
from pigtickler import __version__
from pigtickler.cli.commands import app
from pigtickler.core.bundled import built_in_scenarios
from pigtickler.core.file_kinds import FileKind
from pigtickler.formats.scenario.file import ScenarioShape

SHORTEST = "kind: match\nteams: [Red, Blue]\n"
UNEVEN = "kind: match\nteams: [Red, {name: Blue, starters: 3, substitutes: 3}]"


def test_demo_lists_each_file_with_its_pages_and_paper(spawn):
    result = spawn("demo")
    assert result.returncode == 0
    assert re.search(r"kit.pdf +7 pages +A4 paper", result.stdout.decode())
    assert re.search(r"deck.pdf +2 pages +A4 card, double-sided", result.stdout.decode())
    assert "Hartopp" in Pdf("output/demo/kit.pdf")
    assert result.stderr == b""


@pytest.mark.parametrize("kind", FileKind)
def test_a_starter_builds_as_it_is_and_is_never_overwritten(run, kind):
    assert run("init", kind).exit_code == 0
    starter = Path(f"{kind}.yaml")
    schema = re.match(r"# yaml-language-server: \$schema=(.+)", starter.read_text())[1]
    jsonschema.validate(yaml.safe_load(starter.read_text()), json.loads(Path(schema).read_text()))
    assert run("check", starter, "--strict").exit_code == run("build", starter).exit_code == 0
    starter.write_text("mine")
    assert (run("init", kind).exit_code, starter.read_text()) == (1, "mine")


def test_problems_go_to_standard_error_and_nothing_is_written(run, write):
    result = run("build", write("kind: match\nteams:\n- Blue\n- name: Red\n  starters: 3\n  substitutes: 4"))
    assert (result.exit_code, result.stdout) == (1, "")
    assert (
        "night.yaml:6:3: error[too-many-substitutes]: Red has 4 substitutes but only 3 starters.\n"
        "  fix: move 1 substitute to starters, or drop 1.\n"
    ) in result.stderr
    assert os.listdir() == ["night.yaml"]  # noqa: PTH208


def test_warnings_fail_only_when_strict(run, write):
    file = write(UNEVEN)
    assert (run("check", file).exit_code, run("check", file, "--strict").exit_code) == (0, 1)
    report = json.loads(run("check", file, "missing.yaml", "--json").stdout)
    assert report["ok"] is False
    assert [problem["code"] for problem in report["problems"]] == ["uneven-teams", "file-not-found"]
    assert set(report["problems"][0]) == {"severity", "code", "file", "sheet", "line", "column", "message", "fix"}


@pytest.mark.parametrize(
    "arguments",
    ["build", "build F --paper a3", "build F --only dekc", "build F --round 1", "deck F --size huge",
     "deck F --offset 1", "deck F --format svg", "schema lancer", "scenario show nothing", "frobnicate"],
)  # fmt: skip
def test_wrong_usage_exits_with_2(run, write, arguments):
    assert run(*arguments.replace("F", write(SHORTEST)).split()).exit_code == 2


def test_flags_win_over_the_file(build):
    text = SHORTEST + "print: {paper: letter}\ndeck: {stock: avery-5371, backs: fold}"
    pdf = Pdf(build(text, "--paper", "A4", "--size", "mini", "--backs", "none", command="deck") / "deck.pdf")
    assert pdf.sizes == [(210, 297)]


def test_only_png_and_open(run, write, monkeypatch):
    opened = []
    monkeypatch.setattr(typer, "launch", opened.append)
    assert run("build", write(SHORTEST), "--only", "deck,trackers", "--png", "--open").exit_code == 0
    assert sorted(path.name for path in Path("output/night").rglob("*.*")) == [
        "deck-01.png", "deck-02.png", "deck.pdf", "trackers-01.png", "trackers-02.png", "trackers.pdf",
    ]  # fmt: skip
    assert [Path(path).name for path in opened] == ["trackers.pdf"]


def test_a_part_that_is_no_longer_used_is_pointed_out(run, write):
    run("build", write(SHORTEST))
    assert "not from this build: deck.pdf" in run("build", write(SHORTEST + "scenario: last-train")).stdout
    assert "no cards to print" in run("deck", "night.yaml").stderr


def test_every_command_has_an_example_in_its_help(run):
    assert __version__ in run("--version").stdout
    for name, command in typer.main.get_command(app).commands.items():
        for words in [[name, sub] for sub in getattr(command, "commands", [])] or [[name]]:
            assert f"Example: pigtickler {' '.join(words)}" in re.sub(
                r"\x1b\[[\d;]*m", "", run(*words, "--help").stdout
            )


def test_users_text_is_only_text_in_the_terminal(run, write):
    assert "[bold]A[/x]" in run("league", "standings", write('kind: league\nteams: ["[bold]A[/x]", B]')).stdout
    assert "\x1b" not in run("check", write(SHORTEST + '"\\e[2Jkey": 1')).output


@pytest.mark.parametrize("arguments", ["odds", "--help", "league fixtures F", "league standings F", "build F"])
def test_a_terminal_that_is_not_utf8(spawn, write, arguments):
    file = write("kind: league\nteams: [Жуков, Łódź]", "ligue é.yaml")
    result = spawn(*[file if word == "F" else word for word in arguments.split()], env={"PYTHONIOENCODING": "ascii"})
    assert (result.returncode, result.stderr) == (0, b"")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("no_colour", ["", "1"])
def test_a_terminal_gets_a_progress_bar_and_honours_no_color(write, no_colour):
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "pigtickler", "deck", write(UNEVEN)]
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": no_colour}
    shown = b""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=theirs, env=environment):
        os.close(theirs)
        with suppress(OSError):  # how Linux says that the other end has closed
            while chunk := os.read(ours, 4096):
                shown += chunk
    os.close(ours)
    assert b"100%" in shown
    assert (b"\x1b[33m" in shown) == (not no_colour)


class TestScenarios:
    @pytest.mark.parametrize("name", built_in_scenarios())
    def test_each_built_in_is_listed_shown_and_plays_without_a_warning(self, run, build, found, name):
        assert name in run("scenario", "list").stdout
        assert_keeps_the_promises(build(run("scenario", "show", name).stdout) / "kit.pdf")
        entrants = (
            "lancers: 4" if "mode: solo" in built_in_scenarios()[name].read_text("utf-8") else "teams: [Red, Blue]"
        )
        match = f"kind: match\nscenario: {name}\n{entrants}"
        assert found(match) == []
        assert len(Pdf(build(match, "--only", "match", "--paper", "letter") / "match.pdf")) == 1

    def test_between_them_they_use_every_key(self):
        used = {key for path in built_in_scenarios().values() for key in yaml.safe_load(path.read_bytes())}
        assert used == set(ScenarioShape.keys) - {"version", "author", "image", "as_issued"}

    def test_with_no_seed_one_is_picked_and_an_edited_file_is_kept(self, run):
        seed = re.search(r"Seed (\d+)", run("scenario", "generate", "-o", "a").stdout)[1]
        [path] = Path("a").iterdir()
        assert run("scenario", "generate", "--seed", seed, "-o", "a").exit_code == 0
        path.write_text("mine")
        assert (run("scenario", "generate", "--seed", seed, "-o", "a").exit_code, path.read_text()) == (1, "mine")


class TestOdds:
    def test_regulation(self, run):
        odds = json.loads(run("odds", "--json").stdout)
        assert odds["tables"]["repair"][0] == {"roll": "2-3", "result": "Snap... Oops!", "chance": "1/12"}
        assert odds["repair"][0] == {"damage": 1, "repaired": "537874/537955", "rolls": "827676/537955"}
        assert odds["deck"] == {"mean_activations": "16/3"}
        assert re.search(r"Patch & Rubber Cement +23/36 +63.9% +█{15}", run("odds").stdout)

    def test_follow_the_file(self, run, write):
        tables = "scenario: {unicycle_damage: true, tables: {repair: {dice: d2, rows: [{roll: 1+, result: Tea}]}}}"
        odds = json.loads(run("odds", write(f"{UNEVEN}\n{tables}"), "--json").stdout)
        assert odds["tables"]["repair"] == [{"roll": "1-2", "result": "Tea", "chance": "1"}]
        assert (odds["repair"][0]["rolls"], odds["deck"]) == (None, {"mean_activations": "14/3"})
        assert "can never finish" in run("odds", "night.yaml").stdout


@pytest.mark.skipif(os.name != "posix", reason="it closes a descriptor in the child")
def test_a_command_runs_with_its_standard_output_closed():
    command = [sys.executable, "-m", "pigtickler", "odds"]
    result = subprocess.run(command, preexec_fn=lambda: os.close(1), stderr=subprocess.PIPE, check=False)
    assert (result.returncode, result.stderr) == (0, b"")
