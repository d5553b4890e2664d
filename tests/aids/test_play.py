"""The two kits, and the sheets as they are used at the table."""

import os
import random
from collections import Counter

import pytest
from PIL import ImageFilter

from paper import Pdf, assert_keeps_the_promises, everything_in, squeezed

SHORTEST = "kind: match\nteams: [Red, Blue]\n"
OPTIONS = [
    "activation: alternating", "victory: {turns: 8}", "victory: {minutes: 45}", "forfeit: true", "star_players: true",
    "two_stokers: true", "wound_points: true", "unicycle_damage: true", "substitute_for_repairs: true",
]  # fmt: skip
papers = pytest.mark.parametrize("paper", ["a4", "letter"])


def under(options):
    return f"{SHORTEST}scenario: {{{options}}}"


@papers
def test_a_short_night_is_three_sheets_and_every_file_is_still_written(build, paper):
    folder = build(SHORTEST, "--kit", "short", "--paper", paper)
    assert Pdf(folder / "kit.pdf").bookmarks == ["Scorecard", "Reference", "Initiative deck"]
    assert len(Pdf(folder / "kit.pdf")) == 3
    assert {"match", "table-cards", "trackers", "rosters", "tokens"} < {path.stem for path in folder.iterdir()}
    assert Pdf(build(SHORTEST + "scenario: pairs", "--kit", "short") / "kit.pdf").bookmarks[1] == "Drawing-Room Pairs"


def test_a_kit_can_be_a_list_and_only_the_default_speaks_of_the_short_one(build, run, write, found):
    assert Pdf(build(SHORTEST + "print: {kit: [deck, scorecard]}") / "kit.pdf").bookmarks == [
        "Initiative deck",
        "Scorecard",
    ]
    assert "would save 4 sheets" in run("build", write(SHORTEST), "--only", "kit").stdout
    assert "would save" not in run("build", write(SHORTEST), "--only", "kit", "--kit", "full").stdout
    assert found(SHORTEST + "print: {kit: [scorcard]}") == found(SHORTEST + "print: {kit: tiny}") == [("bad-value", 3)]


@papers
@pytest.mark.parametrize(
    "keys", ["", "days_between: 0\nscenarios: [{based_on: cup-final, wound_points: true, two_stokers: true}]"]
)
def test_a_short_round_is_a_sheet_a_match_and_a_scenarios_sheets_for_each_pitch(build, paper, keys):
    text = f"kind: league\nteams: {list(range(16))}\nprint: {{kit: short}}\n{keys}"
    night = Pdf(build(text, "--round", 1, "--paper", paper) / "round-01.pdf")
    assert (night.count("home concedes"), len(night) <= 8 + 3 + 8 * 3) == (8, True)


