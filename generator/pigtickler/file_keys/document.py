"""The way in: a file of any kind, and the options that override its keys."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pigtickler.core.codes import Code
from pigtickler.core.file_kinds import FileKind
from pigtickler.core.printing import DeckSetup, PrintSetup
from pigtickler.core.problems import Place, refusal
from pigtickler.core.themes import Theme
from pigtickler.core.words import listed
from pigtickler.file_io.loader import FileReference, Loader
from pigtickler.file_io.nodes import Node, Pairs, Scalar, is_empty
from pigtickler.file_io.yaml_reader import read_yaml
from pigtickler.file_keys.file_shape import check_version
from pigtickler.file_keys.match_file import MatchFile
from pigtickler.file_keys.print_keys import DeckShape, PrintShape
from pigtickler.file_keys.scalars import one_of
from pigtickler.file_keys.scenario_file import ScenarioFile
from pigtickler.file_keys.shapes import Shape
from pigtickler.file_keys.team_file import TeamFile
from pigtickler.file_keys.theme_file import ThemeFile
from pigtickler.game.match import Match
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Team
from pigtickler.wording.cards import english

if TYPE_CHECKING:
    from pigtickler.file_keys.league_file import LeagueFile
    from pigtickler.file_keys.open_league import OpenLeague
    from pigtickler.league.season import Season

Options = Mapping[str, object]  # by the names of the keys under `print` and `deck`; None is left out


class Document(NamedTuple):
    """What a file asks for. If the loader has errors it is only good for finding more."""

    subject: "Match | Team | Scenario | Theme | Season"
    print: PrintSetup
    deck: DeckSetup
    league: "OpenLeague | None" = None


def load(path: Path, loader: Loader, options: Options) -> Document | None:
    """Problems go to the loader's report. None if the file could not be read at all."""
    with loader.report.catching():
        root = read_yaml(FileReference(path, Place(str(path))), loader)
        check_version(root)
        file = file_shape_of(_kind_of(root, loader)).read(root, loader)
        deck_keys = None if isinstance(file, ScenarioFile) else file.deck
        deck = DeckShape.read(_as_keys(options, DeckShape), loader).over(deck_keys).setup(loader)
        setup = print_options(options, loader).over(file.print).setup(deck, loader)
        if isinstance(file, ThemeFile):
            theme = file.subject(loader)
            return Document(theme, setup, deck._replace(theme=theme))
        if isinstance(file, MatchFile | TeamFile | ScenarioFile):
            return Document(file.subject(loader), setup, deck)
        from pigtickler.file_keys.open_league import open_league

        league = open_league(file, path, loader)
        return Document(league.season, setup, deck, league)
    return None


def print_options(options: Options, loader: Loader) -> PrintShape:
    return PrintShape.read(_as_keys(options, PrintShape), loader)


def file_shape_of(kind: FileKind) -> "type[MatchFile | TeamFile | ScenarioFile | ThemeFile | LeagueFile]":
    match kind:
        case FileKind.MATCH:
            return MatchFile
        case FileKind.TEAM:
            return TeamFile
        case FileKind.SCENARIO:
            return ScenarioFile
        case FileKind.THEME:
            return ThemeFile
        case FileKind.LEAGUE:
            from pigtickler.file_keys.league_file import LeagueFile  # a match need not wait for the league's code

            return LeagueFile


def _kind_of(root: Node, loader: Loader) -> FileKind:
    kind = root.get("kind") if isinstance(root, Pairs) else None
    if kind is None or is_empty(kind):
        fix = (
            f"start it with {listed((f'kind: {name}' for name in FileKind), 'or')}; pigtickler init writes an example."
        )
        if isinstance(root, Pairs) and any(name.text in english() for name, _ in root.pairs):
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


def _as_keys(options: Options, shape: type[Shape]) -> Pairs:
    """Options are read as the keys that they stand for, so both take the same values and give the same advice."""
    pairs: list[tuple[Scalar, Node]] = []
    for name in shape.keys:
        if options.get(name) is not None:
            place = Place.option(name)
            pairs.append((Scalar(name, place), Scalar(str(options[name]), place)))
    return Pairs(pairs, Place.option("options"))
