"""How a league's scores, points and tie-breaks are written."""

from collections.abc import Iterable
from fractions import Fraction

from pigtickler.league.fixture import FORFEITS, Fixture, Verdict
from pigtickler.league.league import Tiebreak

TIEBREAK_NAMES = {
    Tiebreak.HEAD_TO_HEAD: "head-to-head points",
    Tiebreak.HEAD_TO_HEAD_DIFFERENCE: "head-to-head difference",
    Tiebreak.HEAD_TO_HEAD_SCORED: "head-to-head rumps",
    Tiebreak.DIFFERENCE: "rump difference",
    Tiebreak.SCORED: "rumps scored",
    Tiebreak.WINS: "wins",
    Tiebreak.BUCHHOLZ: "opponents’ points",
}


def group_title(name: str) -> str:
    return f"Group {name}" if 0 < len(name) < 3 else name


def figure(number: Fraction | int, signed: bool = False) -> str:
    return f"{float(number):{'+' if signed and number else ''}.10g}".replace("-", "−")


def score(fixture: Fixture) -> str:
    """From the home team's side; empty until there is something to say."""
    if fixture.away and fixture.void:
        return "void"
    if fixture.postponed:
        return "P–P"
    if fixture.outcome in FORFEITS:
        return "–".join("W" if side.verdict is Verdict.WON else "C" for side in fixture.sides())
    if fixture.outcome and fixture.rumps:
        return "–".join(
            f"{side.scored}*" if side.verdict is Verdict.WON else str(side.scored) for side in fixture.sides()
        )
    if fixture.outcome:
        return "–".join("W" if side.verdict is Verdict.WON else "L" for side in fixture.sides())
    return "–".join(map(str, fixture.rumps or ()))


def score_key(fixtures: Iterable[Fixture]) -> str:
    """What the marks in these fixtures' scores mean."""
    scores = "".join({score(fixture) for fixture in fixtures})
    meanings = {"P": "P–P: postponed.", "C": "C: conceded.", "*": "*: won by the scenario’s own terms."}
    return " ".join(meaning for mark, meaning in meanings.items() if mark in scores)
