"""The files that ship in `templates/`."""

from importlib import resources
from pathlib import Path

TEMPLATES = Path(str(resources.files("pigtickler.templates")))


def built_in_scenarios() -> dict[str, Path]:
    """By name, in the order of the book, which teaches the game."""
    folder = TEMPLATES / "scenarios"
    return {name: folder / f"{name}.yaml" for name in (folder / "contents.txt").read_text("utf-8").split()}
