"""A club's own phrases for the cards."""

from collections.abc import Collection

from pigtickler.core.bundled import card_phrases
from pigtickler.core.codes import Code
from pigtickler.core.matching import suggestion
from pigtickler.core.problems import refusal
from pigtickler.core.themes import PLACEHOLDER
from pigtickler.core.words import shortened
from pigtickler.formats.file_shape import is_yaml_path
from pigtickler.formats.scalars import ANY_TEXT, FILE, TEXT
from pigtickler.formats.shapes import Key, Shape, ValueType, either, mistake
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import Node, Pairs
from pigtickler.storage.yaml_reader import read_yaml


def template(placeholders: Collection[str]) -> ValueType[str]:
    """Text in which each {word} is one of these."""

    def read(node: Node, loader: Loader) -> str:
        if isinstance(node, Pairs):
            raise mistake(node, "text", 'put text that starts with a brace in quotes, as "{name}".')
        text = TEXT.read(node, loader)
        for name in PLACEHOLDER.findall(text):
            if name not in placeholders:
                known = [f"{{{each}}}" for each in placeholders]
                fix = suggestion(f"{{{shortened(name)}}}", known) if known else "remove the braces."
                raise refusal(Code.BAD_VALUE, node.place, f"{{{shortened(name)}}} cannot be filled in here.", fix)
        if text.count("**") % 2:
            raise refusal(
                Code.BAD_VALUE, node.place, "Bold type is opened here with **, and never closed.", "add the other **."
            )
        return text

    return ValueType(read, ANY_TEXT)


WordsShape: type[Shape] = type(
    "WordsShape",
    (Shape,),
    {"noun": "the cards' words"}
    | {key: Key(template(PLACEHOLDER.findall(text)), text) for key, text in card_phrases().items()},
)


def _read(node: Node, loader: Loader) -> dict[str, str]:
    return WordsShape.read(read_yaml(FILE.read(node, loader), loader) if is_yaml_path(node) else node, loader).values


WORDS = either(_read, FILE, WordsShape.value_type())
