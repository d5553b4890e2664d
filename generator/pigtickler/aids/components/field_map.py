"""The field to scale, with its terrain, the pig, and the zones where the teams set up."""

import math
from collections.abc import Sequence
from functools import partial

from pigtickler.aids.components import map_zones
from pigtickler.aids.components.art import art
from pigtickler.aids.components.caching import cached_drawing
from pigtickler.aids.components.house_style import FAINT, GREY, INK, HouseStyle
from pigtickler.aids.components.map_ground import grid_step, ground
from pigtickler.aids.components.terrain_art import lying_flat, name_plate, outline_of
from pigtickler.core.caching import ByIdentity
from pigtickler.core.colour import WHITE, Colour
from pigtickler.core.units import Size
from pigtickler.game.field import Deployment, Field
from pigtickler.game.footprint import Footprint
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Team
from pigtickler.game.terrain import Terrain
from pigtickler.press.layout import Column, Text, badged
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.sketch import Align, Figure, Point, Sketch, beside, oval, polygon, seen_through
from pigtickler.wording.field import landmarks
from pigtickler.wording.terms import field_size

_MOST_LETTERS = 100
_LETTER = 4.2  # mm across
_LARGEST_PIG, _SMALLEST_PIG = 15, 5
_SMALLEST_PICTURE = 2


def field_map(house: HouseStyle, scenario: Scenario, room: Size, teams: Sequence[Team] = ()) -> Sketch:
    """`teams` are those that have the scenario's sides, if they are known."""
    colours = tuple(house.colours(team.livery.colour).text for team in teams) or tuple(map_zones.SIDE_COLOURS)
    return _map(house, ByIdentity(scenario), room, colours)


@cached_drawing
def _map(house: HouseStyle, game: ByIdentity[Scenario], room: Size, colours: tuple[Colour, ...]) -> Sketch:
    scenario, field, width = game.value, game.value.field, room.width
    below, above = (text and text.sketch(width) for text in _zone_labels(house, scenario, colours))
    legend = house._(
        "%(field)s. Each square is %(step)s. The figures are not to scale.",
        field=field_size(house.language, field, as_caption=True),
        step=house.language.length(grid_step(field)),
    )
    caption = Text(legend, house.italic(7.5, GREY), align=Align.CENTRE).sketch(width)
    words = sum(each.height + Space.TIGHT for each in (above, below, caption) if each)
    rim = map_zones.ARROW if scenario.has_reinforcements else map_zones.DEPTH * 1.16
    scale = min((width - 2 * rim) / field.width, (room.height - words - 2 * map_zones.DEPTH) / field.height)
    plan = Sketch(width, field.height * scale + 2 * map_zones.DEPTH)
    plan.centre(_plan(house, scenario, scale, colours), width / 2, plan.height / 2)
    return Column([above, plan, below, caption], gap=Space.TIGHT).sketch(width)


def letter_badge(house: HouseStyle, letter: str) -> Sketch:
    middle = _LETTER / 2
    disc = Sketch(_LETTER, _LETTER).add(Figure(oval(middle, middle, middle), INK, WHITE, 0.3, always_solid=True))
    return badged(disc, house.bold(TypeSize.FINE if letter[1:] else TypeSize.CAPTION, WHITE).line(letter))


def _zone_labels(house: HouseStyle, scenario: Scenario, colours: Sequence[Colour]) -> tuple[Text | None, Text | None]:
    """The first side's, and the second's."""
    _, deployment = house._, scenario.deployment

    def label(words: str, side: int) -> Text:
        leaning = (Align.LEFT, Align.RIGHT)[side] if deployment is Deployment.CORNERS and not scenario.solo else None
        return Text(words, house.bold(TypeSize.NOTE, colours[side]), align=Align.CENTRE if leaning is None else leaning)

    if deployment is Deployment.RING:
        return None, None if scenario.solo else label(_("Both teams set up all round"), 0)
    is_surrounded = deployment is Deployment.SURROUNDED
    if scenario.solo:
        return label(_("Set up on the ring") if is_surrounded else _("Set up in the hatched zones"), 0), None
    first, second = [side.name for side in scenario.sides] or [_("One team"), _("The other team")]
    if is_surrounded:
        inside = _("%(side)s: set up on the ring round the pig", side=first)
        return label(inside, 0), label(_("%(side)s: set up all round the outside", side=second), 1)
    return label(_("%(side)s: set up here", side=first), 0), label(_("%(side)s: set up here", side=second), 1)


def _plan(house: HouseStyle, scenario: Scenario, scale: float, colours: Sequence[Colour]) -> Sketch:
    plan, field = bare_plan(house, scenario, scale, colours), scenario.field
    plan.centre(_pig_and_stokers(scenario, _pig_size(scenario, scale)), field.pig[0] * scale, -field.pig[1] * scale)
    _add_letters(house, plan, field, scale)
    return plan


