import errno
import itertools
import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from itertools import takewhile
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image

from paper import ROOT, Pdf

FIRST, SECOND = "kind: match\nteams: [Red, Blue]", "kind: match\nteams: [Green, Gold]"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and resource limits")


def contents(folder="out"):
    return {path: path.is_file() and path.read_bytes() for path in Path(folder).rglob("*")}


@pytest.fixture
def earlier(run, write):
    """An earlier build, with somebody else's file beside it, and a changed match waiting to be built."""
    run("build", write(FIRST), "-o", "out")
    write("mine", "out/notes.txt")
    write(SECOND)
    return contents()


def test_a_new_build_replaces_ours_and_leaves_the_rest(run, earlier):
    assert run("build", "night.yaml", "-o", "out").exit_code == 0
    assert {path.name for path, data in contents().items() if earlier[path] == data} == {"notes.txt"}


@pytest.mark.parametrize(
    ("method", "failure", "status", "says"),
    [
        ("replace", PermissionError(errno.EACCES, "In use"), 1, "Close any viewer"),
        ("write_bytes", OSError(errno.ENOSPC, "No space left on device"), 1, "No space left"),
        ("write_bytes", KeyboardInterrupt(), 130, "Stopped"),
        ("replace", KeyboardInterrupt(), 130, "Stopped"),
    ],
)
@pytest.mark.parametrize("after", [4, 5])
def test_a_failure_halfway_leaves_the_earlier_output_whole(
    run, earlier, monkeypatch, method, failure, status, says, after
):
    real, calls = getattr(Path, method), []

    def failing(path, argument):
        calls.append((path, argument))
        if len(calls) > after and calls[after] == (path, argument):  # however often it is tried
            raise failure
        return real(path, argument)

    monkeypatch.setattr(Path, method, failing)
    result = run("build", "night.yaml", "-o", "out")
    assert (result.exit_code, len(result.stderr.splitlines())) == (status, 1)
    assert says in result.stderr
    assert contents() == earlier


@posix_only
def test_a_real_write_failure(spawn, earlier):
    import resource

    result = spawn(
        "build", "night.yaml", "-o", "out", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9999, 9999))
    )
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert contents() == earlier


@pytest.mark.parametrize("folder", ["night.yaml", "night.yaml/inside", "x" * 300])
def test_an_output_path_that_cannot_be_a_folder(run, write, folder):
    result = run("build", write(FIRST), "-o", folder)
    assert (result.exit_code, len(result.stderr.splitlines())) == (1, 1)
    assert contents(".") == {Path("night.yaml"): FIRST.encode()}


def test_a_file_name_that_is_too_long(run):
    result = run("init", "match", "x" * 300)
    assert (result.exit_code, len(result.stderr.splitlines()), contents(".")) == (1, 1, {})


def test_a_folder_with_an_outputs_name_is_left_alone(run, write):
    write("mine", "out/tokens.pdf/notes.txt")
    before = contents()
    assert run("build", write(FIRST), "-o", "out").exit_code == 1
    assert contents() == before


def test_an_input_is_never_overwritten(run, write):
    write("round,home,away,home_rumps,away_rumps\n", "fixtures.csv")
    result = run("build", write("kind: league\nteams: [A, B]\nresults: fixtures.csv"), "-o", ".")
    assert (result.exit_code, sorted(map(str, contents(".")))) == (1, ["fixtures.csv", "night.yaml"])
    assert "your own files" in result.stderr


