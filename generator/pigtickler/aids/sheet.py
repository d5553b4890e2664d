"""A sheet of paper with its masthead and footer, and the ways to fill it."""

from collections.abc import Sequence

from pigtickler.aids.art import chase, emblem
from pigtickler.aids.look import ACCENT, GREY, INK, Look
from pigtickler.aids.patterns import pattern
from pigtickler.basics.words import long_date
from pigtickler.game.match import Match
from pigtickler.game.teams import Livery, Team
from pigtickler.press.flow import Block, balanced, column, flow, height_of, rejoined
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Sketch, stack
from pigtickler.press.text import RIGHT

MARGIN = 12
GUTTER = 7
CREDIT = "Unofficial aid for Pig Tickler by Dave McCartney (Eureka Miniatures) · house rules from HyperBear.com"

_TOP, _BOTTOM = 10, 8
_CLEARANCE = 3.5  # between the body and the masthead or footer


class Sheet:
    def __init__(self, look: Look, kicker: str, title: str, footnote: str, livery: Livery | None = None) -> None:
        self.look = look
        self.width = look.paper.size.width - 2 * MARGIN
        self.column_width = (self.width - GUTTER) / 2
        self.colour = look.colours(livery.colour).text if livery else ACCENT
        self._masthead = self._make_masthead(kicker, title, livery)
        self._footer = self._make_footer(footnote)
        self._body_top = _TOP + self._masthead.height + _CLEARANCE
        self.room = look.paper.size.height - _BOTTOM - self._footer.height - _CLEARANCE + 1 - self._body_top

    @classmethod
    def for_team(cls, look: Look, kicker: str, team: Team, match: Match) -> "Sheet":
        return cls(look, kicker, team.name, occasion(match), team.livery)

    def page_count(self, blocks: Sequence[Block]) -> int:
        return len(flow(blocks, lambda _: self.room))

    def left_after(self, blocks: Sequence[Block]) -> float:
        """The height that these blocks leave free on their last page."""
        return self.room - height_of(flow(blocks, lambda _: self.room)[-1])

    def pages(self, blocks: Sequence[Block], bookmark: str, even: bool = False) -> list[Page]:
        """One column. `even` shares the blocks out equally, where the last page might hold a stray row or two."""
        frames = flow(blocks, lambda _: self.room)
        if even and len(frames) > 1:
            frames = balanced(blocks, lambda _: self.room, len(frames))
        return self.framed([column(frame, self.width, self.room) for frame in frames], bookmark)

    def column_pages(self, blocks: Sequence[Block], closing: Sketch | None = None) -> int:
        """How many two-column pages these need, with `closing` across the foot of the last."""
        count = (self.page_count(blocks) + 1) // 2
        return count + (len(flow(blocks, lambda index: self._column_room(index, count, closing))) > 2 * count)

    def in_columns(self, blocks: Sequence[Block], closing: Sketch | None = None) -> list[Sketch]:
        """The bodies of two-column pages, balanced, with `closing` across the foot of the last."""
        count = self.column_pages(blocks, closing)
        frames = balanced(blocks, lambda index: self._column_room(index, count, closing), 2 * count)
        # Sections kept whole can leave the last page lopsided, so its two columns are balanced on their own.
        last = 2 * count - 2
        remainder = rejoined(frames[last:])
        if remainder and len(evened := balanced(remainder, lambda _: self._column_room(last, count, closing), 2)) <= 2:
            frames[last:] = evened
        bodies = [Sketch(self.width, self.room) for _ in range(count)]
        for index, frame in enumerate(frames):
            filled = column(frame, self.column_width, self._column_room(index, count, closing))
            bodies[index // 2].put(filled, index % 2 * (self.column_width + GUTTER))
        if closing:
            bodies[-1].put(closing, 0, self.room, down=1)
        return bodies

    def framed(self, bodies: Sequence[Sketch], bookmark: str) -> list[Page]:
        pages = []
        for number, body in enumerate(bodies, 1):
            page = Sketch(*self.look.paper.size).put(self._masthead, MARGIN, _TOP).put(body, MARGIN, self._body_top)
            page.put(self._footer, MARGIN, page.height - _BOTTOM, down=1)
            if len(bodies) > 1:
                folio = self.look.sans(7, GREY).line(f"page {number} of {len(bodies)}")
                page.put(folio, MARGIN + self.width, page.height - _BOTTOM - 0.2, RIGHT)
            pages.append(Page(page, bookmark if number == 1 else ""))
        return pages

    def _column_room(self, index: int, count: int, closing: Sketch | None) -> float:
        return self.room - (closing.height + 4 if closing and index // 2 == count - 1 else 0)

    def _make_masthead(self, kicker: str, title: str, livery: Livery | None) -> Sketch:
        look = self.look
        ornament = emblem(livery, 14, self.colour) if livery else chase(17)
        room = self.width - ornament.width - 5
        words = stack([look.caps(8.5, self.colour).block(kicker.upper(), room), look.serif(27).fit(title, room, 12.5)])
        foot = max(words.height + 1, 17.5)
        sketch = Sketch(self.width, foot + (2.4 if livery else 1.5)).put(words, 0, foot - 1, down=1)
        sketch.put(ornament, self.width, foot - (1.8 if livery else 0.4), RIGHT, 1)
        if livery:
            return sketch.put(pattern(livery.pattern, self.width, 2.2, self.colour), 0, foot).rule(
                foot, self.colour, 0.7
            )
        return sketch.rule(foot, INK, 0.7).rule(foot + 1.1, INK, 0.2)

    def _make_footer(self, footnote: str) -> Sketch:
        style = self.look.sans(7, GREY)
        credit = style.line(CREDIT)
        note = style.block(footnote, self.width - credit.width - 5)
        sketch = Sketch(self.width, max(note.height, credit.height) + 1).rule(0, INK)
        return sketch.put(note, 0, 1).put(credit, self.width, 1, RIGHT)


def dotted(*parts: object) -> str:
    """The parts that are there, with a raised dot between them."""
    return " · ".join(str(part) for part in parts if part)


def occasion(match: Match) -> str:
    return dotted(match.heading, match.day and long_date(match.day))
