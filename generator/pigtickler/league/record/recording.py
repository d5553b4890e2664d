"""Makes the record of a season once something has been printed."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from pigtickler.core.language import Wording
from pigtickler.game.liveries import LiveryChoice
from pigtickler.game.scenario import Scenario
from pigtickler.game.teams import Team
from pigtickler.league.entrants.teams import Entrant, Entrants
from pigtickler.league.fixture import Fixture
from pigtickler.league.league import Format, League
from pigtickler.league.record.contents import Record, RecordedTeam
from pigtickler.league.results.order_of_play import with_waits
from pigtickler.league.results.rows import all_among
from pigtickler.league.rounds import Round
from pigtickler.league.season import Season


def record_of(
    season: Season,
    old: Record,
    entries: Sequence[Entrant],
    wordings: Callable[[Scenario], Sequence[Wording]],
    printed: Collection[int],
    shared: Collection[int] = (),
) -> Record:
    """`printed` has the rounds that have just been, and `shared` those that have been shown to the players."""
    league, schedule = season.league, season.schedule
    rounds = [each._replace(printed=each.printed or each.begun or each.number in printed) for each in season.rounds]
    recorded = schedule.record.rounds
    if not schedule.results.entered:  # the season took nothing from the record, but what was printed still was
        recorded = {each.number: old.rounds[each.number] for each in rounds if _is_as_recorded(each, old)}
        rounds = [each._replace(printed=True) if recorded.get(each.number, each).printed else each for each in rounds]
    fixed = {each.number for each in rounds if each.printed or each.number in shared or each.number in recorded}
    # A round robin is one draw, so printing any of it fixes it all.
    kept = [
        _remembering_results(_worded(each, old, wordings), schedule.record)
        for each in with_waits(rounds)
        if each.fixtures and (each.number in fixed or (fixed and not season.is_drawn_from_results(each)))
    ]
    is_counted = league.swiss or (league.schedule is Format.MANUAL and league.rounds)
    return replace(
        old,
        teams=_recorded_teams(entries, league),
        rounds={each.number: each for each in kept},
        seeds=(schedule.seeds or ())[: schedule.knockout_size] if any(each.stage for each in kept) else (),
        swiss_rounds=schedule.planned_rounds if is_counted and kept else None,
        pitches=league.pitches,
        deal=league.deal,
        dealt=season.listed_scenarios if league.deal else (),
    )


def _is_as_recorded(round_: Round, old: Record) -> bool:
    return round_.number in old.rounds and all_among(round_.matches, old.fixtures(round_.number))


def _worded(round_: Round, old: Record, wordings: Callable[[Scenario], Sequence[Wording]]) -> Round:
    """A round that has begun keeps its words. Until then it gathers those of each language that it is built in."""
    if round_.wordings:
        return round_
    before, today = old.rounds.get(round_.number), wordings(round_.scenario)
    languages = {each.language for each in today}
    others = [each for each in before.wordings if each.language not in languages] if before else []
    is_same = before and others and before.scenario.without_sources() == round_.scenario.without_sources()
    return round_._replace(wordings=(*others, *today) if is_same else tuple(today))


def _remembering_results(round_: Round, old: Record) -> Round:
    """A result that has gone missing stays in the record, so that its loss is not forgotten."""
    lost = {each.pairing: each for each in old.fixtures(round_.number) if each.played}

    def remembered(fixture: Fixture) -> Fixture:
        before = lost.get(fixture.pairing)
        if before is None or not fixture.blank:
            return fixture
        before = before if before.home is fixture.home or before.heat else before.swapped()
        return fixture._replace(rumps=before.rumps, outcome=before.outcome, finishes=before.finishes)

    return round_._replace(fixtures=tuple(map(remembered, round_.fixtures)))


def _recorded_teams(entries: Sequence[Entrant], league: League) -> dict[Team, RecordedTeam]:
    identities = Entrants(entries).identities

    def recorded(entry: Entrant) -> RecordedTeam:
        team, before = entry.team, entry.recorded
        named = tuple(each for each in team.lancers if each.name or each.former_names)
        return RecordedTeam(
            team.name,
            LiveryChoice("", *team.livery),
            entry.former_names,
            first_round=league.joined.get(team),
            last_round=None if entry.is_listed else league.withdrawn.get(team),
            replaces=league.replaces[team].name if team in league.replaces else None,
            group=league.group_of(team),
            lancers=before.lancers if before and team.unreadable else named,
            former_lancers=before.former_lancers if before and team.unreadable else team.former_lancers,
            known_as=identities[team],
        )

    return {entry.team: recorded(entry) for entry in entries}
