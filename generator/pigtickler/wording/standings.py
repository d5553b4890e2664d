"""The league table, once, for the programme, the terminal and the JSON."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple, TypedDict

from pigtickler.core.words import counted, dotted, listed
from pigtickler.league.season import Season
from pigtickler.league.standings import Standing
from pigtickler.wording.league import TIEBREAK_NAMES, figure, group_title
from pigtickler.wording.text_table import Heading, TextTable

StandingRecord = TypedDict(
    "StandingRecord",
    {
        "rank": int,
        "team": str,
        "played": int,
        "won": int,
        "drawn": int,
        "lost": int,
        "for": int,
        "against": int,
        "points": float,
        "group": str | None,
    },
)


class StandingLine(NamedTuple):
    standing: Standing
    rank: str  # empty before the first match
    counts: Sequence[str]  # under the table's `count_titles`
    points: str
    remark: str


class GroupTable(NamedTuple):
    title: str  # empty in a league without groups
    lines: Sequence[StandingLine]


class StandingsTable:
    def __init__(self, season: Season) -> None:
        self.title = season.league.title
        self.begun = season.begun
        played = sum(row.played for row in season.table) // 2
        self.caption = f"after {counted(played, 'match', 'matches')}" if played else "before the first match"
        shown = {
            title: count for title, count in _COUNTS.items() if title != "D" or season.league.points.draw is not None
        }
        self.count_titles = list(shown)
        self.lines: list[StandingLine] = []
        for row in season.table:
            counts = [count(row) for count in shown.values()]
            self.lines.append(StandingLine(row, _rank(season, row), counts, figure(row.points), _remark(season, row)))
        self._group_of = season.league.group_of
        by_group = groupby(self.lines, key=lambda line: self._group_of(line.standing.team))
        self.groups = [GroupTable(group_title(name), list(lines)) for name, lines in by_group]
        self.going_through = season.league.playoffs // max(len(self.groups), 1)

    def as_texts(self) -> list[TextTable]:
        figures = [Heading(title, numeric=True) for title in (*self.count_titles, "Pts")]
        return [
            TextTable(
                dotted(self.title, title),
                [Heading(numeric=True), Heading("Team"), *figures, Heading()],
                [[line.rank, line.standing.team.name, *line.counts, line.points, line.remark] for line in lines],
            )
            for title, lines in self.groups
        ]

    def records(self) -> list[StandingRecord]:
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
                "group": self._group_of(row.team) or None,
            }
            for row in (line.standing for line in self.lines)
        ]


def champions_title(season: Season) -> str:
    if season.league.groups and not season.stages:
        return "Group winners"
    return "Joint champions" if season.champions[1:] else "Champions"


def crowned(season: Season) -> str:
    """Empty until there is somebody to crown."""
    return f"{champions_title(season)}: {listed(team.name for team in season.champions)}" if season.champions else ""


_COUNTS: dict[str, Callable[[Standing], str]] = {
    "P": lambda row: str(row.played),
    "W": lambda row: str(row.won),
    "D": lambda row: str(row.drawn),
    "L": lambda row: str(row.lost),
    "For": lambda row: str(row.scored),
    "Agst": lambda row: str(row.conceded),
    "Diff": lambda row: figure(row.scored - row.conceded, signed=True),
}


def _rank(season: Season, row: Standing) -> str:
    if not season.begun:
        return ""
    return f"{row.rank}=" if row.shared else str(row.rank)


def _remark(season: Season, row: Standing) -> str:
    """What broke a tie, and whatever else a reader of the table would wonder about."""
    league, team = season.league, row.team
    tie = "level on every tie-break" if row.shared else row.tiebreak and f"ahead on {TIEBREAK_NAMES[row.tiebreak]}"
    left = f"replaced by {league.successors[team].name}" if team in league.successors else "withdrawn"
    return dotted(
        season.begun and not league.knockout and tie,
        row.byes and counted(row.byes, "bye"),
        league.deductions.get(team) and f"{figure(league.deductions[team])} deducted",
        team in league.joined and f"from round {league.joined[team]}",
        team in league.withdrawn and left,
    )
