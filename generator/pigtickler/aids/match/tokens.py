"""Counters, markers and bribe slips to cut out."""

from collections.abc import Sequence
from typing import NamedTuple

from pigtickler.aids.components.art import art, emblem
from pigtickler.aids.components.blocks import centred, label, section, tick_box
from pigtickler.aids.components.house_style import ACCENT, FAINT, GREY, INK, HouseStyle, cached_drawing
from pigtickler.aids.components.sheet import Sheet, occasion
from pigtickler.aids.match.figures import figure_rows, folding_guide
from pigtickler.core.colour import WHITE, Colour
from pigtickler.game.match import Match
from pigtickler.game.scenario import Measure, Scenario
from pigtickler.game.teams import Lancer, Livery, Team
from pigtickler.press.flow import Block, height_of
from pigtickler.press.pdf import Page
from pigtickler.press.sketch import Align, Sketch, beside, box, oval, stack

_TILE = 16.6
_A_ROW = 11
_MOST_GROUPS = 4  # more sides than this share their rows


class CounterSet(NamedTuple):
    """Whom a set of counters is for."""

    livery: Livery
    starters: int
    lancers: int


def token_sheet(house: HouseStyle, footnote: str) -> Sheet:
    return Sheet(house, "Cut out, and glue to card if you can", "Tokens", footnote)


def tokens(house: HouseStyle, match: Match) -> list[Page]:
    sheet = token_sheet(house, occasion(match))
    sides = [CounterSet(team.livery, len(team.starters), len(team.lancers)) for team in match.teams]
    blocks = token_set(sheet, [match.scenario], sides, "Counters and markers")
    return with_figures(sheet, blocks, [(t, t.starters if match.scenario.solo else t.substitutes) for t in match.teams])


def with_figures(sheet: Sheet, blocks: list[Block], benches: Sequence[tuple[Team, Sequence[Lancer]]]) -> list[Page]:
    figures = figure_rows(sheet, benches)
    guide = folding_guide(sheet) if figures else []
    fits = sheet.left_after(blocks + figures) > height_of(guide) + 5
    return sheet.pages(blocks + figures + (guide if fits else []), "Tokens")


def token_set(sheet: Sheet, scenarios: Sequence[Scenario], sides: Sequence[CounterSet], title: str) -> list[Block]:
    """All that one table needs to play any of these scenarios. Each kind starts a row, which spares fill out."""
    house = sheet.house
    counters = [_counters(house, scenarios, side) for side in sides]
    if len(counters) > _MOST_GROUPS or all(len(each) == 1 for each in counters):
        counters = [[tile for each in counters for tile in each]]
    if any(scenario.victory.measure is Measure.TURNS for scenario in scenarios):
        counters[0].insert(0, _counter(house, Livery(INK, "hourglass", ""), "TURN", solid=True))
    grid: list[Block] = []
    for tiles in counters + _markers(house, scenarios, sum(side.starters for side in sides)):
        tiles += [tiles[-1] if tiles.count(tiles[-1]) > 1 else _tile().shared()] * (-len(tiles) % _A_ROW)
        for start in range(0, len(tiles), _A_ROW):
            row = centred(beside(tiles[start : start + _A_ROW]), sheet.width)
            grid.append(Block(row, 0 if grid else 2, give=0 if start or not grid else 3))
    blocks = section(
        label(house, title, sheet.width, aside="round ones go on tracks, the others beside a figure"), grid
    )
    if any(scenario.two_stokers for scenario in scenarios):
        slips = beside([_bribe_slip(house, (sheet.width - 4) / 2)] * 2, 4)
        blocks += section(label(house, "Bribe slips", sheet.width, aside="one for each team"), [Block(slips, 2)])
    return [block._replace(keep=block is not blocks[-1]) for block in blocks]


def _counters(house: HouseStyle, scenarios: Sequence[Scenario], side: CounterSet) -> list[Sketch]:
    tiles = [_counter(house, side.livery, "SCORE", solid=True)]
    if any(scenario.unicycle_damage for scenario in scenarios):
        tiles += [_counter(house, side.livery, "DAMAGE", solid=False)] * side.lancers
    if any(scenario.wound_points for scenario in scenarios):
        tiles += [_counter(house, side.livery, "WOUNDS", solid=False)] * side.lancers
    return tiles


def _markers(house: HouseStyle, scenarios: Sequence[Scenario], starters: int) -> list[list[Sketch]]:
    kinds = [_marker(house, "cross", "WOUNDED", ACCENT)]
    if any(scenario.unicycle_damage for scenario in scenarios):
        kinds.append(_marker(house, "spanner", "REPAIR", INK))
    if any(scenario.alternating for scenario in scenarios):
        kinds.append(_marker(house, "tick", "ACTIVATED", INK))
    return [[marker] * starters for marker in kinds]


def _tile() -> Sketch:
    return Sketch(_TILE, _TILE).draw(box(0, 0, _TILE, _TILE), stroke=FAINT, weight=0.15)


@cached_drawing
def _counter(house: HouseStyle, livery: Livery, word: str, solid: bool) -> Sketch:
    colours, middle = house.colours(livery.colour), _TILE / 2
    ground, ink = (colours.fill, colours.reverse) if solid else (WHITE, colours.text)
    tile = _tile().draw(oval(middle, middle, middle - 0.7), ground, colours.text, 0.5)
    tile.centre(emblem(livery, 6.2, ink, colours.ground if solid else WHITE), middle, middle - 2.4)
    return tile.centre(house.bold(7, ink).line(word), middle, middle + 2.7)


@cached_drawing
def _marker(house: HouseStyle, icon: str, word: str, colour: Colour) -> Sketch:
    tile = _tile().centre(art(icon, 8, colour=colour), _TILE / 2, _TILE / 2 - 1.9)
    return tile.centre(house.bold(7, colour).line(word), _TILE / 2, _TILE - 3)


def _bribe_slip(house: HouseStyle, width: float) -> Sketch:
    height, half = 30, width / 2
    slip = Sketch(width, height).draw(box(0, 0, width, height), stroke=GREY, weight=0.2)
    slip.line((half, 0), (half, height), GREY, dashed=True)
    advice = house.italic(8.5).block(
        "Tick one in secret.\nFold it shut, and\ninitial the outside.", half - 4, Align.CENTRE
    )
    slip.centre(stack([house.serif(13).line("We bribed…"), advice], 1, Align.CENTRE), half / 2, height / 2)
    stokers = [
        stack([art(f"stoker-{tool}", 18), tick_box(house, tool)], 1.5, Align.CENTRE) for tool in ("shovel", "coal")
    ]
    return slip.centre(beside(stokers, 4), half * 1.5, height / 2)
