"""Shares out a scenario's two sides, so that each team has one about as often as the other."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Mapping, Sequence

from pigtickler.game.teams import Team
from pigtickler.league.fixture import Pairing
from pigtickler.league.rounds import Round

Meeting = tuple[int, Pairing]  # a round's number, and the two teams
_Sides = dict[Meeting, tuple[Team, Team]]  # the first side, and the second


def with_sides(
    rounds: Sequence[Round], kept: Mapping[Meeting, Team], in_advance: Callable[[Round], bool]
) -> list[Round]:
    """`kept` has first sides that are already settled. Rounds drawn `in_advance` are evened out together."""
    sides: dict[str, _Sides] = defaultdict(dict)  # by scenario
    movable: dict[str, list[Meeting]] = defaultdict(list)
    surplus: dict[str, Counter[Team]] = defaultdict(Counter)  # of first sides over second
    overall: Counter[Team] = Counter()
    for advance in (True, False):
        for round_ in (each for each in rounds if each.scenario.sides and in_advance(each) is advance):
            name = round_.scenario.name
            for match in round_.matches:
                meeting = round_.number, match.pairing
                ranks = {
                    team: (team is not kept.get(meeting), surplus[name][team], overall[team]) for team in match.teams
                }
                first, second = sorted(match.teams, key=ranks.__getitem__)
                sides[name][meeting] = first, second
                if not match.walkover:
                    for tally in (surplus[name], overall):
                        tally.update({first: 1, second: -1})
                    if meeting not in kept:
                        movable[name].append(meeting)
        for name in movable if advance else ():
            _even_out(sides[name], movable[name], surplus[name])
    firsts = {meeting: first for each in sides.values() for meeting, (first, _) in each.items()}
    return [_with_firsts(each, firsts) if each.scenario.sides else each for each in rounds]


def _with_firsts(round_: Round, firsts: Mapping[Meeting, Team]) -> Round:
    fixtures = (each._replace(first_side=firsts.get((round_.number, each.pairing))) for each in round_.fixtures)
    return round_._replace(fixtures=tuple(fixtures))


def _even_out(sides: _Sides, movable: Sequence[Meeting], surplus: Counter[Team]) -> None:
    """Swapping the sides all along a chain of matches changes the counts of its two ends alone."""
    meetings = defaultdict(list)
    for meeting in movable:
        for team in sides[meeting]:
            meetings[team].append(meeting)
    while chain := next(filter(None, (_chain(team, sides, meetings, surplus) for team in meetings)), None):
        for meeting in chain:
            first, second = sides[meeting]
            sides[meeting] = second, first
            surplus.update({first: -2, second: 2})


def _chain(start: Team, sides: _Sides, meetings: Mapping[Team, list[Meeting]], surplus: Counter[Team]) -> list[Meeting]:
    """Leads from a team that is first too often, through those second to it, to one that is first too seldom."""
    paths: dict[Team, list[Meeting]] = {start: []}
    queue = deque([start] if surplus[start] - min(surplus.values()) > 2 else [])
    while queue:
        team = queue.popleft()
        if surplus[start] - surplus[team] > 2:
            return paths[team]
        for meeting in meetings[team]:
            first, second = sides[meeting]
            if first is team and second not in paths:
                paths[second] = [*paths[team], meeting]
                queue.append(second)
    return []
