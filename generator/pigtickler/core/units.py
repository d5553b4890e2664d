"""On paper, lengths are millimetres and type sizes points. On the table, lengths are centimetres."""

from typing import NamedTuple

INCH = 25.4
POINT = INCH / 72
CENTIMETRES_IN = {"cm": 1.0, "in": 2.54, "ft": 30.48}


class Size(NamedTuple):
    width: float
    height: float

    def __str__(self) -> str:
        return f"{self.width:g} × {self.height:g} mm"


class Length(float):
    """Centimetres that remember the unit in which they were written."""

    unit: str

    @classmethod
    def of(cls, amount: float, unit: str) -> "Length":
        length = cls(amount * CENTIMETRES_IN[unit])
        length.unit = unit
        return length


def unit_of(length: float) -> str:
    return length.unit if isinstance(length, Length) else "cm"


def amount_of(length: float, signed: bool = True) -> str:
    """A length's figures, in the unit in which it was written."""
    amount = length / CENTIMETRES_IN[unit_of(length)]
    return f"{amount if signed else abs(amount):g}"


def as_given(length: float) -> str:
    return f"{amount_of(length)} {unit_of(length)}"
