"""Cards to keep on the table, one topic each: the turn, the rules that come up in play, and each dice table."""

from collections.abc import Callable, Sequence
from functools import partial

from pigtickler.aids.cards.sheets import card_sheets
from pigtickler.aids.components.blocks import double_frame, heading, passage_section
from pigtickler.aids.components.dice_table import DiceStyle, table_section
from pigtickler.aids.components.house_style import ACCENT, GREY, HouseStyle
from pigtickler.core.language import N_
from pigtickler.core.units import Size
from pigtickler.game.scenario import Scenario
from pigtickler.game.tables import MOLESTATION, PUBLISHED, DiceTable
from pigtickler.press.flow import Block, column, flow, height_of
from pigtickler.press.imposition import centred_grid
from pigtickler.press.layout import Column, Frame, Layout, badged
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align, Sketch
from pigtickler.press.table import Table, TableColumn
from pigtickler.wording.club_rules import club_passages
from pigtickler.wording.rules import Passage, passage, turn

_CARD = Size(95, 86)
_INSIDE = Size(_CARD.width - 12, _CARD.height - 11)
_SIZES = (TypeSize.LARGE, TypeSize.BODY, TypeSize.COMPACT, TypeSize.SMALL, TypeSize.NOTE, TypeSize.CAPTION)
_A_SHEET = 6
_ROW_PADDING, _MOST_PADDING = 0.7, 3
_BLANK_ROWS = 8

_Content = Callable[[float, float], list[Block]]  # from the type size and the padding of rows


def table_cards(house: HouseStyle, scenarios: Sequence[Scenario], sets: int = 1, blanks: bool = False) -> list[Page]:
    """A set for each pitch. A card that some scenarios share is printed once."""
    contents: dict[object, tuple[_Content, list[str]]] = {}
    for scenario in scenarios:
        for key, content in _contents(house, scenario, pad=len(scenarios) == 1):
            contents.setdefault(key, (content, []))[1].append(scenario.name)
    faces = []
    for content, users in contents.values():
        faces += _cards(house, content, [] if len(users) == len(scenarios) else users)
    if blanks:
        faces += [_framed(_blank(house, house.language.text(title))) for title in _untyped_tables(scenarios)]
    grid = centred_grid(house.paper.size, _CARD)
    assert grid
    return card_sheets(grid, faces * sets, house._("Table cards"))


def _contents(house: HouseStyle, scenario: Scenario, pad: bool) -> list[tuple[object, _Content]]:
    """Each card's content, after what makes it the same as another's. `pad` fills the sheet with more rules."""
    tables = scenario.without_sources().tables_in_force()
    topics = [("wounds",), ("damage",), ("wound_points",), ("stokers", "stars")]
    cards = [
        (_turn(house, scenario),),
        *(tuple(passage(house.language, name, scenario) for name in names) for names in topics),
    ]
    if scenario.is_elaborate:
        own, *sides, feats = club_passages(house.language, scenario)
        cards += [(own, feats), tuple(sides)]
    cards = [words for words in cards if any(each.items for each in words)]
    if pad and (free := -(len(cards) + len(tables)) % _A_SHEET):
        more = passage(house.language, "winning", scenario), passage(house.language, "play", scenario)
        cards += [more] if free == 1 else [(words,) for words in more]

    def rules(passages: Sequence[Passage], size: float, padding: float) -> list[Block]:
        return [block for words in passages for block in passage_section(house, words, _INSIDE.width, size)]

    def dice(table: DiceTable, size: float, padding: float) -> list[Block]:
        return table_section(house, table, scenario, _INSIDE.width, DiceStyle(size, padding))

    worded = scenario.wound_points, scenario.unicycle_damage, scenario.solo  # these change how the same rows read
    return [
        *((words, partial(rules, words)) for words in cards),
        *(((table.title, table.dice, repr(table.rows), worded), partial(dice, table)) for table in tables),
    ]


def _turn(house: HouseStyle, scenario: Scenario) -> Passage:
    return Passage(house._("The turn"), "", turn(house.language, scenario).as_items())


def _cards(house: HouseStyle, content: _Content, only_for: Sequence[str]) -> list[Sketch]:
    style = house.italic(TypeSize.FINE, GREY)
    note = style.block(house._("For %(scenarios)s", scenarios=", ".join(only_for)) if only_for else "", _INSIDE.width)
    if note.height > 2 * style.line_height + Space.HAIR:
        note = style.block(house._("For some rounds only: see the round’s reference sheet."), _INSIDE.width)
    room = _INSIDE.height - note.height
    bodies = (
        Frame(column(frame, _INSIDE.width, room), height=room, down=Align.TOP) for frame in _fitted(content, room)
    )
    return [_framed(Column([body, note])) for body in bodies]


def _fitted(content: _Content, room: float) -> list[list[Block]]:
    """Fills one card in the largest type that fits, or else as many cards as it takes."""
    for size in _SIZES:
        blocks = content(size, _ROW_PADDING)
        if (spare := room - height_of(blocks)) >= 0:
            return [content(size, min(_ROW_PADDING + spare / (2 * len(blocks)), _MOST_PADDING))]
    return flow(content(TypeSize.SMALL, _ROW_PADDING), lambda _: room)


def _untyped_tables(scenarios: Sequence[Scenario]) -> list[str]:
    wanted = dict(PUBLISHED)
    if not all(scenario.unicycle_damage for scenario in scenarios):
        wanted[MOLESTATION.id] = N_("The pig’s attack")
    return [
        title for name, title in wanted.items() if not all(name in (t.id for t in each.tables) for each in scenarios)
    ]


def _blank(house: HouseStyle, title: str) -> Layout:
    head = heading(house, title, _INSIDE.width, house._("copy it in from your own rules"))
    columns = [TableColumn(house._("Roll"), 14), TableColumn(house._("Result"), ruled=True)]
    return Column([head, Table(columns, [["", ""]] * _BLANK_ROWS, house.table(7.8))])


def _framed(body: Layout) -> Sketch:
    inside = Frame(body, width=_INSIDE.width, height=_INSIDE.height, down=Align.TOP)
    return badged(double_frame(Sketch(*_CARD), 3, ACCENT, 0.4), inside).shared()
