"""He corrects, takes back, empties and deletes, and nothing is lost or changed behind his back."""

import csv
import re

import pytest
from playwright.sync_api import expect

import pigtickler
from browsing import enter, keys_of, picture, press, printed, score, settled, unfold

LEAGUE = "kind: league\nteams: [Ash, Birch, Cedar, Damson]\nstart: 2027-01-12\nresults: r.csv\n"
SWISS = "kind: league\nteams: [A, B, C, D, E, F]\nschedule: swiss\nrounds: 2\nplayoffs: 2\nresults: r.csv\n"
NIGHT = "kind: match\nteams: [Red, Blue]\n"
POND = "kind: scenario\nname: Duck Pond\nbased_on: regulation\n"
PRINT = re.compile(r"^Print \d")


def scores_in(file):
    rows = csv.DictReader(file.with_name("r.csv").read_text("utf-8-sig").splitlines())
    return [(int(row["home_rumps"]), int(row["away_rumps"])) for row in rows if row["home_rumps"]]


def pairings(file, number):
    return [(each["home"], each["away"]) for each in pigtickler.fixtures(file) if each["round"] == number]


def leave(page, label, text):
    """For a change that is asked about, and so is not saved yet."""
    page.get_by_label(label, exact=True).first.fill(text)
    page.keyboard.press("Tab")
    return page.get_by_role("dialog")


def test_half_a_score_is_named_before_a_link_drops_it(page, opened):
    opened("league", league=LEAGUE)
    box = page.locator("[data-score]").first
    box.fill("7")
    page.get_by_role("link", name="Game nights").click()
    expect(page.get_by_role("dialog")).to_contain_text(re.compile(r"The result of .* v .*: 7"))
    page.get_by_role("button", name="Stay here").click()
    expect(box).to_have_value("7")
    page.get_by_role("link", name="Game nights").click()
    page.get_by_role("button", name="Drop it").click()
    page.wait_for_url("**/nights")


def test_a_kept_team_is_not_offered_to_play_itself(page, opened):
    kept = {name: f"kind: team\nname: {name.title()}\n" for name in ("otters", "voles")}
    opened("night", night="kind: match\nteams: [otters.yaml, Blue]\n", **kept)
    expect(page.get_by_label("Pick a kept team").last.locator("option")).to_have_text(["Pick a kept team…", "Voles"])


@pytest.mark.parametrize("key", ["Tab", "Enter"])
def test_a_corrected_score_is_saved_and_undone_whole(page, opened, key):
    file = opened("league", league=LEAGUE)
    score(page, 10, 7)
    page.locator("[data-score]").first.fill("3")
    page.keyboard.press(key)
    settled(page, "Not saved yet")
    expect(page.get_by_text("✓ Saved.")).to_be_hidden()
    assert scores_in(file) == [(10, 7)]
    page.keyboard.type("10")
    page.keyboard.press(key)
    settled(page)
    assert scores_in(file) == [(3, 10)]
    press(page, "Undo")
    assert scores_in(file) == [(10, 7)]


def test_undo_names_its_step_and_takes_a_refused_score_first(page, opened):
    file = opened("league", league=LEAGUE)
    score(page, 10, 7, 5, 5, status="Not saved yet")
    expect(page.get_by_role("alert").filter(has_text="Not saved yet")).to_be_visible()
    expect(page.locator("#undo")).to_have_accessible_description("what was not saved")
    press(page, "Undo")
    expect(page.locator("[data-score]").last).to_have_value("")
    assert scores_in(file) == [(10, 7)]
    home, away = pairings(file, 1)[0]
    expect(page.locator("#undo")).to_have_accessible_description(f"The result of {home} v {away}")
    press(page, "Undo")
    assert [row["played"] for row in pigtickler.standings(file)] == [0] * 4


