"""A club's own themes, words, riders and box."""

import io
import itertools
import math
import re

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from paper import Pdf, assert_keeps_the_promises, squeezed
from pigtickler.aids.cards.tuck_box import TuckBox
from pigtickler.core.bundled import built_in_themes
from pigtickler.core.printing import CARD_SIZES
from pigtickler.game.liveries import HEADGEAR, LiveryChoice, liveries

SHORTEST = "kind: match\nteams: [Red, Blue]\n"
MAN = "Lieutenant-Colonel Sir Marmaduke Montmorency Featherstonehaugh-Cholmondeley, DSO"
CLUB = "The Duke of Wellington’s Own Worshipful Mounted Wheelwrights and Mummers, Woking"
EVERYTHING = """
kind: match
scenario: {name: X, star_players: true, sides: [{name: A, squad: {starters: 3}, reinforcements: [3]}, B]}
teams:
  - {name: Rot, starters: [{name: Ax, star: hit, player: Uwe}, {star: manoeuvre}, {star: recovery}, Bx], substitutes: 3}
  - Blau
"""


@pytest.fixture
def deck(build):
    return lambda text, *flags: Pdf(build(text, *flags, command="deck") / "deck.pdf")


def picture(colour):
    data = io.BytesIO()
    Image.new("RGB", (60, 80), colour).save(data, "PNG")
    return data.getvalue()


def has(image, colour):
    return colour in {each for _, each in image.getcolors(2**24)}


@pytest.mark.parametrize("name", built_in_themes())
def test_a_built_in_that_is_shown_gives_the_same_cards(run, write, deck, name):
    assert name in run("theme", "list").stdout
    write(run("theme", "show", name).stdout_bytes, "ours.yaml")
    assert deck(EVERYTHING, "--theme", "ours.yaml").data == deck(EVERYTHING, "--theme", name).data
    assert run("check", "ours.yaml", "--strict").exit_code == 0


@pytest.mark.parametrize("name", built_in_themes())
@pytest.mark.parametrize("size", ["poker", "mini", "tarot", "business"])
def test_every_theme_takes_portraits_long_names_and_the_ink_saver(build, write, name, size):
    write(picture("lime"), "face.png")
    lancers = f"[{{name: Al, portrait: face.png}}, {{name: '{MAN}', star: hit, player: {'Who ' * 20}}}]"
    text = f"kind: team\nname: {CLUB}\nsubstitutes: 2\nstarters: {lancers}"
    path = build(text, "--theme", name, "--size", size, "--ink", "saver", command="deck") / "deck.pdf"
    pdf = Pdf(path)
    phrases = [MAN, CLUB, "+1 on Hit Adjudication"]
    if name == "numeral":  # PDFium takes the lines under its huge number for one, and reorders them
        phrases = " ".join(phrases).split()
    assert all(words in pdf for words in phrases)
    assert has(pdf.image(), (0, 255, 0)) == (name != "numeral")
    assert_keeps_the_promises(path)


def test_a_theme_is_printed_with_sample_cards(run):
    assert run("init", "theme").exit_code == run("build", "theme.yaml", "-o", "out").exit_code == 0
    assert all(words in Pdf("out/deck.pdf") for words in ("Plantagenet-Wibberley", "JOKER", "Tea Interval", "turn 3"))


def test_based_on_changes_only_what_it_names_through_any_number_of_files(write, deck):
    write(picture("lime"), "themes/paper.png")
    write("kind: theme\nbased_on: cameo\nback: {background: paper.png}\nparts: {team: {size: 9}}", "themes/base.yaml")
    write("kind: theme\nbased_on: themes/base.yaml\nparts: {team: {capitals: true}}", "ours.yaml")
    pdf = deck(SHORTEST + "deck: {theme: ours.yaml}")
    assert {round(letter.size) for letter in pdf.letters() if letter.char == "U"} == {9}
    assert ("BLUE" in pdf.texts[0], "Stoker" in pdf, has(pdf.image(1), (0, 255, 0))) == (True, True, True)


def test_a_themes_own_font_is_embedded(write, deck, font_with):
    write(font_with("赤"), "ours.ttf")
    assert deck("kind: team\nname: 赤\ndeck: {theme: {fonts: {serif: ours.ttf}}}").count("赤") == 4


