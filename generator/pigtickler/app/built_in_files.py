"""The files that ship with the program, for a club to list, copy and change."""

from collections.abc import Mapping
from pathlib import Path

from pigtickler.core.bundled import built_in_scenarios, built_in_themes, summary_of
from pigtickler.core.problems import Place
from pigtickler.formats.scalars import choice
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import Scalar
from pigtickler.wording.cards import WORDS_FILE
from pigtickler.wording.text_table import Heading, TextTable


def scenario_list() -> TextTable:
    return _listed(built_in_scenarios(), "Built-in scenarios", "The game")


def scenario_text(name: str) -> str:
    return _text(built_in_scenarios(), name)


def theme_list() -> TextTable:
    return _listed(built_in_themes(), "Built-in themes", "The look")


def theme_text(name: str) -> str:
    return _text(built_in_themes(), name)


def words_text() -> str:
    return WORDS_FILE.read_text("utf-8")


def _listed(files: Mapping[str, Path], title: str, heading: str) -> TextTable:
    rows = [(name, summary_of(path)) for name, path in files.items()]
    return TextTable(title, [Heading("Name"), Heading(heading)], rows)


def _text(files: Mapping[str, Path], name: str) -> str:
    return choice(files).read(Scalar(name, Place.option("name")), Loader()).read_text("utf-8")
