"""Finds the club's file that holds for a folder."""

import os
import re
from contextlib import suppress
from pathlib import Path

from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.file_kinds import CLUB_FILES, FileKind
from pigtickler.core.problems import Place, ProblemError
from pigtickler.storage.loader import FileReference, Loader, is_inside
from pigtickler.storage.text import decoded

_SAYS_CLUB = re.compile(r"""^[^#\n]*\bkind["']?\s*:\s*["']?club\b""", re.IGNORECASE | re.MULTILINE)
_STATED_KIND = re.compile(r"""^kind\s*:[ \t]*["']?(\w+)""", re.IGNORECASE | re.MULTILINE)


def nearest_club(folder: Path, loader: Loader) -> FileReference | None:
    here = Path(os.path.abspath(folder))  # noqa: PTH100 - a link's own folders count, and not its target's
    for each in (folder, *here.parents):
        files = (FileReference(each / name, Place(str(each / name))) for name in CLUB_FILES)
        if clubs := [file for file in files if _is_a_club(file, loader)]:
            for second in clubs[1:]:
                message = f"{clubs[0].path.name} and {second.path.name} are both the club's file."
                loader.report.error(
                    Code.DUPLICATE_KEY, second.place, message, "keep one of them, with all its settings."
                )
            return clubs[0]
    return None


def _is_a_club(file: FileReference, loader: Loader) -> bool:
    """Judged by its text, since a mistake in a file of another kind is nobody's business here."""
    if not os.path.isfile(file.path) or (loader.within and not is_inside(file.path, loader.within)):  # noqa: PTH113
        return False
    own = loader.scratch()
    with suppress(ProblemError):
        text = decoded(own.read_bytes(file, limits.YAML_BYTES), file.path, own.report).text
        is_misspelt = any(kind.lower() not in set(FileKind) for kind in _STATED_KIND.findall(text))
        return is_misspelt or bool(_SAYS_CLUB.search(text))
    return False
