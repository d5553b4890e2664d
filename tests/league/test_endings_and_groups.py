"""Who is crowned, what breaks a tie, and the formats that organisers ask for."""

import re
from pathlib import Path

import pytest

import pigtickler
from league.test_calendars import events
from paper import Pdf, assert_keeps_the_promises

EIGHT = "[A, B, C, D, E, F, G, H]"


def enter(club, *results):
    """Each is a round, two teams and a score, as in 1AB 10-4."""
    for each in results:
        club.do("result", each[1], each[2], each[4:], "--round", each[0])


class TestEndings:
    def test_a_manual_league_waits_for_its_rounds(self, club):
        enter(club.edit(schedule="manual"), "1AB 10-4", "1CD 10-9")
        assert ("Champions" in club.do("standings"), "add rounds: 1" in club.build()) == (False, True)
        assert "Champions" not in club.edit(rounds=2).do("standings")
        assert "Champions: A" in club.edit(rounds=1).do("standings")

    def test_the_champion_is_the_highest_team_that_finished(self, club):
        enter(club, "1AD 10-0", "1BC 10-9", "2AC 10-0", "2BD 9-10", "3CD 10-9")
        assert club.edit(withdrawn="{A: 2}").ask("standings")[0]["team"] in "AB"
        assert "Champions: B" in club.edit(deductions="{B: 1}").do("standings")

    def test_joint_champions(self, club):
        enter(club.edit(teams="[A, B]", points="{draw: 1}"), "1AB 5-5")
        assert "Joint champions: A and B" in club.build("season,certificates,share")
        assert Pdf("out/certificates.pdf").bookmarks == ["Joint champions: A", "Joint champions: B"]
        assert "no golden rump is played" in Pdf("out/season.pdf")

    def test_a_postponed_match_against_a_withdrawn_team_is_a_walkover(self, club):
        enter(club.edit(teams="[A, B, C]"), "1BC postponed", "2AC 10-0", "3AB 10-0")
        assert "Champions: A" in club.edit(withdrawn="{C: 2}").do("standings")
        assert club.points() == {"A": 6, "B": 3, "C": 0}

    def test_a_swiss_league_with_nobody_left_to_pair_ends(self, club):
        club.edit(schedule="swiss", rounds=3).play(1)
        assert "Champions: C" in club.edit(withdrawn="{A: 1, B: 1, D: 1}").do("standings")

    def test_a_knock_out_cannot_strike_matches_out(self, club):
        assert club.edit(schedule="knockout", withdrawn="{A: 0}", walkovers="void").codes() == ["bad-value"]

    @pytest.mark.parametrize("schedule", ["round-robin", "knockout"])
    def test_a_withdrawn_team_has_no_bye_and_no_next_season(self, club, schedule):
        club.edit(teams="[A, B, C, D, E]", schedule=schedule, withdrawn="{A: 0}", keep_apart="[A, B, E]")
        assert "1A-" not in club.pairs()
        club.do("new-season", "next.yaml")
        assert [row["team"] for row in pigtickler.standings("next.yaml")] == list("BCDE")


class TestTiebreaks:
    def test_head_to_head_waits_until_all_have_met_and_the_caption_names_the_decider(self, club):
        enter(club.edit(schedule="manual", teams=EIGHT), "1AB 10-9", "2BD 10-0", "1CE 10-6", "2AF 0-10", "3FE 10-0")
        lines = club.do("standings").splitlines()
        assert [row["team"] for row in club.ask("standings")[1:4]] == ["B", "C", "A"]
        assert ["ahead on rump difference" in line for line in lines if {"A", "B", "C"} & set(line.split())] == [
            True,
            True,
            False,
        ]

    def test_buchholz_counts_a_bye_as_the_teams_own_points(self, club):
        club.edit(teams="[A, B, C]", schedule="swiss", tiebreaks="[buchholz]").play(1)
        assert [(row["team"], row["rank"]) for row in club.ask("standings")] == [("C", 1), ("A", 2), ("B", 3)]


