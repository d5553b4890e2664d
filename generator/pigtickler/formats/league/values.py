"""The values that only a league's keys take."""

from typing import TypeVar

from pigtickler.core import limits
from pigtickler.core.matching import folded
from pigtickler.formats.league.results import TEAM_NAME, team_name
from pigtickler.formats.league.scores import ROUND
from pigtickler.formats.scalars import NAME, SWITCH, choice, number, whole
from pigtickler.formats.scenario.file import SCENARIO, ScenarioShape
from pigtickler.formats.shapes import Key, Shape, ValueType, either, list_of, mapping_of, mistake, texts_in, unbracketed
from pigtickler.league.draw.playoffs import Stage, stages_for
from pigtickler.league.entrants.as_written import TeamName
from pigtickler.league.league import HEAT_SIZES
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import Items, Node, Pairs, Scalar, keyword

T = TypeVar("T")
_POINTS = number(-1000, 1000)


def by_team(value_type: ValueType[T], example: str) -> ValueType[dict[TeamName, T]]:
    return mapping_of(value_type, example, folded).then(
        lambda values: {team_name(name): values[name] for name in values}
    )


class PointsShape(Shape):
    noun = "points"
    win = Key(_POINTS, "Points for a win. Default 3.")
    draw = Key(_POINTS, "Points for a draw. Left out, a level score is an error.")
    loss = Key(_POINTS, "Points for a loss. Default 0.")
    bye = Key(_POINTS, "Points for a Swiss bye. Default: as for a win.")
    places = Key(
        list_of(_POINTS, (HEAT_SIZES[-1], "places")),
        "Heats: the points for each place, as [5, 3, 1, 0]. Default: heat_size less one, and each place one fewer.",
    )


class GenerateShape(Shape):
    noun = "generated scenarios"
    generate = Key(whole(0, limits.SEED), "The seed. The same seed always gives the same season.", required=True)
    terrain = Key(SWITCH, "true puts terrain on the generated fields.")


class DealShape(Shape):
    noun = "dealt scenarios"
    deal = Key(NAME, "The seed: any word or number.", required=True)


_LISTED = list_of(SCENARIO, (limits.ROUNDS, "rounds"))


def _scenarios(node: Node, loader: Loader) -> GenerateShape | DealShape | tuple[ScenarioShape, ...]:
    if isinstance(node, Pairs) and node.get("deal"):
        return DealShape.read(node, loader)
    generated = isinstance(node, Pairs) and node.get("generate")
    return GenerateShape.read(node, loader) if generated else _LISTED.read(node, loader)


_BRACKETED = list_of(TEAM_NAME, (limits.TEAMS, "teams"))
# A name may have a comma in it, but outside brackets a comma is between two.
_NAMES = _BRACKETED.read_by(lambda node, loader: _BRACKETED.read(unbracketed(node), loader)).in_full_with(
    items_in=texts_in
)


_GROUPS = mapping_of(_NAMES, "{North: [Ash, Birch], South: [Cedar, Damson]}", folded)


NAMED_GROUPS = _GROUPS.read_by(
    lambda node, loader: {NAME.read(name, loader): teams for name, teams in _GROUPS.read(node, loader).items()}
)


_EACH_LIST = list_of(_NAMES, (limits.TEAMS, "lists"))


_PINNED = mapping_of(SCENARIO, "{3: wager, final: cup-final}", keyword)


STAGE = choice({stage.value: stage for stage in stages_for(limits.TEAMS)}, {f"{stage}s": stage for stage in Stage})


def _lists_of_names(node: Node, loader: Loader) -> tuple[tuple[TeamName, ...], ...]:
    """One list needs no second pair of brackets."""
    is_one = isinstance(node, Items) and all(isinstance(each, Scalar) and "," not in each.text for each in node.items)
    return (_NAMES.read(node, loader),) if is_one else _EACH_LIST.read(node, loader)


def _by_round(node: Node, loader: Loader) -> dict[int | Stage, ScenarioShape]:
    def which(key: Scalar) -> int | Stage:
        if STAGE.accepts(key.text):
            return STAGE.read(key, loader)
        if not ROUND.accepts(key.text):
            raise mistake(key, "a round", "use its number, or quarter-finals, semi-finals or final.")
        return ROUND.read(key, loader)

    return {which(key): shape for key, shape in _PINNED.read(node, loader).items()}


SCENARIOS = either(_scenarios, DealShape.value_type(), GenerateShape.value_type(), _LISTED)
LISTS_OF_NAMES = _EACH_LIST.read_by(_lists_of_names)
BY_ROUND = _PINNED.read_by(_by_round)
