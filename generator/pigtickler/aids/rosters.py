"""Substitute rosters: who holds which card, who is on the bench, and who is out."""

from functools import partial

from pigtickler.aids.art import art
from pigtickler.aids.blocks import label, section, star_line, write_in
from pigtickler.aids.ledger import Cell, Column, ledger
from pigtickler.aids.look import ACCENT, FAINT, GREY, INK, Look
from pigtickler.aids.sheet import Sheet
from pigtickler.basics.colour import Colour
from pigtickler.game.match import Match
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import STARS, Lancer, Team
from pigtickler.press.flow import Block
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Sketch, beside, box, stack
from pigtickler.press.text import CENTRE

_RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")
_SUITS = (("hearts", "diamonds"), ("spades", "clubs"))  # the first team is red
_LOG_PITCH = 7.5
_FEWEST_LOG_ROWS = 3


def rosters(look: Look, match: Match) -> list[Page]:
    return [page for side, team in enumerate(match.teams) for page in _roster(look, match, team, side)]


def _roster(look: Look, match: Match, team: Team, side: int) -> list[Page]:
    sheet = Sheet.for_team(look, "Substitute roster", team, match)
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
    look = sheet.look
    mapped = scenario.uses_deck and len(team.starters) <= len(_RANKS) * 2
    columns = [Column(_place(scenario), 14, CENTRE), Column("Starter"), Column("Player", 30, ruled=True)]
    columns += [Column("Playing card", 23, CENTRE, ruled=True)] * mapped
    columns += [Column(title, 19, CENTRE, ruled=True) for title in ("Then no.", "Then no.", "Then no.")]
    rows = [
        [*_lancer_cells(sheet, lancer), *([_playing_card(look, side, index)] if mapped else []), "", "", ""]
        for index, lancer in enumerate(team.starters)
    ]
    aside = f"write in who holds each {_place(scenario).lower()} next"
    head = label(look, "On the field", sheet.width, sheet.colour, aside)
    return section(head, ledger(look, columns, rows, sheet.width, pitch), give=3)


def _bench(sheet: Sheet, scenario: Scenario, team: Team, pitch: float) -> list[Block]:
    columns = [Column("No.", 14, CENTRE), Column("Substitute"), Column("Player", 30, ruled=True)]
    columns += [Column(f"Went on for {_place(scenario)}", 57 + 23 * scenario.uses_deck, ruled=True)]
    rows = [[*_lancer_cells(sheet, lancer), ""] for lancer in team.substitutes]
    head = label(sheet.look, "The bench", sheet.width, sheet.colour)
    return section(head, ledger(sheet.look, columns, rows, sheet.width, pitch), give=3)


def _place(scenario: Scenario) -> str:
    return "Card" if scenario.uses_deck else "Place"


def _lancer_cells(sheet: Sheet, lancer: Lancer) -> list[Cell]:
    number = sheet.look.numeral(16, sheet.colour).shrunk(str(lancer.number), 11)
    return [number, partial(_name, sheet.look, lancer, sheet.colour), lancer.player]


def _name(look: Look, lancer: Lancer, colour: Colour, width: float) -> Sketch:
    if not lancer.star:
        return look.serif(12).fit(lancer.name, width, 7)
    return stack([look.serif(11).fit(lancer.name, width, 4.6), star_line(look, lancer.star, 7, colour, width)], -0.3)


def _playing_card(look: Look, side: int, index: int) -> Sketch:
    suit, rank = divmod(index, len(_RANKS))
    colour = INK if side else ACCENT
    return beside([look.serif(12, colour).line(_RANKS[rank]), art(_SUITS[side][suit], 3.6, colour=colour)], 0.6)


def _stars(sheet: Sheet, team: Team) -> list[Block]:
    look, width = sheet.look, (sheet.width - 10) / len(STARS)
    cells = []
    for star in STARS:
        holder = next((lancer.label for lancer in team.lancers if lancer.star == star), "")
        name = look.bold(10).fit(holder, width, 5)
        line = write_in(look, "", width, max(name.height, 5) + 1).put(name, 0, 0.5)
        cells.append(stack([line, star_line(look, star, 8.5, sheet.colour, width)]))
    head = label(look, "Star players", sheet.width, sheet.colour)
    return section(head, [Block(beside(cells, 5, down=1), 1.5)], give=3)


def _sidelines(sheet: Sheet, scenario: Scenario, height: float) -> Sketch:
    """Boxes in which to stand figures or write numbers."""
    look = sheet.look
    boxes = [("cross", "Off for treatment" if scenario.wound_points else "Wounded")]
    boxes += [("spanner", "Off for repairs")] * scenario.unicycle_damage + [("top-hat", "Out for good")]
    width = (sheet.width - 4 * (len(boxes) - 1)) / len(boxes)
    drawn = []
    for icon, title in boxes:
        area = Sketch(width, height).draw(box(0, 0, width, height), stroke=INK, weight=0.35)
        area.put(beside([art(icon, 4, colour=sheet.colour), look.serif(11).line(title)], 1.8), 2.5, 1.8)
        area.line((2.5, 7.3), (width - 2.5, 7.3), FAINT)
        drawn.append(area.put(look.italic(7.5, GREY).line("figures or numbers"), width - 2.5, height - 1.2, 1, 1))
    return beside(drawn, 4)


def _log(sheet: Sheet, scenario: Scenario, rows: int) -> list[Block]:
    columns = [Column("Turn", 14, CENTRE), Column(_place(scenario), 16, CENTRE, ruled=True)]
    columns += [Column(title, ruled=True) for title in ("Went off", "Came on", "Why")]
    head = label(sheet.look, "Substitutions", sheet.width, sheet.colour)
    return section(head, ledger(sheet.look, columns, [[""] * len(columns)] * rows, sheet.width, _LOG_PITCH), give=3)
