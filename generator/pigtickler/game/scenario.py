"""The conditions of a match, with no teams in it."""

from enum import StrEnum
from typing import NamedTuple

from pigtickler.core.codes import Code
from pigtickler.core.problems import BUILT_IN, Source
from pigtickler.game.field import Field
from pigtickler.game.tables import MOLESTATION, OURS, REPAIR, DiceTable
from pigtickler.game.teams import REGULATION_SIDE, Squad


class Mode(StrEnum):
    TEAMS = "teams"
    SOLO = "solo"


class Activation(StrEnum):
    CARDS = "cards"
    ALTERNATING = "alternating"


class Measure(StrEnum):
    RUMPS = "rumps"
    TURNS = "turns"
    MINUTES = "minutes"


RUMPS_TO_WIN = {Mode.TEAMS: 10, Mode.SOLO: 5}
OPTIONS = (
    "regulation", "unicycle_damage", "starting_damage", "substitute_for_repairs",
    "wound_points", "star_players", "two_stokers", "forfeit",
)  # fmt: skip


class Victory(NamedTuple):
    measure: Measure
    amount: int


class ClubRule(NamedTuple):
    title: str
    text: str


class Scenario(NamedTuple):
    name: str
    briefing: str = ""
    mode: Mode = Mode.TEAMS
    regulation: bool = False
    victory: Victory = Victory(Measure.RUMPS, RUMPS_TO_WIN[Mode.TEAMS])
    activation: Activation | None = Activation.CARDS  # None: solo players go in an agreed order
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
    tables: tuple[DiceTable, ...] = ()
    allow: tuple[Code, ...] = ()
    unreadable: frozenset[str] = frozenset()  # keys with a mistake, on which no check should build
    source: Source = BUILT_IN

    @property
    def solo(self) -> bool:
        return self.mode is Mode.SOLO

    @property
    def uses_deck(self) -> bool:
        return self.activation is Activation.CARDS

    @property
    def alternating(self) -> bool:
        return self.activation is Activation.ALTERNATING

    @property
    def timed(self) -> bool:
        return self.victory.measure is not Measure.RUMPS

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

    def without_sources(self) -> "Scenario":
        """For comparing two scenarios, wherever each was written."""
        terrain = tuple(piece._replace(source=BUILT_IN) for piece in self.field.terrain)
        tables = tuple(
            table._replace(rows=tuple(row._replace(source=BUILT_IN) for row in table.rows), source=BUILT_IN)
            for table in self.tables
        )
        return self._replace(field=self.field._replace(terrain=terrain), tables=tables, source=BUILT_IN)

    def table(self, name: str) -> DiceTable:
        """The club's `molestation` or `repair` table, or else ours."""
        return next((table for table in self.tables if table.id == name), OURS[name])

    def tables_in_force(self) -> list[DiceTable]:
        """The pig attacks in every game, so a club's table for that always applies; repairs need points to mend."""
        used = {MOLESTATION.id: self.unicycle_damage or self.table(MOLESTATION.id).club, REPAIR.id: self.counts_points}
        first = [self.table(name) for name in OURS if used[name]]
        return first + [table for table in self.tables if table.id not in OURS]
