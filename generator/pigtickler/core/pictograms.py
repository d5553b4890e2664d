"""Our drawings as characters, from Unicode's private plane, so that they can stand in a line of text."""

from functools import cache
from pathlib import Path

from pigtickler.core.bundled import TEMPLATES, built_in_art

FIRST = "\U000f0000"


def pictogram(art_name: str) -> str:
    return chr(ord(FIRST) + built_in_art().index(art_name))


@cache
def pictogram_files() -> dict[str, Path]:
    return {pictogram(name): TEMPLATES / "art" / f"{name}.svg" for name in built_in_art()}
