"""The files that ship in `templates/` and `fonts/`."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import yaml

from pigtickler.core.yaml_classes import TEXT_LOADER

TEMPLATES = Path(import_module("pigtickler.templates").__path__[0])
FONTS = Path(import_module("pigtickler.fonts").__path__[0])
WORDS_FILE = TEMPLATES / "themes" / "words.yaml"
LANGUAGES = TEMPLATES / "languages"
EMPTY_CATALOGUE = LANGUAGES / "messages.pot"
CARD_CONTEXT = "card"  # in a catalogue, of the phrases in WORDS_FILE
DEMO = TEMPLATES / "starters" / "demo.yaml"
USUAL_SCENARIO = "regulation"


def built_in_scenarios() -> dict[str, Path]:
    """The built-ins' files by name, in the order of the book, which teaches the game."""
    folder = TEMPLATES / "scenarios"
    return {name: folder / f"{name}.yaml" for name in (folder / "contents.txt").read_text("utf-8").split()}


def built_in_themes() -> dict[str, Path]:
    return {
        name: TEMPLATES / "themes" / f"{name}.yaml" for name in ("classic", "numeral", "cameo", "cigarette", "court")
    }


@cache
def built_in_art() -> list[str]:
    return sorted(path.stem for path in (TEMPLATES / "art").glob("*.svg"))


def summary_of(built_in: Path) -> str:
    """A scenario's own, or the comment that a theme opens with."""
    return built_in_data(built_in).get("summary") or built_in.read_text("utf-8").splitlines()[0].lstrip("# ")


def card_phrases() -> dict[str, str]:
    """The English of every phrase that a card can carry, by its key."""
    return built_in_data(WORDS_FILE)


@cache
def built_in_data(path: Path) -> dict[str, Any]:
    return dict(yaml.load(path.read_bytes(), TEXT_LOADER))
