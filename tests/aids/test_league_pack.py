import csv
import re
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageOps

import pigtickler
from paper import EXAMPLES, Pdf, assert_keeps_the_promises

LONG = "The Duke of Wellington's Own Worshipful Mounted Wheelwrights and Mummers No. "


def names(folder):
    return sorted(path.name for path in Path(folder).glob("[!.]*"))


def test_the_half_played_example(run):
    shutil.copytree(EXAMPLES, "club")
    results = Path("club/winter-league/results.csv")
    before = results.read_bytes(), results.stat().st_mtime_ns
    assert run("build", "club/winter-league/league.yaml", "-o", "out").exit_code == 0
    assert (results.read_bytes(), results.stat().st_mtime_ns) == before
    rounds = [f"round-0{number}.pdf" for number in (3, 4, 5)]
    shared = ["calendars", "fixtures.ics", "index.html", "standings.png", "rulebook.pdf", "dugouts.pdf"]
    assert names("out") == sorted(
        ["decks.pdf", "fixtures.csv", *rounds, "scenarios.pdf", "season.pdf", "table-cards.pdf", "tokens.pdf", *shared]
    )
    season = Pdf("out/season.pdf")
    for words in ("Wall chart", "10–7", "on rump difference", "1 deducted", "Semi-finals", "Cobbles at Dusk", "Ashby"):
        assert words in season
    assert Pdf("out/round-03.pdf").bookmarks == [
        "The Last Train",
        "Reference",
        "Red Lancers v Purple Fusiliers",
    ]
    round_ = Pdf("out/round-04.pdf")
    assert [round_.count(words) for words in ("Wounds and substitutes", "home concedes", "Out dead")] == [
        2,
        3,
        0,
    ]  # with no record, none is printed
    assert Pdf("out/decks.pdf").count("The turn is over") == 2
    assert "Pitch 2" in Pdf("out/tokens.pdf")
    for name in ("season", "round-05", "tokens", "table-cards"):
        assert_keeps_the_promises(f"out/{name}.pdf")

    assert run("build", "club/winter-league/league.yaml", "-o", "one", "--round", 1).exit_code == 0
    assert names("one") == ["round-01.pdf"]
    assert "no fixtures yet" in run("build", "club/winter-league/league.yaml", "--round", 7).stderr


def test_an_organisers_swiss_season_from_the_first_round_to_the_final(run, write):
    file = write("kind: league\nteams: [=Lancers, '007', Bézier, D, E]\nschedule: swiss\nplayoffs: 2\nresults: r.csv")
    results = Path("r.csv")
    for number in range(1, 5):
        output = run("build", file, "-o", number, "--only", "rounds").stdout
        assert names(str(number)) == [f"round-0{number}.pdf"]
        rows = results.read_text("utf-8-sig").splitlines() + re.findall(r"^  (\d+,.*)", output, re.MULTILINE)
        results.write_text("\n".join(re.sub(",,,$", ",10,6,", row) for row in rows), "utf-8")
    assert "Newly paired" not in run("build", file, "-o", "end").stdout
    assert "Champions" in Pdf("end/season.pdf")
    with Path("end/fixtures.csv").open(encoding="utf-8-sig", newline="") as sheet:
        header, *rows = csv.reader(sheet)
    assert header == ["round", "home", "away", "home_rumps", "away_rumps", "outcome", "date", "pitch", "scenario"]
    assert {cell for row in rows for cell in row[1:3]} == {"'=Lancers", "'007", "Bézier", "D", "E"}
    table = run("league", "standings", file, "--json").stdout
    shutil.copy("end/fixtures.csv", results)
    assert run("league", "standings", file, "--json").stdout == table


def test_season_cards_show_only_what_holds_in_every_round(build):
    def decks(scenarios):
        team = "{name: Red, starters: [{name: Al, star: hit}, Bo], substitutes: [Cy, Di, Ed, Flo]}"
        text = f"kind: league\nschedule: double-round-robin\nteams: [{team}, Blue]\nscenarios: [{scenarios}]"
        return Pdf(build(text, "--only", "decks") / "decks.pdf")

    stars = "{star_players: true, unicycle_damage: true, squad: {starters: 3, substitutes: 2}}"
    same, mixed = decks(stars), decks(f"{stars}, {{squad: {{starters: 4, substitutes: 2}}}}")
    assert all(words in same for words in ("+1 on", "repairs"))
    assert (same.count("Stoker"), mixed.count("Stoker")) == (6, 8)
    assert not any(words in mixed for words in ("+1 on", "repairs"))


