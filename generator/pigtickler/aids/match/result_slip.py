"""The slip at the foot of the match sheet, to cut off and hand in."""

from collections.abc import Collection

from pigtickler.aids.components.art import team_emblem
from pigtickler.aids.components.blocks import heading, section, tick_box, write_in
from pigtickler.aids.components.house_style import GREY, INK, HouseStyle
from pigtickler.aids.components.sheet import GUTTER, occasion
from pigtickler.game.match import Match
from pigtickler.game.teams import Team
from pigtickler.press.flow import Block
from pigtickler.press.sketch import Align, Sketch, beside, box, stack
from pigtickler.press.table import Cell, Table, TableColumn

_OUTCOMES = ("home forfeit", "away forfeit", "postponed")
_TALLIES = {"scorers": "Scorers", "dead": "Dead", "damage": "Damage at the end"}


def result_slip(
    house: HouseStyle, match: Match, width: float, in_league: bool, tallied: Collection[str]
) -> list[Block]:
    if match.scenario.solo:
        return _solo(house, match, width)
    half = (width - GUTTER) / 2
    title = beside([house.serif(13).line("Result"), house.italic(8, GREY).fit(occasion(match), width - 22, 4)], 4)
    lines = [write_in(house, _TALLIES[tally], half) for tally in tallied]
    scores = beside([stack([_score_box(house, team, half), *lines]) for team in match.teams], GUTTER)
    outcome = beside([tick_box(house, each) for each in _OUTCOMES], 5) if in_league else write_in(house, "Winner", half)
    signatures = Sketch(width, 6).put(outcome, 0, 6, down=1).put(write_in(house, "Signed", half), width, 0, Align.RIGHT)
    cut = Sketch(width, 1).line((0, 0), (width, 0), GREY, 0.25, dashed=True)
    return [Block(stack([cut, title, scores, signatures], 0.8), 4, give=22)]


def _score_box(house: HouseStyle, team: Team, width: float) -> Sketch:
    sketch = Sketch(width, 10).put(team_emblem(house, team, 6), 0, 5, down=0.5)
    sketch.put(house.bold(11).fit(team.name, width - 38, 9.5), 8, 5, down=0.5)
    sketch.put(house.sans(8, GREY).line("rumps"), width - 19.5, 5, Align.RIGHT, 0.5)
    return sketch.draw(box(width - 18, 0, 18, 10), stroke=INK, weight=0.35)


def _solo(house: HouseStyle, match: Match, width: float) -> list[Block]:
    titles = ("Rumps", "Place") if match.scenario.uses_deck else ("Order", "Rumps", "Place")
    boxes = [TableColumn(title, 24, Align.CENTRE, ruled=True) for title in titles]
    columns = [
        TableColumn("", 9, Align.CENTRE),
        TableColumn("No.", 13, Align.CENTRE),
        TableColumn("Lancer"),
        TableColumn("Player"),
        *boxes,
    ]
    rows: list[list[Cell]] = []
    for team in match.teams:
        lancer, colour = team.starters[0], house.colours(team.livery.colour).text
        marks = [team_emblem(house, team, 5.5), house.serif(13, colour).line(str(lancer.number))]
        rows.append([*marks, lancer.name, lancer.player, *[""] * len(boxes)])
    return section(
        heading(house, "Result", width),
        Table(columns, rows, house.table(14 if len(rows) <= 7 else 9, 12)).blocks(width),
    )
