"""What a file says before it means anything: text, lists and mappings, each with its place."""

import re
from functools import lru_cache
from typing import NamedTuple

from pigtickler.core.problems import Place

_SPELLINGS = {"color": "colour", "gray": "grey", "maneuver": "manoeuvre", "manoeuver": "manoeuvre"}


class Scalar(NamedTuple):
    text: str
    place: Place
    broken: bool = False  # a spreadsheet's cell whose value is not known; the text says why
    cut_off: str = ""  # a YAML comment that looks like more of the text


class Items(NamedTuple):
    items: list["Node"]
    place: Place


class Pairs(NamedTuple):
    """A mapping as it was written, so that a key given twice can be reported."""

    pairs: list[tuple[Scalar, "Node"]]
    place: Place

    def get(self, key: str) -> "Node | None":
        return next((value for name, value in self.pairs if keyword(name.text) == keyword(key)), None)

    def text(self, key: str) -> str:
        """Gives the key's plain text, or nothing if its value is not known."""
        value = self.get(key)
        return " ".join(value.text.split("\n")) if isinstance(value, Scalar) and not value.broken else ""

    def without(self, *keys: str) -> "Pairs":
        return self._replace(pairs=[(name, value) for name, value in self.pairs if name.text not in keys])


Node = Scalar | Items | Pairs


def is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.text.strip()


@lru_cache(maxsize=2048)
def keyword(text: str) -> str:
    """A key or fixed word with letter case, separators, curly quotes and American spelling set aside."""
    word = re.sub(r"[\s_\-–“”„‘’«»]+", "", text.casefold())
    return _SPELLINGS.get(word, word)
