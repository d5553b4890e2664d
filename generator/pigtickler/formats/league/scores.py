"""The number of a round, and a whole result in one cell or argument: `10-7`, an outcome, or both."""

import re
from typing import NamedTuple

from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.problems import refusal
from pigtickler.core.words import MONTHS, listed
from pigtickler.formats.scalars import ANY_TEXT, choice, scalar, whole
from pigtickler.formats.shapes import mistake, shown
from pigtickler.league.fixture import ABSENT, Outcome
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import Scalar, keyword
from pigtickler.storage.text import bare

_BOTH_RUMPS = re.compile(r"([-−]?\d{1,4}) ?[-–—−:] ?([-−]?\d{1,4})(?:,? (\D+))?")
RUMPS = whole(-limits.NUMBER)  # a club's rule may leave a score below nothing
_ROUND_NUMBER = whole(1, limits.ROUNDS, "rounds")
_ROUND_WORD = re.compile(r"^(round|match ?day|week|rd?)\.?\s*(?=\d)", re.IGNORECASE)
_HEAT_WORD = re.compile(r"^(heat|h)\.?\s*(?=\d)", re.IGNORECASE)
_ORDINAL = re.compile(r"^=?(\d+)(?:st|nd|rd|th|\.)?=?$", re.IGNORECASE)
_NOT_PLAYED = ("", "v", "vs", "v.", "vs.", ":")
_AS_STORED = {each.value: each for each in Outcome}
_AS_ON_A_SLIP = {
    "home concedes": Outcome.HOME_FORFEIT,
    "away concedes": Outcome.AWAY_FORFEIT,
    "both concede": Outcome.DOUBLE_FORFEIT,
}
OUTCOME = choice(_AS_STORED, _AS_ON_A_SLIP)
_OUTCOMES = {keyword(word): each for word, each in (_AS_STORED | _AS_ON_A_SLIP | {"pp": Outcome.POSTPONED}).items()}
# What is left of 10-7 once a spreadsheet has taken it for the tenth of July.
_DATE = re.compile(
    rf"\d+[-/.]\d+[-/.]\d+.*|\d\d?/\d\d?|.*({'|'.join(month[:3] for month in MONTHS)}).*|[3-9]\d{{4}}", re.IGNORECASE
)


class Score(NamedTuple):
    rumps: tuple[int, int] | None = None
    outcome: Outcome | None = None

    def __str__(self) -> str:
        between = ":" if self.rumps and min(self.rumps) < 0 else "-"
        return " ".join(filter(None, [between.join(map(str, self.rumps or ())), self.outcome]))


@scalar("the number of a round", ANY_TEXT)
def ROUND(node: Scalar, loader: Loader) -> int:  # noqa: N802
    return _ROUND_NUMBER.read(node._replace(text=_ROUND_WORD.sub("", node.text)), loader)


@scalar("a score", ANY_TEXT)
def SCORE(node: Scalar, loader: Loader) -> Score:  # noqa: N802
    text = bare(node.text)
    if (found := _BOTH_RUMPS.fullmatch(text)) and keyword(found[3] or "") in ("", *_OUTCOMES):
        home, away = (int(each.replace("−", "-")) for each in found.groups()[:2])
        return Score((home, away), _OUTCOMES.get(keyword(found[3] or "")))
    if keyword(text) in _NOT_PLAYED:
        return Score()
    if outcome := _OUTCOMES.get(keyword(text)):
        return Score(outcome=outcome)
    if _DATE.fullmatch(text) and not node.place.is_option:
        message = f"Your spreadsheet program has turned this score into a date: {shown(node)}."
        fix = "format the column as text and type the score again, or use columns home_rumps and away_rumps."
        raise refusal(Code.BAD_VALUE, node.place, message, fix)
    raise mistake(node, "a score", f"write it as 10-7, or use {listed(Outcome, 'or')}.")


@scalar(f"a number of rumps, or {ABSENT}", ANY_TEXT)
def RUMPS_OR_ABSENT(node: Scalar, loader: Loader) -> int | str:  # noqa: N802
    if keyword(node.text) == ABSENT:
        return ABSENT
    if not RUMPS.accepts(node.text):
        raise mistake(node, "a number of rumps", f"write a whole number, or {ABSENT} if he did not ride.")
    return RUMPS.read(node, loader)


@scalar("the number of a heat", ANY_TEXT)
def HEAT(node: Scalar, loader: Loader) -> int:  # noqa: N802
    return whole(1, limits.TEAMS, "heats").read(node._replace(text=_HEAT_WORD.sub("", node.text)), loader)


@scalar("a place", ANY_TEXT)
def PLACE(node: Scalar, loader: Loader) -> int:  # noqa: N802
    """2nd, 2. and 2= are all second."""
    return whole(1).read(node._replace(text=_ORDINAL.sub(r"\1", node.text)), loader)
