"""Holds each score against what its scenario can give."""

from collections.abc import Iterator, Sequence

from pigtickler.core.codes import Code
from pigtickler.core.printing import EventCard
from pigtickler.core.problems import Problem, Source, warning
from pigtickler.game.match import Match
from pigtickler.league.fixture import Fixture
from pigtickler.league.record.contents import Record
from pigtickler.league.season import Season


def score_problems(season: Season, events: Sequence[EventCard], record: Record) -> Iterator[Problem]:
    """`events` are the cards that the club adds to every deck, and `record` is as it was stored."""
    # A round that has begun keeps its scenario, so the waiver is looked for in today's of that name.
    allowing = {each.name for each in season.chosen_scenarios if Code.ODD_SCORE in each.allow}
    for round_ in season.rounds:
        game = round_.scenario
        game = game._replace(cards=(*game.cards, *events)) if game.uses_deck else game
        stored = {each.pairing: each for each in record.fixtures(round_.number)}
        for fixture in (each for each in round_.fixtures if each.source and each.rumps):
            assert fixture.source
            match, before = season.match(round_, fixture)._replace(scenario=game), stored.get(fixture.pairing)
            if game.name not in allowing:
                is_stored = bool(before and set(before.sides()) == set(fixture.sides()))
                yield from _too_high(match, fixture, fixture.source, is_stored)
            if not game.may_change_scores:
                yield from _below_its_rumps(match, fixture, fixture.source)


def _too_high(match: Match, fixture: Fixture, row: Source, is_stored: bool) -> Iterator[Problem]:
    game, highest, most = match.scenario, max(fixture.rumps or ()), match.most_rumps
    if most is None or highest <= most:
        return
    message = f"{highest} rumps is more than the {most} that {game.name} can give."
    if game.adds_to_scores and game.victory.rumps:
        message = f"{highest} rumps is far more than the {game.victory.rumps} that win {game.name}."
    if is_stored or game.may_change_scores or not game.victory.rumps:
        yield warning(Code.ODD_SCORE, row.place, message, "correct the score. If it is right, it counts as it is.")
    else:
        waiver = "{based_on: NAME, allow: [odd-score]}"
        fix = f"correct the score. If it is right, add allow: [odd-score] to the scenario; a built-in is then {waiver}."
        yield Problem(Code.ODD_SCORE, row.place, message, fix)


def _below_its_rumps(match: Match, fixture: Fixture, row: Source) -> Iterator[Problem]:
    """With no rule that takes rumps away, a team has at least as many as its lancers scored."""
    for end, team, score in zip(("home", "away"), fixture.teams, fixture.rumps or (), strict=True):
        scorers = [each for each in fixture.lancer_results if each.team is team and each.rumps]
        if score < 0:
            message = f"{team.name} has {score} rumps, and no rule of {match.scenario.name} takes any away."
            yield Problem(Code.BAD_VALUE, row.at(f"{end}_rumps"), message, "correct the score.")
        elif (total := sum(each.rumps for each in scorers)) > score:
            message = f"The scorers of {team.name} have {total} rumps between them, and the team has {score}."
            yield warning(Code.TOO_MANY_SCORERS, scorers[0].place, message, "correct the scorers or the score.")
