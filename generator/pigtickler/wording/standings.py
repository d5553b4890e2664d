"""The league table in words, for the programme, the web page, the terminal and the studio."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from pigtickler.core.language import Language
from pigtickler.core.words import dotted
from pigtickler.league.results.standings import Standing
from pigtickler.league.season import Season
from pigtickler.wording.league import TIEBREAK_NAMES, figure, group_title


class StandingLine(NamedTuple):
    standing: Standing
    rank: str  # empty before the first match
    counts: dict[str, str]  # by the keys of the table's `count_titles`
    points: str
    remark: str


class GroupTable(NamedTuple):
    title: str  # empty in a league without groups
    lines: Sequence[StandingLine]


class StandingsTable:
    def __init__(self, language: Language, season: Season) -> None:
        self.title, self.begun, self._language = season.league.title, season.begun, language
        self.played = sum(row.played for row in season.table) // 2
        self._is_of_heats = season.league.heats
        self.name_title = language._("Lancer") if self._is_of_heats else language._("Team")
        self.count_titles = {
            "played": language.pgettext("played", "P"),
            "won": language.pgettext("won", "W"),
            **({} if season.league.points.draw is None else {"drawn": language.pgettext("drawn", "D")}),
            "lost": language.pgettext("lost", "L"),
            "scored": language.pgettext("rumps scored", "For"),
            "conceded": language.pgettext("rumps against", "Agst"),
            "difference": language.pgettext("difference", "Diff"),
        }
        if self._is_of_heats:
            self.played = sum(heat.played for round_ in season.league_rounds for heat in round_.fixtures)
            self.count_titles = {name: self.count_titles[name] for name in ("played", "won")}
            self.count_titles["scored"] = language._("Rumps")
        self.points_title = language.pgettext("points", "Pts")
        self.lines = [self._line(season, row) for row in season.table]
        by_group = groupby(self.lines, key=lambda line: season.league.group_of(line.standing.team))
        self.groups = [GroupTable(group_title(language, name), list(lines)) for name, lines in by_group]
        self.going_through = season.league.playoffs // max(len(self.groups), 1)

    @property
    def caption(self) -> str:
        if self._is_of_heats and self.played:
            return self._language.ngettext("after %(num)s heat", "after %(num)s heats", self.played)
        if self._is_of_heats:
            return self._language._("before the first heat")
        if not self.played:
            return self._language._("before the first match")
        return self._language.ngettext("after %(num)s match", "after %(num)s matches", self.played)

    @property
    def caption_of_all(self) -> str:
        """The caption of the first of several groups' tables."""
        if not self.played:
            return self.caption
        return self._language.ngettext("after %(num)s match in all", "after %(num)s matches in all", self.played)

    def _line(self, season: Season, row: Standing) -> StandingLine:
        language = self._language
        rank = "" if not season.begun else f"{row.rank}=" if row.shared else str(row.rank)
        counts = {name: figure(language, getattr(row, name), signed=name == "difference") for name in self.count_titles}
        return StandingLine(row, rank, counts, figure(language, row.points), _remark(language, season, row))


def champions_title(language: Language, season: Season) -> str:
    if season.league.groups and not season.stages:
        return language._("Group winners")
    if season.champions[1:]:
        return language._("Joint champions")
    return language._("Champion") if season.league.heats else language._("Champions")


def crowned(language: Language, season: Season) -> str:
    """Names the champions, or is empty until there are some."""
    names = language.listed(team.name for team in season.champions)
    return names and language.labelled(champions_title(language, season), names)


def _remark(language: Language, season: Season, row: Standing) -> str:
    """What broke a tie, and whatever else a reader of the table would wonder about."""
    _, league, team = language._, season.league, row.team
    ahead = row.tiebreak and _("ahead on %(tiebreak)s", tiebreak=TIEBREAK_NAMES[row.tiebreak])
    successor = league.successors.get(team)
    is_won_outside_the_table = bool(season.stages) or (league.heats and league.playoffs)
    return dotted(
        is_won_outside_the_table and team in season.champions and champions_title(language, season),
        league.knockout and row.lost and _("knocked out"),
        (row.played if league.heats else season.begun and not league.knockout)
        and (_("level on every tie-break") if row.shared else ahead),
        row.byes and language.ngettext("%(num)s bye", "%(num)s byes", row.byes),
        league.deductions.get(team) and _("%(points)s deducted", points=figure(language, league.deductions[team])),
        team in league.joined and _("from round %(number)s", number=league.joined[team]),
        team in league.withdrawn and (_("replaced by %(team)s", team=successor.name) if successor else _("withdrawn")),
    )
