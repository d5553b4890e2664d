"""The cells of a league's results that name lancers, as they are written."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from pigtickler.app.league.opening import OpenLeague
from pigtickler.core.problems import Place
from pigtickler.formats.league.lancer_columns import Tally
from pigtickler.formats.league.results import ResultRow
from pigtickler.formats.sheets.results import TALLY_COLUMNS
from pigtickler.game.teams import Team
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import Scalar


class TallyCell(NamedTuple):
    row: Place
    column: str
    tally: Tally
    team: Team
    text: str


def tally_cells(league: OpenLeague, rows: Container[Place]) -> Iterator[TallyCell]:
    for row in league.sheet.rows if league.sheet else ():
        if row.place not in rows:
            continue
        names = ResultRow.read(row.without(*TALLY_COLUMNS), Loader()).values
        for key, cell in row.pairs:
            if key.text in TALLY_COLUMNS and isinstance(cell, Scalar):
                end, tally = TALLY_COLUMNS[key.text]
                if team := league.entrants.find(names[end].text) if names.get(end) else None:
                    yield TallyCell(row.place, key.text, tally, team, cell.text)
