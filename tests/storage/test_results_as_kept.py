"""Results as clubs keep them give the right table, or a problem that names the cause."""

import io
from datetime import date
from pathlib import Path

import openpyxl
import pytest

import pigtickler
from workbooks import ERROR, HUGE_DURATION, Tab, ods, ods_holding, xls, xlsx

HEADER = ["round", "home", "away", "home_rumps", "away_rumps"]
FIRST, SECOND = [[1, "A", "B", 4, 10], [1, "C", "D", 10, 7]], [[2, "B", "C", 10, 2]]
RIGHT = {"B": (6, 20), "C": (3, 12), "D": (0, 7), "A": (0, 4)}
any_format = pytest.mark.parametrize("save", [xlsx, xls, ods])


@pytest.fixture
def league(write):
    def league(results, keys="schedule: manual"):
        return write(f"kind: league\nteams: [A, B, C, D]\nresults: {write(results, 'results.data')}\n{keys}")

    return league


def table(file):
    return {row["team"]: (row["points"], row["for"]) for row in pigtickler.standings(file)}


def located(file):
    return [(problem.code, problem.line, problem.column) for problem in pigtickler.check(file)]


@any_format
def test_a_hidden_sheet_gives_way_to_a_visible_one(league, save):
    old = Tab("Old", [[*HEADER, "outcome"], [1, "A", "B", 10, 0, None]], hidden=True)
    file = league(save(old, Tab("Notes", [["Ring Ann"]]), Tab("Results", [HEADER, *FIRST, *SECOND])))
    assert (table(file), located(file)) == (RIGHT, [])


@any_format
def test_a_hidden_sheet_is_read_if_no_other_will_do_and_that_is_said(league, save):
    file = league(save(Tab("Notes", [["Ring Ann"]]), Tab("Data", [HEADER, *FIRST, *SECOND], hidden=True)))
    [problem] = pigtickler.check(file)
    assert (table(file), problem.message) == (RIGHT, 'Only the hidden sheet "Data" is read.')


@any_format
def test_a_sheet_for_each_round_is_one_table(league, save):
    file = league(save(Tab("One", [HEADER, *FIRST]), Tab("Two", [HEADER, *SECOND]), Tab("Three", [HEADER])))
    assert (table(file), located(file)) == (RIGHT, [])


@any_format
def test_two_sheets_with_one_round_are_refused(league, save):
    [problem, *_] = pigtickler.check(league(save(Tab("Copy", [HEADER, FIRST[0]]), Tab("New", [HEADER, FIRST[1]]))))
    assert str(problem).startswith('results.data[New]:2:1: error[other-sheet]: The sheets "Copy" and "New" both')


@any_format
def test_a_merged_cell_holds_for_each_of_its_rows(league, save):
    rows = [HEADER, FIRST[0], [None, *FIRST[1][1:]], *SECOND, [None] * 5]
    file = league(save(Tab("Results", rows, merged=[(0, 1, 2), (0, 3, 4), (1, 3, 4)])))
    assert (table(file), located(file)) == (RIGHT, [])


@any_format
def test_an_error_cell_is_an_error_only_in_a_column_that_is_read(league, save):
    notes = [[*HEADER, "notes"], [*FIRST[0], ERROR], [*FIRST[1], HUGE_DURATION], *SECOND]
    file = league(save(Tab("Results", notes), Tab("Sums", [[ERROR, HUGE_DURATION]])))
    assert (table(file), located(file)) == (RIGHT, [])
    assert located(league(save(Tab("Results", [HEADER, [1, "A", "B", ERROR, ERROR]])))) == [
        ("bad-value", 2, 4),
        ("bad-value", 2, 5),
    ]


def test_a_formula_with_no_saved_value_and_an_error_in_a_csv(league, write):
    [problem, _] = pigtickler.check(league(xlsx(Tab("Results", [HEADER, [1, "A", "B", "=5+5", "=1"]]))))
    assert (problem.line, problem.column, "no saved value" in problem.message) == (2, 4, True)
    write("kind: team\nname: A\nroster: r.csv")
    write("name\nAl\n#N/A\nBo\nCy", "r.csv")
    assert located("night.yaml") == [("bad-value", 3, 1)]


