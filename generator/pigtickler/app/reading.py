"""The way in: what a file of any kind asks for, with the options that override its keys."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pigtickler.core.file_kinds import FileKind
from pigtickler.core.language import ENGLISH
from pigtickler.core.printing import DeckSetup, PrintSetup
from pigtickler.core.themes import Theme
from pigtickler.formats.club import ClubFile, club_for
from pigtickler.formats.deck import DeckFile
from pigtickler.formats.kinds import AnyFile, ThemeFile, read_file
from pigtickler.formats.match.file import MatchFile
from pigtickler.formats.match.teams import TeamFile
from pigtickler.formats.printing import Options, deck_options, print_options
from pigtickler.formats.scenario.file import ScenarioFile
from pigtickler.formats.sheets.stated import misspelt_headings
from pigtickler.formats.theme.keys import classic
from pigtickler.game.match import ClubDeck, Match
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Team
from pigtickler.storage.journal import finish_saving, journal_of
from pigtickler.storage.loader import Loader
from pigtickler.storage.safe_saving import locked

if TYPE_CHECKING:
    from pigtickler.app.league.opening import OpenLeague
    from pigtickler.league.season import Season


class Document(NamedTuple):
    """What a file asks for. If the loader has errors it is only good for finding more."""

    subject: "Match | Team | Scenario | Theme | Season | ClubDeck"
    print: PrintSetup
    deck: DeckSetup
    league: "OpenLeague | None" = None

    @property
    def teams(self) -> Sequence[Team]:
        """The teams that the file lists."""
        if self.league:
            return [entry.team for entry in self.league.entrants.entries if entry.is_listed]
        if isinstance(self.subject, Match | ClubDeck):
            return self.subject.teams
        return [self.subject] if isinstance(self.subject, Team) else []

    def scenario(self, place: int = 0) -> Scenario | None:
        """Only a league lists more than one scenario."""
        if self.league:
            return next(iter(self.league.season.listed_scenarios[place:]), None)
        if isinstance(self.subject, Match | ClubDeck):
            return self.subject.scenario
        return self.subject if isinstance(self.subject, Scenario) else None


def load(path: Path, loader: Loader, options: Options) -> Document | None:
    """Problems go to the loader's report. None if the file could not be read at all."""
    with loader.report.catching():
        if os.path.lexists(journal_of(path)):
            _finish_renaming(path, loader)
        file = read_file(path, loader)
        if file.kind is FileKind.LEAGUE:
            from pigtickler.app.league.stored_files import read_as_recorded

            file = read_as_recorded(file, path, loader)
        document = _document(file, path, loader, options)
        loader.report.add(() if isinstance(file, ClubFile) else misspelt_headings(file.columns or {}, loader))
        return document
    return None


def _finish_renaming(path: Path, loader: Loader) -> None:
    with locked(journal_of(path)):  # or it may be under way this moment
        if finish_saving(path, loader.within):
            loader.notes["A renaming had been cut short, and is now finished."] = None


def _document(file: AnyFile, path: Path, loader: Loader, options: Options) -> Document:
    club = file if isinstance(file, ClubFile) else club_for(path.parent, loader)
    own_deck = deck_options(options, loader).over(None if isinstance(file, ScenarioFile) else file.deck)
    flags = print_options(options, loader)
    deck = own_deck.setup(None if file.is_cleared("deck") else club.deck, flags.paper, loader)
    clubs = None if file.is_cleared("print") else club.print
    setup = flags.over(file.print).over(clubs).setup(deck, loader, club.club)
    match file:
        case ThemeFile():
            theme = file.subject(loader)
            return Document(theme, setup, deck._replace(theme=theme))
        case ClubFile():
            return Document(deck.theme or classic(), setup, deck)
        case MatchFile() | DeckFile():
            game = file.subject(loader)
            return Document(game._replace(scenario=club.applied_to(game.scenario)), setup, deck)
        case ScenarioFile():
            return Document(club.applied_to(file.subject(loader)), setup, deck)
        case TeamFile():
            return Document(file.subject(loader), setup, deck)
    from pigtickler.app.league.opening import open_league

    own_language = print_options({}, loader).over(file.print).over(clubs).language or ENGLISH
    languages = [own_language] if own_language.key == setup.language.key else [setup.language, own_language]
    league = open_league(file, path, club, deck.extra_cards, languages, loader)
    return Document(league.season, setup, deck, league)


def checked_document(path: Path, loader: Loader) -> Document:
    """Reads a file for an answer that is not on paper, and so needs no check of fonts or cards."""
    document = load(path, loader, {})
    loader.require_no_errors()
    assert document
    return document