@pytest.mark.parametrize(
    ("part", "code", "fix"),
    [
        ('{text: "{nme}"}', "bad-value", "did you mean {name}?"),
        ("{text: {name}}", "bad-value", "in quotes"),
        ("{text: Hi, colour: taem}", "bad-value", "did you mean team?"),
        ("{text: Hi, font: serf}", "bad-value", "did you mean serif?"),
        ("{text: Hi, font: ours.ttf}", "bad-value", "fonts: {ours: ours.ttf}"),
        ("{text: Hi, picture: pig}", "bad-value", "two parts"),
        ("{picture: ridr}", "bad-value", "did you mean rider?"),
        ("{picture: gone.png}", "file-not-found", "check the name"),
        ("{txet: Hi}", "unknown-key", "did you mean text?"),
        ("{width: wide}", "bad-value", "40%"),
        ("{when: portrat}", "bad-value", "did you mean portrait?"),
        ("bnad", "bad-value", "did you mean band?"),
        ("{height: 200}", "does-not-fit", "smaller"),
        (f"{{text: {'On and on. ' * 300}}}", "does-not-fit", "smaller"),
    ],
)
def test_a_mistake_in_a_theme_has_its_line_and_a_fix(problems, part, code, fix):
    [problem] = problems(f"kind: theme\nlancer:\n  column:\n    - band\n    - who\n    - foot\n    - {part}")
    assert (problem["code"], problem["line"]) == (code, 7)
    assert fix in problem["fix"]


def test_faint_text_and_a_misspelt_part_are_warnings(found):
    assert set(found("kind: theme\nlancer: {background: black}")) == {("hard-to-read", 2)}
    assert found("kind: theme\nparts:\n  name: {colour: white}\n  nmae: {size: 20}") == [
        ("hard-to-read", 3),
        ("unknown-key", 4),
    ]


def test_a_coloured_back_runs_past_its_cut(deck):
    assert deck(SHORTEST + "deck: {theme: {back: {background: pink}}}").inked_box(1) == pytest.approx(
        (6.5, 12.5, 203.5, 284.5), abs=0.2
    )


def test_rings_and_bombs_are_refused(found):
    assert found("kind: theme\nbased_on: night.yaml") == [("too-large", 2)]
    assert found("kind: theme\nparts: {a: {column: [b]}, b: a}\nback: a") == [("bad-value", 2)]
    doubling = ", ".join(f"p{n}: {{row: [{f'p{n + 1}, ' * 9}]}}" for n in range(8))
    assert found(f"kind: theme\nparts: {{{doubling}, p8: {{}}}}\nback: p0") == [("too-large", 1)]


def test_what_a_theme_has_no_place_for_is_a_warning(problems):
    found = problems('kind: theme\nlancer: {text: "{name}"}')
    assert [(each["code"], each["line"]) for each in found] == [("not-shown", 2)] * 3
    assert all(name in str(found) for name in ("{number}", "{star}", "{notice}"))
    [joker] = problems('kind: theme\njoker: {column: [{text: "{title}"}, {text: "{text}"}]}')
    assert "{steps}" in joker["fix"]


def test_a_label_serves_for_the_number_and_as_a_condition(deck, problems):
    lancer = '{column: [{text: "{number_label}"}, {text: Listed, when: number_label}]}'
    night = f"kind: match\nteams: [Red, Blue]\ndeck: {{theme: {{lancer: {lancer}}}}}"
    assert problems(night) == []
    assert (deck(night).count("No. 3"), deck(night).count("Listed")) == (2, 8)


def test_a_list_is_numbered_in_each_teams_own_colour(deck):
    cards = deck("""
        kind: match
        teams: [{name: A, colour: "#aa0000"}, {name: B, colour: "#0000aa"}]
        deck: {theme: {lancer: {text: Ride, numbered: true, size: 30}}}
    """).image()
    assert has(cards, (170, 0, 0))
    assert has(cards, (0, 0, 170))


def test_a_name_of_many_digits_wraps(deck):
    name = "1234567890" * 7
    assert name in deck(f"kind: team\nname: Red\nstarters: ['{name}', Bo]\nsubstitutes: 2")


def test_an_event_card_names_its_scenario(deck):
    assert "Second Post" in deck("kind: match\nteams: [Red, Blue]\nscenario: second-post")


