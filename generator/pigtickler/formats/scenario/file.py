"""Scenarios: built in, written inline, or in a file of their own."""

from collections.abc import Mapping, Sequence
from typing import Any

from pigtickler.core.bundled import built_in_data, built_in_scenarios
from pigtickler.core.codes import Code
from pigtickler.core.file_kinds import FileKind
from pigtickler.core.language import N_
from pigtickler.core.problems import Place
from pigtickler.formats.file_shape import built_in_named, inline_or_file, kind_key, version_key
from pigtickler.formats.own_words import as_nodes, with_phrases
from pigtickler.formats.pictures import PICTURE
from pigtickler.formats.printing import EVENT_CARDS, print_key
from pigtickler.formats.scalars import NAME, SWITCH, TEXT, choice, one_of, whole
from pigtickler.formats.scenario.additions import CLUB_RULES, FEATS, SIDES, SQUAD, TIMELINE, VICTORY
from pigtickler.formats.scenario.briefings import AsIssued
from pigtickler.formats.scenario.field import FieldShape
from pigtickler.formats.scenario.tables import TABLES
from pigtickler.formats.shapes import Key, Shape, ValueType, either, list_of, text_or
from pigtickler.formats.sheets.stated import columns_key
from pigtickler.game.club_rules import Overruled
from pigtickler.game.field import Deployment, Field
from pigtickler.game.scenario import RUMPS_TO_WIN, Activation, Mode, Scenario
from pigtickler.game.scenario_checks import scenario_problems
from pigtickler.game.team_checks import WAIVABLE, squad_problems, unwaived
from pigtickler.game.victory import Victory
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import Node, Scalar, keyword

_FILES = built_in_scenarios()
_BUILT_IN = choice(_FILES)
_WORDS_ONLY = {
    "kind",
    "version",
    "name",
    "summary",
    "author",
    "image",
    "briefing",
    "advice",
    "as_issued",
    "based_on",
    "columns",
    "print",
}


def _built_in(node: Node, loader: Loader) -> "ScenarioShape":
    path = _BUILT_IN.read(node, loader)
    root = as_nodes(with_phrases(built_in_data(path)), node.place)
    return ScenarioShape.read(root, loader).flattened()


BUILT_IN_SCENARIO = ValueType(_built_in, _BUILT_IN.schema)


_BRIBES = one_of(["bribes"])


def _stokers(node: Node, loader: Loader) -> bool | str:
    return "bribes" if isinstance(node, Scalar) and _BRIBES.accepts(node.text) else SWITCH.read(node, loader)


