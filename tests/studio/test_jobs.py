"""Whole jobs, done as a user does them, and judged by the files and the PDFs."""

import re
import zipfile

from playwright.sync_api import expect

import pigtickler
from browsing import enter, keys_of, picture, press, printed, score, settled, spreadsheet, unfold


def colours_in(pdf, page=0):
    return {colour for _, colour in pdf.image(page).getcolors(2**24)}


def test_two_names_in_an_empty_folder_give_a_kit(page):
    page.get_by_label("First team").fill("The Vicar’s Own")
    page.get_by_label("Second team").fill("St. Bride’s")
    pdf, advice = printed(page, "Print the game night")
    assert (len(pdf), "The Vicar’s Own" in pdf, "St. Bride’s" in pdf) == (3, True, True)
    assert "3 pages. Load A4 paper, single-sided" in advice
    expect(page.locator("#print")).to_have_text("Print 3 sheets")


def test_a_game_night(page, studio):
    press(page, "New game night")
    enter(page, "Title", "Tuesday: #1")
    red = page.get_by_role("region", name="Team 1")
    red.get_by_text("or paste a list").click()
    red.get_by_label("Names, one to a line").fill("1. Ashby\n2. Blythe\n3. Corbet\n4. Dunmow\n5. Ellery")
    press(page, "Add these names")
    red.get_by_label("Move Dunmow,").press("ArrowDown")
    expect(red.get_by_label("Move Dunmow,")).to_be_focused()
    expect(red.get_by_text("has 5 substitutes but only 3 starters")).to_be_visible()
    red.get_by_label("Move Ellery,").drag_to(red.get_by_label("Move Ashby,"))
    expect(red.get_by_label("Name of lancer 1")).to_have_value("Ellery")
    unfold(page, "Options")
    page.get_by_label("Star players").check()
    red.get_by_label("Star, portrait and more for Blythe").click()
    red.get_by_label("Star player").nth(2).select_option("hit")
    page.get_by_text("Letter", exact=True).click()
    pdf, advice = printed(page, re.compile("^Print \\d"))
    assert all(words in pdf for words in ("Tuesday: #1", "Blythe only: +1 on Hit", "Star players"))
    assert "Letter paper" in advice
    night = keys_of(studio.folder / "game-night.yaml")
    assert night["teams"][0]["starters"] == ["Ellery", "Ashby", {"name": "Blythe", "star": "hit"}, "Corbet"]
    assert night["scenario"] == {"based_on": "regulation", "star_players": "true"}


def test_scenarios_are_picked_from_pictures_and_a_solo_one_keeps_the_lancers(page, studio):
    press(page, "New game night")
    enter(page, "Name of lancer 1", "Ashby")
    press(page, "Deal me one")
    dealt = keys_of(studio.folder / "game-night.yaml")["scenario"]["name"]
    expect(page.get_by_role("link", name=dealt)).to_be_visible()
    unfold(page, "See all the scenarios")
    press(page, re.compile("Free.for.all", re.IGNORECASE))
    expect(page.get_by_label("Name of lancer 1")).to_have_value("Ashby")
    assert "Ashby" in printed(page, re.compile("^Print \\d"))[0]


def test_a_team_is_kept_and_used_again(page, studio):
    press(page, "New team")
    enter(page, "Team’s name", "Otters")
    enter(page, "Colour", "#0f7580")
    page.get_by_text("Bearskin").click()
    page.get_by_label("Take them from a spreadsheet").set_input_files(spreadsheet("Name;Number\nAl;7\nBo;\nCy;\nDi;"))
    expect(page.get_by_label("Name of lancer 7")).to_have_value("Al")
    dropped = page.evaluate_handle(
        "bytes => { const d = new DataTransfer(); d.items.add(new File([new Uint8Array(bytes)], 'Al.png')); return d }",
        list(picture("lime")["buffer"]),
    )
    page.get_by_label("Name of lancer 7").dispatch_event("drop", {"dataTransfer": dropped})
    expect(page.locator(".lancer > img")).to_be_visible()
    team = keys_of(studio.folder / "teams" / "team.yaml")
    assert (team["headgear"], team["starters"][0]["portrait"]) == ("bearskin", "../pictures/al.png")
    page.goto("/")
    press(page, "New game night")
    page.get_by_label("Pick a kept team").first.select_option(label="Otters")
    press(page, "Use")
    expect(page.get_by_text("recommend equal teams. Even them up.")).to_be_visible()
    press(page, "Play anyway")
    expect(page.get_by_text("recommend equal teams: even them up.")).to_be_hidden()
    pdf, _ = printed(page, re.compile("^Print \\d"))
    assert {(0, 255, 0), (15, 117, 128)} <= colours_in(pdf, 2)


