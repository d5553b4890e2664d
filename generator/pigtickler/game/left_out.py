"""What a simulation leaves out of a game, and which of its figures still hold."""

from collections import Counter
from typing import NamedTuple

from pigtickler.core.changes import Changes, may_change
from pigtickler.core.problems import BUILT_IN, Source
from pigtickler.core.words import shortened
from pigtickler.game.field import Deployment
from pigtickler.game.match import Match
from pigtickler.game.scenario import Scenario
from pigtickler.game.simulation import tables_played
from pigtickler.game.teams import Team


class Omission(NamedTuple):
    name: str
    changes: Changes | None = Changes.PLAY
    source: Source = BUILT_IN


class Holds(NamedTuple):
    wins: bool
    turns: bool


def left_out(scenario: Scenario) -> list[Omission]:
    """Typed tables hide no figure, since the pace stands in for them. Nor does terrain that can be ridden round."""
    played, terrain = tables_played(scenario), scenario.field.terrain
    others = {
        "two stokers": scenario.two_stokers,
        "deployment": scenario.deployment is not Deployment.RING,
        "terrain": terrain,
    }
    return [
        *(
            Omission(each.title or f"“{shortened(each.text)}”", each.changes, each.source)
            for each in scenario.club_rules
        ),
        *(Omission(each.title, Changes.SCORE if each.rumps else Changes.PLAY) for each in scenario.feats),
        *(Omission(each.title, each.changes, each.source) for each in scenario.cards),
        *(Omission(table.title) for table in scenario.tables if played.get(table.id) is not table),
        *(Omission("timeline events", each.changes, each.source) for each in scenario.timeline),
        *(Omission(each.name, each.changes, each.source) for each in terrain if each.has_own_effect),
        *(Omission(name) for name, present in others.items() if present),
    ]


def changing(scenario: Scenario, what: Changes) -> list[str]:
    """Names what is left out and may change the score, or the ending."""
    return list(dict.fromkeys(each.name for each in left_out(scenario) if may_change(each.changes, what)))


def changing_the_length(scenario: Scenario) -> list[str]:
    by_score = changing(scenario, Changes.SCORE) if scenario.victory.has_goal else []
    return list(dict.fromkeys([*changing(scenario, Changes.ENDING), *by_score]))


def sides_differ(match: Match) -> bool:
    """In anything that a simulation plays. Between equal sides its figures are only noise."""

    def strength(team: Team) -> object:
        parts = team.starters, team.reinforcements, team.substitutes
        return team.head_start, [Counter((each.star, each.damage, each.arrives) for each in part) for part in parts]

    first, *others = map(strength, match.teams)
    return not match.scenario.solo and any(each != first for each in others)


def what_holds(match: Match) -> Holds:
    scenario = match.scenario
    return Holds(sides_differ(match) and not changing(scenario, Changes.SCORE), not changing_the_length(scenario))
