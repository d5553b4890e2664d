"""The organiser's spreadsheet of results."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from pigtickler.core.codes import Code
from pigtickler.core.matching import team_key
from pigtickler.core.problems import Place, Report, refusal
from pigtickler.formats.league.lancer_columns import Tally, lancer_results, mentions
from pigtickler.formats.league.moves import MOVE_COLUMNS, Moves
from pigtickler.formats.league.scores import HEAT, OUTCOME, PLACE, ROUND, RUMPS, RUMPS_OR_ABSENT, SCORE, Score
from pigtickler.formats.scalars import ANY_TEXT, scalar
from pigtickler.formats.shapes import Key, Shape, attempt
from pigtickler.formats.sheets.results import TALLY_COLUMNS, HeatColumns, ResultColumns
from pigtickler.formats.sheets.stated import stated_for
from pigtickler.formats.sheets.verdicts import RowAsRead, disagreements, says_postponed
from pigtickler.game.teams import Team
from pigtickler.league.entrants.as_written import TeamName
from pigtickler.league.entrants.lancer_identity import Mention
from pigtickler.league.entrants.teams import Entrants
from pigtickler.league.fixture import ABSENT, Finish, Fixture, LancerResult, Outcome, Pairing
from pigtickler.league.league import Carried
from pigtickler.storage.loader import FileReference, Loader
from pigtickler.storage.nodes import Pairs, Scalar
from pigtickler.storage.spreadsheets.columns import STATUS
from pigtickler.storage.spreadsheets.matcher import which_column
from pigtickler.storage.spreadsheets.rows import Sheet, Spreadsheet, read_spreadsheet, require_apart
from pigtickler.storage.text import tidy

TEAM_NAME = scalar("a team's name", ANY_TEXT)(lambda node, loader: team_name(node))


def team_name(node: Scalar) -> TeamName:
    return TeamName(tidy(node.text), node.place)


class ResultRow(Shape):
    noun = "a result"
    round = Key(ROUND, "The number of the round.", required=True)
    home = Key(TEAM_NAME, "The team listed first.", required=True)
    away = Key(TEAM_NAME, "Its opponent; a bye has no row.", required=True)
    home_rumps = Key(RUMPS, "The first team's rumps.")
    away_rumps = Key(RUMPS, "Its opponent's rumps.")
    outcome = Key(OUTCOME, "A match conceded, a win with fewer rumps, or postponed.")

    score = Key(SCORE, "Both teams' rumps, as 10-7, in a file with no columns for them.")

    @property
    def is_blank(self) -> bool:
        return not (any(map(self.has, ("home_rumps", "away_rumps", "outcome"))) or (self.score and any(self.score)))

    @property
    def names(self) -> list[TeamName]:
        return [name for name in (self.home, self.away) if name]

    @property
    def reading(self) -> RowAsRead | None:
        """Gives None while the sheet has a mistake."""
        if self.unreadable or not (self.home and self.away):
            return None
        rumps, outcome = self.score or Score()
        if self.home_rumps is not None and self.away_rumps is not None:
            rumps = self.home_rumps, self.away_rumps
        return RowAsRead(self.home.text, self.away.text, Score(rumps, self.outcome or outcome))

    def fixture(self, entrants: Entrants, loader: Loader) -> Fixture | None:
        teams = []
        for name in self.names:
            with loader.report.catching():
                teams.append(entrants.named(name))
        if self.score:
            self._spread(self.score)
        rumps = self._rumps(loader)
        if len(teams) == 2 and teams[0] is teams[1]:
            self.refuse("away", loader, f"{teams[0].name} cannot play itself.", "correct one of the teams.")
        if len(teams) < 2 or self.unreadable or self.round is None:
            return None
        return Fixture(self.round, teams[0], teams[1], rumps, self.outcome, self.source)

    def _spread(self, score: Score) -> None:
        """Reads a cell as if each part of it had a column of its own."""
        parts: dict[str, object] = dict(zip(("home_rumps", "away_rumps"), score.rumps or (), strict=False))
        if score.outcome and not self.has("outcome"):
            parts["outcome"] = score.outcome
        self.values.update(parts)
        self.key_places.update(dict.fromkeys(parts, self.key_places["score"]))

    def _rumps(self, loader: Loader) -> tuple[int, int] | None:
        if self.has("home_rumps") != self.has("away_rumps"):
            entered = "home_rumps" if self.has("home_rumps") else "away_rumps"
            self.refuse(entered, loader, "Only one of the two scores is filled in.", "enter both, or leave both blank.")
        if self.home_rumps is None or self.away_rumps is None:
            return None
        if self.outcome is not Outcome.POSTPONED:
            return self.home_rumps, self.away_rumps
        if self.home_rumps or self.away_rumps:
            message = "This match has a score, but is still marked as postponed."
            self.refuse("outcome", loader, message, "clear the outcome if it has been played, or else the score.")
        return None


class HeatRow(Shape):
    noun = "a lancer's result"

    round = Key(ROUND, "The number of the round.", required=True)
    heat = Key(HEAT, "The number of his heat.", required=True)
    lancer = Key(TEAM_NAME, "His name.", required=True)
    rumps = Key(RUMPS_OR_ABSENT, "His rumps, or absent.")
    place = Key(PLACE, "His place, if it does not follow the rumps.")

    @property
    def is_blank(self) -> bool:
        return not (self.has("rumps") or self.has("place"))

    @property
    def names(self) -> list[TeamName]:
        return [self.lancer] if self.lancer else []

    def fixture(self, entrants: Entrants, loader: Loader) -> Fixture | None:
        """A ride is a heat of one. The schedule puts it together with the others."""
        if self.place and self.rumps == ABSENT:
            self.refuse("place", loader, "A lancer who was absent has no place.", "clear the place, or give his rumps.")
        elif self.place and not self.has("rumps"):
            self.refuse("place", loader, "This lancer has a place, but no rumps.", "fill in his rumps, even if 0.")
        with loader.report.catching():
            team = self.lancer and entrants.named(self.lancer)
            if team and self.round and self.heat and not self.unreadable:
                finish = Finish(team, None if isinstance(self.rumps, str) else self.rumps, self.place, self.source)
                finishes = () if self.is_blank else (finish,)
                return Fixture(self.round, team, None, source=self.source, heat=self.heat, finishes=finishes)
        return None


class ResultsFile(NamedTuple):
    sheet: Spreadsheet | None = None
    rows: Sequence[tuple[ResultRow | HeatRow, Pairs]] = ()  # each with its cells

    @property
    def is_blank(self) -> bool:
        return all(row.is_blank for row, _ in self.rows)

    @property
    def names(self) -> list[tuple[int, str]]:
        """The teams' names, each after its round."""
        return [(row.round or 0, name.text) for row, _ in self.rows for name in row.names]

    @property
    def entered(self) -> list[tuple[int | None, set[str]]]:
        """The round of each row that is not blank, and the keys of its teams' names."""
        rows = (row for row, _ in self.rows if not row.is_blank)
        return [(row.round, {team_key(name.text) for name in row.names}) for row in rows]

    def mentions(self, names: Sequence[str], team: Team) -> list[Mention]:
        """Where the results name the lancers of a team that has had these names."""
        keys, found = set(map(team_key, names)), list[Mention]()
        for row, cells in self.rows:
            for column, cell in ((key.text, cell) for key, cell in cells.pairs if key.text in TALLY_COLUMNS):
                name = row.values.get(TALLY_COLUMNS[column][0])
                if name and isinstance(cell, Scalar) and team_key(name.text) in keys:
                    found += mentions(cell, team)
        return found

    def tallied(self, carried: Collection[Carried]) -> list[Tally]:
        """What it has columns for, or will need them for."""
        columns = self.sheet.columns if self.sheet else ()
        wanted = {TALLY_COLUMNS[name][1] for name in columns if name in TALLY_COLUMNS}
        wanted |= _carried(carried)
        return [tally for tally in Tally if tally in wanted]

    def fixtures(
        self,
        entrants: Entrants,
        loader: Loader,
        carried: Collection[Carried],
        unchecked: Collection[tuple[int, Pairing]],
        is_forgiven: Callable[[str], bool],
    ) -> tuple[list[Fixture], list[Place]]:
        """The rows that have no mistake; and the blank ones whose unknown teams are all forgiven."""
        fixtures, strangers, moves = [], [], Moves(cells for _, cells in self.rows)
        for row, cells in self.rows:
            unknown = [name.text for name in row.names if not entrants.find(name.text)]
            if unknown and row.is_blank and all(map(is_forgiven, unknown)):
                strangers.append(cells.place)
            elif fixture := row.fixture(entrants, loader):
                texts = {name.text: cell for name, cell in cells.pairs if isinstance(cell, Scalar)}
                is_old = (fixture.round, fixture.pairing) in unchecked
                of_lancers = tuple(_of_lancers(fixture, texts, _carried(carried), is_old, loader.report))
                fixtures.append(
                    fixture._replace(move=moves.of(texts, fixture.decided, loader), lancer_results=of_lancers)
                )
        return fixtures, strangers


