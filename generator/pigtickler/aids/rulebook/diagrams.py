"""The rulebook's pictures: the table, what the Joker does to the deck, and a lancer's fate."""

import math
from collections.abc import Sequence

from pigtickler.aids.components.art import art, team_emblem
from pigtickler.aids.components.field_map import field_map
from pigtickler.aids.components.house_style import ACCENT, FAINT, GREY, INK, TINT, HouseStyle
from pigtickler.aids.components.riders import riders
from pigtickler.core.colour import WHITE
from pigtickler.core.units import Size
from pigtickler.game.match import Match
from pigtickler.game.play import Card
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Team
from pigtickler.game.worked_turn import WorkedTurn
from pigtickler.press.layout import Border, Column, Content, Frame, Layout, Line, Padding, Row, Text, badged
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.sketch import Align, Sketch, oval, polygon
from pigtickler.wording.rules import passage_of

_CARDS_ACROSS = 13.5  # so many would fill the width
_MOST_CARDS = 5  # in one pile
_STATE = Size(27, 12)
_STATES = {"bench": (0, 0), "field": (1, 0), "off": (2, 0), "wounded": (0, 1), "out": (1, 1)}
_ROW_STEP = 32
_ARROW_HEAD = 2.2


def set_up_picture(house: HouseStyle, match: Match, width: float, map_share: float) -> Sketch:
    game, side = match.scenario, width * 0.18
    caption = house.italic(TypeSize.CAPTION, GREY)

    def labelled(picture: Content, title: str, remark: str) -> Layout:
        words = [
            Text(title, house.bold(TypeSize.NOTE), align=Align.CENTRE, height=8),
            Text(remark, caption, align=Align.CENTRE),
        ]
        return Column([picture, *words], gap=Space.HAIR, align=Align.CENTRE)

    def corner(team: Team) -> Layout:
        colour = house.colours(team.livery.colour).text
        rider = riders(team)[team.lancers[0].number].whole(Size(side * 0.62, side * 0.62), colour)
        remark = (
            house._("Every player keeps his own score.")
            if game.solo
            else house._("Its substitutes wait here, on the bench.")
        )
        name = house._("%(team)s as %(side)s", team=team.name, side=team.side.name) if team.side else team.name
        return labelled(rider, name, remark)

    deck = labelled(
        Row([_card(house, None, 10)]), house._("The deck"), house._("Face down, with the discards beside it.")
    )
    others = labelled(art("referee", 11), house._("The referee"), house._("He may interrupt a lancer’s move."))
    left, right = ([corner(team) for team in match.teams[start:2:2] if team.lancers] for start in (0, 1))
    columns: list[Content] = [
        Frame(Column([*left, deck if game.uses_deck else None], gap=Space.LARGE), width=side),
        field_map(house, game, Size(width * 0.6, width * map_share), match.by_side),
        Frame(Column([*right, others], gap=Space.LARGE), width=side),
    ]
    picture = Frame(Row(columns, gap=Space.TIGHT), across=Align.CENTRE)
    return Frame(picture, padding=Padding.even(0, Space.MEDIUM), border=Border(FAINT), radius=2).sketch(width)


def joker_picture(house: HouseStyle, turn: WorkedTurn, width: float) -> Sketch:
    def pile(cards: Sequence[Card], title: str) -> Layout:
        more = Line(f"+{len(cards) - _MOST_CARDS}", house.bold(TypeSize.NOTE)) if cards[_MOST_CARDS:] else None
        row = Row([*(_card(house, card, width / _CARDS_ACROSS) for card in cards[:_MOST_CARDS]), more], gap=Space.HAIR)
        words = Text(title, house.sans(TypeSize.SMALL))
        return Column(
            [words, row if cards else Line(house._("none"), house.italic(TypeSize.NOTE, GREY))], gap=Space.TIGHT
        )

    def stage(title: str, *piles: Layout) -> Layout:
        body = Column(
            [Line(title, house.serif(TypeSize.LARGE, ACCENT)), Row(piles, gap=Space.NORMAL, align=Align.TOP)],
            gap=Space.TIGHT,
        )
        return Frame(body, padding=Padding.even(Space.NORMAL, Space.NORMAL), fill=TINT, radius=2)

    kept = len(turn.unturned)
    before = stage(
        house._("When the Joker is turned"),
        pile(turn.unturned, house._("The deck: not yet turned")),
        pile(turn.discards, house._("The discards, and the Joker")),
    )
    after = stage(
        house._("The deck for the next turn"),
        pile(turn.next_deck[:kept], house._("On top: the same cards, in the same order")),
        pile(turn.next_deck[kept:], house._("Under them: the discards, shuffled")),
    )
    return Column([before, after], gap=Space.SMALL).sketch(width)


