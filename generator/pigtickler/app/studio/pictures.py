"""Our own drawings, for a web page to show."""

import re
from functools import cache
from pathlib import Path

from pigtickler.aids.components.house_style import readable_colours
from pigtickler.core.bundled import TEMPLATES
from pigtickler.core.problems import BUILT_IN, ProblemError
from pigtickler.formats.scalars import COLOUR
from pigtickler.game.teams import Team
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import Scalar

_ART = TEMPLATES / "art"


@cache
def drawings() -> str:
    """All of them as one SVG. A rider's layers have no frame of their own, so that they can be stacked."""

    def symbol(path: Path) -> str:
        name = path.relative_to(_ART).with_suffix("").as_posix().replace("/", "-")
        tag, text = "g" if path.parent.name == "rider" else "symbol", path.read_text("utf-8")
        return re.sub(r'<svg xmlns="[^"]*"', f'<{tag} id="{name}"', text).replace("</svg>", f"</{tag}>")

    symbols = "".join(map(symbol, sorted(_ART.rglob("*.svg"))))
    return f'<svg xmlns="http://www.w3.org/2000/svg"><defs>{symbols}</defs></svg>'


def team_colours(team: Team) -> str:
    """The fill, the colour for text on paper, and that for text on the fill."""
    return " ".join(colour.hexadecimal for colour in readable_colours(team.livery.colour, saver=False)[:3])


def hexadecimal(colour: str) -> str:
    """The colour that a file names, as #rrggbb; empty if it names none."""
    try:
        return COLOUR.read(Scalar(colour, BUILT_IN.place), Loader()).hexadecimal
    except ProblemError:
        return ""
