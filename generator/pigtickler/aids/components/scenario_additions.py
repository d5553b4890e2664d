"""What a scenario adds, as the parts of a page: the key to its map, its feats, its sides and its turns."""

from collections.abc import Iterable, Sequence

from pigtickler.aids.components.blocks import prose, titled
from pigtickler.aids.components.caching import cached_drawing
from pigtickler.aids.components.field_map import letter_badge
from pigtickler.aids.components.house_style import ACCENT, GREY, INK, Colours, HouseStyle
from pigtickler.aids.components.map_zones import SIDE_COLOURS
from pigtickler.aids.components.tracks import USUAL_TURNS
from pigtickler.core.colour import WHITE, Colour
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Side, Team
from pigtickler.press.flow import Block, even_batches
from pigtickler.press.layout import Border, Column, Content, Frame, Layout, LevelRow, Line, Padding, Row, Text, badged
from pigtickler.press.measures import Space
from pigtickler.press.sketch import Align, Sketch, rounded_box
from pigtickler.wording import club_rules
from pigtickler.wording.field import map_key, placing
from pigtickler.wording.terms import headed

_TICK = 3.6
_TURNS_A_ROW = 12
_CAPTION_LINES = 4
_SPREAD = 1.8  # a caption between two plain turns may be this many spaces wide


def paragraphs(house: HouseStyle, items: Iterable[tuple[Sketch | None, str]], width: float, size: float) -> list[Block]:
    """Each may have a mark in the margin. There is a block for each line, so that a long one can flow on."""
    style, blocks = house.sans(size), []
    for mark, text in items:
        indent = mark.width + Space.SMALL if mark else 0
        for index, line in enumerate(style.lines(text, width - indent)):
            row = Sketch(width, line.height).put(line, indent)
            if mark and not index:
                row.put(mark, 0, line.height / 2, down=Align.MIDDLE)
            blocks.append(Block(row, 0 if index else size * 0.15, give=0 if index else Space.TIGHT))
    return blocks


def terrain_section(house: HouseStyle, scenario: Scenario, width: float, size: float) -> list[Block]:
    items = [(letter_badge(house, letter), text) for letter, text in map_key(house.language, scenario)]
    aside = house._("club rules") if any(piece.effect for piece in scenario.field.terrain) else ""
    places = prose(house.sans(size * 0.8, GREY), placing(house.language, scenario.field), width, Space.TIGHT)
    title = house._("Terrain") if items else house._("The field")
    return titled(house, title, aside, paragraphs(house, items, width, size) + places, width, size)


def feats_section(
    house: HouseStyle, scenario: Scenario, colours: Sequence[Colour], width: float, size: float
) -> list[Block]:
    """Each feat has a box in each of the `colours`."""
    if not scenario.open_feats:
        return []
    boxes = Row([Frame(width=_TICK, height=_TICK, border=Border(each, 0.35)) for each in colours], gap=Space.TIGHT)
    mark = boxes.sketch(width) if colours else None
    body = paragraphs(
        house, ((mark, club_rules.feat_text(house.language, each)) for each in scenario.open_feats), width, size
    )
    return titled(house, house._("Feats"), club_rules.feats_aside(house.language, scenario), body, width, size)


def side_colours(house: HouseStyle, teams: Sequence[Team]) -> list[Colours]:
    return [house.colours(each) for each in [team.livery.colour for team in teams] or SIDE_COLOURS]


