"""A dice table. What a roll does is bold, beside the sign of its counter; the name of the result is the lesser part."""

from fractions import Fraction
from typing import NamedTuple

from pigtickler.aids.components.art import Sign, icon
from pigtickler.aids.components.blocks import section, subheading, titled
from pigtickler.aids.components.house_style import ACCENT, FAINT, GREY, TINT, HouseStyle
from pigtickler.core.language import Language
from pigtickler.game.odds import percent, row_chances
from pigtickler.game.scenario import Scenario
from pigtickler.game.tables import REPAIR, DiceRow, DiceTable, RowEffect
from pigtickler.press.flow import Block, batches
from pigtickler.press.layout import Column, Frame, Layout, Line, Padding, Row, Rule, Spacer, Text
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.sketch import Align, Figure, Sketch, box
from pigtickler.press.text import TextStyle
from pigtickler.wording.terms import row_effect, table_title, when_rolled

_ODDS_WIDTH = 9  # the bar of a certainty, in every table
_LINES_A_PIECE = 6  # a longer row is cut into pieces, which may fall in different columns
_SHORT_EFFECT = 60  # characters; a longer text of the club's would be hard to read in bold


class DiceStyle(NamedTuple):
    size: float
    padding: float = Space.HAIR  # above and below each row
    odds: bool = True
    is_a_part: bool = False  # of a step, under whose heading it stands


def table_section(
    house: HouseStyle, table: DiceTable, scenario: Scenario, width: float, style: DiceStyle
) -> list[Block]:
    title = table_title(house.language, table, scenario)
    continued = Text(house._("%(title)s, continued", title=title), house.italic(style.size, GREY)).sketch(width)
    rolls = max(house.serif(style.size * 1.15).line(row.roll).width for row in table.rows) + Space.NORMAL
    sign_width, odds_width = style.size * 0.38, _ODDS_WIDTH + Space.TIGHT if style.odds else 0
    room = width - rolls - sign_width - odds_width - 2 * Space.TIGHT - Space.SMALL
    wordings = [_wording(house.language, row, table, scenario) for row in table.rows]
    beside_it = all(_name_fits_beside(house, each, room, style.size) for each in wordings)
    body = []
    for index, (row, chance) in enumerate(zip(table.rows, row_chances(table), strict=True)):
        sign = _sign(row, table, scenario)
        left = [
            Frame(Line(row.roll, house.serif(style.size * 1.15)), width=rolls, across=Align.CENTRE),
            Frame(icon(sign, sign_width, ACCENT) if sign else None, width=sign_width),
        ]
        right = [Frame(_odds(house, chance), width=_ODDS_WIDTH, across=Align.RIGHT)] if style.odds else []
        for piece, lines in enumerate(
            batches(_words(house, wordings[index], room, style.size, beside_it), _LINES_A_PIECE)
        ):
            cells = [*left, Frame(Column(lines)), *right]
            if piece:
                cells = [cell if cell.width is None else Frame(width=cell.width) for cell in cells]
            padding = Padding(0, style.padding, Space.SMALL, style.padding)
            striped = Frame(Row(cells, gap=Space.TIGHT), padding=padding, fill=None if index % 2 else TINT)
            body.append(Block(Column([striped, Rule(FAINT) if house.saver else None]).sketch(width), header=continued))
    when = when_rolled(house.language, table, scenario)
    if style.is_a_part:
        return section(subheading(house, title, width, when, style.size), body, gap=Space.SMALL, give=Space.TIGHT)
    return titled(house, title, when, body, width, style.size)


class _Wording(NamedTuple):
    effect: str
    name: str
    text: str


def _wording(language: Language, row: DiceRow, table: DiceTable, scenario: Scenario) -> _Wording:
    """A row with no effect of ours leads with the club's text if that is short, or else with its name."""
    name, text = language.text(row.result), language.text(row.text)
    name = name if table.club else name.replace("'", "’")
    if effect := row_effect(language, row, table, scenario):
        return _Wording(effect, name, text)
    is_short = 0 < len(text) <= _SHORT_EFFECT and "\n" not in text
    return _Wording(text, name, "") if is_short else _Wording(name, "", text)


def _styles(house: HouseStyle, size: float) -> tuple[TextStyle, TextStyle]:
    return house.bold(size), house.italic(size * 0.82, GREY)


def _name_fits_beside(house: HouseStyle, wording: _Wording, room: float, size: float) -> bool:
    bold, quiet = _styles(house, size)
    return bold.line(wording.effect).width + Space.SMALL + quiet.line(wording.name).width <= room


def _words(house: HouseStyle, wording: _Wording, room: float, size: float, beside_it: bool) -> list[Sketch]:
    (effect, name, text), (bold, quiet) = wording, _styles(house, size)
    if beside_it:
        lines = [Row([bold.line(effect), Spacer(), quiet.line(name)]).sketch(room)]
    else:
        lines = bold.lines(effect, room) + quiet.lines(name, room)
    return lines + house.sans(size).lines(text, room)


def _sign(row: DiceRow, table: DiceTable, scenario: Scenario) -> str | None:
    healing = table.id == REPAIR.id and scenario.wounds_only
    if row.puts_out or row.is_a_wound:
        return Sign.OUT if row.puts_out else Sign.WOUND
    if row.effect in (RowEffect.SCORES, RowEffect.RECOVERS):
        return Sign.RUMP if row.effect is RowEffect.SCORES else Sign.ACTIVATED
    if row.damage and healing:
        return Sign.WOUND
    if row.damage and scenario.unicycle_damage:
        return Sign.DAMAGE if row.damage != "clear" and row.damage > 0 else Sign.REPAIR
    return None


def _odds(house: HouseStyle, chance: Fraction) -> Layout:
    length = max(_ODDS_WIDTH * float(chance), 0.3)
    bar = Sketch(length, 0.8).add(Figure(box(0, 0, length, 0.8), ACCENT, always_solid=True))
    return Column(
        [house.sans(TypeSize.FINE, GREY).line(house.language.number(percent(chance))), bar], align=Align.RIGHT
    )
