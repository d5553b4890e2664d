"""Prints the sheet that measures a printer."""

from pathlib import Path

from pigtickler.aids.calibration import calibration
from pigtickler.aids.printouts import Printout
from pigtickler.app.delivery import Delivered, delivering, no_progress
from pigtickler.app.printable import house_style
from pigtickler.core.club import Club
from pigtickler.core.printing import DeckSetup, Flip, Paper
from pigtickler.formats.club import club_for
from pigtickler.formats.printing import Options, print_options
from pigtickler.storage.loader import Loader


def build_calibration(folder: Path, paper: Paper, flip: Flip, options: Options, loader: Loader) -> Delivered:
    club = club_for(loader.within or Path(), loader)
    setup = print_options(options, loader).over(club.print).setup(DeckSetup(), loader, Club())
    house = house_style(setup._replace(paper=paper, saver=False), loader)
    loader.require_no_errors()
    stock = f"one sheet of {{paper}} paper, double-sided, flipped on the {flip} edge"
    with delivering(folder, loader, 1, no_progress) as delivery:
        delivery.add_pdf(
            Printout("calibration", house._("Printer calibration"), lambda: calibration(house, flip), stock, flip=flip),
            house,
        )
    return delivery.delivered
