"""The pictures in `templates/art`, and a team's emblem and pattern."""

from enum import StrEnum
from functools import cache
from pathlib import Path

from pigtickler.aids.components.house_style import INK, HouseStyle
from pigtickler.core.bundled import TEMPLATES
from pigtickler.core.colour import WHITE, Colour
from pigtickler.core.image_file import ImageFile
from pigtickler.core.units import Size
from pigtickler.game.teams import Livery, Team
from pigtickler.press import svg
from pigtickler.press.layout import Picture
from pigtickler.press.sketch import Figure, Sketch, rounded_box, whole_picture

_RIM = 0.08  # of a backing, round its picture


class Sign(StrEnum):
    """Each means one thing, on the tables, the scorecard, the dugouts and the counters alike."""

    RUMP = "cup"
    DAMAGE = "damage"
    REPAIR = "spanner"
    WOUND = "cross"
    OUT = "top-hat"
    TURN = "hourglass"
    ACTIVATED = "tick"


def drawing(name: str, size: Size, colour: Colour = INK, mirrored: bool = False) -> Picture:
    return Picture(art_file(name), size, colour=colour, mirrored=mirrored)


def art(name: str, width: float, height: float | None = None, colour: Colour = INK, mirrored: bool = False) -> Sketch:
    """A drawing that is already measured, in a square unless it has a height."""
    return drawing(name, Size(width, height or width), colour, mirrored).sketch(width)


def icon(name: str, size: float, colour: Colour = INK) -> Sketch:
    """A small sign that has to be told from others at a glance, and so stays solid with the ink saver."""
    return svg.drawing(art_file(name), Size(size, size), colour, always_solid=True)


@cache
def art_file(name: str) -> Path:
    return TEMPLATES / "art" / f"{name}.svg"


def emblem(livery: Livery, size: float, colour: Colour, ground: Colour = WHITE) -> Sketch:
    if isinstance(livery.emblem, str):
        return icon(livery.emblem, size, colour)
    return Sketch(size, size).centre(badge(livery.emblem, Size(size, size), ground, colour), size / 2, size / 2)


def badge(picture: ImageFile, room: Size, ground: Colour = WHITE, backing: Colour = INK) -> Sketch:
    """A user's picture, whole. One that would vanish on the ground, as a white one does on paper, gets a backing."""
    whole = whole_picture(picture, *room)
    if picture.shows_on(ground):
        return whole
    rim = min(whole.width, whole.height) * _RIM
    plate = Figure(rounded_box(whole.width, whole.height, 2 * rim), backing, always_solid=True)
    inside = whole_picture(picture, whole.width - 2 * rim, whole.height - 2 * rim)
    return Sketch(whole.width, whole.height).add(plate).centre(inside, whole.width / 2, whole.height / 2)


def team_emblem(house: HouseStyle, team: Team, size: float) -> Sketch:
    return emblem(team.livery, size, house.colours(team.livery.colour).text)
