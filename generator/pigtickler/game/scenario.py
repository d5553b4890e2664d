"""The conditions of a match, with no teams in it."""

from typing import NamedTuple

from pigtickler.basics.problems import BUILT_IN, Source
from pigtickler.game.field import Field
from pigtickler.game.tables import MOLESTATION, OURS, REPAIR, Table
from pigtickler.game.teams import REGULATION_SIDE, Squad

RUMPS_TO_WIN = {"teams": 10, "solo": 5}
ACTIVATIONS = ("cards", "alternating")


class Victory(NamedTuple):
    measure: str  # rumps, turns or minutes
    amount: int


class ClubRule(NamedTuple):
    title: str
    text: str


class Scenario(NamedTuple):
    name: str
    briefing: str = ""
    mode: str = "teams"
    regulation: bool = False
    victory: Victory = Victory("rumps", RUMPS_TO_WIN["teams"])
    activation: str | None = "cards"  # None: solo players go in an agreed order
    unicycle_damage: bool = False
    starting_damage: int = 0
    substitute_for_repairs: bool = False
    wound_points: bool = False
    star_players: bool = False
    two_stokers: bool = False
    forfeit: bool = False
    squad: Squad | None = None
    field: Field = Field()
    special_rules: tuple[ClubRule, ...] = ()
    tables: tuple[Table, ...] = ()
    allow: tuple[str, ...] = ()
    unreadable: frozenset[str] = frozenset()  # keys with a mistake, on which no check should build
    source: Source = BUILT_IN

    @property
    def solo(self) -> bool:
        return self.mode == "solo"

    @property
    def uses_deck(self) -> bool:
        return self.activation == "cards"

    @property
    def alternating(self) -> bool:
        return self.activation == "alternating"

    @property
    def timed(self) -> bool:
        return self.victory.measure != "rumps"

    @property
    def counts_points(self) -> bool:
        """Whether lancers gather points of either kind, and leave the field to be rid of them."""
        return self.unicycle_damage or self.wound_points

    @property
    def wounds_only(self) -> bool:
        """Whether the repair table serves only for Recovery, and so is read in wound points."""
        return self.wound_points and not self.unicycle_damage

    @property
    def expected_starters(self) -> int:
        """Starters a side, for aids that are printed before the teams are known."""
        return (self.squad and self.squad.starters) or REGULATION_SIDE

    def table(self, name: str) -> Table:
        """The club's `molestation` or `repair` table, or else ours."""
        return next((table for table in self.tables if table.id == name), OURS[name])

    def tables_in_force(self) -> list[Table]:
        """The pig attacks in every game, so a club's table for that always applies; repairs need points to mend."""
        used = {MOLESTATION.id: self.unicycle_damage or self.table(MOLESTATION.id).club, REPAIR.id: self.counts_points}
        first = [self.table(name) for name in OURS if used[name]]
        return first + [table for table in self.tables if table.id not in OURS]
