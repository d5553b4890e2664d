"""What a scenario adds reaches every aid."""

import pytest
from PIL import ImageChops

from paper import ROOT, Pdf, assert_keeps_the_promises, everything_in, squeezed
from pigtickler.core.bundled import TEMPLATES, built_in_scenarios
from pigtickler.game.terrain import TERRAIN_KINDS

SIEGE = """
  name: The Siege
  based_on: regulation
  advice: Mind the pond.
  victory: {rumps: 8, turns: 8}
  deployment: opposite-edges
  sides:
    - {name: Garrison, squad: {starters: 2, substitutes: 1}, rumps: 2, reinforcements: [5, 3]}
    - {name: Besiegers, starting_damage: 2, special_rules: [No singing.]}
  field: {terrain: [{kind: pond, name: Moat, x: 15, y: 14, effect: damage}]}
  timeline: [{turn: 6, text: It rains.}]
  feats: [{title: Stout party, text: Beat it off.}, {title: Hush, text: Say nothing., secret: true, rumps: 2}]
  cards: [{title: Thunder, text: All duck., count: 2}]
"""
RED = "{name: Red, starters: [Ash, Bly, Cor, Dun], substitutes: [Ell, Pym]}"
MATCH = f"kind: match\nteams: [{RED}, Blue]\nscenario:{SIEGE}"


def lone(keys):
    return f"kind: scenario\nname: Trial\n{keys}"


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_additions_reach_every_aid_of_a_match(build, paper):
    folder = build(MATCH, "--paper", paper)
    wanted = {
        "scenario": [
            "Played by Red",
            "2 rumps to start",
            "Moat",
            "It rains",
            "Stout party",
            "Hush",
            "Thunder ×2",
            "Mind the",
        ],
        "match": ["as Garrison", "START", "It rains", "Stout party", "own marked zone", "2 event cards", "feat cards"],
        "scorecard": [
            "as Besiegers",
            "Cor from turn 3",
            "Dun from turn 5",
            "It rains",
            "Stout party",
            "rumps and damage ringed",
        ],
        "reference": ["Moat. A lancer", "No singing", "turns 3 and 5", "Turn 6. It rains", "Stout party"],
        "table-cards": ["Moat. A lancer", "No singing", "Stout party"],
        "dugouts": ["as Garrison", "Card 3 waits for turn 3"],
        "trackers": ["begins with 2 damage"],
        "deck": ["until turn 3", "until turn 5", "All duck", "turn track"],
        "feats": ["Say nothing", "2 rumps"],
        "tokens": ["Moat, 12 cm"],
    }
    for name, texts in wanted.items():
        assert [text for text in texts if text not in Pdf(folder / f"{name}.pdf")] == [], name
    assert Pdf(folder / "deck.pdf").count("All duck") == 2
    assert Pdf(folder / "feats.pdf").count("Hush") == 2, "each team has one to draw"
    assert "Pym" not in Pdf(folder / "dugouts.pdf"), "the squad is cut after its one substitute"
    assert Pdf(folder / "dugouts.pdf").count("START", page=0) == 0 < Pdf(folder / "dugouts.pdf").count("START", page=1)
    assert Pdf(folder / "kit.pdf").bookmarks[0] == "The Siege"
    assert_keeps_the_promises(folder / "kit.pdf")


def test_sides_can_be_swapped(build):
    mats = Pdf(build(MATCH + "swap_sides: true", "--only", "dugouts") / "dugouts.pdf")
    assert "Red as Besiegers" in mats
    assert "Blue as Garrison" in mats


