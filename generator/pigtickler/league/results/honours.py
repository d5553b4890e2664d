"""Who has won, once that is decided. A team that withdrew wins nothing."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from pigtickler.game.teams import Team
from pigtickler.league.draw.playoffs import Berth
from pigtickler.league.fixture import Fixture
from pigtickler.league.league import Format
from pigtickler.league.results.standings import Standing
from pigtickler.league.schedule import Schedule


class Honours(NamedTuple):
    champions: Sequence[Team] = ()  # several if they share first place, or if each has won a group
    runners_up: Sequence[Team] = ()
    third: Sequence[Team] = ()


def knockout_honours(schedule: Schedule) -> Honours:
    def finished(berth: Berth | None) -> list[Team]:
        team = berth and berth.team
        return [team] if team and not schedule.league.has_left(team, len(schedule.all_rounds)) else []

    final, third = schedule.stages[-1][0], schedule.for_third_place
    return Honours(finished(final.winner), finished(final.loser), finished(third and third.winner))


def final_honours(finals: Sequence[Fixture]) -> Honours:
    """By the places in the final of a league of heats, if it has been ridden."""
    sides = [side for final in finals for side in final.sides()]
    return Honours(*([side.team for side in sides if side.places.start == place] for place in (1, 2, 3)))


def table_honours(schedule: Schedule, table: Sequence[Standing]) -> Honours:
    league, rounds = schedule.league, schedule.rounds
    if league.schedule is Format.MANUAL and not (league.rounds and all(rounds)):
        return Honours()
    if not (rounds and rounds[-1]) or any(match.pending for each in rounds for match in each):
        return Honours()
    honours = list[Team](), list[Team](), list[Team]()
    finishers = [row for row in table if not league.has_left(row.team, schedule.planned_rounds)]
    for _, rows in groupby(finishers, key=lambda row: league.group_of(row.team)):
        above = 0  # two who share first place leave no second
        for _, level in groupby(rows, lambda row: row.rank):
            teams = [row.team for row in level]
            if above < (1 if league.groups else len(honours)):
                honours[above].extend(teams)
            above += len(teams)
    return Honours(*honours)