class ScenarioShape(Shape):
    noun = "a scenario"
    base_key = "based_on"
    kind = kind_key(FileKind.SCENARIO)
    version = version_key()
    name = Key(NAME, "The scenario's name.")
    summary = Key(TEXT, "What the game is, in one line, for the head of its page and a book's contents.")
    author = Key(NAME, "Who wrote it, for its page.")
    image = Key(PICTURE, "A picture for its page.")
    briefing = Key(TEXT, "A paragraph to read out.")
    advice = Key(TEXT, "A hint for the players.")
    as_issued = Key(
        AsIssued.value_type(), "Checksums that we put in a copy, to leave our words off it once its rules change."
    )
    based_on = Key(BUILT_IN_SCENARIO, "A built-in scenario to start from.")
    mode = Key(one_of(Mode), "teams (default), or solo for every lancer for himself.", clears=True)
    regulation = Key(SWITCH, "At most 4 starters and 4 substitutes a team.")
    victory = Key(
        VICTORY, "How the game ends: the first of these that is met. Default: 10 rumps, or 5 in solo mode.", clears=True
    )
    activation = Key(
        one_of(Activation), "cards or alternating. Default: cards, or an agreed order in solo mode.", clears=True
    )
    unicycle_damage = Key(SWITCH, "Unicycles take damage and are repaired.")
    starting_damage = Key(
        whole(0), "Damage that every unicycle begins with, 0 to 4. Printed as a club rule.", clears=True
    )
    substitute_for_repairs = Key(SWITCH, "A substitute may take the place of a lancer who is off for repairs.")
    wound_points = Key(SWITCH, "Lancers take wound points as unicycles take damage.")
    star_players = Key(SWITCH, "Three lancers a team have a +1.")
    two_stokers = Key(
        either(_stokers, SWITCH, _BRIBES),
        "Two stokers, of whom each team bribes one. In solo play, `bribes` adds cards that say who has bribed which.",
    )
    forfeit = Key(SWITCH, "A team that cannot field its minimum loses.")
    squad = Key(SQUAD, "Re-cuts each team, in listed order, before the checks.", clears=True)
    sides = Key(SIDES, "Two sides that play differently. A match's first team takes the first.")
    deployment = Key(
        one_of(Deployment),
        "Where the lancers set up: ring (default), opposite-edges, corners or surrounded.",
        clears=True,
    )
    field = Key(FieldShape.value_type(), "The field and its terrain.", merges=True)
    special_rules = Key(CLUB_RULES, "Rules printed as the club's own.")
    overrules = Key(
        list_of(one_of(Overruled)), "Sentences to leave off the sheets: early-end, no-swapping, lasting-bribes."
    )
    feats = Key(FEATS, "Deeds that score.")
    timeline = Key(TIMELINE, "What happens on certain turns. It is printed on the turn track.")
    cards = Key(EVENT_CARDS, "Event cards that this scenario adds to the deck: a list, or a spreadsheet.")
    tables = Key(
        TABLES,
        "Dice tables by id: molestation and repair replace ours; any other id adds one.",
        merges=True,
        clears=True,
    )
    allow = Key(list_of(one_of(WAIVABLE)), "Rule checks to waive. The match sheet lists them.")

    @classmethod
    def implied(cls, own: Mapping[str, Any], bases: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
        rules = scenario_rules(own.get("based_on"))
        is_solo = keyword(str(own.get("mode") or rules.get("mode"))) == Mode.SOLO
        return {"victory": {"rumps": str(RUMPS_TO_WIN[Mode.SOLO if is_solo else Mode.TEAMS])}} | rules

    def scenario(self, loader: Loader) -> Scenario:
        """The scenario, with its own problems reported."""
        merged = self.flattened()
        values = {key: value for key, value in merged.values.items() if key not in _WORDS_ONLY and value is not None}
        mode = merged.mode or Mode.TEAMS
        values.setdefault("victory", Victory(RUMPS_TO_WIN[mode]))
        values.setdefault("activation", None if mode is Mode.SOLO else Activation.CARDS)
        values["field"] = merged.field.field(loader) if merged.field else Field()
        values |= self._words() | self.given("author", "image")
        values["cards"] = tuple(card._replace(scenario=values["name"]) for card in merged.cards or ())
        scenario = Scenario(**values, unreadable=frozenset(merged.unreadable), source=merged.source)
        loader.report.add(unwaived(scenario_problems(scenario), scenario))
        return self._truthful(scenario, loader)

    def _truthful(self, scenario: Scenario, loader: Loader) -> Scenario:
        outdated = self.as_issued.outdated(scenario) if self.as_issued and not scenario.unreadable else []
        for key in outdated:
            message = f"Our {key} was written for rules that have since been changed, and so is left off."
            fix = "reword it, or take it out. If it is still true, delete the line as_issued."
            loader.report.warn(Code.NOT_SHOWN, self.source.at(key), message, fix, left_off=key)
        left_off: dict[str, Any] = dict.fromkeys(outdated, "")
        return scenario._replace(**left_off)

    def on_its_own(self, loader: Loader) -> Scenario:
        """A scenario with no teams to check has its squads checked in their place."""
        scenario = self.scenario(loader)
        loader.report.add(unwaived(squad_problems(scenario), scenario))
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
        tables = () if self.values.get("tables", ()) is None else (*(base.tables or ()), *(self.tables or ()))
        merged.values["tables"] = tuple({table.id: table for table in tables}.values())
        return merged

    def _words(self) -> dict[str, Any]:
        """A built-in's words describe its rules, so a variant does not inherit them."""
        keys = "name", "summary", "briefing", "advice"
        words: dict[str, Any] = {"name": N_("Solo Match") if self.mode is Mode.SOLO else N_("House Match")}
        if (base := self.based_on) and set(self.values) - _WORDS_ONLY - {"allow"}:
            words["name"] = N_("%(name)s, Club Variant", name=base.name)
        elif base:
            words = base.given(*keys)
        return words | {key: text for key, text in self.given(*keys).items() if text}


class ScenarioFile(ScenarioShape):
    columns = columns_key()
    print = print_key()

    def subject(self, loader: Loader) -> Scenario:
        return self.on_its_own(loader)


SCENARIO = inline_or_file(
    text_or(BUILT_IN_SCENARIO, ScenarioShape.value_type()),
    ValueType[ScenarioShape](ScenarioFile.read, {}),
    FileKind.SCENARIO,
).in_full_with(short_form=ScenarioShape.base_key)


def scenario_rules(name: object) -> dict[str, Any]:
    """What a variant takes over from this built-in, as a file would have it."""
    own = built_in_named(name, _FILES)
    base = scenario_rules(own["based_on"]) if "based_on" in own else {}
    return {key: value for key, value in (base | own).items() if key not in _WORDS_ONLY}


def scenario_from(keys: Mapping[str, Any], place: Place, loader: Loader) -> Scenario:
    """Reads keys of our own making, such as a deal's."""
    return ScenarioShape.read(as_nodes(dict(keys), place), loader).scenario(loader)


def built_in(name: str, place: Place, loader: Loader) -> Scenario:
    return _built_in(Scalar(name, place), loader).scenario(loader)
