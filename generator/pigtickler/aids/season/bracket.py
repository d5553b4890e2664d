"""The play-off bracket, filled in as far as it is known."""

from pigtickler.aids.art import art
from pigtickler.aids.look import ACCENT, FAINT, GREY, INK, Look
from pigtickler.aids.season.labels import score, team_label
from pigtickler.aids.sheet import dotted
from pigtickler.basics.words import long_date
from pigtickler.league.playoffs import Berth, Tie
from pigtickler.league.season import Season
from pigtickler.press.sketch import Sketch, box, polyline, stack
from pigtickler.press.text import CENTRE, RIGHT

_GAP = 6
_SCORE = 8
_CUP = 26  # mm at the right for the champions


def bracket(look: Look, season: Season, width: float) -> Sketch:
    stages = season.stages
    across = min((width - _CUP) / len(stages) - _GAP, 100)
    drawn = [[_tie(look, tie, across) for tie in ties] for ties in stages]
    height = len(stages[0]) * (max(tie.height for ties in drawn for tie in ties) + 4)
    top = 4.5
    sketch = Sketch(width, top + height)
    for index, (ties, night) in enumerate(zip(drawn, season.rounds[-len(stages) :], strict=True)):
        left = index * (across + _GAP)
        sketch.put(look.bold(8, ACCENT).shrunk(dotted(night.name, night.day and long_date(night.day)), across), left)
        for place, tie in enumerate(ties):
            y = top + height * (place + 0.5) / len(ties)
            onward = top + height * (place // 2 + 0.5) / max(len(ties) // 2, 1)
            bend = left + across + _GAP / 2
            sketch.put(tie, left, y, down=0.5)
            sketch.draw(
                polyline([(left + across, y), (bend, y), (bend, onward), (bend + _GAP / 2, onward)]), stroke=INK
            )
    left = len(stages) * (across + _GAP)
    right = min(left + 1.5 * _CUP, width)
    team = season.champion
    prize = [art("cup", 11, colour=look.colours(team.livery.colour).text if team else ACCENT)]
    name = look.serif(11).fit(team.name if team else "", right - left, 10, CENTRE)
    prize += [name] * (name.height <= height - 10)
    return sketch.centre(stack(prize, 0.5, CENTRE), (left + right) / 2, top + height / 2)


def _tie(look: Look, tie: Tie, width: float) -> Sketch:
    fixture = tie.fixture
    if fixture and fixture.home is not tie.upper.team:
        fixture = fixture.swapped()
    scores = (score(fixture) if fixture else "").partition("–")[::2]
    rows = [
        _berth(look, berth, points, width, won=bool(berth.team and tie.winner.team is berth.team))
        for berth, points in zip((tie.upper, tie.lower), scores, strict=True)
    ]
    sketch = stack(rows).rule(rows[0].height, FAINT)
    sketch.line((width - _SCORE, 0), (width - _SCORE, sketch.height), FAINT)
    return sketch.draw(box(0, 0, width, sketch.height), stroke=INK, weight=0.35)


def _berth(look: Look, berth: Berth, points: str, width: float, won: bool) -> Sketch:
    if berth.team:
        name = team_label(look, berth.team, 9.5, width - _SCORE - 6, bold=won)
    else:
        name = look.italic(8, GREY).line("nobody" if berth.settled else "")
    row = Sketch(width, max(name.height + 1, 8))
    middle = row.height / 2
    row.put(look.sans(8, GREY).line(str(berth.seed or "")), 3.2, middle, RIGHT, 0.5).put(name, 4.8, middle, down=0.5)
    return row.centre(look.serif(11).shrunk(points, _SCORE - 1), width - _SCORE / 2, middle)
