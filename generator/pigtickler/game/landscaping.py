"""Places a dealt scenario's terrain so that neither end of the field is the better."""

from collections.abc import Iterator, Sequence
from typing import Any

from pigtickler.game.chance import Chance
from pigtickler.game.field import Deployment, Field, Outline
from pigtickler.game.footprint import Footprint
from pigtickler.game.terrain import TERRAIN_KINDS

Keys = dict[str, Any]  # as in a scenario's file

_LARGEST_PAIRED = 7
_CLEAR_OF_PIG = 9
_CLEAR_OF_EDGE = 3.25  # no whole number, so that rounding on another machine cannot tip a choice
_CLEAR_OF_TERRAIN = 5  # room to ride between
_TRIES = 400


def landscaped(outline: Keys, pieces: Sequence[Keys], deployment: Deployment, chance: Chance) -> Keys:
    """A small piece has a twin opposite. A large one stands alone, as far from one team as from the other."""
    size, *depth = map(int, str(outline["size"]).split("x"))
    field = Field(Outline(outline["shape"]), size, depth=depth[0] if depth else None)
    clear = field.inner_ring + 3 if deployment is Deployment.SURROUNDED else _CLEAR_OF_PIG
    placed: list[Footprint] = []
    written = []
    for keys in pieces:
        _, across, deep, _ = TERRAIN_KINDS[keys["kind"]]
        across = keys.get("size", across)
        is_alone = keys.get("alone", across > _LARGEST_PAIRED)
        for x, y in _spots(field, deployment if is_alone else Deployment.RING, chance):
            turn = 90 if deep and abs(x) > abs(y) else 0  # an oblong lies broadside to the pig
            group = [Footprint(way * x, way * y, across, deep, turn) for way in ((1,) if is_alone else (1, -1))]
            if all(_has_room(piece, field, clear, placed) for piece in group):
                placed += group
                rest: Keys = {name: keys[name] for name in ("name", "size", "changes", "effect") if name in keys}
                rest |= {"turn": turn} if turn else {}
                written += [{"kind": keys["kind"], "x": piece.x, "y": piece.y, **rest} for piece in group]
                break
    return {**outline, "terrain": written}


def _spots(field: Field, deployment: Deployment, chance: Chance) -> Iterator[tuple[int, int]]:
    across, up = int(field.size) // 2, int(field.height) // 2
    slope = 0.58 if field.shape is Outline.HEXAGON else field.size / field.height
    for _ in range(_TRIES):
        x = chance.between(-across, across)
        if deployment is Deployment.OPPOSITE_EDGES:
            yield x, 0
        elif deployment is Deployment.CORNERS:
            yield x, -round(x * slope)
        else:
            yield x, chance.between(-up, up)


def _has_room(piece: Footprint, field: Field, clear_of_pig: float, others: Sequence[Footprint]) -> bool:
    return (
        piece.gap_to_point(0, 0) >= clear_of_pig
        and field.clearance(piece) >= _CLEAR_OF_EDGE
        and all(piece.gap(other) >= _CLEAR_OF_TERRAIN for other in others)
    )
