"""A league's teams: those in its file, dressed as they were printed, and those that only the record remembers."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, count, takewhile
from typing import NamedTuple, TypeVar

from pigtickler.core.codes import Code
from pigtickler.core.matching import folded, nearest, team_key
from pigtickler.core.problems import Report, Source, refusal
from pigtickler.core.words import shortened
from pigtickler.game.liveries import LiveryChoice, liveries
from pigtickler.game.teams import REGULATION_FOUR, UNDRESSED, Lancer, Livery, Team
from pigtickler.league.entrants.as_written import TeamName, WrittenLeague
from pigtickler.league.entrants.identity import (
    identify,
    renamed_or_new,
    renaming_problems,
    stated_names,
    unlisted_name,
    with_names_freed,
    without_old_renamings,
)
from pigtickler.league.entrants.lancer_identity import Mentions, as_printed
from pigtickler.league.record.contents import RecordedTeam

T = TypeVar("T")
_LONGEST_IDENTITY = 60
_MOST_PARTS = 4  # of a name with commas


class Entrant(NamedTuple):
    team: Team
    recorded: RecordedTeam | None
    is_listed: bool
    is_unannounced: bool = False  # a latecomer that the league file gives no first round
    stated_names: Sequence[str] = ()  # its former ones, according to the league file

    @property
    def former_names(self) -> tuple[str, ...]:
        """The oldest first."""
        names = {team_key(name): name for name in (*(self.recorded.names if self.recorded else ()), *self.stated_names)}
        return tuple(name for key, name in names.items() if key != team_key(self.team.name))

    @property
    def renamed_from(self) -> str | None:
        return self.recorded.name if self.recorded and self.recorded.name in self.former_names else None


class Entrants:
    """Finds a league's team by its name, whatever the letter case, spacing or kind of apostrophe."""

    def __init__(self, entries: Sequence[Entrant]) -> None:
        self.entries, self.teams = entries, [entry.team for entry in entries]
        self._exact = {folded(team.name): team for team in self.teams}
        self._loose = {team_key(name): entry.team for entry in entries for name in entry.former_names}
        self._loose |= {team_key(team.name): team for team in self.teams}
        self._nearest = cache(self._most_like)

    @property
    def identities(self) -> dict[Team, str]:
        """What calendars know each team by, which outlasts a renaming. No two share one, though they may a name."""
        found = {entry.team: entry.recorded.identity for entry in self.entries if entry.recorded}
        for entry in (each for each in self.entries if not each.recorded):
            oldest = (*entry.former_names, entry.team.name)[0]
            names = chain([oldest], (f"{number} {oldest}"[:_LONGEST_IDENTITY] for number in count(2)))
            found[entry.team] = next(name for name in names if name not in found.values())
        return found

    def find(self, name: str) -> Team | None:
        return self._exact.get(folded(name)) or self._loose.get(team_key(name))

    def named(self, name: TeamName) -> Team:
        if team := self.find(name.text):
            return team
        shown, close = f'"{shortened(name.text)}"', self._nearest(shortened(name.text))
        code, noun = (
            (Code.UNKNOWN_LANCER, "lancer")
            if any(each.is_one_lancer for each in self.teams)
            else (Code.UNKNOWN_TEAM, "team")
        )
        fix = f"add {shown} to {noun}s in the league file; or, if that has a new name for it, say so under renamed."
        if folded(name.text) == "bye":
            fix = "delete this row: a bye has none."
        elif close:
            fix = f"did you mean {close}?"
        raise refusal(code, name.place, f"{shown} is not a {noun} of this league.", fix)

    def rejoined(self, names: Sequence[TeamName]) -> list[TeamName]:
        """A list may have been split at its commas, so a name that has a comma of its own is put together again."""
        whole, rest = [], list(names)
        while rest:
            alike = list(takewhile(lambda each: each.place == rest[0].place, rest[:_MOST_PARTS]))
            texts = {size: ", ".join(each.text for each in alike[:size]) for size in range(len(alike), 0, -1)}
            parts = next((size for size, text in texts.items() if self.find(text)), 1)
            whole.append(TeamName(texts[parts], rest[0].place))
            del rest[:parts]
        return whole

    def by_team(self, values: Mapping[TeamName, T], report: Report) -> dict[Team, T]:
        found = {}
        for name, value in values.items():
            with report.catching():
                found[self.named(name)] = value
        return found

    def _most_like(self, text: str) -> str | None:
        """Finds the name most like this, or the only one that has it as a part, as The Vicar's Own has vicar."""
        names = [team.name for team in self.teams]
        having = [name for name in names if len(text) > 2 and folded(text) in folded(name)]
        return having[0] if len(having) == 1 else nearest(text, names)