def test_a_custom_deck(page, studio, font_with):
    press(page, "New deck")
    press(page, "Cigarette")
    page.get_by_text("Bridge").click()
    page.get_by_label("A box").check()
    unfold(page, "Colours and fonts")
    enter(page, "Cream", "#ffeeff")
    font = {"name": "Ours.ttf", "mimeType": "font/ttf", "buffer": font_with("赤")}
    page.get_by_label("Font for names and titles").set_input_files(font)
    expect(page.get_by_text("ours.ttf", exact=True)).to_be_visible()
    unfold(page, "The back and the Joker")
    page.get_by_label("Picture for the backs").set_input_files(picture("lime"))
    expect(page.get_by_text("face.png", exact=True)).to_be_visible()
    enter(page, "The Joker’s title", "赤")
    unfold(page, "Words")
    enter(page, "Stoker", "Heizer")
    unfold(page, "Event cards")
    press(page, "Add an event card")
    page.keyboard.type("Teepause")
    pdf, advice = printed(page, "Print the deck")
    assert [pdf.count(words) for words in ("Heizer", "Teepause", "赤", "Heroes of the Wheel")] == [8, 1, 1, 9]
    assert (255, 238, 255) in colours_in(pdf) and (0, 255, 0) in colours_in(pdf, 1)
    assert "double-sided" in advice and "tuck box" in advice
    press(page, "Keep this theme")
    assert keys_of(studio.folder / "our-theme.yaml")["based_on"] == "cigarette"
    unfold(page, "Line up the backs")
    enter(page, "Right, in mm", "1.5")
    assert keys_of(studio.folder / "deck.yaml")["deck"]["offset"] == ["1.5", "0"]
    assert len(printed(page, "Print the test sheet")[0]) == 2
    unfold(page, "Order it")
    page.get_by_role("button", name="Another service").click()
    with page.expect_download() as download:
        page.get_by_role("dialog").get_by_role("link", name="Open Box").wait_for()
    assert len(zipfile.ZipFile(download.value.path()).namelist()) == 11


def test_a_themes_layout_is_changed_part_by_part(page, studio):
    press(page, "New deck")
    unfold(page, "Layout")
    press(page, "Copy the theme’s layout here")
    part = page.locator("#f-deck-theme-parts-team-fold")
    part.locator("summary").click()
    part.get_by_label("A setting to add").fill("capitals")
    part.get_by_label("A setting to add").press("Enter")
    part.get_by_label("Capitals").check()
    assert "RED LANCERS" in printed(page, "Print the deck")[0].texts[0]


def test_a_scenario_and_a_book(page, studio):
    press(page, "New scenario")
    enter(page, "Scenario’s name", "Duck Pond")
    enter(page, "Turns", "6")
    press(page, "Pond")
    pond, field = page.get_by_role("button", name=re.compile("^Pond,")), page.locator(".ground")
    field.scroll_into_view_if_needed()
    size = field.bounding_box()
    pond.drag_to(field, target_position={"x": size["width"] * 0.75, "y": size["height"] * 0.25}, force=True)
    settled(page)
    pond.press("ArrowLeft")
    unfold(page, "Add a twist")
    press(page, "Late doubles")
    unfold(page, "Dice tables")
    press(page, "Unicycle Repair")
    expect(page.get_by_label("Chance").first).to_have_text("8%")
    enter(page, "Roll", "2-4")
    expect(page.get_by_label("Chance").first).to_have_text("17%")
    page.get_by_label("Roll", exact=True).nth(1).fill("5")
    settled(page)
    [piece] = keys_of(studio.folder / "scenarios" / "our-scenario.yaml")["field"]["terrain"]
    assert abs(float(piece["x"]) - 14) <= 0.5 and abs(float(piece["y"]) - 15) <= 0.5
    page.goto("/scenarios")
    unfold(page, "Print a book")
    pdf, _ = printed(page, "Print the book")
    assert all(words in pdf for words in ("Duck Pond", "Full steam", "Regulation Match"))


