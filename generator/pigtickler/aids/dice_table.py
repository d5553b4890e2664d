"""A dice table with its odds, for the reference sheet and the table cards."""

from fractions import Fraction

from pigtickler.aids.blocks import titled
from pigtickler.aids.look import ACCENT, FAINT, GREY, INK, TINT, Look
from pigtickler.aids.wording import phrase
from pigtickler.game.odds import percent, row_chances
from pigtickler.game.scenario import Scenario
from pigtickler.game.tables import Table
from pigtickler.press.flow import Block
from pigtickler.press.sketch import Sketch, box, stack
from pigtickler.press.text import RIGHT

_ODDS_WIDTH = 12
_LINES_A_PIECE = 6  # a longer row is cut into pieces, which may fall in different columns


def table_section(
    look: Look, table: Table, scenario: Scenario, width: float, size: float, padding: float | None = None
) -> list[Block]:
    rows = _rows(look, table, scenario, width, size, (size - 6.5) * 0.3 if padding is None else padding)
    return titled(look, phrase("title_of", table, scenario), phrase("when", table, scenario), rows, width, size)


def _rows(look: Look, table: Table, scenario: Scenario, width: float, size: float, padding: float) -> list[Block]:
    rolls = [look.serif(size * 1.25).line(row.roll) for row in table.rows]
    left = max(roll.width for roll in rolls) + 4
    room = width - left - _ODDS_WIDTH - 2.5
    chances = row_chances(table)
    likeliest = max(chances)
    continued = look.italic(size, GREY).block(phrase("title_of", table, scenario) + ", continued", width)
    blocks = []
    for index, (row, roll, chance) in enumerate(zip(table.rows, rolls, chances, strict=True)):
        result = row.result if table.club else row.result.replace("'", "’")
        lines = look.bold(size).lines(result, room) + look.sans(size).lines(
            phrase("effect", row, table, scenario), room
        )
        for start in range(0, len(lines), _LINES_A_PIECE):
            text = stack(lines[start : start + _LINES_A_PIECE])
            above, below = padding * (start == 0), padding * (start + _LINES_A_PIECE >= len(lines))
            piece = Sketch(width, max(text.height, 5) + above + below)
            if index % 2 == 0 and not look.saver:
                piece.draw(box(0, 0, width, piece.height), TINT)
            if start == 0:
                piece.centre(roll, left / 2, piece.height / 2)
                piece.put(_odds(look, chance, likeliest, size), width - 1.5, piece.height / 2, RIGHT, 0.5)
            piece.put(text, left, (piece.height + above - below) / 2, down=0.5)
            if look.saver and below:
                piece.rule(piece.height, FAINT)
            blocks.append(Block(piece, header=continued))
    blocks[-1].sketch.rule(blocks[-1].sketch.height, INK)
    return blocks


def _odds(look: Look, chance: Fraction, likeliest: Fraction, size: float) -> Sketch:
    length = max(_ODDS_WIDTH * float(chance / likeliest), 0.3)
    bar = Sketch(length, 1.3).draw(box(0, 0, length, 1.3), ACCENT)
    return stack([look.sans(size * 0.88, GREY).line(percent(chance)), bar], 0.2, RIGHT)
