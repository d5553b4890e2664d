"""Sign-up sheets as forms really make them keep every name, or are refused with the cause."""

import pytest

import pigtickler
from pigtickler.app.league.changing import read_season
from pigtickler.storage.loader import Loader
from workbooks import Tab, xlsx

SQUADS = {
    "Red": ["Ann Ashby", "Bo Blythe", "Cy Corbet", "Di Dunmow"],
    "Blue": ["Ed Ely", "Flo Fry", "Gus Gault", "Hal Hay"],
}
EVERYONE = [(team, *name.split()) for team, names in SQUADS.items() for name in names]


@pytest.fixture
def league(write):
    def league(sheet):
        data = sheet if isinstance(sheet, bytes) else "\n".join(map(",".join, sheet))
        return write(f"kind: league\nteams: {write(data, 'form.xlsx' if isinstance(sheet, bytes) else 'form.csv')}")

    return league


def squads(file, tmp_path):
    teams = read_season(tmp_path / file, Loader()).league.teams
    return {team.name: [lancer.name for lancer in team.lancers] for team in teams}


def errors(file):
    return [(each.code, each.line) for each in pigtickler.check(file) if each.severity == "error"]


@pytest.mark.parametrize(
    "headings",
    [
        ("First Name", "Last Name"), ("first_name", "last_name"), ("FirstName", "LastName"), ("Forename", "Surname"),
        ("Given name", "Family name"), ("Name (First)", "Name (Last)"), ("Name", "Surname"), ("Vorname", "Nachname"),
        ("What is your first name?", "What is your last name?"), ("Player first name", "Player last name"),
    ],
)  # fmt: skip
@pytest.mark.parametrize("order", [1, -1])
def test_a_name_in_two_columns_is_joined(league, tmp_path, headings, order):
    rows = [["Timestamp", *headings[::order], "Team"], *(["today", *name[::order], team] for team, *name in EVERYONE)]
    assert squads(league(rows), tmp_path) == SQUADS


@pytest.mark.parametrize(
    "headings",
    [
        [f"Player {number}" for number in range(1, 5)],
        [f"Lancer #{number} name" for number in range(1, 5)],
        ["Player one", "Player two", "Player three", "Player four"],
        ["1st rider", "2nd rider", "3rd rider", "4th rider"],
        ["Captain", "Member 2", "Member 3", "Member 4"],
        ["Starter 1", "Starter 2", "Sub 1", "Sub 2"],
    ],
)
def test_numbered_columns_are_a_teams_lancers(league, tmp_path, headings):
    rows = [["Team name", "Email", *headings], *([team, "a@b.example", *names] for team, names in SQUADS.items())]
    assert squads(league(rows), tmp_path) == SQUADS


def test_a_team_with_its_substitutes_left_blank_has_none(league):
    rows = [["Team", *(f"Player {n}" for n in "1234"), "Sub 1", "Sub 2"], ["Ash", *"abcdef"], ["Elm", *"ghij", "", ""]]
    [error] = [each for each in pigtickler.check(league(rows)) if each.severity == "error"]
    assert (error.code, "Elm" in error.message) == ("too-few-substitutes", True)


def test_a_sheet_for_each_team(league, tmp_path):
    tabs = (Tab(team, [["name"], *([name] for name in names)]) for team, names in SQUADS.items())
    assert squads(league(xlsx(*tabs)), tmp_path) == SQUADS


def test_names_under_a_heading_that_is_not_read_are_never_dropped(league):
    rows = [[team, f"{first} {last}", "tea"] for team, first, last in EVERYONE]
    [problem] = pigtickler.check(league([["Team", "Who", "Drink"], *rows]))
    assert (problem.code, problem.line, '"Who" and "Drink"' in problem.message) == ("no-names", 1, True)
    assert errors(league([["Team", "Who", "Drink", "name"], *rows])) == []
    assert errors(league([["Team", "Who", "Drink"], rows[0], rows[-1]])) == []


@pytest.mark.parametrize(
    ("team", "last_row", "code"),
    [("Scarlet", "Hal,Blue,", "other-team"), ("Red", "Hal,,", "other-team"), ("Red", "Hal,Redd,", "other-team")],
)
def test_a_shared_roster_leaves_nobody_out_and_takes_no_stranger(write, team, last_row, code):
    write("\n".join(["name,team,", *(f"{first},{own}," for own, first, _ in EVERYONE[:-1]), last_row]), "all.csv")
    assert [each for each, _ in errors(write(f"kind: team\nname: {team}\nroster: all.csv"))] == [code]


def test_a_misspelt_column_that_would_change_the_team_is_an_error(write):
    write("name,roel\nAnn,starter\nBo,starter\nCy,substitute\nDi,substitute", "roster.csv")
    assert errors(write("kind: team\nname: Red\nroster: roster.csv")) == [("unknown-key", 1)]
