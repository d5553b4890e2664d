"""Cards to keep on the table: one go, a step to a card, and then wounds, repairs and winning."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pigtickler.aids.cards.sheets import card_sheets
from pigtickler.aids.components.blocks import bullets, double_frame, heading
from pigtickler.aids.components.dice_table import DiceStyle, table_section
from pigtickler.aids.components.go_steps import go_steps, tables_of
from pigtickler.aids.components.house_style import ACCENT, FAINT, GREY, INK, HouseStyle
from pigtickler.aids.match.step_diagrams import step_diagram
from pigtickler.core.colour import WHITE
from pigtickler.core.language import N_
from pigtickler.core.units import Size
from pigtickler.game.scenario import Activation, Scenario
from pigtickler.game.tables import MOLESTATION, PUBLISHED, DiceTable
from pigtickler.press.flow import Block, batches, column, flow, height_of, kept_together
from pigtickler.press.imposition import centred_grid
from pigtickler.press.layout import Column, Frame, Layout, Row, Rule, Text, badged
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align, Figure, Sketch, magnified, oval
from pigtickler.press.table import Table, TableColumn
from pigtickler.wording.club_rules import club_passages
from pigtickler.wording.rules import Blank, Passage, passage

_CARD = Size(65, 88)  # nine to a sheet, of A4 or of Letter
_INSIDE = Size(_CARD.width - 9, _CARD.height - 8.6)
_A_SHEET = 9
_NUMBERED = ("next", "move", "attack", "pig", "stoker", "end")
_LINE = 4.8  # mm between ruled lines
_BLANK_ROWS = 9


class _Setting(NamedTuple):
    size: float
    is_tight: bool = False  # the diagram is small, beside the title


_EASY = [_Setting(size) for size in (TypeSize.BODY, TypeSize.SMALL, TypeSize.NOTE)]
_TIGHT = [_Setting(size, is_tight=True) for size in (TypeSize.NOTE, TypeSize.CAPTION, 7.5, TypeSize.FINE)]


class _Topic(NamedTuple):
    """All that decides what a card says, so that scenarios which agree share it."""

    step: str
    words: Passage
    tables: tuple[DiceTable, ...] = ()
    activation: Activation | None = None
    options: tuple[bool, ...] = ()  # those that change how the same rows read


def table_cards(house: HouseStyle, scenarios: Sequence[Scenario], sets: int = 1, blanks: bool = False) -> list[Page]:
    """A set for each pitch. Type is small only where that saves a sheet."""
    users: dict[_Topic, list[Scenario]] = {}
    for scenario in scenarios:
        for topic in _topics(house, scenario):
            users.setdefault(topic, []).append(scenario)
    order = list(dict.fromkeys((*_NUMBERED, "wounds", "repairs", "winning", *(each.step for each in users))))
    extras = [_framed(_blank(house, title)) for title in _untyped_tables(scenarios)] if blanks else []

    def faces(settings: Sequence[_Setting]) -> list[Sketch]:
        topics = sorted(users, key=lambda each: order.index(each.step))
        makers = (_Cards(house, each, users[each], is_for_all=len(users[each]) == len(scenarios)) for each in topics)
        return [face for each in makers for face in each.faces(settings)] + extras

    chosen = faces(_EASY + _TIGHT)
    if len(chosen) % _A_SHEET and len(easier := faces(_EASY)) <= len(chosen) + -len(chosen) % _A_SHEET:
        chosen = easier
    grid = centred_grid(house.paper.size, _CARD)
    assert grid
    return card_sheets(grid, chosen * sets, house._("Table cards"))


def cards_of_steps(house: HouseStyle, scenario: Scenario) -> dict[str, list[Page]]:
    """The cards of each step side by side, to show beside the boxes in which a club types it."""
    placing = _Topic("", passage(house.language, "setup", scenario, lancers=None))
    topics = {each.step: each for each in _topics(house, scenario) if each.step} | {"placing": placing}
    faces = {step: _Cards(house, topic, [scenario], is_for_all=True).faces(_EASY) for step, topic in topics.items()}
    shown = {
        step: Column([Row(each) for each in batches(cards, 2)]).sketch(2 * _CARD.width) for step, cards in faces.items()
    }
    return {
        step: [Page(Sketch(2 * _CARD.width, each.height).put(each, _CARD.width, 0, Align.CENTRE))]
        for step, each in shown.items()
    }


def _topics(house: HouseStyle, scenario: Scenario) -> Iterator[_Topic]:
    options = scenario.wound_points, scenario.unicycle_damage, scenario.solo
    for step, words, tables in go_steps(house, scenario):
        activation = scenario.activation if step in ("next", "end") else None
        yield _Topic(step, words, tables, activation, options if tables else ())
    yield _Topic("winning", passage(house.language, "winning", scenario))
    yield from (_Topic("", each) for each in club_passages(house.language, scenario) if each.items)
    yield from (_Topic("", Passage("", "", ()), (each,), None, options) for each in tables_of(scenario, None))


class _Cards:
    """A topic on one card if it fits; otherwise its tables, and then whatever else is over, go on the next."""

    def __init__(self, house: HouseStyle, topic: _Topic, users: Sequence[Scenario], is_for_all: bool) -> None:
        self._house, self._topic, self._scenario = house, topic, users[0]
        self._note = self._for(dict.fromkeys(each.name for each in users)) if not is_for_all else Sketch(0, 0)
        self._room = _INSIDE.height - self._note.height

    def faces(self, settings: Sequence[_Setting]) -> list[Sketch]:
        for each in settings:
            if (spare := self._room - height_of(self._words(each) + self._tables(each.size))) >= 0:
                return [self._face(self._words(each, spare) + self._tables(each.size))]
        setting = next((each for each in _EASY if height_of(self._words(each)) <= self._room), _EASY[-1])
        words, size = self._words(setting, max(self._room - height_of(self._words(setting)), 0)), setting.size
        again = self._head(self._house._("%(title)s, continued", title=self._topic.words.title))
        rest = [block._replace(header=block.header or again) for block in (*words[1:], *self._tables(size))]
        return list(map(self._face, flow([*words[:1], *rest] if words else self._tables(size), lambda _: self._room)))

    def _for(self, names: dict[str, None]) -> Sketch:
        house, style = self._house, self._house.italic(TypeSize.FINE, GREY)
        note = style.block(house._("For %(scenarios)s", scenarios=", ".join(names)), _INSIDE.width)
        if note.height > 2 * style.line_height + Space.HAIR:
            return style.block(house._("For some rounds only: see the round’s reference sheet."), _INSIDE.width)
        return note

    def _face(self, blocks: Sequence[Block]) -> Sketch:
        body = Frame(column(blocks, _INSIDE.width, self._room), height=self._room, down=Align.TOP)
        return _framed(Column([body, self._note]))

    def _head(self, title: str) -> Sketch:
        house, step = self._house, self._topic.step
        if step not in _NUMBERED:
            return heading(house, title, _INSIDE.width, self._topic.words.aside, TypeSize.FIGURE)
        disc = Sketch(5.6, 5.6).add(Figure(oval(2.8, 2.8, 2.8), ACCENT, always_solid=True))
        number = badged(disc, house.numeral(TypeSize.LARGE, WHITE).line(str(_NUMBERED.index(step) + 1)))
        name = Row([number, Text(title, house.serif(TypeSize.FIGURE), height=5.6)], gap=Space.SMALL)
        return Column([name, Rule(INK, 0.35)], gap=0.7).sketch(_INSIDE.width)

    def _head_with(self, diagram: Sketch) -> Sketch:
        head = self._head(self._topic.words.title)
        taken = self._house.serif(TypeSize.FIGURE).line(self._topic.words.title).width + 9 * (
            self._topic.step in _NUMBERED
        )
        share = min((_INSIDE.width - taken - Space.SMALL) / diagram.width, (head.height + 0.4) / diagram.height)
        small = magnified(diagram, max(share, 0.2))
        return (
            Sketch(head.width, head.height).put(head).put(small, head.width, head.height - 1, Align.RIGHT, Align.BOTTOM)
        )

    def _words(self, setting: _Setting, spare: float = 0) -> list[Block]:
        """Lines to write on share out the `spare` height."""
        house, (step, words, _, activation, _) = self._house, self._topic
        if not words.items:
            return []
        (size, is_tight), diagram = setting, step_diagram(house, step, activation) if step else None
        blocks = [Block(self._head_with(diagram) if diagram and is_tight else self._head(words.title))]
        blocks += [Block(diagram, Space.TIGHT, give=Space.NORMAL)] if diagram and not is_tight else []
        blanks = sum(isinstance(each, Blank) for each in words.items)
        lines = int(spare / _LINE)
        for item in words.items:
            if isinstance(item, Blank):
                own, blanks = -(-lines // blanks), blanks - 1
                blocks.append(Block(_ruled(house, 1 + own), give=Space.HAIR))
                lines -= own
            else:
                blocks += bullets(house, [item], _INSIDE.width, size)
        return blocks

    def _tables(self, size: float) -> list[Block]:
        style = DiceStyle(size, padding=0.35, odds=False, is_a_part=bool(self._topic.words.items))
        each = (table_section(self._house, table, self._scenario, _INSIDE.width, style) for table in self._topic.tables)
        return [block for blocks in each for block in kept_together(blocks)]


def _ruled(house: HouseStyle, lines: int) -> Sketch:
    """Lines to copy the published rule on to."""
    caption = house.italic(TypeSize.FINE, GREY).line(house._("From your copy:"))
    sketch = Sketch(_INSIDE.width, lines * _LINE + Space.HAIR).put(caption, 0, _LINE + 0.4, down=Align.BOTTOM)
    for line in range(1, lines + 1):
        sketch.line(
            (caption.width + Space.TIGHT if line == 1 else 0, line * _LINE), (sketch.width, line * _LINE), FAINT
        )
    return sketch


def _untyped_tables(scenarios: Sequence[Scenario]) -> list[str]:
    wanted = dict(PUBLISHED)
    if not all(scenario.unicycle_damage for scenario in scenarios):
        wanted[MOLESTATION.id] = N_("The pig’s attack")
    return [title for name, title in wanted.items() if not all(each.has_table(name) for each in scenarios)]


def _blank(house: HouseStyle, title: str) -> Layout:
    head = heading(house, house.language.text(title), _INSIDE.width, house._("copy it in"), TypeSize.FIGURE)
    columns = [TableColumn(house._("Roll"), 12), TableColumn(house._("Result"), ruled=True)]
    return Column([head, Table(columns, [["", ""]] * _BLANK_ROWS, house.table(7))])


def _framed(body: Layout) -> Sketch:
    inside = Frame(body, width=_INSIDE.width, height=_INSIDE.height, down=Align.TOP)
    return badged(double_frame(Sketch(*_CARD), 2.2, ACCENT, 0.35), inside).shared()
