"""The checks on a season as a whole: its teams, its scores and its calendar."""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations, islice, pairwise, product
from statistics import mode

from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.printing import EventCard
from pigtickler.core.problems import Problem, Severity, warning
from pigtickler.core.words import capitalised, counted, long_date
from pigtickler.game.scenario import Scenario
from pigtickler.game.scenario_checks import scenario_problems
from pigtickler.game.team_checks import (
    naming_problems,
    repeats,
    same_colour,
    same_emblem,
    team_problems,
    uneven,
    unwaived,
)
from pigtickler.game.teams import Team
from pigtickler.league.fixture import Fixture
from pigtickler.league.league import Carried
from pigtickler.league.record.contents import Record
from pigtickler.league.results.heat_checks import heat_score_problems
from pigtickler.league.results.lancers import as_entered
from pigtickler.league.results.score_checks import score_problems
from pigtickler.league.rounds import Round
from pigtickler.league.season import Season


def season_problems(season: Season, events: Sequence[EventCard], record: Record) -> Iterator[Problem]:
    if season.league.heats:
        yield from heat_score_problems(season)
    else:
        yield from chain(_team_problems(season), score_problems(season, events, record))
    yield from _too_late(season)
    yield from _calendar_problems(season)
    yield from _dates_out_of_order(season)
    yield from _double_bookings(season)
    yield from _risen(season)


def _team_problems(season: Season) -> Iterator[Problem]:
    """Checks every team against every scenario that is still to come, and gives each problem once."""
    clashes = _clashes(season)
    to_come = [each.scenario for each in season.rounds if each.to_play or not each.fixtures] or season.scenarios[-1:]
    listed_in_use = [each for each in season.scenarios if each in season.chosen_scenarios and each in to_come]
    as_listed = (unwaived(chain(_problems_under(season, each), clashes), each) for each in listed_in_use)
    seen = set()
    for problem in chain(*as_listed, _changed_squads(season)):
        if (problem.code, problem.place) not in seen:
            seen.add((problem.code, problem.place))
            yield problem


def with_waivers_in_use(season: Season, scenario: Scenario) -> Scenario:
    """A league's teams are known, and so is which of a scenario's waivers they need."""
    if not scenario.allow or scenario.solo:
        return scenario
    broken = {
        each.code for each in chain(_problems_under(season, scenario), _clashes(season), scenario_problems(scenario))
    }
    return scenario._replace(allow=tuple(code for code in scenario.allow if code in broken))


def _clashes(season: Season) -> list[Problem]:
    pairs = list(combinations(season.league.teams, 2))
    return list(
        {each.place: each for check in (same_colour, same_emblem) for pair in pairs for each in check(*pair)}.values()
    )


def _problems_under(season: Season, scenario: Scenario) -> Iterator[Problem]:
    league = season.league
    first = next((each.number for each in season.rounds if each.scenario == scenario), 1)
    present = [team for team in league.teams if not league.has_left(team, first)]
    for side in scenario.possible_sides:
        teams = [as_entered(team, league.first_round(team), scenario, side) for team in present]
        sizes = [(len(team.starters), len(team.substitutes)) for team in teams]
        usual = sizes.index(mode(sizes)) if teams else 0
        for team in teams:
            if season.begun and season.squads.may_change(team.name):  # it is checked as it next turns out
                yield from naming_problems([team])
            else:
                yield from chain(team_problems(team, scenario), uneven(teams[usual], team))


def _changed_squads(season: Season) -> Iterator[Problem]:
    """Losses and recruits may take a team outside the rules. It still has to be printed, so these are warnings."""
    for team in (each for each in season.league.teams if season.squads.may_change(each.name)):
        # Later rounds depend on results that are not in yet.
        upcoming = ((each, match) for each in season.rounds for match in each.to_play if team in match.teams)
        for round_, match in islice(upcoming, 1):
            squad = season.squads.fielded(team, round_, round_.side(match, team))
            for problem in unwaived(team_problems(squad, round_.scenario), round_.scenario):
                fix = "it prints as it is; a recruit can be given the round in which he joins."
                yield warning(problem.code, problem.place, f"For {round_}, {problem.message}", fix)


def _too_late(season: Season) -> Iterator[Problem]:
    league, last = season.league, len(season.league_rounds)
    for team, first in league.joined.items() if league.swiss or league.heats else ():
        if first > season.schedule.planned_rounds and team not in league.replaces:
            message = f"{team.name} would join in round {first}, and the last is round {last}."
            can_grow = not any(each.stage and each.begun for each in season.rounds)
            out = "take him out of lancers" if league.heats else "take it out of teams"
            fix = f"{out}{f', or add a round with rounds: {first}' if can_grow else ''}."
            # A round that was stated misleads nobody, and the season may yet be made longer.
            severity = Severity.WARNING if team in league.announced else Severity.ERROR
            yield Problem(Code.BAD_VALUE, team.source.at("name"), message, fix, severity, facts={"late": team.name})
        elif (
            league.heats and first <= last and not any(team in each.teams for each in season.rounds[first - 1].fixtures)
        ):
            message = f"Round {first} has begun without {team.name}."
            yield warning(Code.BAD_VALUE, league.source.at("joined"), message, "give him a later round under joined.")


