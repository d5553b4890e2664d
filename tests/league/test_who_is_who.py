"""A team, a lancer and a round stay what they were. A change is stated, or it is refused."""

import shutil
from pathlib import Path

import pytest

import pigtickler
from league.test_calendars import events
from paper import Pdf

RECORD = Path("club.record.yaml")


def squad(name, *lancers):
    return f"{{name: {name}, starters: [{', '.join(lancers[:-2])}], substitutes: [{', '.join(lancers[-2:])}]}}"


def files():
    return {path: path.read_bytes() for path in Path().glob("*.*")}


class TestTeams:
    @pytest.mark.parametrize("teams", ["[Z, B, C, D]", "[B, C, D, Z]", "[Y, Z, B, C, D]"])
    def test_a_new_name_for_a_team_with_a_result_has_to_be_explained(self, club, teams):
        club.play(1)
        said = club.edit(teams=teams).do("check", status=1)
        assert set(club.codes()) <= {"renamed-or-new", "team-removed"}
        assert all(line in said for line in ("renamed: {Z: A}", "replaces: {Z: A}", "joined: {Z: N}"))

    @pytest.mark.parametrize("key", [{"renamed": "{Z: A}"}, {"replaces": "{Z: A}"}, {"joined": "{Z: 2}"}])
    def test_each_line_means_what_it_says(self, club, key):
        club.play(1)
        club.edit(teams="[B, Z, C, D]", walkovers="at-once", **key).build()
        table = {row["team"]: (row["won"], row["for"]) for row in club.ask("standings")}
        assert (table["Z"][1], "A" in table) == ((10, False) if "renamed" in key else (0, True))

    def test_a_renaming_in_the_record_stands_and_its_old_name_is_not_free(self, club):
        club.play(1)
        club.edit(teams="[Z, B, C, D]", renamed="{Z: A}").build()
        assert club.edit(renamed=None).points()["Z"] == 3
        assert club.edit(teams="[Z, B, C, D, A]").codes() == ["renamed-or-new"]

    def test_renamings_follow_one_another_with_no_record(self, club):
        club.play(1)
        RECORD.unlink()
        assert club.edit(teams="[Y, B, C, D]", renamed="{Y: Z, Z: A}").points()["Y"] == 3

    @pytest.mark.parametrize("keys", [{}, {"replaces": "{N: D}"}, {"schedule": "swiss"}])
    def test_a_latecomer_with_no_result_leaves_no_trace(self, club, keys):
        club.edit(**keys | {"replaces": None}).play(1)
        before = club.pairs(), club.points()
        club.edit(teams="[A, B, C, D, N]", **keys).build()
        club.do("update")
        club.edit(teams="[A, B, C, D]", replaces=None).build()
        club.do("update")
        assert (club.points(), club.codes(), "N" in "".join(club.pairs())) == (before[1], [], False)
        assert "schedule" in keys or club.pairs() == before[0]

    @pytest.mark.parametrize("by_command", [False, True])
    def test_a_team_that_shares_a_roster_keeps_its_own_lancers(self, club, write, by_command):
        write("team,name\n" + "".join(f"{team},{team}{n}\n" for team in "AB" for n in "wxyz"), "all.csv")
        club.edit(teams="[{name: A, roster: all.csv}, {name: B, roster: all.csv}]").play(1)
        if by_command:
            club.do("rename", "A", "Z")
        else:
            club.edit(teams="[{name: Z, roster: all.csv}, {name: B, roster: all.csv}]", renamed="{Z: A}")
        club.build()
        programme = Pdf("out/season.pdf")
        assert programme.count("1 Aw, 2 Ax") == programme.count("Bw") == 1
        assert ("Z,Aw" in Path("all.csv").read_text(), club.points()["Z"]) == (by_command, 3)


