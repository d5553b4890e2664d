"""What a form can do to a file. Each action is given the spot that it acts on, and the value that the form sent."""

import math
import re
import secrets
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from pigtickler.app.editing.built_ins import theme_layout
from pigtickler.app.editing.folder import Folder
from pigtickler.app.editing.spots import Spot
from pigtickler.core import limits
from pigtickler.core.bundled import built_in_scenarios, built_in_themes
from pigtickler.core.file_kinds import FileKind
from pigtickler.core.matching import team_key
from pigtickler.core.printing import KitSize
from pigtickler.core.problems import Report
from pigtickler.file_io.loader import is_spreadsheet
from pigtickler.file_io.nodes import keyword
from pigtickler.file_io.text import tidy
from pigtickler.file_io.yaml_edits import Data, as_text, yaml_text
from pigtickler.file_io.yaml_reader import parse_yaml
from pigtickler.file_keys.deals import deal_parts, deals_from
from pigtickler.file_keys.field_keys import FieldShape
from pigtickler.file_keys.match_file import MatchFile
from pigtickler.file_keys.scenario_writing import given, table_keys
from pigtickler.file_keys.team_file import teams_of
from pigtickler.game.field import Field
from pigtickler.game.tables import REPAIR
from pigtickler.game.teams import Lancer, Team

Action = Callable[[Spot, Any, Folder], None]

_BY_TEAM = ("joined", "withdrawn", "deductions", "walkovers", "replaces")  # a league's keys that name its teams
_HOLDERS = ("column", "row", "layers")
_LIST_MARK = re.compile(r"^(\d{1,3}[.)]|[-•*])\s+")


def _top(spot: Spot) -> Spot:
    """Of the spot's own file, as it now stands."""
    return Spot.top(spot.drafts, spot.file)


def _again(spot: Spot) -> Spot:
    """The same spot, after a change."""
    return (
        _again(spot.parent)[spot.address[-1]]
        if spot.parent
        else Spot(spot.drafts, spot.file, spot.schema, spot.address)
    )


def _set(spot: Spot, value: Data, folder: Folder) -> None:
    spot.set(value)


def _set_each(spot: Spot, values: dict[str, Data], folder: Folder) -> None:
    for name, value in values.items():
        _again(spot)[name].set(value)


def _set_pair(spot: Spot, form: dict[str, str], folder: Folder) -> None:
    spot.set([each or "0" for each in form.values()])


def _set_file(spot: Spot, name: str, folder: Folder) -> None:
    spot.set(spot.path_to(folder.path(name)))


def _put(spot: Spot, entry: dict[str, Data], folder: Folder) -> None:
    """A new entry, under a name that the user has typed or picked."""
    if (name := entry["name"].strip()) and spot[name].value is None:
        spot[name].put(entry.get("value", [] if name in _HOLDERS else "black" if spot.key == "colours" else ""))


def _add(spot: Spot, value: Data, folder: Folder) -> None:
    spot.insert(len(spot.as_list()), value)


def _add_file(spot: Spot, name: str, folder: Folder) -> None:
    _add(spot, spot.path_to(folder.path(name)), folder)


def _remove(spot: Spot, value: Data, folder: Folder) -> None:
    spot.remove()


def _toggle(spot: Spot, word: str, folder: Folder) -> None:
    present = [item for item in spot.items if item.says(word)]
    if present:
        present[0].remove()
    elif spot.text in set(KitSize):
        spot.set([word])
    else:
        _add(spot, word, folder)


def _move(spot: Spot, to: dict[str, Any], folder: Folder) -> None:
    """To a place in its own list, or in the one beside it that is named."""
    assert spot.parent and spot.parent.parent
    holder, value, name = spot.parent.parent, spot.value, to.get("list", spot.key)
    spot.remove()
    _again(holder)[name].insert(int(to["index"]), value)


def names_in(pasted: str) -> list[str]:
    """One to a line, or with commas between them; numbers and bullets before them are dropped."""
    lines = pasted.strip().splitlines()
    parts = lines if len(lines) > 1 else re.split(r"[,;\t]", pasted)
    return [name for part in parts if (name := tidy(_LIST_MARK.sub("", part.strip())))][: limits.LANCERS + 1]


