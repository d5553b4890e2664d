"""The slip at the foot of the match sheet, to cut off and hand in."""

from pigtickler.aids.art import team_emblem
from pigtickler.aids.blocks import heading, section, tick_box, write_in
from pigtickler.aids.ledger import Cell, Column, ledger
from pigtickler.aids.look import GREY, INK, Look
from pigtickler.aids.sheet import GUTTER, occasion
from pigtickler.game.match import Match
from pigtickler.game.teams import Team
from pigtickler.press.flow import Block
from pigtickler.press.sketch import Sketch, beside, box, stack
from pigtickler.press.text import CENTRE, RIGHT

_OUTCOMES = ("home forfeit", "away forfeit", "postponed")


def result_slip(look: Look, match: Match, width: float, in_league: bool) -> list[Block]:
    if match.scenario.solo:
        return _solo(look, match, width)
    half = (width - GUTTER) / 2
    title = beside([look.serif(13).line("Result"), look.italic(8, GREY).fit(occasion(match), width - 22, 4)], 4)
    scores = beside([_score_box(look, team, half) for team in match.teams], GUTTER)
    outcome = beside([tick_box(look, each) for each in _OUTCOMES], 5) if in_league else write_in(look, "Winner", half)
    signatures = Sketch(width, 6).put(outcome, 0, 6, down=1).put(write_in(look, "Signed", half), width, 0, RIGHT)
    cut = Sketch(width, 1).line((0, 0), (width, 0), GREY, 0.25, dashed=True)
    return [Block(stack([cut, title, scores, signatures], 0.8), 4, give=22)]


def _score_box(look: Look, team: Team, width: float) -> Sketch:
    sketch = Sketch(width, 10).put(team_emblem(look, team, 6), 0, 5, down=0.5)
    sketch.put(look.bold(11).fit(team.name, width - 38, 9.5), 8, 5, down=0.5)
    sketch.put(look.sans(8, GREY).line("rumps"), width - 19.5, 5, RIGHT, 0.5)
    return sketch.draw(box(width - 18, 0, 18, 10), stroke=INK, weight=0.35)


def _solo(look: Look, match: Match, width: float) -> list[Block]:
    boxes = [Column(title, 24, CENTRE, ruled=True) for title in ("Order", "Rumps", "Place")][match.scenario.uses_deck :]
    columns = [Column("", 9, CENTRE), Column("No.", 13, CENTRE), Column("Lancer"), Column("Player"), *boxes]
    rows: list[list[Cell]] = []
    for team in match.teams:
        lancer, colour = team.starters[0], look.colours(team.livery.colour).text
        marks = [team_emblem(look, team, 5.5), look.serif(13, colour).line(str(lancer.number))]
        rows.append([*marks, lancer.name, lancer.player, *[""] * len(boxes)])
    return section(heading(look, "Result", width), ledger(look, columns, rows, width, 14 if len(rows) <= 7 else 9, 12))
