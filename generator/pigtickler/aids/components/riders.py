"""A rider, drawn in layers: his mount, his pose, his face and his team's headgear."""

from functools import lru_cache
from typing import NamedTuple

from pigtickler.aids.components.art import art, art_file
from pigtickler.aids.components.house_style import ACCENT
from pigtickler.core.colour import Colour
from pigtickler.core.units import Size
from pigtickler.game.liveries import HEADGEAR
from pigtickler.game.teams import Mount, Team
from pigtickler.press import svg
from pigtickler.press.sketch import Sketch, beside, mirror_image

POSES = ("charge", "salute", "thrust", "wobble")
FACES = ("moustache", "monocle", "youth", "whiskers", "beard")

_HEAD = 61  # across the art, to the middle of a rider's face
_BUST_TOP, _BUST_HEIGHT, _BUST_WIDTH = -2, 58, 44


class Rider(NamedTuple):
    mount: Mount = Mount.UNICYCLE
    pose: str = POSES[0]
    face: str = FACES[0]
    headgear: str = HEADGEAR[0]

    def whole(self, room: Size, colour: Colour, mirrored: bool = False) -> Sketch:
        rider = _drawn(self, svg.view_box(art_file(f"rider/mount-{self.mount}")), room, colour)
        return mirror_image(rider) if mirrored else rider

    def bust(self, room: Size, colour: Colour) -> Sketch:
        """The rider from the waist up, or more of him where the room is narrow.

        What lies outside the room has to be cropped.
        """
        height = max(_BUST_HEIGHT, _BUST_WIDTH * room.height / room.width)
        width = height * room.width / room.height
        return _drawn(self, (_HEAD - width / 2, _BUST_TOP, width, height), room, colour)


def riders(team: Team) -> dict[int, Rider]:
    """How each lancer looks, by his number. It is twenty lancers before two of a team look alike."""
    numbers = sorted(lancer.number for lancer in team.lancers)
    turns = {number: turn for turn, number in enumerate(numbers, max(min(numbers, default=1), 1) - 1)}
    headgear = team.livery.headgear
    first_face = HEADGEAR.index(headgear) * 2
    return {
        lancer.number: Rider(
            lancer.mount,
            POSES[turns[lancer.number] % len(POSES)],
            FACES[(turns[lancer.number] + first_face) % len(FACES)],
            headgear,
        )
        for lancer in team.lancers
    }


@lru_cache(maxsize=256)
def _drawn(rider: Rider, view: svg.ViewBox, room: Size, colour: Colour) -> Sketch:
    files = (art_file(f"rider/{layer}-{name}") for layer, name in rider._asdict().items())
    layers = [svg.layer(file, view, room, colour) for file in files]
    sketch = Sketch(layers[0].width, layers[0].height)
    for layer in layers:
        sketch.put(layer)
    return sketch.shared()


def chase(height: float) -> Sketch:
    """The lancer after the pig: the ornament for pages that belong to no team."""
    return beside([Rider().whole(Size(2 * height, height), ACCENT), art("pig", 2 * height, height * 0.86)], 2.5, down=1)
