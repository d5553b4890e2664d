"""The programme's first page: the game in brief, what to bring, and the contents."""

from collections.abc import Sequence
from itertools import product

from pigtickler.aids.components.blocks import passage_section, titled
from pigtickler.aids.components.books import contents
from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.aids.components.turn_flow import turn_flow
from pigtickler.aids.rulebook.diagrams import fate_picture, joker_picture
from pigtickler.aids.season.articles import programme_sheet
from pigtickler.game.match import Match
from pigtickler.game.worked_turn import worked_turn
from pigtickler.league.season import Season
from pigtickler.press.layout import Column
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.pdf import Page
from pigtickler.wording.rules import passage, passage_for_all

_SIZES = (TypeSize.FIGURE, TypeSize.LARGE, TypeSize.BODY)


def welcome(house: HouseStyle, season: Season, example: Match, entries: Sequence[tuple[str, int]]) -> list[Page]:
    """In the largest type that keeps it to a page. Long contents take the diagram's room."""
    game, *others = season.scenarios
    sheet = programme_sheet(house, season.league, house._("How to play, and contents"))
    width, varies = sheet.column_width, any(each.victory != game.victory for each in others)
    passages = [
        passage(house.language, "how_to_play", game, varies=varies),
        passage_for_all(house.language, "bring", season.scenarios),
    ]
    steps = turn_flow(house, game, sheet.width)
    diagram = (
        joker_picture(house, worked_turn(example), sheet.width)
        if game.uses_deck
        else fate_picture(house, game, sheet.width)
    )
    for pictures, size in product((Column([steps, diagram], gap=Space.LARGE).sketch(sheet.width), steps), _SIZES):
        blocks = [block for each in passages for block in passage_section(house, each, width, size)]
        blocks += titled(house, house._("Contents"), "", contents(house, entries, width), width, size)
        if sheet.body.column_pages(blocks, pictures) == 1:
            break
    return sheet.framed(sheet.body.in_columns(blocks, pictures), house._("How to play"))
