"""Scenarios: built in, written inline, or in a file of their own."""

from pigtickler.core import limits
from pigtickler.core.bundled import built_in_scenarios
from pigtickler.core.file_kinds import FileKind
from pigtickler.core.problems import Place
from pigtickler.file_io.loader import Loader
from pigtickler.file_io.nodes import Node, Scalar
from pigtickler.file_io.yaml_reader import parse_yaml
from pigtickler.file_keys.file_shape import inline_or_file, kind_key, print_key, version_key
from pigtickler.file_keys.scalars import NAME, SWITCH, TEXT, choice, number, one_of, whole
from pigtickler.file_keys.shapes import Key, Shape, ValueType, list_of, mistake, text_or
from pigtickler.file_keys.table_keys import TABLES
from pigtickler.game.field import Field, Outline, Terrain
from pigtickler.game.scenario import RUMPS_TO_WIN, Activation, ClubRule, Measure, Mode, Scenario, Victory
from pigtickler.game.scenario_checks import scenario_problems
from pigtickler.game.team_checks import WAIVABLE, squad_problems, unwaived
from pigtickler.game.teams import Squad

_BUILT_IN = choice(built_in_scenarios())
_POSITION = number(-limits.NUMBER, limits.NUMBER).then(float)
_WORDS_ONLY = {"kind", "version", "name", "briefing", "based_on", "print"}


class VictoryShape(Shape):
    noun = "victory"
    rumps = Key(whole(1, limits.TO_WIN, "rumps"), "The first to this many rumps wins.")
    turns = Key(whole(1, limits.TO_WIN, "turns"), "The game lasts this many turns.")
    minutes = Key(whole(1, limits.MINUTES, "minutes"), "The game lasts this many minutes.")


def _victory(node: Node, loader: Loader) -> Victory | None:
    given = VictoryShape.read(node, loader).values
    if len(given) > 1:
        raise mistake(node, "one way to win", "keep just one of rumps, turns and minutes.")
    return next((Victory(Measure(key), amount) for key, amount in given.items()), None)


class SquadShape(Shape):
    noun = "squad"
    starters = Key(whole(1, limits.LANCERS, "lancers"), "How many of each team start. Default: its own starters.")
    substitutes = Key(whole(0, limits.LANCERS, "lancers"), "How many of the next are substitutes. Default: all.")


def _squad(node: Node, loader: Loader) -> Squad | None:
    given = SquadShape.read(node, loader).values
    limits.enforce(sum(given.values()), limits.LANCERS, "lancers", node.place)
    return Squad(**given) if given else None


class TerrainShape(Shape):
    noun = "a piece of terrain"
    name = Key(NAME, "What it is.", required=True)
    x = Key(_POSITION, "Centimetres to the right of the centre. Default 0.")
    y = Key(_POSITION, "Centimetres up the map from the centre. Default 0.")
    size = Key(number(0.1, limits.NUMBER).then(float), "Centimetres across. Default 5.")

    def piece(self) -> Terrain:
        return Terrain(self.name or "This piece", self.x or 0, self.y or 0, self.size or 5, self.source)


class FieldShape(Shape):
    noun = "field"
    short_form = "shape"
    shape = Key(one_of(Outline), "square (default), circle or hexagon.")
    size = Key(number(10, limits.NUMBER).then(float), "Centimetres across, from side to side. Default 60.")
    terrain = Key(list_of(TerrainShape.value_type().then(TerrainShape.piece)), "Pieces to place, wholly on the field.")

    def field(self) -> Field:
        # Terrain cannot be judged against a field that could not be read.
        return Field() if self.unreadable else Field(**self.values)


class ClubRuleShape(Shape):
    noun = "a club rule"
    short_form = "text"
    title = Key(NAME, "A name for the rule.")
    text = Key(TEXT, "The rule.", required=True)

    def rule(self) -> ClubRule:
        return ClubRule(self.title or "", self.text or "")


def _built_in(node: Node, loader: Loader) -> "ScenarioShape":
    path = _BUILT_IN.read(node, loader)
    root = parse_yaml(path.read_text(encoding="utf-8"), path, loader.report, pinned=node.place)
    return ScenarioShape.read(root, loader).flattened()


BUILT_IN_SCENARIO = ValueType(_built_in, _BUILT_IN.schema)


