"""The dealer's ingredients, from `templates/deals`."""

import json
from functools import cache
from typing import Any

import yaml

from pigtickler.core.bundled import TEMPLATES
from pigtickler.core.yaml_classes import TYPED_LOADER
from pigtickler.formats.own_words import with_phrases
from pigtickler.game.dealer import Backdrop, Ingredient, Ingredients
from pigtickler.game.vetting import Finding

TRIALS = TEMPLATES / "deals" / "trials.json"


@cache
def deal_ingredients() -> Ingredients:
    def listed_in(name: str) -> Any:
        return with_phrases(yaml.load((TEMPLATES / "deals" / f"{name}.yaml").read_bytes(), TYPED_LOADER))

    objectives, sides, twists = (
        [Ingredient(**each) for each in listed_in(name)] for name in ("objectives", "sides", "twists")
    )
    findings = {way: Finding(*found) for way, found in json.loads(TRIALS.read_bytes()).items()}
    return Ingredients(objectives, sides, twists, [Backdrop(**each) for each in listed_in("settings")], findings)
