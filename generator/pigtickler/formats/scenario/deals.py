"""The dealer's ingredients, from `templates/deals`, and its deals as files and as scenarios."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

import yaml

from pigtickler.core.bundled import TEMPLATES
from pigtickler.core.matching import folded
from pigtickler.core.problems import Place
from pigtickler.core.yaml_classes import TYPED_LOADER, PlainDumper
from pigtickler.formats.scenario.file import IssuedScenario
from pigtickler.game.dealer import Deal, Ingredient, Ingredients, Setting, deals
from pigtickler.game.scenario import Scenario
from pigtickler.game.vetting import Finding
from pigtickler.storage.loader import Loader
from pigtickler.storage.yaml_reader import parse_yaml

TRIALS = TEMPLATES / "deals" / "trials.json"


@cache
def deal_ingredients() -> Ingredients:
    def listed_in(name: str) -> Any:
        return yaml.load((TEMPLATES / "deals" / f"{name}.yaml").read_bytes(), TYPED_LOADER)

    objectives, sides, twists = (
        [Ingredient(**each) for each in listed_in(name)] for name in ("objectives", "sides", "twists")
    )
    findings = {way: Finding(*found) for way, found in json.loads(TRIALS.read_bytes()).items()}
    return Ingredients(objectives, sides, twists, [Setting(**each) for each in listed_in("settings")], findings)


def deals_from(seed: str) -> Iterator[Deal]:
    """Letter case and spaces in the seed make no difference."""
    digest = hashlib.sha256(folded(seed).encode(errors="replace")).digest()
    return deals(deal_ingredients(), int.from_bytes(digest[:8]))


def deal_text(deal: Deal) -> str:
    keys = {"kind": "scenario", **deal.keys}
    return yaml.dump(keys, Dumper=PlainDumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110)


def season_deals(seed: str, rounds: int, kept: Sequence[Scenario], place: Place, loader: Loader) -> list[Scenario]:
    """Those `kept` in the record stand. The rest are the seed's first that are new, the simplest first."""
    names = {scenario.name for scenario in kept}
    fresh = islice((deal for deal in deals_from(seed) if deal.keys["name"] not in names), max(rounds - len(kept), 0))
    roots = (
        parse_yaml(deal_text(deal), Path(place.file), loader.report, pinned=place)
        for deal in sorted(fresh, key=lambda deal: deal.weight)
    )
    return [*kept, *(IssuedScenario.read(root, loader).scenario(loader) for root in roots)]
