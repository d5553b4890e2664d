"""The club's copy of the published rules, the table cards that hold one go, and the kit for a show."""

import re
from pathlib import Path

import pytest

from paper import Pdf, assert_keeps_the_promises, everything_in, squeezed

NIGHT = "kind: match\nteams: [Red, Blue]\n"
SHOW = "kind: match\nscenario: penny-a-go\nlancers: 4\nprint: {kit: walk-up}"
WORDS = {  # made up
    "placing": "Put each lancer with his wheel touching the edge, facing the middle, well away from any other.",
    "moving": "Straight ahead as far as you like. Roll on Manoeuvre for each swerve, of up to a right angle.",
    "attacking": "If your lance touches the pig at the end of your move, roll on Hit Adjudication. Then back away.",
    "pig": "Roll two dice. The first gives its way, and the second its distance. It attacks whomever it touches.",
    "stoker": "He walks a hand. He may stoke the pig. Or he throws at a lancer, who rolls on Hot Coals.",
    "referee": "Once between Jokers, the other side may blow the whistle. The lancer stops where he is.",
    "recovery": "Roll one die for each wounded man, and read it below.",
}
TABLES = """
tables:
  manoeuvre: {dice: 1d6, rows: [{roll: 1, result: Spill, text: He falls.}, {roll: 2+, result: Neat, effect: nothing}]}
  hit: {rows: [{roll: 2-3, result: Spokes, effect: wounded}, {roll: 4-9, result: Fresh Air, effect: nothing},
               {roll: 10+, result: Palpable, effect: scores}]}
  hot-coals: {dice: 1d6, rows: [{roll: 1, result: Trousers, effect: dies}, {roll: 2+, result: Wide, effect: nothing}]}
  recovery: {dice: 1d6, rows: [{roll: 1, result: Gone, effect: dies}, {roll: 2+, result: Rosy, effect: recovers}]}
"""
STEPS = [
    "Turn a card",
    "Riding",
    "Attacking",
    "The pig",
    "The stoker",
    "The turn’s end",
    "Wounds",
    "Repairs",
    "How to win",
]

papers = pytest.mark.parametrize("paper", ["a4", "letter"])


@pytest.fixture
def typed(write):
    steps = "".join(f"\n  {step}: {words}" for step, words in WORDS.items())
    write(f"kind: club\ncontact: Tuesdays at the Drill Hall\npublished:{steps}{TABLES}", "club.yaml")


def cards(folder):
    """The text of each table card, in order."""
    sheets = Pdf(folder / "table-cards.pdf")
    found = []
    for page, (width, height) in enumerate(sheets.sizes):
        grid = [""] * 9
        for each in sheets.letters(page):
            column, row = (each.left - (width - 195) / 2) // 65, (each.bottom - (height - 264) / 2) // 88
            grid[int(row * 3 + column)] += each.char
        found += map(squeezed, filter(None, grid))
    return found


@papers
def test_with_nothing_typed_the_cards_are_one_go_in_order_with_lines_to_write_on(build, write, paper):
    write("kind: club\npages: {hit: 5}", "club.yaml")
    faces = cards(build(NIGHT, "--only", "table-cards", "--paper", paper))
    assert [squeezed(title) in face[:16] for title, face in zip(STEPS, faces, strict=True)] == [True] * 9
    assert [face.count("fromyourcopy:") for face in faces] == [0, 2, 1, 1, 1, 0, 1, 0, 0]
    assert "straightline" in faces[1] and "(p.5)" in faces[2] and "squeallikeapig" in faces[3]


@papers
def test_typed_words_and_tables_stand_on_the_card_of_their_step_or_the_next(build, typed, paper):
    folder = build(NIGHT, "--paper", paper)
    faces = cards(folder)

    def card_with(words):
        [index] = [index for index, face in enumerate(faces) if squeezed(words) in face]
        return index

    for step, result in (("moving", "Spill"), ("attacking", "Palpable"), ("stoker", "Trousers"), ("recovery", "Rosy")):
        assert card_with(result) - card_with(WORDS[step]) in (0, 1)
    order = [card_with(WORDS[step]) for step in ("moving", "referee", "attacking", "pig", "stoker", "recovery")]
    assert order == sorted(order) and max(face.count("fromyourcopy") for face in faces) == 1
    assert len(Pdf(folder / "kit.pdf")) <= 8
    assert_keeps_the_promises(folder / "kit.pdf")
    assert len(Pdf(build(NIGHT, "--paper", paper, "--kit", "short", "--only", "kit") / "kit.pdf")) <= 4


@pytest.mark.parametrize("night", [NIGHT, "kind: match\nscenario: free-for-all\nlancers: 3"])
@pytest.mark.parametrize(("command", "part"), [("build", "reference"), ("rules", "rulebook")])
def test_the_clubs_words_replace_every_pointer_to_the_published_game(build, typed, night, command, part):
    printed = Pdf(build(night, command=command) / f"{part}.pdf")
    assert [step for step, words in WORDS.items() if words not in printed] == []
    assert "as in the published game" not in printed


