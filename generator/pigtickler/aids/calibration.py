"""A two-sided sheet from which to read a printer's scale, and the offset for its backs."""

from pigtickler.aids.components.blocks import passage_section, write_in
from pigtickler.aids.components.house_style import ACCENT, FAINT, INK, HouseStyle
from pigtickler.aids.components.sheet import Sheet
from pigtickler.core.printing import Flip
from pigtickler.core.units import INCH, Length
from pigtickler.core.words import dotted
from pigtickler.press.flow import column
from pigtickler.press.imposition import CardSlot, behind
from pigtickler.press.layout import Frame, Line, Row
from pigtickler.press.measures import Space
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align, Sketch, oval, polyline
from pigtickler.wording.rules import Passage

_STEPS = [half / 2 for half in range(-10, 11)]  # millimetres of offset that can be read
_RUNG = 5.6  # the length of each step's bar
_LENGTH = _RUNG * len(_STEPS)
_RULER = 150
_RULER_FROM_FOOT, _ANSWER_FROM_FOOT = 62, 55
_BLANK = 22


def calibration(house: HouseStyle, flip: Flip) -> list[Page]:
    """Each step's bar is drawn as far from its line as its number says, so the one that meets the line is the cure."""
    paper = house.paper.size
    front, reverse = _front(house, flip), _back(house, flip)
    # Between the two sets of instructions whichever way the sheet is flipped, and off centre to show a wrong flip.
    upright = CardSlot(paper.width / 2 - 72, (paper.height - _LENGTH) / 2, 0, _LENGTH)
    level = CardSlot(paper.width / 2 - 38, paper.height / 2, _LENGTH, 0)
    spot = CardSlot(paper.width / 2 + 45, paper.height / 2 - 42, 0, 0)
    for line in (upright, level):
        front.line((line.x, line.y), (line.x + line.width, line.y + line.height), INK, 0.3)
    front.draw(oval(*spot.middle, 3), INK).put(
        _ruler(house), paper.width / 2, paper.height - _RULER_FROM_FOOT, Align.CENTRE
    )
    reverse.centre(_x_scale(house), *behind(upright, paper, flip).middle)
    reverse.centre(_y_scale(house), *behind(level, paper, flip).middle)
    reverse.draw(oval(*behind(spot, paper, flip).middle, 10), stroke=INK, weight=0.4)
    style = house.serif(14)
    blanks = [write_in(house, axis, _BLANK) for axis in "xy"]
    answer = Row([Line("offset: [", style), blanks[0], Line(",", style), blanks[1], Line("]", style)], gap=Space.NORMAL)
    reverse.put(Frame(answer, across=Align.CENTRE).sketch(paper.width), 0, paper.height - _ANSWER_FROM_FOOT)
    return [Page(front, house._("Front")), Page(reverse, house._("Back"))]


def _front(house: HouseStyle, flip: Flip) -> Sketch:
    _ = house._
    if flip is Flip.LONG:
        first = _("Print both pages on one sheet of plain paper, at 100%%, flipped on the <b>long edge</b>.")
    else:
        first = _("Print both pages on one sheet of plain paper, at 100%%, flipped on the <b>short edge</b>.")
    steps = (
        first,
        _("Measure the ruler below. If it is not true to size, turn off “fit to page” and print again."),
        _("Turn the sheet over, and hold it up to a light."),
    )
    return _page(house, _("Front"), flip, steps)


def _back(house: HouseStyle, flip: Flip) -> Sketch:
    _ = house._
    steps = (
        _(
            "Hold this side towards you, this way up, against a light. The front’s dot should show inside the ring; "
            "if not, the printer flips on the other edge."
        ),
        _("A line shows through each ladder. Find the bar that lies on it, and read its number."),
        _("Put the two numbers under <b>deck</b> in your file, as they are, signs and all."),
    )
    return _page(house, _("Back"), flip, steps)


def _page(house: HouseStyle, side: str, flip: Flip, steps: tuple[str, ...]) -> Sketch:
    _ = house._
    edge = _("flip on the long edge") if flip is Flip.LONG else _("flip on the short edge")
    sheet = Sheet(house, dotted(side, edge), _("Printer Calibration"), "pigtickler calibrate")
    words = passage_section(house, Passage(_("What to do"), "", steps, numbered=True), sheet.width, 10)
    return sheet.framed([column(words, sheet.width)], "")[0].sketch


def _x_scale(house: HouseStyle) -> Sketch:
    scale = Sketch(0, _LENGTH).put(house.serif(16, ACCENT).line("x"), 0, -1, Align.CENTRE, 1)
    for index, step in enumerate(_STEPS):
        top = _LENGTH - (index + 1) * _RUNG
        scale.line((step, top + 0.3), (step, top + _RUNG - 0.3), INK, 0.3)
        scale.line((step + 0.8, top + _RUNG / 2), (8, top + _RUNG / 2), FAINT, 0.15)
        scale.put(_number(house, step), 14, top + _RUNG / 2, Align.RIGHT, 0.5)
    return scale


def _y_scale(house: HouseStyle) -> Sketch:
    scale = Sketch(_LENGTH, 0).put(house.serif(16, ACCENT).line("y"), _LENGTH / 2, -9, Align.CENTRE, 1)
    for index, step in enumerate(_STEPS):
        left = index * _RUNG
        scale.line((left + 0.3, -step), (left + _RUNG - 0.3, -step), INK, 0.3)
        middle, level = left + _RUNG / 2, 9 if step % 1 else 12.5
        scale.line((middle, 0.8 - step), (middle, level - 1.8), FAINT, 0.15).centre(_number(house, step), middle, level)
    return scale


def _number(house: HouseStyle, step: float) -> Sketch:
    return (house.sans(8) if step % 1 else house.bold(9)).line(f"{step:g}".replace("-", "−"))


def _tick(mm: int) -> float:
    return 5 if mm % 10 == 0 else 3.5 if mm % 5 == 0 else 2


def _ruler(house: HouseStyle) -> Sketch:
    ruler = Sketch(_RULER, 14).rule(0, INK, 0.3)
    ticks = (polyline([(mm, 0), (mm, _tick(mm))]) for mm in range(_RULER + 1))
    ruler.draw(" ".join(ticks), stroke=INK, weight=0.15)
    for mm in range(0, _RULER + 1, 10):
        ruler.put(house.sans(8).line(str(mm)), mm, 5.5, Align.CENTRE)
    for inches in range(int(_RULER / INCH) + 1):
        ruler.line((inches * INCH, 0), (inches * INCH, -4), INK, 0.15)
        ruler.put(
            house.sans(8).line(house.language.length(Length.of(inches, "in"))), inches * INCH, -4.3, Align.CENTRE, 1
        )
    return ruler.put(house.italic(9).line(house._("millimetres")), _RULER / 2, 10, Align.CENTRE)
