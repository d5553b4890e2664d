"""The built-in scenarios, and new ones from the generator."""

import secrets
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pigtickler.core import limits
from pigtickler.core.bundled import built_in_scenarios
from pigtickler.core.problems import Place
from pigtickler.core.words import slug
from pigtickler.file_io.loader import Loader
from pigtickler.file_io.nodes import Scalar
from pigtickler.file_io.staging import staged
from pigtickler.file_keys.scalars import choice
from pigtickler.wording.generated import as_yaml, generated_scenarios
from pigtickler.wording.text_table import Heading, TextTable


class Generated(NamedTuple):
    seed: int
    paths: list[Path]


def scenario_list() -> TextTable:
    # Each file opens with a comment that sums it up.
    rows = [(name, path.read_text("utf-8").splitlines()[0].lstrip("# ")) for name, path in built_in_scenarios().items()]
    return TextTable("Built-in scenarios", [Heading("Name"), Heading("The game")], rows)


def scenario_text(name: str) -> str:
    return choice(built_in_scenarios()).read(Scalar(name, Place.option("name")), Loader()).read_text("utf-8")


def write_generated(seed: int | None, count: int, terrain: bool, folder: Path) -> Generated:
    limits.enforce(count, limits.GENERATED, "scenarios", Place.option("count"), "use a second seed for more.")
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    paths = []
    with staged(folder) as staging:
        for number, scenario in enumerate(islice(generated_scenarios(seed, terrain), count), 1):
            path = folder / f"{number:02}-{slug(scenario.name)}.yaml"
            data = as_yaml(scenario, f"Number {number} from seed {seed}. Edit it as you like.").encode()
            staging.add(path, data)
            paths.append(path)
    return Generated(seed, paths)
