"""The slips that people make, and what the studio says of a change that reaches further than it looks."""

import pytest
from playwright.sync_api import expect

import pigtickler
from browsing import enter, keys_of, press, printed, score, settled, spreadsheet, unfold
from workbooks import Tab, ods

LEAGUE = "kind: league\nteams: [Ash, Birch, Cedar, Damson]\nstart: 2027-01-12\nplayoffs: 2\nresults: r.csv\n"
OTTERS = "kind: team\nname: Otters\nstarters: [Al, Bo, Cy, Di]\n"


def test_a_score_from_a_stale_tab_leaves_the_scorers_from_another(page, opened):
    file = opened("league", league=LEAGUE)
    score(page, 10, 7)
    page.route("**/pulse", lambda route: route.fulfill(json={"changed": []}))
    other = page.context.new_page()
    other.goto(page.url)
    unfold(other, "Scorers and casualties")
    other.get_by_label("Rumps,").first.fill("4")
    other.keyboard.press("Tab")
    settled(other)
    other.close()
    score(page, 10, 8)
    assert "10,8" in (rows := file.with_name("r.csv").read_text("utf-8")) and "No.1 4" in rows


def test_a_slip_in_a_tally_is_refused_and_not_called_saved(page, opened):
    file = opened("league", league=LEAGUE)
    score(page, 10, 7)
    before = file.with_name("r.csv").read_bytes()
    unfold(page, "Scorers and casualties")
    page.get_by_label("Rumps,").first.fill("4o")
    page.keyboard.press("Tab")
    expect(page.get_by_role("alert").filter(has_text="cannot be 4o")).to_be_visible()
    settled(page, "Not saved yet")
    assert file.with_name("r.csv").read_bytes() == before


def test_half_a_score_is_not_called_saved(page, opened):
    opened("league", league=LEAGUE)
    score(page, 10, status="Not saved yet")
    page.keyboard.type("7\n")
    settled(page)
    expect(page.get_by_text("✓ Saved.")).to_be_visible()


def test_a_match_can_be_postponed_over_half_a_score(page, opened):
    file = opened("league", league=LEAGUE)
    score(page, 10, status="Not saved yet")
    page.get_by_label("Postpone or concede").first.select_option("postponed")
    settled(page)
    assert "postponed" in file.with_name("r.csv").read_text("utf-8")
    expect(page.locator("[data-score]").first).to_have_value("")


@pytest.mark.parametrize(("name", "why"), [("birch", "already a team called birch"), ("", "A team needs a name")])
def test_a_team_cannot_take_anothers_name_or_none(page, opened, name, why):
    file = opened("setup", league=LEAGUE)
    page.get_by_label("Name of team 1").fill(name)
    page.keyboard.press("Tab")
    expect(page.get_by_role("dialog")).to_contain_text(why)
    press(page, "Close")
    expect(page.get_by_label("Name of team 1")).to_have_value("Ash")
    assert file.read_text() == LEAGUE


def test_a_double_click_removes_one_row(page, opened):
    file = opened("team", otters=OTTERS)
    page.get_by_label("Remove Al").dblclick(delay=200)
    settled(page)
    assert keys_of(file)["starters"] == ["Bo", "Cy", "Di"]


def test_an_edit_to_a_team_whose_file_is_missing_keeps_the_link(studio):
    (file := studio.folder / "night.yaml").write_text(text := "kind: match\nteams: [gone.yaml, Blue]\n")
    edit = {"do": "set", "at": ["teams", 0, "name"], "value": "Red", "versions": {}}
    assert studio.ask("/edit/night.yaml", edit)[0] == 422
    assert file.read_text() == text


def test_undo_says_what_it_takes_back(page, opened):
    opened("night", night="kind: match\nteams: [Red, Blue]\n")
    unfold(page, "Options")
    page.get_by_label("Star players").check()
    settled(page)
    press(page, "Undo")
    expect(page.locator("#news")).to_have_text("Undone: Star players")


def test_a_kept_team_says_who_uses_it_before_it_is_changed_or_deleted(page, opened):
    file = opened("team", otters=OTTERS, night="kind: match\nteams: [otters.yaml, Blue]\n")
    expect(page.get_by_text("Otters is also used by Otters v Blue.")).to_be_visible()
    enter(page, "Team’s name", "Stoats")
    page.goto("/teams")
    unfold(page, "Delete")
    expect(page.get_by_text("It is used by Stoats v Blue")).to_be_visible()
    assert file.exists()
    press(page, "Delete it anyway")
    assert not file.exists()


def test_typing_a_kept_teams_name_brings_its_lancers(page, opened):
    opened("", otters=OTTERS + "substitutes: 4\n")
    page.get_by_label("First team").fill("otters")
    assert "Cy" in printed(page, "Print the game night")[0]


def test_a_sign_up_sheet_says_what_was_taken_and_can_be_taken_back(page, opened):
    file = opened("setup", league=LEAGUE)
    page.get_by_label("Add from a sign-up sheet").set_input_files(spreadsheet("Team,Name\nAsh,Al\nElm,Bo\nElm,Cy\n"))
    expect(page.locator("#news")).to_contain_text("Added 1 team and 2 named lancers.")
    press(page, "Take that back")
    assert file.read_text() == LEAGUE


def test_a_final_that_would_move_is_named(page, opened, studio):
    file = opened("setup", league=LEAGUE)
    pigtickler.build(file, studio.folder / "output", only="season")
    page.reload()
    page.get_by_label("Days between rounds").fill("14")
    page.keyboard.press("Tab")
    expect(page.get_by_role("dialog")).to_contain_text("Final: was 2 February 2027; now 23 February 2027")


