"""What a club says once holds for all its files, unless they or a flag say otherwise."""

from pathlib import Path

import pytest
from PIL import Image

import pigtickler
from paper import Pdf, assert_keeps_the_promises

NIGHT = "kind: match\nteams: [Red, Blue]\n"
TABLE = "{rows: [{roll: 2-7, result: %s}, {roll: 8-12, result: Nothing Doing}]}"


def reference(text, write, **flags):
    [path] = pigtickler.build(write(text, "nights/night.yaml"), "out", only=["reference"], **flags)
    return Pdf(path)


def test_a_flag_beats_a_key_which_beats_the_nearest_club(write, run):
    write("kind: club\nname: Far\nprint: {paper: letter}", "club.yaml")
    assert reference(NIGHT, write).sizes[0][0] == 215.9 and "Far ·" in reference(NIGHT, write)
    assert reference(NIGHT + "print: {ink: saver}", write).sizes[0][0] == 215.9
    assert reference(NIGHT + "print: {paper: a4}", write).sizes[0][0] == 210
    assert reference(NIGHT + "print: {paper: a4}", write, paper="letter").sizes[0][0] == 215.9
    write("kind: club\nname: Near", "nights/club.yaml")
    assert reference(NIGHT, write).sizes[0][0] == 210 and "Near ·" in reference(NIGHT, write)
    assert str(Path("nights/club.yaml")) in run("deck", "nights/night.yaml").stdout


def test_a_file_of_another_kind_is_just_a_file(write):
    write("kind: league\n# kind: club\nname: [", "club.yaml")
    assert pigtickler.check(write(NIGHT)) == []


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("nmae: Us", "unknown-key"),
        ("pages: {hit: x}", "bad-value"),
        ("logo: no.png", "file-not-found"),
        ("name: a: b", "syntax"),
    ],
)
def test_a_mistake_in_it_is_located(write, line, code):
    write(f"kind: club\n{line}", "club.yaml")
    assert [(each.file, each.line, each.code) for each in pigtickler.check(write(NIGHT))] == [("club.yaml", 2, code)]


@pytest.mark.parametrize("kind", ["clbu", "Clubs", "'clube'"])
def test_a_misspelt_kind_is_not_passed_over(write, kind):
    write(f"kind: {kind}\nprint: {{paper: letter}}", "club.yaml")
    found = pigtickler.check(write(NIGHT))
    assert [(each.file, each.line, each.code) for each in found] == [("club.yaml", 1, "bad-value")]


def test_its_tables_and_pages_are_printed_where_they_apply(write):
    tables = f"{{molestation: {TABLE % 'Trampled'}, hot-coals: {TABLE % 'Singed'}}}"
    write(f"kind: club\ntables: {tables}\npages: {{hit: 5, Recovery: 7}}", "club.yaml")
    usual, plain = reference(NIGHT, write), reference(NIGHT + "scenario: friendly", write)
    assert ("Trampled" in usual, "Trampled" in plain, "Singed" in usual) == (False, True, True)
    assert "Hit Adjudication (p. 5)" in usual and "Recovery rolls (p. 7)" in usual
    own = reference(NIGHT + f"scenario: {{wound_points: true, tables: {{hot-coals: {TABLE % 'Toasted'}}}}}", write)
    assert ("Toasted" in own, "Singed" in own, "(p. 7)" in own) == (True, False, False)


def test_its_name_logo_and_time_zone_reach_a_league(write, build):
    Image.new("RGB", (40, 30), "teal").save("logo.png")
    write("kind: club\nname: The Wheelwrights\nlogo: logo.png\ntimezone: Europe/Paris", "club.yaml")
    folder = build("kind: league\nteams: [A, B]\nstart: 2027-01-05\ntimes: ['19:30']", "--only", "season,decks,share")
    season = Pdf(folder / "season.pdf")
    assert all(season.count("The Wheelwrights", page) for page in range(len(season))) and season.picture_sizes()
    assert Pdf(folder / "decks.pdf").picture_sizes() and b"TZID=Europe/Paris" in (folder / "fixtures.ics").read_bytes()
    assert_keeps_the_promises(folder / "season.pdf")
    write("kind: club\nname: The Wheelwrights", "club.yaml")
    assert Pdf(build(NIGHT, command="deck") / "deck.pdf").count("The Wheelwrights", 1) >= 9
