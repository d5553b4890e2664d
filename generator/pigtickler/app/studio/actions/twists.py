"""The dealer's twists, for a scenario of one's own: which it has, which it could take, and adding or removing one."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from pigtickler.app.studio.actions.scenarios import add_terrain
from pigtickler.app.studio.own_language import language_of, worded
from pigtickler.app.yaml_files.settings import Setting
from pigtickler.core.language import ENGLISH
from pigtickler.core.words import listed
from pigtickler.formats.scenario.ingredients import deal_ingredients
from pigtickler.game.dealer import Ingredient
from pigtickler.game.terrain import Effect
from pigtickler.storage.yaml_edits import Data, Route, as_text

_TOLD = ("special_rules", "feats", "cards")
_NEEDS = {
    "last-turn": "a limit of turns",
    "full-time": "a limit of turns, and no other way to win",
    "unicycle_damage": "unicycle damage",
    "regulation": "regulation teams",
    "terrain": "two pieces of terrain",
}


class Twist(NamedTuple):
    name: str
    gist: str
    is_in: bool
    why_not: str  # it cannot be added


def twists_for(scenario: Setting) -> list[Twist]:
    present = _present(scenario)
    given = {word: twist.name for twist in present for word in twist.gives}
    given.update(_given_by_its_rules(scenario, present))
    return [
        Twist(
            each.name, _gist(each), each in present, "" if each in present else _why_not(each, scenario, present, given)
        )
        for each in deal_ingredients().twists
    ]


def add_twist(scenario: Setting, name: str) -> None:
    scenario = scenario.opened
    if why_not := next((each.why_not for each in twists_for(scenario) if each.name == name), ""):
        scenario.refuse(f"{name} was not added.", why_not)
    twist, language = _named(name), language_of(scenario)
    for key, value in worded(language, twist.keys).items():
        if isinstance(value, list):
            for item in _lacking(scenario.again()[key], value):
                scenario.again()[key].append(item)
        else:
            scenario.again()[key].set(value)
    for piece in twist.terrain:
        add_terrain(scenario.again(), {key: value for key, value in worded(language, piece).items() if key != "alone"})


def remove_twist(scenario: Setting, name: str) -> str:
    scenario, twist = scenario.opened, _named(name)
    keys = as_text(twist.keys)
    options = {key: value for key, value in keys.items() if not isinstance(value, list)}
    if len(options) < len(keys) or twist.terrain:
        options = _to_switch_off(scenario, name, options)
    for key, value in keys.items():
        for item in value if isinstance(value, list) else ():
            for found in _alike(scenario.again()[key], item)[:1]:
                found.remove()
    for key, value in options.items():
        scenario.again()[key].set("false" if value == "true" else "")
    for piece in twist.terrain:
        for found in _alike(scenario.again()["field"]["terrain"], as_text(piece))[-1:]:
            found.remove()
    return f"{name} has gone."


def _to_switch_off(scenario: Setting, name: str, options: Mapping[str, Data]) -> dict[str, Data]:
    """An option that a twist needs may have been on before it came, so the user is asked. An inherited one stays."""
    own = {key: value for key, value in options.items() if scenario[key].written}
    if not own:
        return {}
    what = listed(key.replace("_", " ") for key in own)
    lines = [f"It uses {what}, which may have been your own choice before you added it."]
    answer = scenario.drafts.ask(f"Take out {name}", lines, keep=f"Keep {what}", drop=f"Take out {what} too")
    return own if answer == "drop" else {}


def _named(name: str) -> Ingredient:
    [twist] = [each for each in deal_ingredients().twists if each.name == name]
    return twist


def _alike(items: Setting, item: Data) -> list[Setting]:
    """Those that are word for word what a twist adds, on any turn or at any place. A reworded one is the user's own."""
    if isinstance(item, str):
        return [each for each in items.items if each.says(item)]
    keys = item.keys() & {"title", "text", "kind", "effect"}
    language = language_of(items) if items.items else ENGLISH
    ways = {name: (item[name], language.lookup(item[name])) for name in keys}
    return [each for each in items.items if all(each[name].text in ways[name] for name in keys)]


