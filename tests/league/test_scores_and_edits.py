"""An impossible score or a misspelt scorer crowns nobody, and no ordinary edit locks a league."""

import json
import shutil
from pathlib import Path

import pytest

import pigtickler
from organiser import Organiser
from paper import ROOT, Pdf
from pigtickler.storage import safe_saving

NAMED = "[{name: A, starters: [Ashby, Blythe, Corbet, Dunmow], substitutes: [Ellery, Frobisher, Gault, Hay]}, B, C, D]"


def severities(club):
    return [(each.severity, each.code) for each in pigtickler.check(club.file)]


class TestScores:
    @pytest.mark.parametrize(
        ("scenario", "severity"),
        [
            ("regulation", "error"),
            ("{name: X, special_rules: [{text: Ring the bell., changes: play}]}", "error"),
            ("{name: X, special_rules: [Ring the bell.]}", "warning"),
            ("{name: X, victory: {turns: 1}}", "warning"),
            ("{based_on: regulation, allow: [odd-score]}", None),
        ],
    )
    def test_a_score_above_the_target(self, club, scenario, severity):
        club.edit(scenarios=f"[{scenario}]").build("fixtures")
        club.amend(0, home_rumps="10", away_rumps="77")
        assert severities(club) == ([(severity, "odd-score")] if severity else [])

    def test_the_waiver_works_in_a_round_that_has_begun_and_is_on_no_sheet(self, club):
        first, second = (each[1:] for each in club.pairs(1))
        club.do("result", *first, "10-3")
        assert "allow: [odd-score]" in club.do("result", *second, "10-77", status=1)
        club.edit(scenarios="[{based_on: regulation, allow: [odd-score]}]").do("result", *second, "10-77")
        club.build("season,rounds")
        assert "waiver" not in Pdf("out/season.pdf") and club.codes() == []

    def test_one_that_the_record_has_is_only_a_warning(self, club):
        club.edit(scenarios="[{based_on: regulation, allow: [odd-score]}]").do("result", *club.pairs(1)[0][1:], "10-77")
        assert severities(club.edit(scenarios=None)) == [("warning", "odd-score")]

    def test_an_event_card_of_the_clubs_may_change_the_score(self, club):
        club.edit(deck="{extra_cards: [{title: Windfall, text: Score two., changes: score}]}")
        club.do("result", *club.pairs(1)[0][1:], "11-3")
        assert club.codes() == []

    @pytest.mark.parametrize("score", ["5:-2", "-2:5", "5--2", "−2–5"])
    def test_the_wagers_debts(self, club, score):
        club.edit(scenarios="wager").do("result", *club.pairs(1)[0][1:], score)
        assert {(row["for"], row["against"]) for row in club.ask("standings")} == {(5, -2), (-2, 5), (0, 0)}
        club.build("season,share")
        assert club.codes() == [] and "−2" in Pdf("out/season.pdf")

    def test_a_debt_in_a_single_column_reads_back(self, club):
        Path("results.csv").write_text("round,home,away,score\n")
        club.edit(scenarios="wager").do("result", *club.pairs(1)[0][1:], "-2:-1")
        assert sorted(row["for"] for row in club.ask("standings")) == [-2, -1, 0, 0]

    def test_a_debt_is_refused_where_no_rule_takes_rumps_away(self, club):
        assert "no rule of Regulation Match takes any away" in club.do(
            "result", *club.pairs(1)[0][1:], "5:-2", status=1
        )


