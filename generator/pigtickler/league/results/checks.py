"""Holds the rows of the results file against the schedule."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path

from pigtickler.core.codes import Code
from pigtickler.core.problems import Place, Problem, warning
from pigtickler.core.words import listed, quoted
from pigtickler.game.team_checks import repeats
from pigtickler.league.fixture import FORFEITS, Fixture, Pairing, Verdict
from pigtickler.league.league import Format, League
from pigtickler.league.schedule import Schedule

_MANY_ROWS = 6
_OWN_FIXTURES = "most rows do not follow this schedule. If the file has your own fixture list, use schedule: manual."


def result_problems(schedule: Schedule, table_in_doubt: bool = False) -> Iterator[Problem]:
    """After a mistake elsewhere, Swiss and play-off pairings are unknown, and rows cannot be held against them."""
    rows = schedule.results.rows
    scheduled = _scheduled(schedule)
    strays = []
    for row in rows:
        if (row.round, row.pairing) in scheduled:
            yield from _absent_teams(row, schedule.league)
            yield from _level_score(row, schedule)
        elif not _is_spare(row, schedule) and not (table_in_doubt and schedule.is_drawn_from_results(row.round)):
            strays.append(row)
    yield from _unscheduled(strays, schedule)
    for first, again in repeats(rows, lambda row: (row.round, row.pairing)):
        message = f"{again} is entered twice for round {again.round}: also in row {_place(first).line}."
        yield Problem(Code.DUPLICATE_RESULT, _place(again), message, "delete one of the rows, or correct its round.")
    if schedule.league.swiss:
        yield from _twice_in_a_round(row for row in rows if (row.round, row.pairing) in scheduled)
    if not table_in_doubt:
        yield from _missing_results(schedule)
    if schedule.rebuilt:
        yield _rebuilt(schedule)


def changed_stage(schedule: Schedule) -> Problem | None:
    """A round that has begun stays what it was."""
    league, record, stages = schedule.league, schedule.record, dict(enumerate(schedule.stage_of_each_round, 1))
    was_inferred = league.schedule is Format.MANUAL and not record.swiss_rounds
    for number in sorted(schedule.results.begun & record.rounds.keys()):
        was, now = record.rounds[number].stage, stages.get(number)
        if (was != now or number not in stages) and not (was and was_inferred):
            before, after = (f"the {each}" if each else "a league round" for each in (was, now))
            change = f"make it {after}" if number in stages else "drop it"
            message = f"Round {number} has begun as {before}, and this would {change}."
            fix = "put rounds, playoffs and schedule back as they were; or clear that round's results."
            place = league.source.at("rounds", "playoffs", "schedule")
            return Problem(Code.STAGE_PLAYED, place, message, fix, facts={"round": number})
    return None


def stale_rows(schedule: Schedule) -> list[Fixture]:
    """Blank rows that are no longer fixtures."""
    scheduled = _scheduled(schedule)
    return [
        row for row in schedule.results.rows if _is_spare(row, schedule) and (row.round, row.pairing) not in scheduled
    ]


def _is_spare(row: Fixture, schedule: Schedule) -> bool:
    """Blank; or postponed from the second half of a round robin that no longer has one."""
    is_single = schedule.league.schedule is Format.ROUND_ROBIN
    return row.blank or (row.postponed and is_single and row.round > len(schedule.rounds))


def _scheduled(schedule: Schedule) -> set[tuple[int, Pairing]]:
    return {(fixture.round, fixture.pairing) for fixture in chain(*schedule.all_rounds)}


def _unscheduled(strays: Sequence[Fixture], schedule: Schedule) -> Iterator[Problem]:
    rounds = schedule.all_rounds
    unplayed = defaultdict(list)
    for fixture in chain(*schedule.rounds):
        if not fixture.decided:
            unplayed[fixture.pairing].append(fixture.round)
    another_schedule = len(strays) >= max(_MANY_ROWS, len(schedule.results.entered) / 2)
    for row in strays:
        if another_schedule:
            fix = _OWN_FIXTURES
        elif not schedule.is_drawn_from_results(row.round) and (numbers := unplayed.get(row.pairing)):
            fix = f"they meet in round {listed(numbers)}; a postponed or moved match keeps its own round."
        elif row.round > len(rounds):
            fix = f"the season ends with round {len(rounds)}: correct the round."
        elif not rounds[row.round - 1]:
            fix = f"round {row.round} is not paired yet: enter every earlier result first."
        else:
            theirs = [each for each in rounds[row.round - 1] if each.away and each.pairing & row.pairing]
            fix = f"as the results stand, that round has {listed(theirs) or 'neither team'}: correct the row."
        yield Problem(
            Code.UNSCHEDULED_RESULT,
            _place(row),
            f"{row} is no fixture of round {row.round}.",
            fix,
            facts={"key": "format"} if another_schedule else {},
        )


def _absent_teams(row: Fixture, league: League) -> Iterator[Problem]:
    for side in row.sides():
        team, conceded = side.team, row.outcome in FORFEITS and side.verdict is Verdict.LOST
        if league.has_left(team, row.round) and not conceded:
            key, when = "withdrawn", f"withdrew after round {league.withdrawn[team]}"
        elif row.round < league.first_round(team):
            key, when = "joined", f"joined in round {league.first_round(team)}"
        else:
            continue
        message = f"{team.name} {when}, but has a result in round {row.round}."
        yield Problem(Code.UNSCHEDULED_RESULT, _place(row), message, f"clear it, or correct {key} in the league file.")


def _level_score(row: Fixture, schedule: Schedule) -> Iterator[Problem]:
    knock_out = row.round > len(schedule.rounds)
    if row.decided and not row.outcome and not row.winner and (knock_out or schedule.league.points.draw is None):
        fix = "enter the score after the golden rump."
        if not knock_out:
            fix = f"if draws count, add points: {{draw: 1}} to the league file; otherwise {fix}"
        message = f"{row} is level, and {'a knock-out needs a winner' if knock_out else 'draws do not count'}."
        yield Problem(Code.DRAWN_RESULT, _place(row, "home_rumps"), message, fix)


def _twice_in_a_round(rows: Iterable[Fixture]) -> Iterator[Problem]:
    distinct = {(row.round, row.pairing): row for row in rows}.values()
    appearances = [(team, row) for row in distinct for team in row.teams]
    for (team, first), (_, again) in repeats(appearances, lambda appearance: (appearance[0], appearance[1].round)):
        message = f"{team.name} plays twice in round {again.round}: also in row {_place(first).line}."
        yield Problem(Code.DUPLICATE_RESULT, _place(again), message, "correct the team or the round.")


def _missing_results(schedule: Schedule) -> Iterator[Problem]:
    league, place = schedule.league, schedule.league.source.at("results")
    absences = defaultdict(list)
    for number, fixtures in enumerate(schedule.rounds, 1):
        were_played = {each.pairing for each in schedule.record.fixtures(number) if each.played}
        is_past = league.swiss and any(later > number for later in schedule.results.begun)
        for match in fixtures:
            if match.pending and match.blank and (match.pairing in were_played or (is_past and not match.source)):
                message = f"{match} in round {number} has no result any more, and gives no points."
                if match.pairing not in were_played:
                    message = f"{match} in round {number} has no result, though a later round has begun."
                yield warning(Code.MISSING_RESULT, place, message, "enter its result, or mark it as postponed.")
        placed = {team for fixture in fixtures for team in fixture.teams}
        for team in league.teams if fixtures and league.swiss else ():
            if league.plays(team, number) and team not in placed:
                absences[team].append(number)
    for team, numbers in absences.items():
        message = (
            f"{team.name} has no result in round {listed(numbers)}, and cannot have had the bye: it gets no points."
        )
        fix = f"enter the result; or, if it came late, add joined: {{{team.name}: {numbers[-1] + 1}}}."
        yield warning(Code.MISSING_RESULT, place, message, fix, team=team.name)


def _rebuilt(schedule: Schedule) -> Problem:
    message = "The rows are not the fixtures that this file gives, and no record of printing explains them. They stand."
    fix = "if they are right, a build records them; for a fixture list of your own, use schedule: manual."
    if schedule.stages and schedule.usual_first_stage:
        fix = f"check them: as the results stand, the knock-out would open with {listed(schedule.usual_first_stage)}."
    return warning(Code.RECORD_REBUILT, schedule.league.source.at("results"), message, fix)


def _place(row: Fixture, column: str = "round") -> Place:
    assert row.source, "only rows of the results file are reported"
    return row.source.at(column)


def stale_warning(rows: Sequence[Place], path: Path) -> Problem:
    message = (
        "A blank row is no longer a fixture." if len(rows) == 1 else f"{len(rows)} blank rows are no longer fixtures."
    )
    return warning(Code.STALE_ROWS, rows[0], message, f"run: pigtickler league update {quoted(path)}")
