"""Lays out the articles of a programme so that no page is left half empty, whatever the size of the league.

An article grows to fill its pages. One that cannot grow enough shares them with its neighbours.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property, partial
from typing import NamedTuple

from pigtickler.aids.components.blocks import heading
from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.aids.components.sheet import Sheet
from pigtickler.league.league import League
from pigtickler.league.season import Season
from pigtickler.press.flow import Block, column, height_of
from pigtickler.press.measures import TypeSize
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Sketch

FOR_HEADING = 12  # mm that an article's heading takes

_GROWTHS = (0.2, 0.4, 0.6, 0.8, 1)
_FULL_ENOUGH, _FULL = 2 / 3, 0.85  # of a page, before its gaps are stretched
_TOO_SHORT = 0.25  # of a page: no growth would make this full enough


class Article(NamedTuple):
    title: str
    opening_topic: str  # one word, to open the heading of a page that it shares
    topic: str  # the same word, later in that heading
    blocks: Callable[[float], list[Block]]  # at a growth from 0, the tightest, to 1


_Layout = list[tuple[Article, ...]]  # runs of articles, each beginning a page


def grown(least: float, most: float, growth: float) -> float:
    return least + (most - least) * growth


def programme_sheet(house: HouseStyle, league: League, title: str = "") -> Sheet:
    return Sheet(house, league.title, title, league.venue or league.title)


def article_heading(sheet: Sheet, words: str, aside: str = "") -> Sketch:
    return heading(sheet.house, words, sheet.width, aside, TypeSize.SECTION)


def article_pages(
    house: HouseStyle, season: Season, writers: Sequence[Callable[[Sheet, Season], Article]]
) -> list[Page]:
    """Sets the articles on as few pages as are all full enough, with as many as can be at the head of a page."""
    sheet = programme_sheet(house, season.league)
    articles = (write(sheet, season) for write in writers)
    tightest = cache(partial(_Run, sheet, growth=0))
    best = cache(lambda run: _filled(tightest(run)))

    def may_fill(layout: _Layout) -> bool:
        return len(layout) == 1 or all(height_of(tightest(run).blocks) > _TOO_SHORT * sheet.room for run in layout)

    def fill(layout: _Layout) -> float:
        return min(best(run).fill for run in layout)

    divisions = _ways_to_divide(tuple(each._replace(blocks=cache(each.blocks)) for each in articles))
    layouts = sorted(
        filter(may_fill, divisions), key=lambda each: (sum(tightest(run).length for run in each), -len(each))
    )
    chosen = next((layout for layout in layouts if fill(layout) >= _FULL_ENOUGH), None) or max(layouts, key=fill)
    return [page for run in chosen for page in best(run).pages(season.league)]


def _ways_to_divide(articles: tuple[Article, ...]) -> Iterator[_Layout]:
    yield [articles]
    for cut in range(1, len(articles)):
        yield from ([articles[:cut], *rest] for rest in _ways_to_divide(articles[cut:]))


class _Run:
    """Articles that follow one another with no new page between them."""

    def __init__(self, sheet: Sheet, articles: Sequence[Article], growth: float) -> None:
        self.sheet, self.articles = sheet, articles
        self.own_blocks = {each: each.blocks(growth) for each in articles}
        self.blocks = [block for own in self.own_blocks.values() for block in own]
        self.length = sheet.body.page_count(self.blocks)

    @cached_property
    def frames(self) -> list[list[Block]]:
        return self.sheet.body.frames(self.blocks, even=True)

    @property
    def fill(self) -> float:
        """How full its emptiest page is."""
        return min(map(height_of, self.frames)) / self.sheet.room

    def pages(self, league: League) -> list[Page]:
        """A page is headed by what is on it, and bookmarked if an article begins there."""
        owners = {id(block): article for article, own in self.own_blocks.items() for block in own}
        pages: list[Page] = []
        before: list[Article] = []
        for frame in self.frames:
            here = list(dict.fromkeys(owners[id(block)] for block in frame if id(block) in owners))
            sheet = programme_sheet(self.sheet.house, league, _title(self.sheet.house, here))
            bookmark = _title(self.sheet.house, here) if here[-1] not in before else ""
            pages += sheet.framed([column(frame, sheet.width, sheet.room)], bookmark)
            before = here
        return pages


def _filled(tightest: _Run) -> _Run:
    """Grown as far as it can be without another page, or on to one more if that is the only way to fill them."""
    best = tightest
    for growth in _GROWTHS:
        if best.fill >= (_FULL_ENOUGH if best.length > 1 else _FULL):  # several pages are slow to set again
            break
        run = _Run(best.sheet, best.articles, growth)
        if run.length > (best.length if best.fill >= _FULL_ENOUGH else tightest.length + 1):
            break
        best = max(run, best, key=lambda each: each.fill)
    return best


def _title(house: HouseStyle, articles: Sequence[Article]) -> str:
    first, *others = articles
    return house.language.listed([first.opening_topic, *(each.topic for each in others)]) if others else first.title
