"""`init`: a starter file, and the schema that its first line points editors at."""

import json
import os
from pathlib import Path

from pigtickler.cli.console import fail, say
from pigtickler.files.load import schema
from pigtickler.files.templates import FOLDER
from pigtickler.press.output import staged


def write_starter(kind: str, path: Path | None) -> None:
    path = path or Path()
    if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on an over-long name
        path /= f"{kind}.yaml"
    elif not path.suffix:
        path = path.with_suffix(".yaml")
    if os.path.lexists(path):
        fail(f"{path} is already there, and init never overwrites. Give another name.")
    schema_path = path.with_name(f"{kind}.schema.json")
    starter = (FOLDER / "starters" / f"{kind}.yaml").read_text(encoding="utf-8")
    with staged(path.parent) as staging:
        staging.add(path, f"# yaml-language-server: $schema={schema_path.name}\n{starter}".encode())
        if not os.path.lexists(schema_path):
            staging.add(schema_path, json.dumps(schema(kind), indent=2).encode())
    say(f"Wrote {path}. ({schema_path.name} beside it lets an editor complete the keys.)")
    say(
        f'Edit it, then run: pigtickler build "{path}"'
        if " " in str(path)
        else f"Edit it, then run: pigtickler build {path}"
    )
