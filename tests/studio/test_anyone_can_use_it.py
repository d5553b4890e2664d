"""axe-core, narrow screens and the keyboard, on every screen; and that a form can say whatever a file can."""

import json
import re

import pytest
import yaml
from playwright.sync_api import expect

from browsing import keys_of, settled
from pigtickler.formats.theme.parts import PartShape

LONG = "The Duke of Wellington’s Own Worshipful Mounted Wheelwrights and Mummers, Woking"
SCENARIO = {
    "based_on": "relief",
    "sides": [{"name": "In", "special_rules": ["Hold on."]}, "Out"],
    "special_rules": ["No singing."],
    "feats": [{"title": "Stout"}],
    "timeline": [{"turn": 2, "text": "Rain."}],
    "cards": ["Fog"],
    "tables": {"weather": {"dice": "1d2", "rows": [{"roll": "1-2", "result": "Wet"}]}},
}
DECK = {"box": True, "extra_cards": ["Tea"], "theme": {"parts": {"name": {"size": 12}}, "fonts": {}}}
FILES = {
    "full.yaml": {"kind": "match", "title": LONG, "scenario": SCENARIO, "teams": [LONG, "Blue"], "deck": DECK},
    "wrong.yaml": {
        "kind": "match",
        "date": "soon",
        "titel": 1,
        "teams": [{"name": "赤", "colour": "x", "starters": 1}],
    },
    "cards.yaml": {"kind": "deck", "title": LONG, "teams": [LONG, "Blue"], "deck": {"fill": 54}},
    "new.yaml": {"kind": "league", "teams": []},
    "broken.yaml": "[",
    "long.yaml": {
        "kind": "league",
        "title": LONG,
        "teams": [LONG, "W" * 80, "Newts"],
        "replaces": {"Newts": LONG},
        "schedule": "swiss",
        "skip_dates": ["2027-01-05"],
        "results": "long.csv",
    },
    "heats.yaml": {"kind": "league", "schedule": "heats", "lancers": [LONG, "Bo", "Cy"], "results": "h.csv"},
    "dealt.yaml": {"kind": "league", "teams": ["A", "B"], "scenarios": {"deal": "pig"}},
    "generated.yaml": {
        "kind": "league",
        "teams": ["A", "B"],
        "scenarios": {"generate": 1},
        "schedule": "manual",
        "results": "g.csv",
    },
}
SCREENS = {
    "lists": ["/", "/nights", "/teams", "/decks", "/scenarios", "/leagues", "/built-in/relief", "/gone"],
    "nights": ["/night/full.yaml", "/night/wrong.yaml", "/night/free-for-all.yaml", "/night/broken.yaml"],
    "teams": ["/team/teams/red-lancers.yaml", "/team/long.yaml?at=teams.0", "/team/wrong.yaml?at=teams.0"],
    "decks": ["/deck/full.yaml", "/deck/free-for-all.yaml", "/deck/cards.yaml"],
    "the club": ["/club/ours/club.yaml", "/rulebook/full.yaml", "/rulebook/long.yaml"],
    "scenarios": ["/scenario/cobbles.yaml", "/scenario/full.yaml?at=scenario"],
    "setups": ["/setup/new.yaml", "/setup/long.yaml", "/setup/dealt.yaml", "/setup/generated.yaml"],
    "heats": ["/setup/heats.yaml", "/league/heats.yaml", "/hall/heats.yaml"],
    "leagues": ["/league/winter-league/league.yaml", "/league/long.yaml", "/league/generated.yaml", "/hall/long.yaml"],
}
TAB_STOPS = """() => [...document.querySelectorAll("a[href], button, input, select, textarea, summary, [data-piece]")]
    .filter((each) => each.checkVisibility() && each.tabIndex < 0).map((each) => each.outerHTML)"""


@pytest.fixture
def club(examples, studio):
    for name, keys in FILES.items():
        (studio.folder / name).write_text(keys if isinstance(keys, str) else json.dumps(keys))
    (studio.folder / "ours").mkdir()
    (studio.folder / "ours" / "club.yaml").write_text(json.dumps({"kind": "club", "tables": SCENARIO["tables"]}))


@pytest.mark.parametrize("group", SCREENS)
def test_every_screen_passes_axe_fits_a_phone_and_is_reached_by_tab(club, page, axe, group):
    for address in SCREENS[group]:
        page.set_viewport_size({"width": 1440, "height": 900})
        page.goto(address)
        page.keyboard.press("Tab")
        assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid", address
        page.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true })")
        assert page.evaluate(TAB_STOPS) == [], address
        page.evaluate(axe)
        assert violations(page) == [], address
        page.set_viewport_size({"width": 360, "height": 900})
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, address
    assert violations(page) == []


def violations(page):
    found = page.evaluate("axe.run({resultTypes: ['violations']}).then((all) => all.violations)")
    return [(each["id"], each["nodes"][0]["html"]) for each in found]


def tab_to(page, name):
    for _ in range(200):
        page.keyboard.press("Tab")
        if page.evaluate(
            "name => { const at = document.activeElement; return (at.labels?.[0] ?? at).textContent.includes(name) }",
            name,
        ):
            return
    pytest.fail(f"Tab never reaches {name}")


def test_a_night_is_made_and_printed_by_keyboard_alone(page, studio, axe):
    tab_to(page, "Add lancers and a scenario first")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    tab_to(page, "Keep Off the Grass")
    page.keyboard.press("Space")
    tab_to(page, "Name of lancer 1")
    page.keyboard.type("Ashby\nBlythe\n")
    tab_to(page, "A4")
    page.keyboard.press("ArrowRight")
    settled(page)
    tab_to(page, "Print")
    with page.expect_download():
        page.keyboard.press("Enter")
    page.evaluate(axe)
    assert violations(page) == []
    page.keyboard.press("Escape")
    expect(page.locator("#print")).to_be_focused()
    night = keys_of(studio.folder / "game-night.yaml")
    assert (night["scenario"], night["print"]["paper"]) == ("keep-off-the-grass", "letter")
    assert night["teams"][0]["starters"] == ["Ashby", "Blythe", {}, {}]


def test_back_reload_and_bookmarks(examples, page):
    page.goto("/league/winter-league/league.yaml")
    page.get_by_role("link", name="Round 2").click()
    page.get_by_role("heading", name="Round 2").wait_for()  # a link is followed only once everything is saved
    page.reload()
    expect(page.get_by_role("heading", name="Round 2")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name="Round 4")).to_be_visible()
    page.goto("/night/shortest.yaml")
    page.get_by_role("button", name="Deck", exact=True).click()
    assert "token" not in page.url
    (bookmark := page.context.new_page()).goto(page.url)
    expect(bookmark.get_by_role("button", name="Deck", exact=True)).to_have_attribute("aria-pressed", "true")


def keys_in(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
    for child in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        yield from keys_in(child)


def test_whatever_a_file_can_say_has_a_control(club, studio, run):
    pages = "".join(studio.ask(address)[2].decode() for group in SCREENS.values() for address in group)
    reached = {
        word for at in re.findall(r'data-(?:at|value|piece|do)="([^"]*)"', pages) for word in re.findall(r"[a-z_]+", at)
    }
    in_a_layout = set(re.findall(r'<option value="(\w+)">[^<]', pages)) & set(PartShape.keys)
    for kind in ("match", "team", "scenario", "league", "theme", "deck", "club"):
        keys = set(keys_in(yaml.safe_load(run("schema", kind).stdout)))
        assert keys - reached - in_a_layout <= {"version", "rules"}, "only we write a version or a checksum"
