"""One folder, open for editing. Every change comes through here, one at a time."""

import threading
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from pigtickler.app.league.changing import fix_what_is_shown, league_despite_row_errors
from pigtickler.app.league.opening import OpenLeague
from pigtickler.app.league.redrawing import redraw
from pigtickler.app.league.results import update_rows
from pigtickler.app.studio.actions import ACTIONS, WITHIN
from pigtickler.app.studio.consequences import approval, kept_for_this_file, try_on_the_season
from pigtickler.app.studio.file_list import FileList
from pigtickler.app.studio.history import History
from pigtickler.app.studio.lancers import hold_lancers
from pigtickler.app.studio.playtests import Playtests
from pigtickler.app.studio.previews import Previews
from pigtickler.app.studio.print_jobs import PrintJobs
from pigtickler.app.studio.result_form import save_result
from pigtickler.app.studio.starting import copy_file, start_file
from pigtickler.app.studio.uploads import Upload, take_in
from pigtickler.app.yaml_files.drafts import Drafts
from pigtickler.app.yaml_files.folder import Folder
from pigtickler.app.yaml_files.settings import Setting
from pigtickler.core.file_kinds import FileKind, record_path
from pigtickler.core.problems import ProblemError
from pigtickler.storage.safe_saving import contents, locked, save_all
from pigtickler.storage.yaml_edits import Route, UneditableError

Versions = Mapping[str, str]  # of the files that a screen shows, by their names in the folder


class Edit(NamedTuple):
    action: str
    address: Route = ()
    value: Any = ""
    what: str = ""  # as the screen names it, for saying what an Undo takes back
    agreed: bool = False  # the user has been shown the fixtures that it moves
    scope: str = ""  # of a change to a kept file that others use: "here" or "all"
    answers: Collection[str] = ()  # to the questions that it has raised


class Applied(NamedTuple):
    versions: dict[str, str]
    news: str | None


class ChangedElsewhereError(Exception):
    """A file is no longer as the screen has it."""


class Workspace:
    def __init__(self, root: Path) -> None:
        self.folder = Folder(root)
        self.file_list, self.history = FileList(self.folder), History()
        self.previews, self.jobs = Previews(self.folder), PrintJobs(self.folder)
        self.playtests = Playtests()
        self._lock = threading.RLock()

    def start(self, what: str, form: Mapping[str, str]) -> str:
        """This, `copy` and `take_in` give the new file's name."""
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

    def versions(self, paths: Iterable[Path]) -> dict[str, str]:
        return self.versions_of(contents(map(self.folder.path, paths)))

    def versions_of(self, files: Mapping[Path, bytes | None]) -> dict[str, str]:
        with self._lock:
            return {self.folder.name_of(path): self.history.remember(data) for path, data in files.items()}

    def have_changed(self, seen: Versions) -> bool:
        return self.versions(map(Path, seen)) != seen

    def restore(self, path: Path, seen: Versions) -> None:
        """Back to what the screen has. What was there instead is one step of undo away."""
        with self._lock:
            known = {self.folder.path(name): self.history.version(version) for name, version in seen.items()}
            files = {each: data for each, data in known.items() if data is not None}
            before = contents(files)
            save_all(files)
            self.history.note(path, before, "keeping what was on this screen")

    def apply(self, path: Path, edit: Edit, seen: Versions) -> Applied:
        self.playtests.interrupt()
        with self._lock:
            if self.have_changed(seen):
                raise ChangedElsewhereError
            if edit.action in ("undo", "redo"):
                news = self._retrace(path, edit.action)
            elif edit.action in ("result", "redraw", "update"):
                news = self._change_results(path, edit)
            else:
                news = self._change_keys(path, edit)
            return Applied(self.versions(map(Path, seen)), news)

    def _change_keys(self, path: Path, edit: Edit) -> str | None:
        # Each keystroke starts from before the first, so that a box that is emptied and filled again leaves no trace.
        run = edit.address if edit.action == "set" else None
        drafts = Drafts(self.folder, self.history.start_of(path, run), edit.answers)
        top = Setting.top(drafts, path)
        try:
            action, setting = ACTIONS[edit.action], top.at(edit.address)
        except LookupError:
            top.refuse("That is no longer there.", "look again.")
        try:
            changed = setting if edit.action in WITHIN else top.at(edit.address[:-1])
            kept_for_this_file(top, changed, edit.scope, self.file_list)
            if drafts.kind_of(path) is FileKind.LEAGUE:
                hold_lancers(top.again(), edit.action, edit.address, edit.value, self.previews.current(path))
            news = action(setting := top.again().at(edit.address), edit.value)
        except UneditableError:
            message = "This cannot be changed here, since another part of its file refers to it."
            top.refuse(message, "change it in a text editor.")
        if edit.action != "rename-team" and drafts.kind_of(path) is FileKind.LEAGUE:
            on_screen = self.previews.last_good(path)
            try_on_the_season(path, setting, on_screen, approval(on_screen, edit.agreed))
        before = contents(files := drafts.changed())
        if any(before[each] != drafts.as_read.get(each) for each in files):
            raise ChangedElsewhereError
        save_all(files)
        self.history.note(path, before, edit.what, run)
        return news

    def _retrace(self, path: Path, action: str) -> str | None:
        league = self.previews.current(path).league
        with locked(league and league.results_path):
            what = (self.history.undo if action == "undo" else self.history.redo)(path)
        return what and f"{'Undone' if action == 'undo' else 'Redone'}: {what}"

    def _change_results(self, path: Path, edit: Edit) -> str | None:
        loader, approve, news = self.folder.loader(), approval(self.previews.last_good(path), edit.agreed), None
        results = league_despite_row_errors(path, self.folder.loader()).results_path
        with locked(results):  # throughout, so that a step to undo holds nobody else's result
            before = contents(map(self.folder.path, filter(None, [record_path(path), results])))
            if edit.action == "result":
                save_result(path, edit.value, loader, approve)
            elif edit.action == "update":
                update_rows(path, loader)
            else:
                news = redraw(path, loader, approve).notes[0].removesuffix(":")
            self.history.note(path, before, edit.what)
        return news
