"""Fold-up paper figures, so that a match needs no miniatures."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from pigtickler.aids.components.art import drawing, emblem
from pigtickler.aids.components.blocks import label, section
from pigtickler.aids.components.house_style import ACCENT, FAINT, GREY, HouseStyle
from pigtickler.aids.components.patterns import pattern
from pigtickler.aids.components.riders import Rider, riders
from pigtickler.aids.components.sheet import Sheet
from pigtickler.core.language import N_
from pigtickler.core.units import Size
from pigtickler.game.teams import Lancer, Team
from pigtickler.press.flow import Block, continued
from pigtickler.press.layout import Column, Frame, Layers, Layout, Padding, Row, Spacer
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.sketch import Align, Sketch, box

STOKERS = {"shovel": N_("Shovel"), "coal": N_("Coal")}  # by what each carries

_A_ROW = 11  # two rows hold a regulation match, with both stokers
_PANEL, _FOOT = 26, 7
_TRIM = 1.8


def lancer_figures(sheet: Sheet, team: Team, lancers: Iterable[Lancer]) -> list[Sketch]:
    looks = riders(team)
    return [
        _strip(partial(_lancer, sheet.house, team, lancer, looks[lancer.number]), sheet.width / _A_ROW)
        for lancer in lancers
    ]


def field_figures(sheet: Sheet, two_stokers: bool) -> list[Sketch]:
    """The pig, who takes two places, the stokers and the referee."""
    stokers = {f"stoker-{tool}": name for tool, name in (STOKERS if two_stokers else {"shovel": N_("Stoker")}).items()}
    width = sheet.width / _A_ROW
    others = [
        _strip(partial(_other, sheet.house, *each), width) for each in (stokers | {"referee": N_("Referee")}).items()
    ]
    return [_strip(partial(_other, sheet.house, "pig", N_("The pig")), 2 * width), *others]


def figure_section(sheet: Sheet, figures: Sequence[Sketch]) -> list[Block]:
    rows = [Block(Row(row).sketch(sheet.width), Space.SMALL, give=Space.TIGHT) for row in packed(figures, sheet.width)]
    aside = sheet.house._("cut out a strip, fold it at the top and glue it, then fold the feet out on to a coin")
    return continued(
        section(label(sheet.house, sheet.house._("Paper figures"), sheet.width, aside=aside), rows, gap=Space.MEDIUM)
    )


def packed(pieces: Iterable[Sketch], width: float) -> Iterator[list[Sketch]]:
    """Puts pieces in rows, edge to edge, so that one cut serves two."""
    row: list[Sketch] = []
    for piece in pieces:
        if sum(each.width for each in [*row, piece]) > width + 0.01:
            yield row
            row = []
        row.append(piece)
    if row:
        yield row


def _strip(half: Callable[[float, bool], Layout], width: float) -> Sketch:
    """Front and back meet at the top fold, and the back is mirrored so that both face the same way."""
    height = _PANEL + _FOOT
    back, front = (half(width, mirrored).sketch(width) for mirrored in (True, False))
    strip = Sketch(width, 2 * height).centre(back, width / 2, height / 2, turn=180).put(front, 0, height)
    for fold in (_FOOT, height, height + _PANEL):
        strip.line((0, fold), (width, fold), GREY, 0.15, dashed=True)
    return strip.draw(box(0, 0, width, strip.height), stroke=FAINT, weight=0.2)


def _lancer(house: HouseStyle, team: Team, lancer: Lancer, rider: Rider, width: float, mirrored: bool) -> Layout:
    colours = house.colours(team.livery.colour)
    number = house.numeral(TypeSize.HEADING, colours.text).shrunk(str(lancer.number), width / 2)
    marks = Frame(
        Row([number, Spacer(), emblem(team.livery, 4, colours.text)]), padding=Padding.even(Space.SMALL, Space.TIGHT)
    )
    figure = rider.whole(Size(width - Space.TIGHT, 18), colours.fill, mirrored)
    standing = Frame(figure, height=_PANEL - _TRIM - Space.HAIR, across=Align.CENTRE, down=Align.BOTTOM)
    trim = Frame(pattern(team.livery.pattern, width, _TRIM, colours.text), height=_TRIM + Space.HAIR, down=Align.TOP)
    return Column([Layers([marks, standing]), trim, _foot(house, lancer.name, width)])


def _other(house: HouseStyle, art_name: str, name: str, width: float, mirrored: bool) -> Layout:
    figure = drawing(art_name, Size(width - Space.NORMAL, _PANEL - Space.LARGE), ACCENT, mirrored)
    standing = Frame(figure, height=_PANEL, padding=Padding(bottom=Space.TIGHT), across=Align.CENTRE, down=Align.BOTTOM)
    return Column([standing, _foot(house, house.language.text(name), width)])


def _foot(house: HouseStyle, name: str, width: float) -> Layout:
    """The number identifies him, so a name too long for the foot is left off rather than cut short."""
    words = house.bold(TypeSize.CAPTION).fit(name, width - Space.SMALL, _FOOT - Space.HAIR, Align.CENTRE)
    return Frame(words if words.height <= _FOOT - Space.HAIR else None, height=_FOOT, across=Align.CENTRE)
