"""For a show, where strangers sit down: a sign, the host's page, a card each, and a sheet for the day's games."""

from collections.abc import Sequence

from pigtickler.aids.cards.sheets import card_sheets
from pigtickler.aids.components.art import team_emblem
from pigtickler.aids.components.blocks import bullets, double_frame, passage_section, prose, subheading, titled
from pigtickler.aids.components.caching import cached
from pigtickler.aids.components.dice_table import DiceStyle, table_section
from pigtickler.aids.components.framed_page import cover_page
from pigtickler.aids.components.go_steps import A_LANCERS_STEPS, go_steps
from pigtickler.aids.components.house_style import ACCENT, GREY, HouseStyle
from pigtickler.aids.components.riders import chase, riders
from pigtickler.aids.components.sheet import Sheet, occasion
from pigtickler.core.caching import ByIdentity
from pigtickler.core.units import Size
from pigtickler.game.match import Match
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Lancer, Team
from pigtickler.press.flow import Block, balanced, batches, column, each_of, flow, kept_together
from pigtickler.press.imposition import centred_grid
from pigtickler.press.layout import Column, Content, Frame, Line, Row, Text, badged
from pigtickler.press.measures import Space, TypeSize
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align, Sketch, beside
from pigtickler.press.table import Table, TableColumn
from pigtickler.wording.at_a_glance import length_on_a_sign
from pigtickler.wording.club_rules import club_passages
from pigtickler.wording.rules import passage
from pigtickler.wording.terms import game_name, goal

# A player's card is the smallest of these that holds his go: its size, its columns, and its type.
_CARDS = (
    (Size(97, 88), 1, TypeSize.NOTE),
    (Size(97, 132), 1, TypeSize.BODY),
    (Size(97, 132), 1, TypeSize.NOTE),
    (Size(194, 132), 2, TypeSize.SMALL),
    (Size(194, 132), 3, TypeSize.NOTE),
    (Size(194, 132), 3, 7.5),
    (Size(194, 264), 2, TypeSize.BODY),
)
_MARGIN, _HEAD, _FOOT = 6, 16, 5.5
_GAMES = 18
_MOST_SCORE_BOXES = 8


def walk_up(house: HouseStyle, match: Match) -> list[Page]:
    size, bodies = _go(house, ByIdentity(match.scenario))
    grid = centred_grid(house.paper.size, size)
    assert grid
    lancers = ((team, lancer) for team in match.teams for lancer in team.starters)
    cards = [_card(house, match, team, lancer, size, body) for team, lancer in lancers for body in bodies]
    cut_out = card_sheets(grid, cards, house._("Players’ cards"))
    return [_sign(house, match), *_for_the_host(house, match), *cut_out, *_games(house, match)]


def _sign(house: HouseStyle, match: Match) -> Page:
    def centred(text: str, size: float, height: float | None = None) -> Text:
        return Text(text, house.italic(size), align=Align.CENTRE, height=height)

    _, language = house._, house.language
    slogan = _("Ride a unicycle. Chase a steam pig.\nHit it for a rump.")
    length = length_on_a_sign(language, match.scenario)
    aim = [f"{goal(language, match.scenario)}.", _("No need to know the rules.")]
    lines = [
        Text(slogan, house.serif(TypeSize.DISPLAY), align=Align.CENTRE),
        centred("\n".join(aim), TypeSize.DISPLAY * 0.72),
        Text(length, house.serif(TypeSize.DISPLAY * 0.8, ACCENT), align=Align.CENTRE),
    ]
    parts: list[Content] = [chase(46 if house.club.contact else 56), Column(lines, gap=Space.MEDIUM)]
    parts += [centred(house.club.contact, TypeSize.SECTION, height=19)] if house.club.contact else []
    kind = match.title or _("A game for anyone")
    page = cover_page(house, kind, _("Sit Down and Play!"), parts, game_name(language, match.scenario))
    return page._replace(bookmark=_("Sign"))


def _for_the_host(house: HouseStyle, match: Match) -> list[Page]:
    sheet, _ = Sheet(house, house._("For the host"), match.scenario.name, occasion(house, match)), house._
    words, width = passage(house.language, "host", match.scenario), sheet.width
    items = list(zip(words.ids, words.items, strict=True))
    lines = (prose(house.sans(TypeSize.SECTION), text, width, Space.MEDIUM) for name, text in items if name == "script")
    script = [block for paragraph in lines for block in paragraph]
    duties = bullets(house, [text for name, text in items if name == "duties"], width, TypeSize.FIGURE)
    blocks = titled(house, _("What to say"), _("it takes a minute"), script, width, TypeSize.FIGURE)
    for each in club_passages(house.language, match.scenario):
        blocks += passage_section(house, each, width, TypeSize.FIGURE)
    return sheet.pages(blocks + titled(house, _("What to do"), "", duties, width, TypeSize.FIGURE), _("For the host"))


