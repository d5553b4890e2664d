"""Our words that the studio writes into a file become the user's text, so they are written in that file's language."""

from contextlib import suppress
from pathlib import Path

from pigtickler.app.yaml_files.drafts import Drafts
from pigtickler.app.yaml_files.settings import Setting
from pigtickler.core.language import ENGLISH, Language
from pigtickler.core.problems import Place, ProblemError
from pigtickler.formats.club_lookup import nearest_club
from pigtickler.formats.languages import LANGUAGE
from pigtickler.formats.own_words import in_words
from pigtickler.storage.nodes import Scalar
from pigtickler.storage.yaml_edits import Data, as_text


def language_of(setting: Setting) -> Language:
    """That of the file that a setting is in, or else of its club."""
    return _stated_in(setting.drafts, setting.file) or clubs_language(setting.drafts, setting.file.parent)


def clubs_language(drafts: Drafts, folder: Path) -> Language:
    with suppress(ProblemError):
        if club := nearest_club(folder, drafts.loader()):
            return _stated_in(drafts, club.path) or ENGLISH
    return ENGLISH


def _stated_in(drafts: Drafts, file: Path) -> Language | None:
    with suppress(ProblemError, KeyError):  # the screen shows a mistake, and a theme's file has no `print`
        if chosen := Setting.top(drafts, file)["print"]["language"].text:
            return LANGUAGE.read(Scalar(chosen, Place(str(file))), drafts.loader())
    return None


def worded(language: Language, ours: object) -> Data:
    return as_text(in_words(language, ours))
