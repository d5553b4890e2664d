"""What was printed stands, through each kind of change."""

import random
from collections import Counter
from pathlib import Path

import pytest
import yaml

from paper import ROOT, Pdf
from pigtickler.app.building import build
from pigtickler.app.league.changing import read_season
from pigtickler.app.league.results import ResultRequest, record_result
from pigtickler.app.print_run import BuildRequest
from pigtickler.app.reading import load
from pigtickler.core.bundled import built_in_scenarios
from pigtickler.core.yaml_classes import PlainDumper
from pigtickler.formats.scenario.writing import scenario_keys
from pigtickler.storage.loader import Loader

RECORD = Path("club.record.yaml")


def looks():
    return {team.name: team.livery for team in read_season(Path("club.yaml"), Loader()).league.teams}


def meetings(club):
    return Counter("".join(sorted(pair.lstrip("0123456789"))) for pair in club.pairs() if "-" not in pair)


@pytest.fixture
def under_way(club):
    club.edit(start="2027-01-05", scenarios="[regulation, friendly]").build()
    club.play(1)
    return club


def test_reading_fixes_nothing_and_a_league_with_no_results_has_no_record(club, run, write):
    club.ask("fixtures"), club.ask("standings"), club.codes()
    build(BuildRequest(Path("club.yaml"), only=["season"], for_keeps=False), Loader())
    run("build", write("kind: league\nteams: [A, B]"), "--only", "season")
    assert list(Path().glob("*.record.yaml")) == []
    club.build()
    assert run("check", *Path().glob("*.yaml"), "--strict").exit_code == 0


def test_before_any_result_everything_follows_the_league_file_but_the_looks(club):
    club.edit(teams="[Ash, Birch, Cedar, Damson]").build()
    before = looks()
    club.edit(teams="[Red Kites, Ash, Birch, Elm, Cedar]")
    assert (club.codes(), len(club.pairs())) == (["stale-rows"], 15)
    assert all(looks()[name] == before[name] for name in ("Ash", "Birch", "Cedar"))
    club.do("update")
    assert (club.codes(), len(club.rows())) == ([], 10)
    club.edit(teams="[{name: Ash, colour: teal}, Birch, Cedar]")
    assert looks()["Ash"] == before["Ash"]._replace(colour=(0, 128, 128))


def test_once_a_result_is_in_only_later_dates_and_scenarios_follow_the_file(under_way):
    pairs = under_way.pairs()
    under_way.edit(teams="[D, C, A, B]", start="2027-01-06", scenarios="pairs")
    assert under_way.pairs() == pairs
    assert [(each["date"], each["scenario"]) for each in under_way.ask("fixtures")[::2]] == [
        ("2027-01-05", "Regulation Match"), ("2027-01-13", "Drawing-Room Pairs"), ("2027-01-20", "Drawing-Room Pairs"),
    ]  # fmt: skip
    assert under_way.build().count("was 12 January 2027, A Friendly; now 13 January 2027, Drawing-Room Pairs") == 2
    assert "was" not in under_way.build()


@pytest.mark.parametrize("name", [*built_in_scenarios(), "cobbles"])
def test_a_scenario_is_recorded_whole(write, name):
    path = built_in_scenarios().get(name, ROOT / "examples/cobbles.yaml")
    scenario = load(path, Loader(), {}).subject
    again = load(
        Path(write(yaml.dump({"kind": "scenario", **scenario_keys(scenario)}, Dumper=PlainDumper))), Loader(), {}
    ).subject
    assert again.without_sources() == scenario.without_sources()


def test_a_renaming_keeps_all_and_can_be_made_a_replacement(under_way):
    before, pairs = looks(), under_way.pairs()
    assert "A is now N" in under_way.edit(teams="[N, B, C, D]", renamed="{N: A}").build()
    assert (under_way.points()["N"], looks()["N"], under_way.codes()) == (3, before["A"], [])
    under_way.edit(teams="[N, B, C, D, A]", replaces="{N: A}", renamed=None).build()
    assert (under_way.points()["N"], under_way.points()["A"], looks()["A"]) == (0, 3, before["A"])
    assert under_way.pairs() == pairs[:2] + [pair.replace("A", "N") for pair in pairs[2:]]


