"""Writes new scenarios, from the dealer and the generator."""

import secrets
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pigtickler.core import limits
from pigtickler.core.problems import Place
from pigtickler.core.words import slug
from pigtickler.formats.languages import language_option
from pigtickler.formats.scalars import NAME
from pigtickler.formats.scenario.deals import deal_text, deals_from
from pigtickler.formats.scenario.generated import as_yaml, generated_scenarios
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import Scalar
from pigtickler.storage.staging import staged


class Generated(NamedTuple):
    seed: int | str
    paths: list[Path]


def write_generated(seed: int | None, count: int, terrain: bool, folder: Path) -> Generated:
    seed = _any_seed() if seed is None else seed
    texts = ((scenario.name, as_yaml(scenario)) for scenario in generated_scenarios(seed, terrain))
    return _write_series(seed, texts, count, folder)


def write_dealt(seed: str | None, count: int, folder: Path, language_name: str | None, loader: Loader) -> Generated:
    language = language_option(language_name, loader)
    seed = str(_any_seed()) if seed is None else NAME.read(Scalar(seed, Place.option("seed")), loader)
    return _write_series(
        seed, ((deal.keys["name"], deal_text(deal, language)) for deal in deals_from(seed)), count, folder
    )


def _any_seed() -> int:
    return secrets.randbelow(1_000_000)


def _write_series(seed: int | str, texts: Iterator[tuple[str, str]], count: int, folder: Path) -> Generated:
    """`texts` come after their names."""
    limits.enforce(count, limits.SCENARIOS, "scenarios", Place.option("count"), "use a second seed for more.")
    paths = []
    with staged(folder) as staging:
        for number, (name, text) in enumerate(islice(texts, count), 1):
            paths.append(folder / f"{number:02}-{slug(name)}.yaml")
            staging.add(paths[-1], f"# Number {number} from seed {seed}. Edit it as you like.\n{text}".encode())
    return Generated(seed, paths)
