"""What every route needs from its request."""

import os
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
