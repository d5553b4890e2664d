"""A dice table with its odds, for the reference sheet and the table cards."""

from fractions import Fraction

from pigtickler.aids.components.blocks import titled
from pigtickler.aids.components.house_style import ACCENT, FAINT, GREY, INK, TINT, HouseStyle
from pigtickler.game.odds import percent, row_chances
from pigtickler.game.scenario import Scenario
from pigtickler.game.tables import DiceTable
from pigtickler.press.flow import Block
from pigtickler.press.sketch import Align, Sketch, box, stack
from pigtickler.wording.rules import phrase

_ODDS_WIDTH = 12
_LINES_A_PIECE = 6  # a longer row is cut into pieces, which may fall in different columns


def table_section(
    house: HouseStyle, table: DiceTable, scenario: Scenario, width: float, size: float, padding: float | None = None
) -> list[Block]:
    rows = _rows(house, table, scenario, width, size, (size - 6.5) * 0.3 if padding is None else padding)
    return titled(house, phrase("title_of", table, scenario), phrase("when", table, scenario), rows, width, size)


def _rows(
    house: HouseStyle, table: DiceTable, scenario: Scenario, width: float, size: float, padding: float
) -> list[Block]:
    rolls = [house.serif(size * 1.25).line(row.roll) for row in table.rows]
    left = max(roll.width for roll in rolls) + 4
    room = width - left - _ODDS_WIDTH - 2.5
    chances = row_chances(table)
    likeliest = max(chances)
    continued = house.italic(size, GREY).block(phrase("title_of", table, scenario) + ", continued", width)
    blocks = []
    for index, (row, roll, chance) in enumerate(zip(table.rows, rolls, chances, strict=True)):
        result = row.result if table.club else row.result.replace("'", "’")
        lines = house.bold(size).lines(result, room) + house.sans(size).lines(
            phrase("effect", row, table, scenario), room
        )
        for start in range(0, len(lines), _LINES_A_PIECE):
            text = stack(lines[start : start + _LINES_A_PIECE])
            above = padding if start == 0 else 0
            below = padding if start + _LINES_A_PIECE >= len(lines) else 0
            piece = Sketch(width, max(text.height, 5) + above + below)
            if index % 2 == 0 and not house.saver:
                piece.draw(box(0, 0, width, piece.height), TINT)
            if start == 0:
                piece.centre(roll, left / 2, piece.height / 2)
                piece.put(_odds(house, chance, likeliest, size), width - 1.5, piece.height / 2, Align.RIGHT, 0.5)
            piece.put(text, left, (piece.height + above - below) / 2, down=0.5)
            if house.saver and below:
                piece.rule(piece.height, FAINT)
            blocks.append(Block(piece, header=continued))
    blocks[-1].sketch.rule(blocks[-1].sketch.height, INK)
    return blocks


def _odds(house: HouseStyle, chance: Fraction, likeliest: Fraction, size: float) -> Sketch:
    length = max(_ODDS_WIDTH * float(chance / likeliest), 0.3)
    bar = Sketch(length, 1.3).draw(box(0, 0, length, 1.3), ACCENT)
    return stack([house.sans(size * 0.88, GREY).line(percent(chance)), bar], 0.2, Align.RIGHT)
