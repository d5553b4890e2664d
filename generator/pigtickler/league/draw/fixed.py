"""The rounds of a round robin or a series, which are all drawn at the start and then have to survive change."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, pairwise, zip_longest
from typing import NamedTuple

from pigtickler.game.teams import Team
from pigtickler.league.draw import catch_up
from pigtickler.league.draw.catch_up import Rounds, completed
from pigtickler.league.draw.playoffs import stages_for
from pigtickler.league.draw.round_robin import is_by_circle, round_robin
from pigtickler.league.fixture import Fixture
from pigtickler.league.league import Format, League
from pigtickler.league.record.contents import Record
from pigtickler.league.results.rows import Results, all_among


class Draw(NamedTuple):
    rounds: Rounds
    rebuilt: bool = False  # from the rows, since nothing else explains them


def fixed_draw(league: League, results: Results, record: Record) -> Draw:
    """The first of these that the rows agree with: the record, the league file, the rows themselves."""
    if record.league_rounds:
        kept = _from_record(league, results, record)
        if record.had_results or _explains(kept, results.entered, league):
            return Draw(kept)
    usual = completed(_from_scratch(league, league.founders), league, results, closed=())
    if not results.entered or not league.schedule.meetings:
        return Draw(usual)
    for rows in (results.rows, results.entered):
        if _explains(usual, rows, league):
            return Draw(usual)
        if (without := _without_newcomers(league, results, rows)) and _explains(without, rows, league):
            return Draw(without, rebuilt=True)
        if rebuilt := _from_rows(league, results, rows, usual):
            return Draw(rebuilt, rebuilt=True)
    return Draw(kept if record.league_rounds else usual)


def _from_scratch(league: League, teams: Sequence[Team]) -> Rounds:
    if league.schedule is Format.SERIES:
        meetings = [
            Fixture(number, *pair) for number in range(1, (league.rounds or 1) + 1) for pair in pairwise(teams[:2])
        ]
        return [[each if each.round % 2 else each.swapped()] for each in meetings]
    is_double = league.schedule is Format.DOUBLE_ROUND_ROBIN
    draws = [round_robin(group, is_double) for group in league.by_group(teams).values()]
    return [list(chain(*each)) for each in zip_longest(*draws, fillvalue=())]


def _from_record(league: League, results: Results, record: Record) -> Rounds:
    # A team that joined on its own, and is now said to replace another, gives up the matches that it was given.
    merged = {team for team in league.replaces if team in record.teams and not record.teams[team].replaces}

    def stands(fixture: Fixture) -> bool:
        present = all(fixture.round >= league.first_round(league.original(team)) for team in fixture.teams)
        return present and merged.isdisjoint(fixture.teams)

    rounds: Rounds = []
    for round_ in record.league_rounds:
        catch_up.add_to(
            rounds, [catch_up.between_originals(fixture, league) for fixture in round_.fixtures if stands(fixture)]
        )
    rounds = catch_up.trimmed(rounds)
    if any(round_.stage and round_.number in results.begun for round_ in record.rounds.values()):
        return catch_up.with_holders_and_byes(rounds, league)  # it is too late to add a round
    usual, rounds = _from_scratch(league, league.founders), _without_surplus(rounds, league, results)
    if league.schedule is Format.SERIES:
        rounds = rounds[: max(len(usual), *results.begun, 0)] + usual[len(rounds) :]
    elif all_among((each for each in chain(*rounds) if each.away), chain(*usual[: len(rounds)])):
        rounds += usual[len(rounds) :]  # as when a second half has been added
    return completed(rounds, league, results, closed=results.begun)


def _without_surplus(rounds: Rounds, league: League, results: Results) -> Rounds:
    """Return matches that are no longer wanted go, unless they have been played."""
    met = Counter(each.pairing for each in chain(*rounds) if each.away)
    played = {(row.round, catch_up.between_originals(row, league).pairing) for row in results.entered if row.decided}
    surplus = set()
    for match in reversed(list(chain(*rounds))):
        if met[match.pairing] > league.schedule.meetings > 0 and (match.round, match.pairing) not in played:
            met[match.pairing] -= 1
            surplus.add(match)
    return catch_up.trimmed([[each for each in fixtures if each not in surplus] for fixtures in rounds])


def _without_newcomers(league: League, results: Results, rows: Sequence[Fixture]) -> Rounds | None:
    """With no record, a team that is in no row may have been added since the rows were drawn."""
    seen = {team for row in rows for team in row.teams}
    earlier = [team for team in league.founders if team in seen]
    if not len(league.founders) / 2 < len(earlier) < len(league.founders):
        return None
    return completed(_from_scratch(league, earlier), league, results, closed=results.begun)


def _from_rows(league: League, results: Results, rows: Sequence[Fixture], usual: Rounds) -> Rounds | None:
    """Gives None if the rows look more like a mistake, or somebody else's fixture list, than like a draw of ours."""
    drawn = {(each.round, each.pairing) for each in chain(*usual)}
    first_stray = min(row.round for row in rows if (row.round, row.pairing) not in drawn)
    early = {team for row in rows if row.round <= 2 for team in row.teams}
    has_latecomer = first_stray > 2 and not early.issuperset(league.founders)
    # Catch-up rounds are sparse, so with comings and goings one row in a round is no sign of a mistake.
    changed = bool(league.joined or league.withdrawn) or has_latecomer
    whole_round = len(league.founders) // 2
    enough = whole_round if len(rows) < len(results.rows) else min(whole_round, 2)
    if not changed and sum(row.round == first_stray for row in rows) < enough:
        return None
    rounds: Rounds = []
    catch_up.pin_rows(rounds, rows, league)
    finished = len(rounds) == len(usual) and not catch_up.owed_matches(rounds, league)
    if finished and not (changed or league.groups or is_by_circle(rounds, league.founders)):
        return None
    latest = max((number for number in results.begun if number <= len(rounds)), default=1)
    rounds = completed(rounds, league, results, closed=range(latest))
    return rounds if _explains(rounds, rows, league) else None


def _explains(rounds: Rounds, rows: Sequence[Fixture], league: League) -> bool:
    """Rows for the play-offs are left for the bracket to judge. Their teams have met before."""
    playoffs = range(len(rounds) + 1, len(rounds) + 1 + len(stages_for(league.playoffs)))
    met = {frozenset(map(league.original, row.teams)) for row in rows if row.round <= len(rounds)}

    def is_playoff(row: Fixture) -> bool:
        return row.round in playoffs and (bool(league.withdrawn) or frozenset(map(league.original, row.teams)) in met)

    return all_among((row for row in rows if not is_playoff(row)), chain(*rounds))
