"""What has been printed. Pairers propose; this and the results decide."""

from collections.abc import Collection, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pigtickler.core.matching import team_key
from pigtickler.core.sent_events import SentEvent
from pigtickler.game.liveries import LiveryChoice
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Lancer, Team
from pigtickler.league.fixture import Fixture, Pairing
from pigtickler.league.record.paper import PrintHistory
from pigtickler.league.rounds import Round


class RecordedTeam(NamedTuple):
    name: str
    look: LiveryChoice
    former_names: tuple[str, ...] = ()  # the oldest first
    first_round: int | None = None
    last_round: int | None = None  # only of one that was taken out of the league file
    replaces: str | None = None
    group: str = ""
    lancers: tuple[Lancer, ...] = ()  # those with names
    former_lancers: tuple[Lancer, ...] = ()
    known_as: str = ""  # to calendars, where that is not its oldest name

    @property
    def identity(self) -> str:
        return self.known_as or self.names[0]

    def without_names(self, keys: Collection[str]) -> "RecordedTeam":
        """Frees some of its former names, by their keys, for other teams."""
        former = tuple(name for name in self.former_names if team_key(name) not in keys)
        return self._replace(former_names=former, known_as=self.identity)

    @property
    def names(self) -> tuple[str, ...]:
        return (*self.former_names, self.name)


@dataclass(frozen=True)
class Record:
    """Each fixture has the result that it had when the record was written. That only ever serves to notice a loss."""

    teams: Mapping[Team, RecordedTeam] = field(default_factory=dict)
    rounds: Mapping[int, Round] = field(default_factory=dict)
    seeds: Sequence[Team] = ()
    swiss_rounds: int | None = None  # or the rounds that a manual league was given
    dropped: Sequence[str] = ()  # teams that left no trace, but for blank rows
    paper: PrintHistory = PrintHistory()
    to_print_again: Sequence[int] = ()  # rounds that had changed, if what was printed is unknown
    unchecked: Set[tuple[int, Pairing]] = frozenset()  # results from before 1.3.0, which may have misspelt scorers
    pitches: int | None = None
    calendar_id: str = ""
    revision: int = 0  # the least sequence of a calendar event that is not among those `sent`
    sent: Sequence[SentEvent] = ()
    deal: str = ""  # a later release may deal this seed differently, so the scenarios themselves are kept
    dealt: Sequence[Scenario] = ()
    has_first_reading: bool = False  # it began before 1.3.0, which reads some spreadsheets' columns in another way

    @property
    def had_results(self) -> bool:
        return any(round_.begun for round_ in self.rounds.values())

    @property
    def league_rounds(self) -> list[Round]:
        return [round_ for _, round_ in sorted(self.rounds.items()) if not round_.stage]

    def fixtures(self, number: int) -> Sequence[Fixture]:
        return self.rounds[number].fixtures if number in self.rounds else ()

    def without_result(self, fixture: Fixture) -> "Record":
        """Forgets a result that is taken back on purpose, so that it is not missed."""
        if fixture.round not in self.rounds:
            return self
        round_ = self.rounds[fixture.round]
        fixtures = tuple(
            each._replace(rumps=None, outcome=None, finishes=()) if each.pairing == fixture.pairing else each
            for each in round_.fixtures
        )
        return replace(self, rounds={**self.rounds, fixture.round: round_._replace(fixtures=fixtures)})

    def without_rounds(self) -> "Record":
        return replace(self, rounds={}, seeds=(), swiss_rounds=None)
