"""The pieces sheet: all that a match needs in counters and figures, and no more."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from pigtickler.aids.components.art import Sign, art, icon
from pigtickler.aids.components.blocks import label, section, tick_box
from pigtickler.aids.components.house_style import FAINT, HouseStyle
from pigtickler.aids.components.sheet import Sheet, occasion
from pigtickler.aids.match.counters import base_numbers, lancer_counters, marker, score_counter
from pigtickler.aids.match.figures import (
    LEAST_HEIGHT,
    STOKERS,
    USUAL_HEIGHT,
    field_figures,
    figure_section,
    lancer_figures,
)
from pigtickler.aids.match.terrain_pieces import terrain_section
from pigtickler.game.match import Match
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Lancer, Livery, Team
from pigtickler.press.flow import Block, packed
from pigtickler.press.layout import Border, Column, Frame, LevelRow, Line, Padding, Row, Text
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align, Sketch


class CounterSet(NamedTuple):
    """Whom a share of a table's counters is for."""

    livery: Livery
    starters: int
    lancers: int


def token_sheet(house: HouseStyle, footnote: str) -> Sheet:
    return Sheet(house, house._("Cut out, and glue to card if you can"), house._("Pieces"), footnote)


def tokens(house: HouseStyle, match: Match) -> list[Page]:
    """They are set tighter if that saves a sheet. Several sheets are filled evenly, so that none is nearly empty."""
    sheet = token_sheet(house, occasion(house, match))
    terrain = terrain_section(sheet, [match.scenario])
    blocks = _pieces(sheet, match, is_tight=False) + terrain
    if sheet.body.page_count(blocks) > 1:
        blocks = min(blocks, _pieces(sheet, match, is_tight=True) + terrain, key=sheet.body.page_count)
    return sheet.pages(blocks, house._("Pieces"), even=True)


def _pieces(sheet: Sheet, match: Match, is_tight: bool) -> list[Block]:
    house, scenario, height = sheet.house, match.scenario, LEAST_HEIGHT if is_tight else USUAL_HEIGHT
    sides = [CounterSet(team.livery, len(team.card_holders), len(team.lancers)) for team in match.teams]
    own = [] if scenario.solo else [each for team in match.teams for each in lancer_counters(house, team, team.lancers)]
    counters, squads = own + table_counters(house, [scenario], sides), [(team, team.lancers) for team in match.teams]
    counters += [tab for each in squads if is_tight for tab in base_numbers(house, *each)]
    aside = house._("for the match sheet and the dugouts; a scorecard needs none") if own else ""
    figures = [figure for each in squads for figure in lancer_figures(sheet, *each, height)]
    has_bribe_deck = scenario.solo and scenario.bribes
    return [
        *piece_section(sheet, house._("Counters"), aside, counters),
        *([] if is_tight else base_section(sheet, squads)),
        *(bribe_deck(sheet, len(match.teams)) if has_bribe_deck else bribe_slips(sheet, [scenario], is_tight)),
        *figure_section(sheet, figures + field_figures(sheet, bool(scenario.two_stokers), height)),
    ]


def terrain_pages(house: HouseStyle, scenario: Scenario) -> list[Page]:
    """All the pieces that a scenario has before there are teams."""
    sheet = token_sheet(house, scenario.name)
    return sheet.pages(terrain_section(sheet, [scenario]), house._("Pieces"), even=True)