@posix_only
def test_watch_follows_every_file_and_survives_errors(write):
    write("kind: match\nteams: [teams/red.yaml, Blue]")
    command = [sys.executable, "-u", "-m", "pigtickler", "build", "night.yaml", "-o", ".", "--only", "deck", "--watch"]
    # A test run in the background may have Ctrl-C switched off, and its children would inherit that.
    options = {"text": True, "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options) as process:

        def next_build():
            return "".join(takewhile(lambda line: not line.startswith("Watching"), process.stdout))

        watchdog = threading.Timer(90, process.kill)
        watchdog.start()
        try:
            assert "file-not-found" in next_build()
            Image.new("RGB", (8, 8)).save("badge.png")
            write("name: Reds\nemblem: ../badge.png", "new/red.yaml")
            Path("new").rename("teams")
            assert "Written" in next_build()
            assert ("Reds" in Pdf("deck.pdf"), Pdf("deck.pdf").picture_sizes()) == (True, [(8, 8)])
            Image.new("RGB", (9, 9)).save("new.png")
            Path("new.png").replace("badge.png")
            assert "Written" in next_build()
            assert Pdf("deck.pdf").picture_sizes() == [(9, 9)]
        finally:
            process.send_signal(signal.SIGINT)
            ending = process.stdout.read()
            watchdog.cancel()
    assert (process.returncode, ending) == (0, "Stopped watching.\n")


LEAGUE = "kind: league\nteams: [A, B, C]\nresults: results.csv"


@pytest.mark.parametrize("name", ["season.pdf", "fixtures.csv", "previews/season-01.png"])
def test_a_file_that_we_did_not_write_is_never_replaced(run, write, name):
    Path("previews").mkdir()
    if name.endswith(".csv"):
        write("round,home,away\n1,A,B", name)
    else:
        Image.new("RGB", (8, 8)).save(name)
    before = contents(".") | {Path(write(LEAGUE)): LEAGUE.encode()}
    result = run("build", "night.yaml", "-o", ".", "--only", "season,fixtures", "--png")
    assert (result.exit_code, "your own files" in result.stderr, contents(".")) == (1, True, before)


def test_a_folder_from_the_last_release_rebuilds(run):
    shutil.copytree(ROOT / "tests/releases/1.1.0/output", "out")
    shutil.copytree(ROOT / "tests/releases/1.1.0/files", "club")
    league = Path("club/seasons/playoffs.yaml")
    league.write_text(league.read_text().replace("title: In", "title: Still in") + "scenarios: last-train")
    (fixtures := Path("out/fixtures.csv")).write_bytes(fixtures.read_bytes().replace(b"Regulation", b"Earlier"))
    before = contents()
    assert run("deck", "club/shortest.yaml", "-o", "out").exit_code == 0
    assert run("build", league, "-o", "out", "--only", "fixtures,share").exit_code == 0
    assert [path for path, data in before.items() if data and contents()[path] == data] == []


def test_a_results_file_on_another_drive(run, write, monkeypatch):
    real = Path.replace

    def within_one_folder(path, target):
        if path.parent != Path(target).parent:
            raise OSError(errno.EXDEV, "Invalid cross-device link")
        return real(path, target)

    monkeypatch.setattr(Path, "replace", within_one_folder)
    assert run("build", write(LEAGUE), "-o", "out", "--only", "fixtures").exit_code == 0
    assert Path("results.csv").exists()


def test_rounds_and_previews_from_an_earlier_build_are_pointed_out(run, write):
    run("build", write("kind: league\nteams: [A, B, C]"), "--only", "rounds,decks", "--png")
    write("mine", "output/night/notes.pdf")
    said = run("build", write("kind: league\nteams: [A, B]")).stdout
    stale = said.partition("not from this build: ")[2].splitlines()[0]
    assert ("round-02.pdf" in stale, "decks-01.png" in stale, "round-01.pdf" in stale, "notes" in stale) == (
        True,
        True,
        False,
        False,
    )


@posix_only
def test_being_told_to_stop_leaves_no_litter(write):
    file = write(f"kind: league\nteams: [{', '.join(map(str, range(40)))}]")
    with subprocess.Popen([sys.executable, "-m", "pigtickler", "build", file, "-o", "out"]) as process:
        while process.poll() is None and not list(Path("out").glob(".*")):
            time.sleep(0.02)
        process.terminate()
    assert (process.returncode, list(contents("."))) == (143, [Path(file)])


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("arguments", ["odds", "odds --json", "--help"])
def test_a_full_standard_output_gives_one_line(arguments):
    with Path("/dev/full").open("w") as full:
        result = subprocess.run(
            [sys.executable, "-m", "pigtickler", *arguments.split()], stdout=full, stderr=subprocess.PIPE
        )
    assert (result.returncode, result.stderr) == (1, b"Cannot write to standard output: No space left on device.\n")


def test_on_windows_a_file_is_opened_by_the_system(run, write, monkeypatch):
    opened = []
    monkeypatch.setattr(os, "startfile", opened.append, raising=False)
    monkeypatch.setattr("pigtickler.cli.reports.sys", SimpleNamespace(platform="win32"))
    run("deck", write(FIRST), "--open")
    assert opened == [Path("output/night/deck.pdf").resolve()]


def test_a_file_that_is_being_read_for_a_moment_is_still_replaced(run, write, monkeypatch):
    """As on Windows, where a reader keeps a file from being replaced."""
    replace, refusals = Path.replace, itertools.cycle([True, True, False])

    def reluctantly(source, target):
        if next(refusals):
            raise PermissionError
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", reluctantly)
    file = write("kind: league\nteams: [A, B]\nresults: r.csv")
    assert run("build", file, "--only", "fixtures").exit_code == 0
    assert run("league", "result", file, "A", "B", "10-7").exit_code == 0
    assert "10,7" in Path("r.csv").read_text("utf-8")


def test_what_another_program_saves_during_the_wait_is_left_alone(run, write, monkeypatch):
    file = write("kind: league\nteams: [A, B]\nresults: r.csv")
    assert run("build", file, "--only", "fixtures").exit_code == 0
    replace, theirs = Path.replace, Path("r.csv").read_bytes() + b"\r\n"

    def while_they_save(source, target):
        if target.name == "r.csv" and target.read_bytes() != theirs:
            target.write_bytes(theirs)
            raise PermissionError
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", while_they_save)
    assert "saved by another program" in run("league", "result", file, "A", "B", "10-7").stderr
    assert Path("r.csv").read_bytes() == theirs


@pytest.mark.parametrize("manifest_lost", [False, True])
def test_scores_typed_into_the_fixture_list_are_never_replaced(run, write, manifest_lost):
    file = write("kind: league\nteams: [A, B]\nresults: scores.csv")
    run("build", file, "--only", "fixtures", "-o", "out")
    (fixtures := Path("out/fixtures.csv")).write_bytes(typed := fixtures.read_bytes().replace(b",A,B,,", b",A,B,10,7"))
    if manifest_lost:
        Path("out/.pigtickler").unlink()
    result = run("build", file, "--only", "fixtures", "-o", "out")
    assert (result.exit_code, "Scores go in scores.csv" in result.output, fixtures.read_bytes()) == (1, True, typed)


def test_two_files_of_one_name_keep_their_own_output(run, write):
    for name, text in [("a", FIRST), ("b", SECOND), ("a", FIRST), ("b", SECOND)]:
        run("build", write(text, f"{name}/night.yaml"), "--only", "scorecard")
    assert sorted(path.name for path in Path("output").glob("[!.]*")) == ["b-night", "night"]
    assert "Red" in Pdf("output/night/scorecard.pdf") and "Gold" in Pdf("output/b-night/scorecard.pdf")


def test_a_folder_of_cards_holds_this_deck_alone(run, write):
    for starters in (3, 2):
        team = f"kind: team\nname: Red\nstarters: {starters}\nsubstitutes: 2"
        assert run("deck", write(team), "--format", "png", "--box", "-o", "out").exit_code == 0
    assert (len(list(Path("out/cards").iterdir())), "Red" in Pdf("out/box.pdf")) == (3, True)


@pytest.mark.parametrize("name", ["fixtures.csv", "index.html", "fixtures.ics", "standings.png", "round-01.pdf"])
def test_a_file_of_ours_that_has_been_changed_is_never_replaced(run, write, name):
    command = ("build", write("kind: league\nteams: [A, B]\nstart: 2027-01-05"), "--only", "fixtures,share,rounds")
    run(*command)
    (path := Path("output/night", name)).write_bytes(changed := path.read_bytes() + b"mine\r\n")
    assert (run(*command).exit_code, path.read_bytes()) == (1, changed)
