"""The keys of a field and its terrain."""

import re
from typing import Self

from pigtickler.core import limits
from pigtickler.core.matching import nearest
from pigtickler.core.units import CENTIMETRES_IN, Length
from pigtickler.formats.changes import changes_key
from pigtickler.formats.pictures import PICTURE
from pigtickler.formats.scalars import NAME, TEXT, number, one_of, scalar
from pigtickler.formats.shapes import Key, Shape, ValueType, list_of, mistake
from pigtickler.game.field import Field, Ground, Outline
from pigtickler.game.terrain import NO_KIND, TERRAIN_KINDS, Effect, Terrain
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import Scalar, keyword

_UNITS = {
    **dict.fromkeys(["cm", "centimetres", "centimeters"], "cm"),
    **dict.fromkeys(["in", "ins", "inch", "inches", '"', "”", "″"], "in"),
    **dict.fromkeys(["ft", "foot", "feet", "'", "’", "′"], "ft"),
}
_WITH_UNIT = re.compile(rf"(.*\d)\s*({'|'.join(_UNITS)})\.?", re.IGNORECASE)
_ANY_NUMBER = number(-limits.SEED, limits.SEED)
_USUAL_RECTANGLE = (90.0, 60.0)


def _amount_and_unit(text: str) -> tuple[str, str]:
    found = _WITH_UNIT.fullmatch(text.strip())
    return (found[1], _UNITS[found[2].lower()]) if found else (text, "")


def _length(node: Scalar, loader: Loader, least: float, usual_unit: str = "") -> float:
    amount, unit = _amount_and_unit(node.text)
    if not (unit := unit or usual_unit):
        return float(number(least, limits.NUMBER).read(node, loader))
    length = Length.of(float(_ANY_NUMBER.read(node._replace(text=amount), loader)), unit)
    if not least <= length <= limits.NUMBER:
        low, high = (f"{end / CENTIMETRES_IN[unit]:.4g}" for end in (least, limits.NUMBER))
        raise mistake(node, f"a length from {low} to {high} {unit}", "keep it in that range.")
    return length


def _length_from(least: float) -> ValueType[float]:
    schema = {"anyOf": [number(least, limits.NUMBER).schema, {"type": "string"}]}
    return scalar("a length", schema)(lambda node, loader: _length(node, loader, least))


def _size_from(least: float, example: str) -> ValueType[tuple[float, ...]]:
    def read(node: Scalar, loader: Loader) -> tuple[float, ...]:
        sides = re.split(r"[x×*]|by", node.text, flags=re.IGNORECASE)
        if len(sides) > 2 or not all(side.strip() for side in sides):
            raise mistake(node, "a size", f"write one length, as 60 or 2ft, or two for an oblong, as {example}.")
        _, unit = _amount_and_unit(sides[-1])  # 4x3ft is feet both ways
        return tuple(_length(node._replace(text=side), loader, least, unit) for side in sides)

    return scalar("a size", _length_from(least).schema)(read)


@scalar("an effect", {"anyOf": [{"enum": list(Effect)}, {"type": "string"}]})
def _effect(node: Scalar, loader: Loader) -> Effect | str:
    if ours := next((effect for effect in Effect if keyword(effect) == keyword(node.text)), None):
        return ours
    if len(node.text) < 20 and (meant := nearest(node.text, Effect, likeness=0.8)):
        raise mistake(node, "an effect", f"did you mean {meant}? An effect of your own is a whole sentence.")
    return TEXT.read(node, loader)


class PointShape(Shape):
    noun = "the pig's place"
    x = Key(_length_from(-limits.NUMBER), "Centimetres to the right of the centre. Default 0.")
    y = Key(_length_from(-limits.NUMBER), "Centimetres up the map from the centre. Default 0.")

    def point(self) -> tuple[float, float]:
        return self.x or 0, self.y or 0


class TerrainShape(PointShape):
    noun = "a piece of terrain"
    kind = Key(one_of(TERRAIN_KINDS), "What sort of thing it is, which gives its picture, name and size.")
    name = Key(NAME, "What it is called. Needed if it has no kind.")
    size = Key(
        _size_from(0.1, "30x4"),
        "Centimetres across, or 30x4 for an oblong 30 across and 4 up. Default: its kind's, or 5.",
    )
    turn = Key(number(-360, 360, "degrees").then(float), "Degrees clockwise. Default 0.")
    image = Key(PICTURE, "The club's own picture of it, for the map and at true size.")
    effect = Key(_effect, "blocks, damage, costs-rump, repairs, or a sentence of your own.")
    changes = changes_key()

    def piece(self) -> Terrain:
        """One size gives the length of a kind that is an oblong."""
        usual = TERRAIN_KINDS.get(self.kind or "", NO_KIND)
        size, *second = self.size or (usual.size,)
        depth = second[0] if second else usual.depth
        rest = self.given("kind", "effect", "changes", "turn", "image")
        return Terrain(self.name or usual.name, *self.point(), size, depth=depth, source=self.source, **rest)

    def check(self, loader: Loader) -> None:
        if not (self.has("kind") or self.has("name")):
            self.missing("name", loader)


class FieldShape(Shape):
    noun = "field"
    short_form = "shape"
    shape = Key(one_of(Outline), "square (default), circle, hexagon or rectangle.", clears=True)
    size = Key(
        _size_from(10, "120x90"),
        "Centimetres across, from side to side, or as 36in or 3ft; a rectangle's as 120x90. Default 60.",
        clears=True,
    )
    ground = Key(
        one_of(Ground), "grass (default), cobbles, sand, snow, cinders or boards. It changes only the map.", clears=True
    )
    pig = Key(PointShape.value_type().then(PointShape.point), "Where the pig starts. Default: the centre.", clears=True)
    terrain = Key(list_of(TerrainShape.value_type().then(TerrainShape.piece)), "Pieces to place, wholly on the field.")

    def over(self, base: Self | None) -> Self:
        """Terrain that is taken over stays only where this field has room for it."""
        merged = super().over(base)
        if merged.terrain and not self.has("terrain"):
            field = merged._outline()
            merged.values["terrain"] = tuple(
                each
                for each in merged.terrain
                if field.holds(each) and (each.may_be_lain_on or each.footprint.gap_to_point(*field.pig) >= 0)
            )
        return merged

    def _outline(self) -> Field:
        sides = self.size or (_USUAL_RECTANGLE if self.shape is Outline.RECTANGLE else (Field().size,))
        shape = self.shape or (Outline.RECTANGLE if len(sides) == 2 else Outline.SQUARE)
        depth = sides[-1] if shape is Outline.RECTANGLE else None
        return Field(shape, sides[0], depth=depth, **self.given("terrain", "pig", "ground"))

    def field(self, loader: Loader) -> Field:
        shape, sides = (field := self._outline()).shape, self.size or ()
        if shape is Outline.RECTANGLE and len(sides) == 1:
            self.refuse("size", loader, "A rectangle has two sizes.", "write its width and depth, as 120x90.")
        elif shape is not Outline.RECTANGLE and len(set(sides)) == 2:
            self.refuse("size", loader, f"A {shape} has one size.", "give one, or use shape: rectangle.")
        return Field() if self.unreadable else field  # terrain cannot be judged against a field that could not be read