@pytest.mark.parametrize(("count", "prefix", "paper"), [(4, LONG, "a4"), (20, "Team ", "letter"), (23, LONG, "a4")])
def test_the_programme_holds_any_league(build, write, count, prefix, paper):
    teams = [f"{prefix}{n}" for n in range(count)]
    rows = [f"{n + 1},{teams[n]},{teams[n - 1]},{10},{n % 10}" for n in range(count)]
    write("round,home,away,home_rumps,away_rumps\n" + "\n".join(rows), "r.csv")
    text = f"kind: league\ntitle: {LONG}\nschedule: manual\nresults: r.csv\nplayoffs: {min(count, 8)}\nteams: {teams}"
    path = build(text, "--only", "season", "--paper", paper) / "season.pdf"
    assert_keeps_the_promises(path)
    assert all(Pdf(path).count(team) >= 5 for team in teams)
    if count == 20:
        assert Pdf(path).count("Wall chart") == 2  # its one page, and the contents


@pytest.mark.parametrize(("kit", "paper"), [("full", "letter"), ("short", "a4")])
def test_nothing_is_printed_twice(run, write, kit, paper):
    file = write("kind: league\nteams: [A, B, C, D, E, F, G, H]")
    said = run("build", file, "-o", "out", "--kit", kit, "--paper", paper).stdout.partition("Print now:")[2]
    pages = {path.stem: len(Pdf(path)) for path in Path("out").glob("*.pdf")}
    assert ({pages[f"round-0{number}"] for number in range(2, 8)}, sum(pages.values()) <= 90) == ({5}, True)
    assert (pages.get("dugouts"), "Set up" in Pdf("out/round-01.pdf")) == (8 if kit == "full" else None, True)
    assert "season.pdf: 8 copies" in said and "round-01.pdf: 1 copy" in said and "round-02" not in said
    assert ("tokens.pdf" in said) == (kit == "full")
    season = Pdf("out/season.pdf")
    assert [
        season.count(title, page) > 0 for title, (_, page) in zip(season.bookmarks[2:], season.links(1), strict=True)
    ] == [True] * 4


def test_the_dugouts_are_those_of_the_teams_as_they_now_are(build, write):
    write("round,home,away,home_rumps,away_rumps,away_dead\n1,A,B,10,4,2", "r.csv")
    folder = build(
        "kind: league\nteams: [A, B]\nschedule: series\nrounds: 3\ncarry_over: deaths\nresults: r.csv",
        "--only",
        "rounds,dugouts",
    )
    mats = Pdf(folder / "dugouts.pdf")
    assert [("Card 2" in text, "Card 5" in text) for text in mats.texts] == [(True, False), (False, True)]
    assert "Out dead" not in Pdf(folder / "round-02.pdf")


def test_one_dugout_serves_for_cards_and_for_alternating(build):
    text = "kind: league\nteams: [A, B, C]\nscenarios: [regulation, last-train]"
    assert len(Pdf(build(text, "--only", "dugouts") / "dugouts.pdf")) == 3


@pytest.mark.parametrize(("second", "is_listed"), [("B", False), ("{name: B, starters: 5, substitutes: 4}", True)])
def test_the_programme_has_no_waiver_that_nothing_uses(build, second, is_listed):
    text = f"kind: league\nteams: [A, {second}]\nscenarios: [{{allow: [uneven-teams]}}]"
    assert ("may be uneven" in Pdf(build(text, "--only", "season") / "season.pdf")) == is_listed


def depths_of_ink(programme):
    """Of each page after the cover, as a share of the room between its masthead and its footer."""
    for number in range(1, len(programme)):
        page = ImageOps.invert(programme.image(number).convert("L"))
        body = page.crop((0, round(page.height * 0.115), page.width, round(page.height * 0.94)))
        yield body.getbbox()[3] / body.height


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("teams", "more"),
    [
        (2, ""),
        (2, "schedule: knockout"),
        (2, "schedule: series\nrounds: 7\nscenarios: [last-train]"),
        (3, ""),
        (4, "schedule: knockout\nthird_place: true"),
        (5, "schedule: double-round-robin"),
        (5, "schedule: manual\nresults: r.csv"),
        (6, "playoffs: 2"),
        (7, ""),
        (8, "schedule: knockout"),
        (8, "schedule: swiss"),
        (16, "groups: 4\nplayoffs: 8"),
        (21, ""),
    ],
)
def test_no_page_of_a_programme_is_half_empty(build, teams, more, paper):
    league = f"kind: league\nteams: {[f'Team {number}' for number in range(teams)]}\n{more}"
    assert min(depths_of_ink(Pdf(build(league, "--only", "season", "--paper", paper) / "season.pdf"))) > 0.65


