"""One folder, open for editing. Every change comes through here, one at a time."""

import os
import threading
from collections import deque
from collections.abc import Collection, Iterable, Mapping, Set
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from pigtickler.app.league.changing import fix_what_is_shown, forget_results_taken_back, league_despite_row_errors
from pigtickler.app.league.opening import OpenLeague
from pigtickler.app.league.redrawing import redraw
from pigtickler.app.league.results import update_rows
from pigtickler.app.studio.actions import ACTIONS, BRING_OUR_WORDS, REPLACE_ONE_VALUE, WITHIN
from pigtickler.app.studio.consequences import approval, kept_for_this_file, try_on_the_season
from pigtickler.app.studio.file_list import FileList
from pigtickler.app.studio.history import History
from pigtickler.app.studio.imports import settle_columns
from pigtickler.app.studio.lancers import hold_lancers
from pigtickler.app.studio.playtests import Playtests
from pigtickler.app.studio.previews import Previews
from pigtickler.app.studio.print_jobs import PrintJobs
from pigtickler.app.studio.result_form import save_heat, save_result
from pigtickler.app.studio.starting import copy_file, start_file
from pigtickler.app.studio.typed_work import TypedWork, differences
from pigtickler.app.studio.uploads import Upload, take_in
from pigtickler.app.yaml_files.drafts import Drafts
from pigtickler.app.yaml_files.folder import Folder
from pigtickler.app.yaml_files.settings import Setting
from pigtickler.core.file_kinds import FileKind, record_path
from pigtickler.core.problems import ProblemError
from pigtickler.storage.ownership import file_version
from pigtickler.storage.safe_saving import Contents, contents, locked, save_all
from pigtickler.storage.yaml_edits import Route, UneditableError

_EDITS_REMEMBERED = 200
Versions = Mapping[str, str]  # of the files that a screen shows, by their names in the folder


class Edit(NamedTuple):
    action: str
    address: Route = ()
    value: Any = ""
    what: str = ""  # as the screen names it, for saying what an Undo takes back
    agreed: bool = False  # the user has been shown the fixtures that it moves
    scope: str = ""  # of a change to a kept file that others use: "here" or "all"
    answers: Collection[str] = ()  # to the questions that it has raised
    is_typed: bool = False  # into the very box whose value it replaces
    is_pressed: bool = False  # sent by a button, so its value is not typed work
    columns: Mapping[str, str] | None = None  # what he has said of a spreadsheet that it brings in
    mark: str = ""  # an id, so that an edit that is sent again is applied once


class Applied(NamedTuple):
    files: Contents  # those that it has changed
    news: str | None


class ChangedElsewhereError(Exception):
    """Files that the screen has edited, or is about to, are no longer as it has them."""

    def __init__(self, names: Iterable[str]) -> None:
        self.names = sorted(names)


