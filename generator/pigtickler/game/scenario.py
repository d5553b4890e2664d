"""The conditions of a match, with no teams in it."""

import re
from collections.abc import Sequence
from enum import StrEnum
from typing import Literal, NamedTuple

from pigtickler.core.codes import Code
from pigtickler.core.printing import EventCard
from pigtickler.core.problems import BUILT_IN, Source
from pigtickler.game.club_rules import ClubRule, Feat, Overruled, TurnEvent
from pigtickler.game.field import Deployment, Field
from pigtickler.game.pace import PACES, USUAL, Pace
from pigtickler.game.tables import MOLESTATION, OURS, REPAIR, DiceTable
from pigtickler.game.teams import REGULATION_FOUR, Side, Squad
from pigtickler.game.victory import Victory


class Mode(StrEnum):
    TEAMS = "teams"
    SOLO = "solo"


class Activation(StrEnum):
    CARDS = "cards"
    ALTERNATING = "alternating"


RUMPS_TO_WIN = {Mode.TEAMS: 10, Mode.SOLO: 5}
OPTIONS = (
    "regulation", "unicycle_damage", "starting_damage", "substitute_for_repairs",
    "wound_points", "star_players", "two_stokers", "forfeit",
)  # fmt: skip


class Scenario(NamedTuple):
    name: str
    briefing: str = ""
    mode: Mode = Mode.TEAMS
    regulation: bool = False
    victory: Victory = Victory(RUMPS_TO_WIN[Mode.TEAMS])
    activation: Activation | None = Activation.CARDS  # None: solo players go in an agreed order
    unicycle_damage: bool = False
    starting_damage: int = 0
    substitute_for_repairs: bool = False
    wound_points: bool = False
    star_players: bool = False
    two_stokers: bool | Literal["bribes"] = False  # teams always bribe
    forfeit: bool = False
    squad: Squad | None = None
    field: Field = Field()
    special_rules: tuple[ClubRule, ...] = ()
    tables: tuple[DiceTable, ...] = ()
    allow: tuple[Code, ...] = ()
    deployment: Deployment = Deployment.RING
    sides: tuple[Side, ...] = ()  # two, or none
    feats: tuple[Feat, ...] = ()
    timeline: tuple[TurnEvent, ...] = ()
    cards: tuple[EventCard, ...] = ()
    overrules: tuple[Overruled, ...] = ()
    advice: str = ""
    pages: tuple[tuple[str, int], ...] = ()  # where the published tables are in the club's copy, by their ids
    pace: Pace = PACES[USUAL]  # the club's, for a simulation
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
    def bribes(self) -> bool:
        return self.two_stokers == "bribes" or (bool(self.two_stokers) and not self.solo)

    @property
    def marked_turns(self) -> list[int]:
        """Those on which something happens."""
        arrivals = (turn for side in self.sides for turn in side.reinforcements)
        return sorted({*arrivals, *(event.turn for event in self.timeline)})

    @property
    def counts_turns(self) -> bool:
        return bool(self.victory.turns or self.marked_turns)

    @property
    def open_feats(self) -> list[Feat]:
        return [feat for feat in self.feats if not feat.secret]

    @property
    def secret_feats(self) -> list[Feat]:
        return [feat for feat in self.feats if feat.secret]

    @property
    def is_elaborate(self) -> bool:
        """Whether it has more to say than a match sheet has room for, and so needs its own page."""
        parts = (self.sides, self.feats, self.timeline, self.cards, self.advice)
        return any(parts) or any(piece.effect for piece in self.field.terrain)

    @property
    def adjusts_scores(self) -> bool:
        """Whether anything but the pig may give or take a rump, as far as its words tell."""
        return bool(self.feats) or self.mentions("rumps?")

    @property
    def adds_to_scores(self) -> bool:
        """Likewise, leaving out the rules that only take one."""
        return bool(self.feats) or self.mentions("(?<!loses a )(?<!costs a )rumps?")

    def mentions(self, words: str) -> bool:
        """Whether any rule that it adds has these whole words, which are a regular expression."""
        rules = [*self.special_rules, *(rule for side in self.sides for rule in side.special_rules)]
        texts = [rule.text for rule in rules] + [piece.effect for piece in self.field.terrain]
        texts += [event.text for event in self.timeline] + [card.text for card in self.cards]
        texts += [feat.text for feat in self.feats]
        return any(re.search(rf"\b{words}\b", text, re.IGNORECASE) for text in texts)

    @property
    def possible_sides(self) -> Sequence[Side | None]:
        return self.sides or [None]

    def damage_at_start(self, side: Side | None) -> int:
        return self.starting_damage if side is None or side.starting_damage is None else side.starting_damage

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
        return (self.squad and self.squad.starters) or REGULATION_FOUR

    @property
    def expected_lancers(self) -> int:
        """On the field at the start, likewise."""
        return (
            sum((side.squad and side.squad.starters) or self.expected_starters for side in self.sides)
            or 2 * self.expected_starters
        )

    def without_sources(self) -> "Scenario":
        """For comparing two scenarios, wherever each was written."""
        terrain = tuple(piece._replace(source=BUILT_IN) for piece in self.field.terrain)
        tables = tuple(
            table._replace(rows=tuple(row._replace(source=BUILT_IN) for row in table.rows), source=BUILT_IN)
            for table in self.tables
        )
        return self._replace(
            field=self.field._replace(terrain=terrain),
            tables=tables,
            sides=tuple(side._replace(source=BUILT_IN) for side in self.sides),
            timeline=tuple(event._replace(source=BUILT_IN) for event in self.timeline),
            cards=tuple(card._replace(source=BUILT_IN, image=None) for card in self.cards),  # a record has no pictures
            pages=(),
            pace=PACES[USUAL],
            source=BUILT_IN,
        )

    def table(self, name: str) -> DiceTable:
        """The club's `molestation` or `repair` table, or else ours."""
        return next((table for table in self.tables if table.id == name), OURS[name])

    def tables_in_force(self) -> list[DiceTable]:
        """The pig attacks in every game, so a club's table for that always applies; repairs need points to mend."""
        used = {MOLESTATION.id: self.unicycle_damage or self.table(MOLESTATION.id).club, REPAIR.id: self.counts_points}
        first = [self.table(name) for name in OURS if used[name]]
        return first + [table for table in self.tables if table.id not in OURS]