def table_counters(house: HouseStyle, scenarios: Sequence[Scenario], sides: Sequence[CounterSet]) -> list[Sketch]:
    """All that one table needs to play any of these scenarios, besides the lancers' own."""
    lancers, starters = sum(side.lancers for side in sides), sum(side.starters for side in sides)
    tens = 2 if not all(each.victory.rumps for each in scenarios) else 1
    markers: list[tuple[Sign, str, int, Callable[[Scenario], bool]]] = [
        (Sign.TURN, house._("TURN"), 1, lambda each: each.counts_turns),
        (Sign.DAMAGE, house._("DAMAGE"), lancers, lambda each: each.unicycle_damage),
        (Sign.WOUND, house._("WOUNDS"), lancers, lambda each: each.wound_points),
        (Sign.ACTIVATED, house._("ACTIVATED"), starters, lambda each: each.alternating),
        # With no dugout, these go beside a lancer's tracks.
        (Sign.WOUND, house._("WOUNDED"), lancers, lambda each: each.solo and not each.wound_points),
        (Sign.REPAIR, house._("OFF"), lancers, lambda each: each.solo and each.counts_points),
    ]
    tiles = [score_counter(house, side.livery) for side in sides for _ in range(tens)]
    for sign, word, number, is_used in markers:
        if any(map(is_used, scenarios)):
            tiles += [marker(house, sign, word)] * number
    return tiles


def piece_section(sheet: Sheet, title: str, aside: str, pieces: Sequence[Sketch]) -> list[Block]:
    rows = [
        Block(Row(row, align=Align.TOP).sketch(sheet.width), 0 if index else Space.SMALL)
        for index, row in enumerate(packed(pieces, sheet.width + Space.HAIR))
    ]
    return section(label(sheet.house, title, sheet.width, aside=aside), rows, gap=Space.MEDIUM)


def base_section(sheet: Sheet, squads: Iterable[tuple[Team, Sequence[Lancer]]]) -> list[Block]:
    numbers = [tab for team, lancers in squads for tab in base_numbers(sheet.house, team, lancers)]
    return piece_section(sheet, sheet.house._("Numbers"), sheet.house._("for the bases of real figures"), numbers)


def bribe_deck(sheet: Sheet, players: int) -> list[Block]:
    house = sheet.house

    def card(tool: str, suit: str) -> Sketch:
        name = Row(
            [icon(suit, 4), Line(house.language.text(STOKERS[tool]), house.serif(TypeSize.HEADING))], gap=Space.TIGHT
        )
        face = Column(
            [Line(house._("YOU BRIBED"), house.caps(TypeSize.FINE)), art(f"stoker-{tool}", 22), name],
            gap=Space.SMALL,
            align=Align.CENTRE,
        )
        return Frame(face, width=36, height=50, across=Align.CENTRE, border=Border(FAINT)).sketch(36).shared()

    cards = [card("shovel", "spades"), card("coal", "diamonds")] * ((players + 1) // 2)
    return piece_section(sheet, house._("The bribe deck"), house._("shuffle, and deal one each"), cards)


def bribe_slips(sheet: Sheet, scenarios: Sequence[Scenario], is_tight: bool = False) -> list[Block]:
    if not any(scenario.bribes for scenario in scenarios):
        return []
    house = sheet.house
    advice = Text(house._("Tick one in secret, and fold it shut."), house.italic(TypeSize.NOTE), align=Align.CENTRE)
    words = Column(
        [Line(house._("We bribed…"), house.serif(TypeSize.HEADING)), advice], gap=Space.TIGHT, align=Align.CENTRE
    )
    stokers = (
        Column(
            [None if is_tight else art(f"stoker-{tool}", 15), tick_box(house, name)],
            gap=Space.TIGHT,
            align=Align.CENTRE,
        )
        for tool, name in (("shovel", house._("shovel")), ("coal", house._("coal")))
    )
    halves = [
        Frame(
            each,
            padding=Padding.even(Space.TIGHT if is_tight else Space.MEDIUM, Space.NORMAL),
            across=Align.CENTRE,
            border=Border(FAINT),
        )
        for each in (words, Row(stokers, gap=Space.LARGE))
    ]
    slips = Row([LevelRow(halves)] * 2, gap=Space.LARGE).sketch(sheet.width)
    return section(
        label(house, house._("Bribe slips"), sheet.width, aside=house._("one for each team")),
        [Block(slips, Space.SMALL)],
        gap=Space.MEDIUM,
    )
