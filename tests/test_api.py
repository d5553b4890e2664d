import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import yaml

import pigtickler
from paper import Pdf

SHORTEST = "kind: match\nteams: [Red, Blue]\n"


def test_what_is_exported():
    assert sorted(pigtickler.__all__) == [
        "Problem",
        "ProblemError",
        "build",
        "check",
        "fixtures",
        "odds",
        "playtest",
        "standings",
    ]
    assert all(getattr(pigtickler, name).__doc__ for name in pigtickler.__all__)
    assert not hasattr(pigtickler, "read_season")


def test_importing_it_loads_none_of_the_work():
    script = "import sys, pigtickler; sys.exit(any(name in sys.modules for name in ('reportlab', 'yaml', 'typer')))"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_check_returns_what_the_command_reports_and_build_raises_it(write, problems, capsys):
    reported = problems("kind: match\ntitel: X\nteams: [Red, {name: Blue, starters: 3, substitutes: 3}]")
    found = pigtickler.check("night.yaml")
    assert [{key: getattr(problem, key) for key in reported[0]} for problem in found] == reported
    assert [(problem.severity, problem.code, problem.line) for problem in found] == [
        ("error", "unknown-key", 2), ("warning", "uneven-teams", 3),
    ]  # fmt: skip
    with pytest.raises(pigtickler.ProblemError, match=r"night.yaml:2:1: error\[unknown-key\]") as caught:
        pigtickler.build("night.yaml")
    assert caught.value.problems == found
    assert capsys.readouterr() == ("", "")


def test_build_gives_the_paths_and_the_same_bytes_as_the_command(write, build, capsys):
    paths = pigtickler.build(Path(write(SHORTEST)), out="kit", only=["deck"], paper="letter")
    assert paths == [Path("kit/deck.pdf")]
    assert capsys.readouterr() == ("", "")
    assert Pdf(paths[0]).sizes[0] == (215.9, 279.4)
    assert paths[0].read_bytes() == (build(SHORTEST, "--only", "deck", "--paper", "letter") / "deck.pdf").read_bytes()
    assert pigtickler.build("night.yaml", only="match") == [Path("output/night/match.pdf")]


@pytest.mark.parametrize("argument", [{"paper": "a3"}, {"only": ["dekc"]}, {"round": 0}, {"round": 9}])
def test_a_wrong_argument_is_named(write, argument):
    with pytest.raises(pigtickler.ProblemError) as caught:
        pigtickler.build(write("kind: league\nteams: [A, B]"), **argument)
    assert [(problem.code, problem.file) for problem in caught.value.problems] == [("bad-value", *argument)]


def test_output_that_cannot_be_written_is_an_os_error(write):
    with pytest.raises(OSError, match="a file is in the way"):
        pigtickler.build(write(SHORTEST), out="night.yaml")


def test_the_records_are_the_json(run, write):
    file = write("kind: league\nteams: [A, B, C]\nstart: 2027-01-12")
    assert pigtickler.fixtures(file) == json.loads(run("league", "fixtures", file, "--json").stdout)
    assert pigtickler.standings(file) == json.loads(run("league", "standings", file, "--json").stdout)
    assert pigtickler.odds(file) == pigtickler.odds() == json.loads(run("odds", "--json").stdout)
    with pytest.raises(pigtickler.ProblemError, match="not a league"):
        pigtickler.standings(write(SHORTEST))


def test_builds_in_several_threads_give_what_they_give_alone(write, font_with):
    files = []
    for number, letter in enumerate("赤青白黒"):
        font = write(font_with(letter), f"{number}.ttf")
        text = f"kind: match\nteams: [Жуков {letter}, Łódź {number}]\nprint: {{font: {font}}}"
        files.append(write(text, f"{number}.yaml"))

    def built(file, folder):
        return [path.read_bytes() for path in pigtickler.build(file, folder, only="deck,match")]

    alone = [built(file, "alone") for file in files]
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as pool:
            assert list(pool.map(built, files * 3, map(str, range(12)))) == alone * 3
    finally:
        sys.setswitchinterval(interval)


def test_answers_are_made_of_plain_types(write):
    league = write("kind: league\nteams: [A, B]\nscenarios: relief\nplayoffs: 2")
    night = write("kind: match\nteams: [A, B]\nscenario: scrapyard", "other.yaml")
    answers = [pigtickler.fixtures(league), pigtickler.standings(league), pigtickler.playtest(night, games=20)]
    assert yaml.safe_load(yaml.safe_dump(answers)) == answers
