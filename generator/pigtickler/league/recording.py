"""Makes the record of a season once something has been printed."""

from collections.abc import Collection, Sequence

from pigtickler.game.liveries import LiveryChoice
from pigtickler.game.teams import Team
from pigtickler.league.entrants import Entrant
from pigtickler.league.fixture import Fixture
from pigtickler.league.league import League
from pigtickler.league.record import Record, RecordedTeam
from pigtickler.league.results import all_among
from pigtickler.league.rounds import Round
from pigtickler.league.season import Season


def record_of(season: Season, old: Record, entries: Sequence[Entrant], printed: Collection[int]) -> Record:
    """`printed` has the rounds that have just been."""
    rounds = [each._replace(printed=each.printed or each.begun or each.number in printed) for each in season.rounds]
    if not season.schedule.results.entered:  # the season took nothing from the record, but what was printed still was
        rounds = [each._replace(printed=each.printed or _was_printed(each, old)) for each in rounds]
    # A round robin is one draw, so printing any of it fixes it all.
    whole_draw = any(each.printed for each in rounds)
    kept = [
        each
        for each in rounds
        if each.fixtures and (each.printed or (whole_draw and not season.is_drawn_from_results(each)))
    ]
    return Record(
        teams=_recorded_teams(entries, season.league),
        rounds={each.number: _remembering_results(each, season.schedule.record) for each in kept},
        seeds=(season.schedule.seeds or ())[: season.schedule.knockout_size]
        if any(each.stage for each in kept)
        else (),
        swiss_rounds=len(season.league_rounds) if season.league.swiss and kept else None,
        pitches=season.league.pitches,
        calendar_id=old.calendar_id,
        revision=old.revision,
        sent=old.sent,
        deal=season.league.deal,
        dealt=season.listed_scenarios if season.league.deal else (),
    )


def _was_printed(round_: Round, old: Record) -> bool:
    before = old.rounds.get(round_.number)
    return bool(before and before.printed and all_among(round_.matches, before.fixtures))


def _remembering_results(round_: Round, old: Record) -> Round:
    """A result that has gone missing stays in the record, so that its loss is not forgotten."""
    lost = {each.pairing: each for each in old.fixtures(round_.number) if each.played}

    def remembered(fixture: Fixture) -> Fixture:
        before = lost.get(fixture.pairing)
        if before is None or not fixture.blank:
            return fixture
        before = before if before.home is fixture.home else before.swapped()
        return fixture._replace(rumps=before.rumps, outcome=before.outcome)

    return round_._replace(fixtures=tuple(map(remembered, round_.fixtures)))


def _recorded_teams(entries: Sequence[Entrant], league: League) -> dict[Team, RecordedTeam]:
    return {
        entry.team: RecordedTeam(
            entry.team.name,
            LiveryChoice("", *entry.team.livery),
            entry.former_names,
            first_round=league.joined.get(entry.team),
            last_round=None if entry.is_listed else league.withdrawn.get(entry.team),
            replaces=league.replaces[entry.team].name if entry.team in league.replaces else None,
        )
        for entry in entries
    }