class TestGroups:
    def groups(self, club):
        table = club.ask("standings")
        return {
            name: "".join(sorted(row["team"] for row in table if row["group"] == name))
            for name in {row["group"] for row in table}
        }

    def test_a_count_deals_in_snake_order_and_a_result_settles_it(self, club):
        assert self.groups(club.edit(teams=EIGHT, groups=2)) == {"A": "ADEH", "B": "BCFG"}
        assert self.groups(club.edit(keep_apart="[[A, D]]")) == {"A": "ACEH", "B": "BDFG"}
        assert self.groups(club.edit(keep_apart="\n- A, D")) == {"A": "ACEH", "B": "BDFG"}
        club.play(1)
        assert self.groups(club.edit(teams="[H, G, F, N, E, D, C, B, A]")) == {"A": "ACEHN", "B": "BDFG"}
        assert all(club.edit(groups=changed).codes() == ["stage-played"] for changed in (4, None))

    def test_only_a_letter_or_a_number_is_given_the_word_group(self, club):
        table = club.edit(teams="[A, B, C, D, E, F]", groups="{X: [A, B], 12: [C, D], NW: [E, F]}").do("standings")
        assert ["Group X" in table, "Group 12" in table, "NW" in table, "Group NW" in table] == [True] * 3 + [False]

    def test_with_the_record_lost_the_rows_give_the_groups(self, club):
        club.edit(teams="[A, B, C, D, E, F]", groups=2).play(1)
        before = set(self.groups(club).values())
        Path("club.record.yaml").unlink()
        assert set(self.groups(club.edit(teams="[B, A, C, D, E, F]")).values()) == before
        assert set(club.codes()) == {"record-rebuilt"}

    @pytest.mark.parametrize(("groups", "playoffs"), [(2, 4), (2, 8), (4, 8), (4, 4)])
    def test_two_of_a_group_meet_as_late_as_can_be(self, club, groups, playoffs):
        club.edit(teams=EIGHT, groups=groups, playoffs=playoffs).build()
        club.write_rows([row | {"home_rumps": 10, "away_rumps": n % 9} for n, row in enumerate(club.rows())])
        table = {row["team"]: row for row in club.ask("standings")}
        ties = [(table[each["home"]], table[each["away"]]) for each in club.ask("fixtures") if not each["group"]]
        assert {row["rank"] for tie in ties for row in tie} == set(range(1, playoffs // groups + 1))
        assert all(home["group"] != away["group"] for home, away in ties)
        top_two = [
            (row["group"], index < len(ties) / 2) for index, tie in enumerate(ties) for row in tie if row["rank"] < 3
        ]
        assert len(set(top_two)) == len(top_two)

    @pytest.mark.parametrize(
        "keys",
        [
            {"groups": 3}, {"groups": 2, "schedule": "swiss"}, {"groups": "{X: [A, B], Y: [B, C, D]}"},
            {"groups": "{X: [A, B, C]}"}, {"groups": "{X: [A, B], Y: [C, D]}", "keep_apart": "[A, B]"},
            {"third_place": "true", "playoffs": 2}, {"round_scenarios": "{final: pairs}"},
            {"round_scenarios": "{9: pairs}"}, {"round_scenarios": "{last: pairs}"},
        ],
    )  # fmt: skip
    def test_what_cannot_be_played_is_refused(self, club, keys):
        assert club.edit(**keys).codes() == ["bad-value"]

    def test_a_day_with_groups_from_first_match_to_certificates(self, club):
        club.edit(teams="[A, B, C, D, E, F, G]", groups="{North: [A, B, C, D], South: [E, F, G]}", playoffs=4)
        club.edit(third_place="true", round_scenarios="{2: friendly, Final: cup-final}", start="2027-03-06", pitches=1)
        club.edit(notes='"## Lateness\\n- <b>Ten</b> **minutes**\\n![x](http://a.example/x.png)"').play(1, 2, 3, 4, 5)
        assert [(each["stage"], each["home"], each["away"]) for each in club.ask("fixtures")[-4:]] == [
            ("semi-final", "A", "F"), ("semi-final", "E", "B"), ("third-place", "E", "F"), ("final", "A", "B"),
        ]  # fmt: skip
        scenarios = {each["round"]: each["scenario"] for each in club.ask("fixtures")}
        assert (scenarios[1], scenarios[2] != scenarios[1], scenarios[5]) == ("Regulation Match", True, "The Cup Final")
        club.build("season,certificates,share")
        assert Pdf("out/certificates.pdf").bookmarks == ["Champions: A", "Runners-up: B", "Third Place: E"]
        programme, page = Pdf("out/season.pdf"), Path("out/index.html").read_text(encoding="utf-8")
        assert "Wall chart · North · South" in programme.bookmarks
        assert_keeps_the_promises("out/season.pdf")
        assert "<b>Ten</b> minutes" in programme and "## Lateness" not in programme
        assert all(words in page for words in ("<h2>South", "Third place", "&lt;b&gt;Ten", "<strong>minutes"))
        assert "<img" not in page
        assert sum("Third place" in each.description.value for each in events().values()) == 1


class TestKeepingApart:
    def test_in_a_knock_out_they_are_in_different_halves_and_third_is_ranked(self, club):
        club.edit(teams=EIGHT, schedule="knockout", keep_apart="[[A, D], [B, G]]", third_place="true").play(1, 2, 3)
        first = club.pairs(1)
        assert all(len(set(pair) & set("".join(first[:2]))) == 1 for pair in ("AD", "BG"))
        assert [row["rank"] for row in club.ask("standings")] == [1, 2, 3, 4, 5, 5, 5, 5]

    def test_swiss_pairs_them_only_to_avoid_a_rematch(self, club):
        club.edit(schedule="swiss", rounds=3, keep_apart="[[A, B]]").play(1, 2)
        assert [each[0] for each in club.pairs() if {"A", "B"} <= set(each)] == ["3"]


class TestWhatTheOrganiserIsTold:
    def print_list(self, club):
        return re.findall(r"(\S+)\.pdf: ", club.build("").partition("Print now:")[2])

    def test_a_match_that_is_moved_to_a_later_day_waits_its_turn(self, club):
        club.edit(teams="[A, B, C, D]", start="2027-01-05", print="{kit: short}").build()
        club.amend(0, date="2027-02-20")
        club.amend(1, home_rumps=10, away_rumps=2)
        assert "round-02" in self.print_list(club)

    def test_a_latecomer_needs_cards_and_a_redraw_what_it_spoils(self, club):
        club.edit(teams="[A, B, C, D]", print="{kit: short}").build("")
        club.play(1)
        assert "decks" in self.print_list(club.edit(teams="[A, B, C, D, N]", joined="{N: 2}"))
        club.do("build", "--round", 3, "-o", "out")
        club.play(2)
        assert self.print_list(club) == []
        assert "Redrawn" in club.do("redraw")
        assert "round-03" in self.print_list(club)

    def test_who_misses_the_play_offs_on_the_order_of_entry(self, club):
        club.edit(teams="[A, B, C]", playoffs=2)
        club.do("result", "A", "B", "10-5")
        club.do("result", "B", "C", "10-5")
        assert "level on every tie-break: C." in club.do("result", "C", "A", "10-5")

    def test_a_match_is_conceded_in_the_words_of_the_slip(self, club):
        assert "conceded by B" in club.edit(teams="[A, B]").do("result", "A", "B", "away concedes")
        assert club.points()["A"] == 3
