"""A deck of its own, filled, and in the forms that printers take."""

import json
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageDraw

import pigtickler
from aids.test_cards import NAMED, SHORTEST, difference, saved, where
from paper import MM, Pdf, assert_keeps_the_promises
from pigtickler.core.bundled import built_in_themes
from pigtickler.press.raster import page_images
from workbooks import Tab, xlsx

DECK = "kind: deck\ntitle: The Club Deck\nteams: [Red, Blue]\n"
EVERYTHING = NAMED.replace("deck: {", "deck: {fill: 20, substitutes: true, ")
# With bleed, and the bleed, which is also the depth of the safe zone.
SERVICES = {
    "the-game-crafter": ({"poker": (825, 1125), "bridge": (750, 1125), "tarot": (900, 1500), "mini": (600, 825)}, 37.5),
    "makeplayingcards": ({"poker": (822, 1122), "bridge": (747, 1122), "tarot": (897, 1497), "mini": (597, 822)}, 36),
}


@pytest.fixture
def deck(build):
    return lambda text, *flags: Pdf(build(text, *flags, command="deck") / "deck.pdf")


def picture(path):
    with Image.open(path) as image:
        return image.convert("RGB")


def press_sides(build, text, *flags):
    return list(
        page_images((build(text, "--format", "press", *flags, command="deck") / "deck-press.pdf").read_bytes(), 5)
    )


class TestItsOwnFile:
    def test_any_number_of_teams_of_any_size(self, build, found):
        text = "kind: deck\nteams: [{name: A, starters: 1}, {name: B, starters: 9, substitutes: 12}, C, D, E]"
        cards = Pdf(build(text) / "deck.pdf")
        assert (found(text), cards.count("Stoker"), cards.count("The turn is over")) == ([], 22, 2)

    @pytest.mark.parametrize(
        ("keys", "problem"),
        [
            ("teams: [A, a]", "duplicate-team"),
            ("scenario: last-train", "nothing-to-print"),
            ("deck: {fill: 0}", "bad-value"),
        ],
    )
    def test_what_is_still_wrong(self, found, keys, problem):
        assert found(f"kind: deck\n{keys}") == [(problem, 2)]

    def test_its_scenario_gives_its_joker_and_its_events(self, deck):
        cards = deck(DECK + "scenario: second-post")
        assert ("A Letter from Mother" in cards, "Roll repairs" in cards) == (True, True)
        assert "Roll repairs" not in deck(DECK + "scenario: friendly")

    def test_its_starter_and_schema(self, run):
        assert run("init", "deck").exit_code == 0
        assert (pigtickler.check("deck.yaml"), "fill" in run("schema", "deck").stdout) == ([], True)
        assert all(run(command, "deck.yaml").exit_code == 0 for command in ("odds", "rules", "build"))


