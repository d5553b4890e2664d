"""What a new file begins with."""

import secrets
from collections.abc import Mapping
from pathlib import Path

from pigtickler.app.editing.built_ins import built_in_data, scenario_rules
from pigtickler.app.editing.folder import Folder
from pigtickler.core.bundled import built_in_scenarios
from pigtickler.core.file_kinds import FileKind
from pigtickler.file_io.text import tidy
from pigtickler.file_io.yaml_edits import Data, as_text
from pigtickler.file_keys.deals import deals_from
from pigtickler.game.teams import REGULATION_SIDE


def start_file(folder: Folder, what: str, form: Mapping[str, str]) -> Path:
    """`form` may have the two teams' names, and a scenario: a built-in's name, or a file's."""
    scenario, printing = form.get("scenario", ""), _usual_paper(folder)
    if what == "league":
        keys = {"title": "Our League", "teams": [], "print": {"kit": "short", **printing}}
        return folder.start(FileKind.LEAGUE, "league", keys)
    if what == "team":
        return folder.start(FileKind.TEAM, "team", {"name": "New Team"})
    if what == "deal":
        dealt = as_text(next(deals_from(secrets.token_hex(4))).keys)
        return folder.start(FileKind.SCENARIO, dealt["name"], dealt)
    if what == "scenario":
        file = built_in_scenarios().get(scenario)
        own = built_in_data(file) if file else {"name": "Our Scenario", "based_on": "regulation"}
        return folder.start(FileKind.SCENARIO, own["name"], own)
    names = [tidy(form.get(end, "")) or usual for end, usual in (("home", "Red Lancers"), ("away", "Blue Hussars"))]
    night: dict[str, Data] = {"title": "Our Deck"} if what == "deck" else {}
    night |= {"scenario": scenario} if scenario else {}
    if scenario_rules(scenario).get("mode") == "solo":
        night["lancers"] = str(REGULATION_SIDE)
    else:
        night["teams"] = [{"name": name} if "." in name else name for name in names]
    return folder.start(
        FileKind.MATCH, "deck" if what == "deck" else "game night", night | {"print": {"kit": "short", **printing}}
    )


def _usual_paper(folder: Folder) -> dict[str, Data]:
    """That of the file last worked on."""
    for entry in folder.entries(FileKind.MATCH, FileKind.LEAGUE)[:1]:
        if isinstance(printing := entry.data.get("print"), dict) and "paper" in printing:
            return {"paper": printing["paper"]}
    return {}
