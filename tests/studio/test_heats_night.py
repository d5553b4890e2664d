"""A championship of individuals, from its set-up to its table."""

from playwright.sync_api import expect

import pigtickler
from browsing import keys_of, press, printed, score, settled, unfold

NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]
HEATS = f"kind: league\nschedule: heats\nlancers: {NAMES}\nresults: r.csv\n"


def test_it_is_set_up_scored_by_keyboard_and_shown_in_the_hall(page, studio):
    page.goto("/leagues")
    press(page, "New league in heats")
    unfold(page, "Paste a list of lancers")
    page.get_by_label("Names, one to a line").fill("\n".join(NAMES))
    press(page, "Add these names")
    press(page, "Rounds and results", "link")
    first = page.locator(".riders label > span:not(.emblem)").all_inner_texts()
    score(page, 5, 3, 1, 0, 4, 2, "a")
    [file] = (each for each in studio.folder.glob("*.yaml") if "record" not in each.name)
    points = {row["lancer"]: row["points"] for row in pigtickler.standings(file)}
    assert [points[name] for name in first[:4]] == [3, 2, 1, 0] and points[first[6]] == 0
    expect(page.get_by_role("table").get_by_role("row").nth(1)).to_contain_text(first[0])
    page.goto(f"/hall/{file.name}")
    expect(page.locator(".riders > div")).to_have_count(7)


def test_half_a_heat_is_not_saved(page, opened):
    file = opened("league", league=HEATS)
    score(page, 5, 3, status="Not saved yet")
    assert not any(row["played"] for row in pigtickler.standings(file))


def test_a_league_of_teams_can_become_one_of_heats(page, opened):
    file = opened("setup", league=f"kind: league\nteams: {NAMES}\n")
    page.get_by_label("Format").select_option("heats")
    settled(page)
    assert keys_of(file) == {"kind": "league", "schedule": "heats", "lancers": NAMES}


def test_each_line_of_the_print_list_has_its_button(page, opened):
    opened("league", league=HEATS)
    lines = page.locator("#to-print li")
    expect(lines.first).to_be_visible()
    count = lines.count()
    assert lines.get_by_role("button").count() == count
    cards, _ = printed(page, lines.last.get_by_role("button").inner_text())
    assert len(cards)
    score(page, 5, 3, 1, 0)  # what was printed counts as held from the next result
    expect(lines).to_have_count(count - 1)


def test_each_latecomer_is_asked_about_and_no_name_comes_twice(page, opened):
    file = opened("league", league=HEATS)
    score(page, 5, 3, 1, 0, 4, 2, 1)
    page.goto("/setup/league.yaml")
    for name, said, button in [
        *((each, "drawn again", "Make the change") for each in ("Hal", "Ivy")),
        ("Bo", "Two lancers", "Close"),
    ]:
        page.get_by_label("A lancer’s name").fill(name)
        page.keyboard.press("Enter")
        expect(page.get_by_role("dialog")).to_contain_text(said)
        press(page, button)
    assert keys_of(file)["lancers"] == [*NAMES, "Hal", "Ivy"]