class TestScorers:
    def test_a_near_miss_is_an_error_and_a_guest_is_added_as_a_recruit(self, club):
        club.edit(teams=NAMED).play(1)
        club.amend_for("A", 1, scorers="Ashbi 8")
        assert severities(club) == [("error", "unknown-lancer")]
        club.edit(teams=NAMED.replace("Hay]", "Hay, {name: Ashbi, first_round: 1}]"))
        assert {severity for severity, _ in severities(club)} == {"warning"}
        assert club.ask("lancers")[0]["lancer"] == "Ashbi"

    def test_a_stored_record_keeps_its_slip_but_allows_no_new_one(self, run):
        shutil.copytree(ROOT / "tests" / "releases" / "1.1.0" / "files" / "campaign", ".", dirs_exist_ok=True)
        club = Organiser(run, "league.yaml")
        scorer = club.ask("lancers")[0]
        club.amend_for(scorer["team"], 1, scorers=f"{scorer['lancer']}e 2")
        club.build("fixtures")
        assert ("warning", "unknown-lancer") in severities(club)
        [match] = [each for each in club.ask("fixtures") if each["round"] == 2]
        club.do("result", match["home"], match["away"], "5-4", "--round", 2)
        club.amend_for(scorer["team"], 2, scorers=f"{scorer['lancer']}e 2")
        assert ("error", "unknown-lancer") in severities(club)


class TestPrizes:
    @pytest.mark.parametrize("schedule", ["round-robin", "swiss"])
    def test_three_teams_get_certificates(self, club, schedule):
        club.edit(schedule=schedule, rounds=3 if schedule == "swiss" else None).play(1, 2, 3)
        club.build("certificates")
        assert Pdf("out/certificates.pdf").bookmarks == ["Champions: A", "Runners-up: B", "Third Place: C"]

    def test_they_wait_for_the_third_place_match(self, club):
        club.edit(schedule="knockout", third_place="true").play(1)
        club.do("result", "A", "B", "10-1")
        assert "The certificates are waiting for the result of C v D (Third place)." in club.do("build", "-o", "out")
        assert not Path("out/certificates.pdf").exists()
        club.do("result", "C", "D", "10-1")
        assert "certificates.pdf: 1 copy" in club.do("build", "-o", "out")

    def test_the_programme_teaches_only_what_holds_all_season(self, club):
        club.edit(scenarios="[regulation, friendly, last-train]").build()
        page = Pdf("out/season.pdf").texts[1]
        assert "First to 10" not in page and "scenario says how it is won" in page and "In some scenarios" in page