def bare_plan(house: HouseStyle, scenario: Scenario, scale: float, colours: Sequence[Colour]) -> Sketch:
    """The map about the origin, with no figures or letters."""
    field = scenario.field
    corners = [(x * scale, y * scale) for x, y in field.corners()]
    outline = polygon(corners) if corners else oval(0, 0, field.size / 2 * scale)
    plan = Sketch(0, 0).put(ground(field, scale, outline, house.saver))
    across, up = (length / 2 * scale + 2 * map_zones.DEPTH for length in (field.width, field.height))
    for zone in map_zones.zones(scenario, scale, colours):
        plan.put(map_zones.shaded(zone, across, up))
    for piece in sorted(field.terrain, key=lambda each: each.layer):
        picture = _piece(house, piece, scale)
        plan.put(seen_through(outline, picture) if piece.may_reach_the_edge else picture)
    plan.draw(outline, stroke=INK, weight=0.7)
    for index, side in enumerate(scenario.sides):
        if side.reinforcements:
            plan.add(map_zones.entry_arrow(field, scale, index, colours[index]))
    return plan


def _piece(house: HouseStyle, piece: Terrain, scale: float) -> Sketch:
    """In its place about the origin."""
    sketch, x, y = Sketch(0, 0), piece.x * scale, -piece.y * scale
    if 2 * piece.footprint.reach * scale < _SMALLEST_PICTURE:
        return sketch.draw(outline_of(piece.footprint, scale), FAINT, INK)
    picture, turn = lying_flat(piece, scale)
    sketch.centre(picture, x, y, turn)
    if piece.is_hatched and (plate := name_plate(house, piece.name, Size(picture.width, picture.height))):
        sketch.centre(plate, x, y, (turn + 90) % 180 - 90 if piece.depth else 0)
    return sketch


def _pig_size(scenario: Scenario, scale: float) -> int:
    """The figures are far larger than life, so they shrink rather than hide what is near."""
    field = scenario.field
    near = [piece.footprint.gap_to_point(*field.pig) for piece in field.terrain if not piece.may_be_lain_on]
    near.append(field.margin(*field.pig) / 1.2)
    if scenario.deployment is Deployment.SURROUNDED:
        near.append(field.inner_ring)
    return int(max(min(min(near) * scale * 0.85, _LARGEST_PIG), _SMALLEST_PIG))


def _pig_and_stokers(scenario: Scenario, size: float) -> Sketch:
    figures = [art("stoker-shovel", size, size * 0.8), art("pig", size * 1.2, size)]
    if scenario.two_stokers:
        figures.append(art("stoker-coal", size, size * 0.8, mirrored=True))
    row = beside(figures, -size * 0.2, down=1)
    # Padded so that it is the pig, and not the group, that stands on the spot.
    return row if scenario.two_stokers else Sketch(row.width + figures[0].width - size * 0.2, row.height).put(row)


def _add_letters(house: HouseStyle, plan: Sketch, field: Field, scale: float) -> None:
    """Each goes on its piece's rim, wherever it is clear of the other letters and nearest to open ground."""
    taken: list[Point] = []
    lettered = [(each.letter, piece) for each in landmarks(field) for piece in each.pieces][:_MOST_LETTERS]
    pieces = [piece for _, piece in lettered]

    def openness(spot: Point, own: Terrain) -> float:
        x, y = spot[0] / scale, -spot[1] / scale
        others = (each.footprint.gap_to_point(x, y) for each in pieces if each is not own and not each.may_be_lain_on)
        return min(field.margin(x, y), math.dist((x, y), field.pig) / 3, _LETTER / scale, *others)

    for letter, piece in lettered:
        spots = [(x * scale, -y * scale) for x, y in _places_for_a_letter(piece, _LETTER / 4 / scale)]
        if free := [spot for spot in spots if all(math.dist(spot, other) > _LETTER * 1.2 for other in taken)]:
            taken.append(max(free, key=partial(openness, own=piece)))
            plan.centre(letter_badge(house, letter), *taken[-1])


def _places_for_a_letter(piece: Terrain, beyond: float) -> list[Point]:
    ground = piece.footprint.lengthways()
    if ground.depth:
        wider, along = ground._replace(depth=ground.depth + 3 * beyond), 0.4 if piece.may_reach_the_edge else 0.8
        return [wider.point(across, up) for up in (1, -1) for across in (-along, along)]
    wider, slant = Footprint(piece.x, piece.y, piece.size + 2 * beyond), math.sqrt(0.5)
    return [wider.point(across, up) for up in (slant, -slant) for across in (-slant, slant)]
