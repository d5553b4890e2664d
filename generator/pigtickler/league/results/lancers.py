"""The scorers and the fallen, and what a campaign carries from one round to the next."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from pigtickler.game.match import fielded
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Lancer, Side, Team
from pigtickler.league.league import Carried, League
from pigtickler.league.results.order_of_play import Played
from pigtickler.league.rounds import Round


class Career(NamedTuple):
    team: Team
    lancer: Lancer
    rumps: int
    died_in: Round | None


def careers(played: Sequence[Played], teams: Sequence[Team]) -> list[Career]:
    """The lancers who have scored or died, the top scorer first."""
    found: dict[tuple[Team, int], Career] = {}
    for round_, fixture in played:
        for team, lancer, _, rumps, dead, _ in fixture.lancer_results:
            so_far = found.get((team, lancer.number), Career(team, lancer, 0, None))
            total = so_far.rumps + (rumps if fixture.counts else 0)
            found[team, lancer.number] = Career(team, lancer, total, so_far.died_in or (round_ if dead else None))
    notable = (career for career in found.values() if career.rumps or career.died_in)
    return sorted(notable, key=lambda career: (-career.rumps, teams.index(career.team), career.lancer.number))


def top_scorers(careers: Sequence[Career], places: int = 10) -> list[tuple[int, Career]]:
    """Each scorer comes after his rank."""
    scoring = [career for career in careers if career.rumps]
    ranks = {career.rumps: rank for rank, career in reversed(list(enumerate(scoring, 1)))}
    return [(ranks[career.rumps], career) for career in scoring if ranks[career.rumps] <= places]


def the_fallen(careers: Sequence[Career]) -> list[tuple[Round, Career]]:
    """Each of the dead comes after the round in which he died, the earliest first."""
    return sorted(((each.died_in, each) for each in careers if each.died_in), key=lambda pair: pair[0].number)


class Squads:
    """Each team as it turns out in each round, from what happened in the matches that it played before."""

    def __init__(self, league: League, played: Sequence[Played]) -> None:
        self._carry_over = league.carry_over
        self._recruiting = {team.name for team in league.teams if any(map(_is_a_recruit, team.lancers))}
        self._played: dict[Team, list[Played]] = defaultdict(list)
        for round_, fixture in played if league.carry_over else ():
            for team in fixture.teams:
                self._played[team].append((round_, fixture))

    def may_change(self, name: str) -> bool:
        return bool(self._carry_over) or name in self._recruiting

    def turnouts(self, team: Team, rounds: Iterable[Round]) -> list[Team]:
        """Every way that a team may turn out, for the cards and pieces that have to serve all season."""
        return [self.fielded(team, round_, side) for round_ in rounds for side in round_.scenario.possible_sides]

    def fielded(self, team: Team, round_: Round, side: Side | None) -> Team:
        dead: set[int] = set()
        damage: dict[int, int] = {}
        for earlier, fixture in self._before(team, round_):
            lancer_results = [each for each in fixture.lancer_results if each.team is team]
            if Carried.DAMAGE in self._carry_over:
                if earlier.scenario.unicycle_damage and fixture.rumps:
                    # Whoever turned out and is not named ended with none.
                    took_part = _turned_out(
                        team, earlier.number, earlier.scenario, earlier.side(fixture, team), dead, {}
                    ).lancers
                    damage |= {lancer.number: 0 for lancer in took_part}
                damage |= {each.lancer.number: each.damage for each in lancer_results if each.damage}
            if Carried.DEATHS in self._carry_over:
                dead |= {each.lancer.number for each in lancer_results if each.dead}
        return _turned_out(
            team, round_.number, round_.scenario, side, dead, damage if round_.scenario.unicycle_damage else {}
        )

    def _before(self, team: Team, round_: Round) -> list[Played]:
        played = self._played[team]
        numbers = [each.number for each, _ in played]
        if played and any(team in match.teams for match in round_.to_play):
            return played
        if round_.number in numbers:
            return played[: numbers.index(round_.number)]
        return [each for each in played if each[0].number < round_.number]


def _is_a_recruit(lancer: Lancer) -> bool:
    return lancer.first_round > 1 or "first_round" in lancer.source.keys


def as_entered(team: Team, number: int, scenario: Scenario, side: Side | None) -> Team:
    """The team before any loss, and without its later recruits."""
    return _turned_out(team, number, scenario, side, (), {})


def _turned_out(
    team: Team, number: int, scenario: Scenario, side: Side | None, dead: Collection[int], damage: Mapping[int, int]
) -> Team:
    if not (dead or any(damage.values()) or any(lancer.first_round > number for lancer in team.lancers)):
        return fielded(team, scenario, side)
    if team.bare:
        team = replace(fielded(team, scenario, side), bare=False)
    places = sum(lancer.first_round <= number for lancer in team.starters)
    present = tuple(
        lancer._replace(damage=damage.get(lancer.number, 0), arrives=0)
        for lancer in team.lancers
        if lancer.first_round <= number and lancer.number not in dead
    )
    return fielded(
        replace(team, starters=present[:places], reinforcements=(), substitutes=present[places:]), scenario, side
    )
