"""The dealer's deals, as files and as scenarios."""

import hashlib
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

import yaml

from pigtickler.core.matching import folded
from pigtickler.core.problems import Place
from pigtickler.core.yaml_classes import PlainDumper
from pigtickler.formats.scenario.file import IssuedScenario
from pigtickler.formats.scenario.ingredients import deal_ingredients
from pigtickler.game.dealer import Deal, deals
from pigtickler.game.scenario import Scenario
from pigtickler.storage.loader import Loader
from pigtickler.storage.yaml_reader import parse_yaml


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
