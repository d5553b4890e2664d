"""The keys of one part of a card. The names in it are looked up later, once the theme's bases have been read."""

from fractions import Fraction
from typing import Self, TypeVar

from pigtickler.core import themes
from pigtickler.core.bundled import built_in_art, card_phrases
from pigtickler.core.image_file import ImageFile
from pigtickler.core.themes import FIT, Extent, Holding, Sizing
from pigtickler.formats.pictures import PICTURE, names_a_file
from pigtickler.formats.scalars import ANY_TEXT, SWITCH, choice, number, one_of, scalar
from pigtickler.formats.shapes import InFull, Key, Shape, ValueType, each_of, either, list_of, mistake, unbracketed
from pigtickler.formats.theme.words import template
from pigtickler.game.liveries import PATTERNS
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import Items, Node, Scalar, keyword
from pigtickler.storage.text import bare

T = TypeVar("T")

_SIDES = {"left": 0.0, "centre": 0.5, "right": 1.0}
_PLACES = {
    "-".join(filter(None, (down, across))) or "centre": (x, y)
    for down, y in (("top", 0.0), ("", 0.5), ("bottom", 1.0))
    for across, x in (("left", 0.0), ("", 0.5), ("right", 1.0))
}
_TURNS = [0, 90, 180, 270]
_MILLIMETRES = number(0, 300).then(float)
_FACTS = list_of(one_of((*themes.PLACEHOLDERS, *themes.CONDITIONS)))


@scalar("a name", ANY_TEXT)
def REFERENCE(node: Scalar, loader: Loader) -> Scalar:  # noqa: N802
    return node


@scalar("a length", {"type": ["number", "string"]})
def _extent(node: Scalar, loader: Loader) -> Extent:
    text = bare(node.text).lower()
    if text in (Sizing.FIT, Sizing.FILL):
        return FIT if text == Sizing.FIT else themes.FILL
    if text.endswith("%"):
        return Extent(Sizing.SHARE, float(number(0, 100).read(node._replace(text=text[:-1]), loader)) / 100)
    if not text.removesuffix("mm").strip()[-1:].isdigit():
        raise mistake(node, "a length", "write millimetres as 12, a share as 40%, or fit or fill.")
    return Extent(Sizing.MILLIMETRES, _MILLIMETRES.read(node._replace(text=text.removesuffix("mm")), loader))


