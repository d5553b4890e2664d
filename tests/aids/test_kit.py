import shutil
from itertools import pairwise
from pathlib import Path

import pytest

from paper import EXAMPLES, Pdf, assert_keeps_the_promises, brightest_nearby, everything_in, squeezed

SHORTEST = "kind: match\nteams: [Red, Blue]\n"
LONG = "The Duke of Wellington's Own Worshipful Mounted Wheelwrights and Mummers, Woking"
EVERYTHING = """
    based_on: regulation, victory: {turns: 8}, forfeit: true, star_players: true, two_stokers: true,
    wound_points: true, starting_damage: 1, substitute_for_repairs: true
""".replace("\n", "")
papers = pytest.mark.parametrize("paper", ["a4", "letter"])


def under(options):
    return f"{SHORTEST}scenario: {{{options}}}"


@papers
def test_the_regulation_kit(build, paper):
    folder = build(SHORTEST, "--paper", paper)
    pages = {path.stem: len(Pdf(path)) for path in folder.iterdir()}
    assert pages == {
        "kit": 7, "scorecard": 1, "match": 1, "reference": 1, "table-cards": 1, "dugouts": 2, "trackers": 2,
        "rosters": 2, "deck": 2, "tokens": 1,
    }  # fmt: skip
    kit, deck = Pdf(folder / "kit.pdf"), Pdf(folder / "deck.pdf")
    assert set(kit.sizes) == {(210, 297) if paper == "a4" else (215.9, 279.4)}
    assert kit.bookmarks[:4] == ["Match sheet", "Reference", "Table cards", "Dugout: Red"]
    assert (deck.count("Stoker", page=0), deck.count("The turn is over", page=0)) == (8, 1)
    assert deck.texts[0] in kit.texts
    assert deck.texts[1] not in kit.texts
    for credit in ("Dave McCartney", "Eureka Miniatures", "HyperBear.com"):
        assert credit in kit
    assert_keeps_the_promises(folder / "kit.pdf")


@papers
def test_regulation_keeps_to_seven_pages_with_the_longest_names(build, paper):
    text = f"kind: match\ndate: 2027-09-29\nvenue: {LONG!r}\nteams: [{LONG!r}, {LONG[1:]!r}]"
    assert len(Pdf(build(text, "--paper", paper, "--only", "kit") / "kit.pdf")) == 7


def test_the_reference_has_the_rules_the_odds_and_the_rulings(build):
    sheet = Pdf(build(SHORTEST, "--only", "reference") / "reference.pdf")
    for words in (
        "Toss a coin", "only the discards", "under the cards not yet turned", "joins the substitutes",
        "Head Over Heels", "Squeal Like a Pig", "64%", "9 cards",
        "Hit Adjudication", "Our ruling",
    ):  # fmt: skip
        assert words in sheet
    assert not any(words in sheet for words in ("shuffle the deck", "99.98%", "broken lance"))
    [(_, flow)], [(_, set_up)] = sheet.places("Turnacard"), sheet.places("Setup")
    [(x, rule)], [(under, ruling)] = sheet.places("joinsthesubstitutes"), sheet.places("neverswapped")
    assert (flow < set_up, 0 < ruling - rule < 45, abs(x - under) < 60) == (True, True, True)


@papers
def test_every_option_takes_two_pages(build, paper):
    folder = build(under(EVERYTHING), "--paper", paper)
    assert [len(Pdf(folder / f"{name}.pdf")) for name in ("reference", "match")] == [2, 1]
    assert_keeps_the_promises(folder / "kit.pdf")


@pytest.mark.parametrize(
    ("option", "words"),
    [
        ("unicycle_damage: true", ["damage", "repair", "retire", "Porcine"]),
        ("activation: alternating", ["alternating", "activated", "may pass"]),
        ("regulation: true, forfeit: true", ["forfeit", "regulation"]),
        ("star_players: true", ["star players", "+1 on"]),
        ("victory: {turns: 8}", ["golden rump", "8 turns"]),
        ("victory: {minutes: 45}", ["golden rump", "clock", "45 minutes"]),
        ("two_stokers: true", ["bribe", "shovel", "second stoker"]),
        ("wound_points: true", ["wound points", "treatment", "sketches"]),
        ("unicycle_damage: true, starting_damage: 2", ["club rule", "begins with 2 damage"]),
        ("unicycle_damage: true, substitute_for_repairs: true", ["A substitute may fill his place as if"]),
        ("allow: [uneven-teams]", ["house waivers", "may be uneven"]),
    ],
)
def test_an_option_is_printed_when_on_and_never_when_off(build, option, words):
    on, off = (everything_in(build(under(each), "--only", "kit")) for each in (option, "name: Plain"))
    for word in map(squeezed, words):
        assert word in on
        assert word not in off


def test_alternating_sheets_never_mention_a_deck(build):
    folder = build(under(f"{EVERYTHING}, activation: alternating"))
    assert not (folder / "deck.pdf").exists()
    assert not any(word in everything_in(folder) for word in ("joker", "deck", "shuffle", "playingcard"))


