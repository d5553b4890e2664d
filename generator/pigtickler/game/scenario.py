"""The conditions of a match, with no teams in it."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Literal, NamedTuple

from pigtickler.core.changes import Changes, may_change
from pigtickler.core.codes import Code
from pigtickler.core.image_file import ImageFile
from pigtickler.core.printing import EventCard
from pigtickler.core.problems import BUILT_IN, Source
from pigtickler.game.club_rules import ClubRule, Feat, Overruled, TurnEvent
from pigtickler.game.field import Deployment, Field
from pigtickler.game.pace import PACES, USUAL, Pace
from pigtickler.game.tables import MOLESTATION, OURS, REPAIR, DiceTable
from pigtickler.game.teams import REGULATION_FOUR, Side, Squad
from pigtickler.game.terrain import Effect, Terrain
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
    summary: str = ""
    author: str = ""
    image: ImageFile | None = None
    pages: tuple[tuple[str, int], ...] = ()  # where the published tables are in the club's copy, by their ids
    published: tuple[tuple[str, str], ...] = ()  # the club's own words for the published rules, by their steps
    pace: Pace = PACES[USUAL]  # the club's, for a simulation
    is_a_heat: bool = False  # so the draw gives its order of play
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
        """The turns on which something happens."""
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
        parts = (self.sides, self.feats, self.timeline, self.cards, self.advice, self.image)
        return any(parts) or any(piece.effect for piece in self.field.terrain)

    @property
    def club_rules(self) -> list[ClubRule]:
        """The scenario's own rules, and then those of its sides."""
        return [*self.special_rules, *(rule for side in self.sides for rule in side.special_rules)]

    @property
    def additions(self) -> list[ClubRule | EventCard | TurnEvent | Terrain]:
        """All that it adds in its own words, but for feats. Each may say what it changes."""
        terrain = (piece for piece in self.field.terrain if piece.has_own_effect)
        return [*self.club_rules, *self.cards, *self.timeline, *terrain]

    @property
    def pictures(self) -> list[ImageFile | None]:
        """A league's record keeps none of these."""
        return [self.image, *(card.image for card in self.cards), *(piece.image for piece in self.field.terrain)]

    @property
    def adds_to_scores(self) -> bool:
        """Whether it has a feat, or says of any addition that it changes the score."""
        return bool(self.feats) or any(each.changes in (Changes.SCORE, Changes.BOTH) for each in self.additions)

    @property
    def may_add_to_scores(self) -> bool:
        """Whether anything but the pig may give a rump."""
        return bool(self.feats) or any(may_change(each.changes, Changes.SCORE) for each in self.additions)

    @property
    def may_change_scores(self) -> bool:
        """Whether anything but the pig may give a rump, or take one."""
        return self.may_add_to_scores or any(piece.effect is Effect.COSTS_RUMP for piece in self.field.terrain)

    @property
    def has_reinforcements(self) -> bool:
        return any(side.reinforcements for side in self.sides)

    @property
    def has_head_starts(self) -> bool:
        return any(side.rumps for side in self.sides)

    @property
    def has_our_solo_target(self) -> bool:
        """Public descriptions of the game give it, and the sheets say that it is only our default."""
        return self.solo and self.victory == Victory(RUMPS_TO_WIN[Mode.SOLO])

    @property
    def has_molestation_table(self) -> bool:
        """Whether its sheets have the table for the pig's attack, in place of the published one."""
        return self.unicycle_damage or self.table(MOLESTATION.id).club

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
        """Lancers on the field at the start, for aids that are printed before the teams are known."""
        return (
            sum((side.squad and side.squad.starters) or self.expected_starters for side in self.sides)
            or 2 * self.expected_starters
        )

    def without_sources(self) -> "Scenario":
        """A copy to compare with another: only what is played, without its places, pictures or club's settings."""

        def unstated(rules: tuple[ClubRule, ...]) -> tuple[ClubRule, ...]:
            return tuple(ClubRule(rule.title, rule.text) for rule in rules)

        terrain = tuple(piece._replace(source=BUILT_IN, changes=None, image=None) for piece in self.field.terrain)
        tables = tuple(
            table._replace(rows=tuple(row._replace(source=BUILT_IN) for row in table.rows), source=BUILT_IN)
            for table in self.tables
        )
        return self._replace(
            field=self.field._replace(terrain=terrain),
            tables=tables,
            special_rules=unstated(self.special_rules),
            sides=tuple(
                side._replace(source=BUILT_IN, special_rules=unstated(side.special_rules)) for side in self.sides
            ),
            timeline=tuple(event._replace(source=BUILT_IN, changes=None) for event in self.timeline),
            cards=tuple(EventCard(card.title, card.text, card.copies) for card in self.cards),
            summary="",
            author="",
            image=None,
            allow=tuple(code for code in self.allow if code is not Code.ODD_SCORE),  # which no sheet shows
            source=BUILT_IN,
        ).with_settings_of(Scenario(""))

    def with_settings_of(self, other: "Scenario") -> "Scenario":
        """Takes what the club or the league gave the other. A record keeps none of that."""
        return self._replace(pages=other.pages, published=other.published, pace=other.pace, is_a_heat=other.is_a_heat)

    def table(self, name: str) -> DiceTable:
        """The club's `molestation` or `repair` table, or else ours."""
        return next((table for table in self.tables if table.id == name), OURS[name])

    def has_table(self, name: str) -> bool:
        return any(table.id == name for table in self.tables)

    def knows_table(self, name: str) -> bool:
        """Whether the club has typed in this published table, or given its page."""
        return self.has_table(name) or name in dict(self.pages)

    def tables_in_force(self) -> list[DiceTable]:
        """The pig attacks in every game, so a club's table for that always applies; repairs need points to mend."""
        used = {MOLESTATION.id: self.has_molestation_table, REPAIR.id: self.counts_points}
        first = [self.table(name) for name in OURS if used[name]]
        return first + [table for table in self.tables if table.id not in OURS]
