"""A scenario in a few words: how long it is, how hard, and what it teaches."""

from collections.abc import Iterator, Sequence

from pigtickler.core.words import capitalised, counted, listed, shortened
from pigtickler.game.playtest import likely_turns, not_modelled
from pigtickler.game.scenario import Scenario

MOST_DIFFICULT = 3
_LESSONS_A_STEP = 3  # of difficulty
_MOST_NAMED = 3


def turns(scenario: Scenario) -> str:
    if (likely := likely_turns(scenario)) is None:
        return ""
    low, high = likely
    return counted(high, "turn") if low == high else f"{low} to {high} turns"


def length(scenario: Scenario) -> str:
    """It says whatever the figure leaves out."""
    is_usual = not (scenario.regulation or scenario.squad or scenario.sides)
    players = " with four lancers" if scenario.solo else " with four a side" if is_usual else ""
    leaving = " without its own rules and terrain" if not_modelled(scenario) else ""
    both = f"{players}, and{leaving}" if players and leaving else players + leaving
    return turns(scenario) and f"About {turns(scenario)}, in simulation{both}."


def difficulty(scenario: Scenario) -> int:
    return min(1 + len(_lessons(scenario)) // _LESSONS_A_STEP, MOST_DIFFICULT)


def what_each_teaches(scenarios: Sequence[Scenario]) -> Iterator[str]:
    """Whatever those before it do not have."""
    known: set[str] = set()
    for scenario in scenarios:
        lessons = _lessons(scenario)
        new = [each for each in lessons if each not in known][:_MOST_NAMED]
        known.update(lessons)
        yield capitalised(listed(new or lessons[-_MOST_NAMED:]) or "the plain game")


def _lessons(game: Scenario) -> list[str]:
    victory, terrain = game.victory, game.field.terrain
    parts = {
        "solo play": game.solo,
        "different sides": game.sides,
        "reinforcements": any(side.reinforcements for side in game.sides),
        "unicycle damage": game.unicycle_damage,
        "wound points": game.wound_points,
        "alternating": game.alternating,
        "star players": game.star_players,
        "two stokers": game.two_stokers,
        "forfeit": game.forfeit,
        "winning by a lead": victory.lead,
        "different scorers": victory.scorers,
        "the clock": victory.minutes,
        "a limit of turns": victory.turns,
        "terrain": any(piece.effect for piece in terrain),
        "feats": game.open_feats,
        "secret feats": game.secret_feats,
        "event cards": game.cards,
        "a club’s table": any(table.id == "repair" for table in game.tables),
    }
    rules = [*game.special_rules, *(rule for side in game.sides for rule in side.special_rules)]
    own = [f"“{shortened(rule.title)}”" for rule in rules if rule.title]
    own += [f"“{shortened(piece.name)}”" for piece in terrain if piece.has_a_long_rule]
    return [*(name for name, present in parts.items() if present), *dict.fromkeys(own)]
