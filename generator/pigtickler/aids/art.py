"""The pictures in `templates/art`, and a team's emblem and pattern."""

from functools import lru_cache

from pigtickler.aids.look import ACCENT, INK, Colours, Look
from pigtickler.aids.patterns import pattern
from pigtickler.basics.colour import WHITE, Colour
from pigtickler.files.templates import FOLDER
from pigtickler.game.teams import Livery, Team
from pigtickler.press import svg
from pigtickler.press.sketch import Sketch, beside, box, whole_picture


@lru_cache(maxsize=1024)
def art(name: str, width: float, height: float | None = None, colour: Colour = INK, mirrored: bool = False) -> Sketch:
    return svg.drawing(FOLDER / "art" / f"{name}.svg", width, height or width, colour, mirrored)


def emblem(livery: Livery, size: float, colour: Colour, ground: Colour = WHITE) -> Sketch:
    if isinstance(livery.emblem, str):
        return art(livery.emblem, size, colour=colour)
    square = Sketch(size, size)
    # A club's badge is often in the club's colour, and would vanish on it.
    if ground != WHITE and livery.emblem.transparent and livery.emblem.tone.contrast(ground) < 1.5:
        square.draw(box(-0.3, -0.3, size + 0.6, size + 0.6), WHITE)
    return square.centre(whole_picture(livery.emblem, size, size), size / 2, size / 2)


def team_emblem(look: Look, team: Team, size: float) -> Sketch:
    """On paper, in the team's own colour."""
    return emblem(team.livery, size, look.colours(team.livery.colour).text)


def band(livery: Livery, colours: Colours, width: float, height: float, trim: float) -> Sketch:
    """A field of the team's colour, with its pattern hanging below. The sketch's height includes the trim."""
    sketch = Sketch(width, height + trim).draw(box(0, 0, width, height), colours.fill, colours.text, 0.3)
    return sketch.put(pattern(livery.pattern, width, trim, colours.text), 0, height)


def chase(height: float) -> Sketch:
    """The lancer after the pig: the ornament for pages that belong to no team."""
    return beside([art("unicycle", 2 * height, height, ACCENT), art("pig", 2 * height, height * 0.86)], 2.5, down=1)