def not_kept_apart(season: Season) -> Iterator[Problem]:
    league, place = season.league, season.league.source.at("keep_apart")
    meetings = {match.pairing: each for each in season.league_rounds[::-1] for match in each.to_play}
    halves = {}
    if season.stages[1:] and not any(each.stage and each.begun for each in season.rounds):
        berths = [berth.team for tie in season.stages[0] for berth in (tie.upper, tie.lower)]
        halves = {team: index < len(berths) // 2 for index, team in enumerate(berths) if team}
    for one, other in sorted(
        (sorted(pair, key=league.teams.index) for pair in league.kept_apart),
        key=lambda pair: [each.name for each in pair],
    ):
        both = f"{one.name} and {other.name} cannot be kept apart"
        fix = "take them out of keep_apart, or let it stand."
        if (round_ := meetings.get(frozenset((one, other)))) and (league.swiss or league.groups or not season.stages):
            yield warning(Code.NOT_KEPT_APART, place, f"{both}: they meet in {round_}.", fix)
        elif one in halves and halves[one] == halves.get(other):
            yield warning(Code.NOT_KEPT_APART, place, f"{both}: they are in the same half of the draw.", fix)


def _calendar_problems(season: Season) -> Iterator[Problem]:
    league = season.league
    for pause in league.calendar.idle_breaks(len(season.rounds)):
        days = " to ".join(map(long_date, dict.fromkeys([pause.first, pause.last])))
        fix = "give a date on which a round would fall, or a range such as 20 December 2026 to 3 January 2027."
        if league.calendar.start is None:
            fix = "add start, the date of round 1."
        yield warning(Code.IDLE_SKIP_DATE, pause.place, f"No round would fall on {days}, so nothing is skipped.", fix)
    if 0 < len(league.times) < season.times_needed:
        message = f"There are {season.times_needed} sittings, and only {counted(len(league.times), 'time')}."
        yield warning(Code.TOO_FEW_TIMES, league.source.at("times"), message, "add more times, or more pitches.")


def _dates_out_of_order(season: Season) -> Iterator[Problem]:
    """A round that has begun keeps its date, whatever the league file now says of the others."""
    league = season.league
    for earlier, later in pairwise(season.rounds) if not league.calendar.one_day else ():
        if earlier.day and later.day and later.day <= earlier.day and not (earlier.begun and later.begun):
            message = capitalised(
                f"{later} falls on {long_date(later.day)}, and {earlier} on {long_date(earlier.day)}."
            )
            fix = "a round that has begun keeps its date: change start or skip_dates so that the others fit round it."
            yield warning(Code.DOUBLE_BOOKING, league.source.at("start"), message, fix, key="start")
    for round_, pause in product(season.rounds, league.calendar.breaks if not league.calendar.one_day else ()):
        if round_.day and pause.covers(round_.day):
            message = f"This only moves the later rounds: {round_} has begun, and stays on {long_date(round_.day)}."
            yield warning(Code.IDLE_SKIP_DATE, pause.place, message, "to move its matches, give their rows a date.")
    if league.joined and len(season.rounds) > limits.ROUNDS:
        message = f"With its catch-up rounds this is past the limit of {limits.ROUNDS} rounds."
        yield Problem(Code.TOO_LARGE, league.source.at("joined", "teams"), message, "have the latecomers join sooner.")


def _double_bookings(season: Season) -> Iterator[Problem]:
    """Only a row can cause a double booking, by moving its match."""
    claims: list[tuple[object, int | Team, Fixture, bool]] = []
    for round_ in season.rounds:
        for match in round_.to_play:
            if match.source and (match.move.pitch or 0) > season.pitches:
                pitches = counted(season.pitches, "pitch", "pitches")
                message = f"{match} is moved to pitch {match.move.pitch}, and the league has {pitches}."
                yield warning(
                    Code.DOUBLE_BOOKING, match.source.place, message, "choose another pitch, or give the league more."
                )
            if (
                (at := round_.appointment(match))
                and (at.time or at.sitting)
                and (match.move.day or not match.postponed)
            ):
                undated = at.day is None or (season.league.calendar.one_day and at.time is None)
                when = round_.number if undated else at.day, at.time or at.sitting
                needs: list[int | Team] = [at.pitch, *match.teams]
                is_moved = round_.is_moved(match)
                claims += [(when, need, match, is_moved) for need in needs]
    for first, again in repeats(claims, lambda claim: claim[:2]):
        (_, need, match, is_moved), (_, _, other, _) = (first, again) if first[-1] else (again, first)
        if is_moved and match.source:
            taken = f"pitch {need}" if isinstance(need, int) else need.name
            message = f"{match} is moved to a time when {other} has {taken}."
            other_way = "pitch" if isinstance(need, int) else "date"
            yield warning(
                Code.DOUBLE_BOOKING, match.source.place, message, f"give one of them another {other_way} or time."
            )


def _risen(season: Season) -> Iterator[Problem]:
    died: dict[tuple[Team, int], Round] = {}
    for round_, match in season.played if Carried.DEATHS in season.league.carry_over else ():
        for each in match.lancer_results:
            if fell := died.get((each.team, each.lancer.number)):
                message = f"{each.lancer.label} died in {fell}, and did not play in {round_}."
                fix = "correct one of the two rows; or, if they were played the other way round, give one its date."
                yield Problem(Code.UNKNOWN_LANCER, each.place, message, fix)
        died |= {(each.team, each.lancer.number): round_ for each in match.lancer_results if each.dead}
