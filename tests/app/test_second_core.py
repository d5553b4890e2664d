"""A league that two processes have printed is the league that one prints."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

LEAGUE = "kind: league\nteams: [A, B, C, D, E, F, G, H]\nresults: results.csv\nedition: one"
HELPED = """
import os, time
from pigtickler.app.second_core import helped_with

def job(name):
    return lambda: 1 / 0 if name == "a" else (name, os.getpid())

with helped_with({name: job(name) for name in "abcde"}) as done:
    while not done("b"):
        time.sleep(0.01)
    print(done("a"), [done(name)[0] for name in "bcde"], done("e")[1] != os.getpid())
"""
ALONE = "import os; os.cpu_count = lambda: 1; from pigtickler.cli.launch import main; main()"

pytestmark = pytest.mark.skipif(not hasattr(os, "fork") or os.cpu_count() == 1, reason="there is never a helper here")


def python(*arguments, folder="."):
    return subprocess.run([sys.executable, *arguments], cwd=folder, capture_output=True, text=True, timeout=200)


def test_the_helper_gives_what_it_has_done_and_leaves_a_failure_to_the_caller():
    result = python("-c", HELPED)
    assert (result.stdout, result.stderr) == ("None ['b', 'c', 'd', 'e'] True\n", "")


def test_the_files_the_record_and_the_print_list_are_the_same_with_a_helper():
    def built(folder, *program):
        Path(folder).mkdir()
        Path(folder, "league.yaml").write_text(LEAGUE, encoding="utf-8")
        said = python(*program, "build", "league.yaml", "-o", "out", folder=folder).stdout
        files = {path.name: path.read_bytes() for path in Path(folder).rglob("*.*") if path.suffix in (".pdf", ".png")}
        record = Path(folder, "league.record.yaml").read_text(encoding="utf-8")
        return said, files, record.partition("paper_is_known")[2]

    said, files, paper = built("helped", "-m", "pigtickler")
    assert "tokens.pdf: 1 copy" in said and "standings.png" in files and paper
    assert (said, files, paper) == built("alone", "-c", ALONE)
