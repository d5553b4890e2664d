from collections import Counter
from datetime import datetime
from pathlib import Path

import pytest
from PIL import Image

from league.test_calendars import events
from paper import Pdf, assert_keeps_the_promises

LONG = "The Duke of Wellington's Own Worshipful Mounted Wheelwrights and Mummers No. "
NAMED = (
    "[{name: A, starters: [Ashby, Blythe], substitutes: [Corbet, Dunmow, {name: Sayle, first_round: 3}]},"
    " {name: B, starters: ['Ingram, Jr', Jessop], substitutes: [Kemble, Lacey]}]"
)


class TestCalendar:
    def test_breaks(self, club):
        club.edit(start="15 December 2026", skip_dates="[20 December 2026 to 3 January 2027, 2027-01-12]")
        assert ([each["date"] for each in club.ask("fixtures")[::2]], club.codes()) == (
            ["2026-12-15", "2027-01-05", "2027-01-19"],
            [],
        )

    @pytest.mark.parametrize("idle", ["25 December 2026", "2026-12-16 to 2026-12-21", "2026-12-08", "2027-01-05"])
    def test_a_break_in_which_no_round_would_fall(self, club, idle):
        assert club.edit(start="15 December 2026", skip_dates=f"[{idle}]").codes() == ["idle-skip-date"]

    def test_times_start_afresh_each_night_and_late_sittings_are_shared(self, club):
        fixtures = club.edit(teams="[A, B, C, D, E, F]", pitches=2, times="[7.30pm, '21:00']").ask("fixtures")
        assert [(each["pitch"], each["sitting"], each["time"]) for each in fixtures] == [
            (1, 1, "19:30"),
            (2, 1, "19:30"),
            (1, 2, "21:00"),
        ] * 5
        late = Counter(team for each in fixtures if each["sitting"] == 2 for team in (each["home"], each["away"]))
        assert set(late.values()) == {1, 2}
        assert club.edit(times="['19:30']").codes() == ["too-few-times"]

    def test_a_row_moves_its_match_on_every_sheet_and_keeps_its_uid(self, club):
        club.edit(start="2027-01-05", times="['19:30']", venue="Hall; east, wing").build("season,share")
        club.play(1)
        before = events()
        club.amend(2, date="14 January 2027", time="8pm", pitch="Pitch 3")
        assert "Row 4 of results.csv moves C v A to 14 January 2027 · Pitch 3, 20:00" in club.build(
            "season,rounds,share"
        )
        assert all(
            words in Pdf(f"out/{name}.pdf")
            for words in ("14 January 2027", "Pitch 3, 20:00")
            for name in ("season", "round-02")
        )
        assert "Pitch 3, 20:00" in Path("out/index.html").read_text(encoding="utf-8")
        [moved] = [event for uid, event in events().items() if event.dtstart.value != before[uid].dtstart.value]
        assert (moved.dtstart.value, moved.location.value) == (
            datetime(2027, 1, 14, 20),
            "Hall; east, wing, Pitch 3",
        )
        assert (moved.sequence.value, moved.uid.value in events("out/calendars/c.ics")) == ("1", True)

    def test_a_move_on_to_a_pitch_that_is_taken(self, club):
        club.build()
        club.amend(0, pitch=2)
        assert club.codes() == ["double-booking"]

    def test_a_move_to_a_time_when_a_team_is_playing(self, club):
        club.edit(start="2027-01-05", times="['19:30']", pitches=3).build()
        club.amend(0, date="2027-01-12", pitch=3)
        assert club.codes() == ["double-booking"] * 2
        assert "another date or time" in club.do("check")

    def test_uids_outlast_a_renaming_and_a_redraw(self, club):
        club.edit(start="2027-01-05").play(1)
        club.edit(teams="[A, B, C, D, N]").build("share")
        before = events()
        club.edit(teams="[Z, B, C, D, N]", title="Renamed", renamed="{Z: A}").do("redraw")
        club.build("share")
        assert (events().keys(), len(before)) == (before.keys(), 10)

    def test_names_are_only_text_and_give_safe_file_names(self, club):
        club.edit(teams='["../<script>x", "script x", CON, "?"]', start="2027-01-05", title='"<b>&"').build("share")
        assert sorted(path.name for path in Path("out/calendars").iterdir()) == [
            "con-2.ics",
            "script-x-2.ics",
            "script-x.ics",
            "team.ics",
        ]
        page = Path("out/index.html").read_text(encoding="utf-8")
        assert (
            "<script" in page,
            "<b>" in page,
            "&lt;script&gt;x" in page,
            "http" in page.replace("http-equiv", ""),
        ) == (False, False, True, False)
        with Image.open("out/standings.png") as picture:
            assert picture.width == 1080