class Workspace:
    def __init__(self, root: Path) -> None:
        self.folder = Folder(root)
        self.file_list, self.history = FileList(self.folder), History()
        self.previews, self.jobs = Previews(self.folder), PrintJobs(self.folder)
        self.playtests, self._typed_work = Playtests(), TypedWork()
        self._lock, self._applied = threading.RLock(), deque[str](maxlen=_EDITS_REMEMBERED)

    def start(self, what: str, form: Mapping[str, str]) -> str:
        """Gives the new file's name, as `copy` and `take_in` do."""
        with self._lock:
            return self.folder.name_of(start_file(self.folder, self.file_list, what, form))

    def copy(self, path: Path) -> str:
        with self._lock:
            return self.folder.name_of(copy_file(self.folder, path))

    def take_in(self, kind: Upload, name: str, data: bytes) -> str:
        with self._lock:
            path = take_in(self.folder, kind, name, data)
        return self.folder.name_of(path)

    def delete(self, path: Path) -> None:
        with self._lock:
            self.file_list.delete(path)

    def put_back(self, name: str) -> None:
        with self._lock:
            self.file_list.put_back(name)

    def show_to_players(self, path: Path, league: OpenLeague) -> None:
        season, record = league.season, league.record
        is_new = (each.fixtures and each.number not in record.rounds for each in season.league_rounds)
        if league.results and season.league.swiss and any(is_new):
            with self._lock, suppress(ProblemError):
                fix_what_is_shown(path, self.folder.loader())

    def versions_of(self, files: Contents) -> dict[str, str]:
        return {self.folder.name_of(path): file_version(data) for path, data in files.items()}

    def changed_since(self, seen: Versions) -> set[str]:
        with self._lock:
            now = self.versions_of(contents(map(self.folder.path, seen)))
        return {name for name, version in seen.items() if now.get(name) != version}

    def differences(self, path: Path, mine: bytes) -> list[str]:
        """Between a file as a screen has it and as it now is."""
        try:
            versions = (Drafts(self.folder, unsaved=each).text_of(path) for each in ({path: mine}, None))
            return differences(*versions)
        except ProblemError:
            return ["It cannot be read now." if os.path.lexists(path) else "It has been deleted."]

    def restore(self, screen: Path, path: Path, mine: bytes) -> None:
        """Puts one file back as the screen has it. What was there instead is one step of undo away."""
        with self._lock:
            before = contents([path])
            save_all({path: mine})
            self.history.note(screen, before, "keeping what was on this screen")

    def apply(self, path: Path, edit: Edit, seen: Versions, edited: Collection[str] = ()) -> Applied:
        """`edited` are the files that this screen has changed before. A change to any other is no conflict."""
        self.playtests.interrupt()
        with self._lock:
            stale = self.changed_since(seen)
            if edit.mark and edit.mark in self._applied:
                return Applied(contents(map(self.folder.path, stale)), None)
            if conflicts := stale.intersection([*edited, self.folder.name_of(path)]):
                raise ChangedElsewhereError(conflicts)
            before = contents(map(self.folder.path, seen))
            if edit.action in ("undo", "redo"):
                news = self._retrace(path, edit.action)
            elif edit.action in ("result", "redraw", "update"):
                news = self._change_results(path, edit)
            else:
                news = self._change_keys(path, edit, stale)
            self._applied.append(edit.mark)
            return Applied({each: data for each, data in contents(before).items() if data != before[each]}, news)

    def _change_keys(self, path: Path, edit: Edit, stale: Set[str]) -> str | None:
        # Each keystroke starts from before the first, so that a box that is emptied and filled again leaves no trace.
        run = edit.address if edit.action == "set" else None
        drafts = Drafts(self.folder, self.history.start_of(path, run), edit.answers)
        top = Setting.top(drafts, path)
        try:
            on_the_way = [top.at(edit.address[:depth]) for depth in range(len(edit.address))]
            if conflicts := stale & {self.folder.name_of(each.opened.file) for each in on_the_way}:
                raise ChangedElsewhereError(conflicts)
            action, setting = ACTIONS[edit.action], top.at(edit.address)
        except LookupError:
            top.refuse("That is no longer there.", "look again.")
        try:
            changed = setting if edit.action in WITHIN else top.at(edit.address[:-1])
            kept_for_this_file(top, changed, edit.scope, self.file_list)
            if drafts.kind_of(path) is FileKind.LEAGUE:
                hold_lancers(top.again(), edit.action, edit.address, edit.value, self.previews.current(path))
            settle_columns(top.again().at(edit.address), edit.action, edit.value, edit.columns)
            news = action(setting := top.again().at(edit.address), edit.value)
        except UneditableError:
            message = "This cannot be changed here, since another part of its file refers to it."
            top.refuse(message, "change it in a text editor.")
        before = contents(files := drafts.changed())
        names = {self.folder.name_of(each): before[each] != drafts.as_read.get(each) for each in files}
        if conflicts := {name for name, has_changed in names.items() if has_changed or name in stale}:
            raise ChangedElsewhereError(conflicts)
        if not (edit.is_typed or edit.action in REPLACE_ONE_VALUE):
            self._typed_work.ask_before_dropping(path, drafts, edit.action in BRING_OUR_WORDS and edit.is_pressed)
        if edit.action != "rename-team" and drafts.kind_of(path) is FileKind.LEAGUE:
            try_on_the_season(path, setting, self.previews.last_good(path), edit.agreed)
        save_all(files)
        self.history.note(path, before, edit.what, run)
        return news

    def _retrace(self, path: Path, action: str) -> str | None:
        league = self.previews.current(path).league
        with locked(league and league.results_path):
            step = (self.history.undo if action == "undo" else self.history.redo)(path)
            if step and step.is_in_part:
                forget_results_taken_back(path, self.folder.loader())
        return step and f"{'Undone' if action == 'undo' else 'Redone'}: {step.what}"

    def _change_results(self, path: Path, edit: Edit) -> str | None:
        loader, approve, news = self.folder.loader(), approval(self.previews.last_good(path), edit.agreed), None
        results = league_despite_row_errors(path, self.folder.loader()).results_path
        with locked(results):  # throughout, so that a step to undo holds nobody else's result
            before = contents(map(self.folder.path, filter(None, [record_path(path), results])))
            if edit.action == "result":
                (save_heat if "heat" in edit.value else save_result)(path, edit.value, loader, approve)
            elif edit.action == "update":
                update_rows(path, loader)
            else:
                news = redraw(path, loader, approve).notes[0]
            # Printing, or the hall's screen, may add to the record before a score is taken back.
            self.history.note(
                path, before, edit.what, may_move_on=record_path(path) if edit.action == "result" else None
            )
        return news
