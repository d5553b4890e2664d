"""Choosing a scenario, and adding to one."""

import math

from pigtickler.app.studio.actions.values import put
from pigtickler.app.studio.built_ins import new_deal
from pigtickler.app.studio.own_language import language_of, worded
from pigtickler.app.yaml_files.settings import Setting
from pigtickler.core.bundled import built_in_scenarios
from pigtickler.core.problems import Report
from pigtickler.core.words import listed
from pigtickler.formats.scenario.field import FieldShape
from pigtickler.formats.scenario.tables import looks_like_a_slip
from pigtickler.formats.scenario.writing import table_keys
from pigtickler.game.field import Deployment, Field
from pigtickler.game.scenario import Mode
from pigtickler.game.tables import REPAIR
from pigtickler.game.terrain import NO_KIND, TERRAIN_KINDS, Terrain
from pigtickler.storage.yaml_edits import Data, yaml_text
from pigtickler.storage.yaml_reader import parse_yaml

_FOR_TEAMS = ("regulation", "forfeit", "star_players", "substitute_for_repairs")


def choose_scenario(setting: Setting, name: str) -> str:
    """A built-in's name or a file's; none for a new deal."""
    setting.set(
        name if name in built_in_scenarios() else setting.path_of(name) if name else new_deal(language_of(setting))
    )
    return _regroup(setting)


def choose_mode(scenario: Setting, mode: str) -> str:
    """Solo play switches off what only teams can have."""
    scenario["mode"].set(mode)
    dropped = [key for key in _FOR_TEAMS if mode == Mode.SOLO and scenario.again()[key].is_on]
    scenario.again().set_each(dict.fromkeys(dropped, "false"))
    news = f"Switched off {listed(key.replace('_', ' ') for key in dropped)}." if dropped else ""
    return f"{news} {_regroup(scenario)}".strip()


def _regroup(scenario: Setting) -> str:
    """In a game night, the lancers change places if the mode has."""
    if not (scenario.parent and "lancers" in scenario.parent.known_keys):
        return ""
    night = scenario.parent.again()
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


def add_terrain(setting: Setting, piece: dict[str, Data]) -> None:
    """A piece goes where it was dropped, or else on the most open ground that there is."""
    field = _field_of(setting)

    def openness(place: tuple[int, int]) -> float:
        gaps = (each.footprint.gap_to_point(*place) for each in field.terrain)
        return min(field.margin(*place), math.dist(place, field.pig) - 4, *gaps)

    steps = range(-8, 9)
    places = ((round(field.size * a / 18), round(field.height * b / 18)) for a in steps for b in steps)
    x, y = (float(piece["x"]), float(piece["y"])) if "x" in piece else max(places, key=openness)
    kind = str(piece.get("kind", ""))
    _, size, depth, _ = TERRAIN_KINDS.get(kind, NO_KIND)
    setting["field"]["terrain"].append(piece | _on_the_field(field, Terrain("", x, y, size, kind, depth=depth)))


def place(setting: Setting, point: dict[str, str]) -> None:
    """A piece of terrain, or the pig, which stops at the edge. A piece may be given a new size or turn too."""
    index, ground = setting.address[-1], setting.parent
    ground = ground.parent if ground and isinstance(index, int) else ground
    assert ground and ground.parent
    field, is_surrounded = _field_of(ground.parent), ground.parent["deployment"].says(Deployment.SURROUNDED)
    known = field.terrain[index : index + 1] if isinstance(index, int) else ()
    piece = known[0] if known else Terrain("", 0, 0, 2 + 2 * field.inner_ring * is_surrounded)
    piece = piece._replace(x=float(point["x"]), y=float(point["y"]))
    shape = {key: point[key] for key in ("size", "turn") if key in point}
    if "size" in shape:
        size, *depth = map(float, shape["size"].split("x"))
        piece = piece._replace(size=size, depth=depth[0] if depth else None)
    piece = piece._replace(turn=float(shape.get("turn", piece.turn)))
    setting.set_each(_on_the_field(field, piece) | shape)


def _field_of(scenario: Setting) -> Field:
    loader, field = scenario.drafts.folder.loader(), scenario["field"]
    keys = {name: field[name].value for name in FieldShape.keys if field[name].value}
    with loader.report.catching():
        return FieldShape.read(
            parse_yaml(yaml_text(keys or {"shape": "square"}), scenario.file, Report()), loader
        ).field(loader)
    return Field()


def _on_the_field(field: Field, piece: Terrain) -> dict[str, str]:
    """Rounds a place to half a centimetre, and draws it in towards the centre as far as it has to be."""
    points = ((round(piece.x * share / 100) / 2, round(piece.y * share / 100) / 2) for share in range(200, -1, -1))
    x, y = next(((x, y) for x, y in points if field.holds(piece._replace(x=x, y=y))), (0, 0))
    return {"x": f"{x + 0:g}", "y": f"{y + 0:g}"}


def add_table(setting: Setting, form: dict[str, str]) -> None:
    """The repair table starts as ours; any other is the club's to type in."""
    name = form["name"].strip()
    keys: Data = (
        worded(language_of(setting), table_keys(REPAIR)) if name.lower() == REPAIR.id else {"rows": [{"roll": "2-12"}]}
    )
    if looks_like_a_slip(name):  # he has said that it is his own
        name, keys = f"our own table, {name}", {"title": name, **keys}
    put(setting, {"name": name, "value": keys})
