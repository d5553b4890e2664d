"""The parts of a dugout, which the trackers and the rosters share. A lancer's counter is always on one spot."""

from dataclasses import replace
from itertools import starmap

from pigtickler.aids.components.art import Sign, icon
from pigtickler.aids.components.blocks import label, section
from pigtickler.aids.components.caching import cached_drawing
from pigtickler.aids.components.house_style import ACCENT, FAINT, GREY, INK, HouseStyle
from pigtickler.aids.components.lancer_marks import lancer_label, star_blanks
from pigtickler.aids.components.sheet import GUTTER, Body
from pigtickler.aids.components.tracks import COUNTER, lancer_tracks, track_lines
from pigtickler.core.units import Size
from pigtickler.core.words import dotted
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Lancer, Team
from pigtickler.press import layout
from pigtickler.press.flow import Block, batches, continued, side_by_side
from pigtickler.press.layout import Column, Content, Frame, Layout, Line, Padding, Row, Rule, Text, badged
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.sketch import DASHED, Align, Figure, Sketch, oval

_SPOT = COUNTER + 1.4
_RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")
_SUITS = (("hearts", "diamonds"), ("spades", "clubs"))  # the first team is red
_LABEL = 19
_A_BENCH_ROW = 4
_MOST_BENCH_SPOTS = 12


def places(body: Body, scenario: Scenario, team: Team, seat: int | None) -> list[Block]:
    """A row for each card. One who is off the field stays in his row, so an empty row is an empty place."""
    house, width = body.house, body.column_width
    _, titles = house._, _spot_titles(house, scenario)
    style = house.bold(TypeSize.FINE, GREY)
    heads = [
        Frame(
            Column([Line(word, style) for word in title.splitlines()], gap=-0.5, align=Align.CENTRE),
            across=Align.CENTRE,
        )
        for title in titles
    ]
    header = Row([Frame(width=_LABEL), *heads]).sketch(width)
    with_playing_cards = scenario.uses_deck and len(team.card_holders) <= 2 * len(_RANKS)

    def row(index: int, lancer: Lancer) -> Sketch:
        number = lancer.number
        held = _("Card %(number)s", number=number) if scenario.uses_deck else _("Place %(number)s", number=number)
        name = Line(held, house.serif(TypeSize.FIGURE, body.colour))
        late = (
            Line(_("waits for turn %(number)s", number=lancer.arrives), house.bold(TypeSize.FINE))
            if lancer.arrives
            else None
        )
        label = Column([name, late, _playing_card(house, seat, index) if with_playing_cards else None])
        spots = [spot(house, str(lancer.number)), *[spot(house, "")] * (len(titles) - 1)]
        cells = [Frame(label, width=_LABEL), *(Frame(each, across=Align.CENTRE) for each in spots)]
        return Column([Frame(Row(cells), padding=Padding.even(0, Space.TIGHT)), Rule(FAINT)]).sketch(width)

    rows = list(starmap(row, enumerate(team.card_holders)))
    half = (len(rows) + 1) // 2
    top, *rest = side_by_side([header, *rows[:half]], [header, *rows[half:]] if rows[half:] else [], width, GUTTER)
    if scenario.uses_deck:
        title, aside = _("The cards"), _("a counter in the row holds that card; a row with none is an empty place")
    else:
        title, aside = _("The places"), _("a counter in the row holds that place; a row with none is an empty place")
    head = label(house, title, body.width, body.colour, aside)
    return section(head, continued([Block(top, Space.TIGHT, keep=True), *map(Block, rest)]), give=Space.MEDIUM)


def _spot_titles(house: HouseStyle, scenario: Scenario) -> list[str]:
    _ = house._
    if scenario.wounds_only:
        off = [_("Treatment:\nsitting out"), _("Treatment:\ncoming back")]
    elif scenario.wound_points:
        off = [_("Off:\nsitting out"), _("Off:\ncoming back")]
    else:
        off = [_("Repairs:\nsitting out"), _("Repairs:\ncoming back")] if scenario.unicycle_damage else []
    return [_("On the\nfield"), *off]


