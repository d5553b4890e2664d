"""Prints the sheet that measures a printer."""

from pathlib import Path

from pigtickler.aids.calibration import calibration
from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.aids.printouts import Printout
from pigtickler.app.delivery import Delivered, delivering, no_progress
from pigtickler.core.printing import Flip, Paper
from pigtickler.press.fonts import fonts_with
from pigtickler.storage.loader import Loader


def build_calibration(folder: Path, paper: Paper, flip: Flip) -> Delivered:
    house = HouseStyle(fonts_with(), paper, saver=False)
    stock = f"one sheet of {{paper}} paper, double-sided, flipped on the {flip} edge"
    with delivering(folder, Loader(), 1, no_progress) as delivery:
        delivery.add_pdf(
            Printout("calibration", house._("Printer calibration"), lambda: calibration(house, flip), stock, flip=flip),
            house,
        )
    return delivery.delivered