def test_trackers_have_a_space_that_takes_a_counter_for_every_point(build):
    tracker = Pdf(build(SHORTEST, "--only", "trackers") / "trackers.pdf")
    retirements = tracker.places("RETIRE")
    assert len(retirements) == 8
    assert min(b[1] - a[1] for a, b in pairwise(retirements)) >= 16
    x, y = retirements[0]
    ring = tracker.image().crop((int((x - 10.2) * 4), int((y - 3) * 4), int((x + 10.2) * 4), int((y - 2) * 4)))
    red = [n for n in range(ring.width) if ring.getpixel((n, 0))[0] > ring.getpixel((n, 0))[1] + 60]
    assert (max(red) - min(red)) / 4 >= 16


def test_wound_points_get_a_second_track(build):
    tracker = Pdf(build(under("unicycle_damage: true, wound_points: true"), "--only", "trackers") / "trackers.pdf")
    assert sum(text.count("RETIRE") for text in tracker.texts) == sum(t.count("RESIGN") for t in tracker.texts) == 16


@pytest.mark.parametrize(("starters", "mapped"), [(26, True), (27, False)])
def test_rosters_match_playing_cards_up_to_26_starters(build, starters, mapped):
    team = f"starters: {starters}, substitutes: 2"
    text = f"kind: match\nscenario: friendly\nteams: [{{name: Red, {team}}}, {{name: Blue, {team}}}]"
    assert ("or K" in Pdf(build(text, "--only", "rosters") / "rosters.pdf")) is mapped


def test_users_text_prints_as_typed(build):
    names = ["<b>Bold</b> & Co", "{{ 7*7 }}", "%s &amp;", "(a\\b)", "Łukasiewicz", "Παπαδάκης", "Жуков", "Nguyễn"]
    quoted = [f"'{name}'" for name in names]
    text = f"""
        kind: match
        title: {quoted[0]}
        scenario:
          name: {quoted[1]}
          briefing: {quoted[0]}
          special_rules: [{{title: {quoted[0]}, text: {quoted[2]}}}]
        teams:
          - {{name: {quoted[0]}, starters: [{", ".join(quoted[:4])}], substitutes: [{", ".join(quoted[4:])}]}}
          - Blue
    """
    folder = build(text)
    assert all(name in Pdf(folder / "rosters.pdf") for name in names)
    assert Pdf(folder / "match.pdf").count(names[0]) >= 5
    assert f"{names[0]}. {names[2]}" in Pdf(folder / "reference.pdf")
    assert not any(escaped in everything_in(folder) for escaped in ("&lt;", "&amp;amp;"))


@papers
@pytest.mark.parametrize("name", [LONG, "W" * 80])
def test_the_longest_names_print_whole(build, paper, name):
    def lancers(first, stars):
        return ", ".join(
            f'{{name: "{name[:-1]}{first + n}", number: {9990 + first + n}, player: "{name}", {star}}}'
            for n, star in enumerate(stars)
        )

    squad = f"starters: [{lancers(0, ['star: hit', 'star: manoeuvre', '', ''])}]"
    squad += f", substitutes: [{lancers(4, ['star: recovery', '', '', ''])}]"
    text = f"""
        kind: match
        title: "{name}"
        venue: "{name}"
        date: 2027-09-29
        scenario: {{name: "{name}", {EVERYTHING}}}
        teams: [{{name: "{name}", colour: yellow, {squad}}}, {{name: "{name[1:]}", colour: white, {squad}}}]
    """
    folder = build(text, "--paper", paper)
    for part in ("rosters", "trackers", "deck"):
        assert f"{name[:-1]}3" in Pdf(folder / f"{part}.pdf")
    assert_keeps_the_promises(folder / "kit.pdf")


def test_the_longest_texts_and_tracks_flow_onto_more_pages(build):
    def speech(ending):
        return "The colonel goes on. " * 189 + ending

    rows = ", ".join(f"{{roll: {roll}, result: Result {roll}.}}" for roll in range(2, 101))
    text = f"""
        kind: match
        teams: [Red, Blue]
        scenario:
          briefing: {speech("Briefed.")}
          victory: {{rumps: 200}}
          special_rules: [{{title: Long, text: {speech("Ruled.")}}}]
          field: {{terrain: [{"{name: Heap, x: 9, y: 9}, " * 30}]}}
          tables:
            hit: {{dice: d100, rows: [{{roll: 1, result: One, text: {speech("Rolled.")}}}, {rows}]}}
    """
    folder = build(text)
    assert all(words in Pdf(folder / "match.pdf") for words in ("Briefed.", "Ruled.", "200 WINS"))
    for part in ("reference", "table-cards"):
        assert all(words in Pdf(folder / f"{part}.pdf") for words in ("Rolled.", "Result 100.", "the club’s copy"))
    assert_keeps_the_promises(folder / "kit.pdf")


def test_a_club_table_replaces_ours_and_changes_the_odds(build):
    shutil.copy(EXAMPLES / "cobbles.yaml", ".")
    printed = everything_in(build(f"{SHORTEST}scenario: cobbles.yaml"))
    assert all(squeezed(words) in printed for words in ("Village Smithy", "club table", "70.73%", "Haystack"))
    assert not any(squeezed(words) in printed for words in ("Rubber Cement", "88.63%"))


