import hashlib
import math
import re
from collections import Counter
from itertools import islice
from operator import attrgetter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from paper import Pdf, assert_keeps_the_promises
from pigtickler.core import limits
from pigtickler.formats.scenario.generated import as_yaml, generated_scenarios

seeds = st.integers(0, 2**63 - 1)
SWITCHES = ("alternating", "unicycle_damage", "wound_points", "star_players", "two_stokers", "forfeit")


def batch(seed, count, terrain=False):
    return list(islice(generated_scenarios(seed, terrain), count))


def test_a_seed_keeps_its_scenarios_in_every_release(run):
    """Leagues keep their seed. If this fails, undo the change: do not update the digest."""
    assert run("scenario", "generate", "--seed", 1854, "--count", 200, "--terrain", "-o", "made").exit_code == 0
    files = sorted(Path("made").iterdir(), key=lambda path: path.name)
    digest = hashlib.sha256(b"".join(path.name.encode() + path.read_bytes() for path in files))
    assert digest.hexdigest() == "e55f213ab7d9cfcfa5bceb01603da7ae473f7b3ab1e8482c1ee45a3c2697d6e9"


@settings(max_examples=12)
@given(seeds, st.integers(1, 6), st.sampled_from(["a4", "letter"]))
def test_generated_scenarios_pass_check_and_print(write, build, found, seed, number, paper):
    scenario = batch(seed, number, terrain=True)[-1]
    write(as_yaml(scenario), "made.yaml")
    match = "kind: match\nscenario: made.yaml\nteams: [Red, Blue]"
    assert found(match) == []
    folder = build(match, "--paper", paper, "--only", "match,reference,table-cards")
    assert scenario.briefing in Pdf(folder / "match.pdf")
    assert len(Pdf(folder / "reference.pdf")) <= 2
    for path in folder.iterdir():
        assert_keeps_the_promises(path)


def test_the_largest_batch_has_no_twins():
    scenarios = batch(3, limits.SCENARIOS)
    assert len({each.name for each in scenarios}) == len(scenarios)
    assert len({each._replace(name="", briefing="", field=None, source=None) for each in scenarios}) == len(scenarios)


@settings(max_examples=15)
@given(seeds)
def test_options_are_spread_evenly_and_no_sentence_repeats(seed):
    scenarios = batch(seed, 20)
    assert {sum(getattr(each, switch) for each in scenarios) for switch in SWITCHES} == {10}
    assert min(Counter(each.field.shape for each in scenarios).values()) == 6
    assert min(Counter(next(iter(each.victory.ways)) for each in scenarios).values()) >= 5
    sentences = [sentence for each in scenarios for sentence in re.split(r"(?<=\.) ", each.briefing)]
    assert len(set(sentences)) == len(sentences)


@pytest.mark.parametrize(
    ("option", "words"),
    [
        ("two_stokers", "stoker|bribe"),
        ("forfeit", "forfeit"),
        ("unicycle_damage", "damage|repair"),
        ("wound_points", "wound|surgeon"),
        ("alternating", "alternat"),
        ("victory.timed", "golden|minutes|turns"),
    ],
)
def test_a_briefing_claims_nothing_that_is_off(option, words):
    for scenario in batch(11, 150):
        [(measure, amount)] = scenario.victory.ways.items()
        assert f" {amount} {measure}" in scenario.briefing
        assert attrgetter(option)(scenario) or not re.search(words, scenario.briefing)


@settings(max_examples=25)
@given(seeds)
def test_terrain_is_fair_and_clear_and_changes_nothing_else(seed):
    for scenario, plain in zip(batch(seed, 6, terrain=True), batch(seed, 6), strict=True):
        field = scenario.field
        assert scenario._replace(field=field._replace(terrain=())) == plain
        pieces = {piece[:4] for piece in field.terrain}
        assert pieces
        assert pieces == {(name, -x, -y, size) for name, x, y, size in pieces}
        for _, x, y, size in pieces:
            assert 10 + size / 2 <= math.hypot(x, y) <= field.size / 2 - 6 - size / 2
