"""A starter file, and the schema that its first line points editors at."""

import json
import os
from pathlib import Path
from typing import NamedTuple

from pigtickler.app.league.neighbours import leagues_keeping
from pigtickler.core.bundled import TEMPLATES
from pigtickler.core.file_kinds import FileKind, usual_results_path
from pigtickler.formats.kinds import file_shape_of
from pigtickler.formats.shapes import Schema
from pigtickler.formats.theme.parts import PartShape
from pigtickler.formats.time_zones import local_timezone
from pigtickler.storage.loader import Loader
from pigtickler.storage.staging import OutputError, staged
from pigtickler.storage.yaml_edits import yaml_text


class Starter(NamedTuple):
    path: Path
    schema: Path


def write_starter(kind: FileKind, path: Path | None) -> Starter:
    path = path or Path()
    if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on an over-long name
        path /= f"{kind}.yaml"
    elif not path.suffix:
        path = path.with_suffix(".yaml")
    if os.path.lexists(path):
        raise OutputError(f"{path} is already there, and a starter never overwrites. Give another name.")
    schema_path = path.with_name(f"{kind}.schema.json")
    name = "club-file" if kind is FileKind.CLUB else kind  # or it would hold for the demo beside it
    starter = (TEMPLATES / "starters" / f"{name}.yaml").read_text(encoding="utf-8")
    if kind in (FileKind.LEAGUE, FileKind.CLUB) and (zone := local_timezone()):
        starter = starter.replace("# timezone: Europe/London", f"timezone: {zone}")
    starter = starter.replace("edition: NEW".ljust(20), f"edition: {new_edition()}".ljust(20))
    if kind is FileKind.LEAGUE and leagues_keeping(path.with_name("results.csv"), path, Loader()):
        starter = starter.replace("results: results.csv", yaml_text({"results": usual_results_path(path).name}).strip())
    with staged(path.parent) as staging:
        staging.add(path, f"# yaml-language-server: $schema={schema_path.name}\n{starter}".encode())
        if not os.path.lexists(schema_path):
            staging.add(schema_path, json.dumps(schema_of(kind), indent=2).encode())
    return Starter(path, schema_path)


def new_edition() -> str:
    """An edition begins with a letter, so that YAML never takes it for a number."""
    return f"s{os.urandom(4).hex()}"


def schema_of(kind: FileKind) -> Schema:
    keys = file_shape_of(kind).value_type().schema
    return {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"A pigtickler {kind}", **keys} | (
        {} if kind is FileKind.SCENARIO else {"definitions": {"part": PartShape.value_type().schema}}
    )
