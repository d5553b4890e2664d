"""The files that ship in `templates/`."""

from importlib import resources
from pathlib import Path

TEMPLATES = Path(str(resources.files("pigtickler.templates")))


def built_in_scenarios() -> dict[str, Path]:
    """By name, with `regulation` first."""
    files = sorted((TEMPLATES / "scenarios").glob("*.yaml"), key=lambda path: (path.stem != "regulation", path.stem))
    return {path.stem: path for path in files}
