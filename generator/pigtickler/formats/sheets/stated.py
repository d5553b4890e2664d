"""The key `columns`, which says what a spreadsheet's headings mean."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from pigtickler.core.codes import Code
from pigtickler.core.matching import nearest
from pigtickler.core.problems import Place, Problem, ProblemError, warning
from pigtickler.core.words import shortened
from pigtickler.formats.club_lookup import nearest_club
from pigtickler.formats.scalars import choice
from pigtickler.formats.shapes import Key, mapping_of
from pigtickler.storage.loader import FileReference, Loader
from pigtickler.storage.nodes import Pairs, Scalar, keyword
from pigtickler.storage.text import tidy
from pigtickler.storage.yaml_reader import read_yaml

if TYPE_CHECKING:
    from pigtickler.storage.spreadsheets.columns import Stated

MEANINGS = (
    *("ignore", "status", "team", "lancer", "starter", "substitute", "name", "first_name", "middle_name", "last_name"),
    *("role", "number", "star", "mount", "player", "portrait", "first_round", "formerly"),
    *("title", "text", "count", "image", "changes"),
    *("round", "home", "away", "home_rumps", "away_rumps", "outcome", "score", "date", "time", "pitch"),
    *("heat", "rumps", "place"),
    *(f"{end}_{tally}" for tally in ("scorers", "dead", "damage") for end in ("home", "away")),
)
_ALSO = {"lancers": "lancer", "starters": "starter", "substitutes": "substitute", "surname": "last_name"}
_COLUMNS = mapping_of(
    choice({meaning: meaning for meaning in MEANINGS}, _ALSO),
    "{Full name: name, Notes: ignore}",
    lambda heading: keyword(tidy(heading)),
)


def columns_key() -> Key[Mapping[Scalar, str]]:
    return Key(_COLUMNS, "What the columns of its spreadsheets mean, by their headings.")


def stated_for(sheet: FileReference, loader: Loader) -> "Stated":
    """Looked up afresh, since the key may come after the one that names the sheet, or be in the club's file."""
    from pigtickler.storage.spreadsheets.columns import Stated

    naming = Path(sheet.place.file)
    club = loader.once(("club", naming.parent), lambda: nearest_club(naming.parent, loader))
    own, clubs = (_stated_in(path, loader) if path else {} for path in (naming, club and club.path))
    return Stated(own, clubs, sheet.place)


def misspelt_headings(stated: Mapping[Scalar, str], loader: Loader) -> Iterator[Problem]:
    """Finds stated headings that no sheet has, where a sheet has nearly that one.

    The column would be passed over, against the user's word.
    """
    known = {keyword(heading) for heading in loader.headings}
    others = sorted(each for each in loader.headings if keyword(each) not in {keyword(name.text) for name in stated})
    for name in stated:
        if keyword(tidy(name.text)) not in known and (meant := nearest(shortened(name.text), others, likeness=0.75)):
            message = f'No spreadsheet here has a column headed "{shortened(name.text)}".'
            yield warning(Code.UNKNOWN_KEY, name.place, message, f"did you mean {meant}?", meant=meant, stray=name.text)


def _stated_in(path: Path, loader: Loader) -> dict[str, str]:
    """Mistakes in `columns` are reported when the file itself is read."""

    def read() -> dict[str, str]:
        own = loader.scratch()
        with suppress(ProblemError):
            root = read_yaml(FileReference(path, Place(str(path))), own)
            if isinstance(root, Pairs) and isinstance(node := root.get("columns"), Pairs):
                return {tidy(heading.text): meaning for heading, meaning in _COLUMNS.read(node, own).items()}
        return {}

    return loader.once(("columns", path), read)
