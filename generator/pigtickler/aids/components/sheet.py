"""A sheet of paper with its masthead and footer, and the ways to fill it."""

from collections.abc import Sequence
from typing import NamedTuple

from pigtickler.aids.components.art import badge, emblem
from pigtickler.aids.components.caching import cached, cached_drawing
from pigtickler.aids.components.house_style import ACCENT, GREY, INK, HouseStyle
from pigtickler.aids.components.patterns import pattern
from pigtickler.aids.components.riders import chase
from pigtickler.core.colour import Colour
from pigtickler.core.units import Size
from pigtickler.core.words import dotted
from pigtickler.game.match import Match
from pigtickler.game.teams import Livery, Team
from pigtickler.press.flow import Block, balanced, batches, column, flow, rejoined
from pigtickler.press.layout import Column, Frame, Layers, Line, Padding, Row, Rule, Text
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align, Sketch, beside, stack
from pigtickler.wording.terms import CREDIT, match_heading

PAGE_MARGIN = 12
GUTTER = 7

_TOP, _BOTTOM = 10, 8
_MASTHEAD_HEIGHT = 17.5
_FOOTER_LOGO = Size(8, 3)
_SIDE_BY_SIDE = 160  # mm; a narrower footer has two lines
_TITLE_HEIGHT = 12.5
_EVENED = 5  # pages
_APART = 5  # between the left and right of the masthead or footer
_CLEARANCE = 3.5  # between the body and the masthead or footer


def body_width(house: HouseStyle) -> float:
    return house.paper.size.width - 2 * PAGE_MARGIN


class Body(NamedTuple):
    """The room between a sheet's masthead and its footer."""

    house: HouseStyle
    width: float
    room: float
    colour: Colour

    @property
    def column_width(self) -> float:
        return (self.width - GUTTER) / 2

    def frames(self, blocks: Sequence[Block], even: bool = False) -> list[list[Block]]:
        """Shares the blocks among pages of one column.

        `even` shares out the last few pages equally, where the last might hold a stray row or two.
        """
        frames = flow(blocks, lambda _: self.room)
        if even and frames[1:]:
            last = frames[-_EVENED:]
            frames[-_EVENED:] = balanced(rejoined(last), lambda _: self.room, len(last))
        return frames

    def filled(self, blocks: Sequence[Block], even: bool = False) -> list[Sketch]:
        return [column(frame, self.width, self.room) for frame in self.frames(blocks, even)]

    def page_count(self, blocks: Sequence[Block]) -> int:
        return len(self.frames(blocks))

    def bands(self, blocks: Sequence[Block], most: float) -> list[Block]:
        """Blocks a column wide, in pairs of columns that are no taller than `most`, to go among full-width blocks."""
        count = (len(flow(blocks, lambda _: most)) + 1) // 2
        columns = [column(frame, self.column_width) for frame in balanced(blocks, lambda _: most, 2 * count)]
        return [Block(beside(pair, GUTTER, Align.TOP), Space.SMALL) for pair in batches(columns, 2)]

    def column_pages(self, blocks: Sequence[Block], opening: Sketch | None = None) -> int:
        """How many two-column pages these need, with `opening` across the top of the first."""
        return (len(flow(blocks, lambda index: self._column_room(index, opening))) + 1) // 2

    def in_columns(self, blocks: Sequence[Block], opening: Sketch | None = None) -> list[Sketch]:
        """The bodies of two-column pages, balanced, with `opening` across the top of the first."""
        count = self.column_pages(blocks, opening)
        frames = balanced(blocks, lambda index: self._column_room(index, opening), 2 * count)
        # Sections kept whole can leave the last page lopsided, so its two columns are balanced on their own.
        last = 2 * count - 2
        remainder = rejoined(frames[last:])
        if remainder and len(evened := balanced(remainder, lambda _: self._column_room(last, opening), 2)) <= 2:
            frames[last:] = evened
        bodies = [Sketch(self.width, self.room) for _ in range(count)]
        if opening:
            bodies[0].put(opening)
        for index, frame in enumerate(frames):
            filled = column(frame, self.column_width, self._column_room(index, opening))
            bodies[index // 2].put(
                filled, index % 2 * (self.column_width + GUTTER), self.room - self._column_room(index, opening)
            )
        return bodies

    def _column_room(self, index: int, opening: Sketch | None) -> float:
        return self.room - (opening.height + Space.MEDIUM if opening and index < 2 else 0)


