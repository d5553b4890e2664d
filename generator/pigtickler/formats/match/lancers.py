"""Lancers: a list of them, or a count."""

from collections.abc import Sequence

from pigtickler.core import limits
from pigtickler.formats.pictures import PICTURE
from pigtickler.formats.scalars import NAME, choice, one_of, whole
from pigtickler.formats.shapes import Key, Shape, attempt, each_of, mistake, text_or, texts_in
from pigtickler.game.teams import Lancer, Mount, Star, numbered
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import Node, Scalar

MOST_LANCERS = (limits.LANCERS, "lancers")
_ROLES = {"starter": "starters", "substitute": "substitutes"}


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
    formerly = Key(NAME, "In a league, the name that he had before.")

    def lancer(self, number: int) -> Lancer:
        keys = self.given("name", "star", "mount", "player", "portrait", "first_round")
        return Lancer(number, **keys, source=self.source, former_names=(self.formerly,) if self.formerly else ())


class RosterRow(LancerShape):
    role = Key(
        choice(
            _ROLES, {f"{word}s": _ROLES[word] for word in _ROLES} | {"sub": "substitutes", "reserve": "substitutes"}
        ),
        "starter or substitute.",
    )


def _headcount(node: Node, loader: Loader) -> list[LancerShape]:
    if isinstance(node, Scalar) and any(character.isalpha() for character in node.text):
        if "," in node.text:
            return _listed(node, loader)
        raise mistake(node, "a list of lancers or a number", "write [Ashby, Blythe], or a count such as 4.")
    return [LancerShape(node.place) for _ in range(whole(0, *MOST_LANCERS).read(node, loader))]


def _listed(node: Node, loader: Loader) -> list[LancerShape]:
    return [shape or LancerShape(node.place) for shape in _EACH_LANCER.read(node, loader)]


def _in_text(node: Scalar, loader: Loader) -> list[object]:
    """A count stands for that many who have no names."""
    count = attempt(whole(0, *MOST_LANCERS), node, loader)
    return [*texts_in(node, loader)] if count is None else [{} for _ in range(count)]


_EACH_LANCER = each_of(LancerShape.value_type(), MOST_LANCERS)
LANCERS = text_or(whole(0, *MOST_LANCERS).read_by(_headcount), _EACH_LANCER.read_by(_listed)).in_full_with(
    items_in=_in_text
)


def lancers_of(shapes: Sequence[LancerShape]) -> tuple[Lancer, ...]:
    return tuple(map(LancerShape.lancer, shapes, numbered([shape.number for shape in shapes])))