def read_results(file: FileReference, loader: Loader, of_heats: bool = False) -> ResultsFile:
    if of_heats:
        sheet = read_spreadsheet(file, loader, HeatColumns(stated_for(file, loader)))
        rides = {cells.place: (HeatRow.read(cells.without(*MOVE_COLUMNS), loader), cells) for cells in sheet.rows}
        require_apart(sheet, "round", lambda cells: rides[cells.place][0].round, loader.report)
        return ResultsFile(sheet, list(rides.values()))
    vocabulary = ResultColumns(stated_for(file, loader), loader.season)
    sheet = read_spreadsheet(file, loader, vocabulary)
    rows = {cells.place: (ResultRow.read(_as_keys(cells), loader), cells) for cells in sheet.rows}
    for each in sheet.sheets:
        readings = {cells.place.line: rows[cells.place][0].reading for cells in each.rows}
        doubts = disagreements(each.columns, readings)
        loader.report.add(which_column(doubt, each.place, vocabulary) for doubt in doubts)
    require_apart(sheet, "round", lambda cells: rows[cells.place][0].round, loader.report)
    return ResultsFile(sheet, list(rows.values()))


def _as_keys(cells: Pairs) -> Pairs:
    """A status of postponed stands for that outcome."""
    keys, status = cells.without(*ResultColumns.details), cells.get(STATUS)
    if status and says_postponed(cells.text(STATUS)) and not keys.get("outcome"):
        return keys._replace(pairs=[*keys.pairs, (Scalar("outcome", status.place), Scalar("postponed", status.place))])
    return keys


