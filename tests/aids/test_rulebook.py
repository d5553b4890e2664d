"""The rulebook teaches just the rules in force, and its worked turn is true of them."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from paper import Pdf, assert_keeps_the_promises
from pigtickler.app.reading import checked_document
from pigtickler.game.play import Fate
from pigtickler.game.worked_turn import worked_turn
from pigtickler.storage.loader import Loader

LONG = "The Duke of Wellington's Own Worshipful Mounted Wheelwrights and Mummers No. "
HORDE = "{name: A, starters: 40, substitutes: 30}"
RED = "{name: Red, starters: [Al, Bo, Cy], substitutes: [Di, Ed]}"


@pytest.fixture
def rulebook(build):
    return lambda text, *flags: build(text, *flags, command="rules") / "rulebook.pdf"


def test_with_no_file_it_has_every_rule_and_its_contents_lead_to_its_chapters(run):
    assert run("rules", "--booklet").exit_code == 0
    book = Pdf("output/rules/rulebook.pdf")
    for words in ("golden rump", "bribe deck", "Wound points", "Only a team with fewer", "P.O.R.C.", "Patch & Rubber"):
        assert words in book
    assert "a variant its author only sketches" in book and "Two stokers are placed" in book
    chapters = zip(book.bookmarks[2:], book.links(1), strict=True)
    assert all(book.count(title, page) for title, (_, page) in chapters)
    for name in ("rulebook", "rulebook-booklet"):
        assert_keeps_the_promises(f"output/rules/{name}.pdf")


def test_a_booklet_reads_through_once_it_is_folded(rulebook):
    booklet = Pdf(rulebook("kind: scenario", "--booklet", "--paper", "letter").with_name("rulebook-booklet.pdf"))
    assert (set(booklet.sizes), len(booklet) % 2, b"DuplexFlipShortEdge" in booklet.data) == ({(279.4, 215.9)}, 0, True)
    for side in range(len(booklet)):
        folios = [
            "".join(each.char for each in booklet.letters(side) if each.top > 208 and abs(each.left - x) < 3)
            for x in (70, 209)
        ]
        wanted = [2 * len(booklet) - side, side + 1][:: -1 if side % 2 else 1]
        assert all(folio in (str(number), "") for folio, number in zip(folios, wanted, strict=True))
        assert side == 0 or str(side + 1) in folios


@pytest.mark.parametrize(
    ("scenario", "prints", "omits"),
    [
        (
            "regulation",
            ["Di of Red comes off the bench", "rolls 5 on Porcine", "now has 1 damage"],
            ["bribe", "golden"],
        ),
        (
            "{unicycle_damage: false}",
            ["Say that his roll wounds him", "published Molestation table"],
            ["repair", "Crash"],
        ),
        ("{activation: alternating}", ["the markers are lifted"], ["Joker", "deck"]),
        ("{wound_points: true, unicycle_damage: true}", ["Utter Molestation", "1 wound point, and plays on"], []),
    ],
)
def test_it_has_just_the_rules_in_force(rulebook, scenario, prints, omits):
    book = Pdf(rulebook(f"kind: match\nteams: [{RED}, Blue]\nscenario: {scenario}"))
    assert ([each for each in prints if each not in book], [each for each in omits if each in book]) == ([], [])


@pytest.mark.parametrize(
    "text",
    [
        f"kind: match\nscenario: relief\nteams: [{LONG}1, {LONG}2]",
        f"kind: match\nscenario: friendly\nteams: [{HORDE}, {{name: B, starters: [{LONG}, X], substitutes: 2}}]",
        "kind: match\nscenario: {mode: solo, two_stokers: bribes}\nlancers: 2",
        "kind: scenario\nbased_on: free-for-all",
        "kind: league\nteams: [A, B, C]\nscenarios: [regulation, cup-final, rotten-borough]",
    ],
)
def test_it_holds_any_game(rulebook, text):
    path = rulebook(text, "--booklet", "--ink", "saver")
    assert_keeps_the_promises(path)
    assert_keeps_the_promises(path.with_name("rulebook-booklet.pdf"))


def test_what_no_rule_settles_is_only_suggested(rulebook):
    book = Pdf(rulebook(f"kind: match\nteams: [{RED}, Blue]"))
    [page] = [text for text in book.texts if "Agree before you play" in text]
    assert all(words in " ".join(page.split()) for words in ("suggestions, and not rules", "Where on the edge"))


def test_the_worked_turn_is_played_with_the_decks_own_cards(rulebook):
    book = Pdf(rulebook(f"kind: match\nteams: [{RED}, Blue]\ndeck: {{words: {{joker: Hanswurst}}}}"))
    assert ("hanswurst" in " ".join(book.texts).lower(), "no. 1: 1 damage" in book) == (True, True)


@settings(max_examples=25)
@given(st.integers(1, 7), st.integers(0, 3), st.booleans(), st.booleans(), st.integers(0, 4))
def test_the_worked_turn_loses_no_card_and_no_lancer(write, starters, bench, damage, wound_points, worn):
    team = f"starters: {starters}, substitutes: {bench}"
    options = f"unicycle_damage: {damage}, wound_points: {wound_points}, starting_damage: {worn * damage}"
    scenario = f"{{{options}, allow: [too-few-substitutes, too-many-substitutes]}}"
    text = f"kind: match\nscenario: {scenario}\nteams: [{{name: A, {team}}}, {{name: B, {team}}}]"
    turn = worked_turn(checked_document(Path(write(text)), Loader()).subject)
    assert turn.next_deck[: len(turn.unturned)] == turn.unturned
    assert len(set(turn.next_deck)) == len(turn.next_deck) == 2 * starters + 1
    for go in turn.goes:
        assert (len(go.fates), sum(go.scores.values())) == (2 * (starters + bench), 1)
        assert list(go.fates.values()).count(Fate.FIELD) <= 2 * starters
    assert any(go.actor not in (None, go.card) for go in turn.goes) == (starters > 1 and bench > 0)


@pytest.mark.parametrize(("form", "has_deck"), [("true", False), ("bribes", True)])
def test_two_stokers_in_solo_play(build, form, has_deck):
    folder = build(
        f"kind: match\nscenario: {{mode: solo, two_stokers: {form}}}\nlancers: 5", "--only", "reference,tokens"
    )
    rules, pieces = Pdf(folder / "reference.pdf"), Pdf(folder / "tokens.pdf")
    assert ("Two Stokers house rules" in rules, "bribe" in rules, pieces.count("You bribed")) == (
        True,
        has_deck,
        6 * has_deck,
    )


WALK_UP = ["Sign", "For the host", "Players’ cards", "The day’s games"]


@pytest.mark.parametrize(("text", "cards"), [("scenario: free-for-all\nlancers: 6", 6), (f"teams: [{LONG}, Blue]", 8)])
def test_a_walk_up_kit_needs_no_names(build, text, cards):
    path = build(f"kind: match\n{text}", "--kit", "walk-up", "--only", "kit") / "kit.pdf"
    kit = Pdf(path)
    assert (kit.bookmarks[:4], kit.count("1. Riding")) == (WALK_UP, cards)
    assert "Pieces" in kit.bookmarks
    assert_keeps_the_promises(path)


def test_a_leagues_rulebook_answers_for_every_game_in_it(build):
    league = "kind: league\nteams: [A, B, C, D]\nscenarios: [friendly, cup-final, last-train]"
    book = Pdf(build(league, "--only", "rulebook") / "rulebook.pdf")
    questions = ("Does damage slow him", "Which places are left to activate?", "What if the field is empty?")
    assert [book.count(each) for each in questions] == [1, 1, 1]
    # Two of its games have damage: one gives the rules, and the other a reminder.
    assert (book.count("To go off for repairs"), book.count("Unicycle damage: retire at 5")) == (1, 1)


def test_with_wound_points_the_glossary_sends_nobody_off_wounded(build):
    book = Pdf(build("kind: scenario\nname: X\nwound_points: true", command="rules") / "rulebook.pdf")
    assert "It is empty while its lancer is out" in book and "Wounded:" not in book


def test_a_wounded_solo_lancer_is_left_to_the_published_game(build):
    book = Pdf(build("kind: match\nscenario: free-for-all\nlancers: [A, B, C, D]", command="rules") / "rulebook.pdf")
    assert "C is wounded, so the rules for Recovery say" in book and "He does not go" not in book


def test_another_game_says_what_it_drops_and_how_it_is_won(build):
    others = "{name: Plain, victory: {turns: 4}}, {name: Short, victory: {turns: 4}, unicycle_damage: true}"
    book = Pdf(
        build(f"kind: league\nteams: [A, B, C, D]\nscenarios: [regulation, {others}]", "--only", "rulebook")
        / "rulebook.pdf"
    )
    assert "Plain Most rumps in 4 turns. Play without unicycle damage." in book
    assert "Short Most rumps in 4 turns." in book


@pytest.mark.parametrize(("tag", "first"), [("en", "is a hit on the pig"), ("de", "ist ein Treffer")])
def test_another_game_does_not_say_again_what_a_rump_is(build, tag, first):
    league = "kind: league\nteams: [A, B, C, D]\nscenarios: [regulation, %s]"
    books = (
        Pdf(build(league % other, "--only", "rulebook", "--language", tag) / "rulebook.pdf").count(first)
        for other in ("regulation", "last-train", "{name: Six, victory: {rumps: 6}}")
    )
    assert len(counts := set(books)) == 1 and counts != {0}


def test_with_two_a_side_the_joker_still_leaves_a_card_unturned(build):
    book = Pdf(build("kind: match\nscenario: pairs\nteams: [A, B]", command="rules") / "rulebook.pdf")
    assert "now on top of the deck" in book and "comes off the bench" in book


@pytest.mark.parametrize(("overrules", "whose"), [("[]", "player"), ("[early-end]", "team")])
def test_the_suggestions_follow_the_ending_in_force(build, overrules, whose):
    scenario = f"kind: scenario\nname: X\nstar_players: true\nvictory: {{turns: 5}}\noverrules: {overrules}"
    book = Pdf(build(scenario, command="rules") / "rulebook.pdf")
    assert f"whether a {whose} has nobody fit" in book and "Three different lancers" in book
    assert ("saves only one player" in book) == (whose == "player")