@pytest.mark.parametrize("kit", ["short", "full"])
def test_the_additions_reach_a_league(build, kit):
    scenario = SIEGE.replace("\n  ", "\n    ").replace("    name", "  - name", 1)
    folder = build(f"kind: league\nteams: [Red, Blue, Green, Gold]\nscenarios:{scenario}", "--kit", kit)
    night = Pdf(folder / "round-01.pdf")
    assert [text for text in ("Moat", "It rains", "Stout party", "No singing") if text not in night] == []
    assert "turn 3" in (night if kit == "short" else Pdf(folder / "dugouts.pdf"))
    assert night.count("as Garrison") >= 4, "in the fixtures, and on each match's sheet"
    assert Pdf(folder / "decks.pdf").count("All duck") == 4, "two for each of two pitches"
    assert Pdf(folder / "feats.pdf").count("Hush") == 4
    assert "Moat, 12 cm" in Pdf(folder / "tokens.pdf")
    assert "rounds 1, 2 and 3" in Pdf(folder / "scenarios.pdf")
    assert "as Garrison" in (folder / "index.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("victory", "printed", "left_out"),
    [
        ("{turns: 5}", "Most rumps in 5 turns", "First to"),
        ("{turns: 5, rumps: 6}", "First to 6 rumps, or the most after 5 turns", "do not end a timed game"),
        ("{lead: 3, minutes: 40}", "3 rumps ahead", "do not end a timed game"),
        ("{scorers: 4}", "Scorers for Red", "golden rump"),
        ("{turns: 5, minutes: 40}", "whichever comes first", "First to"),
    ],
)
def test_the_ways_to_win(build, victory, printed, left_out):
    text = everything_in(build(f"kind: match\nteams: [Red, Blue]\nscenario: {{victory: {victory}}}"))
    assert squeezed(printed) in text
    assert squeezed(left_out) not in text


def test_an_overruled_sentence_is_left_out(build):
    usual, changed = (
        Pdf(build(lone(f"two_stokers: true\noverrules: [{words}]")) / "reference.pdf")
        for words in ("", "no-swapping, lasting-bribes")
    )
    for sentence in ("never swapped", "holds all game"):
        assert (sentence in usual, sentence in changed) == (True, False)


@pytest.mark.parametrize("field", ["shape: square", "shape: circle", "shape: hexagon", "size: 30x24in"])
def test_the_map_is_to_scale(build, field):
    def spot(x, y):
        """Where a red piece is drawn, by its pixels."""
        piece = f"{{kind: bandstand, name: It, x: {x}, y: {y}, size: 6, effect: blocks}}"
        page = Pdf(build(lone(f"field: {{{field}, terrain: [{piece}]}}")) / "scenario.pdf").image(0, 6)
        red, green, _ = page.crop((120, 400, 720, 1200)).split()
        roof = ImageChops.subtract(green, red).point(lambda difference: 255 * (difference > 35))
        left, top, right, bottom = roof.getbbox()
        return (left + right) / 12, (top + bottom) / 12

    (west, level), (east, _), (middle, north) = spot(-20, 0), spot(20, 0), spot(0, 20)
    assert middle == pytest.approx((west + east) / 2, abs=0.5)
    assert level - north == pytest.approx((east - west) / 2, abs=0.5)


def test_sizes_print_as_given(build):
    text = lone("field: {size: 4x3ft, terrain: [{name: Pump, x: -6in, size: 2in}]}")
    page = Pdf(build(text) / "scenario.pdf")
    assert all(words in page for words in ("4 ft by 3 ft", "6 in left", "2 in across", "Each square is 6 in"))


def test_every_kind_has_a_picture_and_is_in_the_manual():
    assert {path.stem for path in (TEMPLATES / "art" / "terrain").iterdir()} == {*TERRAIN_KINDS, "marker"}
    manual = (ROOT / "docs" / "reference" / "scenarios.md").read_text("utf-8")
    assert [kind for kind in TERRAIN_KINDS if f"`{kind}`" not in manual] == []


@pytest.mark.parametrize(("size", "millimetres"), [("", 60), (", size: 4in", 101.6)])
def test_terrain_is_printed_at_its_true_size(build, size, millimetres):
    pieces = Pdf(build(lone(f"field: {{terrain: [{{kind: haystack, x: 15{size}}}]}}")) / "tokens.pdf")
    [(_, heading)], [(_, caption)] = pieces.places("TERRAIN"), pieces.places("Haystack")
    body = pieces.image(0, 8).crop((0, int(heading + 4) * 8, 1680, int(caption - 2) * 8))
    left, _, right, _ = ImageChops.invert(body).getbbox()
    assert (right - left) / 8 == pytest.approx(millimetres, abs=0.6)