@pytest.mark.parametrize("teams", ["[A, B, C, D, N]", "[N, B, C, D]"])
@pytest.mark.parametrize("lost", [False, True])
def test_a_replacement_takes_over_on_no_points(under_way, teams, lost):
    pairs = under_way.pairs()
    if lost:
        RECORD.unlink()
    under_way.edit(teams=teams, replaces="{N: A}").do("update")
    assert under_way.pairs() == pairs[:2] + [pair.replace("A", "N") for pair in pairs[2:]]
    assert (under_way.points(), under_way.codes()) == ({"A": 3, "B": 3, "C": 0, "D": 0, "N": 0}, [])


def test_a_latecomer_that_is_then_said_to_be_a_replacement(under_way):
    pairs = under_way.pairs()
    under_way.edit(teams="[A, B, C, D, N]").build()
    under_way.edit(replaces="{N: A}").build()
    assert under_way.pairs() == pairs[:2] + [pair.replace("A", "N") for pair in pairs[2:]]


def test_a_team_that_is_just_deleted_counts_as_withdrawn(under_way):
    pairs = under_way.pairs()
    under_way.edit(teams="[B, C, D]")
    assert (sorted(under_way.pairs()), under_way.codes()) == (sorted(pairs), ["team-removed"])
    assert under_way.points() == {"A": 3, "B": 6, "C": 3, "D": 0}


def test_a_latecomer_takes_byes_then_catches_up_before_the_playoffs(club):
    club.edit(teams="[A, B, C, D, E]", playoffs=2).build()
    club.play(1, 2)
    pairs = [pair for pair in club.pairs() if "-" not in pair]
    assert "N is new, and joins in round 3" in club.edit(teams="[N, A, B, C, D, E]").build()
    assert set(pairs) < set(club.pairs())
    assert [int(pair[0]) for pair in club.pairs() if "N" in pair] == [3, 4, 5, 6, 7]
    assert (set(meetings(club).values()), len(meetings(club))) == ({1}, 15)
    club.play(*range(3, 8))
    assert club.pairs(8) == ["8AB"]


def test_a_latecomer_plays_those_whom_a_withdrawal_leaves_free(club):
    club.edit(teams="[A, B, C, D, E, F]").build()
    club.play(1)
    club.edit(teams="[A, B, C, D, E, F, N]", withdrawn="{F: 1}", joined="{N: 2}")
    assert [int(pair[0]) for pair in club.pairs() if "N" in pair] == [2, 3, 4, 5, 6]


@pytest.mark.parametrize("lost", [False, True])
def test_a_redraw_saves_the_nights_that_build_said(under_way, lost):
    assert "would save 2 nights" in under_way.edit(teams="[A, B, C, D, N]", joined="{N: 2}").build()
    first = under_way.pairs(1)
    assert "saving 2 nights" in under_way.do("redraw")
    pairs = under_way.pairs()
    assert (under_way.pairs(1), pairs[-1][0], set(meetings(under_way).values()), len(meetings(under_way))) == (
        first,
        "5",
        {1},
        10,
    )
    assert (under_way.codes(), len(under_way.rows())) == ([], 10)
    assert "Nothing changes" in under_way.do("redraw")
    under_way.play(2)
    if lost:
        RECORD.unlink()
        assert under_way.codes() == ["record-rebuilt"]
    under_way.build()
    assert ({frozenset(pair) for pair in under_way.pairs()}, under_way.codes()) == (
        {frozenset(pair) for pair in pairs},
        [],
    )


@pytest.mark.parametrize("rounds", [2, 7])
def test_a_lost_record_is_rebuilt_from_the_rows(club, rounds):
    club.edit(teams="[A, B, C, D, E, F, G, H]").build()
    club.play(*range(1, rounds + 1))
    pairs, points = sorted(club.pairs()), club.points()
    RECORD.unlink()
    club.edit(teams="[C, A, H, B, D, G, F, E]")
    assert (sorted(club.pairs()), club.points(), club.codes()) == (pairs, points, ["record-rebuilt"])


def test_a_team_added_to_a_season_from_the_first_release(under_way):
    pairs = under_way.pairs()
    RECORD.unlink()
    under_way.edit(teams="[A, B, C, D, N]")
    assert ([pair for pair in under_way.pairs(1, 2, 3) if "N" not in pair], len(meetings(under_way))) == (pairs, 10)


