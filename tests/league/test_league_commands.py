"""`league result`, `update` and `new-season`: they keep what is the user's, and never lose a result."""

import io
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import openpyxl
import pytest
from openpyxl.chart import BarChart, Reference
from openpyxl.styles import Font

import pigtickler
from pigtickler.storage.safe_saving import save_whole
from pigtickler.storage.staging import OutputError
from workbooks import Tab, ods, xlsx

RESULTS = Path("results.csv")
HEADER = ["round", "home", "away", "home_rumps", "away_rumps"]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and resource limits")


@pytest.mark.parametrize(
    ("typed", "cells"),
    [
        ("B C 10-7", "10,7,"),
        ("c b 10–7", "7,10,"),
        ("C B home-forfeit", ",,away-forfeit"),
        ("B C postponed", ",,postponed"),
    ],
)
def test_a_result_goes_in_its_row_either_way_round(club, typed, cells):
    said = club.do("result", *typed.split())
    assert f"1,B,C,{cells}" in RESULTS.read_text("utf-8-sig").splitlines()
    assert ("Pts" in said, len(club.rows())) == (True, 6)


def test_a_win_with_fewer_rumps(club):
    club.do("result", "C", "B", "3-8 home-win")
    [top] = club.ask("standings")[:1]
    assert (top["team"], top["for"], top["points"]) == ("C", 3, 3)


@pytest.mark.parametrize(
    ("typed", "status", "says"),
    [
        ("B C 3-10", 1, "--replace"), ("A Dd 10-7", 1, "did you mean D"), ("A D 7-7", 1, "drawn-result"),
        ("A D ten", 2, "10-7"), ("A A 10-7", 2, "itself"), ("A D 10-7 --round 2", 1, "they meet in round 1"),
    ],
)  # fmt: skip
def test_a_refused_result_changes_nothing(club, typed, status, says):
    club.do("result", "B", "C", "10-7")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert says in club.do("result", *typed.split(), status=status)
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_which_meeting_is_meant(club):
    club.edit(schedule="double-round-robin")
    assert "--round 1" in club.do("result", "B", "C", "10-7", status=1)
    club.do("result", "B", "C", "10-7", "--round", 1)
    assert "ambiguous-match" in club.do("result", "B", "C", "10-7", status=1), "it may just have been typed twice"
    assert "ambiguous-match" in club.do("result", "B", "C", "10-8", status=1), "or be meant as a correction"
    club.do("result", "A", "D", "10-0", "--round", 1)
    club.play(2, 3, 4, 5)
    assert "Round 6" in club.do("result", "B", "C", "2-10")
    club.do("result", "B", "C", "10-1", "--round", 6, "--replace")
    assert club.points()["B"] == 12


def test_a_mistaken_row_can_be_corrected(club):
    club.write_rows([dict(zip(HEADER, [1, *pair, 7, 7], strict=True)) for pair in ("BC", "AD")])
    assert "A v D is level" in club.do("result", "B", "C", "8-7", "--replace")
    club.do("result", "A", "D", "8-7", "--replace")
    assert club.codes() == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(("separator", "newline"), [(";", "\r\n"), ("\t", "\n")])
def test_the_users_file_is_otherwise_kept_byte_for_byte(club, encoding, separator, newline):
    def saved(*rows):
        return newline.join(row.replace("|", separator) for row in ("Café league", "", *rows)).encode(encoding)

    header, other = (
        "Notes|Round|Home|Away|Home rumps|Away rumps",
        f'"two{newline}lines" |1| A |"D"|10|2'.replace('" |', '"|'),
    )
    RESULTS.write_bytes(saved(header, other, "né|1|C|B||"))
    club.do("result", "B", "C", "10-7")
    assert RESULTS.read_bytes() == saved(header, other, "né|1|C|B|7|10", "")
    club.do("result", "A", "C", "postponed")
    assert RESULTS.read_bytes() == saved(header + "|outcome", other, "né|1|C|B|7|10", "|2|C|A|||postponed", "")


def test_a_file_with_one_column_for_the_score(club):
    RESULTS.write_text("Round,Team 1,FT,Team 2\n1,C,,B\n")
    club.do("result", "B", "C", "10-7")
    assert RESULTS.read_text("utf-8-sig") == "Round,Team 1,FT,Team 2\n1,C,7–10,B\n"


def test_update_keeps_a_stale_row_that_has_a_note(club):
    club.build()
    club.amend(0, notes="ring Ann")
    assert "Row 2 is no longer a fixture" in club.edit(teams="[A, D, E]").do("update")
    assert [row["notes"] for row in club.rows()] == ["ring Ann", "", "", ""]


