"""How a league's scores, points and tie-breaks are written."""

from fractions import Fraction

from pigtickler.league.league import Fixture, Tiebreak, Verdict

TIEBREAK_NAMES = {
    Tiebreak.HEAD_TO_HEAD: "head-to-head points",
    Tiebreak.HEAD_TO_HEAD_DIFFERENCE: "head-to-head difference",
    Tiebreak.HEAD_TO_HEAD_SCORED: "head-to-head rumps",
    Tiebreak.DIFFERENCE: "rump difference",
    Tiebreak.SCORED: "rumps scored",
    Tiebreak.WINS: "wins",
    Tiebreak.BUCHHOLZ: "opponents’ points",
}


def figure(number: Fraction | int, signed: bool = False) -> str:
    return f"{float(number):{'+' if signed and number else ''}.10g}".replace("-", "−")


def score(fixture: Fixture) -> str:
    """From the home team's side; empty until there is something to say."""
    if fixture.postponed:
        return "P–P"
    if fixture.outcome:
        return "–".join("W" if side.verdict is Verdict.WON else "F" for side in fixture.sides())
    return "–".join(map(str, fixture.rumps or ()))