class TestLancers:
    B = squad("B", "Hay", "Ingram", "Jessop", "Kemble", "Lacey")

    @pytest.fixture
    def campaign(self, club):
        club.edit(schedule="series", rounds=3, carry_over="[deaths]")
        self.listing(club, "Ashby", "Blythe", "Corbet", "Dunmow", "Ellery").build()
        club.amend(0, home_rumps=10, away_rumps=2, home_scorers="1 7, Blythe 3", home_dead="Blythe")
        club.build()
        return club

    def listing(self, club, *lancers):
        return club.edit(teams=f"[{squad('A', *lancers)}, {self.B}]")

    def careers(self, club):
        return [(each["lancer"], each["rumps"], each["dead"]) for each in club.ask("lancers")]

    @pytest.mark.parametrize("lancers", ["Ellery Dunmow Corbet Blythe Ashby", "Corbet Ashby Dunmow Ellery"])
    def test_he_keeps_his_number_and_history_however_the_list_changes(self, campaign, lancers):
        self.listing(campaign, *lancers.split()).build("rounds,dugouts")
        assert self.careers(campaign) == [("Ashby", 7, False), ("Blythe", 3, True)]
        assert ("Blythe" in Pdf("out/round-02.pdf"), "1 Ashby" in Pdf("out/dugouts.pdf")) == (False, True)

    @pytest.mark.parametrize(
        ("second", "dead"), [("{name: Bly, formerly: Blythe}", "Bly"), ("{name: Bly, first_round: 2}", "Blythe")]
    )
    def test_a_new_name_is_a_renaming_or_a_recruit(self, campaign, second, dead):
        assert "renamed-or-new" in self.listing(campaign, "Ashby", "Bly", "Corbet", "Dunmow", "Ellery").codes()
        self.listing(campaign, "Ashby", second, "Corbet", "Dunmow", "Ellery").build()
        self.listing(campaign, "Ashby", "Bly", "Corbet", "Dunmow", "Ellery")
        assert self.careers(campaign) == [("Ashby", 7, False), (dead, 3, True)]

    def test_a_name_that_ends_in_x_keeps_it(self, campaign):
        campaign.amend(0, home_scorers="Alex 4, Ale x2, Max 3", home_dead="")
        assert self.careers(self.listing(campaign, "Max", "Alex", "Ale", "Dunmow", "Ellery")) == [
            ("Alex", 4, False), ("Max", 3, False), ("Ale", 2, False),
        ]  # fmt: skip

    def test_a_number_that_the_results_use_cannot_be_changed(self, campaign):
        self.listing(campaign, "{name: Ashby, number: 9}", "Blythe", "{name: Corbet, number: 1}", "Dunmow", "Ellery")
        assert "has Ashby as number 1" in campaign.do("check", status=1)

    def test_the_command_renames_him_everywhere(self, campaign):
        campaign.do("rename", "blythe", "Bly Minor", "--in", "A")
        assert (campaign.rows()[0]["home_dead"], "Blythe" in Path("club.yaml").read_text()) == ("Bly Minor", False)
        assert self.careers(campaign) == [("Ashby", 7, False), ("Bly Minor", 3, True)]

    @pytest.mark.parametrize("is_dated", [False, True])
    def test_deaths_follow_the_order_of_play(self, campaign, is_dated):
        campaign.amend(1, outcome="postponed")
        campaign.amend(2, home_rumps=10, away_rumps=0, home_dead="Ashby", home_scorers="Corbet")
        campaign.edit(start="2027-01-05").do("build", "--round", 2, "-o", "out")
        assert ("Ashby" in Pdf("out/round-02.pdf"), "Corbet" in Pdf("out/round-02.pdf")) == (False, True)
        campaign.amend(1, outcome="", home_rumps=10, away_rumps=0, away_dead="Corbet", date="1 March 2027" * is_dated)
        if is_dated:
            RECORD.unlink()
        assert "unknown-lancer" not in campaign.codes()
        campaign.amend(1, away_dead="Ashby")
        assert "Ashby died in round 3, and did not play in round 2" in campaign.do("check", status=1)


