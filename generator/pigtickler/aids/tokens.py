"""Counters, markers and bribe slips to cut out."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pigtickler.aids.art import art, emblem
from pigtickler.aids.blocks import label, section, tick_box
from pigtickler.aids.figures import figure_rows
from pigtickler.aids.look import ACCENT, FAINT, GREY, INK, Look
from pigtickler.aids.sheet import Sheet, occasion
from pigtickler.basics.colour import WHITE, Colour
from pigtickler.game.match import Match
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Livery
from pigtickler.press.flow import Block
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Sketch, beside, box, oval, stack
from pigtickler.press.text import CENTRE

_TILE = 16.6
_TILES_A_ROW = 11


class Side(NamedTuple):
    """Whom a set of counters is for."""

    livery: Livery
    starters: int
    lancers: int


def tokens(look: Look, match: Match) -> list[Page]:
    sheet = Sheet(look, "Cut out, and glue to card if you can", "Tokens", occasion(match))
    sides = [Side(team.livery, len(team.starters), len(team.lancers)) for team in match.teams]
    blocks = token_set(sheet, [match.scenario], sides, "Counters and markers")
    return sheet.pages(blocks + figure_rows(sheet, [(team, team.substitutes) for team in match.teams]), "Tokens")


def token_set(sheet: Sheet, scenarios: Sequence[Scenario], sides: Sequence[Side], title: str) -> list[Block]:
    """All that one table needs to play any of these scenarios."""
    look = sheet.look
    tiles = _counters(look, scenarios, sides) + _markers(look, scenarios, sum(side.starters for side in sides))
    tiles += [_tile()] * (-len(tiles) % _TILES_A_ROW)
    rows = [beside(tiles[start : start + _TILES_A_ROW]) for start in range(0, len(tiles), _TILES_A_ROW)]
    grid = [
        Block(Sketch(sheet.width, _TILE).put(row, sheet.width / 2, 0, CENTRE), 2 * (row is rows[0])) for row in rows
    ]
    blocks = section(label(look, title, sheet.width, aside="round ones go on tracks, the others beside a figure"), grid)
    if any(scenario.two_stokers for scenario in scenarios):
        slips = beside([_bribe_slip(look, (sheet.width - 4) / 2)] * 2, 4)
        blocks += section(label(look, "Bribe slips", sheet.width, aside="one for each team"), [Block(slips, 2)])
    return blocks


def _counters(look: Look, scenarios: Sequence[Scenario], sides: Sequence[Side]) -> list[Sketch]:
    tiles = []
    for side in sides:
        tiles.append(_counter(look, side.livery, "SCORE", solid=True))
        if any(scenario.unicycle_damage for scenario in scenarios):
            tiles += [_counter(look, side.livery, "DAMAGE", solid=False)] * side.lancers
        if any(scenario.wound_points for scenario in scenarios):
            tiles += [_counter(look, side.livery, "WOUNDS", solid=False)] * side.lancers
    if any(scenario.victory.measure == "turns" for scenario in scenarios):
        tiles.append(_counter(look, Livery(INK, "hourglass", ""), "TURN", solid=True))
    return tiles


def _markers(look: Look, scenarios: Sequence[Scenario], starters: int) -> list[Sketch]:
    tiles = [_marker(look, "cross", "WOUNDED", ACCENT)] * starters
    if any(scenario.unicycle_damage for scenario in scenarios):
        tiles += [_marker(look, "spanner", "REPAIR", INK)] * starters
    if any(scenario.alternating for scenario in scenarios):
        tiles += [_marker(look, "tick", "ACTIVATED", INK)] * starters
    return tiles


def _tile() -> Sketch:
    return Sketch(_TILE, _TILE).draw(box(0, 0, _TILE, _TILE), stroke=FAINT, weight=0.15).shared()


@lru_cache(maxsize=64)
def _counter(look: Look, livery: Livery, word: str, solid: bool) -> Sketch:
    colours, middle = look.colours(livery.colour), _TILE / 2
    ground, ink = (colours.fill, colours.reverse) if solid else (WHITE, colours.text)
    tile = _tile().draw(oval(middle, middle, middle - 0.7), ground, colours.text, 0.5)
    tile.centre(emblem(livery, 6.2, ink, ground), middle, middle - 2.4)
    return tile.centre(look.bold(7, ink).line(word), middle, middle + 2.7)


def _marker(look: Look, icon: str, word: str, colour: Colour) -> Sketch:
    tile = _tile().centre(art(icon, 8, colour=colour), _TILE / 2, _TILE / 2 - 1.9)
    return tile.centre(look.bold(7, colour).line(word), _TILE / 2, _TILE - 3)


def _bribe_slip(look: Look, width: float) -> Sketch:
    height, half = 30, width / 2
    slip = Sketch(width, height).draw(box(0, 0, width, height), stroke=GREY, weight=0.2)
    slip.line((half, 0), (half, height), GREY, dashed=True)
    advice = look.italic(8.5).block("Tick one in secret. Fold with the print inside, and initial it.", half - 8, CENTRE)
    slip.centre(stack([look.serif(13).line("We bribed…"), advice], 1, CENTRE), half / 2, height / 2)
    stokers = [stack([art(f"stoker-{tool}", 18), tick_box(look, tool)], 1.5, CENTRE) for tool in ("shovel", "coal")]
    return slip.centre(beside(stokers, 4), half * 1.5, height / 2)
