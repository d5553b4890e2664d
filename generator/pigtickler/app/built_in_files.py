"""The files that ship with the program, for a club to list, copy and change."""

from collections.abc import Mapping
from pathlib import Path

from pigtickler.app.answers.text_table import Heading, TextTable
from pigtickler.core.bundled import summary_of
from pigtickler.core.problems import Place
from pigtickler.formats.scalars import choice
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import Scalar


def built_in_list(files: Mapping[str, Path], title: str, heading: str) -> TextTable:
    return TextTable(title, [Heading("Name"), Heading(heading)], [(name, summary_of(files[name])) for name in files])


def built_in_text(files: Mapping[str, Path], name: str) -> str:
    return choice(files).read(Scalar(name, Place.option("name")), Loader()).read_text("utf-8")
