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
from pigtickler.press.sketch import Align, Sketch, box, stack
from pigtickler.press.text import FLOOR

STOKERS = {"shovel": N_("Shovel"), "coal": N_("Coal")}  # by what each carries

_A_ROW = 11  # two rows hold a regulation match, with both stokers
USUAL_HEIGHT, LEAST_HEIGHT = 26, 23  # of a figure as it stands
_FOOT = 7
_TRIM = 1.8
_ABOVE_AND_BELOW = 8  # a rider: for his number and his trim


def lancer_figures(sheet: Sheet, team: Team, lancers: Iterable[Lancer], height: float = USUAL_HEIGHT) -> list[Sketch]:
    house, looks, size = sheet.house, riders(team), Size(sheet.width / _A_ROW, height)
    return [_strip(house, partial(_lancer, house, team, each, looks[each.number]), each.name, size) for each in lancers]


def field_figures(sheet: Sheet, two_stokers: bool, height: float = USUAL_HEIGHT) -> list[Sketch]:
    """The pig, who takes two places, the stokers and the referee."""
    stokers = {f"stoker-{tool}": name for tool, name in (STOKERS if two_stokers else {"shovel": N_("Stoker")}).items()}
    return [
        _strip(
            sheet.house,
            partial(_other, art_name),
            sheet.house.language.text(name),
            Size(sheet.width / _A_ROW * (2 if art_name == "pig" else 1), height),
        )
        for art_name, name in {"pig": N_("The pig"), **stokers, "referee": N_("Referee")}.items()
    ]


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


def _strip(house: HouseStyle, figure: Callable[[Size, bool], Layout], name: str, size: Size) -> Sketch:
    """Front and back meet at the top fold, and the back is mirrored so that both face the same way."""
    width, feet = size.width, _feet(house, name, size.width - Space.SMALL)
    foot = max(_FOOT, feet[0].height + Space.HAIR)
    front, back = (
        Column([figure(size, mirrored), Frame(words, height=foot, across=Align.CENTRE)]).sketch(width)
        for mirrored, words in zip((False, True), feet, strict=True)
    )
    height = size.height + foot
    strip = Sketch(width, 2 * height).centre(back, width / 2, height / 2, turn=180).put(front, 0, height)
    for fold in (foot, height, height + size.height):
        strip.line((0, fold), (width, fold), GREY, 0.15, dashed=True)
    return strip.draw(box(0, 0, width, strip.height), stroke=FAINT, weight=0.2)


def _feet(house: HouseStyle, name: str, width: float) -> tuple[Sketch, Sketch]:
    """Each foot has the name. One that is too long for that begins on the front foot, and ends on the back one."""
    style = house.bold(TypeSize.CAPTION)
    whole = style.fit(name, width, _FOOT - Space.HAIR, Align.CENTRE)
    if whole.height <= _FOOT - Space.HAIR:
        return whole, whole
    lines = style.sized(FLOOR).lines(name, width, Align.CENTRE)
    half = (len(lines) + 1) // 2
    return stack(lines[:half]), stack(lines[half:])


def _lancer(house: HouseStyle, team: Team, lancer: Lancer, rider: Rider, size: Size, mirrored: bool) -> Layout:
    colours, (width, height) = house.colours(team.livery.colour), size
    number = house.numeral(TypeSize.HEADING, colours.text).shrunk(str(lancer.number), width / 2)
    marks = Frame(
        Row([number, Spacer(), emblem(team.livery, 4, colours.text)]), padding=Padding.even(Space.SMALL, Space.TIGHT)
    )
    figure = rider.whole(Size(width - Space.TIGHT, height - _ABOVE_AND_BELOW), colours.fill, mirrored)
    standing = Frame(figure, height=height - _TRIM - Space.HAIR, across=Align.CENTRE, down=Align.BOTTOM)
    trim = Frame(pattern(team.livery.pattern, width, _TRIM, colours.text), height=_TRIM + Space.HAIR, down=Align.TOP)
    return Column([Layers([marks, standing]), trim])


def _other(art_name: str, size: Size, mirrored: bool) -> Layout:
    figure = drawing(art_name, Size(size.width - Space.NORMAL, size.height - Space.LARGE), ACCENT, mirrored)
    padding = Padding(bottom=Space.TIGHT)
    return Frame(figure, height=size.height, padding=padding, across=Align.CENTRE, down=Align.BOTTOM)
