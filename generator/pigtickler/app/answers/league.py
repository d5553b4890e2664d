"""A league's fixtures, table and lancers, as JSON and as tables for the terminal."""

from datetime import date
from fractions import Fraction
from typing import TypedDict

from pigtickler.app.answers.text_table import Heading, TextTable
from pigtickler.core.language import ENGLISH
from pigtickler.core.words import clock, counted, dotted
from pigtickler.league.record.changes import rematches
from pigtickler.league.results.lancers import Career, top_scorers
from pigtickler.league.results.standings import Standing
from pigtickler.league.season import Season
from pigtickler.wording.fixtures import FixtureLine, season_lines
from pigtickler.wording.league import round_name
from pigtickler.wording.standings import StandingsTable, crowned

StandingRecord = TypedDict(
    "StandingRecord",
    {
        "rank": int, "team": str, "played": int, "won": int, "drawn": int, "lost": int, "for": int, "against": int,
        "points": float, "group": str | None,
    },
)  # fmt: skip


class WhenAndWhere(TypedDict):
    round: int
    stage: str
    date: str | None
    time: str | None
    pitch: int | None
    scenario: str


class FixtureRecord(WhenAndWhere):
    home: str
    away: str | None
    sitting: int | None
    home_side: str | None
    away_side: str | None
    group: str | None


class HeatRecord(WhenAndWhere):
    heat: int
    lancers: list[str]


class HeatStandingRecord(TypedDict):
    rank: int
    lancer: str
    played: int
    won: int
    rumps: int
    points: float


class LancerRecord(TypedDict):
    lancer: str
    team: str
    rumps: int
    dead: bool


def fixture_records(season: Season) -> list[FixtureRecord] | list[HeatRecord]:
    lines = season_lines(ENGLISH, season)
    return list(map(_heat_record, lines)) if season.league.heats else list(map(_fixture_record, lines))


def when_and_where(line: FixtureLine) -> WhenAndWhere:
    at = line.at
    return {
        "round": line.round.number,
        "stage": str(line.round.stage_of(line.fixture) or "league"),
        "date": _iso(line.day) or None,
        "time": clock(at.time) if at and at.time else None,
        "pitch": at.pitch if at else None,
        "scenario": str(line.round.scenario.name),
    }


def _heat_record(line: FixtureLine) -> HeatRecord:
    return {**when_and_where(line), "heat": line.fixture.heat, "lancers": [team.name for team in line.fixture.teams]}


def _fixture_record(line: FixtureLine) -> FixtureRecord:
    fixture = line.fixture
    return {
        **when_and_where(line),
        "home": fixture.home.name,
        "away": fixture.away.name if fixture.away else None,
        "sitting": line.at.sitting if line.at else None,
        "home_side": line.side(fixture.home),
        "away_side": line.side(fixture.away) if fixture.away else None,
        "group": line.group or None,
    }


def fixtures_text(season: Season) -> list[TextTable | str]:
    def row(line: FixtureLine) -> list[str]:
        home, away = (
            dotted(team.name, line.side(team)) if team else "" for team in (line.fixture.home, line.fixture.away)
        )
        where = dotted(line.heading, line.where)
        return [str(line.round.number), _iso(line.day), where, home, away, line.round.scenario.name, line.result]

    def heat_row(line: FixtureLine) -> list[str]:
        who = line.result or ", ".join(team.name for team in line.fixture.teams)
        return [
            str(line.round.number),
            _iso(line.day),
            line.heading or line.name,
            line.where,
            who,
            line.round.scenario.name,
        ]

    titles = (
        ("Heat", "Where", "Lancers", "Scenario")
        if season.league.heats
        else ("Where", "Home", "Away", "Scenario", "Result")
    )
    headings = [Heading("Round", numeric=True), *map(Heading, ("Date", *titles))]
    rows = list(map(heat_row if season.league.heats else row, season_lines(ENGLISH, season)))
    table = TextTable(season.league.title, headings, rows)
    more = f"{counted(season.rounds_to_pair, 'more round')} will be paired from the results."
    return [table, *([more] if season.rounds_to_pair else []), *rematch_notes(season)]


def rematch_notes(season: Season) -> list[str]:
    return [f"{match} in round {match.round} is a rematch." for match in rematches(season)]


def standing_records(season: Season) -> list[StandingRecord] | list[HeatStandingRecord]:
    return list(map(_heat_standing, season.table)) if season.league.heats else _team_standings(season)


def _heat_standing(row: Standing) -> HeatStandingRecord:
    return HeatStandingRecord(
        rank=row.rank, lancer=row.team.name, played=row.played, won=row.won, rumps=row.scored, points=_plain(row.points)
    )


def _plain(points: Fraction) -> float:
    return int(points) if points.denominator == 1 else float(points)


def _team_standings(season: Season) -> list[StandingRecord]:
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
            "points": _plain(row.points),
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
            [Heading(numeric=True), Heading(table.name_title), *figures, Heading()],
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