class TestLooks:
    def test_each_theme_has_its_own_back_and_joker(self, build):
        sides = [press_sides(build, "kind: deck", "--theme", theme) for theme in built_in_themes()]
        for index, one in enumerate(sides):
            assert all(difference(a, b) > 6 for other in sides[:index] for a, b in zip(one, other, strict=True))

    @pytest.mark.parametrize("theme", built_in_themes())
    @pytest.mark.parametrize("club", ["", "name: The Little Dithering Society\nlogo: logo.png"])
    def test_a_back_is_the_clubs_and_the_same_both_ways_up(self, build, write, theme, club):
        logo = Image.new("RGBA", (90, 90))
        ImageDraw.Draw(logo).polygon([(45, 0), (89, 89), (0, 89)], (0, 160, 0))
        write(saved(logo, "PNG"), "logo.png")
        write(f"kind: club\n{club}", "club.yaml")
        back = picture(build("kind: deck", "--theme", theme, "--format", "png", command="deck") / "cards/back.png")
        assert difference(back.reduce(5), back.rotate(180).reduce(5)) < 2.5
        assert bool(where(back, (0, 160, 0))) == bool(club)
        assert Pdf(build("kind: deck", "--theme", theme, command="deck") / "deck.pdf").count("Dithering") == 2 * bool(
            club
        )

    def test_the_court_cards_band_is_in_the_middle(self, build):
        text = "kind: deck\nteams: [{name: A, colour: '#000080', starters: [{name: Al, star: hit, player: Sam}]}]"
        card = press_sides(build, text, "--theme", "court")[0]
        x = round(card.width * 0.26)
        band = [y for y in range(card.height // 3, card.height * 2 // 3) if card.getpixel((x, y)) == (0, 0, 128)]
        assert (band[0] + band[-1]) / 2 == pytest.approx(card.height / 2, abs=4)


def test_substitutes_follow_on_and_say_how_they_come_in(deck):
    cards = deck(
        "kind: deck\nteams: [{name: A, starters: 4, substitutes: 3}, {name: B, starters: 4, substitutes: 3}]",
        "--substitutes",
        "--backs",
        "none",
    )
    assert (len(cards), cards.count("Our ruling: as he comes on, swap this")) == (2, 6)


class TestFill:
    def test_rules_then_scores_damage_and_blanks_on_another_back(self, build):
        folder = build(DECK + "deck: {fill: 20}", "--format", "png", command="deck") / "cards"
        assert [path.stem[8:] for path in sorted(folder.glob("aid-0*"))] == [
            "a-turn", "wounds", "unicycle-damage", "porcine-molestation", "unicycle-repair",
            "rumps-red", "rumps-blue", "damage-red", "damage-blue", "notes", "notes",
        ]  # fmt: skip
        assert difference(picture(folder / "back.png"), picture(folder / "aid-back.png")) > 10

    def test_only_the_options_in_force(self, deck):
        cards = deck(DECK + "scenario: {two_stokers: true, wound_points: true}\ndeck: {fill: 18}")
        assert [each in cards for each in ("bribed", "Wound points", "Unicycle", "Forfeit")] == [
            True,
            True,
            False,
            False,
        ]
        assert (cards.count("NOT FOR THE DECK"), cards.count("NOT FOR THE DECK", 3)) == (9, 9)

    def test_a_deck_that_is_larger_already_is_an_error(self, found):
        assert (found(DECK + "deck: {fill: 8}"), found(DECK + "deck: {fill: 9}")) == ([("bad-value", 4)], [])

    @pytest.mark.parametrize("size", ["mini", "business", "tarot"])
    def test_every_rule_fits(self, build, size):
        options = "unicycle_damage: true, wound_points: true, star_players: true, two_stokers: true, forfeit: true"
        path = build(DECK + f"scenario: {{{options}, regulation: true}}\ndeck: {{fill: 30, size: {size}}}") / "deck.pdf"
        assert all(words in Pdf(path) for words in ("show your slip first", "Like New", "Squeal"))
        assert_keeps_the_promises(path)

    def test_a_users_theme_can_lay_them_out(self, deck):
        theme = (
            "{aid: {column: [{text: 'Ours {title}'}, {text: '{text}'}, {picture: tracker}]}, aid_back: {text: Aside}}"
        )
        cards = deck(DECK + f"deck: {{fill: 10, theme: {theme}}}")
        assert ("Ours A turn" in cards, cards.count("Aside")) == (True, 1)


class TestEventCards:
    @pytest.mark.parametrize("key", ["deck: {extra_cards: NAME}", "scenario: {cards: NAME}"])
    @pytest.mark.parametrize("name", ["cards.csv", "cards.xlsx"])
    def test_from_a_spreadsheet(self, deck, write, key, name):
        rows = [
            ["Our events"],
            [],
            ["Copies", "TITLE", "Text", "Who wrote it"],
            [2, "Rain", "All, get wet.", "Al"],
            ["", "Fog"],
            [3, "Total"],
        ]
        write(xlsx(Tab("Cards", rows)) if "xlsx" in name else "\n".join(";".join(map(str, row)) for row in rows), name)
        cards = deck(DECK + key.replace("NAME", name))
        assert (cards.count("All, get wet."), cards.count("Fog"), cards.count("Total")) == (2, 1, 0)

    @pytest.mark.parametrize(
        ("row", "code"),
        [("Rain,Wet,lots", "bad-value"), (",Wet,1", "missing-key"), (f"Rain,{'On and on. ' * 300},1", "does-not-fit")],
    )
    def test_a_bad_row_is_an_error_at_that_row(self, problems, write, row, code):
        write(f"title,text,count\nFog,Grey,1\n{row}", "cards.csv")
        [problem] = problems(DECK + "deck: {extra_cards: cards.csv, size: mini}")
        assert (problem["code"], problem["file"], problem["line"]) == (code, "cards.csv", 3)

    def test_icons_stand_in_the_line_and_other_colons_stay(self, deck, build):
        def cards(text):
            return deck(f"kind: deck\ndeck: {{backs: none, extra_cards: [{{title: T, text: '{text}'}}]}}")

        with_icon, plain = cards("10:30: Lose :Crown: now :hat:"), cards("10:30: Lose now :hat:")
        assert ("10:30: Lose now :hat:" in with_icon, with_icon.ink() > plain.ink()) == (True, True)
        gaps = [each.places("now")[0][0] - each.places("Lose")[0][0] for each in (with_icon, plain)]
        assert gaps[0] - gaps[1] == pytest.approx(5.9, abs=0.5)
        page = Pdf(build("kind: scenario\ncards: [{title: T, text: 'Lose a :rump: now.'}]") / "scenario.pdf")
        assert "Lose a now." in page


class TestGaps:
    @pytest.mark.parametrize("backs", ["duplex", "fold"])
    def test_they_are_filled_with_bleed(self, build, backs):
        path = build(SHORTEST, "--gap", 3, "--theme", "cigarette", "--backs", backs, command="deck") / "deck.pdf"
        cards = Pdf(path)
        (_, y), (_, below) = cards.places("Stoker")[:: 3 if backs == "duplex" else 1][:2]
        assert below - y == pytest.approx(91, abs=0.05)
        for page in (0, 1):
            middle = cards.image(page).crop((180, 80, 660, 1100))
            assert where(middle, (255, 255, 255)) is None or all(
                middle.getpixel((x, 4 * 103 - 80)) != (255, 255, 255) for x in range(middle.width)
            )
        assert_keeps_the_promises(path)

    def test_pre_cut_sheets_have_none(self, found):
        assert found(DECK + "deck: {gap: 3, stock: avery-5371}") == [("bad-value", 4)]


def test_the_press_pdf_has_each_front_and_its_back_with_their_boxes(build):
    cards = Pdf(build(DECK + "deck: {fill: 10}", "--format", "press", command="deck") / "deck-press.pdf")
    assert [("Stoker" in text, "TICKLER" in text) for text in cards.texts[:4]] == [(True, False), (False, True)] * 2
    assert (len(cards), "NOT FOR THE DECK" in cards.texts[-1]) == (20, True)
    for page in map(cards.page, range(20)):
        assert page.get_bleedbox(fallback_ok=False) == pytest.approx((0, 0, 69.85 * MM, 95.25 * MM), abs=0.01)
        assert page.get_trimbox(fallback_ok=False) == pytest.approx((9, 9, 189, 261), abs=0.01)


class TestServices:
    @pytest.mark.parametrize("theme", built_in_themes())
    @pytest.mark.parametrize("service", SERVICES)
    def test_pixels_and_safe_zone(self, build, theme, service):
        """The smallest size for every sort of card, and the others for one card and its back."""
        sizes, bleed = SERVICES[service]
        for size, (width, height) in sizes.items():
            text = EVERYTHING.replace("fill: 20", "fill: 17") if size == "mini" else "kind: deck"
            folder = build(text, "--service", service, "--size", size, "--theme", theme, command="deck")
            for card in map(picture, (folder / "cards").iterdir()):
                ground = Image.new("RGB", card.size, card.getpixel((0, 0)))
                left, top, right, bottom = ImageChops.difference(card, ground).getbbox()
                assert card.size == (width, height)
                assert min(left, top, width - right, height - bottom) >= 2 * bleed - 4  # a frame's line is astride it

    def test_the_order_and_the_box(self, build, run):
        folder = build(
            DECK + "deck: {fill: 18, substitutes: true, size: bridge}",
            "--service",
            "MakePlayingCards",
            "--box",
            command="deck",
        )
        order = (folder / "ORDER.txt").read_text("utf-8")
        assert all(
            words in order
            for words in ("bridge cards, 2.25 x 3.5 in", "18 cards", "aid-001-a-turn.png\n  Back: aid-back.png")
        )
        assert "18 cards" in Pdf(folder / "box.pdf")
        assert run("deck", "night.yaml", "--format", "png", "-o", folder).exit_code == 0
        assert not (folder / "ORDER.txt").exists()

    @pytest.mark.parametrize(
        ("flags", "said"),
        [
            ("--size business", "poker, bridge, tarot or mini"),
            ("--format tts", "takes pictures"),
            ("--service moo", "makeplayingcards"),
        ],
    )
    def test_what_it_does_not_sell_is_refused(self, run, write, flags, said):
        result = run("deck", write(DECK), "--service", "the-game-crafter", *flags.split(), "-o", "out")
        assert (result.exit_code > 0, said in result.stderr, Path("out").exists()) == (True, True, False)


def test_tabletop_simulators_saved_object_names_every_card(build):
    text = "kind: deck\nteams: [{name: 'A [b]', starters: [Al, Bo]}]\ndeck: {copies: 24, fill: 4}"
    folder = build(text, "--format", "tts", command="deck") / "tts"
    cards, aids = json.loads((folder / "deck.json").read_bytes())["ObjectStates"]
    assert [each["Nickname"] for each in cards["ContainedObjects"][:3]] == ["A (b) 1: Al", "A (b) 2: Bo", "Joker"]
    assert (
        cards["DeckIDs"] == [each["CardID"] for each in cards["ContainedObjects"]] == [*range(100, 169), 200, 201, 202]
    )
    for number, sheet in (cards["CustomDeck"] | aids["CustomDeck"]).items():
        face, back = (folder / sheet[side].rpartition("/")[2] for side in ("FaceURL", "BackURL"))
        assert (sheet["FaceURL"], back.name) == (
            face.resolve().as_uri(),
            "aid-back.png" if number == "3" else "back.png",
        )
        width, height = picture(face).size
        assert (width / sheet["NumWidth"]) / (height / sheet["NumHeight"]) == pytest.approx(63 / 88, abs=0.01)
