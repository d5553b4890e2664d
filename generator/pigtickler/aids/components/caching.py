"""Keeps what is drawn again and again."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Concatenate, ParamSpec, TypeVar

from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.press.sketch import Sketch

_KEPT = 96  # of each thing: a round's worth, and few enough that the studio soon stops growing

P = ParamSpec("P")
T = TypeVar("T")


def cached(make: Callable[Concatenate[HouseStyle, P], T]) -> Callable[Concatenate[HouseStyle, P], T]:
    """What it makes is kept with the fonts, so an old font of a user's is not held for ever."""

    @wraps(make)
    def made(house: HouseStyle, /, *arguments: P.args, **options: P.kwargs) -> T:
        caches = house.fonts.caches
        if make not in caches:
            caches[make] = lru_cache(maxsize=_KEPT, typed=True)(make)  # markup equals its own source
        result: T = caches[make](house, *arguments, **options)
        return result

    return made


def cached_drawing(draw: Callable[Concatenate[HouseStyle, P], Sketch]) -> Callable[Concatenate[HouseStyle, P], Sketch]:
    """Keeps a drawing as `cached` does, and has a PDF store it only once."""

    @wraps(draw)
    def shared(house: HouseStyle, /, *arguments: P.args, **options: P.kwargs) -> Sketch:
        return draw(house, *arguments, **options).shared()

    return cached(shared)
