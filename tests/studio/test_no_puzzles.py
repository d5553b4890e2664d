"""Each control does what it seems to, and each message says what is so."""

import io
import re
import zipfile

import pytest
from playwright.sync_api import expect

from browsing import enter, keys_of, press, printed, score, settled, unfold

NIGHT = "kind: match\nteams: [Red, Blue]\nprint: {kit: short}\n"
LEAGUE = "kind: league\nteams: [Ash, Birch, Cedar, Damson]\nstart: 2027-01-12\nresults: r.csv\n"
PRINT = re.compile(r"^Print \d")


def tick(page, label):
    page.get_by_label(label).first.click()
    settled(page)


def zipped(page, name):
    """What is in the first zip file that a button offers, and what its dialog says."""
    page.get_by_role("button", name=name).first.click()
    with page.expect_download() as download:
        page.get_by_role("dialog").locator("a[href$=cards], a[href$=calendars]").first.click()
    said = page.get_by_role("dialog").inner_text()
    page.get_by_role("button", name="Done").click()
    return zipfile.ZipFile(io.BytesIO(download.value.path().read_bytes())).namelist(), said


def test_names_are_pasted_from_the_box_that_he_is_in(page, opened):
    night = opened("night", night="kind: match\nteams: [{name: Red, starters: 3, substitutes: 2}, Blue]\n")
    page.get_by_label("Name of lancer 4").first.evaluate(
        """(box) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", "Dunmow\\nEllery");
        box.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
    }"""
    )
    settled(page)
    assert keys_of(night)["teams"][0] == {"name": "Red", "starters": "3", "substitutes": ["Dunmow", "Ellery"]}


def test_the_clubs_paper_shows_only_what_it_has_chosen(page, opened):
    club = opened("club", club="kind: club\n", night=NIGHT.replace("kit: short", "paper: letter"))
    expect(page.get_by_role("radio", name="A4")).not_to_be_checked()
    page.get_by_text("A4", exact=True).click()
    settled(page)
    assert keys_of(club)["print"] == {"paper": "a4"}


def test_the_field_and_blank_cards_are_printed_when_ticked(page, opened):
    opened("night", night=NIGHT)
    unfold(page, "More about printing")
    tick(page, "The field at true size")
    tick(page, "Blank table cards")
    page.get_by_role("button", name=PRINT).click()
    expect(page.get_by_role("dialog")).to_contain_text(
        re.compile("Kit.*(Field.*Table cards|Table cards.*Field)", re.S | re.I)
    )


def test_a_sheet_that_is_ticked_and_unticked_leaves_the_short_kit(page, opened):
    night = opened("night", night=NIGHT)
    unfold(page, "More about printing")
    tick(page, "Table cards")
    assert "table-cards" in keys_of(night)["print"]["kit"]
    tick(page, "Table cards")
    assert night.read_text() == NIGHT


def test_another_theme_takes_the_place_of_a_copied_layout(page, opened):
    deck = opened("deck", ours="kind: deck\nteams: [A, B]\ndeck: {theme: numeral}\n")
    page.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true })")
    press(page, "Copy the theme’s layout here")
    press(page, "Classic")
    assert keys_of(deck)["deck"]["theme"] in ("classic", {"based_on": "classic"})
    expect(page.locator(".stale")).to_be_hidden()


def test_the_verdict_stands_by_the_sides_and_its_advice_can_be_taken(page, opened):
    sides = "[{name: Town, rumps: 4}, Gown]"
    file = opened("scenario", pond=f"kind: scenario\nname: Pond\nbased_on: regulation\nsides: {sides}\n")
    verdict = page.locator("#verdict")
    expect(verdict).to_contain_text(re.compile(r"give Gown \d more rumps"))
    assert page.get_by_role("group", name="Side 1").bounding_box()["y"] - verdict.bounding_box()["y"] < 250
    press(page, "Do that")
    assert 3 <= int(keys_of(file)["sides"][1]["rumps"]) <= 5
    expect(verdict).not_to_contain_text("give Gown")


def test_the_palette_and_the_map_are_on_a_small_screen_together(page, opened):
    page.set_viewport_size({"width": 1280, "height": 800})
    opened("scenario", pond="kind: scenario\nname: Pond\nbased_on: regulation\n")
    boxes = [page.locator(each).bounding_box() for each in ("#map", ".palette")]
    assert max(box["y"] + box["height"] for box in boxes) - min(box["y"] for box in boxes) < 700


def test_the_book_remembers_its_ticks_and_paper_and_stands_above_the_tiles(page, studio):
    page.goto("/scenarios")
    unfold(page, "Print a book")
    assert page.locator("#book").bounding_box()["y"] < page.locator(".tiles.book").bounding_box()["y"]
    page.get_by_role("button", name="Tick none").click()
    page.locator("[name=scenarios][value=relief]").check()
    page.get_by_label("Paper").select_option("letter")
    (studio.folder / "pond.yaml").write_text("kind: scenario\nname: Pond\nbased_on: regulation\n")
    page.reload()
    expect(page.get_by_label("Paper")).to_have_value("letter")
    assert page.locator("[name=scenarios]:checked").evaluate_all("(all) => all.map((each) => each.value)") == ["relief"]


