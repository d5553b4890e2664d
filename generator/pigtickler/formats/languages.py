"""The `language` key: one that is built in, or a club's own catalogue."""

from functools import lru_cache
from typing import TYPE_CHECKING

from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.digests import digest
from pigtickler.core.language import Language
from pigtickler.core.problems import Place, warning
from pigtickler.core.translation import BUILT_IN_LANGUAGES, Reworded, Translation, built_in_language
from pigtickler.core.words import counted, shortened
from pigtickler.formats.scalars import FILE, choice
from pigtickler.formats.shapes import either, mistake
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import Node, Scalar
from pigtickler.storage.text import bare

if TYPE_CHECKING:
    from pigtickler.storage.catalogues import Catalogue

_SPELLINGS = {
    "en": ("english", "en-gb", "en-us"),
    "de": ("german", "deutsch", "de-de", "de-at", "de-ch"),
    "fr": ("french", "français", "francais", "fr-fr", "fr-be", "fr-ca", "fr-ch"),
}
_BUILT_IN = choice(
    {tag: tag for tag in BUILT_IN_LANGUAGES}, {other: tag for tag, others in _SPELLINGS.items() for other in others}
)


def _read(node: Node, loader: Loader) -> Language:
    if isinstance(node, Scalar) and _BUILT_IN.accepts(node.text):
        return built_in_language(_BUILT_IN.read(node, loader))
    if not (isinstance(node, Scalar) and bare(node.text).lower().endswith((".po", ".pot"))):
        fix = "use one of those. To make a .po file for another language, run: pigtickler words --po"
        raise mistake(node, "en, de, fr or a .po file", fix, kind="language from the list")
    file = FILE.read(node, loader)
    language, catalogue = _clubs_own(loader.read_bytes(file, limits.CATALOGUE_BYTES), str(file.path))
    loader.texts += catalogue.texts
    if lacking := catalogue.lacking:
        message = f"This catalogue lacks {counted(len(lacking), 'phrase')}, which will be printed in English."
        fix = f'translate them, from "{shortened(lacking[0])}" on. One that is marked as needing work is not used.'
        loader.report.add([warning(Code.UNTRANSLATED, Place(str(file.path)), message, fix)])
    return language


@lru_cache(maxsize=2)
def _clubs_own(data: bytes, file: str) -> tuple[Language, "Catalogue"]:
    from pigtickler.storage.catalogues import read_catalogue

    tag, compiled, *_ = catalogue = read_catalogue(data, file)
    fingerprint = digest([tag, *(text for text, _ in catalogue.texts)])
    return Translation(compiled, tag, fingerprint) if tag else Reworded(compiled, fingerprint), catalogue


LANGUAGE = either(_read, _BUILT_IN, FILE)


def language_option(name: str | None, loader: Loader) -> Language:
    """From a flag, on a command that reads no file."""
    return _read(Scalar(name or "en", Place.option("language")), loader)
