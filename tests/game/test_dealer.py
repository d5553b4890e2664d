from itertools import islice, permutations
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from paper import Pdf, assert_keeps_the_promises
from pigtickler.app.reading import load
from pigtickler.core.bundled import built_in_scenarios
from pigtickler.core.problems import Place
from pigtickler.formats.scenario.deals import deal_ingredients, deal_text, deals_from, season_deals
from pigtickler.formats.scenario.file import built_in
from pigtickler.formats.scenario.writing import scenario_keys
from pigtickler.game.field import Deployment
from pigtickler.storage.loader import Loader

seeds = st.text(min_size=1, max_size=8)
TWISTS = set(deal_ingredients().twists)


def batch(seed, count, start=0):
    return list(islice(deals_from(seed), start, start + count))


@settings(max_examples=6)
@given(seeds)
def test_every_deal_is_legal_and_fits_one_page(write, found, run, seed):
    files = [write(deal_text(deal), f"{number}.yaml") for number, deal in enumerate(batch(seed, 30))]
    for file in files:
        assert found(f"kind: match\nscenario: {file}\nteams: [Red, Blue]") == []
    assert run("scenario", "book", *files, "--paper", "letter", "-o", ".").exit_code == 0
    book = Pdf("book.pdf")
    assert [book.count("YOU WILL NEED", page) for page in range(-30, 0)] == [1] * 30
    assert book.count("Contents", -31)


@settings(max_examples=25)
@given(seeds)
def test_no_ingredients_clash_and_the_briefing_tells_of_each(seed):
    for keys, ingredients in batch(seed, 60):
        assert 1 <= len(TWISTS.intersection(ingredients)) <= 2
        assert all(set(one.gives).isdisjoint(other.clashes) for one, other in permutations(ingredients, 2))
        assert all(any(need in other.gives for other in ingredients) for each in ingredients for need in each.needs)
        assert all(any(words in keys["briefing"] for words in each.briefings) for each in ingredients)
        assert "{" not in keys["name"] + keys["briefing"]
        pieces = keys["field"]["terrain"]
        assert len(pieces) >= 2
        assert all(piece["effect"] for piece in pieces)
        setting = next(
            each for each in deal_ingredients().settings if any(place in keys["name"] for place in each.places)
        )
        assert all(set(setting.gives).isdisjoint(each.clashes) for each in ingredients)
        promised = [setting.terrain[0], *(piece for each in ingredients for piece in each.terrain)]
        assert {piece["kind"] for piece in promised} <= {piece["kind"] for piece in pieces}


@settings(max_examples=40)
@given(seeds, st.integers(0, 50))
def test_any_forty_deals_are_varied(seed, start):
    deals = batch(seed, 40, start)
    assert len({way for deal in deals for way in deal.keys["victory"]}) == 5
    assert {deal.keys["deployment"] for deal in deals} == set(Deployment)
    assert len(TWISTS.intersection(each for deal in deals for each in deal.ingredients)) >= 15
    assert len({piece["kind"] for deal in deals for piece in deal.keys["field"]["terrain"]}) >= 10
    assert 7 <= sum("sides" in deal.keys for deal in deals) <= 9


def test_every_ingredient_is_dealt_and_every_word_means_something():
    objectives, sides, twists, places = deal_ingredients()
    ingredients = [*objectives, *sides, *twists]
    assert len(twists) >= 20
    assert {each for deal in batch("all", 200) for each in deal.ingredients} == set(ingredients)
    assert {word for each in ingredients for word in (*each.needs, *each.clashes)} <= {
        word for each in [*ingredients, *places] for word in each.gives
    }
    assert all(each.keys["sides"][0]["rumps"] > each.keys["sides"][1].get("rumps", 0) for each in sides)


def test_a_thousand_deals_have_a_thousand_names():
    assert len({deal.keys["name"] for deal in batch("many", 1000)}) == 1000


def test_the_command_gives_the_same_files_for_a_seed(run, spawn):
    assert "Seed Balaclava" in run("scenario", "deal", "--seed", "Balaclava", "--count", 3, "-o", "a").stdout
    assert spawn("scenario", "deal", "--seed", "balaclava", "--count", 5, "-o", "b").returncode == 0
    first, second = ([yaml.safe_load(path.read_bytes()) for path in sorted(Path(name).iterdir())] for name in "ab")
    assert first == second[:3]
    assert run("build", min(Path("a").iterdir()), "-o", "out").exit_code == 0
    assert_keeps_the_promises("out/kit.pdf")
    assert "scenario deal" in run("scenario", "generate").stderr


@pytest.mark.parametrize("name", built_in_scenarios())
def test_a_scenario_written_as_keys_reads_back_the_same(write, name):
    scenario = built_in(name, Place("here"), Loader())
    path = Path(write(yaml.safe_dump({"kind": "scenario", **scenario_keys(scenario)}), "again.yaml"))
    assert load(path, Loader(), {}).subject.without_sources() == scenario.without_sources()


def test_a_season_opens_with_its_simpler_deals():
    weights = {deal.keys["name"]: deal.weight for deal in batch("winter", 10)}
    season = season_deals("winter", 10, (), Place("league.yaml"), Loader())
    assert [weights[each.name] for each in season] == sorted(weights.values())
    assert not season[0].sides
