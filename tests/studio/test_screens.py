"""The club, the rulebook, the play-test, a deck of its own, the book, and running a league."""

import re
import zipfile

import pytest
from playwright.sync_api import expect

import pigtickler
from browsing import enter, keys_of, picture, press, printed, score, settled, spreadsheet, unfold

NIGHT = "kind: match\nteams: [Red, Blue]\n"
LEAGUE = "kind: league\nteams: [Ash, Birch, Cedar, Damson]\nplayoffs: 2\nresults: r.csv\n"
POND = "kind: scenario\nname: Duck Pond\nbased_on: regulation\n"
PRINT = re.compile(r"^Print \d")


def test_the_club_is_set_once(page):
    press(page, "Set its name")
    enter(page, "Club’s name", "Woking Wargamers")
    page.get_by_label("Logo").set_input_files(picture("lime"))
    page.get_by_text("Letter", exact=True).click()
    enter(page, "Page of Hit Adjudication", "4")
    press(page, "+ Hot Coals")
    page.get_by_label("Result").fill("Scorched")
    expect(page.get_by_label("Chance")).to_have_text("100%")
    expect(page.locator("#sheet")).to_be_visible()
    settled(page)
    page.goto("/")
    pdf, advice = printed(page, "Print the game night")
    assert "Letter paper" in advice
    assert all(words in pdf for words in ("Woking Wargamers", "Scorched", "p. 4"))


@pytest.mark.parametrize(("screen", "text"), [("night", NIGHT), ("league", LEAGUE)])
def test_the_rulebook_is_read_and_printed(page, opened, screen, text):
    opened(screen, ours=text)
    press(page, "ulebook", "link")
    expect(page.get_by_role("button", name="Rulebook 3")).to_be_visible()
    whole, booklet = printed(page, "Print the rulebook")[0], printed(page, "Print the booklet")[0]
    assert "stoker" in whole and booklet.sizes[0] == (297, 210)


def test_the_play_test_follows_the_edits_after_the_preview(page, opened):
    opened("scenario", pond=POND + "special_rules: [{title: Ducks, text: Mind them., changes: play}]\n")
    panel = page.get_by_role("region", name="Play-test")
    expect(panel).to_contain_text(re.compile("Not modelled.*Ducks.*How it ends", re.S))
    asked = []
    page.on("request", lambda sent: asked.append(sent.url.split("/")[3]))
    enter(page, "Rumps", "99")
    expect(panel).to_contain_text("It often runs past 20 turns")
    assert asked.index("preview") < asked.index("playtest")


def test_a_deck_is_started_filled_and_ordered(page, studio):
    press(page, "New deck")
    page.get_by_label("A team’s name").fill("Greens")
    press(page, "Add team")
    press(page, "Lancers and portraits of Greens", "link")
    page.get_by_label("Star, portrait and more").first.click()
    page.get_by_label("Portrait").nth(1).set_input_files(picture("lime"))
    expect(page.locator(".lancer > img")).to_be_visible()
    press(page, "← Our Deck", "link")
    enter(page, "Fill it up to this many cards", "18")
    unfold(page, "Event cards")
    page.get_by_label("Take them from a spreadsheet").set_input_files(spreadsheet("Title,Text\nTea,All stop.\n"))
    expect(page.get_by_text("They are in the spreadsheet")).to_be_visible()
    unfold(page, "Order it")
    page.get_by_role("button", name="The Game Crafter").click()
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("18 cards.*What to order", re.S), timeout=60_000)
    with page.expect_download() as download:
        page.get_by_role("link", name="Save Cards").click()
    assert len(zipfile.ZipFile(download.value.path()).namelist()) > 18
    assert keys_of(studio.folder / "deck.yaml")["kind"] == "deck"


def test_the_book_has_what_is_ticked_in_his_order_and_names_what_cannot_print(page, opened):
    opened("", pond=POND + "print: {ink: saver}\n", bad="kind: scenario\nname: Bad One\nvictory: {rumps: lots}\n")
    page.goto("/scenarios")
    unfold(page, "Print a book")
    for tick, refusal in (("Tick all", "Bad One: "), ("Tick none", "No scenario is ticked")):
        press(page, tick)
        press(page, "Print the book")
        expect(page.get_by_role("dialog")).to_contain_text(refusal)
        press(page, "Go back")
    page.get_by_role("checkbox", name="Duck Pond").check()
    page.get_by_role("checkbox", name="Regulation Match").check()
    page.get_by_label("Move Regulation Match").press("ArrowUp")
    pdf, _ = printed(page, "Print the book")
    assert pdf.bookmarks.index("Regulation Match") < pdf.bookmarks.index("Duck Pond")
    page.reload()
    unfold(page, "Print a book")
    expect(page.locator(".contents li:has(:checked)")).to_have_text([re.compile("Regulation"), re.compile("Duck")])
    page.get_by_label("Ink").select_option("saver")
    assert printed(page, "Print the book")[0].image(0).tobytes() != pdf.image(0).tobytes()


