"""Generates plain, legal scenarios from a seed.

Leagues keep their seed, so the order of every draw here is part of the interface: see the pinned test.
"""

from collections.abc import Iterator
from itertools import count

from pigtickler.core.language import N_
from pigtickler.game.chance import Chance
from pigtickler.game.field import Field, Outline
from pigtickler.game.scenario import Activation, Scenario
from pigtickler.game.terrain import Terrain
from pigtickler.game.victory import Victory

_AMOUNTS = {"rumps": range(5, 16), "turns": range(5, 16), "minutes": range(30, 95, 5)}
_PIECES = (
    N_("Haystack"), N_("Duck Pond"), N_("Hedge"), N_("Pump"), N_("Hay Cart"), N_("Oak"), N_("Tea Tent"), N_("Midden"),
    N_("Bandstand"), N_("Barrels"),
)  # fmt: skip
_CLEAR_OF_CENTRE = 10
_CLEAR_OF_EDGE = 6
_CLEAR_OF_TERRAIN = 3


def unnamed_scenarios(seed: int, terrain: bool) -> Iterator[Scenario]:
    """No two with the same rules. Asking for more, or for terrain, leaves the rules as they are."""
    chance, ground = Chance(seed, "rules"), Chance(seed, "terrain")
    seen: set[str] = set()
    while True:
        options = _options(chance)
        # On a repeat only the way to win is dealt again, which keeps the options even.
        tries = (options._replace(victory=_victory(chance)) for _ in range(30))
        if scenario := next((each for each in tries if repr(each) not in seen), None):
            seen.add(repr(scenario))
            field = Field(
                chance.deal("shape", (Outline.SQUARE, Outline.CIRCLE, Outline.HEXAGON)),
                chance.deal("size", (60, 75, 90)),
            )
            yield scenario._replace(field=_furnished(field, ground) if terrain else field)


def _options(chance: Chance) -> Scenario:
    def toss(option: str) -> bool:
        return chance.deal(option, (False, True))

    damage = toss("unicycle_damage")
    return Scenario(
        name="",
        regulation=True,
        activation=Activation.ALTERNATING if toss("alternating") else Activation.CARDS,
        unicycle_damage=damage,
        starting_damage=chance.deal("starting_damage", (0, 0, 1, 2)) if damage else 0,
        substitute_for_repairs=damage and toss("substitute_for_repairs"),
        wound_points=toss("wound_points"),
        star_players=toss("star_players"),
        two_stokers=toss("two_stokers"),
        forfeit=toss("forfeit"),
    )


def _victory(chance: Chance) -> Victory:
    measure = chance.deal("victory", tuple(_AMOUNTS))
    return Victory(**{measure: chance.deal(measure, _AMOUNTS[measure])})


def _furnished(field: Field, chance: Chance) -> Field:
    """Pieces in opposite pairs, so that the field is the same from both ends."""
    pieces: list[Terrain] = []
    half = int(field.size) // 2
    for _ in range(chance.deal("pairs", (1, 2, 3))):
        name, size = chance.deal("piece", _PIECES), chance.between(4, 8)
        spots = (Terrain(name, chance.between(-half, half), chance.between(-half, half), size) for _ in count())
        piece = next(spot for spot in spots if _is_clear(spot, field, pieces))
        pieces += [piece, piece._replace(x=-piece.x, y=-piece.y)]
    return field._replace(terrain=tuple(pieces))


def _is_clear(piece: Terrain, field: Field, others: list[Terrain]) -> bool:
    # Trigonometry is not the same on every machine, so the edge is taken as the inner circle.
    ground = piece.footprint
    return _CLEAR_OF_CENTRE <= ground.gap_to_point(0, 0) <= field.size / 2 - _CLEAR_OF_EDGE - piece.size and all(
        ground.gap(other.footprint) >= _CLEAR_OF_TERRAIN for other in others
    )
