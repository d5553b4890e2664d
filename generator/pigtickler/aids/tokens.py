"""Counters, markers and bribe slips to cut out."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pigtickler.aids.art import art, emblem
from pigtickler.aids.blocks import centred, label, section, tick_box
from pigtickler.aids.figures import figure_rows, folding_guide
from pigtickler.aids.look import ACCENT, FAINT, GREY, INK, Look
from pigtickler.aids.sheet import Sheet, occasion
from pigtickler.basics.colour import WHITE, Colour
from pigtickler.game.match import Match
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Lancer, Livery, Team
from pigtickler.press.flow import Block, height_of
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Sketch, beside, box, oval, stack
from pigtickler.press.text import CENTRE

_TILE = 16.6
_A_ROW = 11
_MOST_GROUPS = 4  # more sides than this share their rows


class Side(NamedTuple):
    """Whom a set of counters is for."""

    livery: Livery
    starters: int
    lancers: int


def token_sheet(look: Look, footnote: str) -> Sheet:
    return Sheet(look, "Cut out, and glue to card if you can", "Tokens", footnote)


def tokens(look: Look, match: Match) -> list[Page]:
    sheet = token_sheet(look, occasion(match))
    sides = [Side(team.livery, len(team.starters), len(team.lancers)) for team in match.teams]
    blocks = token_set(sheet, [match.scenario], sides, "Counters and markers")
    return with_figures(sheet, blocks, [(t, t.starters if match.scenario.solo else t.substitutes) for t in match.teams])


def with_figures(sheet: Sheet, blocks: list[Block], benches: Sequence[tuple[Team, Sequence[Lancer]]]) -> list[Page]:
    figures = figure_rows(sheet, benches)
    guide = folding_guide(sheet) if figures else []
    fits = sheet.left_after(blocks + figures) > height_of(guide) + 5
    return sheet.pages(blocks + figures + guide * fits, "Tokens")


def token_set(sheet: Sheet, scenarios: Sequence[Scenario], sides: Sequence[Side], title: str) -> list[Block]:
    """All that one table needs to play any of these scenarios. Each kind starts a row, which spares fill out."""
    look = sheet.look
    counters = [_counters(look, scenarios, side) for side in sides]
    if len(counters) > _MOST_GROUPS or all(len(each) == 1 for each in counters):
        counters = [[tile for each in counters for tile in each]]
    if any(scenario.victory.measure == "turns" for scenario in scenarios):
        counters[0].insert(0, _counter(look, Livery(INK, "hourglass", ""), "TURN", solid=True))
    grid: list[Block] = []
    for tiles in counters + _markers(look, scenarios, sum(side.starters for side in sides)):
        tiles += [tiles[-1] if tiles.count(tiles[-1]) > 1 else _tile()] * (-len(tiles) % _A_ROW)
        for start in range(0, len(tiles), _A_ROW):
            row = centred(beside(tiles[start : start + _A_ROW]), sheet.width)
            grid.append(Block(row, 0 if grid else 2, give=0 if start or not grid else 3))
    blocks = section(label(look, title, sheet.width, aside="round ones go on tracks, the others beside a figure"), grid)
    if any(scenario.two_stokers for scenario in scenarios):
        slips = beside([_bribe_slip(look, (sheet.width - 4) / 2)] * 2, 4)
        blocks += section(label(look, "Bribe slips", sheet.width, aside="one for each team"), [Block(slips, 2)])
    return [block._replace(keep=block is not blocks[-1]) for block in blocks]


def _counters(look: Look, scenarios: Sequence[Scenario], side: Side) -> list[Sketch]:
    tiles = [_counter(look, side.livery, "SCORE", solid=True)]
    if any(scenario.unicycle_damage for scenario in scenarios):
        tiles += [_counter(look, side.livery, "DAMAGE", solid=False)] * side.lancers
    if any(scenario.wound_points for scenario in scenarios):
        tiles += [_counter(look, side.livery, "WOUNDS", solid=False)] * side.lancers
    return tiles


def _markers(look: Look, scenarios: Sequence[Scenario], starters: int) -> list[list[Sketch]]:
    kinds = [_marker(look, "cross", "WOUNDED", ACCENT)]
    if any(scenario.unicycle_damage for scenario in scenarios):
        kinds.append(_marker(look, "spanner", "REPAIR", INK))
    if any(scenario.alternating for scenario in scenarios):
        kinds.append(_marker(look, "tick", "ACTIVATED", INK))
    return [[marker] * starters for marker in kinds]


def _tile() -> Sketch:
    return Sketch(_TILE, _TILE).draw(box(0, 0, _TILE, _TILE), stroke=FAINT, weight=0.15).shared()


@lru_cache(maxsize=64)
def _counter(look: Look, livery: Livery, word: str, solid: bool) -> Sketch:
    colours, middle = look.colours(livery.colour), _TILE / 2
    ground, ink = (colours.fill, colours.reverse) if solid else (WHITE, colours.text)
    tile = _tile().draw(oval(middle, middle, middle - 0.7), ground, colours.text, 0.5)
    tile.centre(emblem(livery, 6.2, ink, ground), middle, middle - 2.4)
    return tile.centre(look.bold(7, ink).line(word), middle, middle + 2.7)


@lru_cache(maxsize=8)
def _marker(look: Look, icon: str, word: str, colour: Colour) -> Sketch:
    tile = _tile().centre(art(icon, 8, colour=colour), _TILE / 2, _TILE / 2 - 1.9)
    return tile.centre(look.bold(7, colour).line(word), _TILE / 2, _TILE - 3)


def _bribe_slip(look: Look, width: float) -> Sketch:
    height, half = 30, width / 2
    slip = Sketch(width, height).draw(box(0, 0, width, height), stroke=GREY, weight=0.2)
    slip.line((half, 0), (half, height), GREY, dashed=True)
    advice = look.italic(8.5).block("Tick one in secret.\nFold it shut, and\ninitial the outside.", half - 4, CENTRE)
    slip.centre(stack([look.serif(13).line("We bribed…"), advice], 1, CENTRE), half / 2, height / 2)
    stokers = [stack([art(f"stoker-{tool}", 18), tick_box(look, tool)], 1.5, CENTRE) for tool in ("shovel", "coal")]
    return slip.centre(beside(stokers, 4), half * 1.5, height / 2)