@settings(max_examples=12)
@given(
    teams=st.integers(2, 14),
    schedule=st.sampled_from(["round-robin", "double-round-robin", "swiss", "knockout"]),
    prefix=st.sampled_from(["Team ", LONG]),
    notes=st.integers(0, 60),
    paper=st.sampled_from(["a4", "letter"]),
)
def test_any_programme_fills_its_pages_and_its_contents_lead_to_them(
    tmp_path_factory, teams, schedule, prefix, notes, paper
):
    file, names = tmp_path_factory.mktemp("league") / "league.yaml", [f"{prefix}{n}" for n in range(teams)]
    file.write_text(
        f"kind: league\nschedule: {schedule}\nteams: {names}\nnotes: '{'Be on time, and bring cake. ' * notes}'"
    )
    pigtickler.build(file, file.parent / "out", only="season", paper=paper)
    programme = Pdf(file.parent / "out/season.pdf")
    assert min(depths_of_ink(programme)) > 0.6
    assert programme.count("cake") == notes
    for title, (_, page) in zip(programme.bookmarks[2:], programme.links(1), strict=True):
        assert programme.count(title.split()[-1], page)


def test_a_small_league_shares_one_page_and_two_teams_need_no_chart(build):
    programme = Pdf(build("kind: league\nteams: [A, B]", "--only", "season") / "season.pdf")
    assert programme.bookmarks[1:] == ["How to play", "Rules, calendar, standings and teams", "Regulation Match"]


@pytest.mark.parametrize(
    ("keys", "has_no_draws", "starts_afresh"),
    [("", True, True), ("points: {draw: 1}", False, True), ("carry_over: deaths\nresults: r.csv", True, False)],
)
def test_the_programme_says_what_a_level_match_and_a_death_come_to(build, keys, has_no_draws, starts_afresh):
    programme = Pdf(build(f"kind: league\nteams: [A, B, C]\n{keys}", "--only", "season") / "season.pdf")
    assert ("There are no draws" in programme, "starts afresh" in programme) == (has_no_draws, starts_afresh)


def test_a_scenario_that_is_named_twice_is_printed_once(build, write):
    write("kind: scenario\nname: Tea Time\ncards: [{title: Cake, text: Everybody stops.}]", "tea.yaml")
    league = "kind: league\nteams: [A, B]\nschedule: series\nscenarios: [tea.yaml, regulation, regulation, tea.yaml]"
    folder = build(league + "\nround_scenarios: {3: {based_on: regulation}}")
    programme = Pdf(folder / "season.pdf")
    assert programme.bookmarks[-2:] == ["Tea Time", "Regulation Match"] and programme.bookmarks.count("Tea Time") == 1
    assert "ROUNDS 2 AND 3" in programme
    assert ["Reference" in Pdf(folder / f"round-0{n}.pdf").bookmarks for n in (1, 2, 3, 4)] == [
        True,
        True,
        False,
        False,
    ]
    assert Pdf(folder / "decks.pdf").count("Everybody stops") == 1


def test_the_teams_pages_say_who_is_away_and_who_is_dead(build, write):
    write("round,home,away,home_rumps,away_rumps,away_dead\n1,A,B,10,4,2", "r.csv")
    league = "kind: league\nteams: [A, B]\nschedule: series\nrounds: 2\ncarry_over: deaths\nresults: r.csv"
    programme = Pdf(build(league, "--only", "season") / "season.pdf")
    assert "away v A · 4–10" in programme and programme.count("1, 2†, 3") == 1


def test_a_long_programme_is_evened_out_and_not_blown_up(build):
    programme = Pdf(build(f"kind: league\nteams: {[f'T{n}' for n in range(40)]}", "--only", "season") / "season.pdf")
    assert len(programme) <= 40 and min(depths_of_ink(programme)) > 0.6


@pytest.mark.parametrize(("scenario", "has_forfeit"), [("regulation", False), ("cup-final", True)])
def test_the_league_rules_speak_of_forfeit_only_where_it_is_played(build, scenario, has_forfeit):
    programme = Pdf(build(f"kind: league\nteams: [A, B]\nscenarios: [{scenario}]", "--only", "season") / "season.pdf")
    assert ("one that forfeits" in programme) == has_forfeit


def test_a_series_has_no_wall_chart_even_when_a_team_is_replaced(build):
    league = "kind: league\nteams: [A, B, C]\nschedule: series\nrounds: 3\nwithdrawn: {B: 1}\nreplaces: {C: B}"
    assert "Wall chart" not in Pdf(build(league, "--only", "season") / "season.pdf")
