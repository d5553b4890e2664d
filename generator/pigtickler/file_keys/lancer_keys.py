"""Lancers: a list of them, or a count."""

from collections.abc import Sequence

from pigtickler.core import limits
from pigtickler.file_io.loader import Loader
from pigtickler.file_io.nodes import Node, Scalar
from pigtickler.file_keys.pictures import PICTURE
from pigtickler.file_keys.scalars import NAME, choice, one_of, whole
from pigtickler.file_keys.shapes import Key, Shape, ValueType, each_of, mistake, text_or
from pigtickler.game.teams import Lancer, Mount, Star, numbered

MOST_LANCERS = (limits.LANCERS, "lancers")


class LancerShape(Shape):
    noun = "a lancer"
    short_form = "name"
    name = Key(NAME, "The lancer's name. Left out, he gets a line to write it on.")
    number = Key(whole(0), "His number. Default: the lowest free.")
    star = Key(
        choice({star.value: star for star in Star}, {"hit adjudication": Star.HIT}),
        "manoeuvre, hit or recovery. Ignored unless the scenario has star players.",
    )
    mount = Key(one_of(Mount), "unicycle (default) or penny-farthing. It changes only the picture.")
    player = Key(NAME, "Who plays him.")
    portrait = Key(PICTURE, "A picture for his card.")
    first_round = Key(whole(1, limits.ROUNDS, "rounds"), "In a league, the round in which a recruit joins his team.")


def _headcount(node: Node, loader: Loader) -> list[LancerShape]:
    if isinstance(node, Scalar) and any(character.isalpha() for character in node.text):
        if "," in node.text:
            return _listed(node, loader)
        raise mistake(node, "a list of lancers or a number", "write [Ashby, Blythe], or a count such as 4.")
    return [LancerShape(node.place) for _ in range(whole(0, *MOST_LANCERS).read(node, loader))]


def _listed(node: Node, loader: Loader) -> list[LancerShape]:
    return [shape or LancerShape(node.place) for shape in _EACH_LANCER.read(node, loader)]


_EACH_LANCER = each_of(LancerShape.value_type(), MOST_LANCERS)
LANCERS = text_or(ValueType(_headcount, whole(0, *MOST_LANCERS).schema), ValueType(_listed, _EACH_LANCER.schema))


def lancers_of(shapes: Sequence[LancerShape]) -> tuple[Lancer, ...]:
    numbers = numbered([shape.number for shape in shapes])
    return tuple(
        Lancer(number, **shape.given("name", "star", "mount", "player", "portrait", "first_round"), source=shape.source)
        for number, shape in zip(numbers, shapes, strict=True)
    )
