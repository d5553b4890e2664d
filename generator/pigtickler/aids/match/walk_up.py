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
from pigtickler.wording.rules import passage
from pigtickler.wording.terms import game_name, goal

_CARD = Size(94, 65)  # eight to a sheet
_INSIDE = Size(_CARD.width - 14, _CARD.height - 8)
_GAMES = 18


def walk_up(house: HouseStyle, match: Match) -> list[Page]:
    grid = centred_grid(house.paper.size, _CARD)
    assert grid
    cards = [_card(house, match, team, lancer) for team in match.teams for lancer in team.starters]
    return [_sign(house, match), *card_sheets(grid, cards, house._("Players’ cards")), *_games(house, match)]


def _sign(house: HouseStyle, match: Match) -> Page:
    lines = [
        Text(
            house._("Ride a unicycle. Chase a steam pig.\nHit it for a rump."),
            house.serif(TypeSize.DISPLAY),
            align=Align.CENTRE,
        ),
        Text(
            house._("%(goal)s. No need to know the rules.", goal=goal(house.language, match.scenario)),
            house.italic(TypeSize.DISPLAY * 0.8),
            align=Align.CENTRE,
        ),
    ]
    parts: list[Content] = [chase(62), Column(lines, gap=Space.LARGE)]
    page = cover_page(
        house,
        match.title or house._("A game for anyone"),
        house._("Sit Down and Play!"),
        parts,
        game_name(house.language, match.scenario),
    )
    return page._replace(bookmark=house._("Sign"))


def _card(house: HouseStyle, match: Match, team: Team, lancer: Lancer) -> Sketch:
    colour, go = house.colours(team.livery.colour).text, passage(house.language, "your_go", match.scenario)
    name = Text(house.language.text(lancer.label), house.serif(TypeSize.SECTION, colour), height=7)
    side = None if match.scenario.solo else Text(team.name, house.sans(TypeSize.NOTE), height=4.5)
    figure = riders(team)[lancer.number].whole(Size(15, 15), colour)
    head = Row(
        [
            figure,
            Column([Line(house._("YOU ARE"), house.caps(TypeSize.FINE, GREY)), name, side]),
            team_emblem(house, team, 9),
        ],
        gap=Space.NORMAL,
    )
    steps = column(bullets(house, go.items, _INSIDE.width, TypeSize.SMALL, numbered=True), _INSIDE.width)
    aim = Text(
        house._("%(goal)s. Your host will say what to roll.", goal=goal(house.language, match.scenario)),
        house.bold(TypeSize.NOTE, ACCENT),
        height=7,
    )
    words = Column([head, steps, aim], spread_over=_INSIDE.height).sketch(_INSIDE.width)
    return badged(double_frame(Sketch(*_CARD), 3, colour, 0.4), words)


def _games(house: HouseStyle, match: Match) -> list[Page]:
    sheet = Sheet(house, house._("Roll of the day"), house._("The Day’s Games"), occasion(house, match))
    titles = {house._("Time"): 20, house._("Who played"): 0, house._("Winner"): 45, house._("Rumps"): 18}
    columns = [
        TableColumn(width=9, align=Align.CENTRE),
        *(TableColumn(title, width, ruled=True) for title, width in titles.items()),
    ]
    rows = [[str(number), *[""] * len(titles)] for number in range(1, _GAMES + 1)]
    return sheet.pages(
        Table(columns, rows, house.table((sheet.room - 8) / _GAMES)).blocks(sheet.width), house._("The day’s games")
    )
