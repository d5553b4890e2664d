"""A file as it stands, and pictures of its pages, drawn by the code that prints them."""

import re
import threading
from collections import OrderedDict
from collections.abc import Callable, Sequence
from functools import cache, cached_property, partial
from pathlib import Path
from typing import NamedTuple

from pigtickler.aids.cards.deck import DeckContents, compose_deck
from pigtickler.aids.components.go_steps import A_LANCERS_STEPS
from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.aids.match import kit
from pigtickler.aids.match.table_cards import cards_of_steps
from pigtickler.aids.printouts import Printout, deck_part
from pigtickler.aids.rulebook.book import rulebook_part
from pigtickler.aids.season.pack import season_rules
from pigtickler.aids.season.programme import programme
from pigtickler.app.answers.printouts import printout_label
from pigtickler.app.delivery import PrintLine
from pigtickler.app.league.opening import OpenLeague
from pigtickler.app.league.print_list import PrintList
from pigtickler.app.match.kit import kit_parts
from pigtickler.app.printable import Printable, make_printable
from pigtickler.app.reading import Document, load
from pigtickler.app.rulebook import rules_in_force
from pigtickler.app.yaml_files.folder import Folder
from pigtickler.core.bundled import built_in_scenarios
from pigtickler.core.printing import PrintSetup
from pigtickler.core.problems import ProblemError, Report
from pigtickler.game.odds import percent, row_chances
from pigtickler.game.scenario import Scenario
from pigtickler.game.team_checks import WAIVABLE
from pigtickler.game.teams import Team
from pigtickler.league.season import Season
from pigtickler.press.pdf import Page, write_pdf
from pigtickler.press.raster import jpeg, page_images
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import keyword

PAGE_PIXELS, THUMBNAIL_PIXELS = 4.2, 0.9  # to the millimetre

_FILES_KEPT = 4
_A_STEP = "step-"  # such a section is shown only while its box is being typed in
_MOST_THUMBNAILS = 12  # of one section


class PreviewPage(NamedTuple):
    section: str
    number: int
    label: str
    has_a_thumbnail: bool


class OpenFile:
    """A file, with all its problems. With errors, its `printable` is only good for showing what could be read."""

    def __init__(self, path: Path, loader: Loader) -> None:
        document = load(path, loader, {})
        sheet = document and document.league and document.league.results
        # With a mistake in its own keys, a league's fixtures are not those that were meant.
        self.has_sound_keys = all(
            each.code in WAIVABLE or (sheet and each.file == str(sheet.path)) for each in loader.report.errors
        )
        self.printable = document and make_printable(document, loader)
        self.loader, self.problems, self.failed = loader, loader.problems, loader.report.failed
        self._path = path
        self._sections: dict[str, list[Printout]] = {}

    @cached_property
    def sample(self) -> "OpenFile":
        """A plain game night beside it, which shows what a club's file does."""
        path = self._path.with_name(".sample.yaml")
        return OpenFile(path, Loader({path: b"{kind: match, teams: [Red Lancers, Blue Hussars]}"}, self.loader.within))

    @property
    def document(self) -> Document | None:
        return self.printable and self.printable.document

    @property
    def league(self) -> OpenLeague | None:
        return self.document and self.document.league

    @cached_property
    def to_print(self) -> list[PrintLine]:
        """What a build of this league would list."""
        if self.failed or not (self.printable and self.league):
            return []
        try:
            return PrintList(self.printable, self.league).not_built()
        except ProblemError:  # which printing will explain
            return []

    def sections(self, view: str) -> list[Printout]:
        """`view` is kit, deck, rules, sample, or team or scenario with its place in the file, as team-2."""
        if view == "sample":
            return [*self.sample.sections("kit"), *self.sample.sections("steps")]
        if view not in self._sections and self.printable:
            parts = _sections(self.printable, *view.partition("-")[::2])
            self._sections[view] = [part._replace(pages=cache(part.pages)) for part in parts if part.used]
        return self._sections.get(view, [])

    def pages(self, view: str) -> list[PreviewPage]:
        counts = {part.name: len(part.pages()) for part in self.sections(view) if not part.name.startswith(_A_STEP)}
        return [
            PreviewPage(
                name, number, printout_label(name) + (f" {number + 1}" if count > 1 else ""), number < _MOST_THUMBNAILS
            )
            for name, count in counts.items()
            for number in range(count)
        ]

    def picture(self, view: str, section: str, number: int, pixels_per_mm: float) -> bytes | None:
        """Shows the first section, if the one asked for has gone."""
        sections = self.sections(view)
        if not (self.printable and sections):
            return None
        pages = next((part for part in sections if part.name == section), sections[0]).pages()
        return _picture(pages[min(max(number, 0), len(pages) - 1)], pixels_per_mm, self.printable.house)

    def scenario(self, place: int = 0) -> Scenario | None:
        return self.printable.document.scenario(place) if self.printable else None

    def odds(self, place: int, table_name: str, roll: str) -> str:
        """The odds of the row that begins with this roll, in a scenario's table."""
        scenario, low = self.scenario(place), re.match(r"\d{1,9}", roll.strip())
        for table in scenario.tables if scenario and low else ():
            for row, chance in zip(table.rows, row_chances(table), strict=True):
                if low and (keyword(table.id), row.low) == (keyword(table_name), int(low[0])):
                    return percent(chance)
        return ""

    @property
    def teams(self) -> Sequence[Team]:
        return self.printable.document.teams if self.printable else ()