def test_a_vast_sheet_does_not_stop_the_others(league):
    book, data = openpyxl.load_workbook(io.BytesIO(xlsx(Tab("Results", [HEADER, *FIRST, *SECOND])))), io.BytesIO()
    book.create_sheet("Scrap", 0)["XFD1000000"] = "x"
    book.save(data)
    file = league(data.getvalue())
    assert (table(file), located(file)) == (RIGHT, [("other-sheet", 1, 1)])


@pytest.mark.parametrize(
    "cell",
    [
        '<table:table-cell table:number-columns-repeated="9000" office:value-type="float" office:value="1"/>',
        '<table:table-cell office:value-type="string"><text:p><text:s text:c="999999999"/></text:p></table:table-cell>',
    ],
)
def test_repeats_in_an_ods_count_towards_the_limits(league, cell):
    rows = f'<table:table-row table:number-rows-repeated="9000">{cell}</table:table-row>'
    assert located(league(ods_holding(f'<table:table table:name="A">{rows}</table:table>'))) == [("too-large", 3, 10)]


@pytest.mark.parametrize(
    "text",
    [
        "No,Round Number,Home Team,Away Team,Result\n1,1,A,B,4 - 10\n2,1,C,D,10 - 7\n3,2,B,C,10 - 2\n4,2,A,D,",
        "Round,Team 1,FT,Team 2\nMatchday 1,A,4–10,B\nMatchday 1,C,10–7,D\nMatchday 2,B,10–2,C\nMatchday 2,A,P-P,D",
        "Wk;HomeTeam;AwayTeam;Score;Result\n1;A;B;4:10;A\n1;C;D;10:7;H\n2;B;C;10:2;H",
        "round,week,home,away,home_rumps,away_rumps,Score,Score\n1,9,A,B,4,10,x,#REF!\n1,9,C,D,10,7,0-0\n2,9,B,C,10,2",
    ],
)
def test_results_as_others_publish_them(league, text):
    assert (table(league(text)), located("night.yaml")) == (RIGHT, [])


@pytest.mark.parametrize("score", ["10-Jul", "Oct-07", "07/10/2026", date(2026, 10, 7), 46302])
def test_a_score_that_became_a_date_is_named_as_such(league, score):
    [problem] = pigtickler.check(league(xlsx(Tab("R", [["round", "home", "away", "score"], [1, "A", "B", score]]))))
    assert (problem.code, problem.column, "into a date" in problem.message) == ("bad-value", 4, True)


@pytest.mark.parametrize(
    ("score", "scenario", "odd"),
    [("107,7", "regulation", True), ("3,11", "regulation", True), ("3,2", "regulation", False), ("10,7", "pairs", True),
     ("14,12", "cup-final", False), ("140,12", "cup-final", True), ("107,7", "last-train", True)],
)  # fmt: skip
def test_a_score_above_what_the_scenario_can_give(league, score, scenario, odd):
    file = league(f"{','.join(HEADER)}\n1,A,B,{score}", f"schedule: manual\nscenarios: {scenario}")
    assert located(file) == ([("odd-score", 2, 1)] if odd else [])


@pytest.mark.parametrize("beside", ["result.csv", "Results.xlsx", "results.csv.csv", "reslts.csv"])
def test_a_mistyped_results_file_is_pointed_out_and_not_created(run, write, beside):
    write("", beside)
    result = run("build", write("kind: league\nteams: [A, B]\nresults: results.csv"), "--only", "fixtures")
    assert f"warning[similar-file]: There is no results.csv, so no results count; but {beside}" in result.stderr
    assert not Path("results.csv").exists()


@pytest.mark.parametrize(
    ("keys", "score", "fix"), [("", "10,7", "schedule: manual"), ("schedule: manual", "5,5", "draw: 1")]
)
def test_one_cause_is_given_once_in_the_terminal(run, league, keys, score, fix):
    file = league("\n".join([",".join(HEADER), *(f"{number},A,B,{score}" for number in range(4, 44))]), keys)
    shown = run("check", file).stderr
    assert (shown.count("error["), fix in shown, "40 in all" in shown) == (1, True, True)
    assert len(pigtickler.check(file)) == 40
