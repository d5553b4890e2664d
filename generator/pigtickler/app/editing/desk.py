"""One folder, open for editing. Every change comes through here, one at a time."""

import os
import threading
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pigtickler.app.editing.actions import ACTIONS
from pigtickler.app.editing.drafts import Drafts
from pigtickler.app.editing.folder import Folder
from pigtickler.app.editing.history import History, contents, write
from pigtickler.app.editing.matches import save_match
from pigtickler.app.editing.previews import Previews
from pigtickler.app.editing.print_jobs import PrintJobs
from pigtickler.app.editing.spots import Spot
from pigtickler.app.leagues import opened_league
from pigtickler.app.record_keeping import moved_since_printed
from pigtickler.app.redrawing import redraw
from pigtickler.app.results import Approval, update_rows
from pigtickler.core.codes import Code
from pigtickler.core.file_kinds import record_path
from pigtickler.core.problems import Place, refusal
from pigtickler.file_io.yaml_edits import Route, UneditableError
from pigtickler.file_keys.document import load
from pigtickler.wording import season_news

Versions = Mapping[str, str]  # of the files that a screen shows, by their names in the folder


class Edit(NamedTuple):
    action: str
    address: Route = ()
    value: Any = ""


class ChangedElsewhereError(Exception):
    """A file is no longer as the screen has it."""


class WouldMoveError(Exception):
    """The change would move fixtures that have been printed."""

    def __init__(self, moves: Sequence[str]) -> None:
        self.moves = moves


class Desk:
    def __init__(self, root: Path) -> None:
        self.folder = Folder(root)
        self.history, self.previews, self.jobs = History(), Previews(self.folder), PrintJobs(self.folder)
        self.lock = threading.RLock()

    def versions(self, paths: Iterable[Path]) -> dict[str, str]:
        return self.versions_of(contents(map(self.folder.path, paths)))

    def versions_of(self, files: Mapping[Path, bytes | None]) -> dict[str, str]:
        with self.lock:
            return {self.folder.name_of(path): self.history.remember(data) for path, data in files.items()}

    def have_changed(self, seen: Versions) -> bool:
        return self.versions(map(Path, seen)) != seen

    def restore(self, path: Path, seen: Versions) -> None:
        """Back to what the screen has. What was there instead is one step of undo away."""
        with self.lock:
            known = {self.folder.path(name): self.history.version(version) for name, version in seen.items()}
            files = {each: data for each, data in known.items() if data is not None}
            before = contents(files)
            write(files)
            self.history.note(path, before)

    def apply(self, path: Path, edit: Edit, seen: Versions, agreed: bool = False) -> dict[str, str]:
        """Gives the versions that the files then have. `agreed` lets it move printed fixtures."""
        with self.lock:
            if self.have_changed(seen):
                raise ChangedElsewhereError
            if edit.action in ("undo", "redo"):
                (self.history.undo if edit.action == "undo" else self.history.redo)(path)
            elif edit.action in ("match", "redraw", "update"):
                self._change_results(path, edit, agreed)
            else:
                self._change_keys(path, edit, agreed)
            return self.versions(map(Path, seen))

    def _change_keys(self, path: Path, edit: Edit, agreed: bool) -> None:
        drafts = Drafts(self.folder.root)
        top = Spot.top(drafts, path)
        try:
            ACTIONS[edit.action](top.at(edit.address), edit.value, self.folder)
        except UneditableError:
            message = "This cannot be changed here, since another part of its file refers to it."
            raise refusal(Code.SYNTAX, Place(str(path)), message, "change it in a text editor.") from None
        files = drafts.changed()
        if not agreed and edit.action != "rename-team" and os.path.lexists(record_path(path)):
            trial = self.folder.loader(files)
            document = load(path, trial, {})
            if document and document.league and not trial.report.failed:
                self._approval(path, agreed)(list(season_news.changed(moved_since_printed(document.league))))
        before = contents(files)
        if any(before[each] != drafts.as_read.get(each) for each in files):
            raise ChangedElsewhereError
        write(files)
        self.history.note(path, before, edit.address if edit.action == "set" else None)

    def _change_results(self, path: Path, edit: Edit, agreed: bool) -> None:
        loader, approve = self.folder.loader(), self._approval(path, agreed)
        results = opened_league(path, self.folder.loader()).results
        before = contents(map(self.folder.path, [record_path(path), *([results.path] if results else [])]))
        if edit.action == "match":
            save_match(path, edit.value, loader, approve)
        elif edit.action == "update":
            update_rows(path, loader)
        else:
            redraw(path, loader, approve)
        self.history.note(path, before)

    def _approval(self, path: Path, agreed: bool) -> Approval:
        """Moves that he has already been shown are not asked about again."""
        reading = self.previews.last_good(path)
        league = reading and reading.document and reading.document.league
        known = set(season_news.changed(moved_since_printed(league))) if league else set()

        def approve(moves: Sequence[str]) -> None:
            if (new := [move.strip() for move in moves if move not in known]) and not agreed:
                raise WouldMoveError(new)

        return approve