class Previews:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._lock = threading.Lock()
        self._readings: OrderedDict[Path, tuple[OpenFile, OpenFile | None]] = OrderedDict()

    def current(self, path: Path) -> OpenFile:
        return self._both(path)[0]

    def last_good(self, path: Path) -> OpenFile | None:
        return self._both(path)[1]

    def _both(self, path: Path) -> tuple[OpenFile, OpenFile | None]:
        with self._lock:
            reading, good = self._readings.pop(path, (None, None))
            if reading is None or reading.loader.is_outdated():
                reading = OpenFile(path, self._folder.loader())
            self._readings[path] = reading, good if reading.failed else reading
            if len(self._readings) > _FILES_KEPT:
                self._readings.popitem(last=False)
            return self._readings[path]


@cache
def built_in_scenario_picture(name: str) -> bytes:
    [page, *_] = OpenFile(built_in_scenarios()[name], Loader()).sections("kit")[0].pages()
    return _picture(page, PAGE_PIXELS)


def theme_picture(path: Path, loader: Loader) -> bytes | None:
    """A picture of a theme's first sample card."""
    printable = OpenFile(path, loader).printable
    cards = printable.deck.shuffled.cards if printable and printable.deck else []
    return _picture(Page(cards[0].face), 3.6) if cards else None


def _picture(page: Page, pixels_per_mm: float, house: HouseStyle | None = None) -> bytes:
    # No line is rendered thinner than a pixel, so a small picture is made large and reduced, or it would be dark.
    times = int(PAGE_PIXELS / pixels_per_mm / 1.4) or 1
    saver, fonts = (house.saver, house.fonts.users_files) if house else (False, ())
    [image] = page_images(write_pdf([page], "Preview", saver=saver, fonts=fonts), pixels_per_mm * times)
    return jpeg(image.reduce(times))


def _card_of(cards: Callable[[], dict[str, list[Page]]], step: str) -> list[Page]:
    return cards()[step]


def _sections(printable: Printable, view: str, place: str) -> Sequence[Printout]:
    document, house, deck, box = printable
    index = int(place) if place.isdecimal() else 0
    if view == "deck":
        return [deck_part("cards", "", deck), *box]
    if view == "rules":
        rules = rules_in_force(document)
        return [rulebook_part(house, rules._replace(deck=document.deck))] if rules else []
    if view == "steps" and (game := document.scenario()):
        cards = cache(partial(cards_of_steps, house, game))
        return [
            Printout(_A_STEP + step, "", partial(_card_of, cards, step))
            for step in ("placing", *A_LANCERS_STEPS, "wounds")
        ]
    if view == "team":
        teams = document.teams[index : index + 1]
        own = compose_deck(
            house, document.deck._replace(copies=1, extra_cards=(), fill=0), DeckContents(teams), Report()
        )
        return [each for team in teams for each in reversed(kit.team_parts(house, team, own, PrintSetup())[0].sections)]
    if view == "scenario":
        scenario = document.scenario(index)
        return kit.scenario_parts(house, scenario, None, PrintSetup())[0].sections if scenario else []
    if document.league:
        assert isinstance(document.subject, Season)
        return programme(house, document.subject, season_rules(document.subject).example).sections
    return kit_parts(printable)[0].sections
