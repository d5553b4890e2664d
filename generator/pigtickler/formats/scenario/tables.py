"""A club's own dice tables."""

import re
from typing import Literal

from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.matching import nearest
from pigtickler.core.words import capitalised
from pigtickler.formats.scalars import NAME, TEXT, one_of, scalar, whole
from pigtickler.formats.shapes import Key, Shape, each_of, mapping_of, mistake
from pigtickler.game.tables import OURS, PUBLISHED, Dice, DiceRow, DiceTable, RowEffect
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import Node, Scalar, keyword
from pigtickler.storage.text import bare

_KNOWN_IDS = {keyword(name): name for name in (*OURS, *PUBLISHED)}
_CHANGE = whole(-99, 99)


@scalar("dice", {"type": "string"})
def _dice(node: Scalar, loader: Loader) -> Dice:
    if found := re.fullmatch(r"(\d{0,99}) ?d ?(\d{1,99})", bare(node.text).lower()):
        dice = Dice(int(found[1] or 1), int(found[2]))
        limits.enforce(dice.number, limits.DICE, "dice", node.place)
        limits.enforce(dice.sides, limits.SIDES, "sides", node.place)
        if dice.number >= 1 and dice.sides >= 2:
            return dice
    raise mistake(node, "dice", "write how many and their sides, as 2d6 or 1d20.")


@scalar("a roll", {"type": ["integer", "string"]})
def _roll(node: Scalar, loader: Loader) -> tuple[int, int | None]:
    """The lowest and highest roll of a row; no highest means up to whatever the dice give."""
    if found := re.fullmatch(r"(\d{1,9}) ?(?:(\+)|(?:[-–—−]|to) ?(\d{1,9}))?", bare(node.text).lower()):
        low, high = int(found[1]), int(found[3] or found[1])
        if low <= high:
            return low, None if found[2] else high
    raise mistake(node, "a roll", "write it as 7, 2-3 or 11+, the lower number first.")


@scalar("a change in damage", {"anyOf": [_CHANGE.schema, {"enum": ["clear"]}]})
def _damage(node: Scalar, loader: Loader) -> int | Literal["clear"]:
    if keyword(node.text) == "clear":
        return "clear"
    if any(character.isalpha() for character in node.text):
        raise mistake(node, "a change in damage", "write +1, 0, -1 or the like, or clear.")
    return _CHANGE.read(node, loader)


class RowShape(Shape):
    noun = "a table's row"
    roll = Key(_roll, "The rolls that it covers: 7, 2-3 or 11+.", required=True)
    result = Key(NAME, "The name of the result.", required=True)
    text = Key(TEXT, "What happens.")
    effect = Key(one_of(RowEffect), "What it does: nothing, scores, wounded, resigns, dies or recovers.")
    damage = Key(_damage, "The change in damage, such as +1 or -1, or clear.")
    wounds = Key(whole(1, 2), "The wound points that it gives, 1 or 2, when wound points are on.")

    def row(self, dice: Dice) -> DiceRow:
        low, high = self.roll or (0, 0)
        high = max(low, dice.rolls[-1]) if high is None else high
        return DiceRow(
            low, high, self.result or "this row", **self.given("text", "damage", "wounds", "effect"), source=self.source
        )


def looks_like_a_slip(table_id: str) -> str | None:
    """Gives the id of ours that it is nearly, but not quite."""
    return None if keyword(table_id) in _KNOWN_IDS else nearest(table_id, _KNOWN_IDS.values(), likeness=0.8)


class TableShape(Shape):
    noun = "a table"
    title = Key(NAME, "Its heading. Default: from the id.")
    dice = Key(_dice, "The dice to roll. Default 2d6.")
    rows = Key(each_of(RowShape.value_type()), "Its rows, which cover every roll once.", required=True)

    def table(self, name: Scalar, loader: Loader) -> DiceTable | None:
        """Gives None when a roll or the dice could not be read, since gaps found then would not be real."""
        shapes = [shape for shape in self.rows or [] if shape and shape.roll]
        if self.rows is None or len(shapes) < len(self.rows) or "dice" in self.unreadable:
            return None
        dice = self.dice or Dice()
        rows = sorted((shape.row(dice) for shape in shapes), key=lambda row: row.low)
        table_id = _KNOWN_IDS.get(keyword(name.text)) or NAME.read(name, loader)
        if meant := looks_like_a_slip(table_id):
            message = f"The table {table_id} would be added beside {meant}, and would not replace it."
            fix = f"did you mean {meant}? For a table of your own, choose an id that is less like it."
            loader.report.error(Code.UNKNOWN_KEY, name.place, message, fix, meant=meant)
        usual = OURS[table_id].title if table_id in OURS else PUBLISHED.get(table_id)
        title = self.title or usual or capitalised(table_id)
        return DiceTable(table_id, title, tuple(rows), dice, club=True, source=self.source)


_SHAPES = mapping_of(TableShape.value_type(), "repair: {rows: [...]}", keyword)


def _tables(node: Node, loader: Loader) -> tuple[DiceTable, ...]:
    tables = (shape.table(name, loader) for name, shape in _SHAPES.read(node, loader).items())
    return tuple(table for table in tables if table)


TABLES = _SHAPES.read_by(_tables)
