"""The scorers and the fallen, once, for the programme, the web page, the terminal and the JSON."""

from typing import TypedDict

from pigtickler.league.lancers import Career
from pigtickler.league.season import Season
from pigtickler.wording.text_table import Heading, TextTable

_LISTED = 10  # places among the top scorers


class LancerRecord(TypedDict):
    lancer: str
    team: str
    rumps: int
    dead: bool


class LancerLists:
    def __init__(self, season: Season) -> None:
        self._title, self._careers = season.league.title, season.careers
        scoring = [career for career in season.careers if career.rumps]
        ranks = {career.rumps: rank for rank, career in reversed(list(enumerate(scoring, 1)))}
        self.scorers = [(ranks[career.rumps], career) for career in scoring]
        dead = [(career.died_in, career) for career in season.careers if career.died_in]
        self.fallen = sorted(dead, key=lambda pair: pair[0].number)

    def top_scorers(self, places: int = _LISTED) -> list[tuple[int, Career]]:
        return [(rank, career) for rank, career in self.scorers if rank <= places]

    def records(self) -> list[LancerRecord]:
        return [
            {"lancer": lancer.label, "team": team.name, "rumps": rumps, "dead": died_in is not None}
            for team, lancer, rumps, died_in in self._careers
        ]

    def as_text(self) -> TextTable:
        headings = [Heading("Lancer"), Heading("Team"), Heading("Rumps", numeric=True), Heading("Fell in")]
        rows = [
            [lancer.label, team.name, str(rumps), died_in.name if died_in else ""]
            for team, lancer, rumps, died_in in self._careers
        ]
        return TextTable(self._title, headings, rows)
