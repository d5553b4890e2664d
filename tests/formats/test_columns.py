"""Every column of a spreadsheet is read, is passed over and named, or is asked about."""

import io
import re
from pathlib import Path

import openpyxl
import pytest
from openpyxl.styles import Font
from openpyxl.worksheet.table import Table

from paper import Pdf
from pigtickler.app.reading import load
from pigtickler.formats.sheets.cards import CardColumns
from pigtickler.formats.sheets.lancers import LancerColumns
from pigtickler.formats.sheets.results import HeatColumns, ResultColumns
from pigtickler.formats.sheets.stated import MEANINGS
from pigtickler.storage.loader import Loader
from workbooks import Tab, xlsx

SIGN_UP = "kind: deck\nteams: form.csv\n"
CARDS = "kind: deck\nteams: [A, B]\ndeck: {extra_cards: form.csv}\n"
FOUR = "Al Ash,Bo Birch,Cy Cedar,Di Dogwood"
SQUAD = "Al Ash, Bo Birch | Cy Cedar, Di Dogwood"


@pytest.fixture
def read(write):
    """The document, and the codes of its problems."""

    def read(sheet, file=SIGN_UP, name="form.csv"):
        write(sheet, name)
        document = load(Path(write(file.replace("form.csv", name))), loader := Loader(), {})
        return document, [str(each.code) for each in loader.problems if each.severity == "error"], loader

    return read


def squads(document):
    def names(lancers):
        return ", ".join(each.name for each in lancers)

    return {team.name: f"{names(team.starters)} | {names(team.substitutes)}" for team in document.teams}


def a_row_each(header, row):
    return "\n".join([header, *(row.format(name=name, n=n) for n, name in enumerate(FOUR.split(",")))])


@pytest.mark.parametrize(
    "sheet",
    [
        a_row_each("ID,Email,Name,Your Name,Team", "{n},anonymous,,{name},Oaks"),
        a_row_each("Team,Name,Emergency contact first name", "Oaks,{name},Mum"),
        a_row_each("Timestamp,Team,Name,I consent,Paid?,Notes", "2027-01-0{n},Oaks,{name},Yes,£5,late"),
        "Team,What is your first name?,Surname\nOaks,Al,Ash\nOaks,Bo,Birch\nOaks,Cy,Cedar\nOaks,Di,Dogwood",
        f"Team Name,Team Leader Name,Member 2 Name,Member 3 Name,Member 4 Name\nOaks,{FOUR}",
        f"Team,Captain,Player 1,Player 2,Player 3\nOaks,{FOUR}",
        f"Team,Player 1 (captain),Player 2,Player 3,Player 4\nOaks,{FOUR}",
        f"Team,Captain,Player 1,Player 2,Player 3,Player 4\nOaks,Al Ash,{FOUR}",
        f'Team,Team Members\nOaks,"{FOUR}"',
        'Team,Team Members\nOaks,"Al Ash\nBo Birch; Cy Cedar\nDi Dogwood"',
        f"Team,Player 1,Player 2,Substitute,Reserve\nOaks,{FOUR}",
    ],
)
def test_a_form_is_read_with_nothing_stated(read, sheet):
    document, errors, _ = read(sheet)
    assert (squads(document), errors) == ({"Oaks": SQUAD}, [])


def test_a_substitute_with_no_number_benches_no_starter(read):
    document, *_ = read(f"Team,Player 1,Player 2,Player 3,Player 4,Substitute,Reserve\nOaks,{FOUR},Ed Elm,Flo Fir")
    assert squads(document) == {"Oaks": "Al Ash, Bo Birch, Cy Cedar, Di Dogwood | Ed Elm, Flo Fir"}


@pytest.mark.parametrize("header", ["Team,Captain,Phone", "Team,Manager,Town"])
def test_a_list_of_entries_gives_teams_with_no_names(read, header):
    document, errors, _ = read(f"{header}\nOaks,Al Ash,Leeds\nElms,Bo Birch,York")
    assert ([team.name for team in document.teams], errors) == (["Oaks", "Elms"], [])
    assert not any(lancer.name for team in document.teams for lancer in team.lancers)