def sheet_for(number: int, spreadsheet: Spreadsheet) -> Sheet:
    """A new row goes with its round, on a sheet named for it, or after the round before."""

    def rounds_on(sheet: Sheet) -> list[int]:
        cells = [row.get("round") for row in sheet.rows] or [Scalar(sheet.name or "", sheet.place)]
        return [each for cell in cells if cell and (each := attempt(ROUND, cell, Loader()))]

    def nearness(sheet: Sheet) -> tuple[bool, int]:
        rounds = rounds_on(sheet)
        return number in rounds or not sheet.implied, max((each for each in rounds if each <= number), default=0)

    best = max(spreadsheet.sheets, key=nearness)
    if not nearness(best)[0]:
        fix = f"add one named Round {number}, with the same header."
        raise refusal(Code.MISSING_KEY, best.place, f"This workbook has no sheet for round {number}.", fix)
    return best


def _carried(carried: Collection[Carried]) -> set[Tally]:
    return {Tally.DEAD if each is Carried.DEATHS else Tally.DAMAGE for each in carried}


def _of_lancers(
    fixture: Fixture, cells: Mapping[str, Scalar], carried: set[Tally], is_old: bool, report: Report
) -> Iterator[LancerResult]:
    for column, (end, tally) in TALLY_COLUMNS.items():
        team = fixture.home if end == "home" else fixture.teams[-1]
        # Scorers go with the score.
        if column in cells and not team.unreadable and (fixture.rumps or tally is not Tally.SCORERS):
            yield from lancer_results(cells[column], tally, team, report, must_be_right=tally in carried, is_old=is_old)