def test_a_long_decks_preview_has_every_page_and_takes_a_saved_scenario(page, opened):
    teams = ", ".join(f"{{name: Team {number}, starters: 6}}" for number in range(12))
    pond = "kind: scenario\nname: Pond\nbased_on: regulation\n"
    deck = opened("deck", ours=f"kind: deck\nteams: [{teams}]\n", pond=pond)
    expect(page.locator("#folio")).to_contain_text(re.compile(r"of (1[3-9]|[2-9]\d)\. Next goes on"))
    menu = page.get_by_label("One of our scenarios")
    menu.select_option(label="Pond")
    menu.locator("+ button").click()
    settled(page)
    assert keys_of(deck)["scenario"] == "pond.yaml"


def test_a_print_services_download_has_its_order_and_names_both_backs(page, opened):
    opened("deck", ours="kind: deck\nteams: [A, B]\ndeck: {fill: 24}\n")
    page.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true })")
    names, said = zipped(page, "MakePlayingCards")
    assert "ORDER.txt" in names and "back.png and aid-back.png" in said
    page.get_by_role("button", name="Tabletop Simulator").click()
    expect(page.get_by_role("dialog").get_by_role("link", name="Sheet 1")).to_be_visible()
    expect(page.get_by_role("dialog")).not_to_contain_text("Tts/")


def test_the_rulebook_turns_to_the_top_of_its_next_page(page, opened):
    opened("rulebook", night=NIGHT)
    expect(page.locator("#sheet")).to_be_visible()
    expect(page.locator("#folio")).to_contain_text("1 of")
    page.locator(".sheet").evaluate("(sheet) => { sheet.scrollTop = 200 }")
    page.get_by_role("button", name="Next").click()
    expect(page.locator("#folio")).to_contain_text("2 of")
    expect(page.locator(".sheet")).to_have_js_property("scrollTop", 0)


def test_a_one_day_event_counts_the_times_of_rounds_not_yet_paired(page, opened):
    day = "schedule: swiss\nrounds: 3\npitches: 1\ndays_between: 0\ntimes: ['10:00']\n"
    opened("setup", league=LEAGUE + day)
    expect(page.locator(".summary")).to_contain_text("6 starting times")


def test_a_renamed_teams_old_calendar_is_not_in_the_download(page, opened):
    opened("league", league=LEAGUE)
    assert "ash.ics" in zipped(page, "Share")[0]
    page.goto("/setup/league.yaml")
    enter(page, "Name of team 1", "Alder")
    page.goto("/league/league.yaml")
    assert {"alder.ics", "ash.ics"} & set(zipped(page, "Share")[0]) == {"alder.ics"}


def test_the_halls_clock_stays_for_the_third_place_match(page, studio, opened):
    opened("league", league=LEAGUE + "schedule: knockout\nthird_place: true\n")
    score(page, 10, 7, 10, 6)
    page.goto("/league/league.yaml?round=2")
    final = page.locator("form.match", has_text=re.compile("^\\s*Final")).locator("[data-score]")
    final.first.fill("10")
    final.last.fill("4")
    page.keyboard.press("Enter")
    settled(page)
    page.goto("/hall/league.yaml")
    expect(page.locator(".champions")).to_be_visible()
    expect(page.locator("#clock")).to_be_visible()


def test_a_name_with_a_comma_stays_whole_in_a_groups_box(page, opened):
    teams = "kind: league\nteams: ['Ash, Son and Co', Birch, Cedar, Damson]\n"
    file = opened("setup", league=teams + "groups: {North: [Birch], South: [Cedar, Damson]}\n")
    enter(page, "North", "Ash, Son and Co, Birch")
    assert keys_of(file)["groups"]["North"] == ["Ash, Son and Co", "Birch"]


def test_joins_in_round_is_in_sight_when_an_error_asks_for_it(page, studio, opened):
    file = opened("league", league=LEAGUE)
    score(page, 10, 7, 10, 6)
    printed(page, "Print round 1")
    file.write_text(LEAGUE.replace("Damson", "Elm"))
    page.goto("/setup/league.yaml")
    expect(page.get_by_label("Joins in round").last).to_be_visible()


def test_the_other_sides_usual_name_may_be_typed(page, studio):
    page.locator("[name=home]").fill("Blue Hussars")
    press(page, "Add lancers and a scenario first")
    assert keys_of(next(studio.folder.glob("*.yaml")))["teams"] == ["Blue Hussars", "Red Lancers"]


def test_a_clubs_new_table_is_asked_for_once_and_may_be_called_collisions(page, opened):
    club = opened("club", club="kind: club\n")
    page.get_by_label("A table of our own").fill("Collisions")
    page.keyboard.press("Enter")
    settled(page)
    notes = page.locator(".note").all_inner_texts()
    assert len(notes) == len(set(notes)) <= 1
    enter(page, "Result", "Crunch")
    expect(page.locator(".note.error")).to_have_count(0)
    assert [table["title"] for table in keys_of(club)["tables"].values()] == ["Collisions"]


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("teams: [Red, Blue]\nscenario: old/pond.yaml", "The file pond.yaml is not there."),
        ("title: Alone", "Add the teams."),
    ],
)
def test_what_is_missing_is_said_without_paths_or_keys(page, studio, opened, keys, said):
    opened("night", night=f"kind: match\n{keys}\n")
    [note] = set(page.locator(".note.error").all_inner_texts())
    assert said in note and not re.search(r"/|Fill it in|scenario:", note)