@pytest.mark.parametrize("seed", range(int(os.environ.get("KITS", 10))))
def test_any_options_and_any_squad_keep_the_promises(build, seed):
    dice = random.Random(seed)
    options = {option.partition(":")[0]: option for option in dice.sample(OPTIONS, dice.randint(0, 8))}
    size = dice.choice([2, 5, 8, 12, 12, 30])
    starters = dice.randint((size + 1) // 2, max(size - 2, 1))
    lancers = [
        f"{{name: {dice.choice(['Al', 'Featherstonehaugh', 'Capt. the Hon. Peregrine Wibberley'])} {n}}}"
        for n in range(size)
    ]
    lancers[0] = "{name: Star, star: manoeuvre, player: Ann}"
    squad = f"starters: [{', '.join(lancers[:starters])}], substitutes: [{', '.join(lancers[starters:])}]"
    scenario = f"scenario: {{{', '.join([*options.values(), 'allow: [too-few-substitutes]'])}}}"
    text = f"kind: match\nteams: [{{name: Red, {squad}}}, {{name: Blue, {squad}}}]\n{scenario}"
    flags = "--paper", dice.choice(["a4", "letter"]), "--ink", dice.choice(["colour", "saver"])
    folder = build(text, "--only", "kit,scorecard", *flags)
    for name in ("kit", "scorecard"):
        assert_keeps_the_promises(folder / f"{name}.pdf")
    assert len(Pdf(folder / "scorecard.pdf")) == 1 or size > 12


@papers
def test_the_references_type_is_smaller_only_to_save_a_sheet(build, paper):
    for options in ("name: Plain", ", ".join(OPTIONS[2:])):
        sheet = Pdf(build(under(options), "--only", "reference", "--paper", paper) / "reference.pdf")
        [(size, _)] = Counter(round(letter.size, 1) for letter in sheet.letters()).most_common(1)
        assert size == 9.5 or (size >= 8.5 and len(sheet) == 1 and options != "name: Plain")


@pytest.mark.parametrize(
    ("options", "says", "never"),
    [
        ("based_on: regulation",
         ["the attacked lancer rolls", "Scores a rump", "Terrain house rules",
          "60 cm across (our default)", "Only the opposing team may have him"],
         ["go is lost", "Activations in a turn", "Held now by"]),
        ("wound_points: true", ["2 if the dice show a double", "6 DEAD", "Recovery 2D6"], ["Treatment 2D6"]),
        ("activation: alternating, regulation: true, forfeit: true",
         ["check it only at the end of each turn"], ["Joker"]),
        ("star_players: true, unicycle_damage: true", ["stays with the man", "never applies to Molestation"], []),
        ("unicycle_damage: true, substitute_for_repairs: true", ["joins the bench when he stops rolling"], []),
        ("based_on: pairs", ["up to 2 starters"], ["at most 4"]),
        ("allow: [uneven-teams]", ["may be uneven"], ["(uneven-teams)"]),
        ("victory: {turns: 8}", ["8 9 +10"], ["9 10 +10"]),
    ],
)  # fmt: skip
def test_what_the_sheets_must_say(build, options, says, never):
    printed = everything_in(build(under(options)))
    assert [words for words in says if squeezed(words) not in printed] == []
    assert [words for words in never if squeezed(words) in printed] == []


def test_solo_defaults_are_marked_as_ours(build):
    sheet = Pdf(build("kind: match\nlancers: 3\nscenario: {mode: solo, activation: cards}") / "reference.pdf")
    assert all(words in sheet for words in ("5 rumps wins (our default)", "a Joker is our default"))


def test_a_dugout_has_a_spot_for_every_state_and_nothing_to_write(build):
    mat = Pdf(build(SHORTEST, "--only", "dugouts") / "dugouts.pdf")
    assert [
        mat.count(words, 0) for words in ("Card 4", "Bench", "Wounded", "sitting out", "coming back", "RETIRE")
    ] == [1, 1, 1, 2, 2, 9]
    (left, _), (right, _) = mat.places("sittingout")[0], mat.places("comingback")[0]
    assert right - left > 14


def test_the_pieces_are_all_that_a_match_needs_and_no_more(build):
    sheet = Pdf(
        build(under("unicycle_damage: true, activation: alternating, two_stokers: true"), "--only", "tokens")
        / "tokens.pdf"
    )
    capitals = "".join(sheet.texts)
    assert [capitals.count(word) for word in ("DAMAGE", "SCORE", "TURN", "ACTIVATED", "WOUND")] == [16, 2, 0, 8, 0]
    assert [capitals.count(figure) for figure in ("The pig", "Shovel", "Coal", "Referee")] == [2] * 4


def test_blank_table_cards_come_on_request(build):
    cards = [
        Pdf(build(SHORTEST, "--only", "table-cards", *flags) / "table-cards.pdf") for flags in ([], ["--blank-tables"])
    ]
    assert [each.count("copy it in") for each in cards] == [0, 5]
    assert all(words in cards[0] for words in ("Squeal Like a Pig", "any fit substitute"))


def test_odds_bars_share_one_scale(build):
    sheet = Pdf(build(SHORTEST, "--only", "reference") / "reference.pdf")
    image = sheet.image(0, 10)

    def bar(label):
        x, y = sheet.places(label)[0]
        strip = image.crop((int(x - 8) * 10, int((y + 1.2) * 10), int(x + 4) * 10, int((y + 2.8) * 10)))
        return sum(any(strip.getpixel((n, row))[1] < 60 for row in range(strip.height)) for n in range(strip.width))

    assert bar("64%") / bar("33%") == pytest.approx(23 / 12, abs=0.15)


def test_with_the_ink_saver_numerals_and_emblems_stay_solid(build):
    page = (
        Pdf(build(SHORTEST, "--ink", "saver", "--backs", "none", command="deck") / "deck.pdf").image(0, 8).convert("L")
    )
    numeral, emblem = page.crop((110, 160, 200, 240)), page.crop((480, 160, 560, 230))
    assert [part.filter(ImageFilter.MaxFilter(9)).getextrema()[0] < 100 for part in (numeral, emblem)] == [True, True]


def test_both_stokers_fit_on_the_one_sheet_of_pieces(build):
    assert len(Pdf(build(under("based_on: regulation, two_stokers: true"), "--only", "tokens") / "tokens.pdf")) == 1


def test_each_foot_of_a_figure_has_the_whole_of_a_long_name(build):
    name = "Sir Marmaduke Featherstonehaugh-Cholmondeley"
    text = f"kind: match\nteams: [{{name: Red, starters: [{name}, Al, Bo, Cy], substitutes: 2}}, Blue]"
    [page] = Pdf(build(text, "--only", "tokens") / "tokens.pdf").texts
    assert squeezed(page).count(squeezed(name)) == 2


@pytest.mark.parametrize("language", ["en", "de", "fr"])
def test_the_blanks_for_stars_stay_apart_and_on_the_page(build, language):
    text = "kind: match\nscenario: cup-final\nteams: [Red, Blue]"
    card = build(text, "--only", "scorecard", "--language", language) / "scorecard.pdf"
    assert_keeps_the_promises(card, language={"en": "en-GB"}.get(language, language))


def test_a_name_that_wraps_keeps_the_two_teams_rows_level(build):
    name = "Lieutenant-Colonel Sir Marmaduke Featherstonehaugh-Cholmondeley"
    teams = (
        f"- {{name: {team}, starters: [{{name: {first}, star: hit}}, {second}, A, B, C, D], substitutes: 6}}\n"
        for team, first, second in (("Red", name, "Xu"), ("Blue", "Al", "Xi"))
    )
    text = f"kind: match\nscenario: {{unicycle_damage: true, star_players: true}}\nteams:\n{''.join(teams)}"
    card = Pdf(build(text, "--only", "scorecard") / "scorecard.pdf")
    left, right = (letter.top for letter in card.letters(0) if letter.char == "X")
    assert left == pytest.approx(right, abs=0.05)


@pytest.mark.parametrize("order", ["", ", activation: cards"])
def test_the_solo_turn_says_when_to_roll_for_repairs(build, order):
    folder = build(
        f"kind: match\nlancers: 3\nscenario: {{mode: solo, unicycle_damage: true{order}}}", "--only", "scorecard"
    )
    assert "off for repairs rolls now" in Pdf(folder / "scorecard.pdf")


def test_a_forfeit_is_never_stated_without_its_condition(build):
    kit = Pdf(build(under("regulation: true, forfeit: true"), "--only", "kit") / "kit.pdf")
    assert kit.count("cannot field 4") == kit.count("out of substitutes and cannot field 4") > 1
