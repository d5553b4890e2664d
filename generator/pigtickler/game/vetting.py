"""What simulation has found of the dealer's ingredients, so that it deals only games that are fair and end in time.

The findings are kept as data, since a league deals again each time that it is checked.
"""

from collections.abc import Mapping
from typing import NamedTuple

from pigtickler.game.landscaping import Keys
from pigtickler.game.pace import LONGEST

_MODELLED = ("victory", "activation", "starting_damage", "wound_points", "star_players", "forfeit", "squad")


class Finding(NamedTuple):
    """What simulation found of one way to play.

    The turns are those that nearly every game reaches, over half do, and nearly none passes.
    """

    nearly_all: int
    most: int
    longest: int
    head_start: int | None = 0  # for the first of two sides; None if no number of rumps makes it fair


Findings = Mapping[str, Finding]


def way_of_playing(rules: Keys) -> str:
    """All that a simulation sees of these rules, but for a head start."""
    sides = [rules["sides"][0]["name"]] if "sides" in rules else []
    return ", ".join([*sides, *(f"{name}: {rules[name]}".replace("'", "") for name in _MODELLED if name in rules)])


def vetted(rules: Keys, findings: Findings) -> Keys | None:
    """The rules with their head start, if they pass."""
    found = findings.get(way_of_playing(rules))
    if found is None or found.head_start is None or found.longest > LONGEST:
        return None
    turns = [event["turn"] for event in rules.get("timeline", ())]
    turns += [turn for side in rules.get("sides", ()) for turn in side.get("reinforcements", ())]
    # A turn track needs an end, and what is marked on it has to be reached.
    if turns and not ("turns" in rules["victory"] and min(turns) <= found.nearly_all and max(turns) <= found.most):
        return None
    if not found.head_start:
        return rules
    weaker, stronger = rules["sides"]
    return rules | {"sides": [weaker | {"rumps": found.head_start}, stronger]}
