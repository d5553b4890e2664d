import os
import random
import re
from itertools import islice, permutations
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from game import trials
from paper import Pdf, assert_keeps_the_promises
from pigtickler.app.reading import load
from pigtickler.core.bundled import built_in_scenarios
from pigtickler.core.problems import Place
from pigtickler.core.yaml_classes import PlainDumper
from pigtickler.formats.scenario.deals import deal_text, deals_from, season_deals
from pigtickler.formats.scenario.file import built_in
from pigtickler.formats.scenario.ingredients import deal_ingredients
from pigtickler.formats.scenario.writing import scenario_keys
from pigtickler.game.field import Deployment
from pigtickler.game.pace import PACES
from pigtickler.game.playtest import trial, with_usual_teams
from pigtickler.storage.loader import Loader

seeds = st.text(min_size=1, max_size=8)
TWISTS = set(deal_ingredients().twists)


def batch(seed, count, start=0):
    return list(islice(deals_from(seed), start, start + count))


@settings(max_examples=2)
@given(seeds)
def test_every_deal_is_legal_and_fits_one_page(write, found, run, seed):
    files = [write(deal_text(deal), f"{number}.yaml") for number, deal in enumerate(batch(seed, 30))]
    for file in files:
        assert found(f"kind: match\nscenario: {file}\nteams: [Red, Blue]") == []
    assert run("scenario", "book", *files, "--paper", "letter", "-o", ".").exit_code == 0
    book = Pdf("book.pdf")
    assert [book.count("YOU WILL NEED", page) for page in range(-30, 0)] == [1] * 30
    assert book.count("The Usual Set-Up", -31)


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
    objectives, sides, twists, places, _ = deal_ingredients()
    ingredients = [*objectives, *sides, *twists]
    assert len(twists) >= 20
    assert {each for deal in batch("all", 300) for each in deal.ingredients} == set(ingredients)
    assert {word for each in ingredients for word in (*each.needs, *each.clashes)} <= {
        word for each in [*ingredients, *places] for word in each.gives
    }
    assert all(len({bool(side.get("special_rules")) for side in each.keys["sides"]}) == 1 for each in sides)


@settings(max_examples=30)
@given(seeds)
def test_sixty_deals_have_forty_rules_and_make_sense(seed):
    deals = [deal.keys for deal in batch(seed, 60)]
    holders = [holder for keys in deals for holder in (keys, *keys.get("sides", ()))]
    assert len({rule["text"] for holder in holders for rule in holder.get("special_rules", ())}) >= 40
    for keys in deals:
        assert (keys["deployment"], keys["field"]["shape"]) != ("corners", "circle")
        assert "timeline" not in keys or "turns" in keys["victory"]
        assert keys.get("activation") != "alternating" or not re.search("card|Joker|deck", keys["advice"])
        assert "squad" not in keys or "four" not in keys["advice"]


def test_a_seeded_run_of_deals_is_fair_and_ends_in_time(write):
    deals = batch("vetted", 40)
    for deal in [
        *(each for each in deals if "sides" in each.keys),
        *(each for each in deals[:20] if "sides" not in each.keys),
    ]:
        loader = Loader()
        match = with_usual_teams(load(Path(write(deal_text(deal))), loader, {}).subject)
        games = trial(match, PACES["usual"], 1500 if match.scenario.sides else 300, seed=7)
        reached = list(map(games.reaching, match.scenario.marked_turns)) or [1]
        assert not match.scenario.sides or all(0.42 <= share <= 0.58 for share in games.wins), deal.keys
        assert (games.percentile(0.9) <= 20, reached[0] >= 0.9, reached[-1] >= 0.5) == (True, True, True), deal.keys


def test_the_dealers_findings_are_what_simulation_gives():
    """`TRIALS=all` derives every one again."""
    ways, kept = trials.ways_of_playing(), deal_ingredients().findings
    assert ways.keys() == kept.keys(), "run make trials"
    two_sided = [way for way in ways if "sides" in ways[way]]
    some = [*random.Random(1).sample(two_sided, 2), *random.Random(1).sample(list(ways), 6)]
    for way in ways if os.environ.get("TRIALS") else some:
        assert trials.finding(ways[way]) == kept[way], "run make trials"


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
    path = Path(write(yaml.dump({"kind": "scenario", **scenario_keys(scenario)}, Dumper=PlainDumper), "again.yaml"))
    assert load(path, Loader(), {}).subject.without_sources() == scenario.without_sources()


def test_a_season_opens_with_its_simpler_deals():
    weights = {deal.keys["name"]: deal.weight for deal in batch("winter", 10)}
    season = season_deals("winter", 10, (), Place("league.yaml"), Loader())
    assert [weights[each.name] for each in season] == sorted(weights.values())
    assert not season[0].sides
