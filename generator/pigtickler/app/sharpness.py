"""Warns of a picture that has too few pixels for the size at which it is printed."""

from collections.abc import Sequence

from pigtickler.core.codes import Code
from pigtickler.core.problems import Report
from pigtickler.core.units import INCH
from pigtickler.press.sketch import Sketch, stack


def warn_of_coarse_pictures(sketches: Sequence[Sketch], least_dpi: int, report: Report) -> None:
    """Warns once for each picture, however many sheets have it."""
    for picture, width in stack([each for each in sketches if each.picture_widths]).picture_widths.items():
        dpi, place = picture.width / width * INCH, picture.failure.place
        if dpi < least_dpi and not picture.is_drawing and not report.has(Code.LOW_RESOLUTION, place):
            message = (
                f"This picture has {picture.width} × {picture.height} pixels, and will look blurred: "
                f"printed {width:.0f} mm wide, it is {int(dpi)} dpi."
            )
            fix = f"use one that is at least {int(width / INCH * least_dpi) + 1} pixels wide."
            report.warn(Code.LOW_RESOLUTION, place, message, fix)
