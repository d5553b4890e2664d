"""Where the result is written and signed."""

from collections.abc import Collection

from pigtickler.aids.components.art import Sign, icon
from pigtickler.aids.components.blocks import tick_box, write_in
from pigtickler.aids.components.caching import cached, cached_drawing
from pigtickler.aids.components.house_style import FAINT, GREY, INK, HouseStyle
from pigtickler.aids.components.sheet import GUTTER
from pigtickler.core.language import N_
from pigtickler.core.units import Size
from pigtickler.game.match import Match
from pigtickler.press.flow import Block
from pigtickler.press.layout import Border, Column, Frame, Layout, Line, Row, Rule, Spacer, Text, sketched
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.sketch import Align, Sketch
from pigtickler.wording import terms

# A team with nobody left loses whatever the score, so a win may have to be said.
_OUTCOMES = (N_("home win"), N_("away win"), N_("home concedes"), N_("away concedes"), N_("postponed"))
_TALLIES = {"scorers": N_("Scorers"), "dead": N_("Dead"), "damage": N_("Damage at the end")}
_BOX = Size(14, 9)


def result_slip(house: HouseStyle, match: Match, width: float, in_league: bool, tallied: Collection[str] = ()) -> Block:
    """`tallied` get a line for each team."""
    if match.scenario.solo:
        winner = write_in(
            house, house._("Signed") if in_league else house._("Winner"), width / 2, 9, size=TypeSize.HEADING
        )
        return Block(Frame(winner, across=Align.CENTRE).sketch(width), Space.MEDIUM, give=Space.WIDE)
    names = [team.name for team in match.teams]
    if in_league:
        names = [house._("%(team)s (home)", team=names[0]), house._("%(team)s (away)", team=names[1])]
    home, away = (
        Text(name, house.bold(TypeSize.BODY), align=align, height=_BOX.height)
        for name, align in zip(names, (Align.RIGHT, Align.LEFT), strict=True)
    )
    title, boxes, signed = _blanks(house, width, in_league)
    scores = Row([title, home, boxes, away, signed], gap=Space.NORMAL)
    outcomes = _outcomes(house, width) if in_league else None
    captions = (house.language.text(_TALLIES[tally]) for tally in tallied)
    lines = [Row([write_in(house, caption, (width - GUTTER) / 2)] * 2, gap=GUTTER) for caption in captions]
    slip = Column([Rule(FAINT), scores, outcomes, *lines], gap=Space.SMALL, align=Align.CENTRE)
    return Block(slip.sketch(width), Space.MEDIUM, give=Space.WIDE)


@cached
def _blanks(house: HouseStyle, width: float, in_league: bool) -> list[Sketch]:
    blank = Frame(width=_BOX.width, height=_BOX.height, border=Border(INK, 0.35))
    advice = Line(house._("ring the winner"), house.italic(TypeSize.FINE, GREY))
    parts = (
        Column(
            [Line(house._("Result"), house.serif(TypeSize.HEADING)), None if in_league else advice], gap=-Space.HAIR
        ),
        Row([blank] * 2, gap=Space.NORMAL),
        write_in(house, house._("Signed"), width / 4),
    )
    return [sketched(part, width).shared() for part in parts]


@cached_drawing
def _outcomes(house: HouseStyle, width: float) -> Sketch:
    return Row([tick_box(house, house.language.text(each)) for each in _OUTCOMES], gap=Space.LARGE).sketch(width)


def clock_lines(house: HouseStyle, minutes: int) -> Layout:
    title = Line(terms.minutes(house.language, minutes), house.serif(TypeSize.HEADING))
    times = [
        write_in(house, caption, 55, size=TypeSize.SMALL)
        for caption in (house._("Clock started at"), house._("Time is up at"))
    ]
    return Row([icon(Sign.TURN, 6), title, Spacer(), *times], gap=Space.MEDIUM)
