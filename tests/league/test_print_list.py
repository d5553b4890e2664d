"""Whoever prints just what is listed holds what the coming matches need, and prints nothing twice."""

import re
import shutil

import pytest

import pigtickler
from organiser import Organiser, Shelf, lines_of
from paper import ROOT, Pdf

NAMED = "[{name: A, starters: [Ashby, Blythe, Corbet, Dunmow], substitutes: [Ellery, Frobisher, Gault]}, B, C, D]"
REPAIR = "tables: {repair: {dice: 1d6, rows: [{roll: 1-6, result: Bodged, damage: -1}]}}"


@pytest.fixture
def club(run):
    return Organiser(run, "league.yaml").edit(teams="[A, B, C, D]")


@pytest.fixture
def shelf(club):
    """After the first night of a league with the full kit."""
    shelf = Shelf(club.edit(teams=NAMED, carry_over="deaths"))
    assert set(shelf.print_now()) == {"season", "round-01", "rulebook", "decks", "dugouts", "tokens", "table-cards"}
    club.play(1)
    return shelf


def test_an_ordinary_week_lists_one_file(shelf):
    assert shelf.print_now() == {"round-02": "1 copy, on A4 paper, single-sided; not printed yet"}


def test_a_list_stands_until_the_next_result(shelf, club):
    assert shelf.listed() == shelf.listed() != {}
    club.do("result", *club.pairs(2)[0][1:], "10-2")
    assert shelf.listed() == {}
    assert "There is nothing new to print." in club.do("build")


def test_a_postponement_or_a_correction_is_no_new_result(shelf, club):
    listed = shelf.listed()
    club.do("result", *club.pairs(3)[0][1:], "postponed")
    club.do("result", *club.pairs(1)[0][1:], "10-9", "--replace")
    assert shelf.listed() == listed != {}


def test_a_night_in_another_language_leaves_the_usual_paper_held(shelf, club):
    assert "round-02.pdf: 1 copy" in club.do("build", "--round", 2, "--language", "fr")
    club.do("build", "--language", "fr")
    club.play(2)
    assert list(shelf.listed()) == ["round-03"]


@pytest.mark.parametrize("scenarios", ["sealed-orders", "{deal: x}", "{generate: 7, terrain: true}"])
def test_a_scenario_is_not_listed_again_once_only_the_record_has_it(run, scenarios):
    club = Organiser(run, "league.yaml").edit(teams="[A, B, C, D]", scenarios=scenarios, print="{kit: short}")
    club.build()
    for number in (1, 2, 3):
        club.do("result", *club.pairs(number)[0][1:], "away-forfeit", "--round", number)
        before = club.build().partition("Print now:")[2]
    assert club.edit(scenarios="friendly").build().partition("Print now:")[2] == before


def test_a_night_in_a_clubs_own_english_leaves_the_usual_paper_held(shelf, club, write):
    write('msgid "Fixtures"\nmsgstr "Bouts"', "ours.po")
    club.do("build", "--language", "ours.po")
    club.play(2)
    assert list(shelf.listed()) == ["round-03"]


def test_a_scenario_that_only_the_record_has_is_still_timed_at_the_clubs_pace(run, write):
    write("kind: club\npace: {minutes: 3}", "club.yaml")
    club = Organiser(run, "league.yaml").edit(teams="[A, B, C, D]", scenarios="regulation")
    club.build()
    club.do("result", *club.pairs(1)[0][1:], "10-2")

    def length():
        club.do("build", "-o", "out")
        return re.search(r"About \d+ to \d+ minutes", " ".join(Pdf("out/round-01.pdf").texts))[0]

    before = length()
    club.edit(scenarios="friendly")
    assert length() == before


def test_a_sheet_that_was_replaced_is_listed_again_if_its_match_comes_back(run):
    club = Organiser(run, "league.yaml").edit(teams="[A, B, C, D]", schedule="manual", print="{kit: short}")

    def plan(first_scores, *second):
        rows = [
            [1, "A", "B", *first_scores[0]],
            [1, "C", "D", *first_scores[1]],
            *([2, *each, "", ""] for each in second),
        ]
        club.write_rows(
            [dict(zip(["round", "home", "away", "home_rumps", "away_rumps"], row, strict=True)) for row in rows]
        )
        return lines_of(club.do("build", "--round", 2, "-o", "out"))

    none, won = ("", ""), (10, 4)
    plan([none, none], "AC", "BD")
    plan([won, none], "AD", "BC")
    [(_, words, *_)] = plan([won, won], "AC", "BD")
    assert "the fixtures, A v C and B v D" in words


def test_the_files_of_rounds_that_are_played_are_not_called_out_of_date(shelf, club):
    assert "out of date" not in club.do("build", "-o", "out")


def test_a_score_typed_into_the_sheet_counts_too(club):
    assert "season" in Shelf(club).listed()
    club.amend(0, home_rumps="10", away_rumps="3")
    assert Shelf(club).listed() == {}


def test_a_new_layout_is_no_reason_to_print(shelf, club):
    club.edit(print="{paper: letter, ink: saver}")
    assert list(shelf.listed()) == ["round-02"]


def test_scenarios_that_are_added_bring_their_feats_and_cards(shelf, club):
    club.edit(round_scenarios="{2: sealed-orders, 3: second-post}")
    now = shelf.print_now()
    assert {"feats", "decks", "rulebook", "round-02"} <= set(now)
    assert "The Second Post" in now["decks"]
    assert shelf.holds("Hold the oak") and shelf.holds("A Parcel of Spokes")
    assert shelf.copies_of("Sealed Orders", "Reference") == 2


