"""The rule checks on teams: what the rules require is an error, what they recommend a warning."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import TypeVar

from pigtickler.core.codes import Code
from pigtickler.core.colour import BLACK
from pigtickler.core.matching import folded
from pigtickler.core.problems import Problem, Source, warning
from pigtickler.core.words import counted, listed
from pigtickler.game.match import Match
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import (
    FEWEST_SUBSTITUTES,
    RECOMMENDED_SQUAD,
    REGULATION_FOUR,
    Lancer,
    Livery,
    Squad,
    Star,
    Team,
)

T = TypeVar("T")

WAIVABLE = (
    Code.TOO_FEW_SUBSTITUTES,
    Code.TOO_MANY_SUBSTITUTES,
    Code.REGULATION_STARTERS,
    Code.REGULATION_SUBSTITUTES,
    Code.FORFEIT_AT_START,
    Code.PLAYER_WITHOUT_LANCER,
    Code.STAR_REPEATED,
    Code.SQUAD_SIZE,
    Code.UNEVEN_TEAMS,
    Code.STARS_UNASSIGNED,
    Code.SAME_COLOUR,
    Code.SAME_EMBLEM,
    Code.DUPLICATE_NAME,
    Code.FORFEIT_OUTSIDE_REGULATION,
    Code.ODD_SCORE,
)


_SET_BY_A_SIDE = (Code.TOO_FEW_SUBSTITUTES, Code.TOO_MANY_SUBSTITUTES, Code.REGULATION_SUBSTITUTES, Code.SQUAD_SIZE)


def unwaived(problems: Iterable[Problem], scenario: Scenario) -> list[Problem]:
    return [problem for problem in problems if problem.code not in scenario.allow]


def match_problems(match: Match) -> Iterator[Problem]:
    if match.scenario.solo:
        yield from _repeated_lancers([lancer for team in match.teams for lancer in team.lancers], "this match")
        return
    yield from repeated_teams(match.teams)
    for team in match.teams:
        yield from team_problems(team, match.scenario)
    if len(match.teams) == 2:
        yield from uneven(*match.teams)
        yield from same_colour(*match.teams)
        yield from same_emblem(*match.teams)


def naming_problems(teams: Sequence[Team]) -> Iterator[Problem]:
    """Finds names and numbers that would make two cards alike."""
    yield from repeated_teams(teams)
    for team in teams:
        yield from _repeated_lancers(team.lancers, team.name)


def team_problems(team: Team, scenario: Scenario) -> Iterator[Problem]:
    yield from _repeated_lancers(team.lancers, team.name)
    if scenario.star_players:
        yield from _repeated_stars(team)
    if team.unreadable or scenario.unreadable & {"squad", "sides"}:
        return
    if not team.starters:
        place = team.source.at("starters", "roster")
        yield Problem(Code.NO_STARTERS, place, f"{team.name} has nobody on the field.", "list at least one starter.")
        return
    recut = " Or change the scenario's squad, which sets the size of every team." if scenario.squad else ""
    counts = chain(_headcount(team), _regulation(team, scenario) if scenario.regulation else ())
    exempt = _SET_BY_A_SIDE if _has_own_squad(team) else ()
    yield from (replace(problem, fix=problem.fix + recut) for problem in counts if problem.code not in exempt)
    yield from _enough_lancers(team, scenario)
    yield from _benched_players(team)
    if scenario.star_players:
        yield from _missing_stars(team)


def squad_problems(scenario: Scenario) -> Iterator[Problem]:
    """What would be wrong with every team that played a lone scenario, since that sets the size of the squads."""
    for side in scenario.possible_sides if not scenario.solo else ():
        squad = (side and side.squad) or scenario.squad
        source = Source(side.source.at("squad") if side and side.squad else scenario.source.at("squad"), {})
        team = Team(side.name if side else "Each team", Livery(BLACK, "", ""), (), bare=True, source=source, side=side)
        starters, substitutes = squad or Squad()
        arrivals = side.reinforcements if side else ()
        if squad:
            least = Squad(starters or REGULATION_FOUR, FEWEST_SUBSTITUTES if substitutes is None else substitutes)
            problems = team_problems(team.recut(least, arrivals), scenario)
            yield from (problem for problem in problems if problem.code is not Code.TOO_MANY_SCORERS)
        if scenario.regulation or None not in (starters, substitutes):
            most = Squad(starters or REGULATION_FOUR, REGULATION_FOUR if substitutes is None else substitutes)
            yield from _enough_lancers(team.recut(most, arrivals), scenario)


def repeated_teams(teams: Sequence[Team]) -> Iterator[Problem]:
    for first, again in repeats(teams, lambda team: folded(team.name) or None):
        message = f"There are two teams called {first.name}."
        yield Problem(Code.DUPLICATE_TEAM, again.source.at("name"), message, "give each team a name of its own.")


def uneven(first: Team, second: Team) -> Iterator[Problem]:
    sizes = [
        f"{counted(len(team.starters), 'starter')} and {counted(len(team.substitutes), 'substitute')}"
        for team in (first, second)
    ]
    if sizes[0] != sizes[1] and not any(team.unreadable or _has_own_squad(team) for team in (first, second)):
        differing = "substitutes" if len(first.starters) == len(second.starters) else "starters"
        message = f"{first.name} has {sizes[0]}, but {second.name} has {sizes[1]}."
        fix = "the rules recommend equal teams: even them up, or add allow: [uneven-teams] to the scenario."
        yield warning(Code.UNEVEN_TEAMS, second.source.at(differing, "roster"), message, fix)


def same_colour(first: Team, second: Team) -> Iterator[Problem]:
    chosen = all("colour" in team.source.keys for team in (first, second))
    if chosen and first.livery.colour.resembles(second.livery.colour):
        message = f"The colours of {first.name} and {second.name} are hard to tell apart."
        fix = "choose another colour, or leave it out and one is picked for you."
        yield warning(Code.SAME_COLOUR, second.source.at("colour"), message, fix)


def same_emblem(first: Team, second: Team) -> Iterator[Problem]:
    chosen = all("emblem" in team.source.keys for team in (first, second))
    if chosen and first.livery.emblem == second.livery.emblem:
        message = f"{first.name} and {second.name} have the same emblem."
        fix = "choose another emblem, or leave it out and one is picked for you."
        yield warning(Code.SAME_EMBLEM, second.source.at("emblem"), message, fix)


def repeats(items: Iterable[T], key: Callable[[T], Hashable]) -> Iterator[tuple[T, T]]:
    """Each item whose key was seen before, after the first to have it. A key of None never repeats."""
    seen: dict[Hashable, T] = {}
    for item in items:
        if (mark := key(item)) in seen:
            yield seen[mark], item
        elif mark is not None:
            seen[mark] = item


def _has_own_squad(team: Team) -> bool:
    return bool(team.side and team.side.sets_squad)


def _enough_lancers(team: Team, scenario: Scenario) -> Iterator[Problem]:
    has = f"{team.name} has {counted(len(team.lancers), 'lancer')}"
    if (scorers := scenario.victory.scorers) and scorers > len(team.lancers):
        message = f"It takes {scorers} different scorers to win, and a team has only {len(team.lancers)} lancers."
        yield Problem(Code.TOO_MANY_SCORERS, scenario.source.at("victory"), message, "ask for fewer, or add lancers.")
    if team.side:
        places = ((team.side.squad and team.side.squad.starters) or len(team.starters)) + len(team.side.reinforcements)
        if places > len(team.card_holders):
            message = f"{has}, and {team.side.name} has {places} places on the field."
            fix = "add lancers, or play short: the last places stay empty."
            yield warning(Code.TOO_FEW_LANCERS, team.source.at("starters", "roster"), message, fix)


def _headcount(team: Team) -> Iterator[Problem]:
    starters, substitutes = len(team.starters), len(team.substitutes)
    place = team.source.at("substitutes", "roster")
    has = f"{team.name} has {counted(substitutes, 'substitute')}"
    if substitutes < FEWEST_SUBSTITUTES:
        fix = f"add {FEWEST_SUBSTITUTES - substitutes} more; substitutes need no figure."
        yield Problem(Code.TOO_FEW_SUBSTITUTES, place, f"{has}, and needs at least {FEWEST_SUBSTITUTES}.", fix)
    if (surplus := substitutes - starters) > 0:
        fix = f"move {counted((surplus + 1) // 2, 'substitute')} to starters, or drop {surplus}."
        yield Problem(Code.TOO_MANY_SUBSTITUTES, place, f"{has} but only {counted(starters, 'starter')}.", fix)
    if starters + substitutes not in RECOMMENDED_SQUAD:
        advice = f"{RECOMMENDED_SQUAD[0]} to {RECOMMENDED_SQUAD[-1]}"
        message = f"{team.name} has {counted(starters + substitutes, 'lancer')}; the rules recommend {advice}."
        fix = "change the squad, or add allow: [squad-size] to the scenario."
        yield warning(Code.SQUAD_SIZE, team.source.at("starters", "roster"), message, fix)


def _regulation(team: Team, scenario: Scenario) -> Iterator[Problem]:
    for code, key, lancers in (
        (Code.REGULATION_STARTERS, "starters", team.starters),
        (Code.REGULATION_SUBSTITUTES, "substitutes", team.substitutes),
    ):
        if (surplus := len(lancers) - REGULATION_FOUR) > 0:
            message = f"{team.name} has {len(lancers)} {key}; a regulation match allows {REGULATION_FOUR}."
            fix = f"drop {surplus}, or play a scenario that is not regulation, such as the friendly one."
            yield Problem(code, team.source.at(key, "roster"), message, fix)
    if scenario.forfeit and len(team.starters) < REGULATION_FOUR:
        message = f"{team.name} starts with {len(team.starters)}, short of the {REGULATION_FOUR} that forfeit requires."
        fix = f"field {REGULATION_FOUR} starters, or turn forfeit off."
        yield Problem(Code.FORFEIT_AT_START, team.source.at("starters", "roster"), message, fix)


def _benched_players(team: Team) -> Iterator[Problem]:
    accounted_for = {folded(lancer.player) for lancer in team.card_holders} | {""}
    for lancer in team.substitutes:
        if folded(lancer.player) not in accounted_for:
            accounted_for.add(folded(lancer.player))
            message = (
                f"{lancer.player} plays only substitutes of {team.name}; every player needs a lancer on the field."
            )
            fix = f"make {lancer.player} the player of a starter."
            yield Problem(Code.PLAYER_WITHOUT_LANCER, lancer.source.at("player"), message, fix)


def _repeated_stars(team: Team) -> Iterator[Problem]:
    for first, again in repeats(team.lancers, lambda lancer: lancer.star):
        message = f"{first.label} and {again.label} of {team.name} are both the {again.star} star."
        yield Problem(
            Code.STAR_REPEATED, again.source.at("star"), message, "a team has one of each: change or remove one."
        )


def _missing_stars(team: Team) -> Iterator[Problem]:
    missing = [star for star in Star if all(lancer.star != star for lancer in team.lancers)]
    if missing and any(lancer.name for lancer in team.lancers):
        message = f"Star players are on, but {team.name} has no {listed(missing, 'or')} star."
        fix = f"give a lancer star: {missing[0]}, or write the names on the sheets before play."
        yield warning(Code.STARS_UNASSIGNED, team.source.at("starters", "roster"), message, fix)


def _repeated_lancers(lancers: Sequence[Lancer], whose: str) -> Iterator[Problem]:
    for first, again in repeats(lancers, lambda lancer: lancer.number):
        message = f"{first.label} and {again.label} of {whose} both have the number {again.number}."
        fix = "change one, or leave it out to get the lowest free number."
        yield Problem(Code.DUPLICATE_NUMBER, again.source.at("number"), message, fix)
    for first, again in repeats(lancers, lambda lancer: folded(lancer.name) or None):
        message = f"Two lancers of {whose} are called {first.name}."
        yield warning(Code.DUPLICATE_NAME, again.source.at("name"), message, "add an initial to one.")