@pytest.mark.parametrize("damage", ["<<<<<<< mine", "kind: record\nteams: [{name: A}]\nseeds: [Z]", ""])
def test_a_damaged_record_is_set_aside(under_way, damage):
    RECORD.write_text(damage)
    assert "warning[bad-record]" in under_way.build()
    assert (Path("club.record.old-1.txt").read_text(), under_way.codes()) == (damage, [])


def test_a_record_that_cannot_be_written_is_a_warning(club):
    RECORD.mkdir()
    assert "could not be recorded" in club.build()
    assert len(Pdf("out/season.pdf")) > 1


@pytest.mark.parametrize(
    ("rule", "at_first", "at_last"),
    [
        ("at-once", (3, 6, 3, 0), (3, 9, 6, 0)),
        ("when-due", (3, 3, 0, 0), (3, 9, 6, 0)),
        ("{A: void}", (0, 3, 0, 0), (0, 6, 3, 0)),
    ],
)
def test_walkovers(under_way, rule, at_first, at_last):
    under_way.edit(withdrawn="{A: 1}", walkovers=rule)
    assert tuple(under_way.points()[team] for team in "ABCD") == at_first
    assert [each["pitch"] for each in under_way.ask("fixtures")[2:] if "A" in (each["home"], each["away"])] == [
        None
    ] * 2
    under_way.play(2, 3)
    assert tuple(under_way.points()[team] for team in "ABCD") == (
        at_last[0],
        9 if "void" not in rule else 6,
        *at_last[2:],
    )


def test_playoff_places_follow_a_correction_until_the_first_playoff_result(club):
    club.edit(playoffs=4).build()
    club.play(1, 2, 3)
    club.build()
    said = club.do("result", "B", "A", "10-0", "--replace")
    assert ("play-off places follow the results" in said, club.pairs(4)) == (True, ["4BD", "4AC"])
    club.do("result", "B", "D", "10-2", "--round", 4)
    club.do("result", "A", "B", "10-0", "--replace")
    assert (club.pairs(4), club.codes()) == (["4BD", "4AC"], [])


class TestSwiss:
    @pytest.fixture
    def swiss(self, club):
        club.edit(teams="[A, B, C, D, E, F]", schedule="swiss", rounds=4).build()
        club.play(1)
        club.build()
        return club

    def test_a_latecomer_gets_nothing_for_printed_rounds(self, swiss):
        pairs = swiss.pairs()
        assert "joins in round 3" in swiss.edit(teams="[N, A, B, C, D, E, F]").build()
        swiss.play(2)
        assert (swiss.pairs(1, 2), swiss.points()["N"], swiss.codes()) == (pairs, 0, [])
        assert any("N" in pair for pair in swiss.pairs(3))

    def test_a_printed_round_stands_after_a_correction_until_a_redraw(self, swiss):
        pairs = swiss.pairs(2)
        swiss.do("update")
        swiss.do("result", "B", "A", "10-0", "--replace")
        assert ("would be paired differently" in swiss.build(), swiss.pairs(2)) == (True, pairs)
        assert "no longer in Round 2" in swiss.do("redraw")
        assert (swiss.pairs(2) != pairs, swiss.codes(), "differently" in swiss.build()) == (True, [], False)

    def test_the_users_rows_beat_the_record(self, swiss):
        swiss.write_rows([*swiss.rows(), {"round": 2, "home": "A", "away": "F"}])
        assert "2AF" in swiss.pairs(2)
        assert sorted("".join(pair[1:] for pair in swiss.pairs(2))) == list("ABCDEF")

    def test_one_who_leaves_a_printed_round_gives_a_walkover(self, swiss):
        pairs = swiss.pairs(2)
        [opponent] = next(set(pair[1:]) - {"F"} for pair in pairs if "F" in pair)
        before = swiss.points()[opponent]
        swiss.edit(withdrawn="{F: 1}")
        assert (sorted(swiss.pairs(2)), swiss.points()[opponent]) == (sorted(pairs), before + 3)

    @pytest.mark.parametrize("lost", [False, True])
    def test_a_result_that_goes_missing_gives_no_points(self, swiss, lost):
        swiss.play(2)
        points = swiss.points()
        swiss.write_rows(swiss.rows()[1:])
        if lost:
            RECORD.unlink()
        for _ in range(2):
            assert (set(swiss.codes()), swiss.points()) == ({"missing-result"}, points | {"A": points["A"] - 3})
            swiss.build()

    def test_with_no_record_a_team_cannot_have_had_every_bye(self, swiss):
        swiss.play(2)
        RECORD.unlink()
        swiss.edit(teams="[A, B, C, D, E, F, N]")
        for _ in range(2):
            assert (swiss.points()["N"], swiss.codes()) == (0, ["missing-result"])
            swiss.build()
        assert swiss.edit(joined="{N: 3}").codes() == []

    def test_a_redraw_brings_a_latecomer_in(self, swiss):
        swiss.edit(teams="[A, B, C, D, E, F, M, N]").build()
        swiss.do("redraw")
        assert (len(swiss.pairs(2)), swiss.codes()) == (4, [])

    def test_a_rematch_is_announced(self, club):
        club.edit(teams="[A, B]", schedule="swiss", rounds=2).play(1)
        assert "in round 2 is a rematch" in club.build()


