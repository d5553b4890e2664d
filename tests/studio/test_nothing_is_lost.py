"""What he types is kept, and so is all that he did not touch."""

import pytest
from playwright.sync_api import expect

from browsing import enter, keys_of, press, settled

NIGHT = """\
# Our night
Kind: match
title:   Tuesday   # as ever
teams:
    -   name: Red  # the holders
        Color: darkred
        starters: Ashby, Blythe
        substitutes: [007, No]
    # the visitors
    -   {name: Blue, starters: 2, substitutes: 2}
"""


@pytest.fixture
def night(page, studio):
    (file := studio.folder / "night.yaml").write_text(NIGHT)
    page.goto("/night/night.yaml")
    return file


def test_an_edit_changes_its_own_bytes_and_can_be_undone(page, night):
    page.get_by_label("Title").press("End")
    page.keyboard.type(" Night, late", delay=5)
    settled(page)
    edited = NIGHT.replace("Tuesday", "'Tuesday Night, late'")
    assert night.read_text() == edited
    press(page, "Undo")
    assert night.read_text() == NIGHT
    expect(page.get_by_label("Title")).to_have_value("Tuesday")
    press(page, "Redo")
    assert night.read_text() == edited


def test_an_edit_that_breaks_a_rule_is_saved_beside_its_problem_and_the_preview_stays(page, night):
    expect(page.locator("#sheet")).to_be_visible()
    enter(page, "Venue", "赤")
    assert keys_of(night)["venue"] == "赤"
    expect(page.get_by_label("Venue")).to_have_accessible_description(
        "No font here can print 赤 (U+8D64). Add a font that has them under “More about printing”, "
        "or spell it another way."
    )
    page.reload()
    expect(page.locator("#sheet")).to_be_visible()
    expect(page.get_by_text("The paper will catch up")).to_be_visible()


@pytest.mark.parametrize(("choice", "title"), [("Take the changed file", "Theirs"), ("Keep what is on this", "Mine")])
def test_a_change_on_the_disk_to_a_file_that_he_has_edited_is_his_to_choose(page, night, choice, title):
    enter(page, "Title", "Mine")
    night.write_text(NIGHT.replace("Tuesday", "Theirs"))
    press(page, choice)
    expect(page.get_by_label("Title")).to_have_value(title)
    assert keys_of(night)["title"] == title


def test_an_edit_never_lands_on_another_tabs_unseen(page, night):
    page.route("**/pulse", lambda route: route.fulfill(json={"changed": []}))
    other = page.context.new_page()
    other.goto("/night/night.yaml")
    enter(other, "Title", "Theirs")
    other.close()
    page.get_by_label("Venue").fill("Mine")
    expect(page.get_by_role("dialog")).to_contain_text("This file has changed")
    assert "venue" not in keys_of(night)
    press(page, "Keep what is on this screen")
    assert (keys_of(night)["title"], keys_of(night)["venue"]) == ("Tuesday", "Mine")
    press(page, "Undo")
    press(page, "Undo")
    assert keys_of(night)["title"] == "Theirs"


def test_a_file_that_cannot_be_parsed_is_shown_and_left_alone(page, studio):
    (file := studio.folder / "bad.yaml").write_text(text := "kind: match\nteams: [Red, <b>Blue\n")
    page.reload()
    press(page, "bad.yaml", "link")
    expect(page.get_by_text("Line 2: A [ or { opens here")).to_be_visible()
    expect(page.get_by_label("The file")).to_contain_text("<b>Blue")
    assert studio.ask("/edit/bad.yaml", {"do": "set", "at": ["title"], "value": "X", "versions": {}})[0] == 422
    assert file.read_text() == text


def test_if_the_server_goes_the_page_says_so_and_saves_when_it_is_back(page, night, studio, start):
    assert studio.stop() == 0
    page.get_by_label("Venue").fill("The Drill Hall")
    expect(page.get_by_role("alert")).to_contain_text("The studio has stopped")
    page.context.new_page().goto(start(studio.port).address)
    settled(page)
    assert keys_of(night)["venue"] == "The Drill Hall"
    expect(page.get_by_text("The studio has stopped")).to_be_hidden()


def test_a_slow_preview_never_replaces_a_newer_one(page, night):
    expect(page.locator("#sheets button").first).to_be_visible()
    held = []
    page.route(
        "**/preview/**",
        lambda route: (
            route.continue_() if held or "small" in route.request.url else held.append((route, route.fetch()))
        ),
    )
    enter(page, "Title", "Older")
    enter(page, "Title", "Newer")
    route, answer = held[0]
    with page.expect_response(
        lambda each: "/preview/" in each.url and "small" not in each.url and each.url != route.request.url
    ) as newer:
        route.fulfill(response=answer)
    assert newer.value.body() != answer.body()
    expect(page.locator("#sheet")).to_have_js_property("src", newer.value.url)