def _paste(spot: Spot, form: dict[str, str], folder: Folder) -> None:
    """Into a list, or a team's two lists. Places with no name are filled first."""
    names = names_in(form["names"])
    lists = [spot] if spot.form("items") else [spot["starters"], spot["substitutes"]]
    for each in lists:
        for item in each.items:
            if names and not item["name"].text:
                _again(item)["name"].set(names.pop(0))
    last = _again(lists[-1])
    if len(names) > 20:
        last.set([*last.as_list(), *names])
        return
    for name in names:
        _add(_again(last), name, folder)


def _lancer_keys(lancer: Lancer, spot: Spot) -> Data:
    portrait = lancer.portrait and lancer.portrait.stored
    keys = given(
        name=lancer.name,
        number=lancer.number if "number" in lancer.source.keys else None,
        star=lancer.star,
        mount=lancer.mount if "mount" in lancer.source.keys else None,
        player=lancer.player,
        portrait=spot.path_to(portrait) if isinstance(portrait, Path) else None,
        first_round=lancer.first_round if lancer.first_round > 1 else None,
    )
    return lancer.name if list(keys) == ["name"] else as_text(keys)


def _squad_keys(team: Team, spot: Spot) -> dict[str, Data]:
    lists = {"starters": team.starters, "substitutes": team.substitutes}
    return (
        {} if team.bare else {name: [_lancer_keys(each, spot) for each in lancers] for name, lancers in lists.items()}
    )


def _read_teams(keys: Data, spot: Spot, folder: Folder) -> tuple[Team, ...]:
    loader = folder.loader()
    teams = teams_of(
        MatchFile.read(parse_yaml(yaml_text({"teams": keys}), spot.file, Report()), loader).teams or [], loader
    )
    loader.require_no_errors()
    return teams


def _take_roster(spot: Spot, name: str, folder: Folder) -> None:
    """Copies a spreadsheet's lancers into a team: those of one just added, or of the one that it names."""
    spot = spot.opened
    roster = spot.path_to(folder.path(name)) if name else spot["roster"].text
    [team] = _read_teams([{"name": spot["name"].text or "Team", "roster": roster}], spot, folder)
    _set_each(spot, {"roster": "", **_squad_keys(team, spot)}, folder)


def _take_sign_up(spot: Spot, name: str, folder: Folder) -> None:
    """Adds a sign-up sheet's teams to those that are listed."""
    is_sheet = is_spreadsheet(Path(spot.text))
    listed = set() if is_sheet else {team_key(team["name"].text) for team in spot.items}
    teams = _read_teams(spot.path_to(folder.path(name)) if name else spot.text, spot, folder)
    new = [{"name": team.name, **_squad_keys(team, spot)} for team in teams if team_key(team.name) not in listed]
    if is_sheet or not listed:
        spot.set(new)
    for keys in new if listed else ():
        _add(_again(spot), keys, folder)


def _keep(spot: Spot, kind: str, folder: Folder) -> None:
    """Gives a team, scenario or theme a file of its own, beside this one so that its pictures are still found."""
    keys = {name: value for name, value in spot.as_mapping().items() if keyword(name) != "kind"}
    path = folder.free_path(FileKind(kind), spot["name"].text or f"our {kind}", beside=spot.file)
    spot.drafts.create(path, {"kind": kind, **keys})
    spot.set(path.name)


