"""Which of a withdrawn team's matches count in the table."""

from pigtickler.league.filling import Rounds
from pigtickler.league.fixture import Fixture
from pigtickler.league.league import League, Walkovers


def with_walkover_rule(rounds: Rounds, league: League) -> Rounds:
    if not league.walkovers:
        return rounds
    ruled, all_played = [], True
    for fixtures in rounds:
        all_played = all_played and not any(each.pending and not each.postponed for each in fixtures)
        is_due = all_played or any(each.played for each in fixtures)
        ruled.append([_ruled(each, league, is_due) for each in fixtures])
    return ruled


def _ruled(fixture: Fixture, league: League, is_due: bool) -> Fixture:
    rules = [league.walkovers.get(team) for team in fixture.teams]
    waiting = fixture.walkover and Walkovers.WHEN_DUE in rules and not is_due
    return fixture._replace(void=Walkovers.VOID in rules, waiting=waiting)
