"""What he tells the studio: a sheet's columns, the club's copy, what a rule changes, a piece's shape."""

import re

import pytest
from playwright.sync_api import expect

from browsing import enter, keys_of, picture, press, printed, settled, spreadsheet, unfold

POND = "kind: scenario\nname: Pond\nbased_on: regulation\n"
WALL = POND + "field: {terrain: [{kind: wall, size: 20x4, x: 0, y: 20}]}\n"


@pytest.mark.is_asked
def test_a_sheets_columns_are_shown_and_changed_before_anything_is_saved(page, opened, axe):
    file = opened("setup", league=(before := "kind: league\nteams: []\n"))
    sheet = "Team,Rider,Who else?,Colour\nAsh,Abel,Cole,red\nBirch,Dane,Eli,blue\n"
    page.get_by_label("Add from a sign-up sheet").set_input_files(spreadsheet(sheet))
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_role("row").nth(2)).to_have_text("AshAbelColered")
    expect(dialog.get_by_label("Team is taken for")).to_have_value("team")
    page.evaluate(axe)
    assert page.evaluate("axe.run().then((all) => all.violations.map((each) => each.id))") == []
    assert file.read_text() == before
    dialog.get_by_label("Who else? is taken for").select_option(label="A substitute")
    expect(dialog.get_by_label("Colour is taken for")).to_have_value("ignore")
    press(page, "Take them in")
    assert keys_of(file)["columns"] == {"Who else?": "substitute", "Rider": "name"}
    assert keys_of(file)["teams"][0] == {"name": "Ash", "starters": ["Abel"], "substitutes": ["Cole"]}


@pytest.mark.is_asked
def test_a_sheet_can_be_left_after_a_look(page, opened):
    file = opened("setup", league=(before := "kind: league\nteams: []\n"))
    page.get_by_label("Add from a sign-up sheet").set_input_files(spreadsheet("Team\nAsh\nBirch\n"))
    press(page, "Cancel")
    assert file.read_text() == before


def test_the_clubs_copy_is_typed_beside_its_card(page, opened):
    club = opened("club", club="kind: club\n")
    page.get_by_label("How the pig moves, and whom it attacks").focus()
    expect(page.locator("#sheet")).to_have_attribute("src", re.compile("step-pig"))
    blank = page.request.get(page.locator("#sheet").evaluate("(each) => each.src")).body()
    enter(page, "How the pig moves, and whom it attacks", "It trots.")
    assert page.request.get(page.locator("#sheet").evaluate("(each) => each.src")).body() != blank
    press(page, "+ Porcine Molestation")
    page.get_by_label("Effect", exact=True).first.select_option(index=1)
    settled(page)
    assert keys_of(club)["published"] == {"pig": "It trots."}
    assert "effect" in keys_of(club)["tables"]["molestation"]["rows"][0]


def test_a_club_rule_is_asked_what_it_changes(page, opened):
    file = opened("scenario", pond=POND + "special_rules: [{title: Ducks, text: A duck is worth a rump.}]\n")
    page.get_by_label("What it changes").select_option(label="The score")
    settled(page)
    assert keys_of(file)["special_rules"][0]["changes"] == "score"


def test_a_piece_is_stretched_and_turned_by_keyboard(page, opened):
    file = opened("scenario", pond=WALL)
    for key in ("Shift+ArrowRight", "Shift+ArrowUp", "r"):
        page.locator("[data-shaped]").press(key)
        settled(page)
    assert keys_of(file)["field"]["terrain"][0].items() >= {"size": "21x5", "turn": "15"}.items()


def test_a_piece_is_stretched_and_turned_by_mouse_and_takes_a_picture(page, opened):
    file = opened("scenario", pond=WALL)
    for grip, right, down in (("stretch", 20, 0), ("turn", 300, 20)):
        page.locator(f"[data-grip={grip}]").hover()
        box = page.locator(f"[data-grip={grip}]").bounding_box()
        page.mouse.down()
        page.mouse.move(box["x"] + box["width"] / 2 + right, box["y"] + box["height"] / 2 + down, steps=3)
        page.mouse.up()
        settled(page)
    unfold(page, "Its place, picture")
    page.get_by_label("Choose Our own picture").set_input_files(picture("grey", "stones.png"))
    expect(page.locator("#map image")).to_be_visible()
    [wall] = keys_of(file)["field"]["terrain"]
    assert float(wall["size"].split("x")[0]) > 22 and 80 <= int(wall["turn"]) <= 95 and "stones" in wall["image"]


def test_a_row_that_is_left_out_or_refused_is_named(page, opened):
    opened("setup", league="kind: league\nteams: []\n")
    upload, sheet = page.get_by_label("Add from a sign-up sheet"), "Team,Name,Status\nAsh,Al,paid\nAsh,Zoe,Not coming\n"
    upload.set_input_files(spreadsheet(sheet + "Birch,Bo,paid\n"))
    expect(page.get_by_text(re.compile("Added 2 teams.*Zoe: Not coming"))).to_be_visible()
    upload.set_input_files(spreadsheet("Team,Name\n,Cy\nElm,Di\n"))
    expect(page.get_by_role("dialog")).to_contain_text(re.compile(r"Row 2 of sign-up.*has no team"))


def test_a_club_or_a_file_chooses_its_language_and_our_words_are_written_in_it(page, studio, opened):
    club = opened("club", club="kind: club\n")
    page.get_by_label("Language of the paper").select_option(label="Deutsch")
    settled(page)
    assert keys_of(club)["print"] == {"language": "de"}
    pond = opened("scenario", pond=POND)
    unfold(page, "Add a twist")
    press(page, "Late doubles")
    assert keys_of(pond)["special_rules"][0]["title"] == "Volldampf"
    expect(page.get_by_role("button", name="Take out Late doubles")).to_be_visible()
    unfold(page, "More about printing")
    page.get_by_label("Language of the paper").select_option(label="Français")
    settled(page)
    assert "Aide de jeu" in printed(page, re.compile(r"^Print \d"))[0]
    page.goto("/")
    assert "Rote Ulanen" in printed(page, "Print the game night")[0]