def test_a_lancer_who_is_moved_or_removed_keeps_what_he_did(page, studio, opened):
    (studio.folder / "r.csv").write_text(
        "round,home,away,home_rumps,away_rumps,home_scorers,home_dead\n1,Ash,Birch,10,4,No.1 7,No.1\n"
    )
    teams = "[{name: Ash, starters: [Abel, Cole, Dane, Eli], substitutes: 4}, Birch]"
    file = opened("league", league=f"kind: league\nteams: {teams}\ncarry_over: [deaths]\nresults: r.csv\n")
    pigtickler.build(file, studio.folder / "out", only="season")
    for label, key in (("Move Abel,", "ArrowDown"), ("Remove Cole", "Enter")):
        page.goto("/team/league.yaml?at=teams.0")
        page.get_by_label(label).press(key)
        settled(page)
        page.goto("/league/league.yaml")
        expect(page.get_by_text("Scorers: Abel 7")).to_be_visible()
        expect(page.get_by_label("Died, Abel of Ash")).to_be_checked()
    assert keys_of(file)["teams"][0]["starters"][:2] == ["Abel", "Dane"]


def test_a_withdrawal_is_shown_before_anything_is_printed(page, opened):
    file = opened("setup", league=LEAGUE)
    unfold(page, "More Ash")
    expect(leave(page, "Withdraws after round", "1")).to_contain_text(re.compile("Round 2.*Ash.*Round 3", re.S))
    press(page, "Leave it as it was")
    assert file.read_text() == LEAGUE


def test_print_again_stays_until_it_is_done(page, opened):
    opened("league", league=LEAGUE)
    score(page, 10, 7, 10, 6)
    press(page, "On to Round 2", "link")
    printed(page, "Print round 2")
    press(page, "Teams and rules", "link")
    leave(page, "Days between rounds", "14")
    press(page, "Make the change")
    press(page, "Rounds and results", "link")
    score(page, 10, 7)
    page.reload()
    line = page.locator("#to-print li", has_text="Round 2")
    expect(line).to_contain_text("New or changed: Damson v Birch")
    text, dialog = printed(page, "Print Round 2")
    assert "26 January 2027" in text and "New or changed: Damson v Birch" in dialog
    score(page, 10, 7, 10, 6)
    expect(line).to_have_count(0)


def test_a_swiss_round_on_the_hall_screen_stands(page, opened):
    file = opened("league", league=SWISS)
    score(page, 10, 1, 10, 2)
    page.get_by_label("Postpone or concede").last.select_option("postponed")
    settled(page)
    page.goto("/hall/league.yaml")
    expect(page.get_by_role("heading", name="Round 2")).to_be_visible()
    shown = pairings(file, 2)
    page.goto("/league/league.yaml?round=1")
    score(page, 10, 1, 10, 2, 0, 10)
    assert (len(scores_in(file)), pairings(file, 2)) == (3, shown)
    page.goto("/setup/league.yaml")
    unfold(page, "Withdraw or replace A")
    expect(leave(page, "Withdraws after round", "1")).to_contain_text("Round 2")


def test_he_is_told_before_the_champions_go(page, opened):
    file = opened("league", league=SWISS)
    for name, rumps in (("Round 1", (10, 1, 10, 2, 10, 3)), ("Round 2", (10, 4, 10, 5, 10, 6)), ("Final", (10, 9))):
        press(page, name, "link")
        score(page, *rumps)
    press(page, "Teams and rules", "link")
    expect(leave(page, "Rounds", "3")).to_contain_text(re.compile("final", re.IGNORECASE))
    press(page, "Leave it as it was")
    assert file.read_text() == SWISS


@pytest.mark.parametrize(("pitch", "told"), [("7", "the league has 3 pitches"), ("2", "pitch 2")])
def test_he_is_told_of_a_pitch_that_is_not_there_or_not_free(page, opened, pitch, told):
    file = opened("league", league=LEAGUE + "pitches: 3\n")
    unfold(page, "Move")
    page.get_by_label("Pitch", exact=True).first.fill(pitch)
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text(told, ignore_case=True)
    press(page, "Leave it as it was")
    assert pigtickler.fixtures(file)[0]["pitch"] == 1


COMMENTED = """\
kind: league
venue: The Hall  # upstairs
title: Winter
times:
  - "19:30"  # early
  - "20:45"
teams: [Ash, Birch]
"""