def test_a_typed_table_brings_the_table_cards_and_the_rulebook(shelf, write):
    write(f"kind: club\n{REPAIR}", "club.yaml")
    now = shelf.print_now()
    assert now["table-cards"].endswith("new or changed: Regulation Match") and "rulebook" in now
    assert all(shelf.holds("Bodged", name) for name in ("table-cards", "rulebook", "round-02"))
    assert "Patch & Rubber Cement" not in Pdf("out/rulebook.pdf")


@pytest.mark.parametrize("how", ["rename", "recruit", "formerly", "death"])
def test_a_change_to_a_team_brings_its_cards_and_its_dugout(shelf, club, how):
    if how == "rename":
        club.do("rename", "A", "Newts")
    elif how == "recruit":
        club.edit(teams=NAMED.replace("Dunmow", "{name: Newts, first_round: 1}"))
    elif how == "formerly":
        club.edit(teams=NAMED.replace("Ashby", "{name: Newts, formerly: Ashby}"))
    else:
        club.amend_for("A", 1, dead="Ashby")
    now = shelf.print_now()
    assert now["decks"].startswith("pages 1-2, 1 copy") and now["dugouts"].startswith("page 1, 1 copy")
    assert shelf.holds("Ellery" if how == "death" else "Newts", "decks")
    assert ("season" in now) is (how != "death")


def test_a_result_before_the_first_build_prints_nothing(club):
    club.play(1)
    shelf = Shelf(club)
    assert {"season", "round-02", "rulebook", "decks", "dugouts", "tokens"} <= set(shelf.print_now())
    assert shelf.copies_of("Regulation Match", "Reference") == 2


def test_a_postponed_match_is_printed_again_when_one_of_its_lancers_dies(club):
    shelf = Shelf(club.edit(teams=NAMED, carry_over="deaths"))
    shelf.print_now()
    for pair in club.pairs(1):
        club.do("result", *pair[1:], "postponed")
    shelf.print_now()
    club.play(2)
    club.amend_for("A", 2, dead="Ashby")
    assert shelf.print_now()["round-01"].startswith("page ")
    [sheet] = shelf.last["round-01"]
    assert "Ellery" in sheet and "Ashby" not in sheet


def test_a_scenario_whose_first_round_is_a_walkover_has_its_sheets_later(club):
    shelf = Shelf(club.edit(teams="[A, B, C]", scenarios="[regulation, friendly, friendly]"))
    shelf.print_now()
    club.play(1)
    [leaver] = set(next(each for each in club.pairs(2) if "-" not in each)[1:]) - set(club.pairs(3)[0][1:])
    club.edit(withdrawn=f"{{{leaver}: 1}}")
    assert "round-03" in shelf.print_now()
    assert shelf.copies_of("A Friendly", "Reference") == 1


def test_a_latecomers_cards_are_listed_by_every_build_until_a_result(shelf, club):
    club.edit(teams=NAMED.replace("D]", "D, Late]"))
    club.build("fixtures")
    club.do("build", "-o", "out")
    now = shelf.print_now()
    assert "Late" in now["decks"] and shelf.holds("Late", "decks")
    assert "season.pdf: 5 copies, one a team, on A4 paper, single-sided; new or changed" in club.do("build")


def test_another_pitch_needs_just_one_more_rulebook(shelf, club):
    club.edit(pitches=3)
    assert shelf.listed()["rulebook"] == "1 copy, on A4 paper, single-sided; there should be one a pitch"


def test_a_partial_build_says_what_it_leaves_out_and_forgets_nothing(club):
    said = club.build("rounds")
    assert "Also to print, but not in this build: season.pdf, rulebook.pdf, decks.pdf" in said
    club.play(1)
    assert {"season", "decks", "round-02"} <= set(Shelf(club).listed())


def test_each_pitch_has_a_scenarios_sheets(club):
    shelf = Shelf(club.edit(teams="[A, B, C, D, E, F]"))
    shelf.print_now()
    assert shelf.copies_of("Regulation Match", "Reference") == 3


def test_a_scenarios_own_tables_are_in_the_programme(club):
    rows = ", ".join(f"{{roll: {n}, result: Mishap {n}, text: Words.}}" for n in range(2, 13))
    club.edit(scenarios=f"[{{name: Ours, tables: {{weather: {{rows: [{rows}]}}}}}}]").build()
    assert "Mishap 12" in Pdf("out/season.pdf")


@pytest.mark.parametrize("release", ["1.1.0", "1.2.0"])
def test_a_stored_record_is_taken_as_printed_but_for_rounds_that_have_not_begun(run, release):
    shutil.copytree(ROOT / "tests" / "releases" / release / "files", ".", dirs_exist_ok=True)
    for _ in range(2):
        listed = run("build", "winter-league/league.yaml").output.partition("Print now:")[2].split()
        assert [word for word in listed if ".pdf" in word] == ["round-04.pdf:"]


def test_a_new_season_keeps_the_cards_that_are_cut_out(shelf, club, run):
    club.do("new-season", "next.yaml")
    listed = run("build", "next.yaml").output.partition("Print now:")[2]
    assert "season.pdf" in listed and "decks.pdf" not in listed


def test_the_record_has_no_need_of_the_output_folder(shelf):
    shutil.rmtree("out")
    assert pigtickler.build("league.yaml", "elsewhere") and list(shelf.listed()) == ["round-02"]
