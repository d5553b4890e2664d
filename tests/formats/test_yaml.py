import unicodedata
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pigtickler.app.reading import load
from pigtickler.core.problems import Report
from pigtickler.storage.loader import Loader
from pigtickler.storage.text import bare, decoded

CLEAN = "kind: match\ntitle: Café d’Été\nteams:\n  - {name: Müller, colour: darkred}\n  - Åberg\n"


@pytest.fixture
def read(write):
    def read(content):
        loader = Loader()
        job = load(Path(write(content)), loader, {})
        assert {problem.code for problem in loader.problems} <= {"old-encoding"}
        return job.subject

    return read


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        b"\xfe\xff" + CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace(" ", "\N{NO-BREAK SPACE}").encode(),
        CLEAN.replace("\n", "  \n\n").encode(),
        unicodedata.normalize("NFD", CLEAN).encode(),
        f"---\n{CLEAN}...\n".encode(),
        CLEAN.replace("kind: match", "KIND: Match").replace("colour: darkred", "Color: Dark Red").encode(),
        (CLEAN + "venue:\ndeck:\n").encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(read, saved):
    match = read(saved)
    assert (bare(match.title), [team.name for team in match.teams]) == ("Café d’Été", ["Müller", "Åberg"])
    assert match.teams[0].livery.colour == (139, 0, 0)


@given(st.text("abc éüøñ’€", min_size=1), st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))
def test_short_files_are_decoded_rightly(name, encoding):
    text = f"kind: team\nname: {name}\n"
    assert decoded(text.encode(encoding), Path("team.yaml"), Report()).text == text


def test_names_are_text_as_typed_and_numbers_are_the_lowest_free(read):
    team = read("kind: team\nname: No\nstarters: [007, 1.10, {name: 12:30, number: 1}]\nsubstitutes: [Null, ~]")
    assert team.name == "No"
    assert [lancer[:2] for lancer in team.lancers] == [(2, "007"), (3, "1.10"), (1, "12:30"), (4, "Null"), (5, "~")]


def test_anchors_and_merges(read):
    match = read("kind: match\nteams:\n- &red {name: Red, starters: 3, substitutes: 2}\n- {<<: *red, name: Blue}")
    assert [(team.name, len(team.starters)) for team in match.teams] == [("Red", 3), ("Blue", 3)]


def test_paths_start_from_the_file_that_holds_them(read, write):
    write("name\nA\nB\nC\nD", "our teams/lists/red.csv")
    write("name: Red\nroster: lists\\red.csv", "our teams/red team.yaml")
    match = read("kind: match\nteams: [our teams/red team.yaml, {name: Blue, starters: 2, substitutes: 2}]")
    assert [lancer.name for lancer in match.teams[0].starters] == ["A", "B"]


@pytest.mark.parametrize(
    "typed",
    ["2027-01-25", "25 January 2027", "Jan 25th, 2027", "Monday the 25th of January 2027", "25-JAN-2027", "2027/1/25",
     "25.01.2027", "1/25/2027", "2027-01-25 19:30"],
)  # fmt: skip
def test_dates_as_people_write_them(read, typed):
    assert read(f"kind: match\nteams: [Red, Blue]\ndate: {typed}").day == date(2027, 1, 25)


