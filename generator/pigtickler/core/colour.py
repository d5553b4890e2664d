"""Colours, with the two measures that print needs: contrast for text, and distance for telling teams apart."""

import math
from typing import NamedTuple

READABLE = 4.5


class Colour(NamedTuple):
    red: int
    green: int
    blue: int

    @classmethod
    def of(cls, hexadecimal: str) -> "Colour":
        return cls(*bytes.fromhex(hexadecimal.removeprefix("#")))

    @property
    def hexadecimal(self) -> str:
        return f"#{bytes(self).hex()}"

    def mixed(self, other: "Colour", share: float) -> "Colour":
        return Colour(*(round(mine + (theirs - mine) * share) for mine, theirs in zip(self, other, strict=True)))

    def contrast(self, other: "Colour") -> float:
        """The contrast ratio of WCAG 2, from 1 to 21."""
        darker, lighter = sorted(colour._xyz()[1] for colour in (self, other))
        return (lighter + 0.05) / (darker + 0.05)

    def readable_on(self, ground: "Colour") -> "Colour":
        """This colour, darkened just enough for text on a pale ground."""
        shades = (self.mixed(BLACK, step / 50) for step in range(51))
        return next(shade for shade in shades if shade.contrast(ground) >= READABLE)

    def resembles(self, other: "Colour") -> bool:
        """Whether two prints would be confused across a table, by their distance in CIELAB."""
        return math.dist(self._lab(), other._lab()) < 16

    def _xyz(self) -> tuple[float, float, float]:
        """CIE XYZ from sRGB, as shares of the D65 white."""
        r, g, b = (c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in self)
        return (
            (0.4124 * r + 0.3576 * g + 0.1805 * b) / 0.9505,
            0.2126 * r + 0.7152 * g + 0.0722 * b,
            (0.0193 * r + 0.1192 * g + 0.9505 * b) / 1.089,
        )

    def _lab(self) -> tuple[float, float, float]:
        x, y, z = (t ** (1 / 3) if t > 0.008856 else 7.787 * t + 16 / 116 for t in self._xyz())
        return 116 * y - 16, 500 * (x - y), 200 * (y - z)


BLACK = Colour(0, 0, 0)
WHITE = Colour(255, 255, 255)