def test_a_box_that_is_emptied_and_filled_again_changes_only_its_value(page, opened):
    file = opened("setup", league=COMMENTED)
    for label, text in (("Venue", "The Barn"), ("League’s name", "Spring"), ("Starting times", "19:30, 21:00")):
        enter(page, label, "")
        enter(page, label, text)
    now = file.read_text().replace("'", '"')
    assert now == COMMENTED.replace("Hall", "Barn").replace("Winter", "Spring").replace("20:45", "21:00")


def test_no_keystroke_answers_the_question_about_a_changed_file(page, opened):
    file = opened("night", night=NIGHT)
    page.get_by_label("Venue").focus()
    page.keyboard.type("The ")
    settled(page)
    file.write_text(NIGHT + "title: Theirs\n")
    page.keyboard.type("Old Drill Hall, up the stairs", delay=40)
    expect(page.get_by_role("dialog")).to_contain_text("This file has changed")
    page.keyboard.type(" \n ")
    press(page, "Keep what is on this screen")
    assert keys_of(file)["venue"] == "The Old Drill Hall, up the stairs"


def test_a_deleted_scenarios_name_is_not_used_again(page, studio):
    press(page, "New scenario")
    enter(page, "Scenario’s name", "Duck Pond")
    press(page, "Play it on a game night")
    page.wait_for_url("**/night/**")
    night = page.url
    page.goto("/scenarios")
    unfold(page, "Delete")
    expect(page.get_by_text("It is used by Red Lancers v Blue Hussars")).to_be_visible()
    press(page, "Delete it anyway")
    press(page, "New scenario")
    page.wait_for_url("**/scenario/**")
    page.goto(night)
    expect(page.get_by_text("is not there")).to_be_visible()
    press(page, "Put Duck Pond back")
    assert "Duck Pond" in printed(page, PRINT)[0]


@pytest.mark.parametrize(("answer", "other_has_it"), [("Change it only here", False), ("Change it for all", True)])
def test_a_change_to_a_kept_scenario_is_for_this_night_or_all(page, studio, opened, answer, other_has_it):
    night = NIGHT + "scenario: pond.yaml\n"
    opened("night", night=night, other=night + "title: Thursday\n", pond=POND)
    unfold(page, "Options")
    page.get_by_label("Star players").check()
    expect(page.get_by_role("dialog")).to_contain_text("Duck Pond is also used by Thursday")
    press(page, answer)
    pdf, _ = printed(page, PRINT)
    assert "Star players" in pdf and "Duck Pond" in pdf
    assert ("star_players" in keys_of(studio.folder / "pond.yaml")) == other_has_it


def test_a_star_in_a_regulation_night_offers_star_players(page, opened):
    opened("night", night=NIGHT)
    enter(page, "Name of lancer 1", "Ashby")
    page.get_by_label("Star, portrait and more for Ashby").click()
    page.get_by_label("Star player", exact=True).first.select_option("hit")
    press(page, "Play with star players")
    assert "Ashby only: +1 on Hit" in printed(page, PRINT)[0]


def test_a_logo_leaves_the_other_team_as_it_was(page, opened):
    opened("night", night=NIGHT)
    second = page.get_by_role("region", name="Team 2")
    emblem = second.locator(".plate use").get_attribute("href")
    press(page, "Look of team 1", "link")
    page.get_by_label("Our own emblem").set_input_files(picture("lime"))
    expect(page.locator(".file img").first).to_be_visible()
    page.goto("/night/night.yaml")
    expect(second.locator(".plate use")).to_have_attribute("href", emblem)
    expect(second.locator(".note")).to_have_count(0)


def test_a_warning_about_both_teams_stands_under_neither(page, opened):
    opened("night", night="kind: match\nteams: [{name: Red, starters: 3, substitutes: 3}, Blue]\n")
    expect(page.get_by_text("recommend equal teams")).to_be_visible()
    expect(page.locator(".team .note")).to_have_count(0)


def test_a_value_from_a_built_in_is_cleared_and_reset(page, opened):
    file = opened("scenario", relief="kind: scenario\nbased_on: relief\n")
    enter(page, "Size", "")
    page.reload()
    expect(page.get_by_label("Size", exact=True)).to_have_value("")
    assert "60 cm" in printed(page, PRINT)[0]
    press(page, "Reset size")
    expect(page.get_by_label("Size", exact=True)).to_have_value("70")
    assert "field" not in keys_of(file)