def side_panels(house: HouseStyle, scenario: Scenario, teams: Sequence[Team], size: float) -> Layout:
    def panel(index: int, side: Side, colours: Colours) -> Frame:
        name = Text(side.name, house.serif(size * 1.4, colours.reverse), height=size * 0.7)
        start = Line(club_rules.head_start(house.language, side), house.bold(size * 0.9, colours.reverse))
        head = Frame(Row([name, start], gap=Space.NORMAL), padding=Padding.even(Space.MEDIUM, 1.3), fill=colours.fill)
        rules = club_rules.paragraphs_of(club_rules.side_rules(house.language, side, scenario))
        played_by = house._("Played by %(team)s", team=teams[index].name) if teams else ""
        opening = Text(played_by, house.italic(size, colours.text)) if played_by else None
        body = Column([opening, *(Text(rule, house.sans(size)) for rule in rules)], gap=Space.TIGHT)
        inside = Column([head, Frame(body, padding=Padding.even(Space.MEDIUM, Space.NORMAL))])
        return Frame(inside, down=Align.TOP, border=Border(colours.text, 0.3))

    both = zip(scenario.sides, side_colours(house, teams), strict=True)
    return LevelRow([panel(index, *each) for index, each in enumerate(both)], gap=Space.LARGE)


def turn_track(house: HouseStyle, scenario: Scenario, width: float, space: float, size: float) -> list[Block]:
    """Spaces `space` across, with what happens written under each; or, if there is too much, listed below."""
    last, notes = scenario.victory.turns, club_rules.turn_notes(house.language, scenario)
    rows = even_batches(range(1, (last or max([USUAL_TURNS, *notes])) + 1), _TURNS_A_ROW)
    cell, style = width / max(len(rows[0]), _TURNS_A_ROW // 2), house.sans(size)._replace(leading=1.12)
    words = {turn: " ".join(texts) for turn, texts in notes.items()}
    hemmed_in = {end for row in rows for end in (row[0], row[-1])} | {
        turn + step for turn in [*notes, last or -1] for step in (-1, 1)
    }
    room = {turn: cell * (1 if turn in hemmed_in else _SPREAD) - Space.TIGHT for turn in notes}
    captions = {turn: style.block(text, room[turn], Align.CENTRE) for turn, text in words.items()}
    in_place = all(
        captions[turn].height <= _CAPTION_LINES * style.line_height + 0.01
        and all(style.line(word).width <= room[turn] for word in text.split())
        for turn, text in words.items()
    )

    def turn_cell(turn: int) -> Layout:
        caption: Content | None = captions.get(turn) if in_place else None
        ending = Line(house._("Last turn"), house.bold(size, ACCENT)) if turn == last else None
        parts = [_turn_space(house, turn, min(space, cell - Space.TIGHT), turn in notes, turn == last), ending, caption]
        return Frame(Column(parts, gap=Space.HAIR, align=Align.CENTRE), width=cell, across=Align.CENTRE)

    track = [Block(Row(map(turn_cell, row), align=Align.TOP).sketch(width), Space.SMALL) for row in rows]
    listing = [
        (None, headed(club_rules.turn_title(house.language, turn), text))
        for turn, text in words.items()
        if not in_place
    ]
    return track + paragraphs(house, listing, width, size + 1)


def turns_section(house: HouseStyle, scenario: Scenario, width: float, space: float, size: float) -> list[Block]:
    if not scenario.counts_turns:
        return []
    track = turn_track(house, scenario, width, space, size * 0.82)
    if scenario.uses_deck:
        when = house._("move on at each Joker")
    else:
        when = (
            house._("move on as each turn ends")
            if scenario.alternating
            else house._("a turn is one go each (our ruling)")
        )
    return titled(house, house._("Turns"), with_no_last_turn(house, when, scenario), track, width, size)


def with_no_last_turn(house: HouseStyle, remark: str, scenario: Scenario) -> str:
    """A track that stops short of the game's end has to say so."""
    return house.language.semicolons([remark, "" if scenario.victory.turns else house._("there is no last turn")])


@cached_drawing
def _turn_space(house: HouseStyle, turn: int, size: float, marked: bool, last: bool) -> Sketch:
    """A marked one is tinted and not solid, so that a pencil still shows on it."""
    colour = ACCENT if marked or last else INK
    fill = ACCENT.mixed(WHITE, 0.85) if marked and not house.saver else WHITE
    shape = Sketch(size, size).draw(rounded_box(size, size, size / 6), fill, colour, 0.8 if marked or last else 0.35)
    return badged(shape, house.numeral(size * 1.3, colour).shrunk(str(turn), size * 0.75))
