"""Prints scenarios as a book."""

from collections.abc import Sequence
from pathlib import Path

from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.aids.match.scenario_book import Chapter, scenario_book
from pigtickler.aids.printouts import Printout
from pigtickler.app.delivery import Delivered, Progress, delivering, no_progress
from pigtickler.app.printable import house_style
from pigtickler.core import limits
from pigtickler.core.bundled import built_in_scenarios
from pigtickler.core.printing import DeckSetup
from pigtickler.core.problems import Place
from pigtickler.formats.club import club_for
from pigtickler.formats.printing import Options, print_options
from pigtickler.formats.scenario.file import SCENARIO, ScenarioFile
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import Scalar
from pigtickler.wording.translated import translated


def build_book(
    names: Sequence[str], folder: Path, options: Options, loader: Loader, progress: Progress = no_progress
) -> Delivered:
    part, house = book_part(names, options, loader)
    with delivering(folder, loader, 1, progress) as delivery:
        delivery.add_pdf(part, house)
    return delivery.delivered


def book_part(names: Sequence[str], options: Options, loader: Loader) -> tuple[Printout, HouseStyle]:
    """`names` are of built-ins or of files; none means every built-in. The first `print` keys among them hold."""
    limits.enforce(len(names), limits.SCENARIOS, "scenarios", Place.option("name"))
    scenarios, printing, club = [], None, club_for(loader.within or Path(), loader)
    for name in names or built_in_scenarios():
        with loader.report.catching():
            shape = SCENARIO.read(Scalar(name, Place.option("name")), loader)
            scenarios.append(club.applied_to(shape.on_its_own(loader)))
            printing = printing or (shape.print if isinstance(shape, ScenarioFile) else None)
    setup = print_options(options, loader).over(printing).over(club.print).setup(DeckSetup(), loader, club.club)
    house = house_style(setup, loader)
    loader.require_no_errors()
    title, chapters = house._("The Scenario Book"), [Chapter(translated(house.language, each)) for each in scenarios]
    return Printout("book", title, lambda: scenario_book(house, title, chapters)), house
