import json

import pytest

HEADER = "round,home,away,home_rumps,away_rumps,outcome\n"


@pytest.fixture
def league(write):
    def league(rows, keys="schedule: manual", teams="A, B, C, D"):
        write(HEADER + "\n".join(rows.split()), "results.csv")
        return f"kind: league\nteams: [{teams}]\nresults: results.csv\n{keys}"

    return league


@pytest.fixture
def ask(run, write):
    return lambda what, text: json.loads(run("league", what, write(text), "--json").stdout)


def ranks(table):
    return " ".join(f"{row['rank']}{row['team']}" for row in table)


def test_forfeits_postponements_and_blanks(league, ask):
    rows = "1,A,B,9,2,home-forfeit 1,c,d,,,double-forfeit 2,A,C,0,0,postponed 2,B,D,, 3,D,A,10,4"
    table = ask("standings", league(rows))
    assert [list(row.values())[:-1] for row in table] == [
        [1, "D", 2, 1, 0, 1, 10, 4, 3],
        [2, "B", 1, 1, 0, 0, 2, 9, 3],
        [3, "A", 2, 0, 0, 2, 13, 12, 0],
        [4, "C", 1, 0, 0, 1, 0, 0, 0],
    ]
    assert list(table[0]) == ["rank", "team", "played", "won", "drawn", "lost", "for", "against", "points", "group"]


@pytest.mark.parametrize(
    ("tiebreaks", "expected"),
    [
        ("[head-to-head]", "1A 1C 1D 4B"),
        ("[difference]", "1C 2D 3A 4B"),
        ("[scored]", "1A 2C 3D 4B"),
        ("[wins]", "1A 1C 1D 4B"),
        ("[buchholz]", "1A 1C 3D 4B"),
        ("[]", "1A 1C 1D 4B"),
    ],
)
def test_each_tiebreak(league, ask, tiebreaks, expected):
    rows = "1,A,C,10,9 2,C,B,5,0 3,D,B,2,1 4,A,B,9,10"
    keys = f"schedule: manual\ndeductions: {{B: 1}}\ntiebreaks: {tiebreaks}"
    table = ask("standings", league(rows, keys))
    assert ranks(table) == expected


def test_head_to_head_keeps_to_the_teams_first_level(league, ask):
    """A and B are still level after the difference, and A beat B; but B scored more among all three."""
    rows = "1,A,B,10,9 2,B,C,10,8 3,C,A,5,5,away-forfeit"
    keys = "schedule: manual\ntiebreaks: [head-to-head, head-to-head-difference, head-to-head-scored]"
    assert ranks(ask("standings", league(rows, keys, "A, B, C"))) == "1B 2A 3C"


def test_half_points_and_draws(league, ask):
    table = ask("standings", league("1,A,B,4,4", "schedule: manual\npoints: {win: 1, draw: 0.5}", "A, B"))
    assert [(row["rank"], row["drawn"], row["points"]) for row in table] == [(1, 1, 0.5)] * 2


def test_the_table_says_what_broke_a_tie(league, run, write):
    result = run("league", "standings", write(league("1,A,B,10,0 1,C,D,10,9")))
    assert result.stdout.count("ahead on rump difference") == 2


@pytest.mark.parametrize(
    ("rows", "keys", "code", "line"),
    [
        ("1,A,B,10,2 1,C,Dd,10,2", "schedule: manual", "unknown-team", 3),
        ("1,A,B,10,2 1,B,A,3,10", "schedule: manual", "duplicate-result", 3),
        ("1,A,B,10,", "schedule: manual", "bad-value", 2),
        ("1,A,B,10,2.5", "schedule: manual", "bad-value", 2),
        ("1,A,B,10,-1", "schedule: manual", "bad-value", 2),
        ("1,A,A,10,2", "schedule: manual", "bad-value", 2),
        ("1,A,B,10,2,postponed", "schedule: manual", "bad-value", 2),
        ("1,A,B,8,8", "schedule: manual", "drawn-result", 2),
        (",A,B,10,2", "schedule: manual", "missing-key", 2),
        ("1,A,B,10,2", "", "unscheduled-result", 2),
        ("9,A,D,10,2", "", "unscheduled-result", 2),
        ("1,A,D,10,2", "withdrawn: {A: 0}", "unscheduled-result", 2),
        ("2,A,D,10,2", "schedule: swiss", "unscheduled-result", 2),
        ("1,A,B,10,2 1,A,C,10,2", "schedule: swiss", "duplicate-result", 3),
    ],
)
def test_a_mistake_is_reported_at_its_row(league, problems, rows, keys, code, line):
    reported = problems(league(rows, keys))
    assert [(each["code"], each["file"], each["line"]) for each in reported] == [(code, "results.csv", line)]


