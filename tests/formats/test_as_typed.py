"""What people type in a word processor, or keep in an old file, means what it says or draws a warning."""

from pathlib import Path

import pytest

import pigtickler
from paper import Pdf, everything_in, squeezed
from pigtickler.app.reading import load
from pigtickler.storage.loader import Loader

MATCH = "kind: match\nteams: [Red, Blue]\n"
SIGN_UP = "Team,Name\n" + "".join(
    f"{team},{team.strip()[0]}{n}\n" for n in range(4) for team in ("Red", " blue ", "Green")
)


@pytest.fixture
def read(write):
    def read(text):
        loader = Loader()
        document = load(Path(write(text)), loader, {})
        return document.subject, [(problem.code, problem.line) for problem in loader.problems]

    return read


@pytest.mark.parametrize(
    ("name", "encoding", "as_read"),
    [("Иван", "cp1251", "Èâàí"), ("Łucja", "cp1250", "£ucja"), ("Zoë", "cp1252", "Zoë")],
)
def test_an_old_encoding_is_shown_as_it_was_read(write, name, encoding, as_read):
    write(f"role,name\nstarter,Al\nstarter,{name}\nsub,Bo\nsub,Cy\n".encode(encoding), "r.csv")
    [problem] = pigtickler.check(write("kind: team\nname: Red\nroster: r.csv"))
    assert (problem.code, problem.file, problem.line) == ("old-encoding", "r.csv", 3)
    assert (f'"{as_read}"' in problem.message, "UTF-8" in problem.fix) == (True, True)


@pytest.mark.parametrize(
    ("line", "cut"),
    [("title: Match #3", True), ("venue: #3 Hall", True), ("title: Match # the third", False),
     ('title: "Match #3"', False),
     ("title: Match#3", False), ("date: 2027-01-12 #Tuesday", False), ("title: 'Match' #3", False)],
)  # fmt: skip
def test_text_that_a_comment_cuts_short(found, line, cut):
    assert found(MATCH + line) == ([("cut-by-comment", 3)] if cut else [])


def test_a_team_column_picks_the_rows(read, write):
    write(SIGN_UP + "Green,#REF!\n", "all.csv")
    match, problems = read("kind: match\nteams: [{name: Red, roster: all.csv}, {name: Blue, roster: all.csv}]")
    assert ([[lancer.name for lancer in team.lancers] for team in match.teams], problems) == (
        [["R0", "R1", "R2", "R3"], ["b0", "b1", "b2", "b3"]],
        [],
    )


def test_a_sheet_copied_from_a_chat_with_its_fences(read, write):
    write(f"```csv\n{SIGN_UP}```\n", "all.csv")
    season, problems = read("kind: league\nteams: all.csv")
    assert ([team.name for team in season.league.teams], problems) == (["Red", "blue", "Green"], [])


def test_a_team_column_that_names_one_team_at_most_is_the_users_own(read, write):
    write("name,team\n" + "Al,1st XI\nBo,1st XI\nCy,\nDi,1st XI", "all.csv")
    team, problems = read("kind: team\nname: Red\nroster: all.csv")
    assert (len(team.lancers), problems) == (4, [])


def test_lists_with_no_brackets_curly_quotes_and_logo(read):
    team, problems = read("kind: team\nname: Red\ncolour: “#8b1a1a”\nlogo: ‘key’\nstarters: Al, Bo\nsubstitutes: Cy,Di")
    assert ([lancer.name for lancer in team.lancers], problems) == (["Al", "Bo", "Cy", "Di"], [])
    assert (team.livery.colour, team.livery.emblem) == ((0x8B, 0x1A, 0x1A), "key")
    season, problems = read("kind: league\nteams: A, B, C\ntiebreaks: wins, scored\nscenarios: pairs, friendly")
    assert (len(season.league.teams), season.league.tiebreaks, len(season.scenarios)) == (3, ("wins", "scored"), 2)
    scenario, problems = read("kind: scenario\nspecial_rules: Ring, then pass.")
    assert [rule.text for rule in scenario.special_rules] == ["Ring, then pass."]


def test_two_teams_that_choose_one_emblem(found):
    teams = "teams:\n- {name: A, emblem: key}\n- {name: B, emblem: key}\n"
    assert found(f"kind: match\n{teams}") == found(f"kind: league\n{teams}") == [("same-emblem", 4)]
    assert found(f"kind: match\n{teams}scenario: {{allow: same-emblem}}") == []


@pytest.mark.parametrize("damage", [True, False])
def test_a_clubs_table_prints_damage_only_when_it_is_in_force(build, damage):
    tables = "{molestation: {dice: d2, rows: [{roll: 1+, result: Bump, damage: +2}]}}"
    printed = everything_in(build(f"{MATCH}scenario: {{unicycle_damage: {damage}, tables: {tables}}}"))
    assert ("bump" in printed, squeezed("+2 damage") in printed) == (True, damage)


def test_a_no_break_space_and_a_blank_line_are_kept(build):
    text = "wwwwwwww wwwwwwww Mr\xa0Wellington\\n\\nxx\\nyy"
    pdf = Pdf(build(f'{MATCH}deck:\xa0{{extra_cards: [{{title: T, text: "{text}"}}]}}', command="deck") / "deck.pdf")
    first, title, name, after_blank, last = (pdf.places(word, 2)[0][1] for word in ("wwww", "Mr", "We", "xx", "yy"))
    assert title == pytest.approx(name, abs=0.5) != first
    assert after_blank - name == pytest.approx(2 * (last - after_blank), abs=1.5)


def test_blank_lines_are_dropped_sooner_than_the_card(found):
    assert found(MATCH + 'deck: {extra_cards: [{title: T, text: "a' + "\\n" * 60 + 'b"}]}') == []
