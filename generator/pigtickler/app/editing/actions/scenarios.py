"""Choosing a scenario, and adding to one."""

import math

from pigtickler.app.editing.actions.values import put
from pigtickler.app.editing.built_ins import new_deal
from pigtickler.app.editing.settings import Setting
from pigtickler.core.bundled import built_in_scenarios
from pigtickler.core.problems import Report
from pigtickler.formats.scenario.deals import deal_ingredients
from pigtickler.formats.scenario.field import FieldShape
from pigtickler.formats.scenario.writing import table_keys
from pigtickler.game.field import Field
from pigtickler.game.tables import REPAIR
from pigtickler.storage.yaml_edits import Data, as_text, yaml_text
from pigtickler.storage.yaml_reader import parse_yaml


def choose_scenario(setting: Setting, name: str) -> str:
    """A built-in's name or a file's; none for a new deal."""
    assert setting.parent
    setting.set(name if name in built_in_scenarios() else setting.path_of(name) if name else new_deal())
    gone = f"{setting['name'].text or 'The scenario before'} has gone, with any changes that you made to it."
    return f"{gone if isinstance(setting.written, dict) else ''} {_regroup(setting.parent.again())}".strip()


def _regroup(night: Setting) -> str:
    """The lancers change places if the mode has."""
    solo = night["scenario"]["mode"].says("solo")
    if solo and night["teams"].value and not night["lancers"].value:
        starters = [each.moved_to(night) or {} for team in night["teams"].items for each in team["starters"].items]
        night.set_each({"lancers": starters, "teams": ""})
        return "This game has no teams, so only their starters are left."
    if not solo and night["lancers"].value and not night["teams"].value:
        lancers = night["lancers"].as_list()
        halves = zip(("Red", "Blue"), (lancers[: len(lancers) // 2], lancers[len(lancers) // 2 :]), strict=True)
        teams = [{"name": name, "starters": half, "substitutes": str(len(half))} for name, half in halves]
        night.set_each({"teams": teams, "lancers": ""})
        return "The lancers have been split into two teams."
    return ""


def add_twist(setting: Setting, name: str) -> None:
    setting = setting.opened
    [twist] = [each for each in deal_ingredients().twists if each.name == name]
    for key, value in as_text(twist.keys).items():
        here = setting.again()[key]
        if isinstance(value, list):
            for item in (item for item in value if item not in here.as_list()):
                here.again().append(item)
        else:
            here.set(value)
    for piece in twist.terrain:
        add_terrain(setting.again(), as_text(piece))


def add_terrain(setting: Setting, piece: dict[str, Data]) -> None:
    """On the most open ground that there is."""
    loader, field = setting.drafts.folder.loader(), Field()
    keys = {name: setting["field"][name].value for name in setting["field"].names if name in FieldShape.keys}
    with loader.report.catching():
        field = FieldShape.read(parse_yaml(yaml_text(keys), setting.file, Report()), loader).field(loader)

    def openness(place: tuple[int, int]) -> float:
        return min(field.margin(*place), math.dist(place, field.pig) - 4, *(each.gap(*place) for each in field.terrain))

    steps = range(-8, 9)
    x, y = max(((round(field.size * a / 18), round(field.height * b / 18)) for a in steps for b in steps), key=openness)
    setting["field"]["terrain"].append({**piece, "x": str(x), "y": str(y)})


def add_table(setting: Setting, form: dict[str, str]) -> None:
    """The repair table starts as ours; any other is the club's to type in."""
    name = form["name"].strip()
    rows = [{"roll": roll} for roll in ("2-6", "7", "8-12")]
    ours = name.lower() == REPAIR.id
    put(setting, {"name": name, "value": as_text(table_keys(REPAIR)) if ours else {"rows": rows}})
