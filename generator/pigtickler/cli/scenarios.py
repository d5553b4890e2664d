"""The `scenario` commands."""

import os
import secrets
from itertools import islice
from pathlib import Path

import typer

from pigtickler.basics import limits
from pigtickler.basics.problems import Place
from pigtickler.basics.words import slug
from pigtickler.cli.console import fail, say, show_table
from pigtickler.files.generated import as_yaml, generated_scenarios
from pigtickler.files.nodes import Scalar
from pigtickler.files.reading import Reading
from pigtickler.files.scalars import meaning
from pigtickler.files.templates import built_in_scenarios
from pigtickler.press.output import explained, staged


def show_list() -> None:
    # Each file opens with a comment that sums it up.
    rows = [(name, path.read_text("utf-8").splitlines()[0].lstrip("# ")) for name, path in built_in_scenarios().items()]
    show_table("Built-in scenarios", ["Name", "The game"], rows)
    say("Use one with scenario: NAME in a match file, or copy it with: pigtickler scenario show NAME")


def show_one(name: str) -> None:
    path = meaning(built_in_scenarios()).read(Scalar(name, Place.flag("scenario show")), Reading())
    typer.echo(path.read_text("utf-8"), nl=False)


def write_generated(seed: int | None, count: int, terrain: bool, folder: Path) -> None:
    limits.enforce(count, limits.GENERATED, "scenarios", Place.flag("--count"), "use a second seed for more.")
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    paths = []
    with staged(folder) as staging:
        for number, scenario in enumerate(islice(generated_scenarios(seed, terrain), count), 1):
            path = folder / f"{number:02}-{slug(scenario.name)}.yaml"
            data = as_yaml(scenario, f"Number {number} from seed {seed}. Edit it as you like.").encode()
            with explained(path):
                if os.path.lexists(path) and path.read_bytes() != data:
                    fail(f"{path} is already there and is different. Move it, or choose another folder with -o.")
            staging.add(path, data)
            paths.append(path)
    say(f"Seed {seed}")
    for path in paths:
        say(f"  {path}")
