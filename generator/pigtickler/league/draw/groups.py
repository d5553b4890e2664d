"""Which team is in which group. Once a result is in, that is settled."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from string import ascii_uppercase

from pigtickler.core.codes import Code
from pigtickler.core.problems import ProblemError, Report, refusal
from pigtickler.core.words import counted, listed
from pigtickler.game.teams import Team
from pigtickler.league.draw.separation import separated
from pigtickler.league.entrants.as_written import TeamName, WrittenLeague
from pigtickler.league.entrants.teams import Entrants
from pigtickler.league.fixture import Fixture
from pigtickler.league.league import League

MOST_DEALT = len(ascii_uppercase)


def groups_of(
    league: League, written: WrittenLeague, entrants: Entrants, settled: Mapping[Team, str], report: Report
) -> dict[str, list[Team]]:
    """`settled` has each team's group as it was printed, if a result is in; with no groups, that has no name."""
    if isinstance(written.groups, int):
        names, found = list(ascii_uppercase[: written.groups]), _dealt(league, written.groups, settled)
    else:
        names, found = list(written.groups), _as_named(written.groups, entrants, report)
    _require_unchanged(league, names, found, settled)
    if not names:
        return {}
    renamed = {settled[team]: name for team, name in found.items() if team in settled}
    for team in league.teams:
        heirs = [each for each in league.teams if league.original(each) is league.original(team)]
        name = next((found[each] for each in heirs if each in found), None) or renamed.get(settled.get(team, ""))
        if not (name or isinstance(written.groups, int)):
            raise _refusal(league, f"{team.name} is in no group.", "add it to one.")
        found[team] = name or min(names, key=list(found.values()).count)
    groups = {name: [team for team in league.teams if found[team] == name] for name in names}
    _require_playable(league, groups, settled)
    return groups


def _dealt(league: League, count: int, settled: Mapping[Team, str]) -> dict[Team, str]:
    """Teams are dealt into groups in snake order."""
    if not count or any(settled.values()):
        return {team: name for team, name in settled.items() if count and name in ascii_uppercase[:count]}

    def group(place: int) -> str:
        row, column = divmod(place, count)
        return ascii_uppercase[count - 1 - column if row % 2 else column]

    order = separated(league.founders, dict.fromkeys(league.kept_apart, 1), lambda *at: group(at[0]) == group(at[1]))
    return {team: group(place) for place, team in enumerate(order)}


def groups_in_rows(league: League, count: int, rows: Sequence[Fixture]) -> dict[Team, str]:
    """Finds the groups when the record is lost.

    Empty unless the rows join the teams into that many groups, and not as they would be dealt.
    """
    joined = {team: frozenset([team]) for team in league.founders}
    for row in sorted(rows, key=lambda row: row.round):
        both = frozenset[Team]().union(*(joined.get(league.original(team), ()) for team in row.teams))
        if len(set(joined.values())) > count:
            joined |= dict.fromkeys(both, both)
    parts, dealt = list(dict.fromkeys(joined.values())), _dealt(league, count, {})
    if len(parts) != count or all(len({dealt[team] for team in part}) == 1 for part in parts):
        return {}
    is_even = max(map(len, parts)) - min(map(len, parts)) <= 1
    return {team: name for name, part in zip(ascii_uppercase, parts, strict=False) for team in part if is_even}


def _as_named(groups: Mapping[str, Sequence[TeamName]], entrants: Entrants, report: Report) -> dict[Team, str]:
    found: dict[Team, str] = {}
    for group, name in ((group, name) for group, names in groups.items() for name in entrants.rejoined(names)):
        with report.catching():
            if found.setdefault(team := entrants.named(name), group) != group:
                message = f"{team.name} is in {found[team]} already."
                raise refusal(Code.BAD_VALUE, name.place, message, "keep it in one group.")
    return found


def _require_unchanged(
    league: League, names: Sequence[str], found: Mapping[Team, str], settled: Mapping[Team, str]
) -> None:
    """A group may be given another name."""
    moves = {(was, found[team]) for team, was in settled.items() if team in found}
    before = set(settled.values()) - {""}
    is_same = len(names) == len(before) == len(moves) == len({now for _, now in moves})
    if settled and not is_same:
        then = [f"{name}: {listed(team.name for team in settled if settled[team] == name)}" for name in sorted(before)]
        fix = f"put them back as they were ({'; '.join(then)})." if then else "remove groups."
        raise refusal(Code.STAGE_PLAYED, league.source.at("groups"), "A result is in, so the groups are settled.", fix)


def _require_playable(league: League, groups: Mapping[str, Sequence[Team]], settled: Mapping[Team, str]) -> None:
    needed = max(league.playoffs // len(groups), 2)
    for name, teams in groups.items():
        if len(teams) < needed:
            message = f"Group {name} has {counted(len(teams), 'team')}, and needs {needed}."
            raise _refusal(league, message, "use fewer groups, or smaller play-offs.")
        for one, other in () if settled else combinations(teams, 2):
            if frozenset((one, other)) in league.kept_apart:
                message = f"{one.name} and {other.name} are to be kept apart, and are both in group {name}."
                raise _refusal(league, message, "move one of them, or take them out of keep_apart.")


def _refusal(league: League, message: str, fix: str) -> ProblemError:
    return refusal(Code.BAD_VALUE, league.source.at("groups"), message, fix, clashing="groups")