def test_a_workbook_keeps_its_other_sheets_charts_and_formatting(club):
    book = openpyxl.load_workbook(io.BytesIO(xlsx(Tab("Sums", [["=1+1", 4]]), Tab("Results", [HEADER, [1, "B", "C"]]))))
    book["Results"]["D2"].font = book["Results"]["B2"].font = Font(bold=True)
    (chart := BarChart()).add_data(Reference(book["Sums"], 2, 1))
    book["Sums"].add_chart(chart)
    book.save("results.csv")  # it is known by what is in it
    with zipfile.ZipFile(RESULTS) as archive:
        before = {name: archive.read(name) for name in archive.namelist()}
    club.edit(teams="[=A, B, C, D]").do("result", "B", "C", "10-7")
    club.do("result", "=A", "D", "postponed")
    with zipfile.ZipFile(RESULTS) as archive:
        assert {name for name, data in before.items() if archive.read(name) != data} <= {
            "xl/worksheets/sheet2.xml",
            "xl/workbook.xml",
        }
    sheet = openpyxl.load_workbook(io.BytesIO(RESULTS.read_bytes()))["Results"]
    assert list(sheet.values) == [
        (*HEADER, "outcome"),
        (1, "B", "C", 10, 7, None),
        (1, "=A", "D", None, None, "postponed"),
    ]
    assert (sheet["D2"].font.b, sheet["B3"].font.b, sheet["B3"].data_type, club.points()["B"]) == (True, True, "s", 3)


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (lambda: ods(Tab("R", [HEADER])), "only CSV and XLSX"),
        (
            lambda: xlsx(Tab("R", [HEADER, [1, "B", "C"], [None, "A", "D"]], merged=[(3, 1, 2), (0, 1, 2)])),
            "D2 is merged",
        ),
    ],
)
def test_a_workbook_that_cannot_be_changed_safely_is_refused(club, data, why):
    RESULTS.write_bytes(before := data())
    assert why in club.do("result", "B", "C", "10-7", status=1)
    assert RESULTS.read_bytes() == before


def test_commands_at_once_all_succeed(club):
    club.edit(teams="[A, B, C, D, E, F, G, H]", schedule="swiss")
    commands = [["league", "result", "club.yaml", *pair, "10-7"] for pair in ("AB", "CD", "EF", "GH")]
    commands += [["league", "update", "club.yaml"], ["build", "club.yaml", "--only", "season"]]
    running = [
        subprocess.Popen([sys.executable, "-m", "pigtickler", *each], stdout=subprocess.DEVNULL) for each in commands
    ]
    assert [process.wait() for process in running] == [0] * 6
    assert ([club.points()[team] for team in "ACEG"], club.codes()) == ([3] * 4, [])


@posix_only
@pytest.mark.parametrize("dies_at", ["fsync", "replace"])
@pytest.mark.parametrize("call", [1, 2])
def test_a_crash_at_any_step_loses_no_result(club, dies_at, call):
    club.do("result", "B", "C", "10-7")
    script = f"""
import itertools, os
real, calls = os.{dies_at}, itertools.count(1)
os.{dies_at} = lambda *arguments: os._exit(9) if next(calls) == {call} else real(*arguments)
import pigtickler.__main__
"""
    assert (
        subprocess.run([sys.executable, "-c", script, "league", "result", "club.yaml", "A", "D", "10-1"]).returncode
        == 9
    )
    assert (club.points()["B"], club.points()["A"], club.codes()) == (3, 3 if call == 2 else 0, [])
    club.do("result", "A", "D", "10-1")


@posix_only
def test_a_full_disk_loses_no_result(club, spawn):
    import resource

    club.do("result", "B", "C", "10-7")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    limit = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50))  # noqa: E731
    result = spawn("league", "result", "club.yaml", "A", "D", "10-1", preexec_fn=limit)
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_a_file_saved_meanwhile_by_another_program_is_left_alone(write):
    path = Path(write("theirs", "results.csv"))
    with pytest.raises(OutputError, match="another program"):
        save_whole(path, b"ours", expected=b"what we read")
    assert [each.read_text() for each in Path().iterdir()] == ["theirs"]


def test_a_new_season_keeps_the_comments_and_drops_the_past(club, write):
    write("name: A", "teams/a.yaml")
    teams = "[teams/a.yaml, '007', {name: C, starters: [I, J, K, L], substitutes: [E, F, G, Hal]}, D] # signed up"
    club.edit(teams=teams, start="2027-01-05").play(1)
    teams = teams.replace("D]", "D, N]").replace("Hal", "{name: Hal, first_round: 3}")
    club.edit(teams=teams, joined="{N: 2}", withdrawn="{D: 1}", deductions="{A: 1}")
    assert "D left last season" in club.do("new-season", "next/year.yaml")
    text = Path("next/year.yaml").read_text()
    assert "# signed up" in text
    assert not re.search("joined|withdrawn|deductions|first_round|2027", text)
    assert pigtickler.check("next/year.yaml") == []
    assert {row["team"]: row["played"] for row in pigtickler.standings("next/year.yaml")} == dict.fromkeys(
        ["A", "007", "C", "N"], 0
    )
    assert "never overwrites" in club.do("new-season", "next/year.yaml", status=1)
    assert "never overwrites" in club.do("new-season", ".", status=1)
