"""The worked turn, go by go: the card, what happens, and where that leaves both teams."""

from pigtickler.aids.cards.card_maker import CardMaker
from pigtickler.aids.components.art import Sign, drawing, icon, team_emblem
from pigtickler.aids.components.blocks import prose
from pigtickler.aids.components.house_style import ACCENT, FAINT, GREY, INK, TINT, HouseStyle
from pigtickler.aids.components.riders import riders
from pigtickler.aids.components.sheet import Body
from pigtickler.core.colour import WHITE
from pigtickler.core.language import N_
from pigtickler.core.printing import DeckSetup
from pigtickler.core.problems import ProblemError, Report
from pigtickler.core.units import Size
from pigtickler.game.match import Match
from pigtickler.game.play import Card, Fate, LancerInPlay
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Team
from pigtickler.game.worked_turn import Go, WorkedTurn
from pigtickler.press.flow import Block
from pigtickler.press.layout import (
    Border,
    Column,
    Content,
    Drawn,
    Frame,
    Layout,
    Line,
    Padding,
    Row,
    Rule,
    Text,
    badged,
)
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.sketch import Align, Sketch, oval
from pigtickler.wording.club_rules import names_of_additions
from pigtickler.wording.rules import passage_of
from pigtickler.wording.terms import rumps

_CARD = Size(36, 43.5)
_WIDEST_WORD = 15.5  # mm, at the smallest type; a wider one would be broken
_COUNTER = 4.4
_MOST_COUNTERS = 4  # in one part of a dugout
_MOST_SOLO = 4  # lancers whose scores are shown
_PARTS = {Fate.FIELD: N_("Field"), Fate.BENCH: N_("Bench"), Fate.WOUNDED: N_("Wounded"), Fate.OUT: N_("Out")}


def worked_example(body: Body, match: Match, deck: DeckSetup, turn: WorkedTurn, size: float) -> list[Block]:
    house, width, blocks = body.house, body.width, []
    if names := house.language.listed(names_of_additions(house.language, match.scenario)):
        warning = house._("This turn shows the usual game. It leaves out these club rules: %(rules)s.", rules=names)
        blocks += prose(house.italic(size), warning, width)
    faces = _real_cards(house, match, deck, turn) or [
        _plain_card(house, match, go.card if match.scenario.uses_deck else go.actor or go.card) for go in turn.goes
    ]
    for number, go in enumerate(turn.goes, 1):
        told = passage_of(house.language, "worked_turn", game=match.scenario, go=go, waiting=bool(turn.unturned))
        before = turn.goes[number - 2] if number > 1 else None
        words = [
            Text(f"{number}. {told.title}", house.serif(TypeSize.LARGE), height=9),
            *(Text(item, house.sans(size)) for item in told.items),
        ]
        state = Column([_dugout(house, match, team, go, before) for team in match.teams[:_MOST_SOLO]], gap=Space.HAIR)
        beside = Column([Column(words, gap=Space.HAIR), state], gap=Space.SMALL)
        row = Row([faces[number - 1], beside], gap=Space.LARGE, align=Align.TOP)
        blocks.append(Block(Column([row, Rule(FAINT)], gap=Space.SMALL).sketch(width), Space.SMALL, give=Space.SMALL))
    return blocks


def _real_cards(house: HouseStyle, match: Match, deck: DeckSetup, turn: WorkedTurn) -> list[Frame]:
    """The goes' cards in the deck's own theme. There are none if its words will not all go on cards so small."""
    if any(house.serif(0).line(word).width > _WIDEST_WORD for team in match.teams for word in team.name.split()):
        return []
    maker = CardMaker(house, deck._replace(size=_CARD, bleed=0, joker=None), Report())
    try:
        faces = [
            maker.lancer(card.team, card.lancer, riders(card.team), match.scenario.solo) if card else maker.joker(())
            for card in (go.card for go in turn.goes if match.scenario.uses_deck)
        ]
    except ProblemError:
        return []
    return [Frame(each.face, width=_CARD.width, border=Border(FAINT), radius=2) for each in faces]


def _plain_card(house: HouseStyle, match: Match, card: Card) -> Frame:
    face: list[Content] = [drawing("hourglass", Size(14, 14), ACCENT)]
    colour = house.colours(card.team.livery.colour).text if card else INK
    if card:
        head = Row(
            [Line(str(card.lancer.number), house.serif(TypeSize.SECTION, colour)), team_emblem(house, card.team, 5)],
            gap=Space.NORMAL,
        )
        face = [head, riders(card.team)[card.lancer.number].whole(Size(26, 30), colour)]
    elif match.scenario.uses_deck:
        face = [Line(house._("JOKER"), house.caps(TypeSize.NOTE)), drawing("pig", Size(25, 25))]
    picture = Column(face, gap=Space.TIGHT, align=Align.CENTRE)
    return Frame(
        picture, width=_CARD.width, height=_CARD.height, across=Align.CENTRE, border=Border(colour, 0.6), radius=2
    )


def _dugout(house: HouseStyle, match: Match, team: Team, go: Go, before: Go | None) -> Layout:
    """A counter that has just moved is filled in."""
    colour, small = house.colours(team.livery.colour).text, house.sans(TypeSize.FINE, GREY)

    def counter(man: LancerInPlay) -> Sketch:
        is_new = bool(before and before.fates[man] is not go.fates[man]) and not house.saver
        half = _COUNTER / 2
        disc = Sketch(_COUNTER, _COUNTER).draw(oval(half, half, half), colour if is_new else WHITE, colour)
        return badged(disc, Line(str(man.lancer.number % 100), house.bold(TypeSize.FINE, WHITE if is_new else colour)))

    parts: list[Content] = [team_emblem(house, team, _COUNTER)]
    parts.append(Frame(Line(rumps(house.language, go.scores[team]), house.bold(TypeSize.CAPTION, colour)), width=12))
    for fate, name in () if match.scenario.solo else _PARTS.items():
        if men := [man for man, own in go.fates.items() if man.team is team and own is fate]:
            more = Line(f"+{len(men) - _MOST_COUNTERS}", small) if men[_MOST_COUNTERS:] else None
            parts.append(
                Row(
                    [
                        Line(house.language.text(name), small),
                        Row(map(counter, men[:_MOST_COUNTERS]), gap=Space.HAIR),
                        more,
                    ],
                    gap=Space.TIGHT,
                )
            )
    sign = icon(Sign.WOUND if match.scenario.wound_points else Sign.DAMAGE, 3.4, colour)
    hurt = [
        _points_of(house, match.scenario, man.lancer.number, points)
        for man, points in go.points.items()
        if man.team is team
    ]
    parts += [Row([sign, Line(each, small)], gap=Space.HAIR) for each in hurt]

    def wrapped(width: float) -> Sketch:
        row = Row(parts, gap=Space.NORMAL).sketch(width)
        halves = (Row(half, gap=Space.NORMAL) for half in (parts[:3], parts[3:]))
        return row if row.width <= width else Column(halves, gap=Space.HAIR).sketch(width)

    return Frame(Drawn(wrapped), padding=Padding.even(Space.TIGHT, Space.HAIR), fill=TINT, radius=1)


def _points_of(house: HouseStyle, game: Scenario, number: int, points: int) -> str:
    if game.wound_points:
        return house.language.ngettext(
            "no. %(number)s: %(num)s wound point", "no. %(number)s: %(num)s wound points", points, number=number
        )
    return house.language.ngettext(
        "no. %(number)s: %(num)s damage", "no. %(number)s: %(num)s damage", points, number=number
    )
