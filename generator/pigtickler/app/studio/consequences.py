"""What the user is asked about before a change is saved, since it reaches further than it looks."""

import os
from collections.abc import Sequence
from pathlib import Path

from pigtickler.app.answers import season_news
from pigtickler.app.league.record_keeping import moves_in_words
from pigtickler.app.league.results import Approval
from pigtickler.app.reading import load
from pigtickler.app.studio.actions.values import take_own_copy
from pigtickler.app.studio.file_list import FileList
from pigtickler.app.studio.previews import OpenFile
from pigtickler.app.yaml_files.settings import Setting
from pigtickler.core.codes import Code
from pigtickler.core.file_kinds import record_path
from pigtickler.core.problems import ProblemError, Severity
from pigtickler.core.words import listed
from pigtickler.league.record.changes import changes

_ABOUT_THE_SEASON = (
    Code.STAGE_PLAYED, Code.UNSCHEDULED_RESULT, Code.DRAWN_RESULT, Code.DOUBLE_BOOKING,
    Code.RESULTS_VANISHED, Code.SHARED_RESULTS,
)  # fmt: skip
_COMINGS_AND_GOINGS = {"withdrawn", "joined", "replaces"}


class WouldMoveError(Exception):
    """The change would move fixtures, or undo what has been played."""

    def __init__(self, moves: Sequence[str]) -> None:
        self.moves = moves


class SharedError(Exception):
    """The change is to a kept file, which others use too."""

    def __init__(self, what: str, others: Sequence[str]) -> None:
        self.what, self.others = what, others


def kept_for_this_file(top: Setting, setting: Setting, scope: str, file_list: FileList) -> None:
    """Asks before a change to a kept file that others use.

    With the `scope` "here", the kept file that it is in is copied into this one.
    """
    name_of = top.drafts.folder.name_of
    steps = (top.at(setting.address[:depth]) for depth in range(1, len(setting.address) + 1))
    link = next((each for each in steps if each.opened is not each), None)
    if link is None or scope == "all":
        return
    others = [each.title for each in file_list.users()[name_of(link.named_file)] if each.name != name_of(top.file)]
    if others and scope == "here":
        take_own_copy(link)
    elif others:
        raise SharedError(link.as_mapping().get("name") or link.named_file.name, others)


def approval(on_screen: OpenFile | None, is_agreed: bool) -> Approval:
    """What the user has already been shown is not asked about again."""
    league = on_screen and on_screen.league
    known = {*moves_in_words(league), *(each.message for each in on_screen.problems)} if on_screen and league else set()

    def approve(moves: Sequence[str]) -> None:
        if (new := [move.strip() for move in dict.fromkeys(moves) if move not in known]) and not is_agreed:
            raise WouldMoveError(new)

    return approve


def try_on_the_season(path: Path, setting: Setting, on_screen: OpenFile | None, is_agreed: bool) -> None:
    """Asks before a change that disturbs a season which is under way or printed."""
    before = on_screen and on_screen.league
    is_fixed = os.path.lexists(record_path(path)) or (before and before.season.begun)
    if not (is_fixed or (before and _COMINGS_AND_GOINGS.intersection(setting.address[:1]))):
        return
    trial = setting.drafts.loader()
    document = load(path, trial, {})
    shown = {each.message for each in on_screen.problems} if on_screen else set()
    raised = [each for each in trial.problems if each.message not in shown]
    if twice := [each for each in raised if each.code is Code.DUPLICATE_NAME and each.severity is Severity.ERROR]:
        raise ProblemError(*twice)  # or no score could be entered until it was put right
    told = [each.message for each in raised if each.code in _ABOUT_THE_SEASON]
    if before and document and document.league and not trial.report.failed:
        old, new = before.season, document.league.season
        told += season_news.changed(changes(old.rounds, new.rounds, new.league))
        told += season_news.stages_moved(old, new)
        if lost := {team.name for team in old.champions} - {team.name for team in new.champions}:
            told.append(f"{listed(sorted(lost))} would no longer be champions.")
    approval(None, is_agreed)(told)
