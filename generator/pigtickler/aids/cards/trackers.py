"""What a theme draws as `picture: tracker`. One that has too little room comes out larger, and so does not fit."""

import math
from typing import NamedTuple

from pigtickler.aids.components.house_style import FAINT, GREY, INK, HouseStyle
from pigtickler.core.colour import WHITE, Colour
from pigtickler.core.units import Size
from pigtickler.game.tables import WRECKED
from pigtickler.press.layout import Column, Content, Frame, Line, Row, Rule, Text
from pigtickler.press.measures import Space
from pigtickler.press.sketch import Sketch, oval, rounded_box
from pigtickler.press.text import FLOOR

_LARGEST_SPACE, _SMALLEST_SPACE = 17, 4.5  # mm
_LARGEST_TYPE = 13
_RULED = 7  # mm between the lines of a blank card


class Spaces(NamedTuple):
    """Numbered spaces for a counter, as large as there is room for."""

    labels: tuple[str, ...]

    def sketch(self, house: HouseStyle, room: Size, colour: Colour) -> Sketch:
        def step_with(columns: int) -> float:
            return min(room.width / columns, room.height / math.ceil(len(self.labels) / columns), _LARGEST_SPACE)

        columns = max(range(1, len(self.labels) + 1), key=step_with)
        step = max(step_with(columns), _SMALLEST_SPACE)
        sketch = Sketch(columns * step, math.ceil(len(self.labels) / columns) * step)
        for index, label in enumerate(self.labels):
            row, column = divmod(index, columns)
            short_by = max((row + 1) * columns - len(self.labels), 0)
            x, y = (column + 0.5 + short_by / 2) * step, (row + 0.5) * step
            sketch.draw(oval(x, y, step * 0.45), WHITE, colour, 0.4)
            sketch.centre(house.numeral(step * 1.15, colour).shrunk(label, step * 0.7), x, y)
        return sketch


class Boxes(NamedTuple):
    """A row to tick for each lancer, by his number. The last box puts him out."""

    numbers: tuple[int, ...]

    def sketch(self, house: HouseStyle, room: Size, colour: Colour) -> Sketch:
        halves = 2 if room.width > 1.5 * room.height and len(self.numbers) > 2 else 1
        rows = math.ceil(len(self.numbers) / halves)
        step = min(room.width / halves / (WRECKED + 1.4), _LARGEST_SPACE)
        down = max(min(room.height / rows, step * 1.3), _SMALLEST_SPACE * 0.6)
        side, sketch = min(step, down) * 0.78, Sketch(halves * step * (WRECKED + 1.4), rows * down)
        square = Sketch(side, side).draw(rounded_box(side, side, side / 6), WHITE, INK, 0.2)
        last = Sketch(side, side).draw(rounded_box(side, side, side / 6), WHITE, colour, 0.6)
        for index, number in enumerate(self.numbers):
            left, y = index // rows * sketch.width / halves, (index % rows + 0.5) * down
            sketch.centre(house.numeral(side * 2.2, colour).shrunk(str(number), step * 1.2), left + step * 0.7, y)
            for point in range(1, WRECKED + 1):
                sketch.centre(last if point == WRECKED else square, left + (point + 0.8) * step, y)
        return sketch


class Rows(NamedTuple):
    """A dice table's rolls, results and effects, in the largest type that there is room for."""

    rows: tuple[tuple[str, str, str], ...]

    def sketch(self, house: HouseStyle, room: Size, colour: Colour) -> Sketch:
        for style in house.bold(_LARGEST_TYPE).smaller():
            size, lines = style.size, list[Content]()
            rolls = max(house.serif(size).line(roll).width for roll, *_ in self.rows) + Space.NORMAL
            for roll, result, effect in self.rows:
                words = Column([Text(effect, style), Text(result, house.italic(size * 0.85, GREY))], gap=-0.3)
                lines += [Rule(FAINT), Row([Frame(Line(roll, house.serif(size, colour)), width=rolls), words])]
            sketch = Column(lines[1:], gap=(size - FLOOR) / 5 + 0.2).sketch(room.width)
            if sketch.height <= room.height:
                break
        return sketch


class Ruled(NamedTuple):
    apart: float = _RULED

    def sketch(self, house: HouseStyle, room: Size, colour: Colour) -> Sketch:
        sketch = Sketch(*room)
        for line in range(1, int((room.height - 1) / self.apart) + 1):
            sketch.rule(line * self.apart, FAINT)
        return sketch