def _lacking(items: Setting, wanted: list[Data]) -> list[Data]:
    """An event that happens three times has to be there three times."""
    lacking, used = [], set[Route]()
    for item in wanted:
        if found := next((each for each in _alike(items, item) if each.address not in used), None):
            used.add(found.address)
        else:
            lacking.append(item)
    return lacking


def _present(scenario: Setting) -> list[Ingredient]:
    def holds(key: str, value: Data) -> bool:
        if isinstance(value, list):
            return not _lacking(scenario[key], value)
        return scenario[key].is_on if value == "true" else scenario[key].value == value

    def is_in(twist: Ingredient) -> bool:
        has_terrain = all(_alike(scenario["field"]["terrain"], as_text(piece)) for piece in twist.terrain)
        return has_terrain and all(holds(*each) for each in as_text(twist.keys).items())

    found = list(filter(is_in, deal_ingredients().twists))
    # An option that a larger twist has switched on is a part of that one.
    return [
        each
        for each in found
        if not any(each.keys.keys() < other.keys.keys() for other in found if not each.keys.keys() & _TOLD)
    ]


def _given_by_its_rules(scenario: Setting, present: Sequence[Ingredient]) -> Iterator[tuple[str, str]]:
    """The dealer's words for what it has, each with how to speak of it."""
    victory, set_by_twists = scenario["victory"], {key for each in present for key in each.keys}
    has_goal = any(victory[key].text for key in ("rumps", "lead", "scorers", "minutes"))
    facts = {
        "last-turn": ("", victory["turns"].text),
        "full-time": ("", victory["turns"].text and not has_goal),
        "by-lead": ("winning by a lead", victory["lead"].text),
        "by-scorers": ("winning by different scorers", victory["scorers"].text),
        "no-deck": ("playing with no deck", scenario["activation"].says("alternating")),
        "deck": ("its event cards", scenario["cards"].value),
        "sides": ("two different sides", scenario["sides"].value),
        "worn": (
            "its starting damage",
            scenario["starting_damage"].text not in ("", "0") and "starting_damage" not in set_by_twists,
        ),
    }
    return ((word, words) for word, (words, holds) in facts.items() if holds)


def _why_not(twist: Ingredient, scenario: Setting, present: Sequence[Ingredient], given: dict[str, str]) -> str:
    last = max((event["turn"] for event in twist.keys.get("timeline", ())), default=0)
    turns = scenario["victory"]["turns"].text
    clashing = [given[word] for word in twist.clashes if word in given]
    clashing += [each.name for each in present if set(each.clashes) & set(twist.gives)]
    if "squad" in twist.keys and scenario["squad"].value:
        clashing.append("its own size of squad")
    if scenario["mode"].says("solo"):
        return "It is for teams."
    if clashing:
        return f"It does not go with {listed(dict.fromkeys(clashing))}."
    if missing := [_NEEDS[word] for word in twist.needs if word not in given]:
        return f"It needs {listed(missing)}."
    if turns.isdecimal() and len(turns) < 9 and last > int(turns):
        return f"It needs {last} turns."
    has = {key: scenario[key].is_on for key in ("unicycle_damage", "regulation")}
    has["terrain"] = len(scenario["field"]["terrain"].items) > 1
    lacking = [_NEEDS[word] for word in twist.assumes if not has[word]]
    return f"It needs {listed(lacking)}." if lacking else ""


def _gist(twist: Ingredient) -> str:
    keys = twist.keys
    told = [entry["text"] for entry in keys.get("special_rules", ())]
    told += [f"{name.title()}: {listed(each['title'] for each in keys[name])}." for name in _TOLD[1:] if name in keys]
    told += [
        f"Adds a {piece['kind']} to the field. {'' if piece['effect'] in tuple(Effect) else piece['effect']}".strip()
        for piece in twist.terrain
    ]
    options = [name.replace("_", " ") for name, value in keys.items() if value is True]
    options += ["alternating activation"] * ("activation" in keys)
    told += [f"Switches on {listed(options)}."] if options else []
    told += [f"Unicycles start with {keys['starting_damage']} damage."] if "starting_damage" in keys else []
    told += (
        ["A team has {starters} starters and {substitutes} substitutes.".format(**keys["squad"])]
        if "squad" in keys
        else []
    )
    return " ".join(told)
