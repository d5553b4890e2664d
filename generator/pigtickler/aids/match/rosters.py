"""Substitute rosters: who holds which card, who is on the bench, and who is out."""

from functools import partial

from pigtickler.aids.components.art import art
from pigtickler.aids.components.blocks import label, section, star_line, write_in
from pigtickler.aids.components.house_style import ACCENT, FAINT, GREY, INK, HouseStyle
from pigtickler.aids.components.sheet import Sheet
from pigtickler.core.colour import Colour
from pigtickler.game.match import Match
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Lancer, Star, Team
from pigtickler.press.flow import Block
from pigtickler.press.layout import Drawn
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align, Sketch, beside, box, stack
from pigtickler.press.table import Cell, Table, TableColumn

_RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")
_SUITS = (("hearts", "diamonds"), ("spades", "clubs"))  # the first team is red
_LOG_PITCH = 7.5
_FEWEST_LOG_ROWS = 3


def rosters(house: HouseStyle, match: Match) -> list[Page]:
    return [page for side, team in enumerate(match.teams) for page in _roster(house, match, team, side)]


def _roster(house: HouseStyle, match: Match, team: Team, side: int) -> list[Page]:
    sheet = Sheet.for_team(house, "Substitute roster", team, match)
    scenario = match.scenario
    pitch = 10 if len(team.lancers) <= 8 and not scenario.star_players else 8.4
    blocks = [
        *_on_the_field(sheet, scenario, team, side, pitch),
        *_bench(sheet, scenario, team, pitch),
        *(_stars(sheet, team) if scenario.star_players else ()),
        Block(_sidelines(sheet, scenario, 34 if len(team.lancers) <= 8 else 22), 4.2, give=3),
    ]
    rows = int((sheet.left_after(blocks) - 14.1) / _LOG_PITCH)
    log = _log(sheet, scenario, rows if rows >= _FEWEST_LOG_ROWS else int((sheet.room - 14.1) / _LOG_PITCH))
    return sheet.pages(blocks + log, f"Roster: {team.name}")


def _on_the_field(sheet: Sheet, scenario: Scenario, team: Team, side: int, pitch: float) -> list[Block]:
    house = sheet.house
    mapped = scenario.uses_deck and len(team.starters) <= len(_RANKS) * 2
    columns = [
        TableColumn(_place(scenario), 14, Align.CENTRE),
        TableColumn("Starter"),
        TableColumn("Player", 30, ruled=True),
    ]
    if mapped:
        columns.append(TableColumn("Playing card", 23, Align.CENTRE, ruled=True))
    columns += [TableColumn(title, 19, Align.CENTRE, ruled=True) for title in ("Then no.", "Then no.", "Then no.")]
    rows = [
        [*_lancer_cells(sheet, lancer), *([_playing_card(house, side, index)] if mapped else []), "", "", ""]
        for index, lancer in enumerate(team.starters)
    ]
    aside = f"write in who holds each {_place(scenario).lower()} next"
    head = label(house, "On the field", sheet.width, sheet.colour, aside)
    return section(head, Table(columns, rows, house.table(pitch)).blocks(sheet.width), give=3)


def _bench(sheet: Sheet, scenario: Scenario, team: Team, pitch: float) -> list[Block]:
    columns = [TableColumn("No.", 14, Align.CENTRE), TableColumn("Substitute"), TableColumn("Player", 30, ruled=True)]
    columns += [TableColumn(f"Went on for {_place(scenario)}", 80 if scenario.uses_deck else 57, ruled=True)]
    rows = [[*_lancer_cells(sheet, lancer), ""] for lancer in team.substitutes]
    head = label(sheet.house, "The bench", sheet.width, sheet.colour)
    return section(head, Table(columns, rows, sheet.house.table(pitch)).blocks(sheet.width), give=3)


def _place(scenario: Scenario) -> str:
    return "Card" if scenario.uses_deck else "Place"


def _lancer_cells(sheet: Sheet, lancer: Lancer) -> list[Cell]:
    number = sheet.house.numeral(16, sheet.colour).shrunk(str(lancer.number), 11)
    return [number, Drawn(partial(_name, sheet.house, lancer, sheet.colour)), lancer.player]


def _name(house: HouseStyle, lancer: Lancer, colour: Colour, width: float) -> Sketch:
    if not lancer.star:
        return house.serif(12).fit(lancer.name, width, 7)
    return stack([house.serif(11).fit(lancer.name, width, 4.6), star_line(house, lancer.star, 7, colour, width)], -0.3)


def _playing_card(house: HouseStyle, side: int, index: int) -> Sketch:
    suit, rank = divmod(index, len(_RANKS))
    colour = INK if side else ACCENT
    return beside([house.serif(12, colour).line(_RANKS[rank]), art(_SUITS[side][suit], 3.6, colour=colour)], 0.6)


def _stars(sheet: Sheet, team: Team) -> list[Block]:
    house, width = sheet.house, (sheet.width - 10) / len(Star)
    cells = []
    for star in Star:
        holder = next((lancer.label for lancer in team.lancers if lancer.star == star), "")
        name = house.bold(10).fit(holder, width, 5)
        line = write_in(house, "", width, max(name.height, 5) + 1).put(name, 0, 0.5)
        cells.append(stack([line, star_line(house, star, 8.5, sheet.colour, width)]))
    head = label(house, "Star players", sheet.width, sheet.colour)
    return section(head, [Block(beside(cells, 5, down=1), 1.5)], give=3)


def _sidelines(sheet: Sheet, scenario: Scenario, height: float) -> Sketch:
    """Boxes in which to stand figures or write numbers."""
    house = sheet.house
    boxes = [("cross", "Off for treatment" if scenario.wound_points else "Wounded")]
    if scenario.unicycle_damage:
        boxes.append(("spanner", "Off for repairs"))
    boxes.append(("top-hat", "Out for good"))
    width = (sheet.width - 4 * (len(boxes) - 1)) / len(boxes)
    drawn = []
    for icon, title in boxes:
        area = Sketch(width, height).draw(box(0, 0, width, height), stroke=INK, weight=0.35)
        area.put(beside([art(icon, 4, colour=sheet.colour), house.serif(11).line(title)], 1.8), 2.5, 1.8)
        area.line((2.5, 7.3), (width - 2.5, 7.3), FAINT)
        drawn.append(area.put(house.italic(7.5, GREY).line("figures or numbers"), width - 2.5, height - 1.2, 1, 1))
    return beside(drawn, 4)


def _log(sheet: Sheet, scenario: Scenario, rows: int) -> list[Block]:
    columns = [TableColumn("Turn", 14, Align.CENTRE), TableColumn(_place(scenario), 16, Align.CENTRE, ruled=True)]
    columns += [TableColumn(title, ruled=True) for title in ("Went off", "Came on", "Why")]
    head = label(sheet.house, "Substitutions", sheet.width, sheet.colour)
    return section(
        head, Table(columns, [[""] * len(columns)] * rows, sheet.house.table(_LOG_PITCH)).blocks(sheet.width), give=3
    )
