"""What makes pages a book: contents with links, and numbers."""

from collections.abc import Callable, Iterable, Sequence

from pigtickler.aids.components.house_style import ACCENT, HouseStyle
from pigtickler.press.flow import Block
from pigtickler.press.layout import Line, Text
from pigtickler.press.measures import TypeSize
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align, Sketch, linked
from pigtickler.press.table import Cell, Table, TableColumn

_FOLIO = 8.2  # mm from the foot


def with_contents(
    house: HouseStyle, opening: Callable[[Sequence[tuple[str, int]]], list[Page]], body: Sequence[Page]
) -> list[Page]:
    """All that follows a cover, numbered. `opening` is given each bookmark of the body, with its page."""

    def front(length: int) -> list[Page]:
        return opening([(page.bookmark, number) for number, page in enumerate(body, 2 + length) if page.bookmark])

    pages = front(1)
    return numbered(house, [*(front(len(pages)) if pages[1:] else pages), *body], 2)


def contents(house: HouseStyle, entries: Sequence[tuple[str, int]], width: float, links: bool = True) -> list[Block]:
    rows: list[list[Cell]] = [
        [Text(title, house.sans(TypeSize.BODY)), Line(str(number), house.serif(TypeSize.LARGE, ACCENT))]
        for title, number in entries
    ]
    blocks = Table([TableColumn(), TableColumn(width=10, align=Align.RIGHT)], rows, house.table(6.2)).blocks(width)
    pairs = zip(blocks, entries, strict=True)
    return [block._replace(sketch=linked(block.sketch, number)) for block, (_, number) in pairs] if links else blocks


def numbered(house: HouseStyle, pages: Iterable[Page], first: int) -> list[Page]:
    def with_folio(page: Page, number: int) -> Page:
        folio, (width, height) = house.bold(TypeSize.FINE).line(str(number)), house.paper.size
        sketch = Sketch(width, height).put(page.sketch).put(folio, width / 2, height - _FOLIO, Align.CENTRE)
        return page._replace(sketch=sketch)

    return [with_folio(page, number) for number, page in enumerate(pages, first)]
