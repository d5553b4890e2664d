"""The keys of what a scenario adds: ways to win, squads, sides, rules, feats and a timeline."""

from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.matching import folded
from pigtickler.core.problems import refusal
from pigtickler.formats.changes import changes_key
from pigtickler.formats.scalars import NAME, SWITCH, TEXT, whole
from pigtickler.formats.shapes import Key, Shape, each_of, list_of
from pigtickler.game.club_rules import ClubRule, Feat, TurnEvent
from pigtickler.game.team_checks import repeats
from pigtickler.game.teams import Side, Squad
from pigtickler.game.victory import Victory
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import Node

_TURN = whole(1, limits.TO_WIN, "turns")


class VictoryShape(Shape):
    noun = "victory"
    rumps = Key(whole(1, limits.TO_WIN, "rumps"), "The first to this many rumps wins.")
    lead = Key(whole(1, limits.TO_WIN, "rumps"), "The first to be this many rumps ahead wins.")
    scorers = Key(whole(1, limits.TO_WIN, "scorers"), "The first team with this many different scorers wins.")
    turns = Key(_TURN, "The game lasts this many turns.")
    minutes = Key(whole(1, limits.MINUTES, "minutes"), "The game lasts this many minutes.")

    def victory(self) -> Victory | None:
        return Victory(**self.values) if self.values else None


class SquadShape(Shape):
    noun = "squad"
    starters = Key(whole(1, limits.LANCERS, "lancers"), "How many of each team start. Default: its own starters.")
    substitutes = Key(whole(0, limits.LANCERS, "lancers"), "How many of the next are substitutes. Default: all.")

    def check(self, loader: Loader) -> None:
        limits.enforce(sum(self.values.values()), limits.LANCERS, "lancers", self.source.place)

    def squad(self) -> Squad | None:
        return Squad(**self.values) if self.values else None


class ClubRuleShape(Shape):
    noun = "a club rule"
    short_form = "text"
    title = Key(NAME, "A name for the rule.")
    text = Key(TEXT, "The rule.", required=True)
    changes = changes_key()

    def rule(self) -> ClubRule:
        return ClubRule(self.title or "", self.text or "", self.changes, self.source)


class FeatShape(Shape):
    noun = "a feat"
    title = Key(NAME, "Its name.", required=True)
    text = Key(TEXT, "What has to be done.")
    rumps = Key(whole(0, limits.TO_WIN, "rumps"), "What it scores. Default 1.")
    secret = Key(SWITCH, "true makes it a card to draw, and not a box to tick.")

    def feat(self) -> Feat:
        return Feat(self.title or "", self.text or "", **self.given("rumps", "secret"))


class TurnEventShape(Shape):
    noun = "an event of the timeline"
    turn = Key(_TURN, "The turn on which it happens.", required=True)
    text = Key(TEXT, "What happens. A few words fit under the turn's space.", required=True)
    changes = changes_key()

    def event(self) -> TurnEvent:
        return TurnEvent(self.turn or 1, self.text or "", self.source, self.changes)


VICTORY = VictoryShape.value_type().then(VictoryShape.victory)
SQUAD = SquadShape.value_type().then(SquadShape.squad)
CLUB_RULES = list_of(ClubRuleShape.value_type().then(ClubRuleShape.rule))
FEATS = list_of(FeatShape.value_type().then(FeatShape.feat), (limits.CLUB_ITEMS, "feats"))
TIMELINE = list_of(TurnEventShape.value_type().then(TurnEventShape.event), (limits.CLUB_ITEMS, "events"))


class SideShape(Shape):
    noun = "a side"
    short_form = "name"
    name = Key(NAME, "The side's name.", required=True)
    squad = Key(SQUAD, "Its own starters and substitutes, in place of the scenario's.")
    rumps = Key(whole(0, limits.TO_WIN, "rumps"), "The rumps that it starts with.")
    starting_damage = Key(whole(0), "Damage that its unicycles begin with, in place of the scenario's.")
    reinforcements = Key(
        list_of(_TURN, (limits.CLUB_ITEMS, "reinforcements")).then(lambda turns: tuple(sorted(turns))),
        "Turns on which one more lancer comes in. They are next after the starters, and extra to squad.",
    )
    special_rules = Key(CLUB_RULES, "Rules for this side alone.")

    def side(self) -> Side:
        return Side(**{"name": "This side", **self.values}, source=self.source)


_SIDES = each_of(SideShape.value_type().then(SideShape.side))


def _two_sides(node: Node, loader: Loader) -> tuple[Side, ...]:
    sides = _SIDES.read(node, loader)
    if len(sides) not in (0, 2):
        message = f"A scenario has two sides, and this has {len(sides)}."
        raise refusal(Code.BAD_VALUE, node.place, message, "list two, each with a name.")
    readable = tuple(side for side in sides if side)
    for _, again in repeats(readable, lambda side: folded(side.name)):
        message = f"Both sides are called {again.name}."
        raise refusal(Code.BAD_VALUE, again.source.at("name"), message, "give each a name of its own.")
    return readable if len(readable) == 2 else ()


SIDES = _SIDES.read_by(_two_sides)