LEAVES = st.sampled_from(
    [{}, {"text": "{name}"}, {"text": "{team}", "lines": 1}, {"text": "{number}", "size": "fill"}, {"pattern": "team"}]
    + [{"picture": name} for name in ("rider", "bust", "emblem", "pig", "image")]
    + [{"picture": "star", "tile": 4}, {"text": "{steps}{name}", "numbered": True}]
)
LENGTHS = st.sampled_from([0, 1, 12, 70, "0%", "40%", "fit", "fill"])
LOOKS = st.fixed_dictionaries(
    {},
    optional={
        "width": LENGTHS,
        "height": LENGTHS,
        "padding": st.sampled_from([1, 30]),
        "gap": st.sampled_from([-3, 2, "even"]),
        "turn": st.sampled_from([90, 180]),
        "at": st.sampled_from(["top-left", "bottom"]),
        "optional": st.booleans(),
    },
)


def dressed(parts):
    return st.builds(dict.__or__, parts, LOOKS)


PARTS = st.recursive(
    dressed(LEAVES),
    lambda parts: dressed(
        st.dictionaries(st.sampled_from(["row", "column", "layers"]), st.lists(parts, max_size=3), max_size=1)
    ),
    max_leaves=6,
)


@settings(max_examples=150)
@given(part=PARTS)
def test_any_theme_prints_inside_its_card_or_says_why_not(run, write, part):
    team = "kind: team\nname: Red Lancers\nstarters: [Ashby Minor, Bo]\nsubstitutes: 2\n"
    write(team + yaml.safe_dump({"deck": {"backs": "none", "size": "63x88", "theme": {"lancer": part}}}))
    result = run("deck", "night.yaml", "-o", "out")
    if result.exit_code:
        assert "error[does-not-fit]" in result.stderr
    for letter in () if result.exit_code else Pdf("out/deck.pdf").letters():
        assert letter.size >= 6.99
        assert letter.left > 10.5 and letter.right < 136.5 and letter.top > 16.5 and letter.bottom < 104.5


class TestWords:
    @pytest.mark.parametrize("theme", built_in_themes())
    def test_every_phrase_can_be_changed(self, run, write, build, theme):
        phrases = yaml.safe_load(run("words").stdout)
        write(
            yaml.safe_dump({key: re.sub(r"[A-Za-z]+(?![a-z]*})", "ж", text) for key, text in phrases.items()}), "w.yaml"
        )
        text = EVERYTHING + "deck: {words: w.yaml, substitutes: true, box: true, extra_cards: [Ax]}"
        folder = build(text, "--theme", theme, command="deck")
        printed = squeezed("".join(Pdf(folder / "deck.pdf").texts))
        assert re.findall("[a-z]+", re.sub("rot|blau|uwe|[ab]x", "", printed)) == []
        assert re.findall("[a-z]+", re.sub("rot|blau", "", squeezed(Pdf(folder / "box.pdf").texts[0]))) == []

    def test_a_phrase_in_place_with_bold_and_a_name_that_stays_text(self, deck):
        team = 'kind: team\nname: Red\nsubstitutes: 2\nstarters: [{name: "**{bonus}<b>", star: hit}, Bo]\n'
        assert "**{bonus}<b> & Treffer" in deck(
            team + 'deck: {words: {star: "{name} & {bonus}", bonus_hit: "**Treffer**"}}'
        )

    def test_mistakes(self, problems):
        found = problems(SHORTEST + 'deck:\n  words:\n    jokr: Narr\n    played_by: "von {spieler}"')
        assert [(each["line"], each["fix"]) for each in found] == [
            (5, "did you mean joker?"),
            (6, "did you mean {player}?"),
        ]

    def test_the_clubs_own_joker(self, deck, write):
        write(picture("lime"), "fool.png")
        pdf = deck(SHORTEST + "deck: {joker: {title: The Fool, text: Start again., image: fool.png}}")
        assert ("The Fool" in pdf, "Start again." in pdf, "discards" in pdf) == (True, True, False)
        assert has(pdf.image(), (0, 255, 0))