class Past(NamedTuple):
    """What the record and the results say of the teams."""

    teams: Sequence[RecordedTeam]
    with_results: Collection[str]  # the keys of the names that a result depends on
    mentions: Mentions
    in_rows: Collection[str] = ()  # the keys of the names that any row has


def entrants_of(written: WrittenLeague, past: Past, report: Report) -> Entrants:
    names, place = [each.team.name for each in written.teams], written.settings.source.at("teams")
    written = without_old_renamings(written, past.teams)
    past = past._replace(teams=with_names_freed(past.teams, written, past.in_rows))
    report.add(renaming_problems(written))
    known, unlisted = identify(written, past.teams, past.with_results, report)
    entries = [
        Entrant(each.team, team, is_listed=True, stated_names=stated_names(each.team.name, written.renamed))
        for each, team in zip(written.teams, known, strict=True)
    ]
    remembered = {*past.with_results, *(team_key(old.text) for old in written.replaces.values())}
    for gone in unlisted:
        is_a_slip = (gone.first_round or gone.replaces) and remembered.isdisjoint(map(team_key, gone.names))
        if not is_a_slip and (gone.name not in names or unlisted_name(gone, written) != gone.name):
            entries.insert(past.teams.index(gone), _unlisted(TeamName(unlisted_name(gone, written), place), gone))
    for new, old in written.replaces.items():
        keys = [team_key(each.team.name) for each in entries]
        is_known = Entrants(entries).find(old.text) or nearest(old.text, names, likeness=0.8)
        # With no record, a team that was replaced and then taken off the list stood where the new one does.
        if team_key(new.text) in keys and not is_known:
            entries.insert(keys.index(team_key(new.text)), _unlisted(old, None))

    def turned_out(entry: Entrant, livery: Livery) -> Entrant:
        team = entry.team
        if written.settings.heats:
            team = team if entry.is_listed else _gone_lancer(entry)
        elif entry.recorded:
            team = as_printed(team, entry.recorded, past.mentions, report)
        return entry._replace(team=replace(team, livery=livery))

    return Entrants(list(map(turned_out, entries, _liveries(entries, written))))


def _unlisted(name: TeamName, recorded: RecordedTeam | None) -> Entrant:
    source = Source(name.place, {})
    lancers = tuple(Lancer(number, source=source) for number in range(1, 2 * REGULATION_FOUR + 1))
    starters, substitutes = lancers[:REGULATION_FOUR], lancers[REGULATION_FOUR:]
    team = Team(name.text, UNDRESSED, starters, substitutes, bare=True, unreadable=True, source=source)
    return Entrant(team, recorded, is_listed=False)


def _gone_lancer(entry: Entrant) -> Team:
    number = next((each.number for each in entry.recorded.lancers), 0) if entry.recorded else 0
    lancer = Lancer(number, entry.team.name, source=entry.team.source)
    return Team(lancer.name, UNDRESSED, (lancer,), source=lancer.source, is_one_lancer=True)


def _liveries(entries: Sequence[Entrant], written: WrittenLeague) -> list[Livery]:
    """Latecomers choose last, so that they change nobody's look even if there is no record of it."""
    chosen, late = dict(written.teams), set(map(team_key, written.latecomers))

    def choice(entry: Entrant) -> LiveryChoice:
        own = chosen.get(entry.team, LiveryChoice(entry.team.name))
        printed = entry.recorded.look if entry.recorded else own
        return own._replace(**{part: getattr(own, part) or getattr(printed, part) for part in Livery._fields})

    choices = list(map(choice, entries))
    first = [index for index, each in enumerate(entries) if each.recorded or team_key(each.team.name) not in late]
    for index, livery in zip(first, liveries([choices[index] for index in first]), strict=True):
        choices[index] = LiveryChoice(choices[index].name, *livery)
    return liveries(choices)


def with_old_name(entrants: Entrants, rows: Sequence[tuple[int, str]], report: Report) -> Entrants:
    """With no record: one unknown name, round after round, where just one team is always missing.

    That is refused, and the rows are then read as that team's, so that the one cause gives one error.
    """
    unknown = {team_key(name): name for _, name in rows if not entrants.find(name)}
    rounds = {number for number, name in rows if team_key(name) in unknown}
    missing = set(entrants.teams) - {entrants.find(name) for number, name in rows if number in rounds}
    if not len(unknown) == len(missing) == 1 < len(rounds):
        return entrants
    team, former = missing.pop(), min(unknown.values())
    report.add([renamed_or_new(TeamName(team.name, team.source.at("name")), [shortened(former)], team.is_one_lancer)])
    return Entrants([each._replace(stated_names=[former]) if each.team is team else each for each in entrants.entries])
