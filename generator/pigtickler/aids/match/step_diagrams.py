"""A small picture of each step of a go, for the head of its table card."""

import math
from collections.abc import Sequence

from pigtickler.aids.components.art import Sign, art, icon
from pigtickler.aids.components.caching import cached_drawing
from pigtickler.aids.components.house_style import ACCENT, GREY, INK, HouseStyle
from pigtickler.aids.components.map_zones import SIDE_COLOURS
from pigtickler.aids.components.riders import Rider
from pigtickler.core.colour import WHITE, Colour
from pigtickler.core.units import Size
from pigtickler.game.scenario import Activation
from pigtickler.press.sketch import Figure, Point, Sketch, oval, polygon, polyline, rounded_box

SIZE = Size(56, 14)

_MIDDLE = SIZE.height / 2
_HEAD = 1.9  # mm, of an arrow
_CARD = Size(8, 11)


@cached_drawing
def step_diagram(house: HouseStyle, step: str, activation: Activation | None) -> Sketch:
    sketch = Sketch(*SIZE)
    match step, activation:
        case "next", Activation.CARDS:
            _in_a_row(sketch, [_pile(3), _card(house, "3"), _rider()])
        case "next", _:
            _in_a_row(sketch, [_rider(), _rider(SIDE_COLOURS[1]), _rider(ACCENT if activation else INK)])
        case "move", _:
            _arrow(sketch, [(14, 11.5), (29, 11.5), (42, 2.5)])
            sketch.centre(_rider(), 6.5, _MIDDLE).centre(_die(), 29, 11.3).centre(art("referee", 13), 51, _MIDDLE)
        case "attack", _:
            _arrow(sketch, [(36, _MIDDLE), (44, _MIDDLE)])
            sketch.centre(_rider(pose="thrust"), 9, _MIDDLE).centre(_pig(), 25, _MIDDLE + 1)
            sketch.centre(icon(Sign.RUMP, 9, ACCENT), 51, _MIDDLE)
        case "pig", _:
            for end in ((37, 1.5), (40, _MIDDLE), (37, 12.5)):
                _arrow(sketch, [(22, (3 * _MIDDLE + end[1]) / 4), end], dashed=True)
            sketch.centre(_pig(), 11, _MIDDLE).centre(_rider(SIDE_COLOURS[1], mirrored=True), 49, _MIDDLE)
        case "stoker", _:
            _arrow(sketch, [(33 + 2.4 * step, 2 + 0.4 * (step - 2.5) ** 2) for step in range(6)], dashed=True)
            sketch.centre(art("pig", 16, 12, mirrored=True), 8, _MIDDLE + 1).centre(art("stoker-coal", 14), 26, _MIDDLE)
            sketch.centre(_rider(SIDE_COLOURS[1], mirrored=True), 50, _MIDDLE)
        case "end", Activation.CARDS:
            _arrow(sketch, [(33, 9), (37, 13), (44, 13)])
            _arrow(sketch, [(13, _MIDDLE), (20, _MIDDLE)])
            sketch.centre(_card(house, None), 7, _MIDDLE).centre(_pile(3, WHITE), 27, _MIDDLE).centre(_pile(3), 49, 6)
        case "end", _:
            _in_a_row(sketch, [icon(Sign.ACTIVATED, 8), icon(Sign.TURN, 9), _rider()])
        case "wounds", _:
            _in_a_row(sketch, [icon(Sign.WOUND, 8, ACCENT), _die(7), _rider()])
        case "repairs", _:
            _in_a_row(sketch, [icon(Sign.DAMAGE, 9, ACCENT), icon(Sign.REPAIR, 8), _rider()])
        case _:
            _in_a_row(sketch, [_pig(), icon(Sign.RUMP, 11, ACCENT)])
    return sketch


def _in_a_row(sketch: Sketch, pictures: Sequence[Sketch]) -> None:
    """Spreads them across, with an arrow from each to the next."""
    pitch = SIZE.width / len(pictures)
    for index, picture in enumerate(pictures):
        sketch.centre(picture, (index + 0.5) * pitch, _MIDDLE)
        if index:
            _arrow(sketch, [(index * pitch - 2.6, _MIDDLE), (index * pitch + 2.6, _MIDDLE)])


def _arrow(sketch: Sketch, points: Sequence[Point], dashed: bool = False) -> None:
    (x0, y0), (x, y) = points[-2:]
    angle = math.atan2(y - y0, x - x0)
    barbs = [(x - _HEAD * math.cos(angle + turn), y - _HEAD * math.sin(angle + turn)) for turn in (0.45, -0.45)]
    shaft = [*points[:-1], (x - math.cos(angle), y - math.sin(angle))]
    sketch.add(Figure(polyline(shaft), stroke=GREY, weight=0.4, dashes=(0.9, 0.7) if dashed else None))
    sketch.add(Figure(polygon([(x, y), *barbs]), GREY, always_solid=True))


def _rider(colour: Colour = ACCENT, mirrored: bool = False, pose: str = Rider().pose) -> Sketch:
    return Rider(pose=pose).whole(Size(SIZE.height * 1.1, SIZE.height), colour, mirrored)


def _pig() -> Sketch:
    return art("pig", 16, 12)


def _die(side: float = 4.6) -> Sketch:
    die = Sketch(side, side).draw(rounded_box(side, side, side / 5), WHITE, INK, 0.3)
    pips = (oval(side * share, side * share, side / 11) for share in (0.27, 0.5, 0.73))
    return die.add(Figure(" ".join(pips), INK, always_solid=True))


def _card(house: HouseStyle, number: str | None) -> Sketch:
    """A lancer's card, or with no number the Joker."""
    face = house.numeral(15, ACCENT).line(number) if number else icon("joker", 6)
    return _pile(1, WHITE).centre(face, _CARD.width / 2, _CARD.height / 2)


def _pile(cards: int, colour: Colour = ACCENT) -> Sketch:
    card = Sketch(*_CARD).draw(rounded_box(*_CARD, 1), colour, INK if colour == WHITE else WHITE, 0.3)
    pile = Sketch(_CARD.width + 0.7 * (cards - 1), _CARD.height + 0.5 * (cards - 1))
    for index in reversed(range(cards)):
        pile.put(card, 0.7 * index, 0.5 * index)
    return pile
