"""A scenario in a few words: how long it is, and how much there is to learn."""

from pigtickler.core.language import Language
from pigtickler.game.length import has_own_chances, likely_minutes
from pigtickler.game.pace import Pace
from pigtickler.game.scenario import Scenario
from pigtickler.wording import terms

MOST_DIFFICULT = 3
_LESSONS_A_STEP = 3  # of difficulty


def length(language: Language, scenario: Scenario) -> str:
    """A sentence, or nothing if neither an estimate nor a limit holds."""
    if estimate := _estimate(language, scenario):
        return language._("About %(time)s, by our estimate.", time=estimate)
    return (limit := _limit(language, scenario)) and language._("At most %(time)s.", time=limit)


def length_in_brief(language: Language, scenario: Scenario) -> str:
    limit = _limit(language, scenario)
    return _estimate(language, scenario) or (limit and language._("At most %(time)s", time=limit))


def length_on_a_sign(language: Language, scenario: Scenario) -> str:
    if estimate := _estimate(language, scenario):
        return language._("A game takes about %(time)s.", time=estimate)
    return (limit := _limit(language, scenario)) and language._("A game takes at most %(time)s.", time=limit)


def _limit(language: Language, scenario: Scenario) -> str:
    return terms.time_allowed(language, scenario.victory)


def _estimate(language: Language, scenario: Scenario) -> str:
    if (likely := likely_minutes(scenario)) is None:
        return ""
    low, high = likely
    return (
        terms.minutes(language, high) if low == high else language._("%(low)s to %(high)s minutes", low=low, high=high)
    )


def what_lengths_assume(language: Language, pace: Pace) -> list[str]:
    _, minutes = language._, language.number(f"{pace.minutes:g}")
    if has_own_chances(pace):
        spread = _("A length is from a simulation at your club’s own pace. Eight games in ten fell within it.")
    else:
        spread = _(
            "A length is from a simulation. We lack the published game’s tables, so it runs from a typical game at a "
            "brisk rate of scoring to one at a slow rate."
        )
    return [
        spread,
        _("Minutes allowed for an activation: %(minutes)s. Setting up is extra.", minutes=minutes),
        _("There are four lancers a side, or four in all in solo play, unless a scenario says otherwise."),
        _("Terrain and club rules are not simulated. Where one could change the length, we give only a limit."),
        _("No person has played these scenarios."),
    ]


def difficulty(game: Scenario) -> int:
    victory, terrain = game.victory, game.field.terrain
    parts = (
        game.solo, game.sides, game.has_reinforcements, game.unicycle_damage, game.wound_points, game.alternating,
        game.star_players, game.two_stokers, game.forfeit, victory.lead, victory.scorers, victory.timed,
        any(piece.effect for piece in terrain), any(piece.has_own_effect for piece in terrain), game.open_feats,
        game.secret_feats, game.cards, game.has_table("repair"), *game.club_rules,
    )  # fmt: skip
    return min(1 + sum(map(bool, parts)) // _LESSONS_A_STEP, MOST_DIFFICULT)
