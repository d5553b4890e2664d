"""Reads the record of what has been printed, a YAML file beside the league's."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import UTC, date, datetime
from functools import lru_cache
from pathlib import Path

from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.language import ENGLISH, Wording
from pigtickler.core.matching import team_key
from pigtickler.core.problems import Place, ProblemError, refusal, warning
from pigtickler.core.sent_events import SentEvent
from pigtickler.formats.dates import DATE
from pigtickler.formats.file_shape import check_version, version_key
from pigtickler.formats.league.calendar import TIME
from pigtickler.formats.league.scores import RUMPS_OR_ABSENT, SCORE, Score
from pigtickler.formats.league.values import STAGE
from pigtickler.formats.scalars import ANY_TEXT, COLOUR, NAME, SWITCH, one_of, scalar, whole
from pigtickler.formats.scenario.file import ScenarioShape
from pigtickler.formats.shapes import Key, Shape, list_of, mistake
from pigtickler.game.liveries import EMBLEMS, HEADGEAR, PATTERNS, LiveryChoice
from pigtickler.game.teams import Lancer, Team
from pigtickler.league.entrants.teams import Entrants
from pigtickler.league.fixture import Booking, Finish, Fixture, Move, Pairing
from pigtickler.league.record.contents import Record, RecordedTeam
from pigtickler.league.record.paper import Held, PrintHistory, SectionKey
from pigtickler.league.rounds import Round
from pigtickler.storage.loader import FileReference, Loader, StoredSeason
from pigtickler.storage.nodes import Scalar
from pigtickler.storage.text import decoded
from pigtickler.storage.yaml_reader import parse_yaml

AS_THEY_ARE = ("calendar_id", "revision", "pitches", "swiss_rounds", "deal")
IN_ENGLISH = (Wording(ENGLISH.key),)
_ROUND = whole(0, limits.NUMBER)


class _LancerRow(Shape):
    noun = "a printed lancer"
    number = Key(whole(0), "His number.", required=True)
    name = Key(NAME, "His name.")
    former_names = Key(list_of(NAME), "His earlier names, the oldest first.")

    def lancer(self) -> Lancer:
        return Lancer(self.number or 0, self.name or "", former_names=self.former_names or ())


_LANCERS = list_of(_LancerRow.value_type().then(_LancerRow.lancer))


class _TeamRow(Shape):
    noun = "a printed team"
    name = Key(NAME, "Its name.", required=True)
    colour = Key(COLOUR, "Its colour.")
    emblem = Key(one_of(EMBLEMS), "Its emblem, unless that is a picture.")
    pattern = Key(one_of(PATTERNS), "Its pattern.")
    headgear = Key(one_of(HEADGEAR), "What its riders wear.")
    former_names = Key(list_of(NAME), "Its earlier names, the oldest first.")
    first_round = Key(_ROUND, "The round in which it joined.")
    last_round = Key(_ROUND, "Its last round, if it was taken out of the league file.")
    replaces = Key(NAME, "The team whose fixtures it took over.")
    group = Key(NAME, "Its group.")
    lancers = Key(_LANCERS, "Those of its lancers who have names.")
    former_lancers = Key(_LANCERS, "Those whom it no longer lists, and the results still name.")
    known_as = Key(NAME, "What its calendar events are known by, where that is not its oldest name.")

    def team(self) -> RecordedTeam:
        look = LiveryChoice("", self.colour, self.emblem, self.pattern, self.headgear)
        return RecordedTeam(self.name or "", look, **self.given(*RecordedTeam._fields[2:]))


class _FixtureRow(Shape):
    noun = "a printed fixture"
    home = Key(NAME, "The team listed first.", required=True)
    away = Key(NAME, "Its opponent; none for a bye.")
    heat = Key(whole(1), "Its number, if it is a heat.")
    others = Key(list_of(NAME), "Who follow those two in a heat's order of play.")
    finishes = Key(list_of(RUMPS_OR_ABSENT), "The rumps that each of a heat had. Only the results file gives points.")
    pitch = Key(whole(1), "Its pitch.")
    sitting = Key(whole(1), "Its sitting.")
    time = Key(TIME, "When that sitting starts.")
    days_later = Key(whole(0), "Than its round's date, if that is past midnight.")
    moved_to_date = Key(DATE, "The date in its results row.")
    moved_to_time = Key(TIME, "The time in its results row.")
    moved_to_pitch = Key(whole(1), "The pitch in its results row.")
    first_side = Key(NAME, "The team that has the scenario's first side.")
    played_after = Key(_ROUND, "A later round that one of its teams played while it was waiting.")
    result = Key(SCORE, "The result that it had. Only the results file gives points.")
    checked = Key(SWITCH, "In a season that began before 1.3.0, true for a result that was entered since.")

    @property
    def names(self) -> set[str]:
        return set(self._in_order)

    @property
    def _in_order(self) -> list[str]:
        return [name for name in (self.home, self.away, *(self.others or ())) if name]

    def is_among(self, teams: Collection[str]) -> bool:
        """A heat goes on without a lancer who has left no trace."""
        known = sum(name in teams for name in self.names)
        return known > 1 if self.heat else known == len(self.names)

    def fixture(self, number: int, teams: Mapping[str, Team]) -> Fixture:
        rumps, outcome = self.result or Score()
        home, *others = (teams[name] for name in self._in_order if name in teams)
        rides = zip(self._in_order, self.finishes or (), strict=False)
        return Fixture(
            number,
            home,
            others[0] if others else None,
            rumps,
            outcome,
            heat=self.heat or 0,
            others=tuple(others[1:]),
            finishes=tuple(
                Finish(teams[name], None if isinstance(own, str) else own) for name, own in rides if name in teams
            ),
            booking=Booking(self.pitch, self.sitting or 1, self.time, self.days_later or 0) if self.pitch else None,
            move=Move(self.moved_to_date, self.moved_to_time, self.moved_to_pitch),
            first_side=teams.get(self.first_side or ""),
            played_after=self.played_after or 0,
        )


class _RoundRow(Shape):
    noun = "a printed round"
    round = Key(whole(1, limits.NUMBER), "Its number.", required=True)
    stage = Key(STAGE, "What it is in a knock-out.")
    printed = Key(SWITCH, "false if it has only been drawn, along with one that is printed.")
    date = Key(DATE, "Its date.")
    scenario = Key(whole(1), "Which of the scenarios below, counting from 1.", required=True)
    worded = Key(SWITCH, "false until a build has put its scenario into a language.")
    wordings = Key(list_of(whole(1)), "Which of the wordings below its scenario then has. Left out, it is in English.")
    fixtures = Key(list_of(_FixtureRow.value_type()), "Its matches and byes.")


@scalar("a translated text", ANY_TEXT)
def _translated(node: Scalar, loader: Loader) -> tuple[str, str]:
    place, _, text = node.text.partition(" ")
    return place, text


class _WordingRow(Shape):
    noun = "a wording"
    language = Key(NAME, "Its language's tag, with -x-club for a catalogue of the club's own.", required=True)
    texts = Key(list_of(_translated), "Each text that is not the English, after its place in the scenario.")

    def wording(self) -> Wording:
        return Wording(self.language or "", self.texts or ())


@scalar("a calendar event", ANY_TEXT)
def _sent(node: Scalar, loader: Loader) -> SentEvent:
    """Each event takes one line, since a large league has thousands."""
    with suppress(ValueError):
        uid, sequence, stamp, digest, day, audience, title = node.text.split(" ", 6)
        when = datetime.fromisoformat(stamp).replace(tzinfo=UTC)
        return SentEvent(
            uid, int(sequence), when, digest, date.fromisoformat(day), title, tuple(filter(None, audience.split("+")))
        )
    raise mistake(node, "a calendar event", "put back a good copy.")


@scalar("a printed section", ANY_TEXT)
def _held(node: Scalar, loader: Loader) -> tuple[SectionKey, Held]:
    with suppress(ValueError):
        name, language, round_, copies, *lists = node.text.split(" ")
        says, pieces = (tuple(filter(None, each.split("+"))) for each in lists)
        return SectionKey(name, language, int(round_)), Held(frozenset(says), pieces, int(copies))
    raise mistake(node, "a printed section", "put back a good copy.")


_HOLDINGS = list_of(_held).then(dict)


class RecordFile(Shape):
    noun = "a record"
    kind = Key(one_of(["record"]), "What this file holds.", required=True)
    version = version_key()
    calendar_id = Key(NAME, "What the season's calendar events are known by.")
    revision = Key(whole(0, limits.SEED), "The least sequence of a calendar event that is not listed as sent.")
    columns_accounted_for = Key(
        SWITCH, "Left out, the season began before 1.3.0, and its sheets are read as they were."
    )
    sent = Key(list_of(_sent), "The calendar events that have gone out.")
    pitches = Key(whole(1), "The pitches that the league file gave.")
    swiss_rounds = Key(_ROUND, "How many Swiss rounds there are, or the rounds of a manual league.")
    dropped = Key(list_of(NAME), "Teams that have gone with no result, and still have blank rows.")
    to_print_again = Key(list_of(_ROUND), "Rounds that had changed since they were printed, before 1.3.0.")
    paper_is_known = Key(SWITCH, "Left out, no build since 1.3.0 has noted what is printed.")
    printed = Key(_HOLDINGS, "Digests of the paper that has been printed.")
    listed = Key(_HOLDINGS, "Digests of what builds have listed since the last result.")
    listed_after = Key(whole(0, limits.SEED), "How many results were in at that build.")
    teams = Key(list_of(_TeamRow.value_type().then(_TeamRow.team)), "The teams.", required=True)
    seeds = Key(list_of(NAME), "The teams of the knock-out, the top seed first.")
    rounds = Key(list_of(_RoundRow.value_type()), "The rounds.")
    deal = Key(NAME, "The seed from which the scenarios were dealt.")
    dealt = Key(list_of(whole(1)), "Which of the scenarios below were dealt, round by round.")
    scenarios = Key(list_of(ScenarioShape.value_type()), "The scenarios, each complete in itself.")
    wordings = Key(list_of(_WordingRow.value_type().then(_WordingRow.wording)), "Our scenarios in other languages.")

    def record(self, entrants: Entrants) -> Record:
        teams = {entry.team: entry.recorded for entry in entrants.entries if entry.recorded}
        by_name = {recorded.name: team for team, recorded in teams.items()}
        # A replacement that has gone with no result hands its fixtures back. Any other takes them with it.
        for each in self.teams or ():
            if each.name not in by_name and each.replaces in by_name:
                by_name[each.name] = by_name[each.replaces]
        scenarios = [shape.scenario(Loader()) for shape in self.scenarios or ()]
        rounds, unchecked = {}, set[tuple[int, Pairing]]()
        for row in self.rounds or ():
            assert row.round and row.scenario
            fixtures = tuple(each.fixture(row.round, by_name) for each in row.fixtures or () if each.is_among(by_name))
            unchecked.update(
                (row.round, frozenset(by_name[name] for name in each.names))
                for each in row.fixtures or ()
                if each.result and not (self.columns_accounted_for or each.checked) and each.names <= by_name.keys()
            )
            scenario = scenarios[row.scenario - 1]
            wordings = tuple((self.wordings or ())[number - 1] for number in row.wordings or ())
            wordings = wordings or (() if row.worded is False else IN_ENGLISH)
            rounds[row.round] = Round(
                row.round, row.date, scenario, fixtures, row.stage, printed=row.printed is not False, wordings=wordings
            )
        seeds = [by_name[name] for name in self.seeds or () if name in by_name]
        dealt = [scenarios[number - 1] for number in self.dealt or ()]
        stored = self.given("sent", "dropped", "to_print_again", *AS_THEY_ARE)
        paper = PrintHistory(
            self.printed or {} if self.paper_is_known else None, self.listed or {}, self.listed_after or 0
        )
        is_old = not self.columns_accounted_for
        return Record(
            teams, rounds, seeds, dealt=dealt, paper=paper, unchecked=unchecked, has_first_reading=is_old, **stored
        )

    @property
    def season(self) -> StoredSeason:
        teams = self.teams or ()
        names = [
            *(name for team in teams for name in team.names),
            *(each.name for team in teams for each in team.lancers),
        ]
        return StoredSeason(frozenset(map(team_key, names)), not self.columns_accounted_for)

    @property
    def results(self) -> list[tuple[int | None, set[str]]]:
        """The round and the teams of each that it had."""
        fixtures = ((row.round, each) for row in self.rounds or () for each in row.fixtures or ())
        return [(number, each.names) for number, each in fixtures if each.result or each.finishes]

    @property
    def swiss_byes(self) -> list[str]:
        """The teams that have had points for one."""
        begun = {number for number, _ in self.results} if self.swiss_rounds else set()
        fixtures = (each for row in self.rounds or () if row.round in begun for each in row.fixtures or ())
        return [each.home for each in fixtures if each.home and not each.away]

    def is_consistent(self) -> bool:
        names = [team.name for team in self.teams or ()]
        fixtures = [each for row in self.rounds or () for each in row.fixtures or ()]
        used = {*(self.seeds or ()), *(name for each in fixtures for name in each.names)}
        scenarios = len(self.scenarios or ())
        return (
            len(set(map(team_key, names))) == len(names)
            and used.issubset(names)
            and all(len(each.names) == 1 + bool(each.away) + len(each.others or ()) for each in fixtures)
            and all((row.scenario or 0) <= scenarios for row in self.rounds or ())
            and all(number <= scenarios for number in self.dealt or ())
            and all(max(row.wordings or [0]) <= len(self.wordings or ()) for row in self.rounds or ())
        )


def read_record(file: FileReference, loader: Loader) -> RecordFile | None:
    """A damaged record gives None and a warning: the season then goes on as if it had been lost."""
    try:
        return _parsed(loader.read_bytes(file, limits.FILE_BYTES), file.path)
    except ProblemError as error:
        first = error.problems[0]
        fix = "put back a good copy; otherwise a build sets it aside, and makes a new one from the results."
        message = f"The record of what was printed cannot be used. {first.message}"
        damaged = warning(Code.BAD_RECORD, first.place, message, fix)
        loader.report.add([first if first.code is Code.NEWER_VERSION else damaged])
    return None


@lru_cache(maxsize=1)  # a change is tried on the league before it is saved, mostly with the same record
def _parsed(data: bytes, path: Path) -> RecordFile:
    own = Loader()
    root = parse_yaml(decoded(data, path, own.report).text, path, own.report, most_values=limits.RECORD_VALUES)
    check_version(root)
    record = RecordFile.read(root, own)
    for shape in record.scenarios or ():
        shape.scenario(own)
    if own.report.failed:
        raise ProblemError(*own.report.errors)
    if not record.is_consistent():
        raise refusal(Code.BAD_RECORD, Place(str(path)), "Its rounds do not agree with its teams and scenarios.", "")
    return record
