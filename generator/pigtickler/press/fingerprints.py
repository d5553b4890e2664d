"""Digests of how things look, by which a later run can tell that it would print the same again."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from pigtickler.core.digests import digest
from pigtickler.press.drawing import drawn, figure_operators
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Figure, Mark, Placed, PlacedImage, Sketch, TextRun


class Leaf(NamedTuple):
    """A page, or the front and the back of a sheet of cards, which are printed together."""

    pages: int
    pieces: tuple[str, ...]  # a digest of each of its cards, or else one of the whole page


Looks = Mapping[tuple[str, str], Sequence[Leaf]]  # of a file's sections, by their identities


class Fingerprints:
    def __init__(self, saver: bool) -> None:
        self._saver, self._known = saver, dict[Sketch, str]()

    def leaves(self, pages: Iterable[Page]) -> list[Leaf]:
        sheets = (list(sides) for _, sides in groupby(pages, key=lambda page: id(page.cut_outs or page)))
        return [Leaf(len(sides), self._pieces(sides[0])) for sides in sheets]

    def _pieces(self, page: Page) -> tuple[str, ...]:
        return tuple(map(self._of_card, page.cut_outs)) or (digest(drawn(page.sketch, self._saver).operators),)

    def _of_card(self, sketch: Sketch) -> str:
        """A card's PDF operators will not do, since they depend on which of its parts another card shares."""
        if sketch not in self._known:
            self._known[sketch] = digest(
                repr([self._saver, sketch.window, sketch.is_mirrored, *map(self._plain, sketch.marks)])
            )
        return self._known[sketch]

    def _plain(self, mark: Mark) -> object:
        if isinstance(mark, Placed):
            return self._of_card(mark.sketch), *mark[1:]
        if isinstance(mark, TextRun):
            return mark.x, mark.baseline, [each.text for each in mark.clusters], mark.face.name, mark.size, *mark.colour
        if isinstance(mark, Figure):
            return figure_operators(mark), mark.always_solid
        return (mark.picture.digest, *mark[1:]) if isinstance(mark, PlacedImage) else mark
