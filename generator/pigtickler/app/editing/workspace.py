"""One folder, open for editing. Every change comes through here, one at a time."""

import os
import threading
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from pigtickler.app.editing.actions import ACTIONS
from pigtickler.app.editing.drafts import Drafts
from pigtickler.app.editing.file_list import FileList
from pigtickler.app.editing.folder import Folder
from pigtickler.app.editing.history import History
from pigtickler.app.editing.previews import Previews
from pigtickler.app.editing.print_jobs import PrintJobs
from pigtickler.app.editing.result_form import save_result
from pigtickler.app.editing.settings import Setting
from pigtickler.app.editing.starting import copy_file, start_file
from pigtickler.app.editing.uploads import Upload, take_in
from pigtickler.app.league.changing import fix_what_is_shown, league_despite_row_errors
from pigtickler.app.league.opening import OpenLeague
from pigtickler.app.league.record_keeping import moves_in_words
from pigtickler.app.league.redrawing import redraw
from pigtickler.app.league.results import Approval, update_rows
from pigtickler.app.reading import load
from pigtickler.core.file_kinds import record_path
from pigtickler.core.problems import ProblemError
from pigtickler.storage.safe_saving import contents, save_all
from pigtickler.storage.yaml_edits import Route, UneditableError
from pigtickler.wording import season_news

Versions = Mapping[str, str]  # of the files that a screen shows, by their names in the folder


class Edit(NamedTuple):
    action: str
    address: Route = ()
    value: Any = ""
    what: str = ""  # as the screen names it, for saying what an Undo takes back
    agreed: bool = False  # the user has been shown the fixtures that it moves


class Applied(NamedTuple):
    versions: dict[str, str]
    news: str | None


class ChangedElsewhereError(Exception):
    """A file is no longer as the screen has it."""


class WouldMoveError(Exception):
    """The change would move fixtures that have been printed."""

    def __init__(self, moves: Sequence[str]) -> None:
        self.moves = moves


class Workspace:
    def __init__(self, root: Path) -> None:
        self.folder = Folder(root)
        self.file_list, self.history = FileList(self.folder), History()
        self.previews, self.jobs = Previews(self.folder), PrintJobs(self.folder)
        self._lock = threading.RLock()

    def start(self, what: str, form: Mapping[str, str]) -> str:
        """This, `copy` and `take_in` give the new file's name."""
        with self._lock:
            return self.folder.name_of(start_file(self.folder, self.file_list, what, form))

    def copy(self, path: Path) -> str:
        with self._lock:
            return self.folder.name_of(copy_file(self.folder, path))

    def take_in(self, kind: Upload, name: str, data: bytes) -> tuple[str, str]:
        with self._lock:
            path, advice = take_in(self.folder, kind, name, data)
        return self.folder.name_of(path), advice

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
        with self._lock:
            if self.have_changed(seen):
                raise ChangedElsewhereError
            if edit.action in ("undo", "redo"):
                what = (self.history.undo if edit.action == "undo" else self.history.redo)(path)
                news = what and f"{'Undone' if edit.action == 'undo' else 'Redone'}: {what}"
            elif edit.action in ("result", "redraw", "update"):
                news = self._change_results(path, edit)
            else:
                news = self._change_keys(path, edit)
            return Applied(self.versions(map(Path, seen)), news)

    def _change_keys(self, path: Path, edit: Edit) -> str | None:
        drafts = Drafts(self.folder)
        top = Setting.top(drafts, path)
        try:
            setting = top.at(edit.address)
        except LookupError:
            top.refuse("That is no longer there.", "look again.")
        try:
            news = ACTIONS[edit.action](setting, edit.value)
        except UneditableError:
            top.refuse(
                "This cannot be changed here, since another part of its file refers to it.",
                "change it in a text editor.",
            )
        if edit.action != "rename-team" and os.path.lexists(record_path(path)):
            self._try_on_the_season(path, setting, edit)
        before = contents(files := drafts.changed())
        if any(before[each] != drafts.as_read.get(each) for each in files):
            raise ChangedElsewhereError
        save_all(files)
        self.history.note(path, before, edit.what, edit.address if edit.action == "set" else None)
        return news

    def _change_results(self, path: Path, edit: Edit) -> str | None:
        loader, approve, news = self.folder.loader(), self._approval(path, edit), None
        results = league_despite_row_errors(path, self.folder.loader()).results
        before = contents(map(self.folder.path, [record_path(path), *([results.path] if results else [])]))
        if edit.action == "result":
            save_result(path, edit.value, loader, approve)
        elif edit.action == "update":
            update_rows(path, loader)
        else:
            news = redraw(path, loader, approve).notes[0].rstrip(":")
        self.history.note(path, before, edit.what)
        return news

    def _try_on_the_season(self, path: Path, setting: Setting, edit: Edit) -> None:
        """The user is asked before fixtures are moved. A name typed over a lancer's is his new one."""
        trial, before = self.folder.loader(setting.drafts.changed()), self._league_on_screen(path)
        document = load(path, trial, {})
        former = [each.facts["formerly"] for each in trial.report.errors if "formerly" in each.facts]
        if former and setting.key == "name" and setting.parent and "formerly" in setting.parent.known_keys:
            setting.parent.again()["formerly"].set(former[0])
        elif document and document.league and not trial.report.failed:
            stages = season_news.stages_moved(before.season, document.league.season) if before else ()
            self._approval(path, edit)([*moves_in_words(document.league), *stages])

    def _approval(self, path: Path, edit: Edit) -> Approval:
        """Moves that the user has already been shown are not asked about again."""
        league = self._league_on_screen(path)
        known = set(moves_in_words(league)) if league else set()

        def approve(moves: Sequence[str]) -> None:
            if (new := [move.strip() for move in moves if move not in known]) and not edit.agreed:
                raise WouldMoveError(new)

        return approve

    def _league_on_screen(self, path: Path) -> OpenLeague | None:
        reading = self.previews.last_good(path)
        return reading.league if reading else None
