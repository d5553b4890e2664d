"""A file of any kind, read by the keys of that kind."""

from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from pigtickler.core.bundled import DEMO, built_in_data, card_phrases
from pigtickler.core.codes import Code
from pigtickler.core.file_kinds import FileKind
from pigtickler.core.problems import Place, refusal
from pigtickler.core.themes import Theme
from pigtickler.core.words import listed
from pigtickler.formats.club import ClubFile
from pigtickler.formats.deck import DeckFile
from pigtickler.formats.file_shape import check_version
from pigtickler.formats.match.file import MatchFile
from pigtickler.formats.match.teams import TeamFile
from pigtickler.formats.own_words import as_nodes, with_phrases
from pigtickler.formats.printing import deck_key, print_key
from pigtickler.formats.scalars import one_of
from pigtickler.formats.scenario.file import ScenarioFile
from pigtickler.formats.sheets.stated import columns_key
from pigtickler.formats.theme.keys import ThemeShape
from pigtickler.storage.loader import FileReference, Loader
from pigtickler.storage.nodes import Node, Pairs, Scalar, is_empty
from pigtickler.storage.yaml_reader import read_yaml

if TYPE_CHECKING:
    from pigtickler.formats.league.file import LeagueFile


class ThemeFile(ThemeShape):
    """A theme on its own, which is printed with sample cards."""

    columns = columns_key()
    print = print_key()
    deck = deck_key()

    def subject(self, loader: Loader) -> Theme:
        return self.theme(loader)


AnyFile: TypeAlias = "MatchFile | TeamFile | ScenarioFile | ThemeFile | LeagueFile | ClubFile | DeckFile"


def read_file(path: Path, loader: Loader) -> AnyFile:
    place = Place(str(path))
    is_ours = path == DEMO  # whose title and teams are then printed in the job's language
    root = (
        as_nodes(with_phrases(built_in_data(path)), place) if is_ours else read_yaml(FileReference(path, place), loader)
    )
    check_version(root)
    return file_shape_of(kind_in(root, loader)).read(root, loader)


def file_shape_of(kind: FileKind) -> "type[AnyFile]":
    match kind:
        case FileKind.MATCH:
            return MatchFile
        case FileKind.TEAM:
            return TeamFile
        case FileKind.SCENARIO:
            return ScenarioFile
        case FileKind.THEME:
            return ThemeFile
        case FileKind.CLUB:
            return ClubFile
        case FileKind.DECK:
            return DeckFile
        case FileKind.LEAGUE:
            from pigtickler.formats.league.file import LeagueFile  # a match need not wait for the league's code

            return LeagueFile


def kind_in(root: Node, loader: Loader) -> FileKind:
    kind = root.get("kind") if isinstance(root, Pairs) else None
    if kind is None or is_empty(kind):
        fix = (
            f"start it with {listed((f'kind: {name}' for name in FileKind), 'or')}; pigtickler init writes an example."
        )
        if isinstance(root, Pairs) and any(name.text in card_phrases() for name, _ in root.pairs):
            fix = "if it holds the cards' words, it needs none: check the file that names it under deck."
        message = "This file does not say what kind it is"
        message += (
            ": each key's colon needs a space after it." if isinstance(root, Scalar) and ":" in root.text else "."
        )
        raise refusal(Code.MISSING_KEY, root.place, message, fix)
    if isinstance(kind, Scalar) and kind.text == "record":
        raise refusal(
            Code.BAD_VALUE, kind.place, "This is the record of what a league has printed.", "name the league's file."
        )
    return one_of(FileKind).read(kind, loader)