class TestTeamsThatChange:
    def test_a_starter_can_be_swapped_for_a_recruit(self, club):
        club.edit(teams=NAMED).play(1)
        club.edit(teams=NAMED.replace("Dunmow", "{name: Newman, first_round: 3}")).play(2)
        assert club.codes() == []
        club.play(3)

    def test_a_former_name_is_free_once_no_row_uses_it(self, club):
        club.edit(start="2027-01-05").play(1)
        club.build("share")
        uids = sorted(line for line in Path("out/fixtures.ics").read_text().splitlines() if line.startswith("UID"))
        points = club.points()
        club.do("rename", "A", "X")
        club.do("rename", "B", "A")
        club.build("share")
        assert club.points() == {{"A": "X", "B": "A"}.get(team, team): each for team, each in points.items()}
        assert (
            sorted(line for line in Path("out/fixtures.ics").read_text().splitlines() if line.startswith("UID")) == uids
        )
        club.play(2, 3)

    def test_until_then_the_renaming_is_refused_and_its_fix_works(self, club):
        club.play(1)
        club.edit(teams="[X, B, C, D]", renamed="{X: A}").build()
        before = {path: path.read_bytes() for path in Path().glob("*.*")}
        assert "first change A to X in every row" in club.do("rename", "B", "A", status=1)
        assert {path: path.read_bytes() for path in Path().glob("*.*")} == before
        club.write_rows([{key: "X" if cell == "A" else cell for key, cell in row.items()} for row in club.rows()])
        club.do("rename", "B", "A")
        assert club.codes() == [] and set(club.points()) == set("XACD")

    @pytest.mark.parametrize(
        ("teams", "renamed"),
        [("[X, A, C, D]", "{A: B}"), ("[X, A, C, D]", "{X: A, A: B}"), ("[X, B, C, D, A]", "{X: A}")],
    )
    def test_a_free_name_can_be_taken_by_hand(self, club, teams, renamed):
        club.play(1)
        points = club.points()["A"]
        club.do("rename", "A", "X")
        for _ in range(2):
            club.edit(teams=teams, renamed=renamed).build("season,share")
            assert club.points()["X"] == points and club.codes() == []
        club.play(2)

    @pytest.mark.parametrize("renamed", [None, "{X: A}", "{A: X}", "{X: A, A: X}"])
    @pytest.mark.parametrize("by_command", [False, True])
    def test_a_mistaken_renaming_is_renamed_back(self, club, renamed, by_command):
        club.play(1)
        points = club.points()
        club.do("rename", "A", "X") if by_command else club.edit(teams="[X, B, C, D]", renamed="{X: A}").build()
        for _ in range(2):
            club.edit(teams="[A, B, C, D]", renamed=renamed).build()
            assert club.points() == points and club.codes() == []
        club.do("rename", "A", "Y")
        club.do("rename", "Y", "A")
        assert club.points() == points

    @pytest.mark.parametrize("apart", ["[A, D]", "[[A, D]]", "A, D", "['A, D']"])
    def test_a_name_with_a_comma_is_one_name(self, club, apart):
        club.edit(schedule="knockout", keep_apart=apart).build()
        for old, new in (("A", "Ash, Oak"), ("D", "Elm, Fir"), ("Ash, Oak", "Yew")):
            club.do("rename", old, new)
            assert club.codes() == []
        assert all({each["home"], each["away"]} != {"Yew", "Elm, Fir"} for each in club.ask("fixtures"))

    @pytest.mark.parametrize("saved", range(3))
    def test_the_next_command_finishes_a_renaming_that_was_killed(self, club, monkeypatch, saved):
        club.play(1)
        points, usual, calls = club.points()["A"], safe_saving._save_or_delete, iter(range(9))

        def killed(path, data):
            if next(calls) == saved:
                raise SystemExit(137)
            usual(path, data)

        with monkeypatch.context() as patch:
            patch.setattr(safe_saving, "_save_or_delete", killed)
            club.do("rename", "A", "Newts", status=137)
        assert club.points()["Newts"] == points
        assert "Newts" in Path("results.csv").read_text() and not list(Path().glob(".*"))

    def test_a_journal_cannot_write_a_file_that_has_changed_or_has_nothing_waiting(self, club):
        Path("notes.txt").write_text("mine")
        Path(".notes.txt.waiting").write_text("theirs")
        Path(".club.yaml.journal").write_text(json.dumps({"notes.txt": "stale", "other.txt": ""}))
        assert club.codes() == [] and Path("notes.txt").read_text() == "mine" and not Path("other.txt").exists()

    @pytest.mark.parametrize(
        ("apart", "codes"),
        [("[T1, T5]", []), ("[[T1, T2], [T1, T4], [T1, T5]]", []), ("[T1, T2, T3]", ["not-kept-apart"])],
    )
    def test_teams_are_kept_apart_where_they_can_be(self, club, apart, codes):
        assert club.edit(teams="[T1, T2, T3, T4, T5]", schedule="knockout", keep_apart=apart).codes() == codes

    def test_a_round_robin_keeps_nobody_apart(self, club):
        assert club.edit(keep_apart="[A, B]").codes() == ["not-kept-apart"]

    def test_nobody_joins_a_swiss_after_its_last_round(self, club):
        club.edit(schedule="swiss", rounds=2).play(1)
        club.build("rounds")
        assert "add a round with rounds: 3" in club.edit(teams="[A, B, C, D, E]").do("check", status=1)
        assert "warning" in club.edit(joined="{E: 3}").do("check")
        club.edit(joined=None)
        assert club.edit(rounds=3).codes() == []


def test_a_new_swiss_lasts_until_its_last_team_has_joined(club):
    club.edit(teams="[A, B, C, D, E]", schedule="swiss", joined="{E: 3}").play(1, 2)
    assert club.codes() == [] and any("E" in each for each in club.pairs(3))