def test_a_correction_after_the_final_says_that_the_places_stand(page, opened):
    file = opened("league", league=LEAGUE)
    for number in (1, 2, 3):
        press(page, f"Round {number}", "link")
        score(page, 10, number, 10, 7)
    press(page, "Final", "link")
    score(page, 10, 9)
    first, _, third, _ = (row["team"] for row in pigtickler.standings(file))
    file.write_text(LEAGUE + f"deductions: {{{first}: 20}}\n")
    expect(page.get_by_text(f"{third} in the play-offs. They have begun, so their places stand.")).to_be_visible()


def test_a_design_is_copied_from_another_deck(page, opened):
    deck = "kind: match\nteams: [Red, Blue]\n"
    file = opened("deck", night=deck, cup=deck + "title: Cup\ndeck: {theme: court, size: mini}\n")
    page.get_by_label("Copy the design of another deck").select_option(label="Cup")
    press(page, "Use")
    assert keys_of(file)["deck"] == {"theme": "court", "size": "mini"}


def test_a_theme_in_a_file_shows_its_own_colours_and_its_words_file_can_be_emptied(page, opened):
    file = opened(
        "deck",
        night="kind: match\nteams: [Red, Blue]\ndeck: {theme: {based_on: ours.yaml}, words: words.yaml}\n",
        ours="kind: theme\nbased_on: cigarette\ncolours: {cream: '#ffeeff'}\n",
        words="step_stoker: Heizer\n",
    )
    unfold(page, "Colours and fonts")
    expect(page.get_by_label("Cream", exact=True)).to_have_value("#ffeeff")
    unfold(page, "Words")
    enter(page, "Stoker", "")
    assert "Heizer" not in printed(page, "Print the deck")[0]
    assert keys_of(file)["deck"]["words"] == "words.yaml"


NAMED = LEAGUE.replace("[Ash, Birch, Cedar, Damson]", "[{name: Ash, starters: [Abel, Cole], substitutes: 2}, Birch]")
SCORED = "round,home,away,home_rumps,away_rumps,home_scorers\n1,Ash,Birch,10,4,{}\n"


def test_a_renamed_lancer_keeps_his_rumps(page, studio, opened):
    (results := studio.folder / "r.csv").write_text(SCORED.format('"Abel 7, Cole"'))
    file = opened("setup", league=NAMED)
    pigtickler.build(file, studio.folder / "out", only=["fixtures", "season"])
    page.goto("/team/league.yaml?at=teams.0")
    enter(page, "Name of lancer 1", "Able")
    assert keys_of(file)["teams"][0]["starters"][0] == {"name": "Able", "formerly": "Abel"}
    assert [each.code for each in pigtickler.check(file)] == ["uneven-teams"]
    press(page, "Undo")
    assert (keys_of(file)["teams"][0]["starters"][0], "Abel 7, Cole" in results.read_text("utf-8")) == ("Abel", True)


def test_a_lancer_can_be_renamed_though_the_results_cannot_be_written(page, studio, opened):
    rows = [line.split(",") for line in SCORED.format("Abel 7").splitlines()]
    (results := studio.folder / "r.ods").write_bytes(before := ods(Tab("Results", rows)))
    file = opened("setup", league=NAMED.replace("r.csv", "r.ods"))
    pigtickler.build(file, studio.folder / "out", only="season")
    page.goto("/team/league.yaml?at=teams.0")
    enter(page, "Name of lancer 1", "Able")
    assert (keys_of(file)["teams"][0]["starters"][0]["name"], results.read_bytes()) == ("Able", before)
    assert [each.code for each in pigtickler.check(file)] == ["uneven-teams"]


def test_a_name_that_is_not_recognised_outlives_a_change_to_its_cell(page, studio, opened):
    (results := studio.folder / "r.csv").write_text(SCORED.format("Zebedee 7"))
    opened("league", league=NAMED.replace("playoffs: 2\n", ""))
    unfold(page, "Scorers and casualties")
    enter(page, "Rumps, Cole of Ash", "1")
    assert "Cole 1, Zebedee 7" in results.read_text("utf-8")


def test_a_lancer_whom_the_scenario_leaves_out_is_named(page, opened):
    team = "{name: Red, starters: [Al, Bo, Cy, Di], substitutes: [Ed, Flo]}"
    opened("night", night=f"kind: match\nscenario: pairs\nteams: [{team}, Blue]\n")
    expect(page.get_by_text("no place for Ed and Flo")).to_be_visible()


def test_the_designer_says_when_there_is_no_deck(page, opened):
    opened("deck", night="kind: match\nscenario: last-train\nteams: [Red, Blue]\n")
    expect(page.get_by_text("There is no deck to print")).to_be_visible()


def test_next_season_has_its_own_title_and_leaves_out_who_left(page, opened):
    opened("", league=f"{LEAGUE}title: Winter\nwithdrawn: {{Cedar: 1}}\n")
    press(page, "Start next season")
    expect(page.get_by_label("League’s name")).to_have_value("Winter, next season")
    expect(page.get_by_label("Lancers and look of Birch")).to_be_visible()
    expect(page.get_by_label("Lancers and look of Cedar")).to_have_count(0)


def test_a_league_follows_its_sign_up_sheet(page, studio, opened):
    (sheet := studio.folder / "sign-up.csv").write_text("team\nAsh\nBirch\n")
    opened("league", league="kind: league\nteams: sign-up.csv\nresults: r.csv\n")
    sheet.write_text("team\nAsh\nBirch\nCedar\n")
    expect(page.get_by_text("3 teams")).to_be_visible()
