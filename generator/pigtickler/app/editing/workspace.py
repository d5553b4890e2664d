"""One folder, open for editing. Every change comes through here, one at a time."""

import os
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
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
from pigtickler.app.league.changing import league_despite_row_errors
from pigtickler.app.league.lancer_cells import results_following_a_new_name
from pigtickler.app.league.opening import OpenLeague
from pigtickler.app.league.record_keeping import moves_in_words
from pigtickler.app.league.redrawing import redraw
from pigtickler.app.league.results import Approval, update_rows
from pigtickler.app.reading import load
from pigtickler.core.file_kinds import record_path
from pigtickler.storage.safe_saving import contents, save_all, taking_turns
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
        files = drafts.changed()
        may_reach_the_season = edit.action != "rename-team" and os.path.lexists(record_path(path))
        league = self._approved_league(path, files, edit) if may_reach_the_season else None
        with self._results_to_follow(path, league) as results:
            before = contents(files | results)
            if any(before[each] != drafts.as_read.get(each) for each in files):
                raise ChangedElsewhereError
            save_all(files | results)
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

    def _approved_league(self, path: Path, files: Mapping[Path, bytes], edit: Edit) -> OpenLeague | None:
        """A league under way, as these files would leave it. The user is asked before fixtures are moved."""
        trial, before = self.folder.loader(files), self._league_on_screen(path)
        document = load(path, trial, {})
        if not (document and document.league) or trial.report.failed:
            return None
        stages = season_news.stages_moved(before.season, document.league.season) if before else ()
        self._approval(path, edit)([*moves_in_words(document.league), *stages])
        return document.league

    @contextmanager
    def _results_to_follow(self, path: Path, league: OpenLeague | None) -> Iterator[dict[Path, bytes]]:
        """The results, if they have to change. Only then does an edit wait for a command, or keep one waiting."""

        def rewritten() -> dict[Path, bytes]:
            on_disk = self.previews.current(path).league
            return results_following_a_new_name(on_disk, league) if on_disk and league else {}

        if league and league.results and rewritten():
            with taking_turns(league.results.path):
                yield rewritten()  # again, since a score may have come in meanwhile
        else:
            yield {}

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