def test_what_belongs_to_an_option_that_is_off_is_left_out(build):
    text = under("based_on: scrapyard, unicycle_damage: false, starting_damage: 0, activation: alternating")
    printed = everything_in(build(text + "\ndeck: {extra_cards: [Thunderstorm]}"))
    assert not any(word in printed for word in ("damage", "repair", "thunderstorm"))


def test_event_cards_are_named_among_the_club_rules(build):
    folder = build(SHORTEST + "deck: {extra_cards: [{title: Rain, count: 2}]}", "--only", "reference")
    assert "Shuffle in the club’s 2 event cards" in Pdf(folder / "reference.pdf")


def test_the_kit_is_one_paper_whatever_the_stock(build):
    folder = build(SHORTEST + "deck: {stock: avery-5371}", "--paper", "a4")
    assert (set(Pdf(folder / "kit.pdf").sizes), set(Pdf(folder / "deck.pdf").sizes)) == ({(210, 297)}, {(215.9, 279.4)})


def test_a_timed_solo_game_can_count_past_ten(build):
    folder = build("kind: match\nlancers: 3\nscenario: {mode: solo, victory: {turns: 20}}")
    assert Pdf(folder / "trackers.pdf").count("+30") == 3
    assert_keeps_the_promises(folder / "kit.pdf")


def test_a_repair_table_that_never_finishes_says_so(build):
    text = under("unicycle_damage: true, tables: {repair: {rows: [{roll: 2+, result: Tea}]}}")
    assert "can never finish" in Pdf(build(text, command="rules") / "rulebook.pdf")


@pytest.mark.parametrize("activation", ["", "activation: cards"])
def test_solo_mode(build, activation):
    folder = build(f"kind: match\nlancers: [A, B, C]\nscenario: {{mode: solo, unicycle_damage: true, {activation}}}")
    tracker = Pdf(folder / "trackers.pdf")
    assert (len(tracker.places("WINS")), len(tracker.places("RETIRE"))) == (3, 3)
    assert ("joker" in everything_in(folder)) == (folder / "deck.pdf").exists() == bool(activation)
    assert "substitute" not in everything_in(folder)
    assert_keeps_the_promises(folder / "kit.pdf")


def test_a_lone_team_and_a_lone_scenario(build):
    assert {path.stem for path in build("kind: team\nname: Red").iterdir()} == {
        "kit",
        "dugouts",
        "rosters",
        "trackers",
        "deck",
    }
    assert {path.stem for path in build("kind: scenario").iterdir()} == {"kit", "scenario", "reference"}


def test_a_users_font_supplies_what_ours_lack(build, found, write, font_with):
    write(font_with("赤"), "extra.ttf")
    text = "kind: team\nname: Red 赤"
    assert found(text) == [("missing-glyph", 2)]
    assert "Red 赤" in Pdf(build(text + "\nprint: {font: extra.ttf}") / "rosters.pdf")


def test_the_ink_saver_leaves_no_solid_area_but_numerals_and_emblems(build):
    folder = build(under(EVERYTHING), "--ink", "saver")
    kit = Pdf(folder / "kit.pdf")
    for page in range(len(kit)):
        darkest_patch, _ = brightest_nearby(kit.image(page, 3).convert("L"), 25).getextrema()
        assert darkest_patch > 225, f"page {page + 1}"
    assert_keeps_the_promises(folder / "kit.pdf")


def test_the_same_input_gives_the_same_bytes(spawn):
    for seed in "12":
        assert spawn("build", EXAMPLES / "cup-night.yaml", "-o", seed, env={"PYTHONHASHSEED": seed}).returncode == 0
    assert len(list(Path("1").iterdir())) == 11
    assert all(path.read_bytes() == Path("2", path.name).read_bytes() for path in Path("1").iterdir())


def test_the_cup_night_on_letter_has_its_conditions_and_one_sheet_of_pieces(run, tmp_path):
    assert run("build", EXAMPLES / "cup-night.yaml", "--paper", "letter", "-o", tmp_path).exit_code == 0
    match, pieces = Pdf(tmp_path / "match.pdf"), Pdf(tmp_path / "tokens.pdf")
    assert (len(match), len(pieces)) == (1, 1) and "Star players: three a team" in match


def test_the_longest_name_is_whole_on_its_figure_and_no_sheet_of_pieces_is_nearly_empty(build):
    words = ["Lieutenant", "Colonel", "Sir", "Peregrine", "Montmorency", "Plantagenet", "Wibberley", "the", "Younger"]
    teams = f"[{{name: Red, starters: [{' '.join(words)}, B, C, D], substitutes: 4}}, Blue]"
    path = build(f"kind: match\nscenario: rotten-borough\nteams: {teams}", "--only", "tokens") / "tokens.pdf"
    pieces = Pdf(path)
    assert all(word in pieces for word in words) and len(pieces) == 2
    assert pieces.places("Hustings", 1)[0][1] > 180
    assert_keeps_the_promises(path)
