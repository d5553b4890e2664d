"""The files that ship with the program, for a club to list, copy and change."""

from collections.abc import Mapping
from pathlib import Path

import yaml

from pigtickler.app.answers.text_table import Heading, TextTable
from pigtickler.core.bundled import built_in_scenarios, summary_of
from pigtickler.core.language import ENGLISH
from pigtickler.core.problems import Place
from pigtickler.formats.languages import language_option
from pigtickler.formats.own_words import in_words, scenario_yaml, with_phrases
from pigtickler.formats.scalars import choice
from pigtickler.formats.scenario.copies import checksums_line, told_of_in
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import Scalar


def built_in_list(files: Mapping[str, Path], title: str, heading: str) -> TextTable:
    return TextTable(title, [Heading("Name"), Heading(heading)], [(name, summary_of(files[name])) for name in files])


def built_in_file(files: Mapping[str, Path], name: str) -> Path:
    return choice(files).read(Scalar(name, Place.option("name")), Loader())


def scenario_text(name: str, language_name: str | None, loader: Loader) -> str:
    file, language = built_in_file(built_in_scenarios(), name), language_option(language_name, loader)
    text = file.read_text("utf-8")
    keys = in_words(language, with_phrases(yaml.safe_load(text)))
    return (text if language is ENGLISH else scenario_yaml(keys)) + checksums_line(keys, told_of_in(keys))
