"""The programme's first page: the game in brief, what to bring, and the contents."""

from collections.abc import Sequence
from itertools import product

from pigtickler.aids.components.blocks import passage_section, titled
from pigtickler.aids.components.books import contents
from pigtickler.aids.components.house_style import GREY, HouseStyle
from pigtickler.aids.components.riders import chase
from pigtickler.aids.components.turn_flow import turn_flow
from pigtickler.aids.rulebook.diagrams import fate_picture, joker_picture
from pigtickler.aids.season.articles import programme_sheet
from pigtickler.game.match import Match
from pigtickler.game.worked_turn import worked_turn
from pigtickler.league.season import Season
from pigtickler.press.layout import Column, Frame, Text
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align
from pigtickler.wording.rules import passage_for_all, turn

_SIZES = (TypeSize.FIGURE, TypeSize.LARGE, TypeSize.BODY)


def welcome(house: HouseStyle, season: Season, example: Match, entries: Sequence[tuple[str, int]]) -> list[Page]:
    """In the largest type that keeps it to a page. Long contents take the diagram's room."""
    game, others = example.scenario, season.scenarios
    sheet = programme_sheet(house, season.league, house._("How to play, and contents"))
    width, language = sheet.column_width, house.language
    passages = [passage_for_all(language, name, season.scenarios) for name in ("how_to_play", "bring")]
    steps = turn_flow(house, game, sheet.width)
    if any(turn(language, each) != turn(language, game) for each in others):
        whose = house._("A turn of %(scenario)s. Each scenario’s reference sheet has its own.", scenario=game.name)
        steps = Column([steps, Text(whose, house.italic(TypeSize.NOTE, GREY))], gap=Space.TIGHT).sketch(sheet.width)
    if game.uses_deck:
        diagram = joker_picture(house, worked_turn(example), sheet.width)
    else:
        diagram = (
            Frame(chase(50), across=Align.CENTRE).sketch(sheet.width)
            if game.solo
            else fate_picture(house, game, sheet.width)
        )
    for pictures, size in product((Column([steps, diagram], gap=Space.LARGE).sketch(sheet.width), steps), _SIZES):
        blocks = [block for each in passages for block in passage_section(house, each, width, size)]
        blocks += titled(house, house._("Contents"), "", contents(house, entries, width), width, size)
        if sheet.body.column_pages(blocks, pictures) == 1:
            break
    return sheet.framed(sheet.body.in_columns(blocks, pictures), house._("How to play"))
