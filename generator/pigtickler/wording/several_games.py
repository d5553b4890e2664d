"""What one rulebook says of several games, when it has taught the first."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from pigtickler.game.scenario import Scenario
from pigtickler.game.tables import DiceTable
from pigtickler.wording.rules import Passage, passage, passage_of, turn

_RULES = ("winning", "play", "wounds", "damage", "wound_points", "stars", "stokers")


class OtherGame(NamedTuple):
    game: Scenario
    rules: Passage
    tables: list[DiceTable]


def other_games(taught: Scenario, others: Sequence[Scenario]) -> Iterator[OtherGame]:
    """Of each, the rules and tables that have not been given yet, and a reminder of those that another gave."""
    said, shown = {*turn(taught).as_items(), *_rules(taught)}, taught.without_sources().tables_in_force()
    met: set[Markup] = set()
    for game in others:
        steps = turn(game).as_items() if game.activation != taught.activation else ()
        rules = dict.fromkeys([*steps, *_rules(game)])
        new = [item for item in rules if not any(each.startswith(item) for each in said)]
        conditions = [
            item for item in passage("conditions", game).items if item not in passage("conditions", taught).items
        ]
        at_a_glance = passage_of("other_game", game=game, taught=taught).items
        items = (*at_a_glance, *(item for item in conditions if item in met), *new)
        tables = [each for each in game.without_sources().tables_in_force() if each not in shown]
        yield OtherGame(game, Passage(game.name, passage("stokers", game).aside, items, numbered=False), tables)
        said.update(new)
        met.update(conditions)
        shown += tables


def _rules(game: Scenario) -> list[Markup]:
    return [item for name in _RULES for item in passage(name, game).items]


def for_every_game(name: str, games: Sequence[Scenario]) -> Passage:
    """Of a passage whose items open in bold. Where several games have the same opening, the first one's stands."""
    items: dict[str, Markup] = {}
    for item in (item for game in games for item in passage(name, game).items):
        opening = item.partition("</b>")[0].replace("treatment", "repairs")  # the two work alike
        items.setdefault(opening, item)
    return passage(name, games[0])._replace(items=tuple(items.values()))