def test_our_briefing_goes_with_a_rule_of_a_copy_unless_he_keeps_it(page, opened, run):
    file = opened("scenario", copy=run("scenario", "show", "last-train").stdout)
    keep = page.get_by_role("button", name="Print them as they are")
    expect(keep).to_be_hidden()
    enter(page, "Minutes", "20")
    expect(page.get_by_role("button", name="Put it in the box")).to_be_hidden()
    assert "station yard" not in printed(page, PRINT)[0]
    press(page, "Print them as they are")
    expect(keep).to_be_hidden()
    assert "station yard" in printed(page, PRINT)[0] and "as_issued" not in keys_of(file)


def test_a_twist_applies_or_says_why_not_and_can_be_taken_out(page, opened):
    file = opened("scenario", pond=POND)
    unfold(page, "Add a twist")
    late = page.locator(".twists li", has_text="Bad light")
    expect(late).to_contain_text("It needs a limit of turns")
    expect(late.get_by_role("button")).to_have_count(0)
    enter(page, "Turns", "6")
    before = file.read_text()
    press(page, "+ Bad light")
    assert "Bad light" in printed(page, PRINT)[0]
    press(page, "Take out Bad light")
    assert file.read_text() == before


@pytest.mark.is_asked
def test_taking_out_a_twist_asks_about_an_option_that_may_be_the_users_own(page, opened):
    file = opened("scenario", pond=POND)
    unfold(page, "Add a twist")
    press(page, "+ The forge")
    page.get_by_role("button", name="Take out The forge").click()
    press(page, "Keep starting damage")
    assert "starting_damage: 2" in file.read_text() and "smithy" not in file.read_text()


def test_a_night_from_ones_own_solo_scenario_is_solo(page, opened):
    opened("scenario", melee="kind: scenario\nname: Mêlée\nbased_on: free-for-all\n")
    press(page, "Play it on a game night")
    expect(page.get_by_role("heading", name="Every lancer for himself")).to_be_visible()
    assert "Mêlée" in printed(page, PRINT)[0]


def test_a_double_click_keeps_or_starts_one_file(page, studio, opened):
    opened("night", night=NIGHT)
    page.get_by_role("button", name="Keep this team").first.dblclick()
    settled(page)
    page.goto("/")
    page.get_by_role("button", name="New league").dblclick()
    page.get_by_label("League’s name").wait_for()
    assert sorted(path.name for path in studio.folder.glob("*.yaml")) == ["league.yaml", "night.yaml", "red.yaml"]


def test_terrain_is_dragged_from_its_palette_and_stops_at_the_edge(page, opened):
    file = opened("scenario", pond=POND)
    page.locator(".palette").scroll_into_view_if_needed()
    field = page.locator(".ground")
    size = field.bounding_box()
    corner = {"x": size["width"] * 0.25, "y": size["height"] * 0.75}
    page.get_by_role("button", name="Pond", exact=True).drag_to(field, target_position=corner)
    settled(page)
    [piece] = keys_of(file)["field"]["terrain"]
    assert (float(piece["x"]), float(piece["y"])) == pytest.approx((-15, -15), abs=1)
    pond = page.get_by_role("button", name=re.compile("^Pond,"))
    pond.drag_to(page.locator("#sheet"))
    settled(page)
    expect(pond).to_be_visible()
    assert 20 < float(keys_of(file)["field"]["terrain"][0]["x"]) < 30
    assert pigtickler.check(file) == []


NAMED = "kind: league\nteams: [{name: Ash, starters: [Dee Fox, Cole, {}, {}], substitutes: 4}, Birch]\nresults: r.csv\n"


def with_a_scorer(page, opened, who):
    file = opened("league", league=NAMED)
    score(page, 10, 7)
    unfold(page, "Scorers and casualties")
    enter(page, f"Rumps, {who} of Ash", "5")
    return file


def test_a_name_that_is_emptied_and_typed_again_is_the_same_man(page, opened):
    with_a_scorer(page, opened, "Dee Fox")
    page.goto("/team/league.yaml?at=teams.0")
    box = page.locator(".lancer .name input").first
    box.fill("")
    enter(page, "Colour", "#0f7580")
    box.press_sequentially("Dee Foxe", delay=30)
    settled(page)
    page.goto("/league/league.yaml")
    expect(page.get_by_text("Scorers: Dee Foxe 5")).to_be_visible()


