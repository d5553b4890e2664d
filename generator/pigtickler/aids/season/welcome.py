"""The programme's first page: the game in brief, what to bring, and the contents."""

from collections.abc import Sequence

from pigtickler.aids.components.blocks import passage_section, titled
from pigtickler.aids.components.books import contents
from pigtickler.aids.components.house_style import HouseStyle
from pigtickler.aids.components.sheet import Sheet
from pigtickler.aids.components.turn_flow import turn_flow
from pigtickler.aids.rulebook.diagrams import joker_picture
from pigtickler.game.match import Match
from pigtickler.game.worked_turn import worked_turn
from pigtickler.league.season import Season
from pigtickler.press.layout import Column
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.pdf import Page
from pigtickler.wording.rules import passage, passage_of

_SIZE = TypeSize.LARGE


def welcome(house: HouseStyle, season: Season, example: Match, entries: Sequence[tuple[str, int]]) -> list[Page]:
    league, (game, *others) = season.league, season.scenarios
    sheet = Sheet(house, league.title, "How to play, and contents", league.venue or league.title)
    width, varies = sheet.column_width, any(each.victory != game.victory for each in others)
    blocks = passage_section(house, passage("how_to_play", game, varies=varies), width, _SIZE)
    blocks += passage_section(house, passage_of("bring", games=season.scenarios), width, _SIZE)
    blocks += titled(house, "Contents", "", contents(house, entries, width), width, _SIZE)
    joker = joker_picture(house, worked_turn(example), sheet.width) if game.uses_deck else None
    pictures = Column([turn_flow(house, game, sheet.width), joker], gap=Space.LARGE).sketch(sheet.width)
    return sheet.framed(sheet.body.in_columns(blocks, pictures), "How to play")
