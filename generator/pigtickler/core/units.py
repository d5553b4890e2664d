"""Lengths are millimetres, and type sizes points."""

from typing import NamedTuple

INCH = 25.4
POINT = INCH / 72


class Size(NamedTuple):
    width: float
    height: float

    def __str__(self) -> str:
        return f"{self.width:g} × {self.height:g} mm"