class Sheet:
    def __init__(
        self,
        house: HouseStyle,
        kicker: str,
        title: str,
        footnote: str,
        livery: Livery | None = None,
        subtitle: str = "",
    ) -> None:
        self.house = house
        self.width = body_width(house)
        self.column_width = (self.width - GUTTER) / 2
        self.colour = house.colours(livery.colour).text if livery else ACCENT
        self._masthead = _masthead(house, kicker, title, subtitle, livery, self.colour)
        self._footer = _footer(house, footnote, self.width)
        self._body_top = _TOP + self._masthead.height + _CLEARANCE
        self.room = house.paper.size.height - _BOTTOM - self._footer.height - _CLEARANCE + 1 - self._body_top
        self.body = Body(house, self.width, self.room, self.colour)

    @classmethod
    def for_team(cls, house: HouseStyle, kicker: str, team: Team, match: Match) -> "Sheet":
        side = house._("as %(side)s", side=team.side.name) if team.side else ""
        return cls(house, kicker, team.name, occasion(house, match), team.livery, subtitle=side)

    def pages(self, blocks: Sequence[Block], bookmark: str, even: bool = False) -> list[Page]:
        return self.framed(self.body.filled(blocks, even), bookmark)

    def framed(self, bodies: Sequence[Sketch], bookmark: str, is_counted: bool = True) -> list[Page]:
        """Several are counted, as "page 1 of 2", unless a book is to number them."""
        pages = []
        for number, body in enumerate(bodies, 1):
            page = (
                Sketch(*self.house.paper.size)
                .put(self._masthead, PAGE_MARGIN, _TOP)
                .put(body, PAGE_MARGIN, self._body_top)
            )
            page.put(self._footer, PAGE_MARGIN, page.height - _BOTTOM, down=1)
            if len(bodies) > 1 and is_counted:
                folio = self.house.sans(7, GREY).line(
                    self.house._("page %(number)s of %(pages)s", number=number, pages=len(bodies))
                )
                page.put(folio, PAGE_MARGIN + self.width, page.height - _BOTTOM - 0.2, Align.RIGHT)
            pages.append(Page(page, bookmark if number == 1 else ""))
        return pages


@cached
def _masthead(
    house: HouseStyle, kicker: str, title: str, subtitle: str, livery: Livery | None, colour: Colour
) -> Sketch:
    width = body_width(house)
    words = Column(
        [
            Text(kicker.upper(), house.caps(TypeSize.NOTE, colour)),
            Text(title, house.serif(TypeSize.TITLE), height=_TITLE_HEIGHT),
            Text(subtitle, house.sans(TypeSize.BODY)),
        ]
    )
    ornament, border = _trimmings(house, livery, colour)
    head = Frame(words, height=_MASTHEAD_HEIGHT, padding=Padding(bottom=Space.TIGHT), down=Align.BOTTOM)
    return stack([Row([head, ornament], gap=_APART, align=Align.BOTTOM).sketch(width), border])


@cached
def _trimmings(house: HouseStyle, livery: Livery | None, colour: Colour) -> list[Sketch]:
    """A masthead's ornament and its border."""
    width = body_width(house)
    if livery:
        ornament, lift = emblem(livery, 14, colour), 1.8
        trim = pattern(livery.pattern, width, 2.2, colour)
        border = Frame(Layers([trim, Rule(colour, 0.7)]), height=2.4, down=Align.TOP)
    else:
        ornament, lift = chase(17), 0.4
        border = Frame(Column([Rule(INK, 0.7), Rule(INK)], gap=1.1), height=Space.SMALL, down=Align.TOP)
    lifted = Frame(ornament, width=ornament.width, padding=Padding(bottom=lift))
    return [each.sketch(width).shared() for each in (lifted, border)]


@cached_drawing
def _footer(house: HouseStyle, footnote: str, width: float) -> Sketch:
    style = house.sans(TypeSize.FINE, GREY)
    name, logo, *_ = house.club
    own = Row(
        [badge(logo, _FOOTER_LOGO) if logo else None, Text(dotted(name, footnote), style)],
        gap=Space.TIGHT,
        align=Align.TOP,
    )
    credit = Line(house.language.text(CREDIT), style)
    words = Column([own, credit]) if width < _SIDE_BY_SIDE else Row([own, credit], gap=_APART, align=Align.TOP)
    return Column([Rule(INK), words], gap=Space.TIGHT).sketch(width)


def occasion(house: HouseStyle, match: Match) -> str:
    return dotted(match_heading(house.language, match), match.day and house.language.date(match.day))
