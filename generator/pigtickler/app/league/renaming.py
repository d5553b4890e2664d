"""Renames a team or a lancer in every file of a league that has the name: all of them, or none."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pigtickler.app.league.changing import league_of
from pigtickler.app.league.lancer_cells import tally_cells
from pigtickler.app.league.neighbours import files_naming
from pigtickler.app.league.opening import OpenLeague
from pigtickler.app.league.record_keeping import next_record
from pigtickler.app.league.results import reopened
from pigtickler.app.reading import checked_document
from pigtickler.app.yaml_files.settings import Setting
from pigtickler.app.yaml_files.team_names import rename_in_league
from pigtickler.core.codes import Code
from pigtickler.core.file_kinds import record_path
from pigtickler.core.matching import nearest, team_key
from pigtickler.core.problems import Place, ProblemError, refusal
from pigtickler.core.words import listed, shortened
from pigtickler.formats.league.lancer_columns import name_in_a_cell, with_new_name
from pigtickler.formats.league.record_writing import record_text
from pigtickler.formats.match.roster import Roster
from pigtickler.formats.scalars import NAME
from pigtickler.formats.sheets.lancer_rows import renamed_cells
from pigtickler.game.teams import Lancer, Team
from pigtickler.league.entrants.as_written import TeamName
from pigtickler.league.entrants.identity import name_in_use
from pigtickler.league.record.contents import Record
from pigtickler.storage.journal import save_with_journal
from pigtickler.storage.loader import FileReference, Loader
from pigtickler.storage.nodes import Scalar
from pigtickler.storage.safe_saving import is_open_elsewhere, locked
from pigtickler.storage.spreadsheets.csv_text import as_cell
from pigtickler.storage.spreadsheets.edits import Edits, Values, edited
from pigtickler.storage.spreadsheets.rows import Spreadsheet
from pigtickler.storage.staging import OutputError
from pigtickler.storage.text import tidy
from pigtickler.storage.yaml_edits import UneditableError

_NAME_COLUMNS = ("home", "away", "lancer")
_Files = dict[Path, bytes]


def rename(path: Path, old: str, new: str, within: str | None, loader: Loader) -> list[str]:
    """A team; or, `within` one, a lancer. Gives what there is to say about it."""
    with locked(league_of(checked_document(path, loader), path).results_path):
        loader.start_again()
        league = league_of(checked_document(path, loader), path)
        new = NAME.read(Scalar(tidy(new), Place.option("new")), loader)
        if within and league.file.is_of_heats:
            raise refusal(Code.BAD_VALUE, Place.option("in"), "A league of heats has no teams.", "leave out --in.")
        team = league.entrants.named(TeamName(tidy(within or old), Place.option("in" if within else "old")))
        renaming = _Renaming(league, team, new)
        try:
            was, files = renaming.of_lancer(tidy(old)) if within else renaming.of_team()
        except UneditableError:
            message = "This name cannot be changed for you, since another part of its file refers to it."
            raise refusal(Code.SYNTAX, Place(str(path)), message, "change it in a text editor.") from None
        if busy := [each for each in files if is_open_elsewhere(each)]:
            raise OutputError(f"{busy[0]} is open in a spreadsheet program. Close it, and try again.")
        if loader.is_outdated():
            raise OutputError("One of the league's files was saved just now, so nothing was renamed. Try again.")
        reopened(league, loader, files)
        loader.require_no_errors()
        moved = league.stored.path if league.stored.path != record_path(path) else None
        save_with_journal({**files, **({moved: None} if moved else {})}, path)
    notes = [f"{was} is now {new}, in {listed(each.name for each in files)}. Build again, and print its cards afresh."]
    if others := listed(each.name for each in files_naming(files.keys() - {path}, path, loader)):
        notes.append(f"Those files also serve {others}. A league there will ask you to state the renaming too.")
    return notes


class _Renaming:
    def __init__(self, league: OpenLeague, team: Team, new: str) -> None:
        shapes = [shape for shape in league.file.teams or () if shape]
        self._index = next((index for index, shape in enumerate(shapes) if shape.name == team.name), -1)
        if self._index < 0:
            raise refusal(Code.UNKNOWN_TEAM, Place.option("old"), f"{team.name} is not in teams.", "put it back first.")
        if not new or league.stored.is_damaged:
            message = "The record cannot be used." if new else "The new name is empty."
            raise refusal(Code.BAD_VALUE, Place.option("new"), message, "build first." if new else "give one.")
        self._league, self._team, self._new, self._shape = league, team, new, shapes[self._index]
        self._top = Setting.of_file(league.path)
        self._record = next_record(league, printed=())

    def of_team(self) -> tuple[str, _Files]:
        league, team, new = self._league, self._team, self._new
        other = league.entrants.find(new)
        if other and other is not team and team_key(other.name) == team_key(new):
            raise refusal(Code.DUPLICATE_TEAM, Place.option("new"), f"{new} is taken.", "choose another name.")
        cells = (row.text(end) for row in (league.sheet.rows if league.sheet else ()) for end in _NAME_COLUMNS)
        if other and other is not team and team_key(new) in map(team_key, cells):
            raise ProblemError(name_in_use(TeamName(new, Place.option("new")), other.name))

        def rows(spreadsheet: Spreadsheet, *columns: str) -> Iterator[tuple[Place, Values]]:
            for row in spreadsheet.rows:
                for column in columns:
                    if isinstance(cell := row.get(column), Scalar) and league.entrants.find(cell.text) is team:
                        yield row.place, {column: as_cell(new)}

        def in_roster(roster: Roster | None) -> _Files:
            if roster and any(sheet.implied for sheet in roster.spreadsheet.sheets):
                message = f"{team.name} is the name of a sheet of {roster.file.path}."
                raise refusal(Code.BAD_VALUE, roster.file.place, message, "rename the sheet, and use the key renamed.")
            return _edited(roster.file, roster.spreadsheet, dict(rows(roster.spreadsheet, "team"))) if roster else {}

        signed_up = self._shape.sign_up
        files = (
            self._in_his_row(signed_up, team.lancers[0]) if signed_up and team.is_one_lancer else in_roster(signed_up)
        )
        if not files:
            self._top[league.file.entrants_key][self._index]["name"].set(new)
            with suppress(ProblemError):  # a roster that cannot be changed is still found under the former name
                files = in_roster(self._shape.roster)
        rename_in_league(self._top.again(), team.name, new, is_stated=not league.results)
        teams = {
            each: known.without_names([team_key(new)])._replace(
                replaces=new if known.replaces == team.name else known.replaces
            )
            for each, known in self._record.teams.items()
        }
        former = tuple(name for name in teams[team].names if team_key(name) != team_key(new))
        teams[team] = teams[team]._replace(name=new, former_names=former)
        edits = dict(rows(league.sheet, *_NAME_COLUMNS)) if league.sheet else {}
        return team.name, self._top.drafts.changed() | files | self._stored(replace(self._record, teams=teams), edits)

    def of_lancer(self, old: str) -> tuple[str, _Files]:
        league, team, new = self._league, self._team, self._new
        lancer = self._lancer(old)
        renamed = lancer._replace(name=new, former_names=(*lancer.former_names, *filter(None, [lancer.name])))
        files: _Files = {}
        if roster := self._shape.roster or self._shape.sign_up:
            files = self._in_his_row(roster, lancer)
        else:
            own, index = self._top["teams"][self._index], team.lancers.index(lancer)
            (own["starters"].items + own["substitutes"].items)[index]["name"].set(new)
        known = self._record.teams[team]
        lancers = (*(each for each in known.lancers if each.number != lancer.number), renamed)
        record = replace(self._record, teams={**self._record.teams, team: known._replace(lancers=lancers)})
        typed = name_in_a_cell(renamed, team.with_each(lambda each: renamed if each is lancer else each))
        edits: dict[Place, Values] = {}
        for cell in tally_cells(league, {row.place for row in league.sheet.rows} if league.sheet else ()):
            if cell.team is team and (text := with_new_name(cell.text, team, lancer, typed)) != cell.text:
                edits[cell.row] = {**edits.get(cell.row, {}), cell.column: as_cell(text)}
        return lancer.label, self._top.drafts.changed() | files | self._stored(record, edits)

    def _in_his_row(self, roster: Roster, lancer: Lancer) -> _Files:
        place = lancer.source.at("name")
        cells = renamed_cells(roster.spreadsheet, place, lancer.name, self._new) if lancer.name else {}
        if not cells:
            raise refusal(Code.BAD_VALUE, place, f"{lancer.label} has no name to change.", "type one in this row.")
        return _edited(roster.file, roster.spreadsheet, {place.row: cells})

    def _lancer(self, name: str) -> Lancer:
        team, place = self._team, Place.option("old")
        found = [each for each in team.lancers if team_key(name) in (team_key(each.label), str(each.number))]
        if len(found) != 1:
            close = nearest(shortened(name), [each.label for each in team.lancers])
            fix = f"did you mean {close}?" if close and not found else "give his number."
            raise refusal(Code.UNKNOWN_LANCER, place, f"{team.name} has no one lancer called {shortened(name)}.", fix)
        others = (each for each in team.lancers + team.former_lancers if each is not found[0])
        if team_key(self._new) in {team_key(name) for each in others for name in (each.name, *each.former_names)}:
            message = f"{team.name} has had another lancer called {self._new}."
            raise refusal(Code.DUPLICATE_NAME, Place.option("new"), message, "choose another name.")
        return found[0]

    def _stored(self, record: Record, rows: Mapping[Place, Values]) -> _Files:
        league, files = self._league, {}
        if league.results:
            with suppress(ProblemError):  # as with an ODS file: the record has the former name, so its rows still count
                files = _edited(league.results, league.sheet, rows) if league.sheet else {}
            files[record_path(league.path)] = record_text(record)
        return files


def _edited(file: FileReference, spreadsheet: Spreadsheet, rows: Mapping[Place, Values]) -> _Files:
    return {file.path: edited(spreadsheet, Edits(dict(rows)), file)} if rows else {}