@pytest.mark.parametrize(
    ("line", "code", "says"),
    [
        ("date: 03/04/2027", "bad-value", "4 March 2027 or 3 April 2027"),
        ("date: 30 February 2027", "bad-value", "a real day"),
        ("date: 12 January 27", "bad-value", "full year"),
        ("titel: Tuesday", "unknown-key", "did you mean title?"),
        ("theme: cameo", "unknown-key", "under deck"),
        ("deck: {size:mini}", "unknown-key", "space after the colon"),
        ("scenario: blue.csv", "bad-value", "roster"),
        ("scenario: {tables: {repiar: {rows: [{roll: 2+, result: R}]}}}", "unknown-key", "did you mean repair?"),
        ("Teams: [A, B]", "duplicate-key", "line 2"),
        ("scenario: regulaton", "bad-value", "did you mean regulation?"),
        ("scenario: nowhere.yaml", "file-not-found", "nowhere.yaml"),
        ("scenario: night.yaml", "bad-value", "holds a match"),
        ("scenario: {victory: {turns: 3, lead: 0}}", "bad-value", "from 1"),
        ("scenario: {briefing: Wet, windy}", "unknown-key", "comma"),
        ("scenario: {victory: {rumps: '1,000'}}", "bad-value", "figures"),
        ("version: 2", "newer-version", "latest"),
        ("title: [Tuesday", "syntax", "not closed"),
        ('title: "Tuesday', "syntax", "never closes"),
        ("title: Cup: Final", "syntax", "double quotes"),
        ("title: !Bang", "syntax", "double quotes"),
        ("title: a\x07b", "syntax", "U+0007"),
        ("\ttitle: Tuesday", "syntax", "tab"),
        ("```", "syntax", "delete it"),
        ("title: 赤", "missing-glyph", "print.font"),
        ("print: {font: night.yaml}", "bad-value", "TTF or OTF"),
        ("deck: {size: 300x400}", "bad-value", "too large for A4"),
        ("deck: {size: 20x20}", "does-not-fit", "too small"),
        ("deck: {stock: avery-5371, backs: fold}", "bad-value", "cannot be folded"),
    ],
)
def test_a_mistake_has_its_line_and_its_cause(problems, line, code, says):
    [problem] = problems(f"kind: match\nteams: [Red, Blue]\n{line}\n")
    assert (problem["code"], problem["line"]) == (code, 3)
    assert says in problem["message"] + problem["fix"]


def test_an_unquoted_colour_is_not_taken_for_a_comment(problems):
    [problem] = problems("kind: team\nname: Red\ncolour: #8b1a1a")
    assert (problem["code"], problem["line"], problem["fix"]) == ("bad-value", 3, 'write colour: "#8b1a1a".')


@pytest.mark.parametrize("content", ["", "teams: [Red, Blue]", "- a list", "just words"])
def test_a_file_must_say_its_kind(found, content):
    assert found(content) == [("missing-key", 1)]


def test_all_problems_come_in_one_run_in_file_order(problems, write):
    write("name: Blue\nstarters: [{name: A, star: hot}, B]\nsubstitutes: 3", "blue.yaml")
    text = "kind: match\ntitel: X\nteams:\n- {name: Red, colour: redd, starters: 2, substitutes: 1}\n- blue.yaml"
    errors = [(each["file"], each["line"], each["code"]) for each in problems(text) if each["severity"] == "error"]
    assert errors == [
        ("night.yaml", 2, "unknown-key"),
        ("night.yaml", 4, "bad-value"),
        ("night.yaml", 4, "too-few-substitutes"),
        ("blue.yaml", 2, "bad-value"),
        ("blue.yaml", 3, "too-many-substitutes"),
    ]


def test_one_mistake_does_not_breed_others(found):
    assert found("kind: team\nname: Red\nstarters: 4\nsubtitutes: 4") == [("unknown-key", 4)]
    assert found("kind: scenario\nunicycle_damage: maybe\nstarting_damage: 1") == [("bad-value", 2)]
    assert found("kind: scenario\ntables: {x: {rows: [{roll: two, result: R}]}}") == [("bad-value", 2)]


def test_a_variant_keeps_the_rules_but_not_the_briefing(read):
    scenario = read("kind: scenario\nbased_on: scrapyard\nvictory: {turns: 3}\nfield: {size: 90}")
    assert (scenario.starting_damage, scenario.victory.ways, scenario.briefing) == (2, {"turns": 3}, "")
    assert (scenario.regulation, scenario.unicycle_damage) == (True, True)  # from the built-in's own base
    assert (scenario.field.size, len(scenario.field.terrain), scenario.table("repair").club) == (90, 2, True)
