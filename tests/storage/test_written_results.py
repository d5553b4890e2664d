"""What is written into a results file lands where the organiser would type it, and reads back the same."""

import io
import zipfile
from pathlib import Path

import openpyxl
import pytest
from openpyxl.styles import Font
from openpyxl.worksheet.table import Table

import pigtickler
from pigtickler.storage.spreadsheets.csv_text import as_cell, from_cell
from workbooks import Tab, xlsx

HEADER = ["round", "home", "away", "home_rumps", "away_rumps"]


@pytest.fixture
def enter(run, write):
    def enter(results, name, *result, teams="[A, B, C, D]", status=0):
        file = write(f"kind: league\nschedule: manual\nteams: {teams}\nresults: {write(results, name)}")
        answer = run("league", "result", file, *result)
        assert answer.exit_code == status, answer.output
        return Path(name).read_bytes()

    return enter


def values(data):
    return {sheet.title: [list(row) for row in sheet.values] for sheet in openpyxl.load_workbook(io.BytesIO(data))}


@pytest.mark.parametrize("columns", [slice(None), slice(1, None)], ids=["with a round column", "by the sheets' names"])
@pytest.mark.parametrize("second", [[[2, "B", "C", None, None]], []], ids=["in its row", "in a new row"])
def test_a_result_goes_to_its_rounds_sheet(enter, columns, second):
    rounds = {"Round 1": [[1, "A", "B", 10, 4]], "Round 2": [[2, "A", "D", 10, 1], *second]}
    tabs = (Tab(name, [row[columns] for row in [HEADER, *rows]]) for name, rows in rounds.items())
    after = values(enter(xlsx(*tabs), "results.xlsx", "B", "C", "10-2", "--round", 2))
    assert after["Round 1"][1:] == [[1, "A", "B", 10, 4][columns]]
    assert after["Round 2"][1:] == [[2, "A", "D", 10, 1][columns], [2, "B", "C", 10, 2][columns]]
    assert [(row["team"], row["points"]) for row in pigtickler.standings("night.yaml")[:2]] == [("A", 6), ("B", 3)]


def saved(book):
    book.save(data := io.BytesIO())
    return data.getvalue()


def workbook():
    book = openpyxl.Workbook()
    for row in ([*HEADER, "margin"], [1, "A", "B", 10, 4]):
        book.active.append(row)
    return book, book.active


def test_a_new_row_goes_above_formulas_that_are_filled_down(enter):
    book, sheet = workbook()
    for number in range(2, 40):
        sheet[f"F{number}"] = f"=D{number}-E{number}"
    after = enter(saved(book), "results.xlsx", "C", "D", "10-2", "--round", 1)
    assert values(after)["Sheet"][2:4] == [[1, "C", "D", 10, 2, "=D3-E3"], [*[None] * 5, "=D4-E4"]]
    assert openpyxl.load_workbook(io.BytesIO(after)).calculation.fullCalcOnLoad


def test_tables_filters_and_styles_take_in_a_new_row(enter):
    book, sheet = workbook()
    sheet.add_table(Table(displayName="Results", ref="A1:F2"))
    sheet["B2"].font = Font(bold=True)
    after = openpyxl.load_workbook(
        io.BytesIO(enter(saved(book), "results.xlsx", "C", "D", "10-2", "--round", 1))
    ).active
    table = after.tables["Results"]
    assert (table.ref, table.autoFilter.ref, after["B3"].value, after["B3"].font.bold) == ("A1:F3", "A1:F3", "C", True)


def test_no_stale_value_is_left_for_a_spreadsheet_to_believe(enter):
    book, _ = workbook()
    book.create_sheet("Sums")["A1"] = "=SUM(Sheet!D2:D9)"
    data = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(saved(book))) as before, zipfile.ZipFile(data, "w") as after:
        for name in before.namelist():
            after.writestr(name, before.read(name).replace(b"<v />", b"<v>10</v>").replace(b"<v></v>", b"<v>10</v>"))
    assert openpyxl.load_workbook(data, data_only=True)["Sums"]["A1"].value == 10
    written = io.BytesIO(enter(data.getvalue(), "results.xlsx", "C", "D", "10-2", "--round", 1))
    assert openpyxl.load_workbook(written, data_only=True)["Sums"]["A1"].value is None
    assert openpyxl.load_workbook(written)["Sums"]["A1"].value == "=SUM(Sheet!D2:D9)"


def test_a_score_in_one_column_cannot_be_taken_for_a_date(enter):
    after = enter("round,home,away,score\n1,A,B,\n", "results.csv", "A", "B", "10-7")
    assert (after.decode(), pigtickler.standings("night.yaml")[0]["for"]) == (
        "\ufeffround,home,away,score\n1,A,B,10–7\n",
        10,
    )


def test_a_first_accent_brings_a_byte_order_mark(enter):
    arguments = ("A", "Zoë", "10-7", "--round", 1)
    after = enter(",".join(HEADER) + "\n", "results.csv", *arguments, teams="[A, Zoë]")
    assert after.decode().startswith("\ufeffround") and "Zoë" in after.decode()


@pytest.mark.parametrize("name", ["10-7", "1/2", "March 1", "1 Sept", "TRUE", "7pm", "(5)", "£5", "1e5", "=A1"])
def test_a_name_that_a_spreadsheet_would_change_is_marked_as_text(name):
    assert (as_cell(name), from_cell(as_cell(name))) == (f"'{name}", name)


def test_scorers_and_the_dead_go_with_the_score(enter):
    teams = "[{name: A, starters: [Ann, Bo], substitutes: 2}, {name: B, starters: [Cy, Di], substitutes: 2}]"
    before = f"{','.join(HEADER)},outcome,home_scorers,away_dead,notes\n1,A,B,10,4,,Ann 10,Cy,wet\n"
    after = enter(before, "results.csv", "B", "A", "away-forfeit", "--replace", teams=teams)
    assert after.decode().splitlines()[1] == "1,A,B,,,home-forfeit,,,wet"