class TestKnockout:
    @pytest.fixture
    def day(self, club):
        times = "['10:00', '11:00', '12:00', '14:30', '16:00']"
        return club.edit(
            teams=list("ABCDEFGHIJ"), schedule="knockout", start="2027-03-06", days_between=0, pitches=3, times=times
        )

    def test_a_ten_team_day(self, day):
        assert sorted(day.pairs(1)) == ["1A-", "1B-", "1C-", "1D-", "1E-", "1F-", "1GJ", "1HI"]
        day.build("season,rounds")
        assert "14:30" in Pdf("out/season.pdf")
        poster = Pdf("out/round-01.pdf").letters(0)
        assert min(letter.size for letter in poster if letter.char == "J") >= 30
        day.play(1)
        day.edit(teams=list("JIHGFEDCBA")).play(2, 3, 4)
        assert [each["time"] for each in day.ask("fixtures") if each["pitch"]] == ["10:00"] * 2 + ["11:00"] * 3 + [
            "12:00",
            "14:30",
            "14:30",
            "16:00",
        ]
        assert [(row["rank"], row["team"]) for row in day.ask("standings")[:2]] == [(1, "A"), (2, "B")]
        assert "Champions: A" in day.do("build", "-o", "out")
        assert Pdf("out/certificates.pdf").bookmarks == ["Champions: A", "Runners-up: B"]

    @pytest.mark.parametrize(("teams", "prefix"), [(2, "T"), (3, "T"), (13, LONG), (40, "Team ")])
    def test_any_number_of_teams_is_drawn_whole(self, club, teams, prefix):
        club.edit(teams=[f"{prefix}{n}" for n in range(teams)], schedule="knockout", print="{paper: letter}").build(
            "season,round-01"
        )
        for name in ("season", "round-01"):
            assert_keeps_the_promises(f"out/{name}.pdf")
        assert sum(pair.endswith("-") for pair in club.pairs(1)) == 2 ** (teams - 1).bit_length() - teams


class TestLancers:
    @pytest.fixture
    def campaign(self, club):
        club.edit(
            teams=NAMED,
            schedule="series",
            scenarios="[regulation, {name: Tea}, regulation]",
            carry_over="[deaths, damage]",
        )
        club.do("result", "A", "B", "10-3")
        club.amend(
            0,
            home_scorers="ashby 6; 2 x4",
            away_scorers="Ingram, Jr 2, Jessop",
            home_dead="Blythe",
            home_damage="Corbet 2",
        )
        return club

    def test_scorers_and_the_fallen(self, campaign):
        assert [tuple(row.values()) for row in campaign.ask("lancers")] == [
            ("Ashby", "A", 6, False), ("Blythe", "A", 4, True),
            ("Ingram, Jr", "B", 2, False), ("Jessop", "B", 1, False),
        ]  # fmt: skip
        campaign.play(2, 3)
        campaign.build("season,certificates,share")
        assert all(
            words in Pdf("out/season.pdf") for words in ("Top scorers", "6 rumps", "Roll of honour", "fell in Round 1")
        )
        assert Pdf("out/certificates.pdf").bookmarks[-1] == "Top Scorer: Ashby"
        assert "Roll of honour" in Path("out/index.html").read_text(encoding="utf-8")
        assert_keeps_the_promises("out/certificates.pdf")

    @pytest.mark.parametrize(
        ("cell", "code"),
        [("Ingram", "unknown-lancer"), ("Ashby 11", "too-many-scorers")],
    )
    def test_a_doubtful_scorer_is_a_warning_at_its_cell(self, campaign, cell, code):
        campaign.amend(0, home_scorers=cell)
        column = list(campaign.rows()[0]).index("home_scorers") + 1
        assert f"results.csv:2:{column}: warning[{code}]" in campaign.do("check")

    def test_each_round_shows_the_team_as_it_then_is(self, campaign):
        assert "warning[too-few-substitutes]: For round 2" in campaign.build("rounds,decks,dugouts")
        campaign.do("build", "--round", 1, "-o", "out")
        first, second, third = (Pdf(f"out/round-0{number}.pdf") for number in (1, 2, 3))
        assert [("Blythe" in each, "Sayle" in each) for each in (first, second, third)] == [
            (True, False),
            (False, False),
            (False, False),
        ]
        assert ["Sayle" in text for text in Pdf("out/dugouts.pdf").texts[:2]] == [False, True]
        assert "Blythe" not in Pdf("out/dugouts.pdf")
        assert "1 Ashby · 3 Corbet" in second
        assert ["Start Corbet of A on 2" in each for each in (first, second, third)] == [False, False, True]
        assert ("Damage at the end" in first, "Corbet" in Pdf("out/decks.pdf")) == (True, True)

    def test_the_dead_do_not_score(self, campaign):
        campaign.amend(1, home_rumps=3, away_rumps=10, away_scorers="Blythe")
        assert "Blythe died in round 1" in campaign.do("check", status=1)

    def test_a_team_with_nobody_left_still_prints(self, campaign):
        campaign.amend(0, away_dead="1, 2, 3, 4")
        assert "warning[no-starters]" in campaign.do("build", "-o", "out")
        assert_keeps_the_promises("out/round-02.pdf")


def test_teams_from_a_sign_up_sheet(club, write):
    write("Sign-up\n\nTeam;Name\n" + "".join(f"{team};{team}{n}\n" for n in range(4) for team in "BAC"), "all.csv")
    club.edit(teams="all.csv", notes="Bring a pencil.", logo="logo.png")
    Image.new("RGB", (9, 7), "red").save("logo.png")
    assert (list(club.points()), club.codes()) == (["B", "A", "C"], [])
    club.build()
    season = Pdf("out/season.pdf")
    assert all(words in season for words in ("Starters: 1 C0, 2 C1", "Bring a pencil.", "Round 1 v C", "Round 1 bye"))
    assert season.picture_sizes() == [(9, 7)]