def test_the_first_score_is_two_keys_away_and_a_row_holds_on_a_phone(page, opened):
    opened("league", league=LEAGUE.replace("Ash", "The Worshipful Company of Mounted Wheelwrights"))
    page.set_viewport_size({"width": 360, "height": 700})
    page.reload()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("[data-score]").first).to_be_focused()
    for box, team in zip(page.locator("[data-score]").all(), page.locator(".score label").all(), strict=True):
        a, b = box.bounding_box(), team.bounding_box()
        assert abs(a["y"] + a["height"] / 2 - b["y"] - b["height"] / 2) < 2 and b["width"] > 200
    page.get_by_role("heading", name="Standings").scroll_into_view_if_needed()
    expect(page.locator("#undo")).to_be_in_viewport()
    expect(page.locator("#saved")).to_be_in_viewport()


def test_a_match_is_conceded_and_only_the_games_rule_is_called_forfeit(page, opened):
    file = opened("league", league=LEAGUE)
    expect(page.get_by_text("forfeit")).to_have_count(0)
    home = pigtickler.fixtures(file)[0]["home"]
    page.get_by_label("Postpone or concede").first.select_option(label=f"Conceded by {home}")
    settled(page)
    assert {row["team"]: row["lost"] for row in pigtickler.standings(file)}[home] == 1


def test_a_one_day_event_with_groups_says_how_long_it_is(page, opened):
    file = opened("setup", league="kind: league\nteams: [A, B, C, D, E, F, G, H]\nresults: r.csv\n")
    expect(page.get_by_text("It has 7 rounds.")).to_be_visible()
    page.get_by_label("All on one day").check()
    enter(page, "Groups", "2")
    page.get_by_label("Play-offs").select_option("4")
    page.get_by_label("A match for third place").check()
    expect(page.get_by_text("3 league rounds, the semi-finals and the final. That takes 5 starting")).to_be_visible()
    unfold(page, "Name the groups")
    press(page, "Add a list to keep apart")
    enter(page, "Teams to keep apart", "A, D")
    unfold(page, "A scenario for one round")
    page.get_by_label("Which round").select_option(label="Final")
    page.get_by_label("Its scenario").select_option("cup-final")
    page.locator("#pinned").get_by_role("button", name="Add").click()
    enter(page, "Name of team 1", "Aces")
    groups = {row["team"]: row["group"] for row in pigtickler.standings(file)}
    assert groups["Aces"] != groups["D"]
    assert (keys_of(file)["days_between"], keys_of(file)["round_scenarios"]) == ("0", {"final": "cup-final"})
    press(page, "Rounds and results", "link")
    page.get_by_role("button", name="Print list").click()
    now = re.compile("Print now.*programme: 8 copies.*Round 1: 1 copy.*When you need them.*Round 2", re.S | re.I)
    expect(page.get_by_role("dialog")).to_contain_text(now, timeout=90_000, use_inner_text=True)


def test_the_final_is_called_the_final_and_the_hall_announces_the_champions(page, opened):
    opened("league", league="kind: league\nteams: [Ash, Birch]\nplayoffs: 2\nresults: r.csv\n")
    score(page, 10, 7)
    press(page, "On to Final", "link")
    assert re.match(r"Ready\s+Final\b", printed(page, "Print the final")[1])
    score(page, 10, 7)
    page.goto("/hall/league.yaml")
    assert page.get_by_text("Champions:").bounding_box()["height"] > 80


def test_the_hall_shows_twelve_teams_and_its_tie_breaks_and_catches_up_when_looked_at(page, studio, opened):
    page.set_viewport_size({"width": 1280, "height": 720})
    page.add_init_script("window.setInterval = () => {}")  # a tab in the background may get no timers at all
    file = opened("hall", league=f"kind: league\nteams: {list('ABCDEFGHIJKL')}\nresults: r.csv\n")
    rows = (f"1,{each['home']},{each['away']},10,{n}\n" for n, each in enumerate(pigtickler.fixtures(file)[:2]))
    (studio.folder / "r.csv").write_text("round,home,away,home_rumps,away_rumps\n" + "".join(rows))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_text("ahead on rump difference").first).to_be_visible()
    expect(page.locator(".table tr").last).to_be_in_viewport(ratio=0.95)


def test_swatches_stay_where_they_are(page, opened):
    opened("deck", night=NIGHT + "deck: {theme: cigarette}\n")
    unfold(page, "Colours and fonts")
    before = page.locator(".colour label").all_inner_texts()
    enter(page, before[-1], "#123456")
    assert page.locator(".colour label").all_inner_texts() == before


def test_a_sign_up_sheet_that_is_added_again_updates_the_teams(page, opened):
    file = opened("setup", league="kind: league\nteams: []\n")
    for name in ("Al", "Alan"):
        page.get_by_label("Add from a sign-up sheet").set_input_files(spreadsheet(f"Team,Name\nAsh,{name}\nElm,Bo\n"))
        expect(page.locator("#news")).to_contain_text("Added 2" if name == "Al" else "Changed the lancers of Ash")
    assert [team["starters"] for team in keys_of(file)["teams"]] == [["Alan"], ["Bo"]]


@pytest.mark.parametrize(
    ("slip", "button", "mended"),
    [
        ("titel: Cup  # ours\n", "Change it to title", "title: Cup  # ours\n"),
        ("zzz: 1\n", "Take it out", ""),
        ("scenario: gone.yaml\n", "Play the regulation game instead", "scenario: regulation\n"),
    ],
)
def test_a_slip_in_a_file_is_mended_by_a_button(page, opened, slip, button, mended):
    file = opened("night", night=NIGHT + slip)
    press(page, button)
    assert file.read_text() == NIGHT + mended
