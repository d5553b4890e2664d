"""A league's fixtures, table and lancers, as JSON and as tables for the terminal."""

from datetime import date
from typing import TypedDict

from pigtickler.app.answers.text_table import Heading, TextTable
from pigtickler.core.language import ENGLISH
from pigtickler.core.words import clock, counted, dotted
from pigtickler.league.record.changes import rematches
from pigtickler.league.results.lancers import Career, top_scorers
from pigtickler.league.season import Season
from pigtickler.wording.fixtures import FixtureLine, season_lines
from pigtickler.wording.league import round_name
from pigtickler.wording.standings import StandingsTable, crowned


class FixtureRecord(TypedDict):
    round: int
    date: str | None
    pitch: int | None
    home: str
    away: str | None
    scenario: str
    time: str | None
    sitting: int | None
    home_side: str | None
    away_side: str | None
    stage: str
    group: str | None


StandingRecord = TypedDict(
    "StandingRecord",
    {
        "rank": int, "team": str, "played": int, "won": int, "drawn": int, "lost": int, "for": int, "against": int,
        "points": float, "group": str | None,
    },
)  # fmt: skip


class LancerRecord(TypedDict):
    lancer: str
    team: str
    rumps: int
    dead: bool


def fixture_records(season: Season) -> list[FixtureRecord]:
    return list(map(fixture_record, season_lines(ENGLISH, season)))


def fixture_record(line: FixtureLine) -> FixtureRecord:
    fixture, at = line.fixture, line.at
    return {
        "round": line.round.number,
        "date": _iso(line.day) or None,
        "pitch": at.pitch if at else None,
        "home": fixture.home.name,
        "away": fixture.away.name if fixture.away else None,
        "scenario": str(line.round.scenario.name),
        "time": clock(at.time) if at and at.time else None,
        "sitting": at.sitting if at else None,
        "home_side": line.side(fixture.home),
        "away_side": line.side(fixture.away) if fixture.away else None,
        "stage": str(line.round.stage_of(fixture) or "league"),
        "group": line.group or None,
    }


def fixtures_text(season: Season) -> list[TextTable | str]:
    def row(line: FixtureLine) -> list[str]:
        home, away = (
            dotted(team.name, line.side(team)) if team else "" for team in (line.fixture.home, line.fixture.away)
        )
        where = dotted(line.heading, line.where)
        return [str(line.round.number), _iso(line.day), where, home, away, line.round.scenario.name, line.result]

    headings = [Heading("Round", numeric=True), *map(Heading, ("Date", "Where", "Home", "Away", "Scenario", "Result"))]
    table = TextTable(season.league.title, headings, list(map(row, season_lines(ENGLISH, season))))
    more = f"{counted(season.rounds_to_pair, 'more round')} will be paired from the results."
    return [table, *([more] if season.rounds_to_pair else []), *rematch_notes(season)]


def rematch_notes(season: Season) -> list[str]:
    return [f"{match} in round {match.round} is a rematch." for match in rematches(season)]


def standing_records(season: Season) -> list[StandingRecord]:
    return [
        {
            "rank": row.rank,
            "team": row.team.name,
            "played": row.played,
            "won": row.won,
            "drawn": row.drawn,
            "lost": row.lost,
            "for": row.scored,
            "against": row.conceded,
            "points": int(row.points) if row.points.denominator == 1 else float(row.points),
            "group": season.league.group_of(row.team) or None,
        }
        for row in season.table
    ]


def standings_text(season: Season) -> list[TextTable]:
    table = StandingsTable(ENGLISH, season)
    figures = [Heading(title, numeric=True) for title in (*table.count_titles.values(), table.points_title)]
    return [
        TextTable(
            dotted(table.title, title),
            [Heading(numeric=True), Heading("Team"), *figures, Heading()],
            [[line.rank, line.standing.team.name, *line.counts.values(), line.points, line.remark] for line in lines],
        )
        for title, lines in table.groups
    ]


def champions_text(season: Season) -> str:
    return crowned(ENGLISH, season)


def top_scorers_of(season: Season, places: int) -> list[Career]:
    return [career for _, career in top_scorers(season.careers, places)]


def lancer_records(season: Season) -> list[LancerRecord]:
    return [
        {"lancer": lancer.label, "team": team.name, "rumps": rumps, "dead": died_in is not None}
        for team, lancer, rumps, died_in in season.careers
    ]


def lancers_text(season: Season) -> TextTable:
    headings = [Heading("Lancer"), Heading("Team"), Heading("Rumps", numeric=True), Heading("Fell in")]
    rows = [
        [lancer.label, team.name, str(rumps), round_name(ENGLISH, died_in) if died_in else ""]
        for team, lancer, rumps, died_in in season.careers
    ]
    return TextTable(season.league.title, headings, rows)


def _iso(day: date | None) -> str:
    return day.isoformat() if day else ""
