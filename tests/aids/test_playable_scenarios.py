"""A scenario's paper is enough to lay it out and play it, and says nothing that is not so."""

import re
from pathlib import Path

import pytest
import yaml
from PIL import ImageChops, ImageStat

from paper import Pdf, assert_keeps_the_promises
from pigtickler.press.raster import page_images

SCENARIO = "kind: scenario\nname: Ours\n"


def page(build, text):
    return Pdf(build(text, "--only", "scenario") / "scenario.pdf")


@pytest.mark.parametrize(
    ("pieces", "said"),
    [
        (
            "{kind: oak, x: -9, y: 12, effect: blocks}, {kind: oak, x: 20, effect: blocks}",
            "cm: A 9 left 12 up; 20 right.",
        ),
        ("{kind: oak, x: 4in, y: -12, effect: blocks}", "piece: A 4 in right 12 cm down."),
    ],
)
def test_a_tape_measure_can_place_the_terrain(build, pieces, said):
    assert said in page(build, SCENARIO + f"field: {{terrain: [{pieces}]}}")


def test_a_smaller_field_leaves_out_inherited_terrain_that_it_has_no_room_for(build):
    printed = page(build, SCENARIO + "based_on: field-hospital\nfield: {size: 40}")
    assert ("Surgeon" in printed, "Ambulance" in printed) == (False, True)


def test_a_league_has_terrain_for_each_pitch(build):
    pieces = Pdf(build("kind: league\nteams: [A, B, C, D]\nscenarios: pairs", "--only", "tokens") / "tokens.pdf")
    assert (pieces.count("Ming Vase"), pieces.count("TERRAIN FOR PITCH 2")) == (2, 1)


class TestBriefings:
    def test_a_copy_of_a_built_in_loses_its_briefing_with_its_rules(self, run, build, found):
        copy = run("scenario", "show", "regulation").stdout
        assert "Ten rumps take the day" in page(build, copy + "star_players: true")
        changed = copy + "victory: {rumps: 6}"
        assert ("Ten rumps" in page(build, changed), [code for code, _ in found(changed)]) == (False, ["not-shown"] * 2)
        assert "first to 10" not in page(build, changed), "its summary goes too"
        assert "Six rumps take the day" in page(build, changed.replace("Ten rumps", "Six rumps"))

    def test_a_copy_in_another_language_does_too(self, run, build):
        copy = run("scenario", "show", "last-train", "--language", "de").stdout
        opening = yaml.safe_load(copy)["briefing"][:30]
        assert opening in page(build, copy)
        assert opening not in page(build, copy.replace("minutes: 45", "minutes: 20"))

    @pytest.mark.parametrize(
        ("name", "old", "new"),
        [
            ("last-train", "His team scores a rump", "His team loses a rump"),
            ("keep-off-the-grass", "costs-rump", "blocks"),
            ("sealed-orders", "secret: true", "secret: false"),
            ("regulation", "kind: scenario", "kind: scenario\nsquad: {starters: 2, substitutes: 2}"),
            ("friendly", "kind: scenario", "kind: scenario\nunicycle_damage: true"),
            ("rotten-borough", "kind: scenario", "kind: scenario\nunicycle_damage: false"),
        ],
    )
    def test_any_kind_of_rule_takes_our_words_with_it(self, run, found, name, old, new):
        assert "not-shown" in dict(found(run("scenario", "show", name).stdout.replace(old, new)))

    def test_a_deal_keeps_its_words_until_a_rule_goes_or_changes(self, run, found):
        run("scenario", "deal", "--seed", "true", "--count", 20)
        deals = (yaml.safe_load(path.read_bytes()) for path in sorted(Path("scenarios").iterdir()))
        deal = next(each for each in deals if "special_rules" in each)
        first, *rest = deal["special_rules"]
        own = {"title": "Our own", "text": "Hats are worn."}

        def left_off(**keys):
            return [code for code, _ in found(yaml.safe_dump(deal | keys))].count("not-shown")

        assert left_off(special_rules=[own, first, *rest], star_players=True, name="Ours") == 0
        assert left_off(special_rules=[own, *rest]) == left_off(special_rules=[first | {"text": "No."}, *rest]) == 3
        assert left_off(special_rules=rest, briefing="Our own.") == 2

    def test_words_are_the_users_own_unless_the_file_says_that_they_are_ours(self, run, build, found):
        keys = yaml.safe_load(run("scenario", "show", "regulation").stdout) | {"victory": {"rumps": 6}}
        del keys["as_issued"]
        assert ("Ten rumps take the day" in page(build, yaml.safe_dump(keys)), found(yaml.safe_dump(keys))) == (
            True,
            [],
        )

    def test_no_built_in_or_deal_is_untrue_as_it_is_written(self, run, found):
        run("scenario", "deal", "--seed", "true", "--count", 60)
        names = [
            line.split()[0] for line in run("scenario", "list").stdout.splitlines() if re.match(r" *[a-z-]+  ", line)
        ]
        texts = [*(path.read_text("utf-8") for path in Path("scenarios").iterdir())]
        texts += [run("scenario", "show", name).stdout for name in names]
        assert (len(texts) > 80, [problem for text in texts for problem in found(text)]) == (True, [])


class TestTheFieldAtTrueSize:
    @pytest.mark.parametrize("paper", ["a4", "letter"])
    def test_the_tiles_join_up_into_the_poster(self, build, paper):
        field = "field: {size: 30x40, terrain: [{kind: pond, x: 2, y: 10}]}\ndeployment: opposite-edges"
        folder = build(SCENARIO + f"{field}\nprint: {{field: true, paper: {paper}}}", "--only", "field")
        [poster] = page_images((folder / "field-poster.pdf").read_bytes(), 1)
        _, *tiles = page_images((folder / "field.pdf").read_bytes(), 4)
        assert_keeps_the_promises(folder / "field.pdf")
        ground = [x for x in range(poster.width) if poster.getpixel((x, poster.height * 2 // 3)) != (255, 255, 255)]
        assert ground[-1] - ground[0] == pytest.approx(300, abs=5)  # with its edge line
        assert f"Tile {len(tiles)} of {len(tiles)}: row 2, column 2" in Pdf(folder / "field.pdf")
        right_of_first = tiles[0].crop((tiles[0].width - 76, 80, tiles[0].width - 48, 1000))
        left_of_second = tiles[1].crop((44, 80, 72, 1000))
        assert max(ImageStat.Stat(ImageChops.difference(right_of_first, left_of_second)).mean) < 6
        assert min(ImageStat.Stat(left_of_second).mean) < 240

    def test_it_is_printed_only_when_asked_for_and_not_past_its_limit(self, build, found):
        assert not (build(SCENARIO) / "field.pdf").exists()
        assert found(SCENARIO + "field: {size: 400}\nprint: {field: true}") == [("too-large", 4)]