def test_a_mistake_hides_only_the_pairings_that_depend_on_it(league, found):
    final = "1,A,B,10,0 2,B,A,10,0"
    assert found(league(final, "playoffs: 2\ndeductions: {Aa: 9}", "A, B")) == [("unknown-team", 5)]
    assert found(league("1,B,Z,10,1 1,A,B,10,1", "playoffs: 2")) == [("unknown-team", 2), ("unscheduled-result", 3)]


def test_a_row_pasted_into_one_cell(league, ask):
    assert ask("standings", league('"1,A,B,10,3,",,,,,')) == ask("standings", league("1,A,B,10,3,"))


def test_a_playoff_row_that_the_table_no_longer_gives_is_told_the_pairing(league, problems):
    [problem] = problems(league("1,A,B,10,0 1,C,D,10,1 2,A,D,10,0", "schedule: manual\nrounds: 1\nplayoffs: 2"))
    assert "A v C" in problem["fix"]


def test_a_one_day_tournament(ask):
    text = "kind: league\nteams: [A, B, C]\nstart: 2027-01-12\ndays_between: 0\nskip_dates: [2027-01-12]"
    assert {fixture["date"] for fixture in ask("fixtures", text)} == {"2027-01-12"}


def test_dates_pitches_scenarios_and_byes(ask):
    text = """
        kind: league
        teams: [A, B, C, D, E, F, G]
        start: 2027-02-09
        skip_dates: [16 February 2027]
        pitches: 2
        scenarios: [regulation, friendly]
    """
    fixtures = ask("fixtures", text)
    assert [(each["pitch"], each["away"] is None) for each in fixtures[:4]] == [
        (1, False), (2, False), (1, False), (None, True),
    ]  # fmt: skip
    assert [(each["date"], each["scenario"]) for each in fixtures[:12:4]] == [
        ("2027-02-09", "Regulation Match"), ("2027-02-23", "A Friendly"), ("2027-03-02", "Regulation Match"),
    ]  # fmt: skip


def test_a_problem_is_reported_once_however_many_fixtures_share_it(found):
    text = "kind: league\nscenarios: [regulation, last-train]\nteams:\n- A\n- B\n- {name: C, starters: 4}\n- D"
    assert sorted(found(text)) == [("too-few-substitutes", 6), ("uneven-teams", 6)]


@pytest.mark.parametrize("schedule", ["round-robin", "manual"])
def test_playoffs_follow_the_table_and_leave_it_alone(league, ask, schedule):
    season = "1,A,D,10,0 1,B,C,10,0 2,A,C,10,0 2,B,D,10,0 3,A,B,10,0 3,C,D,10,0"
    keys = f"schedule: {schedule}\nplayoffs: 4"

    def late(rows):
        return [(f["round"], f["home"], f["away"]) for f in ask("fixtures", league(rows, keys)) if f["round"] > 3]

    assert late(season.removesuffix("10,0") + ",,postponed") == []
    assert late(season) == [(4, "A", "D"), (4, "B", "C")]
    assert late(season + " 4,D,A,10,9 4,B,C,10,9")[2:] == [(5, "B", "D")]
    assert late(season + " 4,A,D,,,double-forfeit 4,B,C,10,9")[2:] == [(5, "B", None)]
    assert ask("standings", league(season + " 4,D,A,10,9", keys)) == ask("standings", league(season, keys))


def test_a_swiss_bye_scores_once_its_round_has_begun(league, ask):
    def points(rows):
        table = ask("standings", league(rows, "schedule: swiss\npoints: {bye: 2}", "A, B, C"))
        return {row["team"]: row["points"] for row in table}

    assert points("1,B,C,,") == {"A": 0, "B": 0, "C": 0}
    assert points("1,B,C,10,3") == {"A": 2, "B": 3, "C": 0}