def test_terrain_wider_than_the_page_comes_in_tiles(build):
    path = build(lone("field: {size: 200, terrain: [{kind: pond, x: 30, size: 30}, {kind: mud, x: -50, size: 70}]}"))
    assert "part 4 of 4" in Pdf(path / "tokens.pdf")
    assert "too large to print" in Pdf(path / "tokens.pdf")
    assert_keeps_the_promises(path / "tokens.pdf")


def test_a_scenario_too_long_for_a_page_loses_nothing(build):
    long = "A very long sentence indeed. " * 60
    keys = f"""advice: {long}Advised.
sides: [{{name: {"W" * 80}, special_rules: [{long}Ruled.]}}, Others]
timeline: [{{turn: 40, text: {long}Timed.}}]
feats: [{{title: Deed, text: {long}Done.}}, {{title: Hush, text: {long}Hushed., secret: true}}]"""
    folder = build("kind: match\nteams: [Red, Blue]\nscenario:\n  " + keys.replace("\n", "\n  "))
    assert all(end in Pdf(folder / "scenario.pdf") for end in ("Advised.", "Ruled.", "Timed.", "Done.", "Hushed."))
    assert "See the scenario’s page" in Pdf(folder / "feats.pdf")
    for part in ("kit", "scorecard"):
        assert_keeps_the_promises(folder / f"{part}.pdf")


@pytest.mark.parametrize(
    ("text", "adjusts"),
    [
        ("{text: Un saut vaut un point., changes: score}", True),
        ("{text: The bell., changes: both}", True),
        ("Sound the trumpet.", True),
        ("{text: Nobody may say rump., changes: play}", False),
        ("{text: Rain stops play., changes: ending}", False),
    ],
)
@pytest.mark.parametrize("advice", ["", "advice: Be quick."])
def test_a_rule_that_may_change_the_score_calls_for_a_ruling_on_two_winners(build, text, adjusts, advice):
    folder = build(lone(f"special_rules: [{text}]\n{advice}"))
    assert ("if two win at once" in Pdf(folder / "reference.pdf")) is adjusts


def test_a_waiver_does_not_make_a_variant(build):
    page = Pdf(build("kind: scenario\nbased_on: balaclava\nallow: [regulation-starters]") / "scenario.pdf")
    assert "Variant" not in page


class TestBook:
    @pytest.mark.parametrize("flags", [(), ("--paper", "letter"), ("--ink", "saver")])
    def test_every_built_in_has_one_page_where_the_contents_say(self, run, flags):
        assert run("scenario", "book", "-o", ".", *flags).exit_code == 0
        book = Pdf("book.pdf")
        assert len(book) == 3 + len(built_in_scenarios())
        for page, name in enumerate(book.bookmarks[3:], 4):
            assert book.count(name, page - 1)
            assert squeezed(book.texts[1].partition(name)[2]).partition(str(page))[1]
        heights, targets = zip(*book.links(1), strict=True)
        assert targets == tuple(range(3, len(book)))
        assert heights[-1] == pytest.approx(book.places(book.bookmarks[-1].replace(" ", ""), 1)[0][1], abs=2)
        assert_keeps_the_promises("book.pdf")

    def test_names_and_files_in_the_order_given(self, run, write):
        assert run("scenario", "book", write(lone("")), "Balaclava").exit_code == 0
        assert Pdf("output/book/book.pdf").bookmarks == ["Cover", "Contents", "The Usual Set-Up", "Trial", "Balaclava"]

    def test_tables_that_the_page_has_no_room_for_follow_it(self, run, write):
        table = "{dice: 1d6, rows: [{roll: 1-6, result: %s, text: All day.}]}"
        keys = f"tables: {{weather: {table % 'Drizzle'}, crowd: {table % 'Jeers'}}}"
        assert run("scenario", "book", write(lone(keys))).exit_code == 0
        assert all(result in Pdf("output/book/book.pdf") for result in ("Drizzle", "Jeers"))

    def test_it_refuses_what_check_refuses(self, run, write):
        file = write(lone("regulation: true\nsquad: {starters: 6}"))
        assert run("check", file).exit_code == run("scenario", "book", file).exit_code == 1

    def test_a_mistake_stops_it(self, run, write):
        result = run("scenario", "book", "balaclva", write("kind: match\nteams: [A, B]"))
        assert "did you mean balaclava?" in result.stderr
        assert "holds a match" in result.stderr
        assert result.exit_code == 2