@pytest.mark.parametrize("status", ["Cancelled", "withdrawn", "Waiting list"])
def test_a_build_names_the_columns_and_rows_that_it_leaves_out(run, write, status):
    write(f"Team,Status,E-mail,Paid\nOaks,Confirmed,a@b.c,yes\nElms,{status},d@e.f,no\nFirs,,,", "form.csv")
    result = run("build", write(SIGN_UP), "-o", "out")
    assert 'Passed over in form.csv: "E-mail" and "Paid".' in result.output
    assert f"Left out of form.csv: row 3 (Elms: {status})." in result.output
    assert ("Oaks" in (deck := Pdf("out/deck.pdf")), "Elms" in deck) == (True, False)
    assert run("check", "night.yaml", "--strict").exit_code == 0


UNSURE = {
    "two claims": (SIGN_UP, a_row_each("Team,Name,Full name", "Oaks,Parent {n},{name}"), "which-column"),
    "beside lancers": (SIGN_UP, f"Team,Skipper,Player 2,Player 3,Player 4\nOaks,{FOUR}", "which-column"),
    "several to a cell": (SIGN_UP, f'Team,Who is riding\nOaks,"{FOUR}"', "which-column"),
    "no names": (SIGN_UP, a_row_each("Team,Chap", "Oaks,{name}"), "no-names"),
    "no text": (CARDS, "Title,Wording\nFog,Nobody moves.\nRain,Everybody slips.", "which-column"),
    "no count": (CARDS, "Title,Text,In deck\nFog,Nobody moves.,3\nRain,All slip.,2", "which-column"),
}


@pytest.mark.parametrize("case", UNSURE)
def test_an_unsure_column_is_asked_about_and_each_line_to_paste_settles_it(problems, write, case):
    file, sheet, code = UNSURE[case]
    write(sheet, "form.csv")
    [problem] = [each for each in problems(file) if each["file"] == "form.csv"]
    assert (problem["code"], problem["line"], problem["severity"]) == (code, 1, "error")
    lines = re.findall(r"columns: \{.*?\}", problem["fix"])
    assert len(lines) > 1
    for line in lines:
        assert not [each for each in problems(file + line) if each["code"] == code]


def test_the_question_quotes_the_heading_and_two_cells(problems, write):
    write(UNSURE["no text"][1], "form.csv")
    assert '"Wording" ("Nobody moves.", "Everybody slips.")' in problems(CARDS)[0]["message"]


@pytest.mark.parametrize("home", ["night.yaml", "club.yaml"])
def test_columns_states_a_meaning(read, write, home):
    line = "columns: {Skipper: starter, Mate: starter, The rest: substitute, Player 9: ignore}"
    write(f"kind: club\n{line if home == 'club.yaml' else ''}", "club.yaml")
    sheet = 'Team,Skipper,Mate,The rest,Player 9\nOaks,Al Ash,Bo Birch,"Cy Cedar; Di Dogwood",Nobody Else'
    document, errors, _ = read(sheet, SIGN_UP + (line if home == "night.yaml" else ""))
    assert (squads(document), errors) == ({"Oaks": SQUAD}, [])


def test_every_column_that_is_read_can_be_stated():
    sheets = (LancerColumns, CardColumns, ResultColumns, HeatColumns)
    assert {meaning for each in sheets for meaning in (*each.phrases, *each.shared)} | {"ignore"} == set(MEANINGS)


def test_cards_have_their_text_its_lines_and_their_copies(read):
    document, errors, _ = read('No.,Title,Card text,Number of copies\n1,Fog,"Stop.\nWait.",3\n2,Rain,Slip.,1', CARDS)
    assert [card[:3] for card in document.deck.extra_cards] == [("Fog", "Stop.\nWait.", 3), ("Rain", "Slip.", 1)]
    assert errors == []


def test_numbers_that_only_count_the_rows_are_not_copies(read):
    assert read("Ref,Title,Text\n1,Fog,Stop.\n2,Rain,Slip.\n3,Sun,Go.", CARDS)[1] == []