@cached
def _go(house: HouseStyle, game: ByIdentity[Scenario]) -> tuple[Size, Sequence[Sketch]]:
    """The size of a player's card, and its body. What even the largest cannot hold goes on to further cards."""
    for size, columns, type_size in _CARDS:
        width = (size.width - 2 * _MARGIN - Space.LARGE * (columns - 1)) / columns
        room = size.height - 2 * _MARGIN - _HEAD - _FOOT
        blocks = _steps(house, game.value, width, type_size)
        if len(frames := flow(blocks, each_of(room))) <= columns:
            frames = balanced(blocks, each_of(room), columns)
            break
    filled = [column(frame, width, room) for frame in frames]
    return size, [beside(each, Space.LARGE, Align.TOP).shared() for each in batches(filled, columns)]


def _steps(house: HouseStyle, scenario: Scenario, width: float, size: float) -> list[Block]:
    blocks, style = [], DiceStyle(size, padding=0.3, odds=False, is_a_part=True)
    steps = go_steps(house, scenario, A_LANCERS_STEPS)
    steps += [
        each for each in go_steps(house, scenario, ["wounds"]) if each.tables or "recovery" in dict(scenario.published)
    ]
    for number, (name, words, tables) in enumerate(steps, 1):
        title = f"{number}. {words.title}" if name in A_LANCERS_STEPS else words.title
        blocks.append(
            Block(subheading(house, title, width, "", size * 1.15), Space.TIGHT, keep=True, give=Space.NORMAL)
        )
        blocks += bullets(house, words.items, width, size)
        for table in tables:
            blocks += kept_together(table_section(house, table, scenario, width, style))
    return blocks


def _card(house: HouseStyle, match: Match, team: Team, lancer: Lancer, size: Size, body: Sketch) -> Sketch:
    colour, width = house.colours(team.livery.colour).text, size.width - 2 * _MARGIN
    name = Text(house.language.text(lancer.label), house.serif(TypeSize.SECTION, colour), height=7)
    side = None if match.scenario.solo else Text(team.name, house.sans(TypeSize.NOTE), height=4.5)
    figure = riders(team)[lancer.number].whole(Size(15, 15), colour)
    who = Column([Line(house._("YOU ARE"), house.caps(TypeSize.FINE, GREY)), name, side])
    head = Frame(Row([figure, who, team_emblem(house, team, 9)], gap=Space.NORMAL), height=_HEAD, down=Align.TOP)
    aim = Text(f"{goal(house.language, match.scenario)}.", house.bold(TypeSize.COMPACT, ACCENT), height=_FOOT)
    middle = Frame(body, height=size.height - 2 * _MARGIN - _HEAD - _FOOT, down=Align.TOP)
    words = Column([head, middle, Frame(aim, height=_FOOT, down=Align.BOTTOM)]).sketch(width)
    return badged(double_frame(Sketch(*size), 2.6, colour, 0.4), words)


def _games(house: HouseStyle, match: Match) -> list[Page]:
    """A line for each game, with a box for each side's rumps, so that it serves as a scorecard too."""
    _ = house._
    how = _("In each box, write who played, and tally the rumps.")
    sheet = Sheet(house, _("Roll of the day"), _("The Day’s Games"), occasion(house, match), subtitle=how)
    names = [house.language.text(each.lancers[0].label) if match.scenario.solo else each.name for each in match.teams]
    names = names if len(names) <= _MOST_SCORE_BOXES else [_("Who played")]
    columns = [
        TableColumn(width=8, align=Align.CENTRE),
        TableColumn(width=15, ruled=True),
        *(TableColumn(ruled=True) for _name in names),
        TableColumn(width=28, ruled=True),
    ]
    titles = (Text(each, house.bold(TypeSize.CAPTION, GREY), height=7) for each in ("", _("Time"), *names, _("Winner")))
    [header] = Table(columns, [list(titles)], house.table(8)).blocks(sheet.width)
    rows = [[str(number), *[""] * len(columns[1:])] for number in range(1, _GAMES + 1)]
    height = (sheet.room - header.sketch.height) / _GAMES - 0.01
    return sheet.pages([header, *Table(columns, rows, house.table(height)).blocks(sheet.width)], _("The day’s games"))