class ScenarioShape(Shape):
    noun = "a scenario"
    kind = kind_key(FileKind.SCENARIO)
    version = version_key()
    name = Key(NAME, "The scenario's name.")
    briefing = Key(TEXT, "A paragraph to read out.")
    based_on = Key(BUILT_IN_SCENARIO, "A built-in scenario to start from.")
    mode = Key(one_of(Mode), "teams (default), or solo for every lancer for himself.")
    regulation = Key(SWITCH, "At most 4 starters and 4 substitutes a team.")
    victory = Key(
        ValueType(_victory, VictoryShape.value_type().schema),
        "How the game ends. Default: 10 rumps, or 5 in solo mode.",
    )
    activation = Key(one_of(Activation), "cards or alternating. Default: cards, or an agreed order in solo mode.")
    unicycle_damage = Key(SWITCH, "Unicycles take damage and are repaired.")
    starting_damage = Key(whole(0), "Damage that every unicycle begins with, 0 to 4. Printed as a club rule.")
    substitute_for_repairs = Key(SWITCH, "A substitute may take the place of a lancer who is off for repairs.")
    wound_points = Key(SWITCH, "Lancers take wound points as unicycles take damage.")
    star_players = Key(SWITCH, "Three lancers a team have a +1.")
    two_stokers = Key(SWITCH, "Two stokers, of whom each team bribes one.")
    forfeit = Key(SWITCH, "A team that cannot field its minimum loses.")
    squad = Key(
        ValueType(_squad, SquadShape.value_type().schema), "Re-cuts each team, in listed order, before the checks."
    )
    field = Key(FieldShape.value_type(), "The field and its terrain.")
    special_rules = Key(
        list_of(ClubRuleShape.value_type().then(ClubRuleShape.rule)), "Rules printed as the club's own."
    )
    tables = Key(TABLES, "Dice tables by id: molestation and repair replace ours; any other id adds one.")
    allow = Key(list_of(one_of(WAIVABLE)), "Rule checks to waive. The match sheet lists them.")

    def scenario(self, loader: Loader) -> Scenario:
        """The scenario, with its own problems reported."""
        merged = self.flattened()
        values = {key: value for key, value in merged.values.items() if key not in _WORDS_ONLY and value is not None}
        mode = merged.mode or Mode.TEAMS
        values.setdefault("victory", Victory(Measure.RUMPS, RUMPS_TO_WIN[mode]))
        values.setdefault("activation", None if mode is Mode.SOLO else Activation.CARDS)
        values["field"] = merged.field.field() if merged.field else Field()
        scenario = Scenario(*self._words(), **values, unreadable=frozenset(merged.unreadable), source=merged.source)
        loader.report.add(unwaived(scenario_problems(scenario), scenario))
        return scenario

    def flattened(self) -> "ScenarioShape":
        """These keys over those of the built-in that it is based on. `field` and `tables` merge a level deeper."""
        base = self.based_on
        if base is None:
            return self
        merged = self.over(base)
        del merged.values["based_on"]
        if self.field:
            merged.values["field"] = self.field.over(base.field)
        tables = (*(base.tables or ()), *(self.tables or ()))
        merged.values["tables"] = tuple({table.id: table for table in tables}.values())
        return merged

    def _words(self) -> tuple[str, str]:
        """The name and briefing. A built-in's briefing describes its rules, so a variant does not inherit it."""
        name, briefing = "Solo Match" if self.mode is Mode.SOLO else "House Match", ""
        if base := self.based_on:
            changed = set(self.values) - _WORDS_ONLY
            name, briefing = (f"{base.name}, Club Variant", "") if changed else (str(base.name), str(base.briefing))
        return self.name or name, self.briefing or briefing


class ScenarioFile(ScenarioShape):
    print = print_key()

    def subject(self, loader: Loader) -> Scenario:
        scenario = self.scenario(loader)
        loader.report.add(unwaived(squad_problems(scenario), scenario))
        return scenario


SCENARIO = inline_or_file(
    text_or(BUILT_IN_SCENARIO, ScenarioShape.value_type()),
    ValueType[ScenarioShape](ScenarioFile.read, {}),
    FileKind.SCENARIO,
)


def built_in(name: str, place: Place, loader: Loader) -> Scenario:
    return _built_in(Scalar(name, place), loader).scenario(loader)
