"""What a new file begins with, and a copy."""

import os
import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from pigtickler.app.league.new_season import start_new_season
from pigtickler.app.starters import new_edition
from pigtickler.app.studio.built_ins import new_deal
from pigtickler.app.studio.file_list import FileList, day_of, title_of
from pigtickler.app.studio.own_language import clubs_language, worded
from pigtickler.app.yaml_files.drafts import Drafts
from pigtickler.app.yaml_files.folder import Folder
from pigtickler.app.yaml_files.settings import Setting
from pigtickler.core import limits
from pigtickler.core.bundled import USUAL_SCENARIO, built_in_data, built_in_scenarios
from pigtickler.core.codes import Code
from pigtickler.core.file_kinds import CLUB_FILES, FileKind, is_yaml, usual_results_path
from pigtickler.core.language import Language
from pigtickler.core.matching import team_key
from pigtickler.core.problems import Place, ProblemError, refusal
from pigtickler.formats.club_lookup import nearest_club
from pigtickler.formats.own_words import with_phrases
from pigtickler.formats.scenario.copies import told_of_in, with_checksums
from pigtickler.formats.scenario.file import scenario_rules
from pigtickler.formats.time_zones import local_timezone
from pigtickler.game.teams import REGULATION_FOUR
from pigtickler.storage.nodes import keyword
from pigtickler.storage.safe_saving import save_all
from pigtickler.storage.text import tidy
from pigtickler.storage.yaml_edits import Data, given, yaml_text

_NEXT, _COPY = ", next season", " (copy)"
_LEAGUES: dict[str, dict[str, Data]] = {
    "league": {"title": "Our League", "teams": []},
    "heats": {"title": "Our Championship", "schedule": "heats", "lancers": []},
}


def start_file(folder: Folder, file_list: FileList, what: str, form: Mapping[str, str]) -> Path:
    """`form` may have the two teams' names, and a scenario: a built-in's name, or a file's."""
    scenario, club = form.get("scenario", ""), _club_keys(folder)
    printing = {name: value for name, value in {"kit": "short", **_usual_paper(file_list)}.items() if name not in club}
    if what == "club":
        return _club(folder)
    language = clubs_language(Drafts(folder), folder.root)
    teams = {"home": language._("Red Lancers"), "away": language._("Blue Hussars")}
    if what == "deck":
        paper = given(print=given(paper=printing.get("paper")))
        return _start(folder, FileKind.DECK, "deck", {"title": "Our Deck", "teams": [*teams.values()], **paper})
    if what in _LEAGUES:
        own = given(edition=new_edition(), timezone=local_timezone(), print=printing)
        return _start(folder, FileKind.LEAGUE, what, {**_LEAGUES[what], **own})
    if what == "team":
        return _start(folder, FileKind.TEAM, "team", {"name": "New Team"})
    if what == "show":
        show = {"scenario": "penny-a-go", "lancers": str(REGULATION_FOUR), "print": printing | {"kit": "walk-up"}}
        return _start(folder, FileKind.MATCH, "show", show)
    if what in ("scenario", "deal"):
        keys = new_deal(language) if what == "deal" else _copy_of(scenario, language)
        return _start(folder, FileKind.SCENARIO, keys["name"], keys)
    night: dict[str, Data] = given(scenario=scenario)
    if _is_solo(folder, scenario):
        night["lancers"] = str(REGULATION_FOUR)
    else:
        typed = [tidy(form.get(end, "")) for end in teams]
        free = [name for name in teams.values() if team_key(name) not in map(team_key, typed)]
        usual = [name if name in free else next(iter(free), "") for name in teams.values()]
        night["teams"] = [_team(name, file_list) or other for name, other in zip(typed, usual, strict=True)]
    return _start(folder, FileKind.MATCH, "game night", night | given(print=printing))


def copy_file(folder: Folder, path: Path) -> Path:
    """A game night's copy is for a week later, and a league's is its next season."""
    drafts = Drafts(folder)
    top = Setting.top(drafts, path)
    kind = top.drafts.kind_of(path)
    new = folder.free_path(kind, re.sub(r"-\d+$", "", path.stem), beside=path)
    if kind is FileKind.LEAGUE:
        start_new_season(path, new, folder.loader())
        Setting.top(drafts, new)["title"].set(_ending_in(_NEXT, title_of(top)))
        save_all(drafts.changed())
        return new
    if kind is not FileKind.MATCH:
        name = top["title" if kind is FileKind.DECK else "name"]
        name.set(_ending_in(_COPY, name.text))
    elif day := day_of(top["date"].text):
        top["date"].set((day + timedelta(weeks=1)).isoformat())
    save_all({new: drafts.changed().get(path, drafts.as_read[path])})
    return new


def _ending_in(ending: str, name: str) -> str:
    return (name.removesuffix(ending)[: limits.NAME - len(ending)] + ending).strip()


def _start(folder: Folder, kind: FileKind, title: str, keys: Mapping[str, Data]) -> Path:
    path = folder.free_path(kind, title)
    results = {"results": usual_results_path(path).name} if kind is FileKind.LEAGUE else {}
    save_all({path: yaml_text({"kind": str(kind), **keys, **results}).encode()})
    return path


def _club(folder: Folder) -> Path:
    """Gives the club's file, and makes it if there is none."""
    if club := nearest_club(folder.root, folder.loader()):
        return club.path
    path = folder.path(CLUB_FILES[0])
    if os.path.lexists(path):
        message = f"The club's settings go in {path.name}, and another of your files has that name."
        raise refusal(Code.BAD_VALUE, Place(str(path)), message, "rename that one.")
    save_all({path: yaml_text({"kind": "club", **given(timezone=local_timezone())}).encode()})
    return path


def _club_keys(folder: Folder) -> Collection[str]:
    """The keys that the club has under `print`, which a new file should leave to it."""
    with suppress(ProblemError):
        if club := nearest_club(folder.root, folder.loader()):
            return [*map(keyword, Setting.top(Drafts(folder), club.path)["print"].names)]
    return ()


def _is_solo(folder: Folder, scenario: str) -> bool:
    if is_yaml(scenario):
        return Setting.top(Drafts(folder), folder.path(scenario))["mode"].says("solo")
    return scenario_rules(scenario).get("mode") == "solo"


def _copy_of(scenario: str, language: Language) -> dict[str, Data]:
    file = built_in_scenarios().get(scenario)
    if file is None:
        return {"name": "Our Scenario", "based_on": USUAL_SCENARIO}
    keys = worded(language, with_phrases(built_in_data(file)))
    return with_checksums({**keys, "name": _ending_in(_COPY, keys["name"])}, told_of_in(keys))


def _team(name: str, file_list: FileList) -> Data:
    """The kept one, if there is one of that name."""
    kept = (file.name for file in file_list.files(FileKind.TEAM) if team_key(file.title) == team_key(name))
    return next(kept, None) or ({"name": name} if "." in name else name)


def _usual_paper(file_list: FileList) -> dict[str, Data]:
    """The paper of the file that was last worked on."""
    for file in file_list.files(FileKind.MATCH, FileKind.LEAGUE)[:1]:
        if isinstance(printing := file.data.get("print"), dict) and "paper" in printing:
            return {"paper": printing["paper"]}
    return {}
