"""Works out `templates/deals/trials.json` by simulation. `make trials` writes it, and a test derives it again."""

import json
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations, product

from pigtickler.core.problems import BUILT_IN
from pigtickler.formats.own_words import as_nodes
from pigtickler.formats.scenario.file import ScenarioShape
from pigtickler.formats.scenario.ingredients import TRIALS, deal_ingredients
from pigtickler.game.dealer import rules_of
from pigtickler.game.pace import PACES, USUAL
from pigtickler.game.playtest import trial, with_usual_teams
from pigtickler.game.vetting import Finding, way_of_playing
from pigtickler.storage.loader import Loader

# Each is well inside its bar, so that another run of games agrees.
FAIR_BY, NEARLY_ALL, MOST, NEARLY_NONE = 0.05, 0.94, 0.58, 0.94
ROUGH_GAMES, GAMES, FOR_FAIRNESS = 300, 500, 3000


def ways_of_playing():
    """Two sides take only those twists that change nothing in a simulation."""
    objectives, sides, twists, *_ = deal_ingredients()
    modelled = [each for each in twists if way_of_playing(each.keys)]
    extras = [(), *((each,) for each in [*sides, *modelled]), *combinations(modelled, 2)]
    mixes = ([objective, *extra] for objective, extra in product(objectives, extras))
    return {way_of_playing(rules_of(mix)): rules_of(mix) for mix in mixes if mix[-1].goes_with(mix[:-1]) or not mix[1:]}


def played(rules, games, head_start=0):
    loader = Loader()
    scenario = ScenarioShape.read(as_nodes(rules, BUILT_IN.place), loader).scenario(loader)
    sides = [side._replace(rumps=0 if seat else head_start) for seat, side in enumerate(scenario.sides)]
    return trial(with_usual_teams(scenario._replace(sides=tuple(sides))), PACES[USUAL], games)


def finding(rules):
    head_start, games = 0, None
    if "sides" in rules:
        head_start = min(range(5), key=lambda rumps: abs(played(rules, ROUGH_GAMES, rumps).wins[0] - 0.5))
        games = played(rules, FOR_FAIRNESS, head_start)
        head_start = head_start if all(abs(share - 0.5) <= FAIR_BY for share in games.wins) else None
    games = games or played(rules, GAMES)
    reached = (max(turn for turn in games.turns if games.reaching(turn) >= share) for share in (NEARLY_ALL, MOST))
    return Finding(*reached, games.percentile(NEARLY_NONE), head_start)


if __name__ == "__main__":
    ways = ways_of_playing()
    with ProcessPoolExecutor() as pool:
        lines = map("{}: {}".format, map(json.dumps, ways), map(json.dumps, pool.map(finding, ways.values())))
        TRIALS.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
