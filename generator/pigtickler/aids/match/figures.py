"""Fold-up paper figures, so that a match needs no miniatures."""

from collections.abc import Callable, Iterable, Sequence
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
from pigtickler.press.flow import Block, continued, packed
from pigtickler.press.layout import Column, Frame, Layers, Layout, Padding, Row, Spacer
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.sketch import Align, Sketch, box

STOKERS = {"shovel": N_("Shovel"), "coal": N_("Coal")}  # by what each carries

_A_ROW = 11  # two rows hold a regulation match, with both stokers
USUAL_HEIGHT, LEAST_HEIGHT = 26, 23  # of a figure as it stands
_PLACES = (1, 1.5, 2)  # that one lancer may take in a row
_FOOT = 7
_TRIM = 1.8
_ABOVE_AND_BELOW = 8  # a rider: for his number and his trim


def lancer_figures(sheet: Sheet, team: Team, lancers: Iterable[Lancer], height: float = USUAL_HEIGHT) -> list[Sketch]:
    house, looks = sheet.house, riders(team)

    def figure(lancer: Lancer) -> Sketch:
        """A long name gets a wider strip, so that each foot has it whole and the row is still one straight cut."""
        widths = [sheet.width / _A_ROW * places for places in _PLACES]
        width = next((each for each in widths if _foot(house, lancer.name, each).height <= _FOOT), widths[-1])
        return _strip(
            house, partial(_lancer, house, team, lancer, looks[lancer.number]), lancer.name, Size(width, height)
        )

    return list(map(figure, lancers))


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


def _strip(house: HouseStyle, figure: Callable[[Size, bool], Layout], name: str, size: Size) -> Sketch:
    """Front and back meet at the top fold, and the back is mirrored so that both face the same way."""
    width, words = size.width, _foot(house, name, size.width)
    foot = max(_FOOT, words.height)
    front, back = (
        Column([figure(size, mirrored), Frame(words, height=foot, across=Align.CENTRE)]).sketch(width)
        for mirrored in (False, True)
    )
    height = size.height + foot
    strip = Sketch(width, 2 * height).centre(back, width / 2, height / 2, turn=180).put(front, 0, height)
    for fold in (foot, height, height + size.height):
        strip.line((0, fold), (width, fold), GREY, 0.15, dashed=True)
    return strip.draw(box(0, 0, width, strip.height), stroke=FAINT, weight=0.2)


def _foot(house: HouseStyle, name: str, width: float) -> Sketch:
    words = house.bold(TypeSize.CAPTION).fit(name, width - Space.SMALL, _FOOT - Space.HAIR, Align.CENTRE)
    return Sketch(words.width, words.height + Space.HAIR).put(words, 0, Space.HAIR / 2)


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