class TestRiders:
    def riders(self, build, text):
        folder = build(text, "--format", "png", command="deck")
        return [Image.open(io.BytesIO(path.read_bytes())) for path in sorted(folder.glob("cards/0*.png"))]

    def test_no_two_of_a_team_look_alike_whatever_their_numbers(self, build):
        team = (
            "kind: team\nname: Red\nsubstitutes: 2\nstarters: [{number: 1}, {number: 21}, {number: 41}, {number: 61}]"
        )
        assert len({card.crop((80, 250, 740, 850)).tobytes() for card in self.riders(build, team)}) == 4

    def test_each_headgear_is_drawn_and_each_side_has_its_own(self, build):
        teams = ", ".join(f"{{name: T{n}, colour: black, starters: 2, substitutes: 2}}" for n in range(len(HEADGEAR)))
        cards = self.riders(build, f"kind: league\nscenarios: [friendly]\nteams: [{teams}]")[: 2 * len(HEADGEAR) : 2]
        assert len({card.crop((300, 230, 520, 330)).tobytes() for card in cards}) == len(HEADGEAR) >= 6
        assert [each.headgear for each in liveries([LiveryChoice(""), LiveryChoice("", headgear=HEADGEAR[0])])] == [
            HEADGEAR[1],
            HEADGEAR[0],
        ]

    def test_the_number_stands_once_and_the_player_and_the_stars_owner_are_named(self, deck):
        pdf = deck(
            "kind: team\nname: Red\nsubstitutes: 2\nstarters: [{name: Al, number: 77, player: Sam, star: hit}, Bo]"
        )
        assert [pdf.count(words) for words in ("77", "played by Sam", "Al only: +1 on Hit")] == [1, 1, 1]


class TestBox:
    shapes = st.builds(
        TuckBox.holding,
        st.integers(1, 120),
        st.sampled_from(list(CARD_SIZES.values())),
        sleeved=st.booleans(),
        folded=st.booleans(),
    )

    @given(shapes)
    def test_the_panels_meet_when_it_is_folded(self, shape):
        left, front, right, back, glue, lid, base = shape.panels.values()
        for one, other in itertools.pairwise((left, front, right, back, glue)):
            assert (one.x + one.width, one.y, one.height) == pytest.approx((other.x, other.y, other.height))
        assert (front.width, left.width) == (back.width, right.width)
        assert (lid.width, lid.height) == (base.width, base.height) == (front.width, left.width)
        assert (lid.x, lid.y + lid.height, base.y) == pytest.approx((back.x, back.y, back.y + back.height))
        assert glue.width < left.width
        for one, other in itertools.combinations(shape.panels.values(), 2):
            across = min(one.x + one.width, other.x + other.width) - max(one.x, other.x)
            assert min(across, min(one.y + one.height, other.y + other.height) - max(one.y, other.y)) < 1e-6

    @given(shapes)
    def test_each_fold_runs_from_cut_to_cut_and_the_cut_fills_the_flat(self, shape):
        assert all(any(math.dist(end, corner) < 1e-6 for corner in shape.cut) for fold in shape.folds for end in fold)
        xs, ys = zip(*shape.cut, strict=True)
        assert (min(xs), min(ys), max(xs), max(ys)) == pytest.approx((0, 0, *shape.flat), abs=1e-6)

    @pytest.mark.parametrize(
        ("flags", "card", "pile"), [((), (63, 88), 41 * 0.32), (("--sleeves",), (66.5, 91.5), 41 * 0.55)]
    )
    def test_the_printed_box_holds_the_deck(self, build, flags, card, pile):
        teams = SHORTEST + "deck: {extra_cards: [{title: Rain, count: 32}]}"
        path = build(teams, "--box", *flags, command="deck") / "box.pdf"
        (left, _), (right, _), (_, lid), (_, base) = Pdf(path).places("PIGTICKLER")[-4:]
        inked = Pdf(path).inked_box()
        depth = 2 * (left - inked[0])
        assert pile < depth < pile + 6
        assert card[0] < right - left - depth < card[0] + 3
        assert card[1] < base - lid - depth < card[1] + 3
        assert_keeps_the_promises(path)

    def test_a_thick_deck_is_shared_among_boxes_and_a_huge_card_is_refused(self, build, found):
        pdf = Pdf(build(SHORTEST + "deck: {box: true, extra_cards: [{title: Rain, count: 291}]}") / "box.pdf")
        assert sum(int(count) for count in re.findall(r"(\d+) CARDS", "".join(pdf.texts))) == 300
        assert len(pdf) > 1
        assert found(SHORTEST + "deck:\n  size: 150x200\n  box: true") == [("does-not-fit", 5)]

    def test_there_is_none_unless_it_is_asked_for(self, build):
        assert not (build(SHORTEST) / "box.pdf").exists()


def test_the_colour_of_the_paper_is_behind_the_whole_card(deck):
    face = deck(SHORTEST + 'deck: {theme: {based_on: cameo, colours: {paper: "#fff3d0"}}}').image()
    colours = {colour: count for count, colour in face.getcolors(2**24)}
    assert colours[255, 243, 208] > face.width * face.height / 3