class TestTheRenameCommand:
    def test_every_file_and_key_follows(self, club, write):
        write("kind: team  # ours\nname: A\n", "a.yaml")
        club.edit(teams="[a.yaml, B, C, D]", groups="{X: [A, B], Y: [C, D]}", keep_apart="[[A, C]]")
        club.edit(deductions="{A: 1}", start="2027-01-05").play(1)
        club.build("share")
        before = events()
        club.do("rename", "a", "=Zed, Jr")
        club.build("share")
        assert (club.points()["=Zed, Jr"], club.codes(), events().keys()) == (2, [], before.keys())
        assert (club.rows()[0]["home"], "# ours" in Path("a.yaml").read_text()) == ("'=Zed, Jr", True)

    @pytest.mark.parametrize("heading", ["Name", "First name,Surname", "Name,Surname"])
    def test_in_a_sign_up_sheet(self, club, write, heading):
        rows = (f"{team},Al{',' if ',' in heading else ' '}{team}{n}\n" for team in "AB" for n in "wxyz")
        club.edit(teams=write(f"Team,{heading}\n{''.join(rows)}", "all.csv")).play(1)
        club.do("rename", "A", "Z")
        club.do("rename", "Al Ax", "Bo van Dyke", "--in", "Z")
        assert Path("all.csv").read_text().splitlines()[2] == f"Z,Bo van{',' if ',' in heading else ' '}Dyke"
        assert club.points() == {"Z": 3, "B": 0}

    @pytest.mark.parametrize("arguments", [("A", "b"), ("Q", "Z"), ("A", " "), ("Nobody", "Z", "--in", "A")])
    def test_a_refusal_changes_nothing(self, club, run, arguments):
        club.play(1)
        before = files()
        assert (run("league", "rename", "club.yaml", *arguments).exit_code > 0, files()) == (True, before)

    def test_nor_does_a_failure_halfway(self, club, monkeypatch):
        club.play(1)
        before, real = files(), Path.replace

        def full(path, target):
            if Path(target).name == RECORD.name:
                raise OSError(28, "No space left on device")
            return real(path, target)

        monkeypatch.setattr(Path, "replace", full)
        club.do("rename", "A", "Z", status=1)
        assert files() == before


class TestFiles:
    @pytest.mark.parametrize("new", ["winter.yaml", "old/club.yaml"])
    def test_the_record_is_found_after_a_move(self, club, run, new):
        club.play(1)
        before = club.ask("fixtures")
        club.edit(teams="[D, C, A, B]")
        Path("old").mkdir()
        shutil.move("club.yaml", new)
        shutil.move("results.csv", Path(new).with_name("results.csv"))
        assert run("build", new, "--only", "fixtures").exit_code == 0
        assert (RECORD.exists(), Path(new).with_suffix(".record.yaml").exists()) == (False, True)
        assert pigtickler.fixtures(new) == before

    def test_two_new_leagues_have_results_of_their_own(self, run):
        for name in ("league-1.yaml", "league-2.yaml", "league-3.yaml"):
            run("init", "league", name)
            assert run("league", "result", name, "Red Lancers", "Gold Yeomanry", "10-7").exit_code == 0
        assert len(list(Path().glob("*.csv"))) == 3

    def test_another_leagues_results_are_refused(self, club, found):
        club.play(1)
        assert (found("kind: league\nteams: [A, B, C, D]\nresults: results.csv"), club.codes()) == (
            [("shared-results", 3)],
            [],
        )

    def test_lost_results_are_an_error_and_a_new_season_is_a_way_out(self, club):
        club.play(1)
        Path("results.csv").unlink()
        before = files()
        assert ("new-season" in club.do("build", status=1), club.codes(), files()) == (
            True,
            ["results-vanished"],
            before,
        )
        club.do("new-season", "next.yaml")
        assert pigtickler.check("next.yaml") == []


class TestStages:
    @pytest.mark.parametrize("change", [{"rounds": 1}, {"rounds": 3}, {"playoffs": 4}, {"playoffs": None}])
    def test_a_round_that_has_begun_keeps_its_stage(self, club, change):
        club.edit(schedule="swiss", rounds=2, playoffs=2).play(1, 2, 3)
        assert club.edit(**change).codes() == ["stage-played"]

    def test_sharing_fixes_a_swiss_round_and_reading_does_not(self, club):
        club.edit(teams="[A, B, C, D, E, F]", schedule="swiss").play(1)
        first = club.pairs(2)
        club.do("result", "A", "B", "4-10", "--replace")
        shared = club.pairs(2)
        club.build("share")
        club.do("result", "A", "B", "10-4", "--replace")
        club.build("fixtures")
        assert first != shared == club.pairs(2)

    def test_unplayed_return_matches_go(self, club):
        club.edit(schedule="double-round-robin", playoffs=2).play(1, 2, 3)
        club.edit(schedule="round-robin").build()
        assert [each["stage"] for each in club.ask("fixtures")] == ["league"] * 6 + ["final"]
