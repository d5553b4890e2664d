"""A scenario in a few words: how long it is, how hard, and what it teaches."""

from collections.abc import Iterator, Sequence

from pigtickler.core.language import N_, Language
from pigtickler.core.words import capitalised, shortened
from pigtickler.game.playtest import likely_turns, not_modelled
from pigtickler.game.scenario import Scenario
from pigtickler.wording import terms

MOST_DIFFICULT = 3
_LESSONS_A_STEP = 3  # of difficulty
_MOST_NAMED = 3


def turns(language: Language, scenario: Scenario) -> str:
    if (likely := likely_turns(scenario)) is None:
        return ""
    low, high = likely
    return terms.turns(language, high) if low == high else language._("%(low)s to %(high)s turns", low=low, high=high)


def length(language: Language, scenario: Scenario) -> str:
    """The sentence says whatever the figure leaves out."""
    is_usual, is_whole = not (scenario.regulation or scenario.squad or scenario.sides), not not_modelled(scenario)
    if scenario.solo and is_whole:
        sentence = N_("About %(turns)s, in simulation with four lancers.")
    elif scenario.solo:
        sentence = N_("About %(turns)s, in simulation with four lancers, and without its own rules and terrain.")
    elif is_usual and is_whole:
        sentence = N_("About %(turns)s, in simulation with four a side.")
    elif is_usual:
        sentence = N_("About %(turns)s, in simulation with four a side, and without its own rules and terrain.")
    elif is_whole:
        sentence = N_("About %(turns)s, in simulation.")
    else:
        sentence = N_("About %(turns)s, in simulation without its own rules and terrain.")
    return (figure := turns(language, scenario)) and language._(sentence.message, turns=figure)


def difficulty(scenario: Scenario) -> int:
    return min(1 + len(_lessons(scenario)) // _LESSONS_A_STEP, MOST_DIFFICULT)


def what_each_teaches(language: Language, scenarios: Sequence[Scenario]) -> Iterator[str]:
    """Names what each scenario has that those before it do not."""
    known: set[str] = set()
    for scenario in scenarios:
        lessons = _lessons(scenario)
        new = [each for each in lessons if each not in known][:_MOST_NAMED]
        known.update(lessons)
        yield capitalised(language.listed(new or lessons[-_MOST_NAMED:])) or language._("The plain game")


def _lessons(game: Scenario) -> list[str]:
    victory, terrain = game.victory, game.field.terrain
    parts = {
        N_("solo play"): game.solo,
        N_("different sides"): game.sides,
        N_("reinforcements"): game.has_reinforcements,
        N_("unicycle damage"): game.unicycle_damage,
        N_("wound points"): game.wound_points,
        N_("alternating"): game.alternating,
        N_("star players"): game.star_players,
        N_("two stokers"): game.two_stokers,
        N_("forfeit"): game.forfeit,
        N_("winning by a lead"): victory.lead,
        N_("different scorers"): victory.scorers,
        N_("the clock"): victory.minutes,
        N_("a limit of turns"): victory.turns,
        N_("terrain"): any(piece.effect for piece in terrain),
        N_("feats"): game.open_feats,
        N_("secret feats"): game.secret_feats,
        N_("event cards"): game.cards,
        N_("a club’s table"): any(table.id == "repair" for table in game.tables),
    }
    own = [f"“{shortened(rule.title)}”" for rule in game.club_rules if rule.title]
    own += [f"“{shortened(piece.name)}”" for piece in terrain if piece.has_a_long_rule]
    return [*(name for name, present in parts.items() if present), *dict.fromkeys(own)]