def sidelines(body: Body, scenario: Scenario, team: Team, height: float) -> Block:
    """The areas for the counters of lancers who hold no place. It is at least `height` tall."""
    house = body.house
    spots = [spot(house, str(lancer.number)) for lancer in team.substitutes[:_MOST_BENCH_SPOTS]]
    bench = Column([Row(row, gap=Space.HAIR) for row in batches(spots, _A_BENCH_ROW)], gap=Space.HAIR)

    def area(sign: str | None, title: str, remark: str, content: Layout | None = None) -> Frame:
        head = Row(
            [icon(sign, 4, body.colour) if sign else None, Line(title, house.serif(TypeSize.LARGE))], gap=Space.SMALL
        )
        words = Column([head, Text(remark, house.italic(7.5, GREY)), content], gap=Space.HAIR)
        padding = Padding.even(Space.NORMAL, Space.SMALL)
        return Frame(
            words, height=height, padding=padding, down=Align.TOP, border=layout.Border(INK, 0.35), radius=Space.SMALL
        )

    bench_width = _A_BENCH_ROW * (_SPOT + Space.HAIR) + 2 * Space.NORMAL
    areas = [
        replace(
            area(None, house._("Bench"), house._("fit, and ready to fill an empty place"), bench), width=bench_width
        )
    ]
    if not scenario.wound_points:
        areas.append(area(Sign.WOUND, house._("Wounded"), house._("roll Recovery as each turn ends")))
    if scenario.substitute_for_repairs and scenario.counts_points:
        sign = Sign.REPAIR if scenario.unicycle_damage else Sign.WOUND
        areas.append(area(sign, house._("Still rolling"), house._("his place was taken; to the bench when he stops")))
    areas.append(
        area(
            Sign.OUT,
            house._("Out"),
            house._("dead, resigned or retired") if scenario.unicycle_damage else house._("dead or resigned"),
        )
    )
    return Block(layout.LevelRow(areas, gap=Space.MEDIUM).sketch(body.width), Space.MEDIUM, give=Space.MEDIUM)


def squad(
    body: Body, scenario: Scenario, team: Team, with_tracks: bool, size: float, across: bool = False
) -> list[Block]:
    """Every lancer, two to a row, each over his tracks. They run down the columns, or else `across`."""
    house, width = body.house, body.column_width

    def entry(lancer: Lancer) -> Sketch:
        tracks = lancer_tracks(scenario, lancer) if with_tracks else []
        lines: list[Content] = [
            line for track in tracks for line in track_lines(house, track, Size(width, COUNTER), body.colour)
        ]
        return Column(
            [lancer_label(house, lancer, body.colour, size), *(lines or [Rule(FAINT)])], gap=size / 12 - 0.3
        ).sketch(width)

    entries, half = list(map(entry, team.lancers)), (len(team.lancers) + 1) // 2
    left, right = (entries[::2], entries[1::2]) if across else (entries[:half], entries[half:])
    rows = [Block(row, Space.TIGHT, give=Space.WIDE) for row in side_by_side(left, right, width, GUTTER, Align.BOTTOM)]
    if scenario.star_players:
        rows.append(Block(star_blanks(house, team, body.width), Space.TIGHT))
    title = tracked(house, scenario) if with_tracks else ""
    return section(label(house, title or house._("The lancers"), body.width, body.colour), rows, give=Space.MEDIUM)


def tracked(house: HouseStyle, scenario: Scenario) -> str:
    return dotted(
        scenario.solo and house._("Rumps"),
        scenario.unicycle_damage and house._("Unicycle damage"),
        scenario.wound_points and house._("Wound points"),
    )


@cached_drawing
def spot(house: HouseStyle, number: str) -> Sketch:
    """A ring, with the number of the counter that starts there."""
    ring = Sketch(_SPOT, _SPOT).add(
        Figure(oval(_SPOT / 2, _SPOT / 2, _SPOT / 2 - 0.2), stroke=GREY, dashes=None if number else DASHED)
    )
    return badged(ring, Line(number, house.numeral(TypeSize.HEADING, GREY)))


def _playing_card(house: HouseStyle, seat: int | None, index: int) -> Layout:
    suit, rank = divmod(index, len(_RANKS))
    colour = ACCENT if seat == 0 else INK
    parts = [
        Line(house._("or"), house.italic(TypeSize.CAPTION, GREY)),
        Line(_RANKS[rank], house.serif(TypeSize.SMALL, colour)),
    ]
    suits = (icon(_SUITS[end][suit], 2.8, INK if end else ACCENT) for end in (0, 1) if seat in (end, None))
    return Row([*parts, *suits], gap=Space.HAIR)