def test_a_lancer_who_scored_before_he_had_a_name_keeps_his_rumps(page, opened):
    with_a_scorer(page, opened, "Lancer 3")
    page.goto("/team/league.yaml?at=teams.0")
    enter(page, "Name of lancer 3", "Tom")
    page.get_by_label("Move Tom,").press("ArrowDown")
    settled(page)
    page.goto("/league/league.yaml")
    expect(page.get_by_text("Scorers: Tom 5")).to_be_visible()


def test_a_played_match_is_postponed_once_he_knows_what_goes_with_its_score(page, opened):
    file = with_a_scorer(page, opened, "Cole")
    page.get_by_label("Postpone or concede").select_option("postponed")
    expect(page.get_by_role("dialog")).to_contain_text("These would go with the score: Cole 5")
    press(page, "Make the change")
    expect(page.get_by_text("Postponed. Type the score")).to_be_visible()
    assert scores_in(file) == []


def test_the_box_with_the_cursor_follows_a_score_that_changes_on_the_disk(page, opened):
    results = opened("league", league=LEAGUE).with_name("r.csv")
    score(page, 6, 2)
    page.locator("[data-score]").first.focus()
    results.write_bytes(results.read_bytes().replace(b"6,2", b"5,3"))
    expect(page.locator("[data-score]").first).to_have_value("5")


def test_a_league_with_a_mistake_shows_no_fixtures(page, opened):
    file = opened("league", league=LEAGUE + "groups: {X: [Ash, Birch], Y: [Cedar, Damson]}\nkeep_apart: [Ash, Birch]\n")
    expect(page).to_have_url(re.compile("/setup/"))
    page.goto("/hall/league.yaml")
    expect(page.get_by_text("Ash")).to_have_count(0)
    file.write_text(LEAGUE)
    expect(page.get_by_text("Ash").first).to_be_visible()


def test_he_is_asked_about_a_kept_file_only_when_he_leaves_the_box(page, studio, opened):
    night = "kind: match\nteams: [otters.yaml, Blue]\n"
    opened("night", night=night, other=night, otters="kind: team\nname: Otters\nstarters: [Dot, Bo, Cy, Di]\n")
    page.get_by_label("Name of lancer 1").first.press("End")
    page.keyboard.type("ty")
    expect(page.locator("#saved")).to_have_text("Not saved yet")
    page.keyboard.type(" Smith")
    page.keyboard.press("Tab")
    expect(page.get_by_role("dialog")).to_contain_text("also used by Otters v Blue (2)")
    press(page, "Change it only here")
    assert keys_of(studio.folder / "night.yaml")["teams"][0]["starters"][0] == "Dotty Smith"
    assert keys_of(studio.folder / "otters.yaml")["starters"][0] == "Dot"


def test_a_scenario_keeps_its_target_and_offers_its_briefing_and_can_go_solo(page, opened):
    file = opened("scenario", pond=POND)
    enter(page, "Turns", "8")
    assert keys_of(file)["victory"] == {"rumps": "10", "turns": "8"}
    press(page, "Put it in the box")
    assert keys_of(file)["briefing"].startswith("The pig has been stoked")
    page.get_by_label("Solo").first.check()
    settled(page)
    assert (keys_of(file)["mode"], [each for each in pigtickler.check(file) if each.severity == "error"]) == (
        "solo",
        [],
    )


def test_a_mistake_in_the_clubs_settings_is_called_that_and_linked(page, opened):
    opened("night", night=NIGHT, club="kind: club\npages: {hit: p. 12}\n")
    press(page, "your club’s settings", "link")
    expect(page.get_by_label("Hit Adjudication")).to_have_attribute("aria-invalid", "true")


def test_a_misspelt_key_is_not_mended_into_a_second_one(page, opened):
    file = opened("night", night=(text := NIGHT + "veneu: Old\nvenue: New\n"))
    page.get_by_role("button", name="Change it to venue").click()
    expect(page.get_by_role("dialog")).to_contain_text("has been filled in since")
    assert file.read_text() == text
