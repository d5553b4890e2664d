"""He tries something and goes back. Whatever he has typed is still there, or he was asked about it by name."""

import re

import pytest
from playwright.sync_api import expect

import pigtickler
from browsing import enter, keys_of, picture, press, score, settled, spreadsheet, unfold

pytestmark = pytest.mark.is_asked

NIGHT = """\
kind: match
teams:
  - name: Otters  # the holders
    colour: "#123456"
    starters:
      - Ashby  # captain
      - Bo
      - Corbet
    substitutes: [Dunmow]
  - badgers.yaml
"""
BADGERS = "kind: team\nname: Badgers\nstarters: [Eli, Fay, Gus]\n"
LEAGUE = "kind: league\ntitle: Winter\nteams: [Ash, Birch, Cedar, Damson]\nresults: results.csv\n"


@pytest.fixture
def night(opened):
    return opened("night", night=NIGHT, badgers=BADGERS, club="kind: club\nname: Woking\n")


def asks_about(page, file, *lost):
    """The question names what would go, and no is taken for an answer."""
    before, question = file.read_bytes(), page.get_by_role("dialog")
    expect(question).to_contain_text("This would drop some of your work")
    for each in lost:
        expect(question).to_contain_text(each)
    press(page, "Leave it as it was")
    assert file.read_bytes() == before


def use(page, label, choice):
    menu = page.get_by_label(label).first
    menu.select_option(label=choice)
    menu.locator("+ button").click()


def test_a_change_to_a_file_that_the_page_has_not_edited_simply_appears(page, night):
    enter(page, "Venue", "The Drill Hall")
    night.with_name("badgers.yaml").write_text(theirs := BADGERS.replace("Badgers", "Brocks"))
    expect(page.get_by_label("Name of team 2")).to_have_value("Brocks")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert night.with_name("badgers.yaml").read_text() == theirs


def test_keeping_the_screen_rolls_back_only_the_file_that_he_was_asked_about(page, night):
    enter(page, "Venue", "The Drill Hall")
    others = {"badgers.yaml": BADGERS.replace("Eli", "Enoch"), "club.yaml": "kind: club\nname: Guildford\n"}
    for name, text in others.items():
        night.with_name(name).write_text(text)
    night.write_text(night.read_text().replace("The Drill Hall", "The Scout Hut") + "# ask Vic\n")
    differs = r"night\.yaml.*changed file\. Venue: The Scout Hut.*ask Vic.*this screen\. Venue: The Drill Hall"
    expect(page.get_by_role("dialog")).to_contain_text(re.compile(differs, re.S))
    press(page, "Keep what is on this screen")
    assert keys_of(night)["venue"] == "The Drill Hall"
    assert {name: night.with_name(name).read_text() for name in others} == others


@pytest.mark.parametrize(
    ("choice", "starters"),
    [
        ("Keep what is on this", ["Ashby", "Bodley", "Corbet"]),
        ("Take the changed", ["Ashby", "Newman", "Bo", "Corbet"]),
    ],
)
def test_an_edit_made_while_the_studio_was_stopped_gives_one_version_whole(
    page, night, studio, start, choice, starters
):
    studio.stop()
    page.get_by_label("Name of lancer 2").first.fill("Bodley")
    expect(page.get_by_role("alert")).to_contain_text("The studio has stopped")
    night.write_text(NIGHT.replace("      - Bo\n", "      - Newman\n      - Bo\n"))
    page.context.new_page().goto(start(studio.port).address)
    expect(page.get_by_role("dialog")).to_contain_text("Newman")
    press(page, choice)
    assert keys_of(night)["teams"][0]["starters"] == starters


def test_a_solo_scenario_names_what_it_would_drop_and_can_be_undone(page, night):
    unfold(page, "See all the scenarios")
    solo = page.get_by_role("button", name=re.compile("^Free.for.all", re.I))
    solo.click()
    asks_about(page, night, "Otters", "#123456", "Dunmow")
    solo.click()
    press(page, "Drop it")
    assert "Ashby" in keys_of(night)["lancers"]
    press(page, "Undo")
    assert night.read_text() == NIGHT


def test_another_scenario_for_teams_drops_nothing_and_asks_nothing(page, night):
    press(page, re.compile("^Keep off the grass", re.I))
    press(page, "Deal me one")
    press(page, re.compile("^Regulation"))
    assert NIGHT in night.read_text()


def test_a_kept_team_is_not_put_over_a_typed_one_unasked(page, studio, night):
    (studio.folder / "voles.yaml").write_text("kind: team\nname: Voles\n")
    page.reload()
    use(page, "Pick a kept team", "Voles")
    asks_about(page, night, "Ashby", "Corbet")


def test_a_roster_that_is_uploaded_again_asks_about_those_that_it_lacks(page, studio, opened):
    (studio.folder / "eli.png").write_bytes(picture("red")["buffer"])
    team = opened("team", badgers=BADGERS.replace("Eli", "{name: Eli, portrait: eli.png}"))
    page.locator("[data-do=take-roster]").set_input_files(spreadsheet("Name\nFay\nGus\nHal\n"))
    page.get_by_role("button", name="Take them in").click()
    asks_about(page, team, "Eli", "eli.png")