def _choose_scenario(spot: Spot, name: str, folder: Folder) -> None:
    """A built-in's name or a file's; none for a new deal. The lancers change places if the mode does."""
    chosen: Data = name
    if not name:
        chosen = as_text(next(deals_from(secrets.token_hex(4))).keys)
    elif name not in built_in_scenarios():
        chosen = spot.path_to(folder.path(name))
    spot.set(chosen)
    top = _top(spot)
    if spot.address != ("scenario",):
        return
    solo = top["scenario"]["mode"].says("solo")
    if solo and top["teams"].value and not top["lancers"].value:
        starters = [each.value for team in top["teams"].items for each in team["starters"].items]
        _set_each(top, {"lancers": starters, "teams": ""}, folder)
    elif not solo and top["lancers"].value and not top["teams"].value:
        lancers = top["lancers"].as_list()
        halves = zip(("Red", "Blue"), (lancers[: len(lancers) // 2], lancers[len(lancers) // 2 :]), strict=True)
        teams = [{"name": name, "starters": half, "substitutes": str(len(half))} for name, half in halves]
        _set_each(top, {"teams": teams, "lancers": ""}, folder)


def _choose_theme(spot: Spot, name: str, folder: Folder) -> None:
    """Colours and fonts that have been changed stay changed."""
    chosen = name if name in built_in_themes() else spot.path_to(folder.path(name))
    (spot["based_on"] if isinstance(spot.written, dict) else spot).set(chosen)


def _copy_layout(spot: Spot, value: Data, folder: Folder) -> None:
    layout = theme_layout(spot["based_on"].text)
    _set_each(spot.opened, {name: each for name, each in layout.items() if spot[name].value is None}, folder)


def _add_twist(spot: Spot, name: str, folder: Folder) -> None:
    spot = spot.opened
    [twist] = [part for part in deal_parts().twists if part.name == name]
    for key, value in as_text(twist.keys).items():
        here = _again(spot)[key]
        if isinstance(value, list):
            for item in (item for item in value if item not in here.as_list()):
                _add(_again(here), item, folder)
        else:
            here.set(value)
    for piece in twist.terrain:
        _add_terrain(_again(spot), as_text(piece), folder)


def _add_terrain(spot: Spot, piece: dict[str, Data], folder: Folder) -> None:
    """On the most open ground that there is."""
    loader, field = folder.loader(), Field()
    keys = {name: spot["field"][name].value for name in spot["field"].names if name in FieldShape.keys}
    with loader.report.catching():
        field = FieldShape.read(parse_yaml(yaml_text(keys), spot.file, Report()), loader).field(loader)

    def openness(place: tuple[int, int]) -> float:
        return min(field.margin(*place), math.dist(place, field.pig) - 4, *(each.gap(*place) for each in field.terrain))

    steps = range(-8, 9)
    x, y = max(((round(field.size * a / 18), round(field.height * b / 18)) for a in steps for b in steps), key=openness)
    _add(spot["field"]["terrain"], {**piece, "x": str(x), "y": str(y)}, folder)


def _add_table(spot: Spot, form: dict[str, str], folder: Folder) -> None:
    """The repair table starts as ours; any other is the club's to type in."""
    name = form["name"].strip()
    rows = [{"roll": roll, "result": "?"} for roll in ("2-6", "7", "8-12")]
    ours = name.lower() == REPAIR.id
    _put(spot, {"name": name, "value": as_text(table_keys(REPAIR)) if ours else {"rows": rows}}, folder)


def _rename_team(spot: Spot, name: str, folder: Folder) -> None:
    """In a league, everywhere that it is named."""
    old, top = team_key(spot["name"].text), spot.parent.parent if spot.parent else None
    spot["name"].set(name)
    for key in _BY_TEAM if top and name.strip() else ():
        here = _again(top or spot)[key]
        pairs = here.as_mapping().items()
        renamed = {
            name if team_key(each) == old else each: name
            if team_key(str(value)) == old and key == "replaces"
            else value
            for each, value in pairs
        }
        if renamed != dict(pairs):
            here.set(renamed)


def _replace_team(spot: Spot, form: dict[str, str], folder: Folder) -> None:
    if name := tidy(form["name"]):
        _add(spot["teams"], name, folder)
        _again(spot)["replaces"][name].set(form["old"])


ACTIONS: Mapping[str, Action] = {
    "set": _set,
    "set-each": _set_each,
    "set-pair": _set_pair,
    "set-file": _set_file,
    "put": _put,
    "add": _add,
    "add-file": _add_file,
    "remove": _remove,
    "toggle": _toggle,
    "move": _move,
    "paste": _paste,
    "keep": _keep,
    "take-roster": _take_roster,
    "take-sign-up": _take_sign_up,
    "choose-scenario": _choose_scenario,
    "choose-theme": _choose_theme,
    "copy-layout": _copy_layout,
    "add-twist": _add_twist,
    "add-terrain": _add_terrain,
    "add-table": _add_table,
    "rename-team": _rename_team,
    "replace-team": _replace_team,
}
