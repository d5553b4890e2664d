"""What every route needs from its request."""

import base64
import os
from collections.abc import Mapping
from pathlib import Path

from flask import abort, current_app

from pigtickler.app.studio.workspace import Workspace
from pigtickler.core.file_kinds import is_yaml
from pigtickler.core.problems import ProblemError


def workspace() -> Workspace:
    found: Workspace = current_app.extensions["workspace"]
    return found


def existing(name: str) -> Path:
    """A YAML file in the folder."""
    try:
        path = workspace().folder.path(name)
    except ProblemError:
        abort(404)
    if not is_yaml(path) or not os.path.isfile(path):  # noqa: PTH113 - raises on a long name
        abort(404)
    return path


def texts_of(files: Mapping[Path, bytes | None]) -> dict[str, str]:
    """YAML files in base 64, for a screen to hold in case they are changed elsewhere."""
    held = ((path, data) for path, data in files.items() if data is not None and is_yaml(path))
    return {workspace().folder.name_of(path): base64.b64encode(data).decode() for path, data in held}
