"""What every route needs from its request."""

import os
from pathlib import Path

from flask import abort, current_app

from pigtickler.app.editing.desk import Desk
from pigtickler.core.file_kinds import is_yaml
from pigtickler.core.problems import ProblemError


def desk() -> Desk:
    found: Desk = current_app.extensions["desk"]
    return found


def existing(name: str) -> Path:
    """A YAML file in the folder."""
    try:
        path = desk().folder.path(name)
    except ProblemError:
        abort(404)
    if not is_yaml(path) or not os.path.isfile(path):  # noqa: PTH113 - raises on a long name
        abort(404)
    return path
