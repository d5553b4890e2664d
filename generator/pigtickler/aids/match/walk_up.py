"""For a show, where strangers sit down for twenty minutes: a sign, a card each, and a sheet for the day's games."""

from pigtickler.aids.cards.sheets import card_sheets
from pigtickler.aids.components.art import team_emblem
from pigtickler.aids.components.blocks import bullets, double_frame
from pigtickler.aids.components.framed_page import cover_page
from pigtickler.aids.components.house_style import ACCENT, GREY, HouseStyle
from pigtickler.aids.components.riders import chase, riders
from pigtickler.aids.components.sheet import Sheet, occasion
from pigtickler.core.units import Size
from pigtickler.game.match import Match
from pigtickler.game.teams import Lancer, Team
from pigtickler.press.flow import column
from pigtickler.press.imposition import centred_grid
from pigtickler.press.layout import Column, Content, Line, Row, Text, badged
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align, Sketch
from pigtickler.press.table import Table, TableColumn
from pigtickler.wording.rules import game_name, passage, phrase

_CARD = Size(94, 65)  # eight to a sheet
_INSIDE = Size(_CARD.width - 14, _CARD.height - 8)
_GAMES = 18


def walk_up(house: HouseStyle, match: Match) -> list[Page]:
    grid = centred_grid(house.paper.size, _CARD)
    assert grid
    cards = [_card(house, match, team, lancer) for team in match.teams for lancer in team.starters]
    return [_sign(house, match), *card_sheets(grid, cards, "Players’ cards"), *_games(house, match)]


def _sign(house: HouseStyle, match: Match) -> Page:
    lines = [
        Text(
            "Ride a unicycle. Chase a steam pig.\nHit it for a rump.", house.serif(TypeSize.DISPLAY), align=Align.CENTRE
        ),
        Text(
            f"{phrase('goal', match.scenario)}. No need to know the rules.",
            house.italic(TypeSize.DISPLAY * 0.8),
            align=Align.CENTRE,
        ),
    ]
    parts: list[Content] = [chase(62), Column(lines, gap=Space.LARGE)]
    page = cover_page(house, match.title or "A game for anyone", "Sit Down and Play!", parts, game_name(match.scenario))
    return page._replace(bookmark="Sign")


def _card(house: HouseStyle, match: Match, team: Team, lancer: Lancer) -> Sketch:
    colour, go = house.colours(team.livery.colour).text, passage("your_go", match.scenario)
    name = Text(lancer.label, house.serif(TypeSize.SECTION, colour), height=7)
    side = None if match.scenario.solo else Text(team.name, house.sans(TypeSize.NOTE), height=4.5)
    figure = riders(team)[lancer.number].whole(Size(15, 15), colour)
    head = Row(
        [figure, Column([Line("YOU ARE", house.caps(TypeSize.FINE, GREY)), name, side]), team_emblem(house, team, 9)],
        gap=Space.NORMAL,
    )
    steps = column(bullets(house, go.items, _INSIDE.width, TypeSize.SMALL, numbered=True), _INSIDE.width)
    goal = Text(
        f"{phrase('goal', match.scenario)}. Your host will say what to roll.",
        house.bold(TypeSize.NOTE, ACCENT),
        height=7,
    )
    words = Column([head, steps, goal], spread_over=_INSIDE.height).sketch(_INSIDE.width)
    return badged(double_frame(Sketch(*_CARD), 3, colour, 0.4), words)


def _games(house: HouseStyle, match: Match) -> list[Page]:
    sheet = Sheet(house, "Roll of the day", "The Day’s Games", occasion(match))
    titles = {"Time": 20, "Who played": 0, "Winner": 45, "Rumps": 18}
    columns = [
        TableColumn(width=9, align=Align.CENTRE),
        *(TableColumn(title, width, ruled=True) for title, width in titles.items()),
    ]
    rows = [[str(number), *[""] * len(titles)] for number in range(1, _GAMES + 1)]
    return sheet.pages(
        Table(columns, rows, house.table((sheet.room - 8) / _GAMES)).blocks(sheet.width), "The day’s games"
    )