def test_another_decks_design_asks_about_this_ones_cards_and_words(page, opened):
    ours = "kind: deck\nteams: [A, B]\ndeck: {extra_cards: [Tea Break], words: {joker: Narr}}\n"
    deck = opened("deck", ours=ours, plain="kind: deck\ntitle: Plain\nteams: [C, D]\ndeck: {theme: numeral}\n")
    use(page, "Copy the design of another deck", "Plain")
    asks_about(page, deck, "Tea Break", "Narr")


def test_postponing_a_match_asks_about_its_score(page, opened):
    file = opened("league", league=LEAGUE)
    score(page, 10, 7)
    menu = page.get_by_label("Postpone or concede").first
    for key in ("ArrowDown", "ArrowUp", "Tab"):
        menu.press(key)
    settled(page)
    menu.select_option("postponed")
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("10.7, would be erased"))
    press(page, "Leave it as it was")
    expect(page.locator("[data-score]").first).to_have_value("10")
    assert pigtickler.standings(file)[0]["won"] == 1


def test_a_rule_cards_phrase_keeps_its_lines(page, opened):
    deck = opened("deck", ours="kind: deck\nteams: [A, B]\n")
    unfold(page, "Words")
    box = page.locator("textarea[data-at*=words]").first
    box.fill("One.\nTwo.")
    box.blur()
    settled(page)
    page.reload()
    expect(box).to_have_value("One.\nTwo.")
    assert list(keys_of(deck)["deck"]["words"].values()) == ["One.\nTwo."]


def test_a_league_is_deleted_and_put_back_with_its_results(page, studio, opened):
    file = opened("league", league=LEAGUE)
    score(page, 10, 7)
    page.goto("/leagues")
    page.get_by_role("button", name="Delete Winter").click()
    page.wait_for_load_state()
    new = opened("league", league=LEAGUE.replace("Ash", "Elm").replace("Winter", "Spring"))
    score(page, 3, 10)
    page.goto("/")
    unfold(page, "Deleted")
    page.get_by_role("button", name="Put back Winter").click()
    page.wait_for_load_state()
    [old] = (each for each in studio.folder.glob("league*.yaml") if keys_of(each).get("title") == "Winter")
    assert old != file and [sorted(row["for"] for row in pigtickler.standings(each))[-2] for each in (old, new)] == [
        7,
        3,
    ]


def test_a_comment_goes_with_its_lancer_and_with_a_team_that_is_kept(page, studio, night):
    page.get_by_label("Move Ashby,").press("ArrowDown")
    settled(page)
    assert re.search(r"- Bo\n +- Ashby +# captain\n", night.read_text())
    press(page, "Keep this team for other nights")
    [kept] = studio.folder.glob("otters*.yaml")
    assert "#" not in night.read_text()
    assert re.search(r"Otters +# the holders\n.*Ashby +# captain\n", kept.read_text(), re.S)


def test_a_scenario_goes_to_a_night_with_its_whole_name(page, studio, opened):
    opened("scenario", pond="kind: scenario\nname: Duck\nbased_on: regulation\n")
    held = []
    page.route("**/edit/**", lambda route: route.continue_() if held else held.append(route))
    with page.expect_request("**/edit/**"):
        page.get_by_label("Scenario’s name").fill("Duck P")
    page.keyboard.type("ond")
    page.get_by_role("button", name="Play it on a game night").click()
    held[0].continue_()
    page.wait_for_url("**/night/**")
    assert keys_of(studio.folder / "pond.yaml")["name"] == "Duck Pond"


def test_a_swiss_rounds_last_score_is_undone_with_the_hall_screen_open(page, opened):
    swiss = "kind: league\nteams: [A, B, C, D]\nschedule: swiss\nrounds: 2\nresults: r.csv\n"
    file = opened("league", league=swiss)
    hall = page.context.new_page()
    hall.goto("/hall/league.yaml")
    score(page, 10, 7, 10, 6)
    expect(hall.get_by_role("heading", name="Round 2")).to_be_visible()
    press(page, "Undo")
    assert sum(row["played"] for row in pigtickler.standings(file)) == 2
    expect(page.get_by_role("button", name="Pair it again")).to_be_visible()
    press(page, "Undo")
    assert sum(row["played"] for row in pigtickler.standings(file)) == 0


def test_an_edit_whose_answer_never_came_is_not_made_twice(page, opened):
    file = opened("setup", league=LEAGUE)
    page.route("**/edit/**", lambda route: route.fetch(), times=1)
    page.on("dialog", lambda leaving: leaving.accept())
    page.get_by_label("A team’s name").fill("Elm")
    page.keyboard.press("Enter")
    while "Elm" not in file.read_text():
        page.wait_for_timeout(20)
    page.goto("/league/league.yaml")
    settled(page)
    assert keys_of(file)["teams"] == ["Ash", "Birch", "Cedar", "Damson", "Elm"]


def test_words_that_look_like_a_file_or_a_switch_are_work_too(page, opened):
    rules = "special_rules: [Enter the score in results.csv, 'True']"
    file = opened("scenario", pond=f"kind: scenario\nname: Pond\n{rules}\n")
    for index, words in enumerate(["results.csv", "True"]):
        page.locator("#club-rules button.remove").nth(index).click()
        asks_about(page, file, words)
