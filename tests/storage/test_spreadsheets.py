import csv
import io
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pigtickler.app.reading import load
from pigtickler.core.problems import Place
from pigtickler.formats.sheets.lancers import LancerColumns
from pigtickler.storage.loader import FileReference, Loader
from pigtickler.storage.spreadsheets.columns import Stated
from pigtickler.storage.spreadsheets.csv_text import as_cell
from pigtickler.storage.spreadsheets.rows import read_spreadsheet

ROWS = [
    ["name", "role", "number"],
    ["Müller, Jr", "starter", 11],
    ["Åberg", "substitute", ""],
    ["O’Shea", "starter", ""],
    [1854, "substitute", 7],
]
UNTIDY = [
    ["Our squad; 2027"],
    [],
    ["", " NAME ", "Phone", "Role ", "Number"],
    *(["", f" {name} ", "555", role.upper(), number] for name, role, number in ROWS[1:3]),
    ["", "", ""],
    *(["", name, "", role.title(), number] for name, role, number in ROWS[3:]),
    [],
]


def as_csv(rows, separator=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(rows):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Notes come first"])
    sheet = book.create_sheet("Squad")
    for row in rows:
        sheet.append([cell or None for cell in row])
    book.save(data)
    return data.getvalue()


@pytest.fixture
def roster(write):
    def roster(data, name="squad.csv"):
        loader = Loader()
        job = load(Path(write(f"kind: team\nname: Red\nroster: {write(data, name)}")), loader, {})
        return job.subject, [(problem.code, *problem.place[:3]) for problem in loader.problems]

    return roster


@pytest.mark.parametrize("rows", [ROWS, UNTIDY])
@pytest.mark.parametrize("saved", [(",", "utf-8-sig"), (";", "cp1252"), ("\t", "utf-16"), ("|", "utf-8"), None])
def test_a_roster_reads_the_same_however_it_was_saved(roster, rows, saved):
    team, problems = roster(as_csv(rows, *saved)) if saved else roster(as_xlsx(rows), "squad.xlsx")
    assert [code for code, *_ in problems] == (["old-encoding"] if saved and "cp1252" in saved else [])
    assert [lancer[:2] for lancer in team.starters] == [(11, "Müller, Jr"), (1, "O’Shea")]
    assert [lancer[:2] for lancer in team.substitutes] == [(2, "Åberg"), (7, "1854")]


def test_with_no_roles_the_first_half_start(roster):
    team, _ = roster("Name\nA, the Bold\nB\nC\nD\nE")
    assert [lancer.name for lancer in team.starters] == ["A, the Bold", "B", "C"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("who\nA", ("missing-key", "squad.csv", 1, 1)),
        ("name,Name\nA,B", ("duplicate-key", "squad.csv", 1, 2)),
        ('name,role\nA,starter\n"B,starter\nC,starter', ("syntax", "squad.csv", 3, 1)),
        ("Squad\n\nname,role\nA,starter\nB,goalie", ("bad-value", "squad.csv", 5, 2)),
        ("name,player\nA, Lord,Tom\nB\nC\nD", ("syntax", "squad.csv", 2, 1)),
        ("Names,roel\nA,sub\nB,sub\nC,starter\nD,starter", ("unknown-key", "squad.csv", 1, 2)),
        ("name,role\nA,starter\nB,", ("missing-key", "squad.csv", 3, 1)),
        (b"PK\x03\x04 broken", ("syntax", "night.yaml", 3, 9)),
    ],
)
def test_a_mistake_is_reported_at_its_cell(roster, text, expected):
    assert roster(text)[1] == [expected]


def test_a_workbook_row_keeps_its_number_on_the_screen(roster):
    rows = [[], [], ["", "name", "star"], ["", "A", "hot"], ["", "B"], ["", "C"], ["", "D"]]
    assert roster(as_xlsx(rows), "squad.xlsx")[1] == [("bad-value", "squad.xlsx", 4, 3)]


@given(st.text("'=+-@0.:aZ\",;", min_size=1))
def test_a_name_stays_text_in_a_cell_and_reads_back_as_itself(write, name):
    assert as_cell(name)[0] not in "=+-@"
    file = FileReference(Path(write(as_csv([["name", "x"], [as_cell(name), "x"]]), "names.csv")), Place("test"))
    columns = LancerColumns(Stated({}, {}, file.place), None, is_sign_up=False)
    [row] = read_spreadsheet(file, Loader(), columns).rows
    assert row.get("name").text == name
