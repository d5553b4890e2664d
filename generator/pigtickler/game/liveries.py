"""Hands out colours, emblems, patterns and headgear so that no two teams look alike."""

import colorsys
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, product
from typing import NamedTuple

from pigtickler.core.colour import Colour
from pigtickler.core.image_file import ImageFile
from pigtickler.game.teams import Livery

EMBLEMS = (
    "crown", "anchor", "tower", "horseshoe", "key", "bell", "cog", "crescent",
    "shamrock", "lightning", "top-hat", "teapot", "acorn", "fish", "shield", "umbrella",
)  # fmt: skip
PATTERNS = (
    "zigzag", "dots", "battlements", "scallops", "chequers", "stripes", "diamonds", "waves",
    "chevrons", "rings", "crosses", "dashes", "ladder", "bunting", "lattice", "tramlines",
)  # fmt: skip

HEADGEAR = (
    "pith-helmet", "busby", "czapka", "dragoon-helmet", "shako",
    "pillbox", "bearskin", "top-hat", "glengarry", "bowler",
)  # fmt: skip

# Shades that print well, by colour word. A team with no such word takes the first that is free.
_SHADES = {
    "red": "#9b1c1c", "blue": "#1d3f73", "green": "#25663a", "gold": "#c4931a", "purple": "#5f2d82",
    "orange": "#cf5b12", "teal": "#0f7580", "black": "#26221d", "pink": "#d1588d", "brown": "#6f4420",
    "grey": "#73767c", "olive": "#73751f", "azure": "#2f86c9", "lime": "#74ad2e", "maroon": "#641a34",
    "indigo": "#3d3aa0", "yellow": "#ecc81f", "white": "#ffffff", "silver": "#b3b7bd", "violet": "#8656c2",
    "scarlet": "#c5281c", "crimson": "#a8173a", "navy": "#16264f", "emerald": "#12805a", "amber": "#dc8f0c",
    "turquoise": "#23aaa5", "cyan": "#1aa3c4", "magenta": "#ab2386", "khaki": "#a29160", "gray": "#73767c",
    "golden": "#c4931a",
}  # fmt: skip


class LiveryChoice(NamedTuple):
    """What is already settled about a team's look."""

    name: str
    colour: Colour | None = None
    emblem: str | ImageFile | None = None
    pattern: str | None = None  # only for a team that has been printed with one
    headgear: str | None = None


def liveries(choices: Sequence[LiveryChoice]) -> list[Livery]:
    looks = zip(_colours(choices), _marks(choices), _headgear(choices), strict=True)
    return [Livery(colour, emblem, pattern, headgear) for colour, (emblem, pattern), headgear in looks]


def steady_liveries(choices: Sequence[LiveryChoice]) -> list[Livery]:
    """Each keeps what it would have had if nobody had chosen, unless another has now chosen that."""
    if all(each == LiveryChoice(each.name) for each in choices):
        return liveries(choices)
    colours = [each.colour for each in choices if each.colour]
    taken = {chosen for each in choices for chosen in (each.emblem, each.headgear)}

    def filled(chosen: LiveryChoice, usual: Livery) -> LiveryChoice:
        return chosen._replace(
            colour=chosen.colour or (None if any(map(usual.colour.resembles, colours)) else usual.colour),
            emblem=chosen.emblem or (None if usual.emblem in taken else usual.emblem),
            headgear=chosen.headgear or (None if usual.headgear in taken else usual.headgear),
        )

    return liveries(list(map(filled, choices, liveries([LiveryChoice(each.name) for each in choices]))))


def _headgear(choices: Sequence[LiveryChoice]) -> Iterator[str]:
    worn = Counter(chosen.headgear for chosen in choices)
    for chosen in choices:
        headgear = chosen.headgear or min(HEADGEAR, key=worn.__getitem__)
        if not chosen.headgear:
            worn[headgear] += 1
        yield headgear


def _colours(choices: Sequence[LiveryChoice]) -> list[Colour]:
    """Chosen colours stand; then colour words, unless one clashes; then whatever is most unlike the rest."""
    colours = [chosen.colour for chosen in choices]

    def is_free(colour: Colour) -> bool:
        return not any(other and colour.resembles(other) for other in colours)

    for index, chosen in enumerate(choices):
        if colours[index] is None and (named := _shade_named_in(chosen.name)) and is_free(named):
            colours[index] = named
    spare = _spare_colours()
    for index in range(len(colours)):
        if colours[index] is None:
            # A big league runs out of clearly different colours; emblem and pattern then do the work.
            colours[index] = next(colour for tried, colour in spare if tried > 200 or is_free(colour))
    return [colour for colour in colours if colour]


def _shade_named_in(name: str) -> Colour | None:
    for word in re.findall(r"[^\W\d]+", name.casefold()):
        if shade := _SHADES.get(word) or _SHADES.get(word.removesuffix("s")):
            return Colour.of(shade)
    return None


def _spare_colours() -> Iterator[tuple[int, Colour]]:
    shades = [Colour.of(shade) for word, shade in _SHADES.items() if word != "white"]
    yield from enumerate(shades)
    for step in count(len(shades)):
        # Stepping by the golden ratio keeps each new hue far from the ones before.
        rgb = colorsys.hls_to_rgb(step * 0.618034 % 1, 0.28 + 0.1 * (step % 3), 0.6)
        yield step, Colour(*(round(255 * channel) for channel in rgb))


def _marks(choices: Sequence[LiveryChoice]) -> Iterator[tuple[str | ImageFile, str]]:
    """The least used pairing of emblem and pattern for each team, made of the least used of each."""
    emblems = Counter(chosen.emblem for chosen in choices if chosen.emblem)
    patterns = Counter(chosen.pattern for chosen in choices if chosen.pattern)
    pairings: Counter[tuple[str | ImageFile | None, str | None]] = Counter(
        (each.emblem, each.pattern) for each in choices
    )
    for chosen in choices:
        emblems_free: Sequence[str | ImageFile] = [chosen.emblem] if chosen.emblem else EMBLEMS
        emblem, pattern = min(
            product(emblems_free, [chosen.pattern] if chosen.pattern else PATTERNS),
            key=lambda pair: (pairings[pair], emblems[pair[0]], patterns[pair[1]]),
        )
        if not chosen.emblem:
            emblems[emblem] += 1
        if not chosen.pattern:
            patterns[pattern] += 1
            pairings[emblem, pattern] += 1
        yield emblem, pattern