def test_a_lost_record_leaves_catch_up_rounds_where_they_were(club):
    club.edit(teams="[A, B, C, D, E, F, G]", playoffs=4).play(1, 2)
    said = club.edit(teams="[A, B, C, D, E, F, G, H]").build()
    club.do("update")
    pairs = {frozenset(pair) for pair in club.pairs() if "-" not in pair}
    RECORD.unlink()
    assert ({frozenset(pair) for pair in club.pairs() if "-" not in pair}, "new, in Round 9" in said) == (pairs, True)


def test_a_lost_record_after_a_renaming(under_way):
    under_way.edit(teams="[N, B, C, D]", renamed="{N: A}").build()
    RECORD.unlink()
    assert (under_way.points()["N"], under_way.codes()) == (3, [])
    assert under_way.edit(renamed=None).codes() == ["renamed-or-new"]


def test_a_round_robin_result_that_is_blanked_is_noticed(under_way):
    under_way.amend(0, home_rumps="", away_rumps="")
    assert under_way.codes() == ["missing-result"]


def test_a_result_entered_after_all_have_vanished_says_so(under_way):
    Path("results.csv").unlink()
    assert "error[results-vanished]" in under_way.do("result", "A", "B", "10-1", status=1)


@pytest.mark.parametrize(
    ("keys", "code"), [({"start": "2026-12-29"}, "double-booking"), ({"skip_dates": "2027-01-05"}, "idle-skip-date")]
)
def test_dates_that_no_longer_fit_a_round_that_has_begun(under_way, keys, code):
    assert under_way.edit(**keys).codes() == [code]


def test_a_knockout_holds_under_a_postponement_and_takes_a_replacement(club):
    club.edit(schedule="knockout").do("result", "A", "D", "postponed")
    assert club.edit(teams="[B, A, C, D]").pairs() == ["1AD", "1BC"]
    assert "Changed" not in club.do("result", "A", "D", "10-3")
    assert club.edit(teams="[B, A, C, D, N]", replaces="{N: B}").pairs() == ["1AD", "1NC"]


@pytest.mark.parametrize("size", [3, 4, 5, 6, 10, 13, 16, 21])
def test_a_lost_record_of_a_knock_out_is_rebuilt_at_any_point(size):
    dice, names = random.Random(size), [f"T{number}" for number in range(size)]
    file, record = Path("cup.yaml"), Path("cup.record.yaml")

    def season_with(teams):
        file.write_text(f"kind: league\nschedule: knockout\nresults: cup.csv\nteams: [{', '.join(teams)}]")
        return read_season(file, Loader())

    def played(season):
        return {(each.round, each.winner.name) for round_ in season.rounds for each in round_.matches if each.played}

    for _ in range(size - 1):
        match = dice.choice(season_with(names).next_round.to_play)
        request = ResultRequest(match.home.name, match.away.name, dice.choice(["10-3", "3-10"]))
        before, kept = played(record_result(file, request, Loader()).season), record.read_bytes()
        record.unlink()
        assert played(season_with(dice.sample(names, size))) == before
        record.write_bytes(kept)
