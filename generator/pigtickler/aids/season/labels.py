"""How teams, scores and points are written throughout a league's pack."""

from fractions import Fraction

from pigtickler.aids.art import team_emblem
from pigtickler.aids.look import Look
from pigtickler.aids.sheet import dotted
from pigtickler.basics.words import counted
from pigtickler.game.teams import Team
from pigtickler.league.league import Fixture
from pigtickler.league.season import Season
from pigtickler.league.standings import Standing
from pigtickler.press.sketch import Sketch, beside
from pigtickler.press.text import LEFT, RIGHT

TIEBREAK_NAMES = {
    "head-to-head": "head-to-head points",
    "head-to-head-difference": "head-to-head difference",
    "head-to-head-scored": "head-to-head rumps",
    "difference": "rump difference",
    "scored": "rumps scored",
    "wins": "wins",
    "buchholz": "opponents’ points",
}


def figure(number: Fraction | int, signed: bool = False) -> str:
    return f"{float(number):{'+' if signed and number else ''}.10g}".replace("-", "−")


def score(fixture: Fixture) -> str:
    """From the home team's side; empty until there is something to say."""
    if fixture.postponed:
        return "P–P"
    if fixture.outcome:
        return "–".join("W" if side.verdict == "won" else "F" for side in fixture.sides())
    return "–".join(map(str, fixture.rumps or ()))


def remark(season: Season, row: Standing) -> str:
    """What broke a tie, and whatever else a reader of the table would wonder about."""
    tie = "level on every tie-break" if row.shared else row.tiebreak and f"on {TIEBREAK_NAMES[row.tiebreak]}"
    deduction = season.league.deductions.get(row.team)
    return dotted(
        season.begun and tie,
        row.byes and counted(row.byes, "bye"),
        deduction and f"{figure(deduction)} deducted",
        row.team in season.league.withdrawn and "withdrawn",
    )


def team_label(look: Look, team: Team, size: float, width: float, align: float = LEFT, bold: bool = True) -> Sketch:
    """The emblem and the name, the emblem on the side that the label is set against."""
    badge = team_emblem(look, team, size * 0.42)
    style = look.bold(size) if bold else look.sans(size)
    name = style.fit(team.name, width - badge.width - 1.4, style.line_height * 1.6, align)
    return beside([name, badge] if align == RIGHT else [badge, name], 1.4)