def _card(house: HouseStyle, card: Card, width: float) -> Sketch:
    colour = house.colours(card.team.livery.colour).text if card else INK
    mark = Line(
        str(card.lancer.number % 100) if card else house.language.pgettext("Joker", "J"),
        house.serif(width * 1.15, colour),
    )
    face = Column(
        [mark, team_emblem(house, card.team, width / 2) if card else art("pig", width * 0.7)], align=Align.CENTRE
    )
    height = width * 1.4
    return Frame(
        face, width=width, height=height, across=Align.CENTRE, fill=WHITE, border=Border(colour, 0.35), radius=1
    ).sketch(width)


def fate_picture(house: HouseStyle, game: Scenario, width: float) -> Sketch:
    _, arrows = house._, passage_of(house.language, "fates", game=game)
    across = min(width * 0.56, 104) if width > 150 else width
    step = (across - _STATE.width) / (2 if game.counts_points else 1)
    middles = {
        name: (x * step + _STATE.width / 2, y * _ROW_STEP + _STATE.height / 2) for name, (x, y) in _STATES.items()
    }
    chart, pairs = Sketch(across, _ROW_STEP + _STATE.height), [tuple(each.split()) for each in arrows.ids]
    for number, (start, end) in enumerate(pairs, 1):
        shift = 0 if (end, start) not in pairs else 3 if start < end else -3
        (x1, y1), (x2, y2) = middles[start], middles[end]
        _add_arrow(chart, (x1, y1 + shift), (x2, y2 + shift), _disc(house, number))
    names = {"bench": _("Bench"), "field": _("On the field"), "wounded": _("Wounded"), "out": _("Out")}
    names["off"] = _("Repairs") if game.unicycle_damage else _("Treatment")
    for name in dict.fromkeys(name for pair in pairs for name in pair):
        words = Line(names[name], house.serif(TypeSize.BODY))
        state = Frame(
            words,
            width=_STATE.width,
            height=_STATE.height,
            across=Align.CENTRE,
            fill=TINT,
            border=Border(INK, 0.35),
            radius=2,
        )
        chart.centre(state.sketch(_STATE.width), *middles[name])
    key = Column(
        [
            Row(
                [_disc(house, n), Text(why, house.sans(TypeSize.COMPACT if pairs[5:] else TypeSize.LARGE))],
                gap=Space.SMALL,
            )
            for n, why in enumerate(arrows.items, 1)
        ],
        gap=Space.TIGHT,
    )
    return (Row([chart, key], gap=Space.WIDE) if across < width else Column([chart, key], gap=Space.MEDIUM)).sketch(
        width
    )


def _disc(house: HouseStyle, number: int) -> Sketch:
    disc = Sketch(4.6, 4.6).draw(oval(2.3, 2.3, 2.3), WHITE, ACCENT, 0.35)
    return badged(disc, Line(str(number), house.bold(TypeSize.CAPTION, ACCENT)))


def _add_arrow(chart: Sketch, start: tuple[float, float], end: tuple[float, float], mark: Sketch) -> None:
    """The arrow runs from the edge of one state to the edge of the other."""
    angle, length = math.atan2(end[1] - start[1], end[0] - start[0]), math.dist(start, end)
    cos, sin = math.cos(angle), math.sin(angle)
    inside = min(_STATE.width / max(abs(cos), 1e-6), _STATE.height / max(abs(sin), 1e-6)) / 2 + Space.HAIR

    def point(along: float, aside: float = 0) -> tuple[float, float]:
        return start[0] + along * cos - aside * sin, start[1] + along * sin + aside * cos

    tip = length - inside
    chart.line(point(inside), point(tip - _ARROW_HEAD), ACCENT, 0.5)
    chart.draw(polygon([point(tip), point(tip - _ARROW_HEAD, 1.1), point(tip - _ARROW_HEAD, -1.1)]), ACCENT, ACCENT)
    chart.centre(mark, *point(length / 2 - 1))
