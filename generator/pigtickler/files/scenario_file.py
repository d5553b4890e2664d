"""Scenarios: built in, written inline, or in a file of their own."""

from pigtickler.basics import limits
from pigtickler.basics.problems import Place
from pigtickler.files.file_shape import inline_or_file, kind_key, print_key, version_key
from pigtickler.files.nodes import Node, Scalar
from pigtickler.files.reading import Reading
from pigtickler.files.scalars import NAME, SWITCH, TEXT, meaning, number, one_of, whole
from pigtickler.files.shapes import Key, Kind, Shape, list_of, mistake, text_or
from pigtickler.files.table_keys import TABLES
from pigtickler.files.templates import built_in_scenarios
from pigtickler.files.yaml_reader import parse_yaml
from pigtickler.game.field import SIDES, Field, Terrain
from pigtickler.game.scenario import ACTIVATIONS, RUMPS_TO_WIN, ClubRule, Scenario, Victory
from pigtickler.game.scenario_checks import scenario_problems
from pigtickler.game.team_checks import WAIVABLE, squad_problems, unwaived
from pigtickler.game.teams import Squad

_BUILT_IN = meaning(built_in_scenarios())
_POSITION = number(-limits.NUMBER, limits.NUMBER).then(float)
_WORDS_ONLY = {"kind", "version", "name", "briefing", "based_on", "print"}


class VictoryShape(Shape):
    noun = "victory"
    rumps = Key(whole(1, limits.TO_WIN, "rumps"), "The first to this many rumps wins.")
    turns = Key(whole(1, limits.TO_WIN, "turns"), "The game lasts this many turns.")
    minutes = Key(whole(1, limits.MINUTES, "minutes"), "The game lasts this many minutes.")


def _victory(node: Node, reading: Reading) -> Victory | None:
    given = VictoryShape.read(node, reading).values
    if len(given) > 1:
        raise mistake(node, "one way to win", "keep just one of rumps, turns and minutes.")
    return next((Victory(*entry) for entry in given.items()), None)


class SquadShape(Shape):
    noun = "squad"
    starters = Key(whole(1, limits.LANCERS, "lancers"), "How many of each team start. Default: its own starters.")
    substitutes = Key(whole(0, limits.LANCERS, "lancers"), "How many of the next are substitutes. Default: all.")


def _squad(node: Node, reading: Reading) -> Squad | None:
    given = SquadShape.read(node, reading).values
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
    shape = Key(one_of(SIDES), "square (default), circle or hexagon.")
    size = Key(number(10, limits.NUMBER).then(float), "Centimetres across, from side to side. Default 60.")
    terrain = Key(list_of(TerrainShape.as_kind().then(TerrainShape.piece)), "Pieces to place, wholly on the field.")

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


def _built_in(node: Node, reading: Reading) -> "ScenarioShape":
    path = _BUILT_IN.read(node, reading)
    root = parse_yaml(path.read_text(encoding="utf-8"), path, reading.report, pinned=node.place)
    return ScenarioShape.read(root, reading).flattened()


BUILT_IN_SCENARIO = Kind(_built_in, _BUILT_IN.schema)


class ScenarioShape(Shape):
    noun = "a scenario"
    kind = kind_key("scenario")
    version = version_key()
    name = Key(NAME, "The scenario's name.")
    briefing = Key(TEXT, "A paragraph to read out.")
    based_on = Key(BUILT_IN_SCENARIO, "A built-in scenario to start from.")
    mode = Key(one_of(RUMPS_TO_WIN), "teams (default), or solo for every lancer for himself.")
    regulation = Key(SWITCH, "At most 4 starters and 4 substitutes a team.")
    victory = Key(
        Kind(_victory, VictoryShape.as_kind().schema), "How the game ends. Default: 10 rumps, or 5 in solo mode."
    )
    activation = Key(one_of(ACTIVATIONS), "cards or alternating. Default: cards, or an agreed order in solo mode.")
    unicycle_damage = Key(SWITCH, "Unicycles take damage and are repaired.")
    starting_damage = Key(whole(0), "Damage that every unicycle begins with, 0 to 4. Printed as a club rule.")
    substitute_for_repairs = Key(SWITCH, "A substitute may take the place of a lancer who is off for repairs.")
    wound_points = Key(SWITCH, "Lancers take wound points as unicycles take damage.")
    star_players = Key(SWITCH, "Three lancers a team have a +1.")
    two_stokers = Key(SWITCH, "Two stokers, of whom each team bribes one.")
    forfeit = Key(SWITCH, "A team that cannot field its minimum loses.")
    squad = Key(Kind(_squad, SquadShape.as_kind().schema), "Re-cuts each team, in listed order, before the checks.")
    field = Key(FieldShape.as_kind(), "The field and its terrain.")
    special_rules = Key(list_of(ClubRuleShape.as_kind().then(ClubRuleShape.rule)), "Rules printed as the club's own.")
    tables = Key(TABLES, "Dice tables by id: molestation and repair replace ours; any other id adds one.")
    allow = Key(list_of(one_of(WAIVABLE)), "Rule checks to waive. The match sheet lists them.")

    def scenario(self, reading: Reading) -> Scenario:
        """The scenario, with its own problems reported."""
        merged = self.flattened()
        values = {key: value for key, value in merged.values.items() if key not in _WORDS_ONLY and value is not None}
        mode = merged.mode or "teams"
        values.setdefault("victory", Victory("rumps", RUMPS_TO_WIN[mode]))
        values.setdefault("activation", None if mode == "solo" else "cards")
        values["field"] = merged.field.field() if merged.field else Field()
        scenario = Scenario(*self._words(), **values, unreadable=frozenset(merged.unreadable), source=merged.source)
        reading.report.add(unwaived(scenario_problems(scenario), scenario))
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
        name, briefing = "Solo Match" if self.mode == "solo" else "House Match", ""
        if base := self.based_on:
            changed = set(self.values) - _WORDS_ONLY
            name, briefing = (f"{base.name}, Club Variant", "") if changed else (str(base.name), str(base.briefing))
        return self.name or name, self.briefing or briefing


class ScenarioFile(ScenarioShape):
    print = print_key()

    def subject(self, reading: Reading) -> Scenario:
        scenario = self.scenario(reading)
        reading.report.add(unwaived(squad_problems(scenario), scenario))
        return scenario


SCENARIO = inline_or_file(
    text_or(BUILT_IN_SCENARIO, ScenarioShape.as_kind()), Kind[ScenarioShape](ScenarioFile.read, {}), "scenario"
)


def built_in(name: str, place: Place, reading: Reading) -> Scenario:
    return _built_in(Scalar(name, place), reading).scenario(reading)
