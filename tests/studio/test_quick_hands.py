"""What he does next, before the page has caught up with what he did last."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from browsing import keys_of, picture, press, settled

LEAGUE = "kind: league\nteams: [Ash, Birch, Cedar, Damson]\nresults: r.csv\n"
OTTERS = "kind: team\nname: Otters\nstarters: [Al, Bo, Cy, Di]\n"


@contextmanager
def behind(page, step):
    """The step is saved, and the page that shows it is held up until the block ends."""
    held = []
    page.route(page.url, lambda route: held.append(route), times=1)
    with page.expect_request(page.url):
        step()
    yield
    held[0].continue_()
    expect(page.locator("#page")).not_to_have_attribute("aria-busy", "true")


def names_in(file):
    return [team if isinstance(team, str) else team["name"] for team in keys_of(file)["teams"]]


def add_elm(page):
    page.get_by_label("A team’s name").fill("Elm")
    page.get_by_role("button", name="Add team").click()


def test_a_name_that_he_has_begun_outlives_the_last_buttons_answer(page, opened):
    file = opened("setup", league=LEAGUE)
    box = page.get_by_label("Name of team 1")
    with behind(page, lambda: add_elm(page)):
        box.fill("Ac")
    page.keyboard.type("es")
    box.blur()
    settled(page)
    assert names_in(file) == ["Aces", "Birch", "Cedar", "Damson", "Elm"]


def test_teams_can_be_added_as_fast_as_he_types(page, opened):
    file = opened("setup", league=LEAGUE)
    page.get_by_label("A team’s name").focus()
    with behind(page, lambda: page.keyboard.type("Elm\n")):
        page.keyboard.type("Fi")
    page.keyboard.type("r\n")
    settled(page)
    assert names_in(file)[4:] == ["Elm", "Fir"]


def test_a_new_row_does_not_take_the_focus_from_a_box_that_he_has_gone_on_to(page, opened):
    file = opened("team", otters=OTTERS)
    with behind(page, page.get_by_role("button", name="Add a starter").click):
        page.get_by_label("Name of lancer 1").fill("Al ")
    page.keyboard.type("Smith")
    settled(page)
    assert keys_of(file)["starters"][0] == "Al Smith"


def test_a_refusal_puts_back_its_own_box_and_no_other(page, opened):
    file = opened("setup", league=LEAGUE)
    page.get_by_label("Name of team 1").fill("Birch")
    page.keyboard.press("Tab")
    with behind(page, page.get_by_role("button", name="Close").click):
        page.get_by_label("Name of team 3").fill("Ce")
    page.keyboard.type("lery")
    page.keyboard.press("Tab")
    settled(page)
    expect(page.get_by_label("Name of team 1")).to_have_value("Ash")
    assert names_in(file) == ["Ash", "Birch", "Celery", "Damson"]


def remove_al(page):
    page.get_by_label("Remove Al").click()


def move_al(page):
    page.get_by_label("Move Al,").press("ArrowDown")


@pytest.mark.parametrize(
    "second",
    [
        lambda page: page.get_by_label("Name of lancer 2").fill("Bob"),
        lambda page: page.get_by_label("Remove Bo").click(),
    ],
    ids=["typing", "a button"],
)
@pytest.mark.parametrize(
    ("first", "order"), [(remove_al, "Bo Cy Di"), (move_al, "Bo Al Cy Di")], ids=["removing", "moving"]
)
def test_an_edit_to_a_row_never_lands_on_its_neighbour(page, opened, first, order, second):
    file = opened("team", otters=OTTERS)
    with behind(page, lambda: first(page)):
        second(page)
    settled(page)
    assert keys_of(file)["starters"] == order.split()
    expect(page.get_by_label("Name of lancer 2")).to_have_value(order.split()[1])
    expect(page.locator("#news")).to_contain_text("the list was still changing")


def test_nor_does_it_after_an_undo(page, opened):
    file = opened("team", otters=OTTERS)
    press(page, "Remove Al")
    with behind(page, page.locator("#undo").click):
        page.get_by_label("Name of lancer 1").fill("Bob")
    settled(page)
    assert file.read_text() == OTTERS


def test_a_page_that_never_came_is_asked_for_again(page, opened):
    opened("team", otters=OTTERS)
    page.route(page.url, lambda route: route.abort(), times=1)
    press(page, "Remove Al")
    expect(page.get_by_label("Name of lancer 1")).to_have_value("Bo")


def test_a_picture_on_its_way_is_not_called_saved_nor_left_behind(page, opened):
    file, held = opened("team", otters=OTTERS), []
    page.route("**/upload/**", lambda route: held.append(route))
    with page.expect_request("**/upload/**"):
        page.get_by_label("Our own emblem").set_input_files(picture("lime"))
    expect(page.locator("#saved")).to_have_text("Saving…")
    page.get_by_role("link", name="pigtickler").click()
    held[0].continue_()
    page.wait_for_url("/")
    assert keys_of(file)["emblem"].endswith("face.png")


def test_a_file_that_is_no_picture_is_named_and_holds_nothing_up(page, opened):
    file = opened("team", otters=OTTERS)
    page.get_by_label("Our own emblem").set_input_files({**picture("lime"), "buffer": b"words"})
    expect(page.get_by_role("dialog")).to_contain_text("face.png")
    press(page, "Close")
    assert file.read_text() == OTTERS
