"""Fits matches into the rounds of a round robin: those that a latecomer is owed, or all that are left.

The work is done between the teams that first had each place in the draw. Replacements are put in at the end.
"""

import math
from collections import Counter
from collections.abc import Collection, Iterable
from itertools import chain, combinations

from pigtickler.core import limits
from pigtickler.game.teams import Team
from pigtickler.league.draw.edge_colouring import IsFree, spread
from pigtickler.league.fixture import Fixture, Move
from pigtickler.league.league import League
from pigtickler.league.results.rows import Results

Rounds = list[list[Fixture]]


def redrawn(rounds: Rounds, league: League) -> Rounds:
    """Rounds that have not begun, drawn again if that makes them fewer. `rounds` have their results."""
    closed = {fixture.round for fixture in chain(*rounds) if fixture.played}

    def stays(fixture: Fixture) -> bool:
        arranged = fixture.postponed or fixture.move != Move()
        return fixture.round in closed or (fixture.needs_pitch and arranged)

    kept = trimmed([[between_originals(each, league) for each in fixtures if stays(each)] for fixtures in rounds])
    loose = [each for each in chain(*rounds) if each.away and not stays(each)]
    playing = [between_originals(each, league) for each in loose if not each.walkover]
    add_to(kept, spread(playing, _availability(kept, league, closed, until_withdrawn=len(rounds)), len(kept)))
    for walkover in (each for each in loose if each.walkover):
        earliest = min(league.withdrawn[team] for team in walkover.teams if team in league.withdrawn) + 1
        number = max(min(walkover.round, len(kept)), earliest, *map(league.first_round, walkover.teams))
        add_to(kept, [between_originals(walkover, league)._replace(round=number)])
    return with_holders_and_byes(kept, league) if len(kept) < len(rounds) else rounds


def completed(rounds: Rounds, league: League, results: Results, closed: Collection[int]) -> Rounds:
    """Adds every match that is still owed: in free places, and then in catch-up rounds."""
    rounds = [list(fixtures) for fixtures in rounds]
    if owed_matches(rounds, league):
        pin_rows(rounds, results.entered, league)
        owed = []
        for match in owed_matches(rounds, league):
            last = min((_last_round(team, league) for team in match.teams), default=math.inf)
            if last < len(rounds):
                add_to(rounds, [match._replace(round=int(last) + 1)])  # a walkover, which needs no free place
            else:
                owed.append(match)
        add_to(rounds, spread(owed, _availability(rounds, league, closed), len(rounds)))
    return with_holders_and_byes(rounds, league)


def owed_matches(rounds: Rounds, league: League) -> list[Fixture]:
    """Teams owe each other a match only if both were in the league at one time."""
    matches = [fixture for fixture in chain(*rounds) if fixture.away]
    met, hosted = Counter(each.pairing for each in matches), Counter(each.teams for each in matches)
    at_home = Counter(each.home for each in matches)
    at_home.subtract(each.teams[1] for each in matches)
    owed = []
    groups = league.by_group([team for team in league.teams if team not in league.replaces])
    for pair in (pair for teams in groups.values() for pair in combinations(teams, 2)):
        if max(map(league.first_round, pair)) > min(_last_round(team, league) for team in pair):
            continue
        for _ in range(league.schedule.meetings - met[frozenset(pair)]):
            home, away = min(pair, pair[::-1], key=lambda ends: (hosted[ends], at_home[ends[0]]))
            hosted[home, away] += 1
            at_home.update({home: 1, away: -1})
            owed.append(Fixture(0, home, away))
    return owed


def pin_rows(rounds: Rounds, rows: Iterable[Fixture], league: League) -> None:
    """Adds the rows that are owed matches, in rounds where both teams are free."""
    owed = Counter(match.pairing for match in owed_matches(rounds, league))
    furthest, busy = len(rounds) + owed.total(), _busy(rounds, league)
    for row in sorted(rows, key=lambda row: row.round):
        match = between_originals(row, league)
        places = {(team, row.round) for team in match.teams} if league.with_walkover(row).needs_pitch else set()
        if owed[match.pairing] and row.round <= furthest and busy.isdisjoint(places):
            owed[match.pairing] -= 1
            busy |= places
            add_to(rounds, [match])


def _availability(rounds: Rounds, league: League, closed: Collection[int], until_withdrawn: int = 0) -> IsFree:
    """Up to the round `until_withdrawn`, a team is not given a match for after it has left."""
    busy = _busy(rounds, league)

    def is_free(team: Team, number: int) -> bool:
        gone = _last_round(team, league) < number <= until_withdrawn
        return number not in closed and number >= league.first_round(team) and (team, number) not in busy and not gone

    return is_free


def _busy(rounds: Rounds, league: League) -> set[tuple[Team, int]]:
    """A bye or a walkover leaves a team free."""
    matches = (each for each in chain(*rounds) if league.with_walkover(league.with_holders(each)).needs_pitch)
    return {(team, match.round) for match in matches for team in match.teams}


def _last_round(team: Team, league: League) -> float:
    """The last round of whichever team has this place in the end."""
    return league.withdrawn.get(league.holder(team, limits.ROUNDS), math.inf)


def with_holders_and_byes(rounds: Rounds, league: League) -> Rounds:
    """Puts in each place's holder, and a bye for a team that is alone in its group in having no match."""
    finished, groups = [], league.by_group(league.teams).values()
    for number, fixtures in enumerate(rounds, 1):
        held = [league.with_holders(fixture) for fixture in fixtures]
        finished.append(matches := [fixture for fixture in held if fixture.away])
        playing, byes = {team for match in matches for team in match.teams}, {each.home for each in held}
        for teams in groups:
            idle = [team for team in teams if league.plays(team, number) and team not in playing]
            is_alone = len(idle) == 1 and not playing.isdisjoint(teams)
            matches += [Fixture(number, team, None) for team in idle if is_alone or team in byes]
    return finished


def between_originals(fixture: Fixture, league: League) -> Fixture:
    return Fixture(fixture.round, league.original(fixture.home), fixture.away and league.original(fixture.away))


def add_to(rounds: Rounds, fixtures: Iterable[Fixture]) -> None:
    for fixture in fixtures:
        rounds += [[] for _ in range(fixture.round - len(rounds))]
        rounds[fixture.round - 1].append(fixture)


def trimmed(rounds: Rounds) -> Rounds:
    last = max((each.round for each in chain(*rounds) if each.away), default=0)
    return rounds[:last]