def _padding(node: Node, loader: Loader) -> tuple[float, ...]:
    node = unbracketed(node)
    sides = tuple(_MILLIMETRES.read(each, loader) for each in (node.items if isinstance(node, Items) else [node]))
    if len(sides) not in (1, 2, 4):
        raise mistake(node, "one, two or four numbers", "write 2, [down, across] or [top, right, bottom, left].")
    return sides * (4 // len(sides))


def _number_or(word: str, numbers: ValueType[Fraction]) -> ValueType[float | None]:
    def read(node: Node, loader: Loader) -> float | None:
        return None if isinstance(node, Scalar) and keyword(node.text) == word else float(numbers.read(node, loader))

    return ValueType(read, {"anyOf": [numbers.schema, {"enum": [word]}]})


def _picture_or(named: ValueType[T]) -> ValueType[T | ImageFile]:
    def read(node: Node, loader: Loader) -> T | ImageFile:
        return (PICTURE if names_a_file(node) else named).read(node, loader)

    return either(read, named, PICTURE)


def _part(node: Node, loader: Loader) -> "PartShape":
    return PartShape.read(node, loader)


PART = ValueType(_part, {"$ref": "#/definitions/part"}, InFull((lambda: PartShape,), "use"))
_PARTS = each_of(PART).then(lambda parts: [part for part in parts if part])
_IN_TEXT = (
    *themes.PLACEHOLDERS,
    *(key for key, phrase in card_phrases().items() if not themes.PLACEHOLDER.search(phrase)),
)


class PartShape(Shape):
    noun = "a part of a card"
    short_form = "use"

    use = Key(REFERENCE, "The name of one of the theme's `parts`, whose keys this one starts from.")
    column = Key(_PARTS, "Parts, one below another.")
    row = Key(_PARTS, "Parts, side by side.")
    layers = Key(_PARTS, "Parts, one over another. The first is at the back.")
    text = Key(
        template(_IN_TEXT), 'Words, with placeholders in braces: "{name}". Left out when all of those are empty.'
    )
    picture = Key(
        _picture_or(one_of((*themes.Subject, *built_in_art()))),
        "rider, bust, portrait, emblem, image, logo or tracker; one of our drawings; or a picture's file.",
    )
    pattern = Key(one_of(("team", *PATTERNS)), "A strip of trim: team for the team's own, or a pattern's name.")
    width = Key(_extent, "Millimetres, a share such as 40%, fill (default), or fit for no wider than what is in it.")
    height = Key(_extent, "The same. Default: fit; for a picture with no width, or an empty part, fill.")
    min_height = Key(_MILLIMETRES, "The least that a part with height: fill will take.")
    padding = Key(
        either(_padding, _MILLIMETRES, each_of(_MILLIMETRES)),
        "Space inside its edge: one number, [down, across], or [top, right, bottom, left].",
    )
    gap = Key(_number_or("even", number(-20, 300)), "Space between the parts of a row or column, or even.")
    at = Key(
        choice(_PLACES, {"center": (0.5, 0.5), "middle": (0.5, 0.5)}),
        "Where it stands if it is smaller than its room: centre (default), top, left, bottom-right and so on.",
    )
    turn = Key(
        ValueType(choice({str(turn): turn for turn in _TURNS}).read, {"enum": _TURNS}),
        "Degrees clockwise: 90, 180 or 270.",
    )
    background = Key(_picture_or(REFERENCE), "A colour, or a picture's file.")
    line = Key(REFERENCE, "The colour of a line round it. With height: 0 that is a rule.")
    line_width = Key(number(0.05, 5).then(float), "In millimetres, on any size of card. Default 0.3.")
    shape = Key(
        choice({each.value: each for each in themes.PartOutline}, {"circle": themes.PartOutline.OVAL}),
        "box (default), rounded, oval, arch, ribbon or diamond. A cropped picture takes it.",
    )
    when = Key(_FACTS, "Shown only if the card has all of these placeholders or conditions.")
    unless = Key(_FACTS, "Left out if the card has any of these.")
    optional = Key(SWITCH, "true lets it go, if the card is too full even at the smallest type.")
    font = Key(REFERENCE, "sans (default), bold, serif, italic, or one of the theme's `fonts`.")
    size = Key(_number_or("fill", number(1, 300)), "Points (default 10), or fill for one line as large as fits.")
    colour = Key(REFERENCE, "Of its text, drawing or pattern. Default: ink.")
    align = Key(choice(_SIDES, {"center": 0.5}), "Of its text: left, centre (default) or right.")
    lines = Key(number(1, 99).then(float), "Longer text shrinks to the height of this many lines, if it can.")
    capitals = Key(SWITCH, "true sets its text in capitals.")
    spacing = Key(number(0, 1).then(float), "Extra space between letters, as a share of the size, such as 0.08.")
    numbered = Key(SWITCH, "true numbers each line of its text, as a list.")
    crop = Key(SWITCH, "true makes a picture's file fill the part. Portraits always do.")
    tile = Key(number(2, 100).then(float), "Repeats the picture all over the part, this many millimetres apart.")

    @property
    def holds(self) -> Holding | None:
        return next((each for each in Holding if each in self.values), None)

    def check(self, loader: Loader) -> None:
        for extra in [each for each in Holding if each in self.values][1:]:
            message = f"A part holds one thing, and this has both {self.holds} and {extra}."
            self.refuse(extra, loader, message, "make them two parts, in a column, a row or layers.")

    def over(self, base: Self | None) -> Self:
        """What this part holds takes the place of whatever the base holds."""
        merged = super().over(base)
        for other in set(Holding) - {self.holds} if self.holds else ():
            merged.values.pop(other, None)
        return merged
