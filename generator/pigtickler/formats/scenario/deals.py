"""The dealer's deals, as files and as scenarios."""

import hashlib
from collections.abc import Iterator, Sequence
from itertools import islice

from pigtickler.core.language import ENGLISH, Language
from pigtickler.core.matching import folded
from pigtickler.core.problems import Place
from pigtickler.formats.own_words import in_words, scenario_yaml
from pigtickler.formats.scenario.copies import checksums_line
from pigtickler.formats.scenario.file import scenario_from
from pigtickler.formats.scenario.ingredients import deal_ingredients
from pigtickler.game.dealer import Deal, deals
from pigtickler.game.scenario import Scenario
from pigtickler.storage.loader import Loader


def deals_from(seed: str) -> Iterator[Deal]:
    """Letter case and spaces in the seed make no difference."""
    digest = hashlib.sha256(folded(seed).encode(errors="replace")).digest()
    return deals(deal_ingredients(), int.from_bytes(digest[:8]))


def deal_text(deal: Deal, language: Language = ENGLISH) -> str:
    keys = in_words(language, deal.keys)
    return scenario_yaml({"kind": "scenario", **keys}) + checksums_line(keys, deal.told_of)


def season_deals(seed: str, rounds: int, kept: Sequence[Scenario], place: Place, loader: Loader) -> list[Scenario]:
    """Deals that are `kept` in the record stand. The rest are the seed's first that are new, the simplest first."""
    first = {deal.keys["name"]: deal for deal in islice(deals_from(seed), rounds + len(kept))}

    def read(deal: Deal) -> Scenario:
        return scenario_from(deal.keys, place, loader)

    def as_ours(recorded: Scenario) -> Scenario:
        """A record has plain text. Where we would still deal just that, our own words can be translated."""
        again = read(deal) if (deal := first.pop(recorded.name, None)) else recorded
        return again if again.without_sources() == recorded.without_sources() else recorded

    standing = list(map(as_ours, kept))
    fresh = list(first.values())[: max(rounds - len(kept), 0)]
    return standing + [read(deal) for deal in sorted(fresh, key=lambda deal: deal.weight)]
