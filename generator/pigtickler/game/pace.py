"""What a simulation assumes, since we lack the published game's tables. None of it is a rule."""

from typing import NamedTuple


class Pace(NamedTuple):
    rump: float  # in an activation, the lancer scores
    attack: float  # the pig attacks an enemy
    coals: float  # the stoker wounds one
    recovers: float = 0.5  # on a Recovery roll, a wounded man returns
    lost: float = 0.15  # or is out
    minutes: float = 1  # that an activation takes


USUAL = "usual"
PACES = {"slow": Pace(0.15, 0.15, 0.05), USUAL: Pace(0.25, 0.25, 0.1), "brisk": Pace(0.4, 0.35, 0.15)}
LONGEST = 20  # turns; nine games in ten should be over by then
GOES_OFF_AT, RETURNS_AT = 4, 2  # points of damage, or of wounds
STAR_SCORES = {"hit": 1.25, "manoeuvre": 1.1}  # times as often
STAR_RECOVERS = 0.15  # more often
