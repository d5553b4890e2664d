"""The built-in themes, and the cards' words, for a club to copy and change."""

from pigtickler.core.bundled import built_in_themes, summary_of
from pigtickler.core.problems import Place
from pigtickler.file_io.loader import Loader
from pigtickler.file_io.nodes import Scalar
from pigtickler.file_keys.scalars import choice
from pigtickler.wording.cards import WORDS_FILE
from pigtickler.wording.text_table import Heading, TextTable


def theme_list() -> TextTable:
    rows = [(name, summary_of(path)) for name, path in built_in_themes().items()]
    return TextTable("Built-in themes", [Heading("Name"), Heading("The look")], rows)


def theme_text(name: str) -> str:
    return choice(built_in_themes()).read(Scalar(name, Place.option("name")), Loader()).read_text("utf-8")


def words_text() -> str:
    return WORDS_FILE.read_text("utf-8")