def test_a_rows_effect_is_printed_and_a_wrong_one_is_refused(build, typed, write, found):
    sheet = Pdf(build(NIGHT, "--only", "reference") / "reference.pdf")
    assert all(each in sheet for each in ("He dies Gone", "He recovers Rosy", "Scores a rump Palpable"))
    write("kind: club\ntables:\n  hit: {rows: [{roll: 2+, result: Ow, effect: maimed}]}", "club.yaml")
    assert found(NIGHT)[0] == ("bad-value", 3)


def test_words_too_long_for_a_card_go_on_to_others(build, write):
    numbered = " ".join(f"Then step {number}." for number in range(220))
    write(f"kind: club\npublished: {{moving: {numbered}}}", "club.yaml")
    for night, part in ((NIGHT, "table-cards"), (SHOW, "walk-up"), (NIGHT, "reference")):
        path = build(night, "--only", part) / f"{part}.pdf"
        printed = set(re.findall(r"\d+(?=\.)", " ".join(Pdf(path).texts)))
        assert printed >= set(map(str, range(220)))
        assert_keeps_the_promises(path)


def test_the_club_starter_has_every_step_to_fill_in(run):
    run("init", "club")
    starter = Path("club.yaml").read_text("utf-8")
    assert all(re.search(rf"# +{step}:", starter) for step in WORDS) and "effect:" in starter


class TestLessOnTheSheets:
    def test_broken_lances_are_only_in_the_rulebook(self, build):
        assert "brokenlance" not in everything_in(build(NIGHT))
        assert "broken lance" in Pdf(build(NIGHT, command="rules") / "rulebook.pdf")

    def test_collision_is_on_the_cards_only_if_the_club_has_it(self, build, write):
        folder = build(NIGHT)
        assert ["Collision" in Pdf(folder / f"{part}.pdf") for part in ("reference", "table-cards")] == [True, False]
        write("kind: club\npages: {collision: 9}", "club.yaml")
        assert "Collision (p. 9)" in Pdf(build(NIGHT) / "table-cards.pdf")

    def test_the_repair_odds_are_in_the_rulebook(self, build):
        assert "99.98%" in Pdf(build(NIGHT, command="rules") / "rulebook.pdf")

    @pytest.mark.parametrize(("scenario", "has_track"), [("regulation", False), ("cup-final", True)])
    def test_a_turn_track_is_printed_only_where_a_rule_needs_one(self, build, scenario, has_track):
        sheet = Pdf(build(f"{NIGHT}scenario: {scenario}", "--only", "match") / "match.pdf")
        assert ("move it on as each turn ends" in sheet) is has_track

    def test_the_solo_reference_says_what_a_wound_does(self, build):
        sheet = Pdf(build("kind: match\nscenario: free-for-all\nlancers: 3") / "reference.pdf")
        assert "A wounded lancer rolls Recovery, as the published game says" in sheet

    def test_a_rulebook_names_its_scenario_its_terrain_and_who_has_each_side(self, build):
        book = Pdf(build(f"{NIGHT}scenario: relief", command="rules") / "rulebook.pdf")
        wanted = ("The Relief of Little Dithering", "Duck pond. A lancer", "The Garrison (Red)", "The Besiegers (Blue)")
        assert [words for words in wanted if words not in book] == []
        assert any("Riding" in text.splitlines() for text in book.texts)

    @pytest.mark.parametrize(
        ("night", "rule"),
        [
            ("kind: match\nscenario: bird-in-the-hand\nlancers: 4", "The bag"),
            (f"{NIGHT}scenario: every-man-a-hero", "Carried off"),
        ],
    )
    def test_the_worked_turn_names_the_club_rules_that_it_leaves_out(self, build, night, rule):
        book = Pdf(build(night, command="rules") / "rulebook.pdf")
        assert re.search(rf"leavesout[^.]*{squeezed(rule)}", squeezed("".join(book.texts)))

    def test_a_league_prints_one_dugout_a_team_for_cards_and_alternating(self, build):
        league = "kind: league\nteams: [A, B, C, D]\nscenarios: [regulation, last-train]"
        assert len(Pdf(build(league, "--only", "dugouts") / "dugouts.pdf")) == 4


class TestAShow:
    @papers
    def test_the_kit_has_a_sign_a_script_and_the_clubs_go_for_each_player(self, build, typed, paper):
        path = build(SHOW, "--only", "kit", "--paper", paper) / "kit.pdf"
        kit = Pdf(path)
        assert all(kit.count(words, 0) for words in ("A game takes about 15 minutes", "Tuesdays at the Drill Hall"))
        script = kit.texts[1].partition("it takes a minute")[2].partition("Club rules")[0]
        assert 80 <= len(script.split()) <= 150 and kit.count("anybody may leave or join", 1)
        assert min(kit.count(words) for words in (WORDS["moving"], WORDS["stoker"], "Palpable")) >= 4
        assert "The Day’s Games" in kit and "wipe it between games" in kit
        assert_keeps_the_promises(path)

    def test_the_starter_offers_the_game(self, run):
        run("init", "match", "ours.yaml")
        assert "penny-a-go" in Path("ours.yaml").read_text("utf-8")
