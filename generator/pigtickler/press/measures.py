"""The spacings and type sizes that pages are set in."""

from typing import Final


class Space:
    """Millimetres."""

    HAIR: Final = 0.5
    TIGHT: Final = 1.0
    SMALL: Final = 1.5
    NORMAL: Final = 2.0
    MEDIUM: Final = 3.0
    LARGE: Final = 4.5
    WIDE: Final = 6.0


class TypeSize:
    """Points. Nothing is printed smaller than FINE."""

    FINE: Final = 7.0
    CAPTION: Final = 8.0
    NOTE: Final = 8.5
    SMALL: Final = 9.0
    COMPACT: Final = 9.5
    BODY: Final = 10.0
    NAME: Final = 10.5
    LARGE: Final = 11.0
    FIGURE: Final = 12.0
    HEADING: Final = 13.0
    SECTION: Final = 15.0
    DISPLAY: Final = 24.0
    TITLE: Final = 27.0
    POSTER: Final = 54.0