def test_a_league_from_sign_up_to_champions(page, studio):
    file = studio.folder / "league.yaml"
    press(page, "New league")
    rows = "".join(f"{team},{team[0]}{man}\n" for team in ("Ash", "Birch", "Cedar") for man in "abcdefgh")
    page.get_by_label("Add from a sign-up sheet").set_input_files(spreadsheet(f"Team,Name\n{rows}"))
    expect(page.get_by_label("Name of team 3")).to_have_value("Cedar")
    page.get_by_label("A team’s name").fill("Damson")
    press(page, "Add team")
    page.get_by_label("Play-offs").select_option("2")
    enter(page, "First round", "2027-01-12")
    press(page, "Rounds and results", "link")
    assert "12 January 2027" in printed(page, "Print round 1")[0]
    hall = page.context.new_page()
    hall.goto("/hall/league.yaml")
    page.bring_to_front()
    score(page, 10, 7)
    expect(hall.get_by_text("10–7")).to_be_visible()
    hall.close()
    unfold(page, "Scorers and casualties")
    home = pigtickler.fixtures(file)[0]["home"]
    enter(page, f"Rumps, {home[0]}a of {home}", "4")
    expect(page.get_by_text(f"Scorers: {home[0]}a 4")).to_be_visible()
    page.get_by_label("Postpone or concede").nth(1).select_option("postponed")
    press(page, "On to Round 2", "link")
    expect(page.get_by_text("Still to play from round 1")).to_be_visible()
    for number in (2, 3, 1):
        press(page, f"Round {number}", "link")
        score(page, 10, 7, 10, number)
    press(page, "Final", "link")
    score(page, 10, 10, status="Not saved yet")
    expect(page.get_by_role("alert").filter(has_text="Not saved yet")).to_be_visible()
    expect(page.locator("[data-score]").last).to_have_value("10")
    score(page, 10, 9)
    winner = pigtickler.fixtures(file)[-1]["home"]
    expect(page.get_by_text(f"Champions: {winner}")).to_be_visible()
    assert winner in printed(page, "Print the certificates")[0]
    assert [row["played"] for row in pigtickler.standings(file)] == [3, 3, 3, 3]
    assert f"{home[0]}a 4" in (studio.folder / "league-results.csv").read_text("utf-8")
    page.get_by_role("button", name="Programme and decks").click()
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("programme.*Rulebook.*Decks", re.S), timeout=60_000)
    page.get_by_role("button", name="Done").click()
    page.get_by_role("button", name="Share").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="The league’s web page").click()
    assert winner in download.value.path().read_text("utf-8")


def test_a_change_to_what_is_printed_is_shown_first(examples, page, studio):
    file = studio.folder / "winter-league" / "league.yaml"
    pigtickler.build(file, studio.folder / "output", only="season")
    before, dialog = file.read_bytes(), page.get_by_role("dialog")
    page.goto("/setup/winter-league/league.yaml")
    for answer in ("Leave it as it was", "Make the change"):
        assert file.read_bytes() == before
        page.get_by_label("Days between rounds").fill("14")
        page.keyboard.press("Tab")
        expect(dialog).to_contain_text("was 2 February 2027; now 23 February 2027")
        press(page, answer)
    assert keys_of(file)["days_between"] == "14"
    unfold(page, "Withdraw or replace Blue Hussars")
    page.get_by_label("A new team to take over from Blue Hussars").fill("Newts")
    page.keyboard.press("Enter")
    expect(dialog).to_contain_text("now Newts v Red Lancers")
    press(page, "Make the change")
    unfold(page, "Withdraw or replace Gold Yeomanry")
    page.get_by_label("Withdraws after round").nth(3).fill("3")
    page.keyboard.press("Tab")
    press(page, "Make the change")
    enter(page, "Name of team 4", "Golden Oldies")
    assert (keys_of(file)["withdrawn"], keys_of(file)["replaces"]) == (
        {"Golden Oldies": "3"},
        {"Newts": "Blue Hussars"},
    )
    press(page, "Rounds and results", "link")
    page.locator("summary", has_text="Move").first.click()
    page.get_by_label("Day", exact=True).first.fill("2027-03-30")
    page.get_by_role("button", name="Move the match").first.click()
    press(page, "Make the change")
    assert "2027-03-30" in [each["date"] for each in pigtickler.fixtures(file)]
    press(page, "Undo")
    assert "2027-03-30" not in [each["date"] for each in pigtickler.fixtures(file)]


def test_last_weeks_is_copied_and_a_deletion_has_a_way_back(examples, page, studio):
    page.goto("/nights")
    press(page, "Copy for next week The Challenge Cup")
    expect(page.get_by_label("Date")).to_have_value("2027-01-19")
    file = studio.folder / "cup-night-2.yaml"
    before = file.read_bytes()
    page.go_back()
    page.reload()
    press(page, "Delete The Challenge Cup")
    assert not file.exists()
    press(page, "Put it back")
    assert file.read_bytes() == before


def test_the_round_clock_runs_on_through_a_reload(examples, page):
    page.clock.install()
    page.goto("/hall/winter-league/league.yaml")
    page.get_by_role("button", name="Start").click()
    page.clock.fast_forward("10:00")
    page.reload()
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^3[45]:"))
