"""The yardstick: ReportLab alone drawing N plain cards, with nothing to read, check or fit.

Usage: bare_cards.py N OUT.pdf
"""

import math
import sys

from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas


def card(pen: Canvas, number: int) -> None:
    """A frame, a band, a badge and five lines of text."""
    pen.roundRect(3 * mm, 3 * mm, 57 * mm, 82 * mm, 2 * mm)
    pen.setFillColorRGB(0.6, 0.1, 0.1)
    pen.rect(3 * mm, 74 * mm, 57 * mm, 11 * mm, stroke=0, fill=1)
    badge = pen.beginPath()
    badge.moveTo(38 * mm, 26 * mm)
    for sixth in range(1, 6):
        angle = sixth * math.tau / 6
        badge.lineTo((31.5 + 6.5 * math.cos(angle)) * mm, (26 + 6.5 * math.sin(angle)) * mm)
    pen.drawPath(badge, stroke=0, fill=1)
    lines = {77: "Red", 64: f"Rider {number}", 45: str(number), 13: "The lancer, then the pig,", 8: "then the stoker."}
    for height, words in lines.items():
        pen.setFillColorRGB(*[height > 74] * 3)
        pen.setFont("Plain", 40 if height == 45 else 10)
        pen.drawCentredString(31.5 * mm, height * mm, words)


def cut_marks(pen: Canvas) -> None:
    for cut in range(4):
        across, up = (10.5 + cut * 63) * mm, (16.5 + cut * 88) * mm
        pen.lines([(across, start * mm, across, (start + 3) * mm) for start in (6, 288)])
        pen.lines([(start * mm, up, (start + 3) * mm, up) for start in (6, 201)])


def deck(count: int, path: str) -> None:
    registerFont(TTFont("Plain", "Vera.ttf"))
    pen = Canvas(path, invariant=True)
    for index in range(count):
        pen.saveState()
        pen.translate((10.5 + index % 3 * 63) * mm, (192.5 - index // 3 % 3 * 88) * mm)
        card(pen, index + 1)
        pen.restoreState()
        if index % 9 == 8:
            cut_marks(pen)
            pen.showPage()
    pen.save()


if __name__ == "__main__":
    deck(int(sys.argv[1]), sys.argv[2])
