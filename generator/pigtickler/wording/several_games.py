"""What one rulebook says of several games, when it has taught the first."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pigtickler.core.language import Language
from pigtickler.game.scenario import Scenario
from pigtickler.game.tables import DiceTable
from pigtickler.wording.rules import Passage, passage, passage_of, turn

_RULES = ("winning", "wound_points", "wounds", "damage", "stars", "stokers")
_GOAL = "goal"  # the id of the item that says how many rumps win, which another game gives at a glance


class OtherGame(NamedTuple):
    game: Scenario
    rules: Passage
    tables: list[DiceTable]


def other_games(language: Language, taught: Scenario, others: Sequence[Scenario]) -> Iterator[OtherGame]:
    """Gives each game's rules and tables that have not been given yet, and a reminder of those that another gave."""

    def items(game: Scenario, *names: str) -> list[str]:
        passages = (passage(language, name, game, in_full=True) for name in names)
        return [item for each in passages for key, item in zip(each.ids, each.items, strict=True) if key != _GOAL]

    said = {*turn(language, taught).as_items(), *items(taught, *_RULES)}
    shown, met = taught.without_sources().tables_in_force(), set[str]()
    for game in others:
        steps = turn(language, game).as_items() if game.activation != taught.activation else ()
        new = [item for item in dict.fromkeys([*steps, *items(game, *_RULES)]) if item not in said]
        conditions = [item for item in items(game, "conditions") if item not in items(taught, "conditions")]
        at_a_glance = passage_of(language, "other_game", game=game, taught=taught).items
        told = (*at_a_glance, *(item for item in conditions if item in met), *new)
        tables = [each for each in game.without_sources().tables_in_force() if each not in shown]
        sketch = passage(language, "wound_points", game).aside if game.wound_points and not taught.wound_points else ""
        aside = passage(language, "stokers", game).aside or sketch
        yield OtherGame(game, Passage(game.name, aside, told), tables)
        said.update(new)
        met.update(conditions)
        shown += tables


def for_every_game(language: Language, name: str, games: Sequence[Scenario]) -> Passage:
    """A passage whose items have ids. Where several games have an item, the first one's wording stands."""
    items: dict[str, str] = {}
    for each in (passage(language, name, game) for game in games):
        items |= {key: item for key, item in zip(each.ids, each.items, strict=True) if key not in items}
    return passage(language, name, games[0])._replace(items=tuple(items.values()), ids=tuple(items))