@pytest.mark.parametrize(
    "sheet",
    [
        f"Team,Player 1,Player 2,Player 3,Player 4\nOaks,{FOUR}\nElms,{FOUR}\nOaks,{FOUR}",
        "Team,Name,Email\nOaks,Al Ash,al@x.org\nOaks,Bo Birch,bo@x.org\nOaks,Al Ash,AL@x.org\nOaks,Cy Cedar,cy@x.org",
    ],
)
def test_a_form_that_was_sent_twice_names_both_rows(read, sheet):
    [problem] = [each for each in read(sheet)[2].problems if each.code == "sent-twice"]
    assert "row 2 and again in row 4" in problem.message


def workbook(rows, change):
    book = openpyxl.load_workbook(io.BytesIO(xlsx(Tab("Sheet", rows))))
    change(book.active)
    book.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize(("value", "style"), [(0.25, "0%"), (2, "+0"), (7, "000"), (1.5, '"£"0.00')])
def test_a_formatted_number_among_text_is_not_printed_bare(read, value, style):
    data = workbook([["Title", "Text"], ["Odds", value]], lambda sheet: setattr(sheet["B2"], "number_format", style))
    [problem] = read(data, CARDS, "form.xlsx")[2].problems
    assert (problem.code, problem.line, problem.column, "as text" in problem.fix) == ("bad-value", 2, 2, True)


def test_hidden_and_struck_through_rows_are_read(read):
    def change(sheet):
        sheet.row_dimensions[2].hidden = True
        sheet["A3"].font = Font(strike=True)

    document, *_ = read(workbook([["Team"], ["Oaks"], ["Elms"], ["Firs"]], change), name="form.xlsx")
    assert list(squads(document)) == ["Oaks", "Elms", "Firs"]


RESULTS = "kind: league\nteams: [A, B]\nschedule: manual\npoints: {draw: 1}\nresults: form.csv\n"
HEADER = "round,home,away,home_rumps,away_rumps"


def test_a_postponed_match_is_not_a_draw(read):
    document, errors, _ = read(f"{HEADER},Status\n1,A,B,0,0,Postponed", RESULTS)
    [match] = document.subject.rounds[0].fixtures
    assert (match.postponed, match.played, errors) == (True, False, [])


@pytest.mark.parametrize(
    ("heading", "agrees", "differs"),
    [("Status", "Played", "Cancelled"), ("Status", "", "Abandoned"), ("Winner", "A", "B"), ("Forfeit", "no", "yes")],
)
def test_a_column_that_disagrees_with_the_score_is_an_error(read, heading, agrees, differs):
    assert read(f"{HEADER},{heading}\n1,A,B,10,4,{agrees}", RESULTS)[1] == []
    assert read(f"{HEADER},{heading}\n1,A,B,10,4,{differs}", RESULTS)[1] == ["which-column"]


def test_a_column_that_we_add_joins_the_table_and_its_filter(run, write):
    def change(sheet):
        sheet.add_table(Table(displayName="Results", ref="A1:E2"))

    write(workbook([HEADER.split(","), [1, "A", "B"]], change), "form.xlsx")
    assert run("league", "result", write(RESULTS.replace("csv", "xlsx")), "A", "B", "home-forfeit").exit_code == 0
    table = (sheet := openpyxl.load_workbook("form.xlsx").active).tables["Results"]
    assert (table.ref, table.autoFilter.ref, table.column_names[-1]) == ("A1:F2", "A1:F2", "outcome")
    assert sheet["F2"].value == "home-forfeit"


def test_a_season_from_an_earlier_release_keeps_its_lancers_and_is_only_warned(read, write):
    sheet = (
        f"Team,Captain,Player 1,Player 2,Player 3,Player 4,Status\nOaks,Ed Elm,{FOUR},\nElms,Flo Fir,{FOUR},Cancelled"
    )
    write("kind: record\nversion: 1\nteams: [{name: Oaks}, {name: Elms}]", "night.record.yaml")
    document, errors, loader = read(sheet, "kind: league\nteams: form.csv\nresults: results.csv\n")
    assert (squads(document), errors) == ({"Oaks": SQUAD, "Elms": SQUAD}, [])
    assert [each.column for each in loader.problems if each.code == "which-column"] == [2, 7]
